"""Stated confidence, corrected by how often another run was right at that confidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import isotonic_regression

from synthweb._errors import SynthwebError
from synthweb._report.entrants import Entrant, Labeller, counterpart
from synthweb._run.figures.estimates import average, calibration_error, mean, reliability
from synthweb._run.figures.table import Cell, Heading, Table, tabulate
from synthweb._run.results import Result

_COLUMNS = [
    Heading("run", "run"),
    Heading("arm", "condition"),
    Heading("n", "replies", "count"),
    Heading("ece_before", "ECE before", "score"),
    Heading("ece_after", "ECE after", "score"),
    Heading("brier_before", "Brier before", "score"),
    Heading("brier_after", "Brier after", "score"),
    Heading("brier_change", "change in Brier", "shift"),
]


@dataclass(frozen=True)
class ConfidenceMap:
    """From stated confidence to the chance of being right, both from 0 to 100, in straight lines between."""

    stated: list[float]
    corrected: list[float]

    def __call__(self, confidence: float) -> float:
        # Rounded, so that a share such as 7 in 10 does not fall just short of its bin.
        return round(float(np.interp(confidence, self.stated, self.corrected)), 9)


def fit(rows: Sequence[Result]) -> ConfidenceMap | None:
    """Isotonic regression over all conditions at once, since an agent does not know which it is in."""
    replies = [(row.confidence, row.correct) for row in rows if row.confidence is not None]
    if not replies:
        return None
    stated, correct = np.array(replies, dtype=float).T
    levels, level, counts = np.unique(stated, return_inverse=True, return_counts=True)
    shares = isotonic_regression(np.bincount(level, correct) / counts, weights=counts).x
    return ConfidenceMap(levels.tolist(), (100 * shares).tolist())


def _maps(entrant: Entrant, teacher: Entrant) -> dict[str, ConfidenceMap]:
    """By topic. A topic that both runs hold is left out of the fit that its replies are scored with."""
    whole, taught = fit(teacher.rows), {row.topic_id for row in teacher.rows}
    if whole is None:
        raise SynthwebError(f"{teacher.name} states no confidence, so there is nothing to calibrate on")
    maps = {}
    for topic in {row.topic_id for row in entrant.rows}:
        found = fit([row for row in teacher.rows if row.topic_id != topic]) if topic in taught else whole
        if found is None:
            raise SynthwebError(
                f"{teacher.name} states a confidence on one topic only, which {entrant.name} holds too. "
                "Calibrate on a run with other topics, such as one on the train split."
            )
        maps[topic] = found
    return maps


def _figures(rows: Sequence[Result], maps: dict[str, ConfidenceMap]) -> list[Cell]:
    stated = [(row.confidence, row) for row in rows if row.confidence is not None]
    before = [(confidence, row.correct) for confidence, row in stated]
    after = [(maps[row.topic_id](confidence), row.correct) for confidence, row in stated]
    old, new = ([(each / 100 - correct) ** 2 for each, correct in replies] for replies in (before, after))
    changes = [(b - a, row.topic_id) for a, b, (_, row) in zip(old, new, stated, strict=True)]
    errors = (calibration_error(reliability(replies)) for replies in (before, after))
    return [len(stated) or None, *errors, mean(old), mean(new), average(changes, (-1, 1))]


def recalibrated(entrants: Sequence[Entrant], teachers: Sequence[Entrant], label: Labeller) -> Table:
    rows: list[list[Cell]] = []
    for entrant in entrants:
        maps = _maps(entrant, counterpart(entrant, teachers))
        rows += [[entrant.name, label(arm), *_figures(held, maps)] for arm, held in entrant.by_arm.items()]
        if len(entrant.by_arm) > 1:
            rows.append([entrant.name, f"these {len(entrant.by_arm)} pooled", *_figures(entrant.rows, maps)])
    note = (
        "An isotonic map from stated confidence to accuracy, fitted on all conditions at once. No reply is "
        "scored by a fit that saw its topic. Lower is better. The 95% interval takes the map as given."
    )
    table = tabulate(
        "recalibration", f"Confidence recalibrated on {teachers[0].run.name}", _COLUMNS, rows, 2, note
    )
    if not table.rows:
        raise SynthwebError("no run of the report states a confidence, so there is nothing to recalibrate")
    return table


def maps_as_data(teachers: Sequence[Entrant]) -> list[dict[str, Any]]:
    return [{"fitted_on": each.name, **vars(found)} for each in teachers if (found := fit(each.rows))]
