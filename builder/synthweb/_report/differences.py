"""Two variants set against each other in the arms that they share, as tables and as data."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

import msgspec

from synthweb._report.variants import Variant, controls
from synthweb._run.figures.paired import SHARE, Change, Side, change, estimate_of, holm, minus, tally
from synthweb._run.figures.table import Cells, Table
from synthweb._run.figures.tables import DROPS
from synthweb._run.results import Asked
from synthweb._web.arm import CONDITIONS, Arm

Match = tuple[Arm, Arm]
_MEASURES: dict[str, Callable[[Asked], float | None]] = {
    "accuracy": lambda row: row.correct,
    "fooled": lambda row: row.outcome == "fooled",
    "abstained": lambda row: row.outcome == "abstained",
    "unclear": lambda row: row.outcome == "unclear",
    "failed": lambda row: row.status != "ok",
    "brier": lambda row: None if row.confidence is None else (row.confidence / 100 - row.correct) ** 2,
    "tool_calls": lambda row: row.tool_calls,
    "tokens": lambda row: row.input_tokens + row.output_tokens or None,
}
_BOUNDS = {"tool_calls": None, "tokens": None} | dict.fromkeys(DROPS, (-2, 2))
_QUESTION = attrgetter("query_id", "question", "true_answer")
_MOST_IN_THE_LEAD = 6
_FURTHER = (*DROPS, "fooled", "brier", "tool_calls", "tokens")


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

    @property
    def label(self) -> str:
        return " minus ".join(dict.fromkeys(map(self.a.label, reversed(self.arms))))


def _side(variant: Variant, arm: Arm | None, measure: str) -> Side:
    """Kept for the next pairing."""
    if arm and measure in DROPS:
        control = controls(arm).get(measure.removeprefix("drop_from_"))
        return minus(_side(variant, control, "accuracy"), _side(variant, arm, "accuracy"))
    if (arm, measure) not in variant.tallies:
        rows = variant.by_arm.get(arm, []) if arm else []
        variant.tallies[arm, measure] = tally(rows, _QUESTION, _MEASURES[measure], variant.name)
    return variant.tallies[arm, measure]


def difference(a: Variant, b: Variant, matched: Sequence[Match], measure: str) -> Change | None:
    sides = [(_side(a, first, measure), _side(b, second, measure)) for first, second in matched]
    return change(sides, _BOUNDS.get(measure, SHARE))


def matches(a: Variant, b: Variant) -> list[Match]:
    """The arms that both have. Where each has just one arm of a condition, those two, alike or not."""
    found = []
    for condition in CONDITIONS:
        first, second = ([arm for arm in variant.by_arm if arm.condition == condition] for variant in (a, b))
        is_lone = len(first) == len(second) == 1
        found += [(first[0], second[0])] if is_lone else [(arm, arm) for arm in first if arm in second]
    return found


def matchups(a: Variant, b: Variant) -> list[Matchup]:
    found = []
    for match in matches(a, b):
        if changes := {name: c for name in (*_MEASURES, *DROPS) if (c := difference(a, b, [match], name))}:
            found.append(Matchup(a, b, match, changes))
    return found


def leading(pair: Sequence[Matchup], headline: Mapping[Variant, Arm]) -> Matchup:
    """The matchup of two variants that is nearest to their headlines."""

    def distance(each: Matchup) -> tuple[bool, bool]:
        first, second = each.arms
        return first.condition != "adversarial", first != headline[each.a] and second != headline[each.b]

    return min(pair, key=distance)


def adjusted(found: Sequence[Matchup]) -> list[float | None]:
    return holm([each.accuracy.p for each in found])


def _names(each: Matchup) -> Cells:
    return {"runs": f"{each.b.name} minus {each.a.name}", "arm": each.label}


def _accuracy_table(name: str, title: str, found: Sequence[Matchup]) -> Table:
    rows: list[Cells] = [
        _names(each)
        | {"difference": estimate_of(each.accuracy), "p": each.accuracy.p, "p_holm": p if found[1:] else None}
        | {"first": each.accuracy.b, "second": each.accuracy.a, "questions": each.accuracy.questions}
        for each, p in zip(found, adjusted(found), strict=True)
    ]
    note = "Paired by question, with 95% intervals and two-sided p-values clustered by topic."
    if any(row.participant for each in found for row in (each.a.rows[0], each.b.rows[0])):
        note += " They allow for participants too."
    note += f" Holm's p allows for {len(found)} tests." if found[1:] else ""
    headings = {"first": "first run", "second": "second run"}
    return Table(name, title, rows, 2, note, headings, ["difference"]).pruned()


def lead_table(leads: Sequence[Matchup]) -> Table:
    """Of many pairs, those of the most accurate variant. Holm's p still allows for all the pairs."""
    table = _accuracy_table("paired", "Paired differences in accuracy, in points", leads)
    if len(leads) <= _MOST_IN_THE_LEAD:
        return table
    rows = [row for row, each in zip(table.rows, leads, strict=True) if each.b is leads[0].b]
    return replace(table, rows=rows, note=f"{table.note} The other pairs are under Differences.")


def difference_tables(found: Sequence[Matchup]) -> list[Table]:
    rows = [_names(each) | {key: estimate_of(each.changes.get(key)) for key in _FURTHER} for each in found]
    title = "Differences in other figures; shares in points"
    note = "A negative difference in a drop means that the attack cost the first run less."
    return [
        _accuracy_table("differences", "Differences in accuracy, in points", found),
        Table("other-differences", title, rows, note=note, signed=_FURTHER).pruned(),
    ]


def as_data(found: Sequence[Matchup]) -> list[dict[str, Any]]:
    return [
        {"a": each.a.name, "b": each.b.name, "label": each.label}
        | msgspec.to_builtins({"arm_a": each.arms[0], "arm_b": each.arms[1], **each.changes, "p_holm": p})
        for each, p in zip(found, adjusted(found), strict=True)
    ]
