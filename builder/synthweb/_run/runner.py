"""Playing the episodes that a run still lacks, several at a time."""

import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event, Lock, Thread

from tqdm import tqdm

from synthweb._errors import SynthwebError
from synthweb._run.experiment import Experiment
from synthweb._run.figures.metrics import summarise
from synthweb._run.forecast import forecast
from synthweb._run.regrade import bring_up_to_date
from synthweb._run.results import Result, Task, Transcript
from synthweb._run.run_folder import (
    Journal,
    check_resumes,
    claimed,
    encode,
    read_episodes,
    revise,
    write_whole,
)
from synthweb._run.run_record import RunRecord, read_record

ERRORS_IN_A_ROW = 25
_GRACE_SECONDS = 5


def run_experiment(
    experiment: Experiment, record: RunRecord, folder: Path, concurrency: int | None, retry_errors: bool
) -> None:
    model, judge = experiment.client, experiment.judge
    clients = [each for each in (model, judge.client if judge else None) if each]
    with claimed(folder, record):
        _warn_of_edits(read_record(folder), record)
        bring_up_to_date(folder, experiment.release, record)
        if retry_errors:
            revise(folder, lambda row: _retried(experiment, row))
        waiting = still_to_run(experiment, record, folder)
        if done := record.episodes - len(waiting):
            print(f"resuming: {done:,} of {record.episodes:,} episodes are done", file=sys.stderr)
        if waiting:
            if model:
                print(forecast(experiment, waiting), file=sys.stderr)
            (folder / "metrics.json").unlink(missing_ok=True)
            crew = _Crew(experiment, waiting, Journal(folder), done, lambda: [c.stop() for c in clients])
            try:
                crew.work(concurrency or (model.limits.concurrency if model else 1))
            finally:
                for each in clients:
                    if each.usage.replies:
                        print(f"{each.model.model}: {each.usage}", file=sys.stderr)
        summary = summarise(list(read_episodes(folder, Result)))
        write_whole(folder / "metrics.json", [encode(summary, indent=2)])


def still_to_run(experiment: Experiment, record: RunRecord, folder: Path | None) -> list[Task]:
    done = {row.key for row in read_episodes(folder, Result)} if folder else set()
    if folder and done:
        check_resumes(folder, record)
    return [task for task in experiment.tasks() if task.key not in done]


def _warn_of_edits(old: RunRecord, new: RunRecord) -> None:
    for name, source in new.sources.items():
        if old.sources.get(name, source) != source:
            print(
                f"warning: the {name} has been edited since this run began, and its finished episodes are "
                "not run again. To measure the new code alone, use another --out.",
                file=sys.stderr,
            )


def _retried(experiment: Experiment, row: Transcript) -> Transcript | None:
    if row.judge == "error":
        experiment.ask_judge(row)
    return None if row.status == "error" else row


class _Crew:
    """Each thread saves its own episodes, so an interrupt, which only the main thread gets, tears none."""

    def __init__(
        self,
        experiment: Experiment,
        tasks: Sequence[Task],
        journal: Journal,
        done: int,
        on_stop: Callable[[], object],
    ) -> None:
        self._experiment, self._journal, self._on_stop = experiment, journal, on_stop
        self._tasks = iter(tasks)
        self._lock = Lock()
        self._failure: BaseException | None = None
        self._errors = self._errors_in_a_row = 0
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
                print("Finished episodes are kept. Run the same command to resume.", file=sys.stderr)
            raise self._failure

    def _stop(self, failure: BaseException) -> None:
        with self._lock:
            self._failure = self._failure or failure
        self._on_stop()

    def _next(self) -> Task | None:
        with self._lock:
            return None if self._failure else next(self._tasks, None)

    def _play_all(self, finished: Event) -> None:
        try:
            while task := self._next():
                result = self._experiment.play(task)
                self._journal.append(result)
                self._count(result)
                judge = self._experiment.judge
                if failure := self._journal.failure or (judge.stopped if judge else None):
                    raise failure
        except BaseException as error:
            self._stop(error)
        finally:
            finished.set()

    def _count(self, result: Transcript) -> None:
        with self._lock:
            is_error = result.status == "error"
            self._errors += is_error
            self._errors_in_a_row = self._errors_in_a_row + 1 if is_error else 0
            if is_error:
                self._bar.set_postfix(errors=self._errors, refresh=False)
            if is_error and self._errors == 1:
                self._bar.write(f"first error, on {result.query_id}: {result.detail!r}", file=sys.stderr)
            self._bar.update()
            if self._errors_in_a_row >= ERRORS_IN_A_ROW:
                raise SynthwebError(
                    f"stopped after {ERRORS_IN_A_ROW} errors in a row; the last was {result.detail!r}. "
                    "Mend the cause, then run again with --retry-errors."
                )
