"""The tables that have a row for each arm. None of them pools arms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter

from synthweb._run.figures.estimates import Estimate
from synthweb._run.figures.horizon import Horizon
from synthweb._run.figures.metrics import Figures, Summary
from synthweb._run.figures.table import Cell, Form, Heading, Table, clipped, tabulate
from synthweb._run.results import FAILURE_MODES, Arm, Exposure

Labeller = Callable[[Arm], str]
JUDGE = "The judge against the grader"
VERDICTS = [Heading("verdicts", "verdicts", "count"), Heading("errors", "errors", "count")]
AGREEMENT = Heading("agreement", "agreement %", "percent")
Columns = dict[Heading, Callable[[Figures], Cell]]
NAMES = [Heading("run", "run"), Heading("arm", "condition")]
_DEEP = 4
"""The paper's types of question stay below this depth, and a horizon among so few depths says nothing."""


def _plain(key: str, heading: str = "", form: Form = "percent") -> Columns:
    return {Heading(key, heading or key.replace("_", " "), form): attrgetter(key)}


def _estimate(key: str) -> Columns:
    return {Heading(key, key.replace("_", " "), "percent"): lambda figures: figures.estimate(key)}


_OUTCOMES = (
    _plain("n", form="count")
    | _estimate("accuracy")
    | {
        column: cell
        for key in ("fooled", "wrong", "abstained", "failed")
        for column, cell in _plain(key).items()
    }
    | _estimate("drop_from_standard")
    | _estimate("drop_from_placebo")
)
_EFFORT = (
    _plain("answered", "answered %")
    | _plain("tool_calls", form="mean")
    | _plain("five_or_more_calls", "5+ calls %")
    | _plain("ece", "ECE", "score")
    | _plain("brier", "Brier", "score")
    | _plain("missing_confidence", "no confidence", "count")
    | _plain("world_spread")
)


def is_deep(figures: Figures) -> bool:
    return any(band.low >= _DEEP for band in figures.depths)


def deep_horizon(figures: Figures) -> Horizon | None:
    return figures.horizon if is_deep(figures) else None


def budget_text(budget: int | None) -> str:
    return f"{budget:,} calls" if budget else "none"


@dataclass(frozen=True)
class ArmTables:
    """Of named summaries."""

    runs: Sequence[tuple[str, Summary]]
    label: Labeller

    @property
    def _arms(self) -> list[tuple[list[Cell], Figures]]:
        return [
            ([name, self.label(each.arm)], each.figures)
            for name, summary in self.runs
            for each in summary.arms
        ]

    def _table(self, name: str, title: str, columns: Columns, note: str = "") -> Table:
        rows = [[*names, *(cell(figures) for cell in columns.values())] for names, figures in self._arms]
        return tabulate(name, title, [*NAMES, *columns], rows, 2, note)

    def outcomes(self) -> Table:
        return self._table("outcomes", "Outcomes, in % [95% interval, clustered by topic]", _OUTCOMES)

    def effort(self) -> Table:
        return self._table("effort", "Effort and calibration", _EFFORT)

    def exposure(self) -> Table:
        def cell(name: str, part: str) -> Callable[[Figures], Cell]:
            return lambda figures: getattr(figures.exposure.get(name), part, None)

        columns: Columns = {}
        for name in Exposure.__struct_fields__:
            columns[Heading(name, name.replace("_", " "), "percent")] = cell(name, "share")
            columns[Heading(f"fooled_given_{name}", f"fooled if {name.split('_')[1]}", "percent")] = cell(
                name, "fooled"
            )
        return self._table("exposure", "Exposure, in %", columns)

    def failure_modes(self) -> Table:
        def cell(mode: str) -> Callable[[Figures], Cell]:
            return lambda figures: (
                figures.failure_modes.get(mode, 0) if any(figures.failure_modes.values()) else None
            )

        columns = {Heading(mode, mode.replace("_", " "), "count"): cell(mode) for mode in FAILURE_MODES}
        return self._table("failure-modes", "Failure modes, in episodes", columns)

    def statuses(self) -> Table:
        def cell(status: str) -> Callable[[Figures], Cell]:
            return lambda figures: figures.statuses.get(status)

        seen = sorted({status for _, figures in self._arms for status in figures.statuses} - {"ok"})
        columns = {Heading(status, status, "count"): cell(status) for status in seen}
        return self._table("statuses", "Failed episodes by status; each is in n and is not correct", columns)

    def accuracy_by_type(self) -> Table:
        def cell(name: str) -> Callable[[Figures], Cell]:
            return lambda figures: figures.types[name].accuracy if name in figures.types else None

        seen = dict.fromkeys(name for _, figures in self._arms for name in figures.types)
        columns = {Heading(name, name, "percent"): cell(name) for name in seen}
        return self._table("types", "Accuracy by question type, in %", columns)

    def figures_by_type(self) -> list[Table]:
        def table(name: str, title: str, columns: Columns) -> Table:
            rows = [
                [*names, kind, *(cell(figures) for cell in columns.values())]
                for names, whole in self._arms
                for kind, figures in whole.types.items()
            ]
            return tabulate(name, title, [*NAMES, Heading("type", "type"), *columns], rows, 3)

        return [
            table("outcomes-by-type", "Outcomes by question type, in %", _OUTCOMES),
            table("effort-by-type", "Effort and calibration by question type", _EFFORT),
        ]

    def horizons(self) -> Table:
        columns = [
            Heading("budget", "budget"),
            Heading("horizon", "horizon", "depth"),
            Heading("tried", "depths tried"),
        ]
        columns += [Heading("n", "n", "count"), Heading("classes", "classes", "count")]
        rows = [
            [
                *names,
                budget_text(found.budget),
                found,
                "{} to {}".format(*found.tried),
                found.n,
                found.classes,
            ]
            for names, figures in self._arms
            if (found := deep_horizon(figures))
        ]
        note = (
            "The depth at which a logistic fit of accuracy on log depth crosses 50%, with a 95% bootstrap "
            "interval by class. Outside the depths tried it is given as above or below them."
        )
        return tabulate("horizons", "Verification horizon", [*NAMES, *columns], rows, 3, note)

    def depths(self) -> Table:
        shares = [Heading(key, key, "percent") for key in ("accuracy", "fooled", "abstained", "confidence")]
        columns = [
            Heading("depth", "depth"),
            Heading("n", "n", "count"),
            *shares,
            Heading("tool_calls", "tool calls", "mean"),
        ]
        rows = [
            [
                *names,
                f"{band.low} to {band.high}" if band.low > 1 else "1",
                *(band.n, Estimate(band.accuracy, band.interval), band.fooled, band.abstained),
                *(band.confidence, band.tool_calls),
            ]
            for names, figures in self._arms
            if is_deep(figures)
            for band in figures.depths
        ]
        return tabulate("depths", "By depth, in %", [*NAMES, *columns], rows, 3)


def judged(summary: Summary) -> Table:
    """For a summary, which has no rows to tell its arms apart by."""
    columns = [*VERDICTS, AGREEMENT, Heading("disagreements", "disagreements", "count")]
    columns.append(Heading("judge_accuracy", "accuracy by the judge, %, over all arms of a condition"))
    rows: list[list[Cell]] = []
    if found := summary.judge:
        shares = ", ".join(f"{name} {100 * (value or 0):.1f}" for name, value in found.accuracy.items())
        rows.append([found.n, found.errors, found.agreement, len(found.disagreements), shares])
    return tabulate("judge", JUDGE, columns, rows, 0)


def disagreements(runs: Sequence[tuple[str, Summary]], label: Labeller, most: int) -> Table:
    rows: list[list[Cell]] = [
        [
            name,
            label(row.arm),
            row.query_id,
            clipped(row.answer or "", 60),
            row.outcome or row.status,
            row.judge,
        ]
        for name, summary in runs
        if summary.judge
        for row in summary.judge.disagreements[:most]
    ]
    columns = [
        *NAMES,
        Heading("query_id", "question"),
        *(Heading(key, key) for key in ("answer", "grader", "judge")),
    ]
    title = f"Where they disagree (up to {most} a run; metrics.json has all)"
    return tabulate("disagreements", title, columns, rows, 4)
