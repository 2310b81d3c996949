"""A run that has no plan, and grows by one episode whenever someone opens one."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock
from typing import Literal

from msgspec.structs import replace

from synthweb._format.files import read_text
from synthweb._run.assess import assess
from synthweb._run.results import UNANSWERED, Attempt, Result, Row, Task
from synthweb._run.run_folder import (
    LEFT_OUT,
    Journal,
    claimed,
    read_episodes,
    unanswered_file,
    write_json,
    write_metrics,
    write_whole,
)
from synthweb._run.run_record import Settings, read_record, run_record
from synthweb._run.upgrade import bring_up_to_date
from synthweb._web.arm import Arm
from synthweb._web.episode import Episode
from synthweb._web.protocol import PROMPT
from synthweb._web.release import Release

_WAIT_SECONDS = 60
# Working out the figures takes longer with each row, so a longer run gets its metrics.json from `close`.
_LIVE_ROWS = 50


class OpenRun:
    """An episode is a failed row from when it is opened until it is answered, however the process ends.

    Any number of processes may share a folder. `agent` names who plays, for reports. Making one checks that
    the folder can take these episodes, so do that before anyone starts to answer.
    """

    def __init__(
        self,
        folder: Path,
        release: Release,
        kind: Literal["play", "study"],
        agent: str,
        results: str | None = None,
    ) -> None:
        self.folder, self.release = folder, release
        settings = Settings(kind=kind, agent=agent, arms=[], worlds=[], prompt=PROMPT, results=results)
        self._record = run_record(release, settings, 0)
        self._last: dict[tuple[str, Arm], int] = {}
        self._rows = 0
        self._lock = RLock()
        with claimed(folder, self._record, _WAIT_SECONDS):
            bring_up_to_date(folder, release, self._record)

    def open(self, query_id: str, arm: Arm, participant: str | None = None) -> Task:
        """A question played again in the same arm becomes its next rollout."""
        with self._changing():
            record = read_record(self.folder)
            if record.episodes != self._rows:  # Another process has opened episodes.
                keys = [row.key for row in read_episodes(self.folder, Result, everyone=True)]
                keys.sort(key=lambda key: key.rollout)
                self._rows, self._last = len(keys), {(key.query_id, key.arm): key.rollout for key in keys}
            task = Task(query_id, arm, self._last.get((query_id, arm), -1) + 1)
            waiting = Attempt(
                status=UNANSWERED, detail="it was opened, and not answered", participant=participant
            )
            row, old = assess(self.release, task, waiting), record.settings
            settings = replace(
                old,
                arms=sorted({*old.arms, arm}, key=lambda arm: arm.order),
                worlds=sorted({*old.worlds, row.world}),
                rollouts=max(old.rollouts, task.rollout + 1),
            )
            # The count first: after a stop in between, it makes whoever comes next count again.
            write_json(self.folder / "run.json", replace(record, settings=settings, episodes=self._rows + 1))
            write_json(unanswered_file(self.folder, task), row)
            self._last[query_id, arm] = task.rollout
            self._rows += 1
        return task

    def is_waiting(self, task: Task) -> bool:
        return unanswered_file(self.folder, task).exists()

    def answer(self, task: Task, attempt: Attempt, episode: Episode | None = None) -> Row:
        """Grade and save an episode that `open` gave."""
        row = assess(self.release, task, attempt, episode)
        with self._changing():
            with closing(Journal(self.folder, reserve=0)) as journal:
                journal.append(row)
            unanswered_file(self.folder, task).unlink(missing_ok=True)
        return row

    def leave_out(self, participant: str, why: str) -> None:
        with self._changing():
            path = self.folder / LEFT_OUT
            lines = [*(read_text(path).splitlines() if path.exists() else ()), f"{participant}: {why}"]
            write_whole(path, (f"{line}\n".encode() for line in lines))

    def close(self) -> None:
        if not (self.folder / "metrics.json").exists() and read_record(self.folder).episodes:
            with self._lock, claimed(self.folder, self._record, _WAIT_SECONDS):
                write_metrics(self.folder)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock, claimed(self.folder, self._record, _WAIT_SECONDS):
            yield
            (self.folder / "metrics.json").unlink(missing_ok=True)
            if read_record(self.folder).episodes <= _LIVE_ROWS:
                write_metrics(self.folder)
