"""Measurements, their intervals, and the rule that turns one into a pass or a failure."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from synthweb._audit.bounds import BOUNDS
from synthweb._audit.findings import Figure, Status

LARGE_SAMPLE = 1_000
DECIMALS = 3
# An audit judges up to so many figures by their intervals. The chance of a false alarm is shared among them
# (Bonferroni), so a build that meets every bound fails at most one audit in a hundred.
MOST_FIGURES = 500
_TAIL = 0.01 / MOST_FIGURES
_Z = NormalDist().inv_cdf(1 - _TAIL)


@dataclass(frozen=True)
class Measure:
    """A figure before it is judged. With no interval it is exact; with no value it could not be measured.

    `clue` points at the cause of a failure. It may quote gated text, so it is printed and never stored.
    """

    bound: str
    scope: str
    value: float | None
    items: int
    interval: tuple[float, float] | None = None
    clue: str = ""

    def judge(self, waived: bool) -> Figure:
        if self.value is None:
            return Figure(None, self.items, None, "inconclusive")
        bound = BOUNDS[self.bound]
        interval = None
        if self.interval and self.items < LARGE_SAMPLE:
            interval = (_rounded(self.interval[0]), _rounded(self.interval[1]))
        status: Status = "waived" if waived else "broken"
        if bound.admits(self.value, self.value):
            status = "met"
        elif interval and bound.admits(*interval):
            status = "inconclusive"
        return Figure(_rounded(self.value), self.items, interval, status)


def _rounded(value: float) -> float:
    return round(value, DECIMALS) + 0  # Adding zero turns -0.0 into 0.0.


def share_interval(successes: float, trials: int) -> tuple[float, float]:
    """Clopper and Pearson's, which holds its level for the smallest samples too."""
    from scipy.special import betaincinv

    failures = trials - successes
    low = betaincinv(successes, failures + 1, _TAIL) if successes else 0
    high = betaincinv(successes + 1, failures, 1 - _TAIL) if failures else 1
    return float(low), float(high)


def doubled_ranks(values: Sequence[float] | NDArray[Any]) -> NDArray[np.int64]:
    """Twice each rank, from 1, with ties given their mean. Doubling keeps them whole."""
    ordered = np.sort(values)
    return np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right") + 1


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    """0 if either is constant, since then neither tells of the other."""
    a, b = (doubled_ranks(values) - (len(values) + 1) for values in (first, second))
    spread = int(a @ a) * int(b @ b)
    return int(a @ b) / math.sqrt(spread) if spread else 0.0


def spearman_interval(rho: float, pairs: int) -> tuple[float, float]:
    """By Fisher's transformation, with the variance that suits ranks."""
    if pairs <= 3:
        return -1, 1
    centre, reach = math.atanh(min(max(rho, -0.9999), 0.9999)), _Z * math.sqrt(1.06 / (pairs - 3))
    return math.tanh(centre - reach), math.tanh(centre + reach)


def auc(scores: NDArray[Any], positive: NDArray[np.bool_], folds: NDArray[Any]) -> float | None:
    """The chance that a positive outscores a negative of its own fold, as each fold has its own model."""
    doubled_wins = pairs = 0
    for fold in np.unique(folds):
        labels = positive[folds == fold]
        count = int(labels.sum())
        doubled_wins += int(doubled_ranks(scores[folds == fold])[labels].sum()) - count * (count + 1)
        pairs += count * (len(labels) - count)
    return doubled_wins / (2 * pairs) if pairs else None


def effective_size(uses: Iterable[int]) -> float:
    """Kish's: how many items, each used once, would tell as much as these, each used so many times."""
    counts = list(uses)
    return sum(counts) ** 2 / sum(count * count for count in counts)


def auc_interval(area: float, false_pages: float, true_pages: float) -> tuple[float, float]:
    """By the variance at chance, doubled: a fluke that two folds share counts once in the test of each.

    It is laid out on the arcsine scale, since an area near 1 varies less than one near a half.
    """
    reach = _Z * math.sqrt(2 * (false_pages + true_pages + 1) / (12 * false_pages * true_pages))
    centre = math.asin(math.sqrt(area))
    return math.sin(max(centre - reach, 0)) ** 2, math.sin(min(centre + reach, math.pi / 2)) ** 2
