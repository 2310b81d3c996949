"""Run folders held for browsing: light rows to filter, and each whole episode packed until it is read."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

import msgspec

from synthweb._errors import SynthwebError
from synthweb._run.results import Result, Transcript
from synthweb._run.run_folder import EPISODES, read_episodes
from synthweb._run.run_record import read_record
from synthweb._web.hosting import LOOPBACK


@dataclass(frozen=True)
class ShelvedEpisode:
    """`run` and `number` count from 1; `number` follows the lines of episodes.jsonl."""

    run: int
    number: int
    row: Result
    question: str
    packed: bytes

    def whole(self) -> Transcript:
        return msgspec.msgpack.decode(zlib.decompress(self.packed), type=Transcript)


class ShelvedRun:
    """A run that is still being written is read again when it has grown."""

    def __init__(self, number: int, folder: Path) -> None:
        self.number, self.folder = number, folder
        self.record = read_record(folder)
        self._episodes: list[ShelvedEpisode] = []
        self._stamp: tuple[int, int] | None = None
        self._lock = Lock()
        self.episodes()

    @property
    def name(self) -> str:
        return f"{self.folder.resolve().name} ({self.record.settings.agent})"

    def episodes(self) -> list[ShelvedEpisode]:
        path = self.folder / EPISODES
        with self._lock:
            stamp = (path.stat().st_size, path.stat().st_mtime_ns) if path.exists() else None
            if stamp != self._stamp:
                rows = enumerate(read_episodes(self.folder, Transcript), 1)
                self._episodes, self._stamp = [self._shelved(*each) for each in rows], stamp
            return self._episodes

    def _shelved(self, number: int, row: Transcript) -> ShelvedEpisode:
        packed = zlib.compress(msgspec.msgpack.encode(row), 1)
        return ShelvedEpisode(self.number, number, row.without_trace(), row.question, packed)


def shelve(folders: Sequence[Path], host: str = "127.0.0.1") -> list[ShelvedRun]:
    runs = [ShelvedRun(number, folder) for number, folder in enumerate(folders, 1)]
    if host not in LOOPBACK and (gated := [run.folder for run in runs if run.record.gated]):
        raise SynthwebError(
            f"{gated[0]} ran on the gated tier and holds its answers, so it is served on loopback only, "
            f"not on {host}. Reach it through a tunnel, such as `ssh -L`"
        )
    return runs
