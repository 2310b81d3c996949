"""The difference between two variants, question by question, and whether it is more than chance."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from weakref import WeakKeyDictionary

from msgspec import Struct
from scipy.special import stdtr

from synthweb._report.variants import Variant, controls
from synthweb._run.figures.estimates import Estimate, Interval, Scores, average, mean, parts_of, spread
from synthweb._run.figures.tables import Labeller
from synthweb._run.results import Asked, Crossed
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
_Question = tuple[str, str, str, str | None]
"""Its topic, id, words and true answer."""
_Answers = Mapping[_Question, Scores]
_TALLIES: WeakKeyDictionary[Variant, dict[tuple[Arm | None, str], _Answers]] = WeakKeyDictionary()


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


def _terms(variant: Variant, arm: Arm | None, measure: str) -> list[tuple[int, _Answers]]:
    """The answers whose means make up a measure, with their signs. Kept for the next pairing."""
    if arm and measure in _DROPS:
        [(_, after)] = _terms(variant, arm, "accuracy")
        control = controls(arm).get(measure.removeprefix("drop_from_"))
        return [*_terms(variant, control, "accuracy"), (-1, after)]
    kept = _TALLIES.setdefault(variant, {})
    if (arm, measure) not in kept:
        found = defaultdict(list)
        for row in variant.by_arm.get(arm, ()) if arm else ():
            if (value := _MEASURES[measure][0](row)) is not None:
                # Each study has its own p001.
                who = row.participant and Crossed(row.topic_id, f"{variant.name}/{row.participant}")
                found[row.topic_id, row.query_id, row.question, row.true_answer].append((value, who))
        kept[arm, measure] = dict(found)
    return [(1, kept[arm, measure])]


def _value(terms: Sequence[tuple[int, _Answers]], key: _Question) -> float:
    return fsum(sign * fsum(value for value, _ in held[key]) / len(held[key]) for sign, held in terms)


def change(a: Variant, b: Variant, matched: Sequence[Match], measure: str) -> Change | None:
    """Over several arms, a question counts once, with the mean of those in which both variants have it."""
    pairs, sides = defaultdict(list), []
    for arm_a, arm_b in matched:
        first, second = _terms(a, arm_a, measure), _terms(b, arm_b, measure)
        keys = set.intersection(*(set(held) for _, held in first + second))
        for key in keys:
            pairs[key].append((_value(first, key), _value(second, key)))
        sides += [(-sign, held, keys) for sign, held in first] + [(*term, keys) for term in second]
    if not pairs:
        return None
    parts = [
        part
        for sign, held, keys in sides
        for part in parts_of([(sign / len(pairs[key]), held[key]) for key in keys])
    ]
    means = {key: [fsum(side) / len(held) for side in zip(*held, strict=True)] for key, held in pairs.items()}
    differences = [(after - before, key[0]) for key, (before, after) in means.items()]
    bounds = (-2, 2) if measure in _DROPS else _MEASURES[measure][1]
    difference, interval = average(differences, bounds, parts)
    before, after = (fsum(side) / len(means) for side in zip(*means.values(), strict=True))
    p, topics = p_value(differences, bounds, parts), len({topic for _, topic in differences})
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


def p_value(differences: Scores, bounds: Interval | None = None, parts: Scores | None = None) -> float | None:
    """Two-sided, against a mean of zero: below 0.05 just when the interval of `average` leaves zero out.

    It is Student's t on the clustered standard error, and needs two clusters.
    """
    centre = mean([value for value, _ in differences])
    error, clusters = spread(differences, parts)
    if centre is None or clusters < 2:
        return None
    if abs(centre) < 1e-12:
        return 1.0
    if error >= 1e-12:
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
