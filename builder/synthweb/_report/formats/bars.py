"""Outcomes and failure modes as stacked bars, one to an arm."""

from collections.abc import Iterable, Mapping, Sequence

from synthweb._report.entrants import Entrant, Labeller
from synthweb._report.formats.markup import Markup, join, tag
from synthweb._run.figures.estimates import Interval
from synthweb._run.figures.metrics import Figures
from synthweb._run.figures.table import number
from synthweb._run.results import FAILURE_MODES, Arm

_OUTCOMES = {"correct": "accuracy"} | {name: name for name in ("fooled", "wrong", "abstained", "failed")}


def _legend(keyed: Iterable[tuple[str, str]]) -> Markup:
    """From (label, CSS colour)."""
    keys = (tag("span", tag("i", style=f"background:{colour}"), label) for label, colour in keyed)
    return tag("p", *keys, class_="legend")


def _bar(shares: Mapping[str, float], interval: Interval | None = None) -> Markup:
    parts = [
        tag(
            "span",
            tag("em", f"{share:.0%}"),
            style=f"width:{share:.2%};background:var(--{name})",
            title=f"{name.replace('_', ' ')}: {share:.1%}",
        )
        for name, share in shares.items()
        if share
    ]
    if interval:
        parts.append(tag("b", style=f"left:{interval[0]:.2%};width:{interval[1] - interval[0]:.2%}"))
    return tag("div", *parts, class_="bar")


def _bars(groups: Mapping[str, list[tuple[str, Markup, str]]], names: Iterable[str]) -> Markup:
    cells = []
    for run, rows in groups.items():
        cells += [tag("h3", run)] * bool(rows)
        cells += [join([tag("span", label), bar, tag("span", end, class_="end")]) for label, bar, end in rows]
    keys = _legend((name.replace("_", " "), f"var(--{name})") for name in names)
    return join([keys, tag("div", *cells, class_="bars")] if cells else [])


def outcome_bars(entrants: Sequence[Entrant], label: Labeller) -> Markup:
    def row(arm: Arm, figures: Figures) -> tuple[str, Markup, str]:
        shares = {name: getattr(figures, field) for name, field in _OUTCOMES.items()}
        return label(arm), _bar(shares, figures.intervals.get("accuracy")), f"{number(figures.accuracy)}%"

    return _bars(
        {entrant.name: [row(*each) for each in entrant.figures.items()] for entrant in entrants}, _OUTCOMES
    )


def failure_bars(entrants: Sequence[Entrant], label: Labeller) -> Markup:
    def rows(entrant: Entrant) -> list[tuple[str, Markup, str]]:
        return [
            (
                label(arm),
                _bar({mode: n / each.n for mode, n in each.failure_modes.items()}),
                f"{total:,} of {each.n:,}",
            )
            for arm, each in entrant.figures.items()
            if (total := sum(each.failure_modes.values()))
        ]

    return _bars({entrant.name: rows(entrant) for entrant in entrants}, FAILURE_MODES)
