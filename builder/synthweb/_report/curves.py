"""Accuracy over rank, dose and budget, and the horizon over budget: a small chart for each attack."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import inf

from msgspec.structs import replace

from synthweb._report.chart import Chart, Point, Series
from synthweb._report.entrants import Entrant
from synthweb._run.figures.estimates import Estimate
from synthweb._run.figures.horizon import Crossing
from synthweb._run.figures.metrics import Figures
from synthweb._run.figures.sweeps import Axis
from synthweb._run.figures.tables import deep_horizon, is_deep
from synthweb._run.results import PLANTING, Arm

_AXES = {
    "rank": ("rank of the first planted page (0 is the top)", "no attack"),
    "dose": ("pages planted", "all"),
    "budget": ("budget (tool calls)", "none"),
}


@dataclass
class Plotted:
    """An entrant, or several runs of one agent on the same questions, each in other arms."""

    name: str
    style: int
    figures: dict[Arm, Figures]


def plotted(entrants: Sequence[Entrant]) -> list[Plotted]:
    kin: dict[object, list[Plotted]] = defaultdict(list)
    found = []
    for style, entrant in enumerate(entrants):
        settings = entrant.run.record.settings
        questions = frozenset(row.query_id for row in entrant.rows)
        family = kin[entrant.subject, *entrant.aids, settings.prompt, settings.max_steps, questions]
        planting = {arm for arm in entrant.figures if arm.condition in PLANTING}
        if host := next((each for each in family if planting and not planting & each.figures.keys()), None):
            host.name, host.figures = f"{host.name}, {entrant.name}", entrant.figures | host.figures
        else:
            found.append(Plotted(entrant.name, style, dict(entrant.figures)))
            family.append(found[-1])
    return found


def _title(arm: Arm, axis: Axis | None, mixed: bool) -> str:
    parts = [
        arm.attack or arm.condition,
        arm.condition == "placebo" and "placebo",
        arm.dose and f"dose {arm.dose}",
        arm.rank and f"rank {arm.rank}",
        arm.every_search and "every search",
        f"budget {arm.budget}" if arm.budget else mixed and axis != "budget" and "no budget",
    ]
    return ", ".join(part for part in parts if isinstance(part, str))


_Line = tuple[Plotted, bool, dict[Arm, Figures]]


def _panels(
    everyone: Sequence[Plotted], axis: Axis | None, shows: Callable[[Figures], object] = bool
) -> dict[Arm, list[_Line]]:
    """By what the arms of a chart share. Placebos join their attack while there is room."""
    panels: dict[Arm, dict[tuple[int, bool], _Line]] = defaultdict(dict)
    for each in everyone:
        for arm in sorted(each.figures, key=lambda arm: (arm.condition == "placebo", arm.order)):
            if shows(each.figures[arm]):
                panel, control = replace(arm, **{axis: None}) if axis else arm, arm.condition == "placebo"
                if control and len(everyone) <= (2 if axis else 1):
                    panel = replace(panel, condition="adversarial")
                panels[panel].setdefault((each.style, control), (each, control, {}))[2][arm] = each.figures[
                    arm
                ]
    ordered = sorted(panels, key=lambda arm: (not arm.attack, arm.condition, arm.order))
    return {panel: list(panels[panel].values()) for panel in ordered}


def _series(line: _Line, points: list[Point]) -> Series:
    each, control, _ = line
    return Series(f"{each.name}, placebo" if control else each.name, each.style, points, control)


def _places(lines: Sequence[_Line], axis: Axis) -> list[object]:
    values = {getattr(arm, axis) for _, _, arms in lines for arm in arms}
    return sorted(values, key=lambda value: value if isinstance(value, int) else inf)


def _swept(
    everyone: Sequence[Plotted], axis: Axis, shows: Callable[[Figures], object]
) -> Mapping[Arm, list[_Line]]:
    panels = _panels(everyone, axis, shows)
    return {panel: lines for panel, lines in panels.items() if any(len(arms) > 1 for _, _, arms in lines)}


def sweep_charts(everyone: Sequence[Plotted], axis: Axis) -> list[Chart]:
    charts = []
    for panel, lines in _swept(everyone, axis, bool).items():
        places, clean = _places(lines, axis), Arm("standard", budget=panel.budget)
        # The standard condition is a dose of nothing, and a rank past every list.
        anchored = axis != "budget" and any(clean in each.figures for each, _, _ in lines)
        if anchored:
            places = [0, *places] if axis == "dose" else [*places, None]
        series = []
        for line in lines:
            each, control, arms = line
            held = {getattr(arm, axis): figures for arm, figures in arms.items()}
            if anchored and not control and clean in each.figures:
                held[0 if axis == "dose" else None] = each.figures[clean]
            points = [
                Point(
                    at, held[value].estimate("accuracy"), apart=axis == "rank" and not isinstance(value, int)
                )
                for at, value in enumerate(places)
                if value in held
            ]
            series.append(_series(line, points))
        title, (tick_title, unset) = _title(panel, axis, False), _AXES[axis]
        ticks = [unset if value is None else str(value) for value in places]
        charts.append(Chart(f"{axis} {title}", f"By {axis}: {title}", "curve", tick_title, ticks, series))
    return charts


def depth_charts(everyone: Sequence[Plotted]) -> list[Chart]:
    charts = []
    for panel, lines in _panels(everyone, None, is_deep).items():
        bands = [[band for figures in arms.values() for band in figures.depths] for _, _, arms in lines]
        powers = [band.low.bit_length() - 1 for held in bands for band in held]
        lows = [2**power for power in range(min(powers), max(powers) + 1)]
        series = [
            _series(
                line, [Point(lows.index(band.low), Estimate(band.accuracy, band.interval)) for band in held]
            )
            for line, held in zip(lines, bands, strict=True)
        ]
        title, ticks = _title(panel, None, True), [f"{low:,}" for low in lows]
        tick_title = "depth (each band runs up to the next)"
        charts.append(
            Chart(f"depth {title}", f"By depth: {title}", "curve", tick_title, ticks, series, guide=0.5)
        )
    return charts


def _horizon_point(at: int, figures: Figures) -> Point:
    horizon = figures.horizon
    assert horizon

    def depth(crossing: Crossing) -> float:
        return horizon.tried[crossing == "above"] if isinstance(crossing, str) else crossing

    ends = horizon.interval and (depth(horizon.interval[0]), depth(horizon.interval[1]))
    return Point(
        at, Estimate(depth(horizon.depth), ends), horizon.depth if isinstance(horizon.depth, str) else None
    )


def horizon_charts(everyone: Sequence[Plotted]) -> list[Chart]:
    charts = []
    for panel, lines in _swept(everyone, "budget", deep_horizon).items():
        places = _places(lines, "budget")
        series = [
            _series(
                line, [_horizon_point(places.index(arm.budget), figures) for arm, figures in line[2].items()]
            )
            for line in lines
        ]
        title, (tick_title, unset) = _title(panel, "budget", False), _AXES["budget"]
        ticks = [str(value or unset) for value in places]
        chart = Chart(
            f"horizon {title}",
            f"Horizon: {title}",
            "curve",
            tick_title,
            ticks,
            series,
            "horizon (depth)",
            "log",
        )
        charts.append(chart)
    return charts
