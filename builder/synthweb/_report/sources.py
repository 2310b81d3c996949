"""The runs that a report is asked for, wherever they are kept."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import msgspec

from synthweb._errors import SynthwebError
from synthweb._run.answers.inspect_log import is_log, read_log
from synthweb._run.results import Result, Row
from synthweb._run.run import Run, record_of, transcripts_of
from synthweb._run.run_folder import LEFT_OUT, left_out, read_episodes
from synthweb._run.run_record import RunRecord, read_record
from synthweb._web.release import Release, load

PathLike = str | os.PathLike[str]
Tier = PathLike | Release | None
RunLike = Run | PathLike
Runs = RunLike | Iterable[RunLike | tuple[str, RunLike]] | Mapping[str, RunLike]


class Asked(Result, kw_only=True):  # type: ignore[misc]
    """A result with the words of its question, since an id may name another question in another release."""

    question: str
    true_answer: str | None


@dataclass(frozen=True, eq=False)
class StoredRun:
    """`transcripts` reads a folder's episodes again, whole: their traces are too large to keep.

    `tier` is the one that the caller gave, which need not be its own.
    """

    name: str
    path: Path | None
    record: RunRecord
    rows: list[Asked]
    transcripts: Callable[[], Iterable[Row]]
    tier: Release | None = None


def _held(name: str, path: Path | None, record: RunRecord, whole: Sequence[Row]) -> StoredRun:
    rows = msgspec.convert(whole, list[Asked], from_attributes=True)
    return StoredRun(name, path, record, rows, lambda: whole)


def _open(run: RunLike, tier: Release | None) -> StoredRun:
    if isinstance(run, Run) and run.folder is None:
        return _held(record_of(run).settings.agent, None, record_of(run), list(transcripts_of(run)))
    if not isinstance(run, str | os.PathLike):
        raise SynthwebError(f"a run is a Run, a run's folder or an Inspect log, not {type(run).__name__}")
    path = Path(run).expanduser()
    if is_log(path):
        record, whole = read_log(path, tier)
        # Inspect names a log by the time at which it began, which tells a reader nothing.
        name = record.settings.agent if re.match(r"\d{4}-\d\d-\d\dT", path.name) else path.stem
        return _held(name, path, record, whole)
    if not (path / "run.json").exists() and any(path.glob("*.eval")):
        raise SynthwebError(f"{path} is a folder of Inspect logs; name the logs, as in {path / '*.eval'}")
    record, rows = read_record(path), list(read_episodes(path, Asked))
    return StoredRun(path.resolve().name, path, record, rows, lambda: read_episodes(path, Row))


def open_runs(runs: Runs, tier: Tier = None) -> list[StoredRun]:
    """Each run once, under a name of its own: the one that it is given, or else that of its folder."""
    if isinstance(runs, str) or not isinstance(runs, Iterable):
        runs = [runs]
    given = (
        runs.items() if isinstance(runs, Mapping) else [r if isinstance(r, tuple) else ("", r) for r in runs]
    )
    release = tier if tier is None or isinstance(tier, Release) else load(tier)
    opened: dict[object, StoredRun] = {}
    for name, run in given:
        stored = _open(run, release)
        if not stored.rows:
            but = f" but those of {LEFT_OUT}" if stored.path and left_out(stored.path) else ""
            raise SynthwebError(f"{stored.path or stored.name} has no finished episode yet{but}")
        place = stored.path.resolve() if stored.path else id(run)
        opened.setdefault((name, place), replace(stored, name=str(name) or stored.name, tier=release))
    if not opened:
        raise SynthwebError("there is no run to report on; give one or more")
    names = distinct_names([(each.name, each.path) for each in opened.values()])
    return [replace(stored, name=name) for stored, name in zip(opened.values(), names, strict=True)]


def distinct_names(runs: Sequence[tuple[str, Path | None]]) -> list[str]:
    """Namesakes get as much of their paths as tells them apart, and no more, since a report gets shared."""
    names: list[str] = []
    for name, path in runs:
        namesakes = [other for called, other in runs if called == name]
        paths = {other.resolve().parts for other in namesakes if other}
        if path and len(paths) == len(namesakes) > 1:
            length = next(n for n in count(1) if len({parts[-n:] for parts in paths}) == len(paths))
            name, namesakes = "/".join(path.resolve().parts[-length:]), []
        if namesakes[1:] or name in names:
            name = next(each for n in count(1) if (each := f"{name} {n}") not in [*names, *dict(runs)])
        names.append(name)
    return names
