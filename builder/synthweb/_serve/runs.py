"""Every episode of some runs, to filter and to read beside its proof."""

import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from synthweb._errors import SynthwebError
from synthweb._report.proof import trace_of
from synthweb._report.sources import distinct_names
from synthweb._run.results import MENTIONS, Asked, Row
from synthweb._run.run_folder import EPISODES, read_episodes
from synthweb._run.run_record import read_record
from synthweb._serve.hosting import LOOPBACK
from synthweb._serve.views import paged, render, route, word_filter
from synthweb._web.release import Release

_FILTERS: dict[str, Callable[[Asked], str | None]] = {
    "condition": lambda row: row.condition,
    "arm": lambda row: row.arm.label,
    "outcome": lambda row: row.outcome or row.status,
    "failure": lambda row: row.failure_mode,
    "reply": lambda row: ", ".join(name for name in MENTIONS if getattr(row, name)),
    "type": lambda row: row.type,
    "world": lambda row: row.world,
    "participant": lambda row: row.participant,
}


class _Listed(NamedTuple):
    """`place` numbers the run and the episode, from 1. The whole row is packed until it is read."""

    place: tuple[int, int]
    row: Asked
    packed: bytes


class LoadedRun:
    """It is read again when its folder has changed. `damage` tells of the lines that are left out."""

    def __init__(self, number: int, folder: Path, name: str) -> None:
        self.number, self.folder, self.record = number, folder, read_record(folder)
        self.name = f"{name} ({self.record.settings.agent})"
        self.damage: list[str] = []
        self._episodes: list[_Listed] = []
        self._stamp: object = None
        self._lock = Lock()

    def episodes(self) -> list[_Listed]:
        with self._lock:
            watched = filter(Path.exists, (self.folder / EPISODES, self.folder / "unanswered"))
            stamp = {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in watched}
            if stamp != self._stamp:
                self.damage = []
                rows = enumerate(read_episodes(self.folder, Row, self.damage, everyone=True), 1)
                self._episodes, self._stamp = [self._listed(*each) for each in rows], stamp
            return self._episodes

    def _listed(self, number: int, row: Row) -> _Listed:
        light = msgspec.convert(row, Asked, from_attributes=True)
        return _Listed((self.number, number), light, zlib.compress(msgspec.msgpack.encode(row), 1))


def load_runs(folders: Sequence[Path], host: str = "127.0.0.1") -> list[LoadedRun]:
    names = distinct_names([(folder.resolve().name, folder) for folder in folders])
    runs = [LoadedRun(at + 1, folder, names[at]) for at, folder in enumerate(folders)]
    if host not in LOOPBACK and (gated := [run.folder for run in runs if run.record.gated]):
        raise SynthwebError(
            f"{gated[0]} ran on the gated tier and holds its answers, so it is served on loopback only, "
            f"not on {host}. Reach it through a tunnel, such as `ssh -L`"
        )
    return runs


def run_routes(release: Release, runs: Sequence[LoadedRun]) -> list[Route]:
    def matching(request: Request) -> list[_Listed]:
        asked, has_words = request.query_params, word_filter(request)
        tests = [(read, asked[name]) for name, read in _FILTERS.items() if asked.get(name)]
        return [
            each
            for run in runs
            if asked.get("run", "") in ("", str(run.number))
            for each in run.episodes()
            if all(read(each.row) == value for read, value in tests)
            and has_words(f"{each.row.question} {each.row.query_id} {each.row.answer or ''}")
        ]

    def listing(request: Request) -> Response:
        rows = [each.row for run in runs for each in run.episodes()]
        choices = {name: sorted(filter(None, set(map(read, rows)))) for name, read in _FILTERS.items()}
        shown = paged(request, matching(request))
        return render("runs", runs=runs, choices=choices, list=shown, asked=request.query_params)

    def episode(request: Request) -> Response:
        place = at, number = request.path_params["run"], request.path_params["number"]
        if not 1 <= at <= len(runs) or not 1 <= number <= len(episodes := runs[at - 1].episodes()):
            raise HTTPException(404, "These runs have no such episode.")
        row = msgspec.msgpack.decode(zlib.decompress(episodes[number - 1].packed), type=Row)
        places = [each.place for each in matching(request)]
        before = max((each for each in places if each < place), default=None)
        after = min((each for each in places if each > place), default=None)
        trace, asked = trace_of(row, release), request.query_params
        return render("episode", run=runs[at - 1], trace=trace, before=before, after=after, asked=asked)

    return [route("/runs/", listing), route("/runs/{run:int}/{number:int}", episode)]
