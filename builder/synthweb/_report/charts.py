"""What a chart shows, apart from how it is drawn; and the charts of accuracy and calibration."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from synthweb._report.variants import Variant, controls
from synthweb._run.figures.estimates import Estimate
from synthweb._web.arm import Arm

_STYLES = {"standard": 0, "adversarial": 1, "placebo": 2, "closed_book": 6}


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
    In that and in `points`, a place is itself a figure.
    """

    name: str
    title: str
    kind: Literal["curve", "rows", "diagonal", "points"]
    tick_title: str
    ticks: list[str]
    series: list[Series]
    value_title: str = "accuracy (%)"
    scale: Literal["percent", "log"] = "percent"
    guide: float | None = None


def _with_controls(variant: Variant, arm: Arm) -> list[Arm]:
    return [each for each in (*controls(arm).values(), arm) if each in variant.figures]


def finding_chart(headline: Mapping[Variant, Arm]) -> Chart:
    points: dict[Arm, list[Point]] = {}
    for at, (variant, lead) in enumerate(headline.items()):
        for arm in _with_controls(variant, lead):
            points.setdefault(arm, []).append(Point(at, variant.figures[arm].estimate("accuracy")))
    arms = sorted(points, key=lambda arm: arm.order)
    plain = len({arm.condition for arm in arms}) == len(arms)
    styles = [_STYLES[arm.condition] if plain else at for at, arm in enumerate(arms)]
    label = next(iter(headline)).label
    series = [
        Series(label(arm), style, points[arm], arm.condition != "adversarial")
        for arm, style in zip(arms, styles, strict=True)
    ]
    return Chart("finding", "Accuracy, with 95% intervals", "rows", "", [v.name for v in headline], series)


def accuracy_chart(variants: Sequence[Variant]) -> Chart:
    arms = sorted({arm for variant in variants for arm in variant.figures}, key=lambda arm: arm.order)
    ticks, series = list(map(variants[0].label, arms)), []
    for style, variant in enumerate(variants):
        points = [Point(arms.index(arm), each.estimate("accuracy")) for arm, each in variant.figures.items()]
        series.append(Series(variant.name, style, points))
    return Chart("accuracy", "Accuracy in every condition", "rows", "", ticks, series)


def reliability_chart(variant: Variant, lead: Arm) -> Chart:
    ticks, series = ["0", "25", "50", "75", "100"], []
    for arm in _with_controls(variant, lead):
        n, bins = variant.figures[arm].n, variant.figures[arm].reliability
        if bins:
            points = [Point(4 * each.confidence, Estimate(each.accuracy), weight=each.n / n) for each in bins]
            series.append(
                Series(variant.label(arm), _STYLES[arm.condition], points, arm.condition != "adversarial")
            )
    title = f"Calibration: {variant.name}"
    return Chart(title, title, "diagonal", "stated confidence (%)", ticks, series)
