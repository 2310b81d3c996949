"""The rows of a JSONL, JSON or CSV file, or of Python objects, whatever they are wrapped in."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._format.files import read_text
from synthweb._format.nesting import MAX_NESTING
from synthweb._format.sheet import column_name, headers
from synthweb._run.answers.answer_rows import Record
from synthweb._web.arm import Arm

MAX_LINE_CHARACTERS = 64_000_000
_TOO_DEEP = f"nests lists or objects more than {MAX_NESTING} deep, which is the limit"
_ROW = "a JSON object with query_id, condition, answer and confidence"
# What an object around the rows may say for all of them. Its `status` is the job's, and no episode's.
_SHARED = [column_name(name) for name in ("release_id", *Arm.__struct_fields__)]
_FILLED = re.compile(r"\S")


def read_records(path: Path) -> Iterator[Record]:
    """The content decides the format, not the file's name."""
    try:
        # Files that were joined end to end have a byte order mark at each seam.
        lines = [line.strip("\ufeff\x1a") for line in io.StringIO(read_text(path), newline=None)]
    except OSError as error:
        raise SynthwebError(f"cannot read {path}: {error.strerror}") from None
    for number, line in enumerate(lines, 1):
        if len(line) - line.endswith("\n") > MAX_LINE_CHARACTERS:
            raise SynthwebError(
                f"{path}, line {number}: longer than the limit of {MAX_LINE_CHARACTERS:,} characters. "
                "Write one result a line, and leave out the trace if it is that large."
            )
    bare = ["\n" if _is_comment(line) else line for line in lines]
    first = next(filter(None, map(str.strip, bare)), "{}")
    if re.match(r"\[\s*(?:[{\]]|$)", first) or (first[0] == "{" and first[-1] in "{[,"):
        return _json_document("".join(bare).rstrip(), path)
    if first[0] == "{" or path.suffix.lower() in (".jsonl", ".ndjson"):
        return _json_lines(bare)
    return _csv_rows(lines, path)


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//", "```")) and "query" not in line.casefold()


def _csv_rows(lines: list[str], path: Path) -> Iterator[Record]:
    above, separator, names = next(headers(lines, "queryid".__eq__), (0, "", []))
    if not above:
        raise SynthwebError(
            f"{path} has no header with a query_id column. Give CSV with the columns query_id, condition, "
            "answer and confidence, or JSONL with those keys. Save a workbook or a Parquet file as plain CSV."
        )
    if twice := [name for name, count in Counter(names).items() if name and count > 1]:
        raise SynthwebError(f"{path}, line {above}: the column {twice[0]!r} appears twice")
    csv.field_size_limit(MAX_LINE_CHARACTERS)
    reader = csv.reader(lines[above:], delimiter=separator, skipinitialspace=True, strict=True)
    while reader.line_num < len(lines) - above:
        where = f"line {above + reader.line_num + 1}"
        try:
            cells = [cell.strip() for cell in next(reader)]
        except csv.Error as error:
            yield Record(where, {}, f"broken quoting ({error})")
            continue
        filled = [cell for cell in cells if cell]
        if not filled or (len(filled) == 1 and _is_comment(filled[0])):
            continue
        if any(cells[len(names) :]):
            fix = f"quote any value that holds {separator!r}"
            yield Record(where, {}, f"{len(cells)} cells under {len(names)} columns; {fix}")
        elif [column_name(cell) for cell in cells] != names:
            yield Record(where, dict(zip(names, cells, strict=False)))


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


def _json_lines(lines: Iterable[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            value = json.loads(line)
        except (ValueError, RecursionError) as error:
            yield Record(f"line {number}", {}, f"{_cause(error)}; each line must be one whole object")
        else:
            yield from _unwrapped(f"line {number}", value)


def _json_document(text: str, path: Path) -> Iterator[Record]:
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
            yield Record(record.where, shared | record.fields, record.problem)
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
