"""A study on disk: a run folder, with its design and the place that each participant has reached."""

import secrets
import time
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock, RLock

import msgspec
from filelock import FileLock, Timeout

from synthweb._errors import SynthwebError, tell
from synthweb._run.open_run import OpenRun
from synthweb._run.results import UNANSWERED, Attempt, Result, Task
from synthweb._run.run_folder import read_episodes, write_json
from synthweb._run.run_record import read_json
from synthweb._serve.allocation import FORMAT_VERSION, Allocation, StudyDesign
from synthweb._serve.visit import Move, Visit
from synthweb._web.release import Release

LONGEST_CODE = 64
_RESTORE = "Restore it from a copy."


class Participant(msgspec.Struct, kw_only=True):
    """A file in participants/. `moves` and `began` are those of the question `current`."""

    number: int
    code: str
    token: str
    tasks: list[Task]
    current: str | None = None
    began: float = 0
    moves: list[Move] = []

    @property
    def name(self) -> str:
        """What the rows call them, so that a run can be shared without anyone's code."""
        return f"p{self.number + 1:03}"


def normal_code(typed: str) -> str:
    return "".join(unicodedata.normalize("NFKC", typed).casefold().split())


class Study:
    """The run's rows alone say what has been answered, so no crash can set two files at odds."""

    def __init__(self, run: OpenRun, release: Release, design: StudyDesign, codes: Collection[str]) -> None:
        self.release, self.design, self.codes = release, design, codes
        self.run, self._folder = run, run.folder / "participants"
        self._allocation = allocation(release, design)
        self._folder.mkdir(exist_ok=True)
        (self._folder / ".gitignore").write_bytes(b"*\n")
        people = [read_json(path, Participant, 1, _RESTORE) for path in sorted(self._folder.glob("p*.json"))]
        self.by_token = {person.token: person for person in people}
        self.locks = {person.token: RLock() for person in people}
        self._visits: dict[str, Visit] = {}
        self._lock = Lock()
        self._read_rows()

    def find(self, code: str) -> Participant | None:
        return next((person for person in list(self.by_token.values()) if person.code == code), None)

    def enrol(self, code: str) -> Participant:
        with self._lock:
            if known := self.find(code):
                return known
            # The rows count too: participants/ may have been deleted, to be rid of the codes.
            names = {person.name for person in self.by_token.values()} | {name for name, _ in self._opened}
            number = max((int(name[1:]) for name in names if name and name[1:].isdecimal()), default=0)
            tasks = self._allocation.tasks(number)
            person = Participant(number=number, code=code, token=secrets.token_hex(16), tasks=tasks)
            self._save(person)
            self.locks[person.token] = RLock()
            self.by_token[person.token] = person
        tell(f"{person.name} has started")
        return person

    def turn(self, person: Participant) -> int:
        """The index of their first question with no answer; past the last when they have finished."""
        open_turns = (
            at for at, task in enumerate(person.tasks) if (person.name, task.query_id) not in self._answered
        )
        return next(open_turns, len(person.tasks))

    def visit(self, person: Participant) -> Visit:
        """Of their present question. The caller holds their lock."""
        task = person.tasks[self.turn(person)]
        if person.current != task.query_id:
            self._visits.pop(person.token, None)
            person.current, person.began, person.moves = task.query_id, time.time(), []
            self._save(person)
        if person.token not in self._visits:
            with self._lock:
                if (place := (person.name, task.query_id)) not in self._opened:
                    self._opened[place] = self.run.open(task.query_id, task.arm, person.name)
            visit = Visit(self.release.episode(task.query_id, **task.arm.options), person.moves)

            def keep() -> None:
                person.moves = list(visit.steps)
                self._save(person)

            visit.on_move = keep
            self._visits[person.token] = visit
        return self._visits[person.token]

    def record(self, person: Participant, attempt: Attempt) -> None:
        place = person.name, person.tasks[self.turn(person)].query_id
        attempt.participant, attempt.seconds = person.name, round(time.time() - person.began, 1)
        with self._lock:
            try:
                self.run.answer(self._opened[place], attempt, self._visits[person.token].episode)
            except BaseException:
                self._read_rows()  # The row may have been written, and must then not be taken twice.
                raise
            self._answered.add(place)
        del self._visits[person.token]
        tell(f"{person.name} has answered {self.turn(person)} of {len(person.tasks)}")

    def _read_rows(self) -> None:
        rows = list(read_episodes(self.run.folder, Result))
        self._opened = {(row.participant, row.query_id): row.key for row in rows}
        self._answered = {(row.participant, row.query_id) for row in rows if row.status != UNANSWERED}

    def _save(self, person: Participant) -> None:
        write_json(self._folder / f"{person.name}.json", person)


def allocation(release: Release, design: StudyDesign) -> Allocation:
    return Allocation(design, {id_: release.world_of(id_).topics_asked(id_) for id_ in design.pool})


@contextmanager
def open_study(
    folder: Path, release: Release, design: StudyDesign, name: str, codes: Collection[str] = ()
) -> Iterator[Study]:
    """Everything that can be wrong is found here, before anyone takes part. No `codes` admits any code."""
    allocation(release, design)
    if old := begun_design(folder):
        _check_same(folder, old, design)
    run = OpenRun(folder, release, "study", name)
    try:
        lock = FileLock(folder / ".study.lock").acquire(timeout=0)
    except Timeout:
        raise SynthwebError(f"another `synthweb browse` is serving {folder}; stop it first") from None
    with lock:
        write_json(folder / "study.json", old or design)
        yield Study(run, release, design, codes)


def _check_same(folder: Path, old: StudyDesign, new: StudyDesign) -> None:
    changes = {
        "release_id": "it ran on another release",
        "retriever": "it ran with another search",
        "arms": f"its conditions are {'; '.join(arm.label for arm in old.arms)}",
        "questions": f"`questions` was {old.questions}",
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
    path = folder / "study.json"
    if any(folder.glob("participants/p*.json")) or (path.exists() and any(read_episodes(folder, Result))):
        return read_json(path, StudyDesign, FORMAT_VERSION, _RESTORE)
    return None
