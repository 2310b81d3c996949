"""The records of a JSONL, JSON or CSV file."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._format.files import read_text
from synthweb._format.sheet import column_name, headers
from synthweb._run.answers.given_rows import Record, json_document, json_lines

MAX_LINE_CHARACTERS = 64_000_000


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
        return json_document("".join(bare).rstrip(), path)
    if first[0] == "{" or path.suffix.lower() in (".jsonl", ".ndjson"):
        return json_lines(bare)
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
