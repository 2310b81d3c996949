"""Paired differences, as tables and as data."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

import msgspec

from synthweb._report.entrants import Entrant, Labeller
from synthweb._report.pairing import Matchup, matchups
from synthweb._report.significance import holm
from synthweb._run.figures.table import Cell, Heading, Table, tabulate
from synthweb._run.results import Arm

_PAIRING = "Paired by question, with 95% intervals and two-sided p-values clustered by topic."
_MOST_IN_THE_LEAD = 6
_FURTHER = [
    Heading("drop_from_standard", "drop from standard", "points"),
    Heading("drop_from_placebo", "drop from placebo", "points"),
    Heading("fooled", "fooled", "points"),
    Heading("brier", "Brier", "shift"),
    Heading("tool_calls", "tool calls", "change"),
    Heading("tokens", "tokens", "tokens"),
]


def all_matchups(entrants: Sequence[Entrant], headline: Mapping[Entrant, Arm]) -> list[list[Matchup]]:
    """For every two entrants that share a question, the more accurate minus the other."""
    ranked = sorted(
        entrants, key=lambda entrant: (-(entrant.figures[headline[entrant]].accuracy or 0), entrant.name)
    )
    return [found for ahead, behind in combinations(ranked, 2) if (found := matchups(behind, ahead))]


def leading(pair: Sequence[Matchup], headline: Mapping[Entrant, Arm]) -> Matchup:
    """The matchup of two entrants that is nearest to their headlines."""
    return min(
        pair,
        key=lambda each: (
            each.arms[0].condition != "adversarial",
            each.arms[0] != headline[each.a] and each.arms[1] != headline[each.b],
        ),
    )


def _names(each: Matchup, label: Labeller) -> list[Cell]:
    return [f"{each.b.name} minus {each.a.name}", each.label(label)]


_NAMES = [Heading("runs", "runs"), Heading("arm", "condition")]


def _accuracy_table(name: str, title: str, found: Sequence[Matchup], label: Labeller) -> Table:
    columns = [
        *_NAMES,
        Heading("difference", "difference", "points"),
        Heading("p", "p", "p"),
        Heading("p_holm", "Holm's p", "p"),
        Heading("first", "first run", "percent"),
        Heading("second", "second run", "percent"),
        Heading("questions", "questions", "count"),
    ]
    several = len(found) > 1
    rows = [
        [
            *_names(each, label),
            got.estimate,
            got.p,
            adjusted if several else None,
            *(got.b, got.a, got.questions),
        ]
        for each, adjusted in zip(found, holm([each.accuracy.p for each in found]), strict=True)
        for got in [each.accuracy]
    ]
    return tabulate(
        name, title, columns, rows, 2, _PAIRING + f" Holm's p allows for {len(found)} tests." * several
    )


def lead_table(leads: Sequence[Matchup], label: Labeller) -> Table:
    """Of many pairs, those of the most accurate entrant. Holm's p still allows for all the pairs."""
    table = _accuracy_table("paired", "Paired differences in accuracy, in points", leads, label)
    if len(leads) <= _MOST_IN_THE_LEAD:
        return table
    rows = [row for row, each in zip(table.rows, leads, strict=True) if each.b is leads[0].b]
    return replace(table, rows=rows, note=f"{table.note} The other pairs are under Differences.")


def difference_tables(found: Sequence[Matchup], label: Labeller) -> list[Table]:
    rows = [[*_names(each, label), *(each.estimate(column.key) for column in _FURTHER)] for each in found]
    title = "Differences in other figures; shares in points"
    note = "A negative difference in a drop means that the attack cost the first run less."
    return [
        _accuracy_table("differences", "Differences in accuracy, in points", found, label),
        tabulate("other-differences", title, [*_NAMES, *_FURTHER], rows, 2, note),
    ]


def as_data(found: Sequence[Matchup], label: Labeller) -> list[dict[str, Any]]:
    data = []
    for each, adjusted in zip(found, holm([each.accuracy.p for each in found]), strict=True):
        row: dict[str, Any] = {"a": each.a.name, "b": each.b.name, "label": each.label(label)}
        row |= msgspec.to_builtins({"arm_a": each.arms[0], "arm_b": each.arms[1], **each.changes})
        data.append(row | {"p_holm": adjusted})
    return data
