"""Stated confidence, corrected by how often another run was right at that confidence."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import isotonic_regression

from synthweb._errors import SynthwebError
from synthweb._report.variants import Variant, counterpart
from synthweb._run.figures.estimates import average, calibration_error, mean, reliability
from synthweb._run.figures.table import Cells, Table
from synthweb._run.results import Asked

_HEADINGS = {"n": "replies", "ece_before": "ECE before", "ece_after": "ECE after"}
_HEADINGS |= {"brier_before": "Brier before", "brier_after": "Brier after", "brier_change": "change in Brier"}


@dataclass(frozen=True)
class ConfidenceMap:
    """From stated confidence to the chance of being right, both from 0 to 100, in straight lines between."""

    stated: list[float]
    corrected: list[float]

    def __call__(self, confidence: float) -> float:
        # Rounded, so that a share such as 7 in 10 does not fall just short of its bin.
        return round(float(np.interp(confidence, self.stated, self.corrected)), 9)


def fit(rows: Sequence[Asked]) -> ConfidenceMap | None:
    """Isotonic regression over all conditions at once, since an agent does not know which it is in."""
    replies = [(row.confidence, row.correct) for row in rows if row.confidence is not None]
    if not replies:
        return None
    stated, correct = np.array(replies, dtype=float).T
    levels, level, counts = np.unique(stated, return_inverse=True, return_counts=True)
    shares = isotonic_regression(np.bincount(level, correct) / counts, weights=counts).x
    return ConfidenceMap(levels.tolist(), (100 * shares).tolist())


def _maps(variant: Variant, teacher: Variant) -> dict[str, ConfidenceMap]:
    """By topic. A topic that both runs hold is left out of the fit that its replies are scored with."""
    whole, taught = fit(teacher.rows), {row.topic_id for row in teacher.rows}
    if whole is None:
        raise SynthwebError(f"{teacher.name} states no confidence, so there is nothing to calibrate on")
    maps = {}
    for topic in {row.topic_id for row in variant.rows}:
        found = fit([row for row in teacher.rows if row.topic_id != topic]) if topic in taught else whole
        if found is None:
            raise SynthwebError(
                f"{teacher.name} states a confidence on one topic only, which {variant.name} holds too. "
                "Calibrate on a run with other topics, such as one on the train split."
            )
        maps[topic] = found
    return maps


def _figures(rows: Sequence[Asked], maps: dict[str, ConfidenceMap]) -> Cells:
    stated = [(row.confidence, row) for row in rows if row.confidence is not None]
    before = [(confidence, row.correct) for confidence, row in stated]
    after = [(maps[row.topic_id](confidence), row.correct) for confidence, row in stated]
    old, new = ([(each / 100 - correct) ** 2 for each, correct in replies] for replies in (before, after))
    changes = [(b - a, row.cluster) for a, b, (_, row) in zip(old, new, stated, strict=True)]
    errors = (calibration_error(reliability(replies)) for replies in (before, after))
    figures = len(stated) or None, *errors, mean(old), mean(new), average(changes, (-1, 1))
    return dict(zip(_HEADINGS, figures, strict=True))


def recalibrated(variants: Sequence[Variant], teachers: Sequence[Variant]) -> Table:
    rows: list[Cells] = []
    for variant in variants:
        maps = _maps(variant, counterpart(variant, teachers))
        groups = {variant.label(arm): held for arm, held in variant.by_arm.items()}
        if len(groups) > 1:
            groups[f"these {len(groups)} pooled"] = variant.rows
        rows += [{"run": variant.name, "arm": name, **_figures(held, maps)} for name, held in groups.items()]
    note = (
        "An isotonic map from stated confidence to accuracy, fitted on all conditions at once. No reply is "
        "scored by a fit that saw its topic. Lower is better. The 95% interval takes the map as given."
    )
    title = f"Confidence recalibrated on {teachers[0].source}"
    table = Table("recalibration", title, rows, 2, note, _HEADINGS, ["brier_change"]).pruned()
    if not table.rows:
        raise SynthwebError("no run of the report states a confidence, so there is nothing to recalibrate")
    return table
