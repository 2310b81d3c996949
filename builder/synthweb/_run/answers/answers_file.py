"""Result rows from any harness, checked against a release."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._format.reader import NotUtf8Error
from synthweb._run.answers import cells
from synthweb._run.answers.answer_rows import attempt_of, task_of
from synthweb._run.answers.given_rows import Record, python_rows
from synthweb._run.answers.inspect_rows import is_log, log_records
from synthweb._run.answers.same_release import check_question, check_release_id, release_ids
from synthweb._run.answers.sheets import read_records
from synthweb._run.results import PLANTING, Arm, Attempt, Task
from synthweb._web.release import Release

Source = str | os.PathLike[str] | Iterable[Mapping[str, object]]
_PROBLEMS_SHOWN = 20
_OUR_STATUSES = ("ok", "error", "no_answer", "empty", "cut_off", "refused", "step_limit")


class AnswersFile:
    """Reading it whole on construction finds every problem before anything is graded or paid for.

    `source` is a file, an Inspect log, or the rows themselves; then `path` is None.
    """

    def __init__(self, source: Source, release: Release, confidence_scale: int | None = None) -> None:
        self.path = Path(source) if isinstance(source, str | os.PathLike) else None
        self.notes: list[str] = []
        self._release, self._ids, self._attacks = release, release_ids(release), release.attacks
        self._rows: list[tuple[Task, Attempt]] = []
        self._unscaled: list[tuple[str, Attempt]] = []
        problems = list(self._read(self._records(source)))
        problems += self._scale(confidence_scale)
        name = self.path or "the list of answers"
        if problems:
            more = len(problems) - _PROBLEMS_SHOWN
            listed = "\n  ".join(problems[:_PROBLEMS_SHOWN] + [f"and {more:,} more"] * (more > 0))
            raise SynthwebError(f"{name} cannot be scored:\n  {listed}")
        if not self._rows:
            raise SynthwebError(f"{name} holds no result rows")
        self._note_what_may_be_a_slip()

    def __iter__(self) -> Iterator[tuple[Task, Attempt]]:
        return iter(self._rows)

    def _records(self, source: Source) -> Iterator[Record]:
        if self.path is None:
            return python_rows(source)
        return (log_records if is_log(self.path) else read_records)(self.path, self.notes)

    def _read(self, records: Iterable[Record]) -> Iterator[str]:
        seen: dict[tuple[str, Arm, int], str] = {}
        foreign: set[str] = set()
        for where, row, problem in records:
            made_on = cells.text(row, "release_id")
            try:
                if problem:
                    raise SynthwebError(problem)
                if made_on in foreign:
                    continue  # It has been said once, and would hide the other problems.
                if made_on:
                    foreign.add(made_on)
                    check_release_id(made_on, self._release, self._ids)
                    foreign.remove(made_on)
                task, attempt = task_of(row, self._attacks), attempt_of(row)
                self._release.answer(task.query_id)
                if question := cells.text(row, "question"):
                    check_question(question, self._release, task.query_id)
                if task.key in seen:
                    raise SynthwebError(
                        f"duplicate of {seen[task.key]} ({task.query_id}, {task.arm.label}); "
                        "number repeated attempts in a `rollout` column"
                    )
            except NotUtf8Error:
                raise  # The tier is at fault, and no row.
            except SynthwebError as error:
                yield f"{where}: {error}"
                continue
            seen[task.key] = where
            self._keep(where, row, task, attempt)

    def _keep(self, where: str, row: cells.Cells, task: Task, attempt: Attempt) -> None:
        if (arm := task.arm).condition not in PLANTING:
            task = Task(
                task.query_id, Arm(arm.condition, budget=arm.budget, defence=arm.defence), task.rollout
            )
        self._rows.append((task, attempt))
        if attempt.trace is None and cells.text(row, "trace"):
            self._note("`trace` is not in synthweb's form, so exposure and failure modes leave it out.")
        if "%" not in (cells.text(row, "confidence") or "%") and "formatversion" not in row:
            self._unscaled.append((where, attempt))

    def _note_what_may_be_a_slip(self) -> None:
        if empty := sum(a.status == "ok" and not (a.answer or "").strip() for _, a in self._rows):
            self._note(f"Empty answers count as abstentions ({empty:,} here). Give a failed row a `status`.")
        strange = Counter(attempt.status for _, attempt in self._rows if attempt.status not in _OUR_STATUSES)
        if strange:
            listed = ", ".join(f"{status!r} ({rows:,})" for status, rows in strange.most_common(5))
            self._note(f"Rows with these statuses count as failed: {listed}. A finished row's status is ok.")
        if all(attempt.status != "ok" for _, attempt in self._rows):
            self._note("No row has the status `ok`, so none can be correct.")
        if own := sorted({task.arm.attack or "" for task, _ in self._rows} - {"", *self._attacks}):
            self._note(
                f"Taken as attacks of your own: {', '.join(own[:5])}. "
                f"The release's are {', '.join(self._attacks)}."
            )

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)

    def _scale(self, scale: int | None) -> list[str]:
        """A file of probabilities would otherwise pass for one of very low confidences."""
        values = [(where, attempt.confidence or 0) for where, attempt in self._unscaled]
        fractions = [where for where, value in values if 0 < value < 1]
        above = [f"{where}: confidence {value:g} is above 1" for where, value in values if value > 1]
        if scale is None and fractions and not above:
            scale = 1
            self._note("No confidence is above 1, so they were read as probabilities (--confidence-scale).")
        elif scale is None and fractions:
            self._note(
                f"{fractions[0]}: a confidence below 1 was read as under 1%, since others are above 1."
            )
        elif scale is None and not above and any(value == 1 for _, value in values):
            self._note("A confidence of 1 was read as 1%. For certainty, give --confidence-scale 1.")
        if scale != 1:
            return []
        for _, attempt in self._unscaled:
            attempt.confidence = round((attempt.confidence or 0) * 100, 9)
        return above
