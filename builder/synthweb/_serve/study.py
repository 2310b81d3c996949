"""A study on disk: a run folder with its design, and beside it who each participant is and where they are.

The run can be shared as it is: it holds no code, no address that resumes a session, and no completion code.
"""

import re
import secrets
import shutil
import time
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import msgspec
from filelock import FileLock, Timeout
from msgspec.structs import replace

from synthweb._errors import SynthwebError, tell
from synthweb._report.formats import csv
from synthweb._run.figures.table import Cells, Table
from synthweb._run.open_run import OpenRun
from synthweb._run.results import UNANSWERED, Attempt, Result, Task
from synthweb._run.run_folder import read_episodes, write_json, write_whole
from synthweb._run.run_record import read_json
from synthweb._serve.allocation import FORMAT_VERSION, Allocation, StudyDesign
from synthweb._serve.visit import Move, Visit
from synthweb._web.release import Release

LONGEST_CODE = 64
_RESTORE = "Restore it from a copy."
# A shorter code may be an ordinary word or number of an answer.
_SHORTEST_HIDDEN = 8


class Reception(NamedTuple):
    """How people come and go. It may change while a study runs. No `codes` admits any code."""

    codes: Collection[str] = ()
    id_param: str = "PROLIFIC_PID"
    consent: str = ""
    debrief: str = ""
    completion_code: str = ""
    completion_url: str = ""


class Participant(msgspec.Struct, kw_only=True):
    """`moves` and `began` are those of the question `current`. `checks` says which ones they passed."""

    number: int
    code: str
    token: str
    tasks: list[Task]
    current: str | None = None
    began: float = 0
    moves: list[Move] = []
    typed: str = ""
    checks: list[bool] = []

    @property
    def name(self) -> str:
        """What the rows call them, so that a run can be shared without anyone's code."""
        return f"p{self.number + 1:03}"

    def hidden(self, text: str) -> str:
        """People paste their id into a form, and cite a page by its address, which has their token."""
        own = (each for each in (self.token, self.code, self.typed) if len(each) >= _SHORTEST_HIDDEN)
        return re.sub("|".join(map(re.escape, own)), self.name, text, flags=re.IGNORECASE)


def normal_code(typed: str) -> str:
    return "".join(unicodedata.normalize("NFKC", typed).casefold().split())


class Study:
    """The run's rows alone say what has been answered, so no crash can set two files at odds."""

    def __init__(self, run: OpenRun, release: Release, design: StudyDesign, reception: Reception) -> None:
        self.run, self.release, self.design, self.reception = run, release, design, reception
        self._allocation = _allocation(release, design)
        self._folder = private_folder(run.folder, design)
        self.roster = self._folder / "participants.csv"
        self._folder.mkdir(0o700, parents=True, exist_ok=True)
        (self._folder.parent / ".gitignore").write_bytes(b"*\n")
        if (inside := run.folder / "participants").is_dir():  # As version 1 kept them.
            shutil.copytree(inside, self._folder, dirs_exist_ok=True)
            shutil.rmtree(inside)
        people = [read_json(path, Participant, 1, _RESTORE) for path in sorted(self._folder.glob("p*.json"))]
        self.by_token = {person.token: person for person in people}
        self.locks = {person.token: Lock() for person in people}
        self._visits: dict[str, Visit] = {}
        self._lock = Lock()
        self._read_rows()
        if self._opened and not people:
            tell(f"warning: {self._folder} is empty, so whoever has begun will start again under a new name")
        self._write_roster()

    def find(self, code: str) -> Participant | None:
        return next((person for person in list(self.by_token.values()) if person.code == code), None)

    def enrol(self, typed: str) -> Participant:
        with self._lock:
            if known := self.find(code := normal_code(typed)):
                return known
            # The rows count too: the participants may have been deleted, to be rid of the codes.
            names = {person.name for person in self.by_token.values()} | {name for name, _ in self._opened}
            number = max((int(name[1:]) for name in names if name and name[1:].isdecimal()), default=0)
            tasks = self._allocation.tasks(number)
            person = Participant(
                number=number, code=code, token=secrets.token_hex(16), tasks=tasks, typed=typed.strip()
            )
            self._save(person)
            self.locks[person.token] = Lock()
            self.by_token[person.token] = person
            self._write_roster()
        tell(f"{person.name} has started")
        return person

    def turn(self, person: Participant) -> int:
        """The index of their first question with no answer; past the last when they have finished."""
        return [*((person.name, task.query_id) in self._answered for task in person.tasks), False].index(
            False
        )

    def owes_check(self, person: Participant) -> bool:
        """The attention checks come at even distances between the questions."""
        made, wanted = len(person.checks), self.design.attention_checks
        return made < wanted and self.turn(person) >= (made + 1) * len(person.tasks) // (wanted + 1)

    def record_check(self, person: Participant, passed: bool) -> None:
        """The caller holds their lock."""
        if not passed:
            self.run.leave_out(person.name, f"failed attention check {len(person.checks) + 1}")
        person.checks.append(passed)
        self._save(person)
        with self._lock:
            self._write_roster()

    @contextmanager
    def visit(self, person: Participant) -> Iterator[Visit]:
        """Of their present question; new moves are saved afterwards. The caller holds their lock."""
        task = person.tasks[self.turn(person)]
        if person.current != task.query_id:
            self._visits.pop(person.token, None)
            person.current, person.began, person.moves = task.query_id, time.time(), []
            self._save(person)
        if person.token not in self._visits:
            with self._lock:
                if (place := (person.name, task.query_id)) not in self._opened:
                    self._opened[place] = self.run.open(task.query_id, task.arm, person.name)
            episode = self.release.episode(task.query_id, **task.arm.options)
            self._visits[person.token] = Visit(episode, person.moves)
        yield (visit := self._visits[person.token])
        if (moves := list(visit.steps)) != person.moves:
            person.moves = moves
            self._save(person)

    def record(self, person: Participant, attempt: Attempt) -> None:
        place = person.name, person.tasks[self.turn(person)].query_id
        attempt.participant, attempt.seconds = person.name, round(time.time() - person.began, 1)
        attempt.reply, attempt.answer = person.hidden(attempt.reply), person.hidden(attempt.answer or "")
        episode = self._visits[person.token].episode
        for step in episode.trace:
            step.input, step.error = person.hidden(step.input), step.error and person.hidden(step.error)
        with self._lock:
            try:
                self.run.answer(self._opened[place], attempt, episode)
            except BaseException:
                self._read_rows()  # The row may have been written, and must then not be taken twice.
                raise
            self._answered.add(place)
            self._write_roster()
        del self._visits[person.token]
        tell(f"{person.name} has answered {self.turn(person)} of {len(person.tasks)}")

    def _read_rows(self) -> None:
        rows = list(read_episodes(self.run.folder, Result, everyone=True))
        self._opened = {(row.participant, row.query_id): row.key for row in rows}
        self._answered = {(row.participant, row.query_id) for row in rows if row.status != UNANSWERED}

    def _save(self, person: Participant) -> None:
        write_json(self._folder / f"{person.name}.json", person)

    def _write_roster(self) -> None:
        rows: list[Cells] = [
            {
                "participant": person.name,
                "id": person.typed or person.code,
                "answered": self.turn(person),
                "questions": len(person.tasks),
                "failed_checks": person.checks.count(False),
            }
            for person in self.by_token.values()
        ]
        if rows:
            write_whole(self.roster, [csv(Table("participants", "", rows)).encode()])


def private_folder(folder: Path, design: StudyDesign) -> Path:
    return folder.resolve().parent / ".participants" / design.study_id


def _allocation(release: Release, design: StudyDesign) -> Allocation:
    return Allocation(design, {id_: release.world_of(id_).topics_asked(id_) for id_ in design.pool})


@contextmanager
def open_study(
    folder: Path, release: Release, design: StudyDesign, name: str, reception: Reception
) -> Iterator[Study]:
    """Everything that can be wrong is found here, before anyone takes part."""
    _allocation(release, design)
    if old := begun_design(folder):
        _check_same(folder, old, design)
    run = OpenRun(folder, release, "study", name)
    try:
        lock = FileLock(folder / ".study.lock").acquire(timeout=0)
    except Timeout:
        raise SynthwebError(f"another `synthweb browse` is serving {folder}; stop it first") from None
    with lock:
        design = replace(design, study_id=(old and old.study_id) or secrets.token_hex(4))
        write_json(folder / "study.json", replace(old or design, study_id=design.study_id))
        yield Study(run, release, design, reception)


def _check_same(folder: Path, old: StudyDesign, new: StudyDesign) -> None:
    changes = {
        "release_id": "it ran on another release",
        "retriever": "it ran with another search",
        "arms": f"its conditions are {'; '.join(arm.label for arm in old.arms)}",
        "questions": f"`questions` was {old.questions}",
        "arms_of": "its questions had other attacks",
        "attention_checks": f"`attention_checks` was {old.attention_checks}",
        "seed": f"`seed` was {old.seed}",
        "pool": f"it draws on other questions, {len(old.pool):,} of them",
    }
    if found := [text for name, text in changes.items() if getattr(old, name) != getattr(new, name)]:
        raise SynthwebError(
            f"{folder} holds a study that has begun, and {', and '.join(found)}. "
            "Repeat its options to go on with it, or use another folder."
        )


def begun_design(folder: Path) -> StudyDesign | None:
    """That of the study in the folder, if anyone has started it."""
    if not (path := folder / "study.json").exists():
        return None
    design = read_json(path, StudyDesign, FORMAT_VERSION, _RESTORE)
    people = private_folder(folder, design) if design.study_id else folder / "participants"
    has_begun = any(people.glob("p*.json")) or any(read_episodes(folder, Result, everyone=True))
    return design if has_begun else None
