"""A table of figures, before any format has been chosen for it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from tabulate import tabulate

from synthweb._run.figures.depth import Horizon
from synthweb._run.figures.estimates import Estimate

Cell = str | float | Estimate | Horizon | None
Cells = dict[str, Cell]
"""A row, by the keys that programs read. Rates are held from 0 to 1."""

NONE = "-"
_FORMATS = {
    **dict.fromkeys(["tool_calls", "extra_tool_calls"], ".2f"),
    **dict.fromkeys(["tokens", "extra_tokens", "seconds"], ",.0f"),
    **dict.fromkeys(["p", "p_holm", "ece", "ece_before", "ece_after"], ".3f"),
    **dict.fromkeys(["brier", "brier_before", "brier_after", "brier_change", "average"], ".3f"),
}
"""Any other figure is a count if it is an `int`, and else a share."""
_HEADINGS = {"arm": "condition", "query_id": "question", "ece": "ECE", "brier": "Brier", "p_holm": "Holm's p"}


class Column(NamedTuple):
    key: str
    heading: str
    is_text: bool


@dataclass(frozen=True)
class Table:
    """The first `labels` columns name a row. A column that `headings` lacks is headed by its key, in words.

    The `signed` columns hold differences.
    """

    name: str
    title: str
    rows: Sequence[Cells]
    labels: int = 2
    note: str = ""
    headings: Mapping[str, str] = field(default_factory=dict)
    signed: Collection[str] = ()

    @cached_property
    def columns(self) -> list[Column]:
        headings = {**_HEADINGS, **self.headings}
        return [
            Column(key, headings.get(key, key.replace("_", " ")), self._holds(key, str))
            for key in dict.fromkeys(key for row in self.rows for key in row)
        ]

    def _holds(self, key: str, *kinds: type) -> bool:
        return any(isinstance(row.get(key), kinds) for row in self.rows)

    def pruned(self) -> "Table":
        """Without the columns and rows that hold nothing."""
        keys = [column.key for column in self.columns]
        rows = [row for row in self.rows if any(_filled(row.get(key)) for key in keys[self.labels :])]
        kept = [key for key in keys if any(_filled(row.get(key)) for row in rows)]
        labels = len(set(keys[: self.labels]).intersection(kept))
        return replace(self, rows=[{key: row.get(key) for key in kept} for row in rows], labels=labels)

    def written(self) -> list[list[tuple[str, str]]]:
        """Each cell as people read it: its value, and its interval or nothing."""
        keys = [column.key for column in self.columns]
        return [[_written(row.get(key), key, key in self.signed) for key in keys] for row in self.rows]

    def fields(self) -> list[dict[str, str | float | None]]:
        """Each row for programs, unrounded. An estimate is followed by the two ends of its interval."""
        names = {
            key: [key, f"{key}_low", f"{key}_high"] if self._holds(key, Estimate, Horizon) else [key]
            for key, _, _ in self.columns
        }
        return [
            dict(pair for key in names for pair in zip(names[key], _with_ends(row.get(key)), strict=False))
            for row in self.rows
        ]

    def __str__(self) -> str:
        rows = [[column.heading for column in self.columns]]
        rows += [[" ".join(filter(None, cell)) for cell in row] for row in self.written()]
        text = laid_out(self.columns, [list(map(one_line, row)) for row in rows], "plain")
        return one_line(self.title) + "\n" + "".join(f"  {line}\n" for line in text.splitlines())


def laid_out(
    columns: Sequence[Column], rows: list[list[str]], style: str, headers: Sequence[str] = ()
) -> str:
    """Cells that have been escaped, in one of tabulate's styles."""
    aligns = ["left" if column.is_text else "right" for column in columns]
    return str(tabulate(rows, headers, style, colalign=aligns, disable_numparse=True))


def tables_text(tables: Iterable[Table]) -> str:
    return "\n".join(str(table) for table in tables if table.rows)


def number(value: float | None, key: str = "", signed: bool = False) -> str:
    """As the column `key` shows it."""
    if value is None:
        return NONE
    if key in ("p", "p_holm") and value < 0.001:
        return "<0.001"
    sign = "+z" if signed else "z"
    if key in _FORMATS or isinstance(value, int):
        return format(value, sign + _FORMATS.get(key, ",.0f"))
    return format(100 * value, f"{sign}.1f")


def wholly_beyond(horizon: Horizon) -> bool:
    return isinstance(horizon.depth, str) and horizon.interval == (horizon.depth, horizon.depth)


def one_line(text: str) -> str:
    """An answer may hold line breaks and control characters, which a terminal or a table would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def _filled(cell: Cell) -> bool:
    return (cell.value if isinstance(cell, Estimate) else cell) not in (None, "")


def _written(cell: Cell, key: str, signed: bool) -> tuple[str, str]:
    if isinstance(cell, str):
        return cell, ""
    if isinstance(cell, Horizon):
        value = cell.word(cell.depth)
        ends = [f"all {cell.depth}"] if wholly_beyond(cell) else list(map(cell.word, cell.interval or ()))
    else:
        centre, interval = cell if isinstance(cell, Estimate) else (cell, None)
        value, ends = number(centre, key, signed), [number(float(end), key) for end in interval or ()]
    return value, f"[{', '.join(ends)}]" if ends else ""


def _with_ends(cell: Cell) -> Sequence[str | float | None]:
    if isinstance(cell, Horizon):
        crossings = (cell.depth, *(cell.interval or (None, None)))
        return [cell.word(each) if each in ("above", "below") and each else each for each in crossings]
    centre, interval = cell if isinstance(cell, Estimate) else (cell, None)
    return [centre, *(interval or (None, None))]
