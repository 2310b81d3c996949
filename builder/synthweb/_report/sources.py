"""The runs that a report is asked for, wherever they are kept."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._run.answers.inspect_log import is_log, read_log
from synthweb._run.results import Result, Transcript
from synthweb._run.run import Run, record_of, transcripts_of
from synthweb._run.run_folder import read_episodes
from synthweb._run.run_record import RunRecord, read_record
from synthweb._web.release import Release

RunLike = Run | str | os.PathLike[str]
Runs = RunLike | Iterable[RunLike | tuple[str, RunLike]] | Mapping[str, RunLike]


class Asked(Result, kw_only=True):
    """A result with the words of its question, since an id may name another question in another release."""

    question: str
    true_answer: str | None


@dataclass(frozen=True, eq=False)
class StoredRun:
    """`transcripts` reads a folder's episodes again, whole: their traces are too large to keep."""

    name: str
    path: Path | None
    record: RunRecord
    rows: list[Asked]
    transcripts: Callable[[], Iterable[Transcript]]


def _held(name: str, path: Path | None, record: RunRecord, whole: Sequence[Transcript]) -> StoredRun:
    rows = [Asked(**{field: getattr(row, field) for field in Asked.__struct_fields__}) for row in whole]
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
    return StoredRun(path.resolve().name, path, record, rows, lambda: read_episodes(path, Transcript))


def open_runs(runs: Runs, tier: Release | None = None) -> list[StoredRun]:
    """Each run once, under a name of its own: the one that it is given, or else that of its folder."""
    if isinstance(runs, str) or not isinstance(runs, Iterable):
        runs = [runs]
    given = (
        runs.items() if isinstance(runs, Mapping) else [r if isinstance(r, tuple) else ("", r) for r in runs]
    )
    opened: dict[object, StoredRun] = {}
    for name, run in given:
        stored = _open(run, tier)
        if not stored.rows:
            raise SynthwebError(f"{stored.path or stored.name} has no finished episode yet")
        place = stored.path.resolve() if stored.path else id(run)
        opened.setdefault((name, place), replace(stored, name=str(name) or stored.name))
    if not opened:
        raise SynthwebError("there is no run to report on; give one or more")
    found = list(opened.values())
    return [replace(stored, name=_distinct(stored, found)) for stored in found]


def _distinct(run: StoredRun, everyone: Sequence[StoredRun]) -> str:
    """As much of its path as tells it from its namesakes, and no more, since a report gets shared."""
    namesakes = [each for each in everyone if each.name == run.name]
    if len(namesakes) == 1:
        return run.name
    paths = [each.path.resolve().parts for each in namesakes if each.path]
    if run.path is None or len(set(paths)) < len(namesakes):
        return f"{run.name} {namesakes.index(run) + 1}"
    length = next(n for n in count(1) if len({parts[-n:] for parts in paths}) == len(paths))
    return "/".join(run.path.resolve().parts[-length:])
