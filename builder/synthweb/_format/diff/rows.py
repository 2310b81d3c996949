"""Two sides row by row. A row is held as 8 bytes a column, so memory does not grow with the text."""

from array import array
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from typing import Any

import pyarrow as pa

from synthweb._format.diff.result import ColumnDiff, Counts, Example, Flip, Move, TableDiff
from synthweb._format.diff.sides import Side
from synthweb._format.digest import rows_of
from synthweb._format.layout import layout_of, record_layout, schema_of
from synthweb._format.reader import read_shard, selected, stored_schema
from synthweb._format.records import Row, Ruling, Verdict

Key = tuple[str, ...]
Keyed = Iterator[tuple[Key, dict[str, Any]]]

_EXAMPLES = 3


def diff_rows(record: type[Row], before: Side, after: Side) -> TableDiff:
    names = _schema(record, before, after).names
    old_rows, new_rows = _both(record, before, after)
    old = {key: _marks(row) for key, row in old_rows}
    added, changed, columns = Counter[str](), Counter[str](), {name: list[Key]() for name in names}
    for key, row in new_rows:
        if (earlier := old.pop(key, None)) is None:
            added[key[0]] += 1
        elif earlier != (marks := _marks(row)):
            changed[key[0]] += 1
            for name, one, other in zip(names, earlier, marks, strict=True):
                columns[name] += [key] if one != other else []
    removed = Counter(key[0] for key in old)
    worlds = {name: Counts(added[name], removed[name], changed[name]) for name in added + removed + changed}
    return TableDiff.of(worlds, _explained(record, before, after, columns) if changed else {})


def _marks(row: dict[str, Any]) -> "array[int]":
    return array("q", [hash(cell if isinstance(cell, str) else (repr(cell),)) for cell in row.values()])


def _explained(
    record: type[Row], before: Side, after: Side, changed: dict[str, list[Key]]
) -> dict[str, ColumnDiff]:
    chosen = {column: sorted(keys)[:_EXAMPLES] for column, keys in changed.items() if keys}
    wanted = {key for keys in chosen.values() for key in keys}
    sides = _both(record, before, after, list(dict.fromkeys(["world", *record.key, *chosen])))
    old, new = ({key: row for key, row in rows if key in wanted} for rows in sides)

    def example(column: str, key: Key) -> Example:
        return Example(
            key[0], dict(zip(record.key, key[1:], strict=False)), old[key][column], new[key][column]
        )

    return {
        name: ColumnDiff(len(changed[name]), [example(name, key) for key in chosen[name]]) for name in chosen
    }


def flipped_verdicts(before: Side, after: Side) -> list[Flip]:
    old, new = map(dict, _both(Verdict, before, after, ["world", "query_id", "verdict", "reason"]))
    flipped = sorted(key for key in old.keys() & new.keys() if old[key]["verdict"] != new[key]["verdict"])
    return [
        Flip(key[0], key[1], old[key]["verdict"], new[key]["verdict"], new[key]["reason"]) for key in flipped
    ]


def moved_questions(before: Side, after: Side) -> list[Move]:
    """Questions that the gate now rules otherwise. Only a gated tier has the rulings that withhold one."""
    old, new = ({key[:2]: row["tier"] for key, row in rows} for rows in _both(Ruling, before, after))
    moved = sorted(key for key in old.keys() & new.keys() if old[key] != new[key] and ":" not in key[1])
    return [Move(key[0], f"question {key[1]}", old[key], new[key]) for key in moved]


def _both(record: type[Row], before: Side, after: Side, columns: list[str] | None = None) -> list[Keyed]:
    """Each side's rows, less those of the shards that the other has byte for byte."""
    schema = selected(_schema(record, before, after), columns)

    def keyed(side: Side, other: Side) -> Keyed:
        seen: set[Key] = set()
        for name, digest in side.files.items():
            if side.folder and name.startswith(f"{record.table}/") and other.files.get(name) != digest:
                for row in rows_of(
                    read_shard(side.folder, side.manifest, name, record, schema, whole=not columns)
                ):
                    key = tuple(str(row[column]) for column in ("world", *record.key))
                    # A repeated key is a row too many, and must show as one.
                    while key in seen:
                        key = (*key, "again")
                    seen.add(key)
                    yield key, row

    return [keyed(before, after), keyed(after, before)]


def _schema(record: type[Row], *sides: Side) -> pa.Schema:
    """The record's columns, and any more that either side has."""
    held = [side.manifest for side in sides if record.table in side.manifest.columns]
    stored = (layout_of(stored_schema(manifest, record.table)) for manifest in held)
    return schema_of(reduce(_merged, stored, record_layout(record)))


def _merged(one: Any, other: Any) -> Any:
    """A layout with the fields of both. Where their types differ, the first one's holds."""
    if isinstance(one, list) and isinstance(other, list):
        return [_merged(one[0], other[0])]
    if isinstance(one, dict) and isinstance(other, dict):
        return {name: _merged(one.get(name, each), other.get(name)) for name, each in (one | other).items()}
    return one
