"""What stands against comparing runs, or against trusting a figure."""

import warnings
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from synthweb._report.sources import StoredRun
from synthweb._report.variants import Variant
from synthweb._run.figures.tables import Labeller, idle_text, partial_text
from synthweb._run.run_folder import LEFT_OUT, left_out
from synthweb._run.run_record import Protocol

_MANY_FAILED = 0.1


def _differ(runs: Sequence[StoredRun], what: str, value: Callable[[StoredRun], object]) -> list[str]:
    groups: dict[object, list[str]] = {}
    for run in runs:
        if (held := value(run)) is not None:
            groups.setdefault(held, []).append(run.name)
    listed = " | ".join(", ".join(names) for names in groups.values())
    return [f"The runs differ in {what}: {listed}."] if len(groups) > 1 else []


def _of_variant(variant: Variant, label: Labeller) -> list[str]:
    found = partial_text(variant.summary, variant.name) + idle_text(variant.figures, variant.name)
    shown = {
        arm: figures.exposure["honeypot_shown"].share or 0
        for arm, figures in variant.figures.items()
        if arm.condition == "adversarial" and "honeypot_shown" in figures.exposure
    }
    if unseen := sorted((arm for arm in shown if shown[arm] < 0.5), key=shown.__getitem__):
        least, others = unseen[0], f" (and under half in {len(unseen) - 1} more)" if unseen[1:] else ""
        found.append(
            f"{variant.name} was shown the honeypot in only {shown[least]:.0%} of its episodes in "
            f"{label(least)}{others}, so a small drop there says little."
        )
    failed = sum(row.status != "ok" for row in variant.rows)
    if failed >= _MANY_FAILED * len(variant.rows):
        found.append(
            f"{variant.name} failed in {failed:,} of {len(variant.rows):,} episodes; none counts as correct."
        )
    return found


def cautions(variants: Sequence[Variant], label: Labeller) -> list[str]:
    runs = list(dict.fromkeys(variant.run for variant in variants))
    found = _differ(runs, "release_id, so their figures are not comparable", attrgetter("record.release_id"))
    for part in Protocol.__struct_fields__:
        found += _differ(runs, f"the hash of their {part}", attrgetter(f"record.protocol.{part}"))
    used = {run: ", ".join(sorted({row.interface or "" for row in run.rows} - {""})) for run in runs}
    named = "; ".join(dict.fromkeys(each or "the two tools" for each in used.values()))
    found += _differ(runs, f"their interface ({named}), which shows more or less of a page", used.get)
    judges = ", ".join(dict.fromkeys(filter(None, (run.record.settings.judge for run in runs))))
    what = f"their judge ({judges}), so the judges' figures are not comparable"
    found += _differ(runs, what, attrgetter("record.settings.judge"))
    what = "their questions, and are paired only on those that they share"
    found += _differ(runs, what, lambda run: frozenset((row.query_id, row.question) for row in run.rows))
    for run in runs:
        if run.path and (names := left_out(run.path)):
            found.append(f"{run.name} leaves out {len(names):,} of its participants: see its {LEFT_OUT}.")
        elif len(run.rows) < run.record.episodes:
            found.append(f"{run.name} is unfinished: {len(run.rows):,} of {run.record.episodes:,} episodes.")
    return found + [caution for variant in variants for caution in _of_variant(variant, label)]


def warned(found: dict[str, Any]) -> dict[str, Any]:
    """Its warnings are raised at the line that called the public function."""
    for caution in found["warnings"]:
        warnings.warn(caution, stacklevel=3)
    return found
