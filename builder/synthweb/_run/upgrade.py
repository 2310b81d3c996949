"""Bringing a stored run up to this version's format and grader."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from synthweb._errors import tell
from synthweb._run.assess import reassess
from synthweb._run.results import FORMAT_VERSION, UNANSWERED, Row
from synthweb._run.run_folder import revise, write_json
from synthweb._run.run_record import RunRecord, read_record
from synthweb._web.arm import PLANTING, Arm
from synthweb._web.release import Release


def as_begun(options: dict[str, Any], arms: list[Arm], is_old: bool) -> dict[str, Any]:
    """In older formats the pages went into the first search by default. Such a run goes on as it began."""
    planting = [arm.every_search for arm in arms if arm.condition in PLANTING]
    if is_old and planting and options.get("every_search") is None:
        return options | {"every_search": planting[0]}
    return options


def bring_up_to_date(folder: Path, release: Release, record: RunRecord) -> None:
    """Grade the stored replies afresh if another grader graded them. The folder must be claimed.

    run.json is written last, so that a stop halfway leads only to grading them again.
    """
    old = read_record(folder)
    if (old.format_version, old.protocol.grader) != (FORMAT_VERSION, record.protocol.grader):
        changes: list[bool] = []

        def change(row: Row) -> Row:
            new = regraded(release, row, old)
            changes.append((row.status, row.outcome) != (new.status, new.outcome))
            return new

        (folder / "metrics.json").unlink(missing_ok=True)
        revise(folder, change)
        tell(
            f"note: {folder} was graded by another version. Its {len(changes):,} stored replies were graded "
            f"afresh, and {sum(changes):,} changed their status or outcome."
        )
    # A run with no plan has grown since `record` was made.
    kept = {"settings": old.settings, "episodes": old.episodes} if old.settings.grows else {}
    if (new := replace(record, begun_in=old.begun_in, mitigations=old.mitigations, **kept)) != old:
        write_json(folder / "run.json", new)


def regraded(release: Release, row: Row, record: RunRecord) -> Row:
    is_read = row.reply and row.status in ("ok", UNANSWERED) and not record.settings.grows
    unread = {"status": "ok", "answer": None, "confidence": None}
    new = reassess(release, row, **(unread if is_read and record.settings.kind != "answers" else {}))
    if not (new.status == row.status == "ok" and row.answer == new.answer):
        again = new.status == "ok" and record.settings.judge
        new.judge, new.judge_reason = ("error", "the answer is now read otherwise") if again else (None, "")
    return new
