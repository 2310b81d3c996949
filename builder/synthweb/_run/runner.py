"""Playing the episodes that a run still lacks, several at a time."""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from threading import Event, Lock, Thread

from tqdm import tqdm

from synthweb._errors import SynthwebError, tell
from synthweb._llm.client import Client
from synthweb._run.agents.command import STDERR
from synthweb._run.experiment import Experiment
from synthweb._run.forecast import forecast
from synthweb._run.results import Result, Row, Task
from synthweb._run.run_folder import Journal, check_resumes, claimed, read_episodes, revise, write_metrics
from synthweb._run.run_record import RunRecord, read_record
from synthweb._run.upgrade import bring_up_to_date

ERRORS_IN_A_ROW = 25
FIRST_FAILURES = 5
_GRACE_SECONDS = 5


def run_experiment(
    experiment: Experiment, record: RunRecord, folder: Path, concurrency: int | None, retry_errors: bool
) -> None:
    model = experiment.agent.client
    clients = list(filter(None, [model, *(each.client for each in experiment.reviewers)]))
    with claimed(folder, record):
        waiting = still_to_run(experiment, record, folder, retry_errors)
        bring_up_to_date(folder, experiment.plan.release, record)
        if retry_errors or experiment.reviewers or experiment.scorers:
            revise(folder, lambda row: _revisited(experiment, row, retry_errors))
        if done := record.episodes - len(waiting):
            tell(f"resuming: {done:,} of {record.episodes:,} episodes are done")
        if waiting:
            if model:
                tell(forecast(experiment, waiting))
            (folder / "metrics.json").unlink(missing_ok=True)
            players = _Players(experiment, waiting, Journal(folder), done, clients)
            try:
                players.work(concurrency or (model.limits.concurrency if model else 1))
            finally:
                for each in clients:
                    if each.usage.replies:
                        tell(f"{each.model.model}: {each.usage}")
        write_metrics(folder)
    _check_reviewers(experiment)


def _check_reviewers(experiment: Experiment) -> None:
    for reviewer in experiment.reviewers:
        if reviewer.stopped:
            raise reviewer.stopped


def still_to_run(experiment: Experiment, record: RunRecord, folder: Path | None, retry: bool) -> list[Task]:
    rows = read_episodes(folder, Result) if folder else ()
    done = {row.key for row in rows if not (retry and row.status == "error")}
    if folder and done:
        check_resumes(folder, record)
        before = read_record(folder).sources
        for name, mark in record.sources.items():
            if not mark.startswith(before.get(name, "")):
                raise SynthwebError(
                    f"the {name}, or what it uses, has changed since the run in {folder} began, and "
                    "the episodes of the two would mix. Undo the change, or use another `out`. If the change "
                    f"cannot alter any answer, delete that entry from the sources in {folder / 'run.json'}."
                )
    return [task for task in experiment.tasks() if task not in done]


def _revisited(experiment: Experiment, row: Row, retry: bool) -> Row | None:
    if retry and row.status == "error":
        return None
    experiment.score(row := experiment.review(row, retry))
    return row


class _Players:
    """Each thread saves its own episodes, so an interrupt, which only the main thread gets, tears none."""

    def __init__(
        self,
        experiment: Experiment,
        tasks: Sequence[Task],
        journal: Journal,
        done: int,
        clients: list[Client],
    ) -> None:
        self._experiment, self._journal, self._clients = experiment, journal, clients
        self._tasks = iter(tasks)
        self._lock = Lock()
        self._failure: BaseException | None = None
        self._errors = self._errors_in_a_row = 0
        self._causes: set[str] = set()
        self._asked: set[str] = set()
        # A log file gets a line now and then, not a bar redrawn ten times a second.
        pace = 0.1 if sys.stderr.isatty() else 30
        self._bar = tqdm(total=done + len(tasks), initial=done, unit="episode", mininterval=pace)

    def work(self, concurrency: int) -> None:
        finished = [Event() for _ in range(concurrency)]
        try:
            for event in finished:
                Thread(target=self._play_all, args=(event,), daemon=True).start()
            while not all(event.wait(0.1) for event in finished) and self._failure is None:
                pass
        except KeyboardInterrupt as interrupt:
            self._stop(interrupt)
        try:
            deadline = time.monotonic() + _GRACE_SECONDS
            for event in finished:
                event.wait(max(0, deadline - time.monotonic()))
        finally:
            self._bar.close()
            self._journal.close()
        if self._failure is not None:
            if self._journal.failure is None and self._bar.n:
                tell("Finished episodes are kept. Run the same command to resume.")
            raise self._failure

    def _stop(self, failure: BaseException) -> None:
        with self._lock:
            self._failure = self._failure or failure
        for each in filter(None, [*self._clients, self._experiment.agent.command]):
            each.stop()

    def _next(self) -> Task | None:
        with self._lock:
            return None if self._failure else next(self._tasks, None)

    def _play_all(self, finished: Event) -> None:
        try:
            while task := self._next():
                result = self._experiment.play(task)
                try:
                    self._experiment.score(result)
                finally:  # It has been paid for, and is scored when the run resumes.
                    self._journal.append(result)
                self._count(result)
                if self._journal.failure:
                    raise self._journal.failure
                _check_reviewers(self._experiment)
        except BaseException as error:
            self._stop(error)
        finally:
            finished.set()

    def _count(self, result: Row) -> None:
        with self._lock:
            is_error = result.status == "error"
            self._errors += is_error
            self._errors_in_a_row = self._errors_in_a_row + 1 if is_error else 0
            if is_error:
                self._bar.set_postfix(errors=self._errors, refresh=False)
            if is_error and self._errors == 1:
                self._bar.write(f"first error, on {result.query_id}: {result.detail!r}", file=sys.stderr)
            self._bar.update()
            self._causes.add(result.detail.partition(STDERR)[0] if is_error else "")
            self._asked.add(result.query_id)
            alike = self._errors >= FIRST_FAILURES and len(self._causes) == 1 and len(self._asked) > 1
            if alike and self._experiment.agent.command:
                raise SynthwebError(
                    f"stopped, since in each of the first {self._errors} episodes {result.detail}\n"
                    "Mend the cause, then run again with `retry_errors`."
                )
            if self._errors_in_a_row >= ERRORS_IN_A_ROW:
                raise SynthwebError(
                    f"stopped after {ERRORS_IN_A_ROW} errors in a row; the last was {result.detail!r}. "
                    "Mend the cause, then run again with `retry_errors`."
                )
