"""The records of a JSONL, JSON or CSV file, however an editor or a spreadsheet saved it."""

import codecs
import csv
import io
import re
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from synthweb._errors import SynthwebError
from synthweb._run.answers.given_rows import Record, column_name, json_document, json_lines

MAX_LINE_CHARACTERS = 64_000_000
_HEADER_WITHIN = 50
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {b"PK\x03\x04": "a workbook or zip file", b"\x1f\x8b": "compressed", b"PAR1": "Parquet"}
Lines = Iterator[tuple[int, str]]


def read_records(path: Path, notes: list[str]) -> Iterator[Record]:
    """The content decides the format, not the file's name. Guesses about it are added to `notes`."""
    with _seekable(path) as file:
        text = io.TextIOWrapper(file, _encoding(file, path, notes), errors="replace")
        lines = _lines(text, path)
        first = next(((n, line) for n, line in lines if line.strip() and not _is_comment(line)), None)
        if first is None:
            return
        lines = chain([first], lines)
        if _opens_a_document(first[1].strip()):
            yield from json_document([(n, "\n" if _is_comment(line) else line) for n, line in lines], path)
        elif first[1].lstrip().startswith("{") or path.suffix.lower() in (".jsonl", ".ndjson"):
            yield from json_lines((n, line) for n, line in lines if line.strip() and not _is_comment(line))
        else:
            yield from _csv_rows(lines, path)


@contextmanager
def _seekable(path: Path) -> Iterator[IO[bytes]]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise SynthwebError(f"cannot read {path}: {error.strerror}") from None
    with file:
        if file.seekable():
            yield file
            return
        with TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            yield copy


def _encoding(file: IO[bytes], path: Path, notes: list[str]) -> str:
    start = file.read(4)
    file.seek(0)
    for mark, what in _NOT_TEXT.items():
        if start.startswith(mark):
            raise SynthwebError(f"{path} is {what}: save it as plain CSV or JSONL")
    for mark, name in _MARKS.items():
        if start.startswith(mark):
            return name
    if start.count(0) == 2:
        return "utf-16-le" if start[0] else "utf-16-be"
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        while block := file.read(1 << 20):
            decoder.decode(block)
    except UnicodeDecodeError:
        notes.append(f"{path} is not UTF-8, so it was read as Windows-1252.")
        return "cp1252"
    finally:
        file.seek(0)
    return "utf-8"


def _lines(text: IO[str], path: Path) -> Lines:
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_CHARACTERS + 1), ""), 1):
        if len(line.removesuffix("\n")) > MAX_LINE_CHARACTERS:
            raise SynthwebError(
                f"{path}, line {number}: longer than the limit of {MAX_LINE_CHARACTERS:,} characters. "
                "Write one result a line, and leave out `trace` if it is that large."
            )
        # Files that were joined end to end have a byte order mark at each seam.
        yield number, line.lstrip("\ufeff").replace("\x1a", "")


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//", "```")) and "query" not in line.casefold()


def _opens_a_document(line: str) -> bool:
    """An array, or an object that goes on in the next line."""
    return bool(re.match(r"\[\s*(?:[{\]]|$)", line)) or (line[0] == "{" and line[-1] in "{[,")


def _header(lines: Lines, path: Path) -> tuple[int, str, list[str]]:
    """The first line that names `query_id`, below any title rows, and the delimiter that parts it."""
    for _, (number, line) in zip(range(_HEADER_WITHIN), lines, strict=False):
        for delimiter in ",;\t|":
            cells = next(csv.reader([line[:100_000].rstrip("\n")], delimiter=delimiter), [])
            names = [column_name(cell) for cell in cells]
            if "queryid" in names:
                if twice := [name for name, count in Counter(names).items() if name and count > 1]:
                    raise SynthwebError(f"{path}, line {number}: the column {twice[0]!r} appears twice")
                return number, delimiter, names
    raise SynthwebError(
        f"{path} has no header with a query_id column. Give CSV with the columns query_id, condition, "
        "answer and confidence, or JSONL with those keys."
    )


def _csv_rows(lines: Lines, path: Path) -> Iterator[Record]:
    above, delimiter, names = _header(lines, path)
    csv.field_size_limit(MAX_LINE_CHARACTERS)
    reader = csv.reader((line for _, line in lines), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        where = f"line {above + reader.line_num + 1}"
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            yield Record(where, {}, f"broken quoting ({error})")
            continue
        filled = [cell for cell in cells if cell]
        if not filled or (len(filled) == 1 and _is_comment(filled[0])):
            continue
        if any(cells[len(names) :]):
            problem = (
                f"{len(cells)} cells under {len(names)} columns; quote any value that holds {delimiter!r}"
            )
            yield Record(where, {}, problem)
        elif [column_name(cell) for cell in cells] != names:
            yield Record(where, dict(zip(names, cells, strict=False)))
