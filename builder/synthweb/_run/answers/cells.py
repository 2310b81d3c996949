"""The value of one cell of a result row, however it was typed or saved."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from synthweb._errors import SynthwebError
from synthweb._run.answers.given_rows import column_name

T = TypeVar("T", bound=str)
Cells = Mapping[str, object]
MAX_NAME_CHARACTERS = 100
TRUTHS = dict.fromkeys(("true", "yes", "y", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)
_BLANK = frozenset({"", "-", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "\\n"})
_FIGURE = re.compile(r"\+?(\d+(?:[.,]\d*)?|[.,]\d+)(e[-+]?\d{1,3})?")


def text(cells: Cells, name: str) -> str | None:
    """None for a cell that is missing, or empty in any of the ways that tools write it."""
    value = cells.get(column_name(name))
    written = "" if value is None else unicodedata.normalize("NFKC", storable(str(value))).strip()
    return None if written.casefold() in _BLANK else written


def storable(written: str) -> str:
    """Without the lone surrogates that JSON escapes can carry."""
    return written.encode(errors="replace").decode()


def spelt_as(written: str, choices: Iterable[T]) -> T | None:
    """The choice that it is, whatever its case and spacing."""
    spellings = {re.sub(r"[\s_-]", "", each.casefold()): each for each in choices}
    return spellings.get(re.sub(r"[\s_-]", "", written.casefold()))


def choice(cells: Cells, name: str, choices: Sequence[T], default: T | None = None) -> T:
    written = text(cells, name) or default
    if written is None:
        raise SynthwebError(f"no {name}; use one of {', '.join(choices)}")
    if chosen := spelt_as(written, choices):
        return chosen
    raise SynthwebError(f"unknown {name} {written[:80]!r}; use one of {', '.join(choices)}")


def label(cells: Cells, name: str) -> str | None:
    """A name of the user's own, which tables will show."""
    written = text(cells, name)
    is_nested = isinstance(cells.get(name), dict | list | tuple)
    if written and (is_nested or len(written) > MAX_NAME_CHARACTERS or not written.isprintable()):
        raise SynthwebError(
            f"{name} is {written[:80]!r}, but must be a name of up to {MAX_NAME_CHARACTERS} characters"
        )
    return written


def figure(written: str) -> float:
    """NaN if it is no number."""
    written = written.lstrip("'").strip().casefold()
    return float(written.replace(",", ".")) if _FIGURE.fullmatch(written) else math.nan


def count(cells: Cells, name: str, least: int = 0, other: str = "") -> int | None:
    written = text(cells, name)
    if written is None:
        return None
    value = figure(written)
    if not value.is_integer() or re.search(r",\d{3}$", written) or not least <= value <= 2**53:
        raise SynthwebError(
            f"{name} is {written[:80]!r}, but must be a whole number, {least} or more, in plain digits{other}"
        )
    return int(value)
