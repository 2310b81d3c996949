"""Two sides row by row. A row is held as 8 bytes a column, so memory does not grow with the text."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from synthweb._format.diff.result import ColumnDiff, Counts, Example, Flip, Move, TableDiff
from synthweb._format.diff.sides import Side
from synthweb._format.digest import rows_of
from synthweb._format.records import Row, Ruling, Verdict

Key = tuple[str, ...]

_EXAMPLES = 3


def diff_rows(record: type[Row], before: Side, after: Side) -> TableDiff:
    tally: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    changed: dict[str, list[Key]] = defaultdict(list)
    names = before.schema(record, after).names
    old = dict(_marks(record, before, after))
    for key, marks in _marks(record, after, before):
        earlier = old.pop(key, None)
        if earlier is None:
            tally[key[0]][0] += 1
        elif earlier != marks:
            tally[key[0]][2] += 1
            pairs = zip(names, array("q", earlier), array("q", marks), strict=True)
            for column, one, other in pairs:
                if one != other:
                    changed[column].append(key)
    for key in old:
        tally[key[0]][1] += 1
    worlds = {world: Counts(*counts) for world, counts in tally.items()}
    return TableDiff.of(worlds, _columns(record, before, after, changed))


def flipped_verdicts(before: Side, after: Side) -> list[Flip]:
    columns = ["world", "query_id", "verdict", "reason"]
    old = {key: row["verdict"] for key, row in _keyed(Verdict, before, after, columns)}
    return [
        Flip(row["world"], row["query_id"], old[key], row["verdict"], row["reason"])
        for key, row in sorted(_keyed(Verdict, after, before, columns), key=lambda pair: pair[0])
        if old.get(key, row["verdict"]) != row["verdict"]
    ]


def moved_questions(before: Side, after: Side) -> list[Move]:
    """Questions that the gate now rules otherwise. Only a gated tier has the rulings that withhold one."""

    def tiers(side: Side, other: Side) -> dict[Key, str]:
        rulings = (row for _, row in _keyed(Ruling, side, other) if ":" not in row["subject_id"])
        return {(row["world"], row["subject_id"]): row["tier"] for row in rulings}

    old, new = tiers(before, after), tiers(after, before)
    moved = sorted(key for key in old.keys() & new.keys() if old[key] != new[key])
    return [Move(key[0], f"question {key[1]}", old[key], new[key]) for key in moved]


def _keyed(
    record: type[Row], side: Side, other: Side, columns: list[str] | None = None
) -> Iterator[tuple[Key, dict[str, Any]]]:
    seen: set[Key] = set()
    for shard in side.shards(record, other, columns):
        for row in rows_of(shard):
            key = tuple(str(row[column]) for column in ("world", *record.key))
            # A repeated key is a row too many, and must show as one.
            while key in seen:
                key = (*key, "again")
            seen.add(key)
            yield key, row


def _marks(record: type[Row], side: Side, other: Side) -> Iterator[tuple[Key, bytes]]:
    for key, row in _keyed(record, side, other):
        marks = (hash(value) if isinstance(value, str) else hash((repr(value),)) for value in row.values())
        yield key, array("q", marks).tobytes()


def _columns(
    record: type[Row], before: Side, after: Side, changed: Mapping[str, list[Key]]
) -> dict[str, ColumnDiff]:
    if not changed:
        return {}
    chosen = {
        column: sorted(changed[column])[:_EXAMPLES]
        for column in before.schema(record, after).names
        if column in changed
    }
    wanted = {key for keys in chosen.values() for key in keys}
    columns = list(dict.fromkeys(["world", *record.key, *chosen]))
    old, new = (
        {key: row for key, row in _keyed(record, side, other, columns) if key in wanted}
        for side, other in ((before, after), (after, before))
    )
    return {
        column: ColumnDiff(
            len(changed[column]),
            [
                Example(
                    key[0], dict(zip(record.key, key[1:], strict=False)), old[key][column], new[key][column]
                )
                for key in keys
            ],
        )
        for column, keys in chosen.items()
    }
