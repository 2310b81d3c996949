"""The value of one cell of a result row, however it was typed or saved."""

import math
import re
import unicodedata
from collections.abc import Mapping

from synthweb._format.sheet import column_name
from synthweb._web import choices

Cells = Mapping[str, object]
_BLANK = frozenset({"", "-", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "\\n"})
# 1,000 is left out: it is a thousand to some, and one to others.
_FIGURE = re.compile(r"\+?(?![1-9]\d*,\d{3}$)(\d+(?:[.,]\d*)?|[.,]\d+)(e[-+]?\d{1,3})?")


def text(cells: Cells, name: str) -> str | None:
    """None for a cell that is missing, or empty in any of the ways that tools write it."""
    held = cells.get(column_name(name))
    written = "" if held is None else unicodedata.normalize("NFKC", storable(str(held))).strip()
    return None if written.casefold() in _BLANK else written


def value(cells: Cells, name: str) -> object:
    """`text`, or the number that it spells. A list or an object stays one."""
    if isinstance(held := cells.get(column_name(name)), dict | list | tuple):
        return held
    number = figure((written := text(cells, name)) or "")
    return written if math.isnan(number) else int(number) if number.is_integer() else number


def storable(written: str) -> str:
    """Without the lone surrogates that JSON escapes can carry."""
    return written.encode(errors="replace").decode()


def figure(written: str) -> float:
    """NaN if it is no number."""
    written = written.lstrip("'").strip().casefold()
    return float(written.replace(",", ".")) if _FIGURE.fullmatch(written) else math.nan


def count(cells: Cells, name: str) -> int | None:
    return None if (given := value(cells, name)) is None else choices.whole(name, given, 0, 10**15)
