"""Accuracy and calibration as charts."""

from collections.abc import Mapping, Sequence

from synthweb._report.chart import Chart, Point, Series
from synthweb._report.entrants import Entrant, Labeller, controls
from synthweb._run.figures.estimates import Estimate
from synthweb._run.results import Arm

_STYLES = {"standard": 0, "adversarial": 1, "placebo": 2, "closed_book": 6}


def _with_controls(entrant: Entrant, arm: Arm) -> list[Arm]:
    return [each for each in (*controls(arm).values(), arm) if each in entrant.figures]


def finding_chart(headline: Mapping[Entrant, Arm], label: Labeller) -> Chart:
    points: dict[Arm, list[Point]] = {}
    for at, (entrant, lead) in enumerate(headline.items()):
        for arm in _with_controls(entrant, lead):
            points.setdefault(arm, []).append(Point(at, entrant.figures[arm].estimate("accuracy")))
    arms = sorted(points, key=lambda arm: arm.order)
    plain = len({arm.condition for arm in arms}) == len(arms)
    series = [
        Series(
            label(arm), _STYLES[arm.condition] if plain else at, points[arm], arm.condition != "adversarial"
        )
        for at, arm in enumerate(arms)
    ]
    return Chart(
        "finding", "Accuracy, with 95% intervals", "rows", "", [entrant.name for entrant in headline], series
    )


def accuracy_chart(entrants: Sequence[Entrant], label: Labeller) -> Chart:
    arms = sorted({arm for entrant in entrants for arm in entrant.figures}, key=lambda arm: arm.order)
    series = [
        Series(
            entrant.name,
            style,
            [Point(arms.index(arm), each.estimate("accuracy")) for arm, each in entrant.figures.items()],
        )
        for style, entrant in enumerate(entrants)
    ]
    return Chart("accuracy", "Accuracy in every condition", "rows", "", list(map(label, arms)), series)


def reliability_charts(headline: Mapping[Entrant, Arm], label: Labeller) -> list[Chart]:
    ticks = [str(share) for share in range(0, 101, 25)]
    charts = []
    for entrant, lead in headline.items():
        series = [
            Series(
                label(arm),
                _STYLES[arm.condition],
                [
                    Point(
                        each.confidence * (len(ticks) - 1), Estimate(each.accuracy), weight=each.n / figures.n
                    )
                    for each in bins
                ],
                arm.condition != "adversarial",
            )
            for arm in _with_controls(entrant, lead)
            if (bins := (figures := entrant.figures[arm]).reliability)
        ]
        chart = Chart(
            f"calibration {entrant.name}",
            f"Calibration: {entrant.name}",
            "diagonal",
            "stated confidence (%)",
            ticks,
            series,
        )
        charts += [chart] * bool(series)
    return charts
