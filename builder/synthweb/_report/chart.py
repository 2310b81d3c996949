"""What a chart shows, apart from how it is drawn."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from synthweb._run.figures.estimates import Estimate


class Point(NamedTuple):
    """`at` is a place among the chart's ticks. `beyond` marks a value known only to lie above or below.

    A point `apart` is off the scale of the others, and no line joins it to them.
    """

    at: float
    estimate: Estimate
    beyond: Literal["above", "below"] | None = None
    apart: bool = False
    weight: float | None = None
    """Its share of the series' episodes, where that sets its size."""


class Series(NamedTuple):
    """Series of one `style` have one colour and marker in every chart. A control is drawn hollow."""

    name: str
    style: int
    points: list[Point]
    control: bool = False


@dataclass(frozen=True)
class Chart:
    """`ticks` label the places 0, 1, 2 and so on.

    In `rows` the ticks run downward, and the values across. `diagonal` is `curve` with the line y = x.
    """

    name: str
    title: str
    kind: Literal["curve", "rows", "diagonal"]
    tick_title: str
    ticks: list[str]
    series: list[Series]
    value_title: str = "accuracy (%)"
    scale: Literal["percent", "log"] = "percent"
    guide: float | None = None
