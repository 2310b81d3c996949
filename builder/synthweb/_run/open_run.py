"""A run that has no plan, and grows by one episode whenever someone finishes one."""

from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from synthweb._errors import SynthwebError
from synthweb._run.assess import assess
from synthweb._run.figures.metrics import summarise
from synthweb._run.regrade import bring_up_to_date
from synthweb._run.results import Attempt, Result, Task, Transcript
from synthweb._run.run_folder import Journal, claimed, encode, read_episodes, write_whole
from synthweb._run.run_record import Settings, run_record
from synthweb._web.protocol import PROMPT
from synthweb._web.release import Release

_WAIT_SECONDS = 60


class OpenRun:
    """Any number of processes may append to one folder. `agent` names who plays, for reports.

    Making one checks that the folder can take these episodes, so do that before anyone starts to answer.
    """

    def __init__(self, folder: Path, release: Release, kind: Literal["play", "study"], agent: str) -> None:
        self.folder, self._release = folder, release
        self._record = run_record(
            release, Settings(kind=kind, agent=agent, arms=[], worlds=[], prompt=PROMPT), 0
        )
        with claimed(folder, self._record, _WAIT_SECONDS):
            pass

    def append(self, task: Task, attempt: Attempt) -> Transcript:
        """Grade and save an episode. A question played again in the same arm becomes its next rollout."""
        if attempt.tool_calls is None and attempt.trace is not None:
            attempt = replace(attempt, tool_calls=len(attempt.trace))
        row = assess(self._release, task, attempt)
        with claimed(self.folder, self._record, _WAIT_SECONDS):
            bring_up_to_date(self.folder, self._release, self._record)
            rows = list(read_episodes(self.folder, Result))
            taken = {each.key for each in rows}
            while row.key in taken:
                row.rollout += 1
            journal = Journal(self.folder, reserve=0)
            journal.append(row)
            journal.close()
            self._describe([*rows, row.without_trace()])
        return row

    def _describe(self, rows: list[Result]) -> None:
        summary = summarise(rows)
        settings = replace(
            self._record.settings,
            arms=[each.arm for each in summary.arms],
            worlds=sorted({row.world for row in rows}),
            rollouts=len({row.rollout for row in rows}),
        )
        record = replace(self._record, settings=settings, episodes=len(rows))
        try:
            write_whole(self.folder / "run.json", [encode(record, indent=2)])
            write_whole(self.folder / "metrics.json", [encode(summary, indent=2)])
        except OSError as error:
            raise SynthwebError(f"the episode is saved, but not its figures: {error}") from None
