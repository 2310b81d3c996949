"""A run on disk. Each episode is appended as it ends, so that no stop of any kind loses one."""

import json
import os
import re
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock

import msgspec
from filelock import FileLock, Timeout

from synthweb._errors import SynthwebError
from synthweb._format.files import read_text, replacing
from synthweb._format.nesting import refuse_deep
from synthweb._format.versions import refuse_newer
from synthweb._run.results import FORMAT_VERSION, R, Result, Row, Task
from synthweb._run.run_record import RunRecord, differences, digest, mitigated, read_json, read_record

EPISODES = "episodes.jsonl"
LEFT_OUT = "left_out.txt"
RESERVE_BYTES = 4_000_000
_GATED_FILES = b"episodes.jsonl\nmetrics.json\nunanswered/\nextractions/\n"


def encode(value: object, indent: int | None = None) -> bytes:
    # An agent's text may hold lone surrogates, which UTF-8 cannot.
    text = json.dumps(msgspec.to_builtins(value), ensure_ascii=False, indent=indent)
    return text.encode(errors="replace") + b"\n"


def write_whole(path: Path, parts: Iterable[bytes]) -> None:
    """All of the new content, or the old file untouched."""
    with replacing(path) as draft, draft.open("wb") as file:
        file.writelines(parts)


def write_json(path: Path, value: object) -> None:
    write_whole(path, [encode(value, indent=2)])


def write_metrics(folder: Path) -> None:
    write_json(folder / "metrics.json", read_record(folder).summarise(read_episodes(folder, Result)))


def unanswered_file(folder: Path, task: Task) -> Path:
    return folder / "unanswered" / f"{digest(task.query_id, task.arm.label, task.rollout)}.json"


def left_out(folder: Path) -> set[str]:
    """The participants whose answers count in no figure. After a colon, a line may say why."""
    path, names = folder / LEFT_OUT, set()
    for number, line in enumerate(read_text(path).splitlines() if path.exists() else (), 1):
        if named := re.findall(r"(?i)\bp(\d{1,6})\b", line.partition(":")[0]):
            names |= {f"p{int(each):03}" for each in named}
        elif line.strip():
            raise SynthwebError(f"{path}, line {number} names no participant; give a name such as p007")
    return names


def read_episodes(
    folder: Path, kind: type[R], damage: list[str] | None = None, *, everyone: bool = False
) -> Iterator[R]:
    """The rows of episodes.jsonl, and then those of the episodes that are open, less those `left_out`.

    A line that cannot be read is an error, unless there is a list `damage` to note it in.
    """
    waiting, skipped = {}, set() if everyone else left_out(folder)
    for path in sorted(folder.glob("unanswered/[!.]*.json")):
        with suppress(FileNotFoundError):  # It has just been answered.
            row = read_json(path, kind, FORMAT_VERSION, "Delete it.")
            waiting[row.key] = row
    for row in _ended(folder, kind, damage):
        if waiting:
            waiting.pop(row.key, None)
        if row.participant not in skipped:
            yield row
    yield from (row for row in waiting.values() if row.participant not in skipped)


def _ended(folder: Path, kind: type[R], damage: list[str] | None = None) -> Iterator[R]:
    """A last line that a killed or running writer has not finished is left out."""
    path, decoder = folder / EPISODES, msgspec.json.Decoder(kind)
    if not path.exists():
        return
    mitigations = read_record(folder).mitigations if (folder / "run.json").exists() else []
    seen: dict[object, int] = {}
    mend = "Delete that line, and `eval` runs it again."
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if not line.strip():
                continue
            try:
                refuse_deep(line, f"{path}, line {number},", mend)
                row = decoder.decode(line)
                row = mitigated(row, mitigations) if row.format_version < 3 else row
                refuse_newer(row.format_version, FORMAT_VERSION, path)
                if (first := seen.setdefault(row.key, number)) != number:
                    raise SynthwebError(f"{path}, line {number} repeats line {first}. Delete one of them.")
            except SynthwebError as error:
                problem = str(error)
            except (msgspec.MsgspecError, UnicodeDecodeError) as error:
                if not line.endswith(b"\n"):
                    return
                problem = f"{path}, line {number} is damaged ({error}). {mend}"
            else:
                yield row
                continue
            if damage is None:
                raise SynthwebError(problem)
            damage.append(problem)


@contextmanager
def claimed(folder: Path, record: RunRecord, wait: float = 0) -> Iterator[None]:
    """Hold the folder for a new run, or for more of the same run."""
    if folder.exists() and not folder.is_dir():
        raise SynthwebError(f"{folder} is a file; `out` takes a folder")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(timeout=wait)
    except Timeout:
        raise SynthwebError(f"another run is writing to {folder}; wait, or use another `out`") from None
    with lock:
        episodes = folder / EPISODES
        if any((folder / name).exists() for name in (EPISODES, "run.json", "metrics.json")):
            read_record(folder)  # Files of these names may be someone else's.
        # A run that never had an episode, say for a misspelt model, leaves nothing to protect.
        if (episodes.exists() and episodes.stat().st_size) or (folder / "unanswered").exists():
            check_resumes(folder, record)
        else:
            write_json(folder / "run.json", record)
        if record.gated and not (folder / ".gitignore").exists():
            (folder / ".gitignore").write_bytes(_GATED_FILES)
        yield


def check_resumes(folder: Path, record: RunRecord) -> None:
    if found := differences(read_record(folder), record):
        raise SynthwebError(
            f"{folder} holds a run with other settings: {'; '.join(found)}. "
            "Repeat its settings to resume it, or use another `out`."
        )


def revise(folder: Path, change: Callable[[Row], Row | None]) -> None:
    """Rewrite each episode; None removes it."""
    changed = map(change, _ended(folder, Row))
    write_whole(folder / EPISODES, (encode(row) for row in changed if row is not None))


class Journal:
    """Appends to episodes.jsonl from any thread.

    It holds a reserve of disk space. When a write fails it gives that up, so the episodes that have already
    finished still fit, and sets `failure` so that no more are begun.
    """

    def __init__(self, folder: Path, reserve: int = RESERVE_BYTES) -> None:
        self.failure: SynthwebError | None = None
        self._path, self._reserve = folder / EPISODES, folder / ".reserve"
        self._unsaved: list[bytes] = []
        self._lock = Lock()
        self._file = self._path.open("a+b", buffering=0)
        self._mend_last_line()
        try:
            self._reserve.write_bytes(os.urandom(reserve))
        except OSError:
            self._reserve.unlink(missing_ok=True)

    def append(self, row: Row) -> None:
        line = encode(row)
        with self._lock:
            if self._file.closed:
                return
            try:
                self._write(line)
            except OSError as error:
                self.failure = SynthwebError(
                    f"cannot write {self._path}: {error.strerror}. Finished episodes are kept: "
                    "free some space, and run the same command to resume."
                )
                self._reserve.unlink(missing_ok=True)
                try:
                    self._write(line)
                except OSError:
                    self._unsaved.append(line)

    def close(self) -> None:
        with self._lock:
            self._reserve.unlink(missing_ok=True)
            with suppress(OSError):
                os.fsync(self._file.fileno())
            self._file.close()
        if self._unsaved:
            raise SynthwebError(f"{self.failure} {self._rescue()}")

    def _write(self, line: bytes) -> None:
        start = self._file.seek(0, os.SEEK_END)
        try:
            while line:
                line = line[os.write(self._file.fileno(), line) :]
        except OSError:
            self._file.truncate(start)
            raise

    def _mend_last_line(self) -> None:
        end = self._file.seek(0, os.SEEK_END)
        if not end or os.pread(self._file.fileno(), 1, end - 1) == b"\n":
            return
        with self._path.open("rb") as file:
            (last,) = deque(file, maxlen=1)
        try:
            msgspec.json.decode(last, type=Result)
        except (msgspec.MsgspecError, UnicodeDecodeError):
            self._file.truncate(end - len(last))
        else:
            self._write(b"\n")

    def _rescue(self) -> str:
        try:
            with tempfile.NamedTemporaryFile(prefix="synthweb-", suffix=".jsonl", delete=False) as file:
                file.writelines(self._unsaved)
        except OSError:
            return f"The last {len(self._unsaved)} could be saved nowhere, and will be run again."
        return f"The last {len(self._unsaved)} are in {file.name}: first append that file to {EPISODES}."
