"""The judge's verdicts against the grader's outcomes."""

from collections.abc import Sequence

from synthweb._report.entrants import Entrant, Labeller
from synthweb._run.figures.estimates import mean, rate
from synthweb._run.figures.table import Cell, Heading, Table, tabulate
from synthweb._run.figures.tables import AGREEMENT, JUDGE, NAMES, VERDICTS


def by_arm(entrants: Sequence[Entrant], label: Labeller) -> Table:
    columns = [
        *(*NAMES, Heading("judge", "judge"), *VERDICTS, AGREEMENT),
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
        "judge", JUDGE, columns, rows, 3, "Both accuracies are in % of the episodes that have a verdict."
    )
