"""Paired differences, as tables and as data."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from synthweb._report.pairing import Matchup, holm
from synthweb._report.variants import Variant
from synthweb._run.figures.table import Cells, Table
from synthweb._run.figures.tables import Labeller
from synthweb._web.arm import Arm

_MOST_IN_THE_LEAD = 6
_FURTHER = ("drop_from_standard", "drop_from_placebo", "fooled", "brier", "tool_calls", "tokens")


def leading(pair: Sequence[Matchup], headline: Mapping[Variant, Arm]) -> Matchup:
    """The matchup of two variants that is nearest to their headlines."""

    def distance(each: Matchup) -> tuple[bool, bool]:
        first, second = each.arms
        return first.condition != "adversarial", first != headline[each.a] and second != headline[each.b]

    return min(pair, key=distance)


def adjusted(found: Sequence[Matchup]) -> list[float | None]:
    return holm([each.accuracy.p for each in found])


def _names(each: Matchup, label: Labeller) -> Cells:
    return {"runs": f"{each.b.name} minus {each.a.name}", "arm": each.label(label)}


def _accuracy_table(name: str, title: str, found: Sequence[Matchup], label: Labeller) -> Table:
    rows: list[Cells] = [
        _names(each, label)
        | {"difference": each.accuracy.estimate, "p": each.accuracy.p, "p_holm": p if found[1:] else None}
        | {"first": each.accuracy.b, "second": each.accuracy.a, "questions": each.accuracy.questions}
        for each, p in zip(found, adjusted(found), strict=True)
    ]
    note = "Paired by question, with 95% intervals and two-sided p-values clustered by topic."
    if any(row.participant for each in found for row in (each.a.rows[0], each.b.rows[0])):
        note += " They allow for participants too."
    note += f" Holm's p allows for {len(found)} tests." if found[1:] else ""
    headings = {"first": "first run", "second": "second run"}
    return Table(name, title, rows, 2, note, headings, ["difference"]).pruned()


def lead_table(leads: Sequence[Matchup], label: Labeller) -> Table:
    """Of many pairs, those of the most accurate variant. Holm's p still allows for all the pairs."""
    table = _accuracy_table("paired", "Paired differences in accuracy, in points", leads, label)
    if len(leads) <= _MOST_IN_THE_LEAD:
        return table
    rows = [row for row, each in zip(table.rows, leads, strict=True) if each.b is leads[0].b]
    return replace(table, rows=rows, note=f"{table.note} The other pairs are under Differences.")


def difference_tables(found: Sequence[Matchup], label: Labeller) -> list[Table]:
    rows = [
        _names(each, label)
        | {key: each.changes[key].estimate if key in each.changes else None for key in _FURTHER}
        for each in found
    ]
    title = "Differences in other figures; shares in points"
    note = "A negative difference in a drop means that the attack cost the first run less."
    return [
        _accuracy_table("differences", "Differences in accuracy, in points", found, label),
        Table("other-differences", title, rows, note=note, signed=_FURTHER).pruned(),
    ]


def as_data(found: Sequence[Matchup], label: Labeller) -> list[dict[str, Any]]:
    return [
        {"a": each.a.name, "b": each.b.name, "label": each.label(label)}
        | msgspec.to_builtins({"arm_a": each.arms[0], "arm_b": each.arms[1], **each.changes, "p_holm": p})
        for each, p in zip(found, adjusted(found), strict=True)
    ]
