"""Result rows from any harness, checked against a release."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import filterfalse, product
from pathlib import Path

from msgspec.structs import replace

from synthweb._errors import SynthwebError, tell
from synthweb._format.printable import first_of
from synthweb._format.reader import NotUtf8Error
from synthweb._run.answers.answer_rows import Record, attempt_of, figure, task_of
from synthweb._run.answers.given_rows import python_rows, read_records
from synthweb._run.answers.same_release import check_question, check_release_id
from synthweb._run.figures.estimates import grouped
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
    scale, attacks = confidence_scale or _scale(records), release.attacks
    answers: Answers = []
    problems, seen, releases = [], dict[object, str](), {None, ""}
    for row in records:
        try:
            if row.problem:
                raise SynthwebError(row.problem)
            # Checked once, or it would hide the other problems.
            if (made_on := row.text("release_id")) not in releases:
                releases.add(made_on)
                check_release_id(str(made_on), release)
            task, attempt = task_of(row, attacks, {}), attempt_of(row, scale)
            task = task_of(row, attacks, own) if (own := set_options(release.answer(task.query_id))) else task
            if question := row.text("question"):
                check_question(question, release, task.query_id)
            # Another harness may label its clean episodes by attack too; here they are further rollouts.
            written = task, None if task.arm.attack else (row.text("attack"), row.text("rank"))
            if seen.setdefault(written, row.where) is not row.where:
                raise SynthwebError(
                    f"duplicate of {seen[written]} ({task.query_id}, {task.arm.label}); "
                    "number repeated attempts in a column named rollout"
                )
            answers.append((task, attempt))
        except NotUtf8Error:
            raise  # The tier is at fault, and no row.
        except SynthwebError as error:
            problems.append(f"{row.where}: {str(error).replace('`', '')}")
    if problems:
        raise SynthwebError("\n  ".join([f"{name} cannot be scored:", *first_of(problems, _PROBLEMS_SHOWN)]))
    if not answers:
        raise SynthwebError(f"{name} holds no result rows")
    answers = list(_numbered(answers))
    missing = _missing(answers, release)
    for note in _possible_slips(answers, records, len(missing), attacks):
        tell(f"note: {note}")
    absent = Attempt(status=UNANSWERED, detail="the file has no row for it")
    return answers + [(task, absent) for task in missing]


def _scale(records: list[Record]) -> int | None:
    """A spreadsheet saves 1.0 as 1, which among probabilities means certain and not 1%."""
    stated = [figure(row.text("confidence") or "0") for row in records]
    return 1 if any(0 < each < 1 for each in stated) and not any(each > 1 for each in stated) else None


def _numbered(answers: Answers) -> Iterator[tuple[Task, Attempt]]:
    rounds, met = 1 + max(task.rollout for task, _ in answers), Counter[Task]()
    for task, attempt in answers:
        yield replace(task, rollout=task.rollout + met[task] * rounds), attempt
        met[task] += 1


def _missing(answers: Answers, release: Release) -> list[Task]:
    """A question needs the arms that others of its suite have, and the rollouts that most have in an arm.

    In a benchmark it has arms of its own. People share the arms out, so their answers lack none.
    """
    tasks = [task for task, attempt in answers if attempt.participant is None]
    is_bench = all(level_of(release.answer(task.query_id), task.arm) for task in tasks)
    wanted = []
    for suite in grouped(tasks, lambda task: release.answer(task.query_id).type in DEEP_TYPES).values():
        for arm, held in grouped(suite, lambda task: task.arm).items():
            asked, rollouts = {task.query_id for task in held}, Counter(task.rollout for task in held)
            usual = [rollout for rollout, times in rollouts.items() if 2 * times > len(asked)]
            for query_id in dict.fromkeys(task.query_id for task in (held if is_bench else suite)):
                wanted += [Task(query_id, arm, n) for n in usual or ([] if query_id in asked else [0])]
    if is_bench:
        twins = product([*tasks, *wanted], PLANTING)
        wanted = [replace(task, arm=replace(task.arm, condition=condition)) for task, condition in twins]
    return list(filterfalse(set(tasks).__contains__, dict.fromkeys(wanted)))


def _possible_slips(
    answers: Answers, records: list[Record], missing: int, attacks: Iterable[str]
) -> Iterator[str]:
    if missing:
        yield f"Some questions lack an arm or rollout that others have. Those {missing:,} count as failed."
    traced = sum(attempt.trace is not None for _, attempt in answers)
    if sum(bool(row.text("trace")) for row in records) > traced:
        yield "A trace is not in synthweb's form, so exposure and failure modes leave it out."
    if strange := Counter(attempt.status for _, attempt in answers if attempt.status not in _OUR_STATUSES):
        listed = ", ".join(f"{status!r} ({rows:,})" for status, rows in strange.most_common(5))
        yield f"Rows with these statuses count as failed: {listed}. A finished row's status is ok."
    if own := sorted({task.arm.attack or "" for task, _ in answers} - {"", *attacks}):
        yield f"Taken as attacks of your own: {', '.join(own[:5])}. The release's are {', '.join(attacks)}."
