"""A run, as a caller holds it."""

import json
import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._run.figures.metrics import Summary, summarise
from synthweb._run.figures.tables import summary_text
from synthweb._run.results import Result, Row
from synthweb._run.run_folder import encode, read_episodes
from synthweb._run.run_record import RunRecord, read_record


class Run:
    """What `evaluate` and `score` return. `Run(folder)` opens a stored one, finished or not.

    `metrics` is what metrics.json holds, and `episodes` the rows of episodes.jsonl, as dicts. `folder` is
    None for rows that were scored with no `out`. Printing a run shows its tables.
    """

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder: Path | None = Path(folder).expanduser().absolute()
        self._record = read_record(Path(folder).expanduser())
        self._held: Sequence[Row] = ()

    @cached_property
    def metrics(self) -> dict[str, Any]:
        return dict(json.loads(encode(self._summary)))

    @cached_property
    def episodes(self) -> list[dict[str, Any]]:
        return [json.loads(encode(row)) for row in transcripts_of(self)]

    @cached_property
    def _summary(self) -> Summary:
        return summarise(rows_of(self), self._record.bench)

    def __fspath__(self) -> str:
        if self.folder is None:
            raise SynthwebError("this run has no folder; give `out` to keep it in one")
        return str(self.folder)

    def __str__(self) -> str:
        return summary_text(self._summary, self._record.gated)

    def __repr__(self) -> str:
        count = sum(figures.n for figures in self._summary.conditions.values())
        place = f" in {self.folder}" if self.folder else ""
        return f"<Run of {self._record.settings.agent}: {count:,} episodes{place}>"


def held_run(record: RunRecord, rows: Sequence[Row]) -> Run:
    """A run that is in memory alone."""
    run = Run.__new__(Run)
    run.folder, run._record, run._held = None, record, rows
    return run


def record_of(run: Run) -> RunRecord:
    return run._record


def summary_of(run: Run) -> Summary:
    return run._summary


def rows_of(run: Run) -> list[Result]:
    return list(read_episodes(run.folder, Result)) if run.folder else [r.without_trace() for r in run._held]


def transcripts_of(run: Run) -> Iterator[Row]:
    return read_episodes(run.folder, Row) if run.folder else iter(run._held)
