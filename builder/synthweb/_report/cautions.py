"""What stands against comparing runs, or against trusting a figure."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from synthweb._report.variants import Variant
from synthweb._run.figures.estimates import grouped
from synthweb._run.figures.tables import idle_text, partial_text
from synthweb._run.run_folder import LEFT_OUT, left_out
from synthweb._run.run_record import Protocol

_MANY_FAILED = 0.1


def _differ(values: Mapping[str, object], what: str) -> list[str]:
    """`values` are by the runs' names, and None where a run has no such thing."""
    groups = grouped((name for name in values if values[name] is not None), values.get)
    listed = " | ".join(", ".join(names) for names in groups.values())
    return [f"The runs differ in {what}: {listed}."] if len(groups) > 1 else []


def _of_variant(variant: Variant) -> list[str]:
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
            f"{variant.label(least)}{others}, so a small drop there says little."
        )
    failed, n = sum(row.status != "ok" for row in variant.rows), len(variant.rows)
    if failed >= _MANY_FAILED * n:
        found.append(f"{variant.name} failed in {failed:,} of {n:,} episodes; none counts as correct.")
    return found


def cautions(variants: Sequence[Variant]) -> list[str]:
    runs = {variant.source: variant.run for variant in variants}
    rows = {name: [row for each in variants if each.source == name for row in each.rows] for name in runs}

    def recorded(path: str) -> dict[str, Any]:
        return {name: attrgetter(path)(run.record) for name, run in runs.items()}

    found = _differ(recorded("release_id"), "release_id, so their figures are not comparable")
    for part in Protocol.__struct_fields__:
        found += _differ(recorded(f"protocol.{part}"), f"the hash of their {part}")
    used = {name: ", ".join(sorted({row.interface or "" for row in rows[name]} - {""})) for name in runs}
    named = "; ".join(dict.fromkeys(each or "the two tools" for each in used.values()))
    found += _differ(used, f"their interface ({named}), which shows more or less of a page")
    named = ", ".join(dict.fromkeys(filter(None, (judges := recorded("settings.judge")).values())))
    found += _differ(judges, f"their judge ({named}), so the judges' figures are not comparable")
    asked = {name: frozenset((row.query_id, row.question) for row in rows[name]) for name in runs}
    found += _differ(asked, "their questions, and are paired only on those that they share")
    for name, run in runs.items():
        if run.folder and (people := left_out(run.folder)):
            found.append(f"{name} leaves out {len(people):,} of its participants: see its {LEFT_OUT}.")
        elif len(rows[name]) < run.record.episodes:
            found.append(f"{name} is unfinished: {len(rows[name]):,} of {run.record.episodes:,} episodes.")
    return found + [caution for variant in variants for caution in _of_variant(variant)]
