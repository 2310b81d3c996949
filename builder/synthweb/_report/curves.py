"""Accuracy over rank, dose, budget and depth, and the horizon over budget: a small chart for each attack."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from msgspec import structs

from synthweb._report.charts import Chart, Point, Series
from synthweb._report.variants import Variant, controls, details
from synthweb._run.figures.estimates import Estimate
from synthweb._run.figures.metrics import Figures
from synthweb._run.figures.tables import deep_horizon, is_deep
from synthweb._web.arm import Arm

_AXES = {
    "rank": ("rank of the first planted page (0 is the top)", "no attack"),
    "dose": ("pages planted", "all"),
    "budget": ("budget (tool calls)", "none"),
    "depth": ("depth (each band runs up to the next)", ""),
}


@dataclass(frozen=True)
class Line:
    """A variant, or several runs of one agent on the same questions, each in other arms."""

    name: str
    style: int
    figures: dict[Arm, Figures]
    control: bool = False


_Points = Mapping[Any, Point]
"""By value on the axis. They get their places once every line's values are known."""


def lines_of(variants: Sequence[Variant]) -> list[Line]:
    lines: list[tuple[object, Line]] = []
    for style, variant in enumerate(variants):
        settings, questions = variant.run.record.settings, {row.query_id for row in variant.rows}
        kind = variant.subject, variant.aids, settings.prompt, settings.max_steps, questions
        planting = {arm for arm in variant.figures if arm.attack}
        for at, (other, host) in enumerate(lines):
            if other == kind and planting and planting.isdisjoint(host.figures):
                lines[at] = (
                    kind,
                    Line(f"{host.name}, {variant.name}", host.style, variant.figures | host.figures),
                )
                break
        else:
            lines.append((kind, Line(variant.name, style, variant.figures)))
    return [line for _, line in lines]


def _panels(
    lines: Sequence[Line], axis: str, shows: Callable[[Figures], object]
) -> Iterator[tuple[Arm, list[Line]]]:
    """By what the arms of a chart share. Placebos join their attack while there is room."""
    swept = axis != "depth"
    panels: dict[Arm, dict[tuple[int, bool], Line]] = defaultdict(dict)
    for line in lines:
        for arm in sorted(line.figures, key=lambda arm: (arm.condition == "placebo", arm.order)):
            panel = structs.replace(arm, **{axis: None}) if swept else arm
            control = arm.condition == "placebo"
            if control and len(lines) <= (2 if swept else 1):
                panel = structs.replace(panel, condition="adversarial")
            if shows(line.figures[arm]):
                part = Line(f"{line.name}, placebo" if control else line.name, line.style, {}, control)
                panels[panel].setdefault((line.style, control), part).figures[arm] = line.figures[arm]
    for panel in sorted(panels, key=lambda arm: (not arm.attack, arm.condition, arm.order)):
        if not swept or any(len(line.figures) > 1 for line in panels[panel].values()):
            yield panel, list(panels[panel].values())


def _chart(axis: str, panel: Arm, curves: Sequence[tuple[Line, _Points]], heading: str = "") -> Chart:
    values = {value for _, points in curves for value in points}
    if axis == "depth":
        values = {2**power for power in range(min(values).bit_length() - 1, max(values).bit_length())}
    places = sorted(values, key=lambda value: (value if isinstance(value, int) else inf, value is None))
    series = []
    for line, points in curves:
        placed = [points[value]._replace(at=at) for at, value in enumerate(places) if value in points]
        series.append(Series(line.name, line.style, placed, line.control))
    parts = details(panel, ["attack", "budget"] if axis == "depth" else ["attack"])
    if panel.condition != "adversarial":
        parts.insert(1 if panel.attack else 0, panel.condition)
    title, (tick_title, unset) = ", ".join(parts), _AXES[axis]
    ticks = [unset if value is None else str(value) for value in places]
    name, heading = heading or axis, heading or f"By {axis}"
    return Chart(f"{name} {title}", f"{heading}: {title}", "curve", tick_title, ticks, series)


def sweep_charts(lines: Sequence[Line], axis: str) -> Iterator[Chart]:
    whole = {line.style: line.figures for line in lines}

    def points(line: Line) -> _Points:
        held = {getattr(arm, axis): figures for arm, figures in line.figures.items()}
        # The standard condition is a dose of nothing, and a rank past every list.
        standard = controls(next(iter(line.figures))).get("standard")
        if axis != "budget" and standard in whole[line.style] and standard:
            held[0 if axis == "dose" else None] = whole[line.style][standard]
        return {
            value: Point(0, figures.estimate("accuracy"), apart=axis == "rank" and not isinstance(value, int))
            for value, figures in held.items()
        }

    for panel, parts in _panels(lines, axis, bool):
        yield _chart(axis, panel, [(line, points(line)) for line in parts])


def _by_depth(line: Line) -> _Points:
    bands = (band for figures in line.figures.values() for band in figures.depths)
    return {band.low: Point(0, Estimate(band.accuracy, band.interval)) for band in bands}


def _horizons(line: Line) -> _Points:
    points = {}
    for found in filter(None, map(deep_horizon, line.figures.values())):
        depth, *ends = map(found.nearest, found.crossings)
        beyond = found.depth if isinstance(found.depth, str) else None
        points[found.budget] = Point(0, Estimate(depth, (ends[0], ends[1]) if ends else None), beyond)
    return points


def depth_charts(lines: Sequence[Line]) -> Iterator[Chart]:
    for panel, parts in _panels(lines, "depth", is_deep):
        yield replace(_chart("depth", panel, [(line, _by_depth(line)) for line in parts]), guide=0.5)
    for panel, parts in _panels(lines, "budget", deep_horizon):
        chart = _chart("budget", panel, [(line, _horizons(line)) for line in parts], "Horizon")
        yield replace(chart, value_title="horizon (depth)", scale="log")
