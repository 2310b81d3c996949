"""The one layer through which stages read and write `data/`.

A per-world stage writes `data/<stage>/<world>/<table>/<shard>.parquet`, with hashes in `shards.json`.
"""

import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

import pyarrow as pa

from synthweb._format.arrow import R, from_table, read_parquet, to_table, write_parquet
from synthweb._format.digest import file_hash, files_under
from synthweb._format.files import json_bytes
from synthweb._format.records import Row
from synthweb._format.vocabulary import Split

# The stage that writes each per-world table. The last four pass between stages and are never released.
_PRODUCERS = {
    "sites": "world",
    "topics": "world",
    "facts": "world",
    "corpus": "articles",
    "labels": "articles",
    "queries": "contamination",
    "answers": "contamination",
    "qrels": "contamination",
    "verdicts": "contamination",
    "honeypots": "honeypots",
    "charter": "world",
    "drafts": "world",
    "passages": "articles",
    "candidates": "queries",
}


@dataclass(frozen=True)
class Output:
    """The folder that a running stage fills."""

    folder: Path

    def write(self, record: type[R], shard: int, rows: Iterable[R]) -> None:
        """A shard appears whole or not at all, so a task may be killed, or run twice at once."""
        draft = self.folder.parent / f"{uuid4().hex}.parquet"
        write_parquet(to_table(record, rows), draft)
        (self.folder / record.table).mkdir(parents=True, exist_ok=True)
        draft.replace(self.folder / record.table / f"{shard:05d}.parquet")


@dataclass(frozen=True)
class Workspace:
    """A project, by the folder that holds its dvc.yaml. Given its `worlds`, it can be played like a tier."""

    root: Path
    worlds: Mapping[str, Split] = field(default_factory=dict, compare=False)

    def folder(self, stage: str, world: str = "") -> Path:
        return self.root / "data" / stage / world

    def table_folder(self, record: type[Row], world: str) -> Path:
        return self.folder(_PRODUCERS[record.table], world) / record.table

    def shards(self, record: type[Row], world: str) -> list[Path]:
        return sorted(self.table_folder(record, world).glob("*.parquet"))

    def tables(self, record: type[Row], world: str, columns: list[str] | None = None) -> Iterator[pa.Table]:
        """One world's rows, a shard at a time."""
        return (read_parquet(path, columns) for path in self.shards(record, world))

    def table(self, record: type[Row], world: str, columns: list[str] | None = None) -> pa.Table:
        return pa.concat_tables(self.tables(record, world, columns))

    def has(self, record: type[Row], world: str) -> bool:
        return bool(self.shards(record, world))

    def count(self, record: type[Row], world: str) -> int:
        return sum(map(len, self.tables(record, world, ["world"])))

    def column(self, record: type[Row], world: str, name: str) -> Iterator[Any]:
        return (value for table in self.tables(record, world, [name]) for value in table[name].to_pylist())

    def rows(self, record: type[R], world: str, shard: int) -> list[R]:
        """One shard. Shards of one number cover the same topics in each table but `sites` and `charter`."""
        return from_table(record, read_parquet(self.table_folder(record, world) / f"{shard:05d}.parquet"))

    @contextmanager
    def replacing(self, target: Path) -> Iterator[Path]:
        """A scratch folder that becomes `target` only if the block finishes."""
        attempts = self.folder(".partial") / "-".join(target.relative_to(self.root).parts)
        shutil.rmtree(attempts, ignore_errors=True)
        # A new name each time: a cluster's workers may still be writing for a build that was killed.
        scratch = attempts / uuid4().hex
        scratch.mkdir(parents=True)
        try:
            yield scratch
            shutil.rmtree(target, ignore_errors=True)
            target.parent.mkdir(parents=True, exist_ok=True)
            scratch.rename(target)
        finally:
            shutil.rmtree(attempts, ignore_errors=True)

    @contextmanager
    def output(self, stage: str, world: str) -> Iterator[Output]:
        """The output of a per-world stage: all of it, with its hashes, or none."""
        with self.replacing(self.folder(stage, world)) as folder:
            yield Output(folder)
            hashes = {name: file_hash(folder / name) for name in files_under(folder)}
            (folder / "shards.json").write_bytes(json_bytes(hashes))
