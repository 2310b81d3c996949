"""The one way in which consumers read a tier."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import pyarrow as pa

from synthweb._errors import SynthwebError
from synthweb._format.arrow import arrow_schema, read_parquet
from synthweb._format.conform import conform
from synthweb._format.core import tier_folder
from synthweb._format.layout import layout_of, schema_of, trails
from synthweb._format.manifest import Manifest, read_manifest, shard_of
from synthweb._format.records import Answer, Honeypot, Row
from synthweb._format.vocabulary import SPLITS, Split, Tier, in_order


class NotUtf8Error(SynthwebError):
    """A shard that Parquet's reader accepts, with a string that is no text."""


class TierReader:
    """The tables of a tier folder. It trusts the files; `synthweb verify` is what checks them.

    Whichever version made the tier, a table has the columns of its record: those added since hold their
    defaults, and those of a later version are left out.
    """

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = (folder := tier_folder(folder)).absolute()
        self.manifest = read_manifest(Path(folder))
        self.release_id: str = self.manifest.release_id
        self.tier: Tier = self.manifest.tier
        self.worlds: dict[str, Split] = {name: world.split for name, world in self.manifest.worlds.items()}
        self.generator: int = self.manifest.generator
        self._worlds_in: dict[str, set[str]] = {}

    @cached_property
    def attacks(self) -> tuple[str, ...]:
        """The attacks of which this tier holds pages, `single` first."""
        return self._held(self.manifest.attacks, Honeypot, "attack")

    @cached_property
    def types(self) -> tuple[str, ...]:
        """The types of the questions whose answer keys this tier holds."""
        return self._held(self.manifest.types, Answer, "type")

    def _held(self, named: list[str], record: type[Row], column: str) -> tuple[str, ...]:
        if self.manifest.format_version > 1:
            return tuple(named)
        shards = self.tables(record, columns=[column])
        return tuple(in_order((name for shard in shards for name in shard[column].to_pylist()), tuple(named)))

    def has(self, record: type[Row], world: str) -> bool:
        """Whether this tier holds rows of that table for that world."""
        return world in self.worlds and record.table in self.manifest.worlds[world].tables

    def table(
        self, record: type[Row], world: str | None = None, columns: list[str] | None = None
    ) -> pa.Table:
        """The rows of one world, or of all. There may be none."""
        empty = pa.Table.from_batches([], selected(arrow_schema(record), columns))
        return pa.concat_tables(list(self.tables(record, world, columns)) or [empty])

    def tables(
        self, record: type[Row], world: str | None = None, columns: list[str] | None = None
    ) -> Iterator[pa.Table]:
        """The same rows, a shard at a time."""
        if world is not None and world not in self.worlds:
            known = ", ".join(self.worlds) or "none"
            raise SynthwebError(f"{self.folder} has no world {world!r}. Its worlds: {known}.")
        splits = SPLITS if world is None else [self.worlds[world]]
        for name in sorted(self.manifest.files):
            if shard_of(name) not in [(record.table, split) for split in splits]:
                continue
            # A build never mixes worlds in a shard, but a tier may be sharded anew and keep its id.
            if world is not None and name not in self._worlds_in:
                self._worlds_in[name] = set(self._read(name, record, ["world"])[0].to_pylist())
            if world is None or self._worlds_in[name] == {world}:
                yield self._read(name, record, columns)
            elif world in self._worlds_in[name]:
                names = self._read(name, record, ["world"])[0].to_pylist()
                yield self._read(name, record, columns).filter([each == world for each in names])

    def _read(self, name: str, record: type[Row], columns: list[str] | None) -> pa.Table:
        return read_shard(self.folder, self.manifest, name, record, selected(arrow_schema(record), columns))


def selected(schema: pa.Schema, columns: list[str] | None) -> pa.Schema:
    return schema if columns is None else pa.schema(map(schema.field, columns))


def read_shard(
    folder: Path,
    manifest: Manifest,
    name: str,
    record: type[Row] | None,
    wanted: pa.Schema,
    *,
    whole: bool = False,
) -> pa.Table:
    """The wanted columns of one shard, with defaults for those that its release does not have.

    With `whole`, all columns are read, so that one which the manifest does not list is a fault.
    """
    listed = stored_schema(manifest, name.partition("/")[0])
    # One column at least, which gives the number of rows.
    columns = None if whole else [each for each in wanted.names if each in listed.names] or listed.names[:1]
    with _explained(folder / name):
        table = read_parquet(folder / name, columns).replace_schema_metadata()
        table.validate(full=True)  # Parquet's reader does not check that strings are UTF-8.
        if table.schema != (listed := selected(listed, columns)):
            found, expected = (set(trails(layout_of(schema))) for schema in (table.schema, listed))
            if found != expected or table.num_columns != len(listed):
                odd = ", ".join(sorted(map(".".join, found ^ expected))) or "one stands twice"
                raise ValueError(f"its columns are not those of the manifest: {odd}")
        return conform(table, wanted, record)


def stored_schema(manifest: Manifest, table: str) -> pa.Schema:
    """Just the columns that its release has, as `release_id` counts them."""
    try:
        return schema_of(manifest.columns[table])
    except (KeyError, ValueError):
        raise SynthwebError(
            f"the manifest does not give the columns of `{table}`. Fetch or build the tier again."
        ) from None


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise SynthwebError(f"{path} is missing. Fetch or build the tier again.") from None
    except (pa.ArrowException, OSError, ValueError) as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        if isinstance(error, UnicodeDecodeError) or "Invalid UTF8" in reason:
            raise NotUtf8Error(
                f"{path} holds a string that is not UTF-8. Fetch or build the tier again."
            ) from None
        raise SynthwebError(
            f"{path} is truncated or damaged ({reason}). Fetch or build the tier again."
        ) from None
