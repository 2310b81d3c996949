"""A run, as a caller holds it."""

import json
import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._run.figures.metrics import Summary
from synthweb._run.figures.tables import summary_text
from synthweb._run.results import R, Result, Row, narrowed
from synthweb._run.run_folder import encode, read_episodes
from synthweb._run.run_record import RunRecord, read_record


class Run:
    """What `evaluate` and `score` return. `Run(folder)` opens a stored one, finished or not.

    `metrics` is what metrics.json holds, and `episodes` the rows of episodes.jsonl, as dicts. `folder` is
    None for rows that were scored with no `out`. Printing a run shows its tables. The rest is for
    synthweb's own use.
    """

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder: Path | None = Path(folder).expanduser().absolute()
        self.record = read_record(Path(folder).expanduser())
        self._held: Sequence[Row] = ()

    @staticmethod
    def held(record: RunRecord, rows: Sequence[Row]) -> "Run":
        """A run that is in memory alone."""
        run = Run.__new__(Run)
        run.folder, run.record, run._held = None, record, rows
        return run

    def rows(self, kind: type[R]) -> Iterator[R]:
        """Read afresh each time, since traces are too large to keep."""
        if self.folder:
            return read_episodes(self.folder, kind)
        return (narrowed(row, kind) for row in self._held)

    @cached_property
    def summary(self) -> Summary:
        return self.record.summarise(self.rows(Result))

    @cached_property
    def metrics(self) -> dict[str, Any]:
        return dict(json.loads(encode(self.summary)))

    @cached_property
    def episodes(self) -> list[dict[str, Any]]:
        return [json.loads(encode(row)) for row in self.rows(Row)]

    def __fspath__(self) -> str:
        if self.folder is None:
            raise SynthwebError("this run has no folder; give `out` to keep it in one")
        return str(self.folder)

    def __str__(self) -> str:
        count, planned = self._count(), self.record.episodes
        lead = f"These figures are of only {count:,} of the run's {planned:,} episodes.\n\n"
        return (lead if count < planned else "") + summary_text(self.summary, self.record.gated)

    def __repr__(self) -> str:
        place = f" in {self.folder}" if self.folder else ""
        return f"<Run of {self.record.settings.agent}: {self._count():,} episodes{place}>"

    def _count(self) -> int:
        return sum(figures.n for figures in self.summary.conditions.values())
