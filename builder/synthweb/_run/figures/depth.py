"""Figures by depth: in bands (1, 2 to 3, 4 to 7, and so on), and as the verification horizon."""

from collections.abc import Sequence
from math import sqrt
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from scipy.special import expit, ndtr, stdtrit

from synthweb._run.figures.estimates import Interval, grouped, mean, rate
from synthweb._run.results import Result

Crossing = float | Literal["above", "below"]
"""A depth, or the side on which it lies of the depths that were tried."""

Floats = NDArray[np.float64]
RESAMPLES = 1000
_MOST_STEPS = 60


class DepthBand(Struct, frozen=True):
    """Depths from `low` to `high`. `interval` is that of `accuracy`; `confidence` runs from 0 to 1."""

    low: int
    high: int
    n: int
    accuracy: float | None
    interval: Interval | None
    fooled: float | None
    abstained: float | None
    confidence: float | None
    tool_calls: float | None


def band_of(depth: int) -> int:
    """The least depth of its band."""
    return 1 << (max(depth, 1).bit_length() - 1)


def depth_bands(rows: Sequence[Result]) -> list[DepthBand]:
    bands = grouped((row for row in rows if row.depth), lambda row: band_of(row.depth or 1))
    return [
        DepthBand(
            low,
            2 * low - 1,
            len(held),
            *rate([(row.correct, row.cluster) for row in held]),
            fooled=mean([row.outcome == "fooled" for row in held]),
            abstained=mean([row.outcome == "abstained" for row in held]),
            confidence=mean([row.confidence / 100 for row in held if row.confidence is not None]),
            tool_calls=mean([row.tool_calls for row in held if row.tool_calls is not None]),
        )
        for low, held in sorted(bands.items())
    ]


class Horizon(Struct, frozen=True):
    """`tried` is the least and greatest depth. `interval` is at 95%, and needs two classes."""

    budget: int | None
    depth: Crossing
    interval: tuple[Crossing, Crossing] | None
    tried: tuple[int, int]
    n: int
    classes: int

    def word(self, crossing: Crossing) -> str:
        """Such as `11.3`, `above 255` or `below 2`."""
        return f"{crossing} {self.nearest(crossing)}" if isinstance(crossing, str) else f"{crossing:.1f}"

    @property
    def crossings(self) -> list[Crossing]:
        """Its depth, and the ends of its interval if it has one."""
        return [self.depth, *(self.interval or ())]

    def nearest(self, crossing: Crossing) -> float:
        """Beyond the depths tried, the last of them."""
        return self.tried[crossing == "above"] if isinstance(crossing, str) else crossing

    @property
    def text(self) -> str:
        interval = f" ({' to '.join(map(self.word, self.interval))})" if self.interval else ""
        budget = f"a budget of {self.budget}" if self.budget else "no budget"
        return f"{self.word(self.depth)}{interval} with {budget}"


def horizon(rows: Sequence[Result]) -> Horizon | None:
    """The depth at which a logistic fit of accuracy on log depth crosses 50%.

    None unless the rows have two depths or more, and share one budget and one defence.
    """
    known = [(row.depth, row) for row in rows if row.depth]
    depths = sorted({depth for depth, _ in known})
    if len(depths) < 2 or len({(row.budget, row.defence) for _, row in known}) > 1:
        return None
    classes = {name: at for at, name in enumerate(sorted({row.topic_id for _, row in known}))}
    people = {name: at for at, name in enumerate(sorted({row.participant or "" for _, row in known}))}
    places = [(classes[row.topic_id], people[row.participant or ""]) for _, row in known]
    cells = {place: at for at, place in enumerate(sorted(set(places)))}
    columns = {depth: at for at, depth in enumerate(depths)}
    asked, right = np.zeros((2, len(cells), len(depths)))
    for place, (depth, row) in zip(places, known, strict=True):
        asked[cells[place], columns[depth]] += 1
        right[cells[place], columns[depth]] += row.correct
    x = np.log2(depths)

    def named(crossing: float) -> Crossing:
        return "above" if crossing > x[-1] else "below" if crossing < x[0] else round(float(2**crossing), 3)

    least, most = _crossings(x, asked.sum(0, keepdims=True), right.sum(0, keepdims=True))
    interval = None
    if (count := len(classes)) > 1:
        # The legacy generator is the one whose stream numpy promises never to change.
        random, (of_class, of_person) = np.random.RandomState(0), np.array(list(cells)).T
        weights = random.multinomial(count, [1 / count] * count, RESAMPLES).astype(float)[:, of_class]
        if len(people) > 1:
            # Owen's pigeonhole bootstrap, with weights that are never zero, so that no resample is empty.
            weights *= random.exponential(size=(RESAMPLES, len(people)))[:, of_person]
            count = min(count, len(people))
        drawn = np.sort(np.mean(_crossings(x, weights @ asked, weights @ right), axis=0))
        # Plain percentiles are too narrow for few classes; this widens them as Student's t would.
        tail = int(RESAMPLES * ndtr(sqrt(count / (count - 1)) * stdtrit(count - 1, 0.025)))
        # Resamples of a perfect step may all agree, though any depth within the step fits as well.
        interval = named(min(drawn[tail], least[0])), named(max(drawn[-1 - tail], most[0]))
    centre = named((least[0] + most[0]) / 2)
    return Horizon(known[0][1].budget, centre, interval, (depths[0], depths[-1]), len(known), len(classes))


def _crossings(x: Floats, asked: Floats, right: Floats) -> tuple[Floats, Floats]:
    """The least and greatest crossing that fits best, for each row of counts by depth.

    They differ where every right answer is shallower than every miss: any step between the two fits
    perfectly. Where accuracy does not fall with depth, the crossing is infinitely far to one side.
    """
    last_right = np.where(right > 0, x, -np.inf).max(1)
    first_miss = np.where(asked > right, x, np.inf).min(1)
    total, share = asked.sum(1), right.sum(1) / asked.sum(1)
    # The fitted slope has the sign of this covariance.
    falls = (right @ x - share * (asked @ x)) / total < -1e-9
    stepped, fitted = falls & (last_right <= first_miss), falls & (last_right > first_miss)
    crossing = np.where(share >= 0.5, np.inf, -np.inf)
    crossing[fitted] = _fit(x, asked[fitted], right[fitted])
    return np.where(stepped, last_right, crossing), np.where(stepped, first_miss, crossing)


def _fit(x: Floats, asked: Floats, right: Floats) -> Floats:
    """Newton's method on every row at once, since a fit for each resample would take seconds."""
    design = np.stack([np.ones_like(x), x - x.mean()], axis=1)
    products = (design[:, :, None] * design[:, None, :]).reshape(-1, 4)
    line = np.zeros((len(asked), 2))
    for _ in range(_MOST_STEPS):
        chance = expit(line @ design.T)
        curvature = ((asked * chance * (1 - chance)) @ products).reshape(-1, 2, 2) + 1e-12 * np.eye(2)
        step = np.linalg.solve(curvature, ((right - asked * chance) @ design)[:, :, None])[:, :, 0]
        line += step
        if np.abs(step).max(initial=0) < 1e-8:
            break
    crossings: Floats = x.mean() - line[:, 0] / line[:, 1]
    return crossings
