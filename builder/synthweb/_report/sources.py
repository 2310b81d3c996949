"""The runs that a report is asked for, wherever they are kept."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._run.answers.inspect_log import is_log, read_log
from synthweb._run.results import Result
from synthweb._run.run import Run
from synthweb._run.run_folder import LEFT_OUT, left_out
from synthweb._web.release import GivenTier

PathLike = str | os.PathLike[str]
Tier = GivenTier | None
RunLike = Run | PathLike
Runs = RunLike | Iterable[RunLike | tuple[str, RunLike]] | Mapping[str, RunLike]


def _open(given: RunLike, tier: Tier) -> tuple[str, Path | None, Run]:
    """With the name that it has unless it is given one, and where it is."""
    if isinstance(given, Run) and given.folder is None:
        return given.record.settings.agent, None, given
    if not isinstance(given, str | os.PathLike):
        raise SynthwebError(f"a run is a Run, a run's folder or an Inspect log, not {type(given).__name__}")
    if is_log(path := Path(given).expanduser()):
        run = Run.held(*read_log(path, tier))
        # Inspect names a log by the time at which it began, which tells a reader nothing.
        return run.record.settings.agent if re.match(r"\d{4}-\d\d-\d\dT", path.name) else path.stem, path, run
    if not (path / "run.json").exists() and any(path.glob("*.eval")):
        raise SynthwebError(f"{path} is a folder of Inspect logs; name the logs, as in {path / '*.eval'}")
    if not any((run := Run(path)).rows(Result)):
        but = f" but those of {LEFT_OUT}" if left_out(path) else ""
        raise SynthwebError(f"{path} has no finished episode yet{but}")
    return path.resolve().name, path, run


def open_runs(runs: Runs, tier: Tier = None) -> dict[str, Run]:
    """Each run once, under a name of its own: the one that it is given, or else that of its folder."""
    if isinstance(runs, str) or not isinstance(runs, Iterable):
        runs = [runs]
    opened = {}
    for each in runs.items() if isinstance(runs, Mapping) else runs:
        name, given = each if isinstance(each, tuple) else ("", each)
        own, path, run = _open(given, tier)
        opened[name, path.resolve() if path else id(run)] = (str(name) or own, path), run
    if not opened:
        raise SynthwebError("there is no run to report on; give one or more")
    places, found = zip(*opened.values(), strict=True)
    named = zip(distinct_names(places), found, strict=True)
    return {f"{name} (partial)" if run.record.out_of else name: run for name, run in named}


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
