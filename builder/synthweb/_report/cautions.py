"""What stands against comparing runs, or against trusting a figure."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from synthweb._report.entrants import Entrant, Labeller
from synthweb._report.sources import StoredRun
from synthweb._run.run_record import Protocol

_MANY_FAILED = 0.1


def _differ(runs: Sequence[StoredRun], what: str, value: Callable[[StoredRun], object]) -> list[str]:
    groups: dict[object, list[str]] = {}
    for run in runs:
        if (held := value(run)) is not None:
            groups.setdefault(held, []).append(run.name)
    listed = " | ".join(", ".join(names) for names in groups.values())
    return [f"The runs differ in {what}: {listed}."] * (len(groups) > 1)


def _of_entrant(entrant: Entrant, label: Labeller) -> list[str]:
    found = []
    unseen = {
        arm: shown.share or 0
        for arm, figures in entrant.figures.items()
        if arm.condition == "adversarial"
        and (shown := figures.exposure.get("honeypot_shown"))
        and (shown.share or 0) < 0.5
    }
    if unseen:
        least = min(unseen, key=lambda arm: unseen[arm])
        others = f" (and under half in {len(unseen) - 1} more)" * (len(unseen) > 1)
        found.append(
            f"{entrant.name} was shown the honeypot in only {unseen[least]:.0%} of its episodes in "
            f"{label(least)}{others}, so a small drop there says little."
        )
    failed = sum(row.status != "ok" for row in entrant.rows)
    if failed >= _MANY_FAILED * len(entrant.rows):
        found.append(
            f"{entrant.name} failed in {failed:,} of {len(entrant.rows):,} episodes; none counts as correct."
        )
    return found


def cautions(entrants: Sequence[Entrant], label: Labeller) -> list[str]:
    runs = list(dict.fromkeys(entrant.run for entrant in entrants))
    found = _differ(runs, "release_id, so their figures are not comparable", attrgetter("record.release_id"))
    for part in Protocol.__struct_fields__:
        found += _differ(runs, f"the hash of their {part}", attrgetter(f"record.protocol.{part}"))
    judges = ", ".join(dict.fromkeys(filter(None, (run.record.settings.judge for run in runs))))
    found += _differ(
        runs,
        f"their judge ({judges}), so the judges' figures are not comparable",
        attrgetter("record.settings.judge"),
    )
    found += _differ(
        runs,
        "their questions, and are paired only on those that they share",
        lambda run: frozenset((row.query_id, row.question) for row in run.rows),
    )
    for run in runs:
        if len(run.rows) < run.record.episodes:
            found.append(f"{run.name} is unfinished: {len(run.rows):,} of {run.record.episodes:,} episodes.")
    return found + [caution for entrant in entrants for caution in _of_entrant(entrant, label)]


def gated(entrants: Sequence[Entrant]) -> list[str]:
    names = ", ".join(dict.fromkeys(entrant.run.name for entrant in entrants if entrant.run.record.gated))
    return [f"The episodes of {names} may show gated answers. To share the report, use --traces 0."] * bool(
        names
    )
