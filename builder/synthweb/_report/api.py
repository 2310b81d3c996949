"""`synthweb.compare` and `synthweb.report`."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from synthweb._report.comparison import pair_runs
from synthweb._report.formats.json import document
from synthweb._report.output import write_report
from synthweb._report.sources import RunLike, Runs
from synthweb._web.release import Release, load

PathLike = str | os.PathLike[str]


def _release(tier: PathLike | Release | None) -> Release | None:
    return tier if tier is None or isinstance(tier, Release) else load(tier)


def _path(path: PathLike | None) -> Path | None:
    return None if path is None else Path(path).expanduser()


def _warn(cautions: Iterable[str]) -> None:
    for caution in cautions:
        warnings.warn(caution, stacklevel=3)


def compare(a: RunLike, b: RunLike, *, tier: PathLike | Release | None = None) -> dict[str, Any]:
    """`b` minus `a`, question by question: what `synthweb compare --json` prints.

    Each of `differences` is one condition that the runs share. It holds `accuracy`, `fooled`, `tool_calls`
    and more, each with `a`, `b`, `difference`, a 95% `interval` and a two-sided `p`, clustered by topic.
    A run is a `Run`, a run's folder or an Inspect log. `tier` is needed only for a log whose tier has moved.
    """
    paired = pair_runs(a, b, _release(tier))
    _warn(paired.warnings)
    return paired.data


def report(
    runs: Runs,
    out: PathLike | None = None,
    *,
    figures: PathLike | None = None,
    table: str | None = None,
    traces: int = 30,
    tier: PathLike | Release | None = None,
    calibrate_on: RunLike | None = None,
) -> dict[str, Any]:
    """Set runs side by side. Returns what a `.json` report holds.

    `runs` is a list of `Run` objects, run folders and Inspect logs, or a dict that gives each a name. The
    ending of `out` chooses the format: `.html`, `.csv`, `.tex`, `.md` or `.json`. Each keyword is the option
    of `synthweb report` of that name.
    """
    written = write_report(
        runs,
        _path(out),
        figures=_path(figures),
        table=table,
        traces=traces,
        tier=_release(tier),
        calibrate_on=calibrate_on,
    )
    _warn(written.contents.warnings)
    return document(written.contents, written.teachers)
