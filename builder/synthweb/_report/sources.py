"""The runs that a report is asked for, wherever they are kept."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._run.answers.inspect_log import is_log, read_log
from synthweb._run.results import Asked
from synthweb._run.run import Run
from synthweb._run.run_folder import LEFT_OUT, left_out
from synthweb._run.run_record import RunRecord
from synthweb._web.release import Release, load

PathLike = str | os.PathLike[str]
Tier = PathLike | Release | None
RunLike = Run | PathLike
Runs = RunLike | Iterable[RunLike | tuple[str, RunLike]] | Mapping[str, RunLike]


@dataclass(eq=False)
class StoredRun:
    """`tier` is the one that the caller gave, which need not be its own."""

    name: str
    path: Path | None
    run: Run
    tier: Release | None

    @property
    def record(self) -> RunRecord:
        return self.run.record

    @cached_property
    def rows(self) -> list[Asked]:
        return list(self.run.rows(Asked))


def _open(given: RunLike, tier: Release | None) -> StoredRun:
    if isinstance(given, Run) and given.folder is None:
        return StoredRun(given.record.settings.agent, None, given, tier)
    if not isinstance(given, str | os.PathLike):
        raise SynthwebError(f"a run is a Run, a run's folder or an Inspect log, not {type(given).__name__}")
    if is_log(path := Path(given).expanduser()):
        run = Run.held(*read_log(path, tier))
        # Inspect names a log by the time at which it began, which tells a reader nothing.
        name = run.record.settings.agent if re.match(r"\d{4}-\d\d-\d\dT", path.name) else path.stem
        return StoredRun(name, path, run, tier)
    if not (path / "run.json").exists() and any(path.glob("*.eval")):
        raise SynthwebError(f"{path} is a folder of Inspect logs; name the logs, as in {path / '*.eval'}")
    return StoredRun(path.resolve().name, path, Run(path), tier)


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
        stored.name = str(name) or stored.name
        opened.setdefault((name, stored.path.resolve() if stored.path else id(run)), stored)
        if not stored.rows:
            but = f" but those of {LEFT_OUT}" if stored.path and left_out(stored.path) else ""
            raise SynthwebError(f"{stored.path or stored.name} has no finished episode yet{but}")
    if not opened:
        raise SynthwebError("there is no run to report on; give one or more")
    names = distinct_names([(each.name, each.path) for each in opened.values()])
    for stored, name in zip(opened.values(), names, strict=True):
        stored.name = f"{name} (partial)" if stored.record.out_of else name
    return list(opened.values())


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
