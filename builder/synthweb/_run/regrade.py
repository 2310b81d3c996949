"""Bringing a stored run up to this version's format and grader."""

import sys
from pathlib import Path

from synthweb._run.agents import from_reply
from synthweb._run.assess import assess
from synthweb._run.results import Attempt, Task, Transcript
from synthweb._run.run_folder import encode, revise, write_whole
from synthweb._run.run_record import RunRecord, read_record
from synthweb._web.release import Release


def bring_up_to_date(folder: Path, release: Release, record: RunRecord) -> None:
    """Grade the stored replies afresh if another grader graded them. The folder must be claimed.

    run.json is written last, so that a stop halfway leads only to grading them again.
    """
    old = read_record(folder)
    if (old.format_version, old.protocol.grader) == (record.format_version, record.protocol.grader):
        return
    changes: list[bool] = []

    def regraded(row: Transcript) -> Transcript:
        new = assess(release, Task(*row.key), _attempt(row, old.settings.kind))
        if new.status == "ok":
            same = row.status == "ok" and row.answer == new.answer
            asked = old.settings.judge is not None
            new.judge = row.judge if same else "error" if asked else None
            new.judge_reason = row.judge_reason if same else "the answer is now read otherwise" * asked
        changes.append((row.status, row.outcome) != (new.status, new.outcome))
        return new

    (folder / "metrics.json").unlink(missing_ok=True)
    revise(folder, regraded)
    write_whole(folder / "run.json", [encode(record, indent=2)])
    print(
        f"note: {folder} was graded by another version. Its {len(changes):,} stored replies were graded "
        f"afresh, and {sum(changes):,} changed their status or outcome.",
        file=sys.stderr,
    )


def _attempt(row: Transcript, kind: str) -> Attempt:
    attempt = Attempt(**{name: getattr(row, name) for name in Attempt.__struct_fields__})
    if row.reply and row.status in ("ok", "no_answer") and kind in ("model", "policy", "agent"):
        read = from_reply(row.reply)
        attempt.status, attempt.detail = read.status, read.detail
        attempt.answer, attempt.confidence = read.answer, read.confidence
    for step in attempt.trace or ():
        for page in step.pages:
            page.mark = None
    return attempt
