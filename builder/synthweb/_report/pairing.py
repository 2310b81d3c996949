"""The difference between two variants, question by question, and whether it is more than chance."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from weakref import WeakKeyDictionary

from msgspec import Struct
from scipy.special import stdtr

from synthweb._report.sources import Asked
from synthweb._report.variants import Variant, controls
from synthweb._run.figures.estimates import Estimate, Interval, Scores, average, clustered_error, mean
from synthweb._run.figures.tables import Labeller
from synthweb._web.arm import CONDITIONS, Arm

Match = tuple[Arm, Arm]
_SHARE: Interval = (-1, 1)
_MEASURES: dict[str, tuple[Callable[[Asked], float | None], Interval | None]] = {
    "accuracy": (lambda row: row.correct, _SHARE),
    "fooled": (lambda row: row.outcome == "fooled", _SHARE),
    "abstained": (lambda row: row.outcome == "abstained", _SHARE),
    "unclear": (lambda row: row.outcome == "unclear", _SHARE),
    "failed": (lambda row: row.status != "ok", _SHARE),
    "brier": (
        lambda row: None if row.confidence is None else (row.confidence / 100 - row.correct) ** 2,
        _SHARE,
    ),
    "tool_calls": (lambda row: row.tool_calls, None),
    "tokens": (lambda row: row.input_tokens + row.output_tokens or None, None),
}
_DROPS = ("drop_from_standard", "drop_from_placebo")
_Values = dict[tuple[str, str, str, str | None], float]
"""By a question's topic, id, words and true answer."""
_TALLIES: WeakKeyDictionary[Variant, dict[tuple[Arm, str], _Values]] = WeakKeyDictionary()


class Change(Struct, frozen=True):
    """`a` and `b` are means over the questions that both have, and `difference` is `b` minus `a`."""

    a: float
    b: float
    difference: float
    interval: Interval | None
    p: float | None
    questions: int
    topics: int

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.difference, self.interval)


@dataclass(frozen=True)
class Matchup:
    """Two variants in one arm, or in the one arm that each has of a condition."""

    a: Variant
    b: Variant
    arms: Match
    changes: dict[str, Change]

    @property
    def accuracy(self) -> Change:
        return self.changes["accuracy"]

    def label(self, label: Labeller) -> str:
        return " minus ".join(dict.fromkeys(map(label, reversed(self.arms))))


def _values(variant: Variant, arm: Arm | None, measure: str) -> _Values:
    """By question, with rollouts averaged. Kept, since an variant is paired with every other."""
    if arm is None or arm not in variant.by_arm:
        return {}
    if measure in _DROPS:
        before = _values(variant, controls(arm).get(measure.removeprefix("drop_from_")), "accuracy")
        after = _values(variant, arm, "accuracy")
        return {key: before[key] - after[key] for key in after if key in before}
    kept = _TALLIES.setdefault(variant, {})
    if (arm, measure) not in kept:
        found = defaultdict(list)
        for row in variant.by_arm[arm]:
            if (value := _MEASURES[measure][0](row)) is not None:
                found[row.topic_id, row.query_id, row.question, row.true_answer].append(value)
        kept[arm, measure] = {key: fsum(values) / len(values) for key, values in found.items()}
    return kept[arm, measure]


def change(a: Variant, b: Variant, matched: Sequence[Match], measure: str) -> Change | None:
    """Over several arms, a question counts once, with the mean of those in which both variants have it."""
    pairs = defaultdict(list)
    for arm_a, arm_b in matched:
        first, second = _values(a, arm_a, measure), _values(b, arm_b, measure)
        for key in first.keys() & second.keys():
            pairs[key].append((first[key], second[key]))
    if not pairs:
        return None
    means = {key: [fsum(side) / len(held) for side in zip(*held, strict=True)] for key, held in pairs.items()}
    differences = [(after - before, key[0]) for key, (before, after) in means.items()]
    bounds = (-2, 2) if measure in _DROPS else _MEASURES[measure][1]
    difference, interval = average(differences, bounds)
    before, after = (fsum(side) / len(means) for side in zip(*means.values(), strict=True))
    p, topics = p_value(differences, bounds), len({topic for _, topic in differences})
    return Change(before, after, difference or 0.0, interval, p, len(means), topics)


def matches(a: Variant, b: Variant) -> list[Match]:
    """The arms that both have. Where each has just one arm of a condition, those two, alike or not."""
    found = []
    for condition in CONDITIONS:
        first, second = ([arm for arm in variant.by_arm if arm.condition == condition] for variant in (a, b))
        if len(first) == len(second) == 1:
            found.append((first[0], second[0]))
        else:
            found += [(arm, arm) for arm in first if arm in second]
    return found


def matchups(a: Variant, b: Variant) -> list[Matchup]:
    found = []
    for match in matches(a, b):
        changes = {name: each for name in (*_MEASURES, *_DROPS) if (each := change(a, b, [match], name))}
        if changes:
            found.append(Matchup(a, b, match, changes))
    return found


def p_value(differences: Scores, bounds: Interval | None = None) -> float | None:
    """Two-sided, against a mean of zero: below 0.05 just when the interval of `average` leaves zero out.

    It is Student's t on the clustered standard error, and needs two clusters.
    """
    centre = mean([value for value, _ in differences])
    clusters = len({cluster for _, cluster in differences})
    if centre is None or clusters < 2:
        return None
    if abs(centre) < 1e-12:
        return 1.0
    if (error := clustered_error(differences)) >= 1e-12:
        t = abs(centre) / error
    elif bounds:
        # Clusters that all agree have no spread. This is the t at which their interval would touch zero.
        t = sqrt(clusters * abs(centre / bounds[centre < 0]))
    else:
        return 2.0 ** (1 - clusters)  # The sign test.
    return float(2 * stdtr(clusters - 1, -t))


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Each p-value, adjusted for all of them having been looked at."""
    ranked = sorted((p, at) for at, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    floor = 0.0
    for place, (p, at) in enumerate(ranked):
        adjusted[at] = floor = max(floor, min(1.0, p * (len(ranked) - place)))
    return adjusted
