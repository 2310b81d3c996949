"""One world's rows of a table, unpacked once into a mapped file, found by key and read a row at a time."""

import hashlib
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import count
from typing import Any, Protocol, TypeVar

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from synthweb._format.arrow import arrow_schema
from synthweb._format.digest import file_hash
from synthweb._format.manifest import shard_of
from synthweb._format.reader import TierReader
from synthweb._format.records import CorpusPage, Row
from synthweb._format.vocabulary import Split
from synthweb._web.search.array_file import ArrayWriter, MappedArrays
from synthweb._web.search.cache import cached

T = TypeVar("T")

# Raise it with any change to what a table's or an index's file holds.
LAYOUT_VERSION = 3
# Up to so many rows, a dict finds them faster and costs little.
SMALL_ROWS = 50_000
_BATCH_ROWS = 5_000
# A file above this size would, as it is read, come to count as the process's memory.
_LARGE_BYTES = 128 << 20
_READS_HELD = 32


class Source(Protocol):
    """A tier on disk, or a build that is not yet released."""

    @property
    def worlds(self) -> Mapping[str, Split]: ...

    def has(self, record: type[Row], world: str) -> bool: ...

    def table(self, record: type[Row], world: str, *, columns: list[str] | None = None) -> pa.Table: ...

    def tables(
        self, record: type[Row], world: str, *, columns: list[str] | None = None
    ) -> Iterator[pa.Table]:
        """The same rows, a shard at a time."""


def as_bytes(strings: Sequence[str]) -> NDArray[np.bytes_]:
    """UTF-8 sorts as the strings do."""
    return np.array([each.encode() for each in strings], np.bytes_)


class RowIndex(Mapping[str, int]):
    """The row of each value, with no Python object for each. `keys_sorted[places[row]]` is a row's value."""

    def __init__(self, arrays: MappedArrays, column: str) -> None:
        self.keys_sorted, self.places = arrays[f"{column}.keys"], arrays[f"{column}.places"]
        self._rows = arrays[f"{column}.rows"]

    def __getitem__(self, key: str) -> int:
        wanted = key.encode(errors="surrogatepass") if isinstance(key, str) else b""
        place = self.place(wanted)
        if place == len(self._rows) or self.keys_sorted[place] != wanted:
            raise KeyError(key)
        return int(self._rows[place])

    def __iter__(self) -> Iterator[str]:
        for start in range(0, len(self), _BATCH_ROWS):
            yield from map(bytes.decode, self.keys_sorted[self.places[start : start + _BATCH_ROWS]].tolist())

    def __len__(self) -> int:
        return len(self._rows)

    def place(self, key: bytes, *, after: bool = False) -> int:
        """How many values come before this one, or with `after`, how many do not come after it."""
        # A longer key would have numpy widen the whole array.
        cut = key[: self.keys_sorted.itemsize]
        return int(self.keys_sorted.searchsorted(cut, "right" if after or cut != key else "left"))

    def rows_at(self, places: list[int]) -> list[int]:
        return list(map(self._rows.item, places))

    def every(self, key: str) -> list[int]:
        """All the rows that hold this value."""
        wanted = key.encode(errors="surrogatepass")
        return list(self._rows[self.place(wanted) : self.place(wanted, after=True)].tolist())

    def each(self, keys: NDArray[np.bytes_]) -> NDArray[Any]:
        """The row of each key, or -1."""
        places = self.keys_sorted.searchsorted(keys.astype(self.keys_sorted.dtype)).clip(max=len(self) - 1)
        return np.where(self.keys_sorted[places] == keys, self._rows[places], -1)


class MappedTable:
    """`keys` are the columns by which rows are found; `rows` goes by the first, which must be unique."""

    def __init__(
        self,
        name: str | None,
        schema: pa.Schema,
        shards: Callable[[], Iterable[pa.Table]],
        keys: Sequence[str],
    ) -> None:
        self.name = name
        self._arrays = cached(name and f"{name}.table", lambda writer: _write(writer, schema, shards(), keys))
        self._starts: list[int] = self._arrays["starts"].tolist()
        self._batches: list[dict[str, pa.Array]] = [{} for _ in self._starts]
        self._schema, self._reads = schema, count(1)
        self.by = {key: RowIndex(self._arrays, key) for key in keys}
        self.ids = self.by[keys[0]]
        self.rows: Mapping[str, int] = dict(zip(self.ids, count())) if len(self) <= SMALL_ROWS else self.ids

    def __len__(self) -> int:
        return self._starts[-1]

    def cells(self, row: int, columns: Iterable[str]) -> list[Any]:
        number = bisect_right(self._starts, row) - 1
        if not (batch := self._batches[number]):
            columns_held = zip(self._schema.names, self._batch(number).columns, strict=True)
            batch = self._batches[number] = dict(columns_held)
        if self._arrays.size > _LARGE_BYTES and next(self._reads) % _READS_HELD == 0:
            self._arrays.let_go()
        row -= self._starts[number]
        return [batch[name][row].as_py() for name in columns]

    def batches(self) -> Iterator[pa.RecordBatch]:
        for number in range(len(self._starts) - 1):
            yield self._batch(number)
            if self._arrays.size > _LARGE_BYTES:
                self._arrays.let_go()

    @cached_property
    def table(self) -> pa.Table:
        return pa.Table.from_batches(self.batches(), self._schema)

    def _batch(self, number: int) -> pa.RecordBatch:
        start, stop = self._arrays["offsets"][number : number + 2]
        return pa.ipc.read_record_batch(pa.py_buffer(self._arrays["batches"][start:stop]), self._schema)


class RowView(Mapping[str, T]):
    """By id, what `make` makes of some columns of a row. The latest rows that were asked for are kept."""

    def __init__(self, table: MappedTable, columns: Sequence[str], make: Callable[..., T]) -> None:
        self._rows = table.rows
        kept = SMALL_ROWS if len(table) <= SMALL_ROWS else _BATCH_ROWS
        self.at = lru_cache(kept)(lambda row: make(*table.cells(row, columns)))

    def __getitem__(self, key: str) -> T:
        return self.at(self._rows[key])

    def __contains__(self, key: object) -> bool:
        return key in self._rows

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)


def open_table(
    source: Source, world: str, record: type[Row], columns: list[str], keys: Sequence[str], *, cache: bool
) -> MappedTable:
    schema = pa.schema([arrow_schema(record).field(column) for column in columns])
    name = _name(source, world, record, schema) if cache and isinstance(source, TierReader) else None
    return MappedTable(name, schema, lambda: source.tables(record, world, columns=columns), keys)


def _name(tier: TierReader, world: str, record: type[Row], schema: pa.Schema) -> str | None:
    """From the bytes of the shards, which may differ from what the manifest says. None: not to be kept."""
    entry = tier.manifest.worlds[world]
    is_public = entry.split != "restricted" and record.table in entry.public_tables
    if not (is_public or record is CorpusPage):
        return None  # A gated answer key is left nowhere but in its tier.
    whole = hashlib.sha256(f"{LAYOUT_VERSION} {world} {schema}".encode())
    for name in sorted(tier.manifest.files):
        if shard_of(name) == (record.table, entry.split):
            try:
                whole.update(bytes.fromhex(file_hash(tier.folder / name)))
            except OSError:
                return None  # The reader will say what is wrong.
    return f"{record.table}-{whole.hexdigest()[:32]}"


def _write(writer: ArrayWriter, schema: pa.Schema, shards: Iterable[pa.Table], keys: Sequence[str]) -> None:
    from tqdm import tqdm

    starts, offsets = [0], [0]
    found = {key: [as_bytes([])] for key in keys}
    with writer.stream("batches") as file:
        for shard in tqdm(shards, desc="unpacking", unit="shard", delay=2, mininterval=1, leave=False):
            for batch in shard.select(schema.names).cast(schema).combine_chunks().to_batches(_BATCH_ROWS):
                offsets.append(offsets[-1] + file.write(batch.serialize()))
                starts.append(starts[-1] + len(batch))
                for key, parts in found.items():
                    parts.append(as_bytes(batch[key].to_pylist()))
    writer.add("starts", np.array(starts))
    writer.add("offsets", np.array(offsets))
    for key in keys:
        values = np.concatenate(found.pop(key))
        rows = np.argsort(values, kind="stable").astype(np.int32)
        writer.add(f"{key}.keys", values[rows])
        writer.add(f"{key}.rows", rows)
        writer.add(f"{key}.places", np.argsort(rows).astype(np.int32))
