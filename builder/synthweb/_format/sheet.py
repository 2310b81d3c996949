"""The rows of a table, however a spreadsheet saved it."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence

_HEADER_WITHIN = 50


def column_name(header: str) -> str:
    """ "Query ID", "queryId" and "query_id" are one name, as are "Confidence (%)" and "confidence"."""
    return re.sub(r"\(.*\)|[\W_]", "", header[:200].casefold()).replace("defense", "defence")


def headers(lines: Sequence[str], wanted: Callable[[str], object]) -> Iterator[tuple[int, str, list[str]]]:
    """Each early line that has a wanted column: its number from 1, its separator, and its columns' names."""
    for number, line in enumerate(lines[:_HEADER_WITHIN], 1):
        for separator in sorted(",;\t|", key=line.count, reverse=True):
            cells = next(csv.reader([line[:100_000].rstrip("\r\n")], delimiter=separator), [])
            if any(map(wanted, names := list(map(column_name, cells)))):
                yield number, separator, names
                break
