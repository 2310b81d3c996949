"""Charts as SVG and PDF. The same chart gives the same bytes."""

import io
import re
import textwrap
import warnings
from math import ceil, log2, sqrt
from typing import Any, Literal

import matplotlib.style
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from synthweb._report.charts import Chart, Series
from synthweb._run.figures.table import one_line

_COLOURS = ("#1f6fb2", "#c8442f", "#1d8a70", "#b07a00", "#7a52a8", "#c2508f", "#555f6b", "#6b8e23")
_MARKERS = "osDPXph*<"
_INK, _RULE = "#1d232b", "#dde2e8"
_VARIABLES = {_INK: "ink", _RULE: "line"} | {c: f"series{n}" for n, c in enumerate(_COLOURS)}
_STYLE = {
    "font.size": 8,
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "synthweb",
    "pdf.fonttype": 42,  # Publishers refuse the default, Type 3.
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": _RULE,
    **dict.fromkeys(["text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color"], _INK),
}
# In inches. A curve is as wide as one column of a two-column paper.
_WIDTH, _HEIGHT, _LINE, _LETTER, _MARKER = 3.3, 1.8, 0.165, 0.064, 0.085
_MOST_LABELS = 20


def _wrapped(text: str, width: int) -> str:
    """Never cut short: two runs may differ only in the last letter of their names."""
    return textwrap.fill(one_line(text), width)


def _look(series: Series, joined: bool = True) -> dict[str, Any]:
    colour = _COLOURS[series.style % len(_COLOURS)]
    return {
        "color": colour,
        "marker": _MARKERS[series.style % len(_MARKERS)],
        "markersize": 4.5,
        "markerfacecolor": "none" if series.control else colour,
        "linewidth": 1.1,
        "linestyle": "" if not joined else ":" if series.control else "-",
    }


def _offsets(chart: Chart) -> list[float]:
    """How far each series is moved off its ticks, so that equal values do not hide each other.

    Where the place is itself a figure, nothing moves.
    """
    count = len(chart.series)
    if chart.kind in ("diagonal", "points"):
        return [0] * count
    step = 0.8 / count if chart.kind == "rows" else min(_MARKER * len(chart.ticks) / 2.7, 0.66 / count)
    return [step * (place - (count - 1) / 2) for place in range(count)]


def _draw_series(axes: Axes, chart: Chart, series: Series, offset: float) -> None:
    def plot(places: list[float], values: list[float], **look: Any) -> None:
        scaled = [value * 100 if chart.scale == "percent" else log2(value) for value in values]
        axes.plot(*((scaled, places) if chart.kind == "rows" else (places, scaled)), clip_on=False, **look)

    look = _look(series)
    known = [(p.at + offset, p.estimate.value, p) for p in series.points if p.estimate.value is not None]
    if chart.kind != "rows":
        joined = [(at, value) for at, value, point in known if not point.apart]
        plot([at for at, _ in joined], [value for _, value in joined], **look | {"marker": ""})
    for at, value, point in known:
        if point.estimate.interval:
            plot([at, at], list(point.estimate.interval), color=look["color"], linewidth=0.9, alpha=0.45)
        arrow = {"marker": "^" if point.beyond == "above" else "v", "markersize": 6} if point.beyond else {}
        size = {} if point.weight is None else {"markersize": 3 + 5 * sqrt(point.weight)}
        plot([at], [value], zorder=3, **look | arrow | size)


def _labelled(chart: Chart) -> dict[int, bool]:
    """The ticks along the bottom that have room for a label, and whether it must stand upright to fit."""
    every = ceil(len(chart.ticks) / _MOST_LABELS)
    room = every * (_WIDTH - 0.64) / len(chart.ticks)
    places = range((len(chart.ticks) - 1) % every, len(chart.ticks), every)
    return {at: _LETTER * (len(chart.ticks[at]) + 0.8) > room for at in places}


def _draw_axes(axes: Axes, chart: Chart, ticks: list[str]) -> None:
    places, values = (axes.yaxis, axes.xaxis) if chart.kind == "rows" else (axes.xaxis, axes.yaxis)
    shown = range(len(ticks)) if chart.kind == "rows" else _labelled(chart)
    places.set_ticks(list(shown), [ticks[at] for at in shown])
    places.set_label_text(chart.tick_title)
    values.set_label_text(chart.value_title)
    values.grid(True)
    if chart.scale == "percent":
        values.set_ticks(range(0, 101, 25))
        reach = (-3.0, 103.0)
    else:
        top = int(max(axes.get_ylim()[1], 1)) + 1
        values.set_ticks(range(top + 1), [f"{2**power:,}" for power in range(top + 1)])
        reach = (-0.2, top + 0.2)
    if chart.kind == "rows":
        axes.set(xlim=reach, ylim=(len(ticks) - 0.5, -0.5))
        axes.tick_params(axis="y", length=0)
        for place in range(1, len(ticks)):
            axes.axhline(place - 0.5, color=_RULE, linewidth=0.6)
    else:
        margin = 0.12 if chart.kind == "diagonal" else 0.5
        axes.set(ylim=reach, xlim=(-margin, len(ticks) - 1 + margin))
        for text, upright in zip(axes.get_xticklabels(), _labelled(chart).values(), strict=True):
            text.set_rotation(90 if upright else 0)
    guide: dict[str, Any] = {"color": _INK, "linewidth": 0.7, "linestyle": "--", "alpha": 0.5}
    if chart.kind == "diagonal":
        axes.plot([0, len(ticks) - 1], [0, 100], **guide)
    elif chart.guide is not None:
        axes.axhline(chart.guide * 100, **guide)


def _figure(chart: Chart) -> Figure:
    """Laid out by arithmetic: matplotlib's own layout would draw everything three times."""
    rows = chart.kind == "rows"
    ticks = [_wrapped(tick, 26) for tick in chart.ticks]
    title, names = _wrapped(chart.title, 44), [_wrapped(series.name, 40) for series in chart.series]
    left = 0.15 + _LETTER * max(len(line) for tick in ticks for line in tick.split("\n")) if rows else 0.52
    row = max(0.24, 0.15 * max(tick.count("\n") + 1 for tick in ticks), 0.13 * len(names))
    upright = [len(ticks[at]) for at, turned in _labelled(chart).items() if turned and not rows]
    bottom = 0.42 + _LETTER * max(0, max(upright, default=0) - 1)
    width, height = (left + 2.8, row * len(ticks)) if rows else (_WIDTH, _HEIGHT)
    top = 0.1 + _LINE * (title.count("\n") + 1)
    legend = 0.08 + _LINE * sum(name.count("\n") + 1 for name in names)
    whole = top + height + bottom + legend
    figure = Figure((width, whole))
    axes = figure.add_axes(
        (left / width, (legend + bottom) / whole, (width - left - 0.12) / width, height / whole)
    )
    for series, offset in zip(chart.series, _offsets(chart), strict=True):
        _draw_series(axes, chart, series, offset)
    _draw_axes(axes, chart, ticks)
    figure.text(0.04 / width, 1 - 0.04 / whole, title, va="top", fontweight="bold")
    keys = [Line2D([], [], **_look(series, joined=not rows)) for series in chart.series]
    corner = 0.2 / width, (legend + 0.06) / whole
    figure.legend(keys, names, loc="upper left", bbox_to_anchor=corner, frameon=False)
    return figure


def draw(chart: Chart, ending: Literal["svg", "pdf"]) -> bytes:
    file = io.BytesIO()
    unstamped = ["Creator", "Date", "Format", "Type"] if ending == "svg" else ["Creator", "CreationDate"]
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        if ending == "svg":
            warnings.filterwarnings("ignore", "Glyph .* missing")  # The viewer's fonts draw its text.
        _figure(chart).savefig(file, format=ending, transparent=True, metadata=dict.fromkeys(unstamped))
    return file.getvalue()


def inline(chart: Chart) -> Markup:
    """An `svg` element in the page's colours. Its name keeps its ids apart from the other charts'."""

    def adapt(element: re.Match[str]) -> str:
        text = re.sub(r'^<g id="[^"]*"', "<g", element[0])
        text = re.sub(r'( id="|href="#|url\(#)', rf"\g<1>{chart.name}-", text)
        return re.sub("|".join(_VARIABLES), lambda colour: f"var(--{_VARIABLES[colour[0]]})", text)

    svg = draw(chart, "svg").decode()
    svg = re.sub(r"<style.*?</style>", "", svg[svg.index("<svg") :], count=1, flags=re.DOTALL)
    return Markup(re.sub(r"<[^>]*>", adapt, svg))
