"""The judge's verdicts against the grader's outcomes."""

from collections.abc import Sequence

from synthweb._report.entrants import Entrant, Labeller
from synthweb._report.table import Cell, Heading, Table, clipped, tabulate
from synthweb._report.tables import NAMES
from synthweb._run.figures.estimates import mean, rate
from synthweb._run.figures.metrics import Summary

_TITLE = "The judge against the grader"
_COUNTS = [Heading("verdicts", "verdicts", "count"), Heading("errors", "errors", "count")]
_AGREEMENT = Heading("agreement", "agreement %", "percent")


def by_arm(entrants: Sequence[Entrant], label: Labeller) -> Table:
    columns = [
        *(*NAMES, Heading("judge", "judge"), *_COUNTS, _AGREEMENT),
        Heading("only_judge", "correct by the judge alone", "count"),
        Heading("only_grader", "correct by the grader alone", "count"),
        Heading("grader_accuracy", "accuracy by the grader", "percent"),
        Heading("judge_accuracy", "accuracy by the judge", "percent"),
    ]
    rows: list[list[Cell]] = []
    for entrant in entrants:
        for arm, held in entrant.by_arm.items():
            ruled = [row for row in held if row.judge in ("correct", "incorrect")]
            errors = sum(row.judge == "error" for row in held)
            differing = [row.correct for row in ruled if row.judge_disagrees]
            row: list[Cell] = [
                *(entrant.name, label(arm), entrant.run.record.settings.judge, len(ruled), errors),
                mean([not row.judge_disagrees for row in ruled]),
                *(differing.count(False), differing.count(True), mean([row.correct for row in ruled])),
                rate([(row.judge == "correct", row.topic_id) for row in ruled]),
            ]
            rows += [row] * bool(ruled or errors)
    return tabulate(
        "judge", _TITLE, columns, rows, 3, "Both accuracies are in % of the episodes that have a verdict."
    )


def whole(summary: Summary) -> Table:
    """For a summary, which has no rows to tell its arms apart by."""
    columns = [*_COUNTS, _AGREEMENT, Heading("disagreements", "disagreements", "count")]
    columns.append(Heading("judge_accuracy", "accuracy by the judge, %, over all arms of a condition"))
    rows: list[list[Cell]] = []
    if judged := summary.judge:
        shares = ", ".join(f"{name} {100 * (value or 0):.1f}" for name, value in judged.accuracy.items())
        rows.append([judged.n, judged.errors, judged.agreement, len(judged.disagreements), shares])
    return tabulate("judge", _TITLE, columns, rows, 0)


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
