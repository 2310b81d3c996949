"""Result rows as JSON or as Python objects, whatever they are wrapped in."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from synthweb._errors import SynthwebError
from synthweb._format.nesting import MAX_NESTING
from synthweb._format.sheet import column_name
from synthweb._web.arm import Arm

_TOO_DEEP = f"nests lists or objects more than {MAX_NESTING} deep, which is the limit"
_ROW = "a JSON object with query_id, condition, answer and confidence"
# What an object around the rows may say for all of them. Its `status` is the job's, and no episode's.
_SHARED = [column_name(name) for name in ("release_id", *Arm.__struct_fields__)]
_FILLED = re.compile(r"\S")


class Record(NamedTuple):
    """`fields` is keyed by `column_name`. A line that could not be read has a `problem` instead."""

    where: str
    fields: dict[str, object]
    problem: str | None = None


def python_rows(rows: object) -> Iterator[Record]:
    """Dicts, or a pandas or polars frame."""
    if hasattr(rows, "to_dicts"):
        rows = rows.to_dicts()
    elif hasattr(rows, "iloc") and hasattr(rows, "to_dict"):
        rows = rows.to_dict("records")
    if isinstance(rows, Mapping):
        return _unwrapped("row 1", rows)
    if not isinstance(rows, Iterable) or isinstance(rows, bytes):
        raise SynthwebError(f"the answers must be a file or a list of dicts, not {type(rows).__name__}")
    return (_record(f"row {number}", row, "a dict") for number, row in enumerate(rows, 1))


def json_lines(lines: Iterable[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            value = json.loads(line)
        except (ValueError, RecursionError) as error:
            yield Record(f"line {number}", {}, f"{_cause(error)}; each line must be one whole object")
        else:
            yield from _unwrapped(f"line {number}", value)


def json_document(text: str, path: Path) -> Iterator[Record]:
    """An array, an object that holds one, or indented objects one after another."""
    decoder, end, number = json.JSONDecoder(), 0, 1
    while found := _FILLED.search(text, end):
        number += text.count("\n", end, found.start())
        try:
            value, end = decoder.raw_decode(text, found.start())
        except (ValueError, RecursionError) as error:
            number = getattr(error, "lineno", number)
            raise SynthwebError(f"{path}, line {number}: {_cause(error)}; write one object a line") from None
        if isinstance(value, list):
            yield from (_record(f"item {n}", item) for n, item in enumerate(value, 1))
        else:
            yield from _unwrapped(f"line {number}", value)
        number += text.count("\n", found.start(), end)


def _cause(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return _TOO_DEEP
    return f"not valid JSON ({error.msg if isinstance(error, json.JSONDecodeError) else 'too long a number'})"


def _unwrapped(where: str, value: object) -> Iterator[Record]:
    """The rows of `{"results": [...]}`, under whatever key, or the object itself if it is a row."""
    whole = _record(where, value)
    if whole.problem or "queryid" in whole.fields:
        yield whole
        return
    lists = {name: held for name, held in whole.fields.items() if isinstance(held, list) and _has_rows(held)}
    if len(lists) > 1:
        yield Record(where, {}, f"rows under several keys ({', '.join(lists)[:200]}); put them in one list")
    elif lists:
        shared = {name: whole.fields[name] for name in _SHARED if name in whole.fields}
        for number, item in enumerate(next(iter(lists.values())), 1):
            record = _record(f"item {number}", item)
            yield record._replace(fields=shared | record.fields)
    elif "answer" not in whole.fields:
        yield Record(where, {}, f"no query_id, and no list of rows; each row must be {_ROW}")
    else:
        yield whole


def _has_rows(items: list[object]) -> bool:
    return any(isinstance(item, Mapping) and "queryid" in map(column_name, map(str, item)) for item in items)


def _record(where: str, value: object, expected: str = _ROW) -> Record:
    if not isinstance(value, Mapping):
        return Record(where, {}, f"expected {expected}, not {type(value).__name__}")
    if _is_too_deep(value):
        return Record(where, {}, _TOO_DEEP)
    return Record(where, {column_name(str(name)): field for name, field in value.items()})


def _is_too_deep(value: object) -> bool:
    """Of a value and not of its text, since rows also come as Python objects."""
    level: list[Any] = [value]
    for _ in range(MAX_NESTING):
        inside = (held.values() if isinstance(held, Mapping) else held for held in level)
        # By identity, so that a list which holds itself twice does not double at each level.
        found = {id(x): x for items in inside for x in items if isinstance(x, dict | list | tuple)}
        if not (level := list(found.values())):
            return False
    return True
