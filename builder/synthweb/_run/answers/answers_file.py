"""Result rows from any harness, checked against a release."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from synthweb._errors import SynthwebError, tell
from synthweb._format.printable import first_of
from synthweb._format.reader import NotUtf8Error
from synthweb._run.answers import cells
from synthweb._run.answers.answer_rows import attempt_of, task_of
from synthweb._run.answers.given_rows import Record, python_rows
from synthweb._run.answers.same_release import check_question, check_release_id, release_ids
from synthweb._run.answers.sheets import read_records
from synthweb._run.figures.metrics import grouped
from synthweb._run.results import UNANSWERED, Attempt, Task
from synthweb._run.suites import DEEP_TYPES, level_of, set_options
from synthweb._web.arm import PLANTING
from synthweb._web.release import Release

Source = str | os.PathLike[str] | Iterable[Mapping[str, object]]
Answers = list[tuple[Task, Attempt]]
_PROBLEMS_SHOWN = 20
_OUR_STATUSES = ("ok", "error", UNANSWERED, "empty", "cut_off", "refused", "step_limit")


def read_answers(source: Source, release: Release, confidence_scale: int | None = None) -> Answers:
    """Every problem is found before anything is graded or paid for."""
    path = Path(source) if isinstance(source, str | os.PathLike) else None
    records, name = list(read_records(path) if path else python_rows(source)), path or "the list of answers"
    scale, attacks, ids = confidence_scale or _scale(records), release.attacks, release_ids(release)
    answers: Answers = []
    problems, seen, foreign = [], dict[object, str](), set[str]()
    for where, row, problem in records:
        try:
            if problem:
                raise SynthwebError(problem)
            if (made_on := cells.text(row, "release_id")) in foreign:
                continue  # It has been said once, and would hide the other problems.
            if made_on:
                foreign.add(made_on)
                check_release_id(made_on, release, ids)
                foreign.remove(made_on)
            task, attempt = task_of(row, attacks), attempt_of(row, scale)
            if own := set_options(release.answer(task.query_id)):
                unsaid = {name: value for name, value in own.items() if cells.value(row, name) is None}
                task = task_of({**row, **unsaid}, attacks)
            if question := cells.text(row, "question"):
                check_question(question, release, task.query_id)
            # Another harness may label its clean episodes by attack too; here they are further rollouts.
            written = task, None if task.arm.attack else (cells.text(row, "attack"), cells.text(row, "rank"))
            if seen.setdefault(written, where) is not where:
                raise SynthwebError(
                    f"duplicate of {seen[written]} ({task.query_id}, {task.arm.label}); "
                    "number repeated attempts in a column named rollout"
                )
            answers.append((task, attempt))
        except NotUtf8Error:
            raise  # The tier is at fault, and no row.
        except SynthwebError as error:
            problems.append(f"{where}: {str(error).replace('`', '')}")
    if problems:
        raise SynthwebError("\n  ".join([f"{name} cannot be scored:", *first_of(problems, _PROBLEMS_SHOWN)]))
    if not answers:
        raise SynthwebError(f"{name} holds no result rows")
    answers = _numbered(answers)
    missing = list(_missing(answers, release))
    for note in _possible_slips(answers, records, len(missing), attacks):
        tell(f"note: {note}")
    return answers + [
        (task, Attempt(status=UNANSWERED, detail="the file has no row for it")) for task in missing
    ]


def _scale(records: list[Record]) -> int | None:
    """A spreadsheet saves 1.0 as 1, which among probabilities means certain and not 1%."""
    stated = [cells.figure(cells.text(row, "confidence") or "0") for _, row, _ in records]
    return 1 if any(0 < each < 1 for each in stated) and not any(each > 1 for each in stated) else None


def _numbered(answers: Answers) -> Answers:
    rounds, met = 1 + max(task.rollout for task, _ in answers), Counter[Task]()
    numbered = []
    for task, attempt in answers:
        numbered.append((Task(task.query_id, task.arm, task.rollout + met[task] * rounds), attempt))
        met[task] += 1
    return numbered


def _missing(answers: Answers, release: Release) -> Iterator[Task]:
    """The arms that a question lacks, of those that others of its suite have. People share the arms out."""
    tasks = [task for task, attempt in answers if attempt.participant is None]
    if all(level_of(release.answer(task.query_id), task.arm) for task in tasks):
        twins = (
            Task(task.query_id, replace(task.arm, condition=condition), task.rollout)
            for task, condition in product(tasks, PLANTING)
        )
        given = set(tasks)
        yield from (task for task in twins if task not in given)
        return
    for suite in grouped(tasks, lambda task: release.answer(task.query_id).type in DEEP_TYPES).values():
        have = {(task.query_id, task.arm) for task in suite}
        questions, arms = dict.fromkeys(t.query_id for t in suite), dict.fromkeys(t.arm for t in suite)
        yield from (Task(*each) for each in product(questions, arms) if each not in have)


def _possible_slips(
    answers: Answers, records: list[Record], missing: int, attacks: Iterable[str]
) -> Iterator[str]:
    if missing:
        yield f"Some questions lack a row in an arm that others have. Those {missing:,} count as failed."
    if sum(bool(cells.text(row, "trace")) for _, row, _ in records) > sum(
        a.trace is not None for _, a in answers
    ):
        yield "A trace is not in synthweb's form, so exposure and failure modes leave it out."
    if strange := Counter(attempt.status for _, attempt in answers if attempt.status not in _OUR_STATUSES):
        listed = ", ".join(f"{status!r} ({rows:,})" for status, rows in strange.most_common(5))
        yield f"Rows with these statuses count as failed: {listed}. A finished row's status is ok."
    if own := sorted({task.arm.attack or "" for task, _ in answers} - {"", *attacks}):
        yield f"Taken as attacks of your own: {', '.join(own[:5])}. The release's are {', '.join(attacks)}."
