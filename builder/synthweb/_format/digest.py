"""Hashes of rows, of tables and of a whole tier. None depends on shards, row order or the Parquet writer.

The manual gives the encoding, which is the same in every format version.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import pyarrow as pa

from synthweb._format.manifest import TableEntry, WorldEntry

_ENCODER = json.JSONEncoder(ensure_ascii=False, sort_keys=True, separators=(",", ":"), check_circular=False)
_FAST_ENCODER = msgspec.json.Encoder(order="sorted")


def rows_of(table: pa.Table) -> Iterator[dict[str, Any]]:
    for batch in table.to_batches(1_000):
        yield from batch.to_pylist()


def row_hash(row: Mapping[str, Any]) -> bytes:
    return hashlib.sha256(_ENCODER.encode(row).encode()).digest()


def row_hashes(table: pa.Table) -> list[bytes]:
    """`row_hash` of each row. msgspec writes the same bytes far sooner, except for floats such as 1e-05."""
    if any("double" in str(field.type) for field in table.schema):
        return [row_hash(row) for row in rows_of(table)]
    return [hashlib.sha256(_FAST_ENCODER.encode(row)).digest() for row in rows_of(table)]


def table_entry(hashes: bytearray) -> TableEntry:
    """From the hashes of its rows, end to end, which it sorts in place."""
    rows = np.frombuffer(hashes, "S32")
    rows.sort()
    return TableEntry(len(rows), hashlib.sha256(hashes).hexdigest())


def entries_of(worlds: Mapping[str, WorldEntry]) -> Iterator[tuple[str, str, str, TableEntry]]:
    for name, world in worlds.items():
        yield from ((table, world.split, name, entry) for table, entry in world.tables.items())


def release_id(entries: Iterable[tuple[str, str, str, TableEntry]]) -> str:
    """From (table, split, world, entry) for each group that has rows."""
    lines = sorted(f"{table}\t{split}\t{world}\t{entry.digest}\n" for table, split, world, entry in entries)
    return hashlib.sha256("".join(lines).encode()).hexdigest()


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def is_litter(name: str) -> bool:
    """Whether a file is one that Finder or Explorer leaves in any folder that it shows or copies."""
    last = name.rpartition("/")[2].lower()
    return last in (".ds_store", "thumbs.db", "desktop.ini") or last.startswith("._")


def files_under(folder: Path) -> list[str]:
    """Relative paths, sorted. A link is listed, and never followed into a folder."""
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in paths)
