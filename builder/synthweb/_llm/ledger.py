"""The store of paid replies: `ledger/<world>.jsonl`, outside DVC's reach and only ever appended to.

Each line is one reply with its checksum, so a line torn by a kill or a full disk spoils no other.
Where two lines have one key, the later stands.
"""

import hashlib
import os
import tempfile
import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

import msgspec
from filelock import BaseFileLock, FileLock

from synthweb._errors import SynthwebError
from synthweb._format.files import original_project
from synthweb._format.git import git
from synthweb._format.nesting import refuse_deep, too_deep
from synthweb._format.params import ModelParams
from synthweb._format.versions import refuse_newer
from synthweb._llm.messages import Reply, Request

FORMAT_VERSION = 1
USED_REPLIES = "replies.jsonl"
_RESERVE_PER_REQUEST = 256 * 1024


def request_key(model: ModelParams, request: Request) -> str:
    """Covers all that shapes a reply, and nothing about how it travels: no key, address or API."""
    settings = ("model", "max_tokens", "temperature", "reasoning_effort")
    chosen = {name: value for name in settings if (value := getattr(model, name)) is not None}
    return hashlib.sha256(msgspec.json.encode([chosen, request], order="sorted")).hexdigest()


class _Versioned(msgspec.Struct):
    format_version: int


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    """`reply` stays as it was written, so that its checksum outlives any change of encoder."""

    format_version: int
    key: str
    model: str
    reply: msgspec.Raw
    crc32: int
    imported: bool = False

    @classmethod
    def of(cls, key: str, model: str, reply: Reply) -> "Entry":
        encoded = msgspec.json.encode(reply)
        # A line wraps its reply, and so can pass the limit on nesting that the server's reply kept.
        if too_deep(b"[%b]" % encoded):
            encoded = msgspec.json.encode(reply.without_echoes())
        return cls(FORMAT_VERSION, key, model, msgspec.Raw(encoded), zlib.crc32(key.encode() + encoded))

    def decoded(self) -> Reply:
        return msgspec.json.decode(self.reply, type=Reply)

    def line(self, *, imported: bool = False) -> bytes:
        return msgspec.json.encode(msgspec.structs.replace(self, imported=imported)) + b"\n"


def check_version(line: bytes, source: Path) -> None:
    with suppress(msgspec.MsgspecError, UnicodeDecodeError):
        refuse_newer(msgspec.json.decode(line, type=_Versioned).format_version, FORMAT_VERSION, source)


def parse_entry(line: bytes, source: Path) -> Entry | None:
    """None for a torn or altered line. Call `refuse_deep` first."""
    check_version(line, source)
    try:
        entry = msgspec.json.decode(line, type=Entry)
        entry.decoded()
    except (msgspec.MsgspecError, UnicodeDecodeError):
        return None
    return entry if zlib.crc32(entry.key.encode() + bytes(entry.reply)) == entry.crc32 else None


def _scan(path: Path) -> Iterator[tuple[int, Entry]]:
    if path.exists():
        with path.open("rb") as file:
            offset = 0
            for number, line in enumerate(file, 1):
                # No part of a line that we wrote is too deep, so this refuses none that was only torn.
                refuse_deep(line, f"{path}, line {number},", "Delete that line; the other replies are kept.")
                if entry := parse_entry(line, path):
                    yield offset, entry
                offset += len(line)


def ledger_folder(root: Path) -> Path:
    return original_project(root) / "ledger"


def tokens_paid(root: Path) -> int:
    """Tokens of every reply that this project asked for itself, in all its worlds."""
    entries = (entry for path in ledger_folder(root).glob("*.jsonl") for _, entry in _scan(path))
    return sum(entry.decoded().tokens for entry in entries if not entry.imported)


class Ledger:
    """One world's replies. Only their places in the file are held in memory. Threads may share it."""

    def __init__(self, root: Path, world: str) -> None:
        self.path = ledger_folder(root) / f"{world}.jsonl"
        self.disk_is_full = False
        self._offsets: dict[str, int] = {}
        self._lock = threading.Lock()
        self._reserve: IO[bytes] | None = None
        self.refresh()

    def refresh(self) -> None:
        """Take in what other processes have added."""
        self._offsets = {entry.key: offset for offset, entry in _scan(self.path)}

    def asking_lock(self) -> BaseFileLock:
        """For the one process at a time that may pay for this world's replies."""
        self._make_folder()
        # `git clean -x` deletes an ignored folder, unless that is a repository of its own.
        with suppress(SynthwebError):
            git(self.path.parent.parent, "check-ignore", self.path.parent.name)
            git(self.path.parent, "init", "--quiet", "--template=")
        return FileLock(self.path.with_suffix(".asking"))

    def entries(self) -> Iterator[Entry]:
        return filter(None, map(self.get, self._offsets))

    def get(self, key: str) -> Entry | None:
        if key not in self._offsets:
            return None
        with self.path.open("rb") as file:
            file.seek(self._offsets[key])
            return parse_entry(file.readline(), self.path)

    def reserve(self, requests: int) -> None:
        """Hold disk space for this many replies, to be given up if the disk fills while they are awaited."""
        self._make_folder()
        self._reserve = tempfile.TemporaryFile(dir=self.path.parent)  # noqa: SIM115
        for _ in range(requests):
            self._reserve.write(os.urandom(_RESERVE_PER_REQUEST))
        self._reserve.flush()

    def release(self) -> None:
        if self._reserve:
            with suppress(OSError):
                self._reserve.close()
        self._reserve = None

    def append(self, entry: Entry) -> None:
        """The entry is on disk when this returns."""
        with self._lock:
            try:
                self.extend([entry])
            except OSError:
                if self._reserve is None:
                    raise
                self.disk_is_full = True
                self.release()
                self.extend([entry])

    def extend(self, entries: Iterable[Entry], *, imported: bool = False) -> None:
        self._make_folder()
        with FileLock(self.path.with_suffix(".lock")), self.path.open("a+b") as file:
            if file.seek(0, os.SEEK_END):
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":
                    file.write(b"\n")
            offsets = {}
            for entry in entries:
                offsets[entry.key] = file.tell()
                file.write(entry.line(imported=imported))
            file.flush()
            os.fsync(file.fileno())
        self._offsets.update(offsets)

    def _make_folder(self) -> None:
        # The replies of a gated world hold its answers: no other user reads them, and git never adds them.
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (ignore := self.path.parent / ".gitignore").exists():
            ignore.write_bytes(b"*\n")
