"""Records as Arrow tables and as reproducible Parquet files."""

from collections.abc import Iterable
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import pyarrow as pa
import pyarrow.json as pj
import pyarrow.parquet as pq
from msgspec import inspect

from synthweb._errors import SynthwebError
from synthweb._format.layout import bare, record_layout, schema_of
from synthweb._format.records import Row
from synthweb._format.schemas import open_schema

R = TypeVar("R", bound=Row)


@cache
def arrow_schema(record: type[Row]) -> pa.Schema:
    return schema_of(record_layout(record))


def to_table(record: type[R], rows: Iterable[R]) -> pa.Table:
    """The rows in key order. Keys are opaque, so the order tells nothing about a row."""
    ordered = sorted(rows, key=attrgetter(*record.key))
    if not ordered:
        return pa.Table.from_batches([], arrow_schema(record))
    # By way of JSON, since `pa.array` imports pandas, which costs more than a small stage's own work.
    lines = msgspec.json.Encoder().encode_lines(ordered)
    whole = pj.ReadOptions(use_threads=False, block_size=len(lines))
    return pj.read_json(pa.BufferReader(lines), whole, pj.ParseOptions(explicit_schema=arrow_schema(record)))


def from_table(record: type[R], table: pa.Table) -> list[R]:
    """A later release may use words that this version lacks, such as a new kind of page. They are kept."""
    rows = table.to_pylist()
    try:
        return msgspec.convert(rows, list[record])  # type: ignore[valid-type]
    except msgspec.ValidationError as error:
        from jsonschema_rs import Draft202012Validator

        if not all(map(Draft202012Validator(open_schema(record)).is_valid, rows)):
            raise SynthwebError(
                f"a row of `{record.table}` is damaged ({error}). Fetch or build the tier again."
            ) from None
    node = inspect.type_info(record)
    return [_unchecked(node, row) for row in rows]


def _unchecked(node: inspect.Type, value: Any) -> Any:
    node = bare(node)
    if isinstance(node, inspect.ListType) and value:
        return [_unchecked(node.item_type, each) for each in value]
    if isinstance(node, inspect.StructType) and value:
        return node.cls(**{f.name: _unchecked(f.type, value[f.name]) for f in node.fields if f.name in value})
    return value


def write_parquet(table: pa.Table, path: Path) -> None:
    """Write with a fixed chunk layout and fixed options, on which the bytes depend."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(
        table.combine_chunks(),
        path,
        compression="zstd",
        compression_level=3,
        row_group_size=2_000,
        write_statistics=False,
    )


def read_parquet(path: Path, columns: list[str] | None = None) -> pa.Table:
    # `pq.read_table` would import pyarrow.dataset and pandas, which costs more than reading a shard.
    with pq.ParquetFile(path) as file:
        return file.read(columns=columns)
