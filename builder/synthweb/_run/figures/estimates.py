"""Means with intervals clustered by topic, and calibration."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from msgspec import Struct
from scipy.special import stdtrit

Interval = tuple[float, float]
Scores = Sequence[tuple[float, Hashable]]
"""Each value with its cluster."""

BINS = 10


class Estimate(NamedTuple):
    """`interval` is at 95%, and needs two clusters."""

    value: float | None = None
    interval: Interval | None = None


class Bin(Struct, frozen=True):
    """Replies whose confidence, as a probability, is from `low` up to the next bin."""

    low: float
    n: int
    confidence: float
    accuracy: float


def mean(values: Sequence[float]) -> float | None:
    return fsum(values) / len(values) if values else None


def clustered_error(scores: Scores) -> float:
    """The standard error of the mean, with the correction for few clusters. There must be two or more."""
    centre = fsum(value for value, _ in scores) / len(scores)
    residuals: dict[Hashable, list[float]] = defaultdict(list)
    for value, cluster in scores:
        residuals[cluster].append(value - centre)
    squares = fsum(fsum(cluster) ** 2 for cluster in residuals.values())
    return sqrt(squares * len(residuals) / (len(residuals) - 1)) / len(scores)


def average(scores: Scores, bounds: Interval | None = None) -> Estimate:
    """A mean with Student's interval. `bounds` are the least and greatest value that a score can have."""
    centre, clusters = mean([value for value, _ in scores]), len({cluster for _, cluster in scores})
    if centre is None or clusters < 2:
        return Estimate(centre)
    t, error = float(stdtrit(clusters - 1, 0.975)), clustered_error(scores)
    if bounds is None:
        return Estimate(centre, (centre - t * error, centre + t * error))
    low, high = bounds
    if error < 1e-12:
        # Clusters that all agree do not prove that all would: allow Wilson's share of them to differ.
        unseen = t * t / (clusters + t * t)
        return Estimate(centre, (centre - unseen * (centre - low), centre + unseen * (high - centre)))
    return Estimate(centre, (max(low, centre - t * error), min(high, centre + t * error)))


def rate(scores: Scores) -> Estimate:
    """A share, with Wilson's interval on the effective sample size, so that 0% and 100% have a width too."""
    share, clusters = mean([value for value, _ in scores]), len({cluster for _, cluster in scores})
    if share is None or clusters < 2:
        return Estimate(share)
    t, error = float(stdtrit(clusters - 1, 0.975)), clustered_error(scores)
    size = min(len(scores), share * (1 - share) / error**2) if error > 1e-12 else clusters
    centre = (share * size + t * t / 2) / (size + t * t)
    reach = t * sqrt(share * (1 - share) * size + t * t / 4) / (size + t * t)
    return Estimate(share, (min(share, max(0.0, centre - reach)), max(share, min(1.0, centre + reach))))


def reliability(replies: Sequence[tuple[float, bool]]) -> list[Bin]:
    """The bins that hold a reply, from (confidence from 0 to 100, correct). The top bin includes 100."""
    bins: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for confidence, correct in replies:
        bins[min(int(confidence * BINS // 100), BINS - 1)].append((confidence, correct))
    return [
        Bin(
            low=number / BINS,
            n=len(held),
            confidence=fsum(confidence for confidence, _ in held) / len(held) / 100,
            accuracy=sum(correct for _, correct in held) / len(held),
        )
        for number, held in sorted(bins.items())
    ]


def calibration_error(bins: Sequence[Bin]) -> float | None:
    total = sum(each.n for each in bins)
    return fsum(each.n * abs(each.accuracy - each.confidence) for each in bins) / total if total else None
