"""Means with intervals clustered by topic, and for people also by participant; and calibration."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from math import fsum, sqrt
from operator import itemgetter
from typing import NamedTuple, TypeVar

from msgspec import Struct
from scipy.special import stdtrit

from synthweb._run.results import Crossed

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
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


def grouped(rows: Iterable[T], by: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = defaultdict(list)
    for row in rows:
        groups[by(row)].append(row)
    return dict(groups)


def mean(values: Sequence[float]) -> float | None:
    return fsum(values) / len(values) if values else None


def spread(scores: Scores, parts: Scores | None = None) -> tuple[float, int]:
    """The standard error of the mean, and the number of clusters behind it. With under two it means nothing.

    For people it is Cameron, Gelbach and Miller's two-way error, but never less than either way gives alone.
    Where a score is made of several answers, `parts` holds each one's part in its residual.
    """
    centre = mean([value for value, _ in scores]) or 0
    residuals = [(value - centre, cluster) for value, cluster in scores]
    variance, clusters = _squares([(r, c.topic if isinstance(c, Crossed) else c) for r, c in residuals])
    if crossed := [(r, c) for r, c in parts or residuals if isinstance(c, Crossed)]:
        by_person, people = _squares([(r, c.participant) for r, c in crossed])
        variance = max(variance, by_person, variance + by_person - _squares(crossed)[0])
        clusters = min(clusters, people)
    return sqrt(variance) / max(len(scores), 1), clusters


def _squares(residuals: Scores) -> tuple[float, int]:
    """The squared sums of the clusters, with the correction for few of them, and their number."""
    sums = [fsum(residual for residual, _ in held) for held in grouped(residuals, itemgetter(1)).values()]
    return fsum(each**2 for each in sums) * len(sums) / max(len(sums) - 1, 1), len(sums)


def average(scores: Scores, bounds: Interval | None = None, parts: Scores | None = None) -> Estimate:
    """A mean with Student's interval. `bounds` are the least and greatest value that a score can have."""
    centre, (error, clusters) = mean([value for value, _ in scores]), spread(scores, parts)
    if centre is None or clusters < 2:
        return Estimate(centre)
    t = float(stdtrit(clusters - 1, 0.975))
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
    share, (error, clusters) = mean([value for value, _ in scores]), spread(scores)
    if share is None or clusters < 2:
        return Estimate(share)
    t = float(stdtrit(clusters - 1, 0.975))
    size = min(len(scores), share * (1 - share) / error**2) if error > 1e-12 else clusters
    centre = (share * size + t * t / 2) / (size + t * t)
    reach = t * sqrt(share * (1 - share) * size + t * t / 4) / (size + t * t)
    return Estimate(share, (min(share, max(0.0, centre - reach)), max(share, min(1.0, centre + reach))))


def reliability(replies: Sequence[tuple[float, bool]]) -> list[Bin]:
    """The bins that hold a reply, from (confidence from 0 to 100, correct). The top bin includes 100."""
    bins = grouped(replies, lambda reply: min(int(reply[0] * BINS // 100), BINS - 1))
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
