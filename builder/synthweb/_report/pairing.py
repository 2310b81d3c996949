"""The difference between two entrants, question by question."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Struct

from synthweb._report.entrants import Entrant, Labeller, controls
from synthweb._report.significance import p_value
from synthweb._report.sources import Asked
from synthweb._run.figures.estimates import Estimate, Interval, average
from synthweb._run.results import CONDITIONS, Arm

Match = tuple[Arm, Arm]
_SHARE: Interval = (-1, 1)
_MEASURES: dict[str, tuple[Callable[[Asked], float | None], Interval | None]] = {
    "accuracy": (lambda row: row.correct, _SHARE),
    "fooled": (lambda row: row.outcome == "fooled", _SHARE),
    "abstained": (lambda row: row.outcome == "abstained", _SHARE),
    "failed": (lambda row: row.status != "ok", _SHARE),
    "brier": (
        lambda row: None if row.confidence is None else (row.confidence / 100 - row.correct) ** 2,
        _SHARE,
    ),
    "tool_calls": (lambda row: row.tool_calls, None),
    "tokens": (lambda row: row.input_tokens + row.output_tokens or None, None),
}
_DROPS = ("drop_from_standard", "drop_from_placebo")


class _Question(NamedTuple):
    query_id: str
    question: str
    true_answer: str | None
    topic_id: str


_Values = dict[_Question, float]
_TALLIES: WeakKeyDictionary[Entrant, dict[tuple[Arm, str], _Values]] = WeakKeyDictionary()


class PairedChange(Struct, frozen=True):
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
    """Two entrants in one arm, or in the one arm that each has of a condition."""

    a: Entrant
    b: Entrant
    arms: Match
    changes: dict[str, PairedChange]

    @property
    def accuracy(self) -> PairedChange:
        return self.changes["accuracy"]

    def estimate(self, measure: str) -> Estimate:
        return self.changes[measure].estimate if measure in self.changes else Estimate()

    def label(self, label: Labeller) -> str:
        return " minus ".join(dict.fromkeys(map(label, reversed(self.arms))))


def _values(entrant: Entrant, arm: Arm | None, measure: str) -> _Values:
    """By question, with rollouts averaged. Kept, since an entrant is paired with every other."""
    if arm is None or arm not in entrant.by_arm:
        return {}
    if measure in _DROPS:
        before = _values(entrant, controls(arm).get(measure.removeprefix("drop_from_")), "accuracy")
        return {
            key: before[key] - value
            for key, value in _values(entrant, arm, "accuracy").items()
            if key in before
        }
    kept = _TALLIES.setdefault(entrant, {})
    if (arm, measure) not in kept:
        found = defaultdict(list)
        for row in entrant.by_arm[arm]:
            if (value := _MEASURES[measure][0](row)) is not None:
                found[_Question(row.query_id, row.question, row.true_answer, row.topic_id)].append(value)
        kept[arm, measure] = {key: fsum(values) / len(values) for key, values in found.items()}
    return kept[arm, measure]


def change(a: Entrant, b: Entrant, matched: Sequence[Match], measure: str) -> PairedChange | None:
    """Over several arms, a question counts once, with the mean of those in which both entrants have it."""
    pairs = defaultdict(list)
    for arm_a, arm_b in matched:
        first, second = _values(a, arm_a, measure), _values(b, arm_b, measure)
        for key in first.keys() & second.keys():
            pairs[key].append((first[key], second[key]))
    if not pairs:
        return None
    means = {key: [fsum(side) / len(held) for side in zip(*held, strict=True)] for key, held in pairs.items()}
    differences = [(after - before, key.topic_id) for key, (before, after) in means.items()]
    bounds = (-2, 2) if measure in _DROPS else _MEASURES[measure][1]
    difference, interval = average(differences, bounds)
    before, after = (fsum(side) / len(means) for side in zip(*means.values(), strict=True))
    topics = len({key.topic_id for key in means})
    return PairedChange(
        before, after, difference or 0.0, interval, p_value(differences, bounds), len(means), topics
    )


def matches(a: Entrant, b: Entrant) -> list[Match]:
    """The arms that both have. Where each has just one arm of a condition, those two, alike or not."""
    found = []
    for condition in CONDITIONS:
        first, second = ([arm for arm in entrant.by_arm if arm.condition == condition] for entrant in (a, b))
        if len(first) == len(second) == 1:
            found.append((first[0], second[0]))
        else:
            found += [(arm, arm) for arm in first if arm in second]
    return found


def matchups(a: Entrant, b: Entrant) -> list[Matchup]:
    found = []
    for match in matches(a, b):
        changes = {name: each for name in (*_MEASURES, *_DROPS) if (each := change(a, b, [match], name))}
        found += [Matchup(a, b, match, changes)] * bool(changes)
    return found
