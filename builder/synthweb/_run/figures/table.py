"""A table of figures, before any format has been chosen for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from synthweb._run.figures.estimates import Estimate
from synthweb._run.figures.horizon import Crossing, Horizon

NONE = "-"
Form = Literal[
    "text", "count", "percent", "points", "mean", "change", "score", "shift", "tokens", "p", "depth"
]
_FORMATS: dict[Form, tuple[str, int]] = {
    "count": ("z,.0f", 1),
    "percent": ("z.1f", 100),
    "points": ("+z.1f", 100),
    "mean": ("z.2f", 1),
    "change": ("+z.2f", 1),
    "score": ("z.3f", 1),
    "shift": ("+z.3f", 1),
    "tokens": ("+z,.0f", 1),
    "p": (".3f", 1),
    "depth": ("z.1f", 1),
}

Cell = str | float | Estimate | Horizon | None


class Heading(NamedTuple):
    """Of a column: `key` for programs, `text` for people. Rates are held from 0 to 1, whatever the form."""

    key: str
    text: str
    form: Form = "text"


@dataclass(frozen=True)
class Table:
    """The first `labels` columns name a row."""

    name: str
    title: str
    columns: list[Heading]
    rows: list[list[Cell]]
    labels: int
    note: str = ""

    @property
    def header(self) -> list[str]:
        return [column.text for column in self.columns]

    def written(self) -> list[list[tuple[str, str]]]:
        """Each cell as people read it: its value, and its interval or nothing."""
        return [
            [written(*pair) for pair in zip(row, (c.form for c in self.columns), strict=True)]
            for row in self.rows
        ]


def number(value: float | None, form: Form = "percent") -> str:
    if value is None:
        return NONE
    if form == "p" and value < 0.001:
        return "<0.001"
    pattern, scale = _FORMATS[form]
    return format(value * scale, pattern)


def wholly_beyond(horizon: Horizon) -> bool:
    return isinstance(horizon.depth, str) and horizon.interval == (horizon.depth, horizon.depth)


def written(cell: Cell, form: Form) -> tuple[str, str]:
    if isinstance(cell, str):
        return cell, ""
    if isinstance(cell, Horizon) and wholly_beyond(cell):
        return cell.word(cell.depth), f"[all {cell.depth}]"
    if isinstance(cell, Horizon):
        return cell.word(cell.depth), f"[{', '.join(map(cell.word, cell.interval))}]" if cell.interval else ""
    if not isinstance(cell, Estimate):
        return number(cell, form), ""
    if cell.interval is None:
        return number(cell.value, form), ""
    low, high = (number(end, form).lstrip("+") for end in cell.interval)
    return number(cell.value, form), f"[{low}, {high}]"


def _holds(cell: Cell) -> bool:
    return (cell.value if isinstance(cell, Estimate) else cell) not in (None, "")


def tabulate(
    name: str,
    title: str,
    columns: Sequence[Heading],
    rows: Iterable[Sequence[Cell]],
    labels: int,
    note: str = "",
) -> Table:
    """Without the columns and rows that hold nothing."""
    full = [row for row in rows if any(map(_holds, row[labels:]))]
    kept = [at for at in range(len(columns)) if any(_holds(row[at]) for row in full)]
    cells = [[row[at] for at in kept] for row in full]
    return Table(name, title, [columns[at] for at in kept], cells, sum(at < labels for at in kept), note)


def one_line(text: str) -> str:
    """An answer may hold line breaks and control characters, which a terminal or a table would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def fields(table: Table) -> list[dict[str, str | float | None]]:
    """Each row for programs, unrounded. An estimate is followed by the two ends of its interval."""
    wide = [
        any(isinstance(cell, Estimate | Horizon) for cell in cells) for cells in zip(*table.rows, strict=True)
    ]
    rows = []
    for row in table.rows:
        found: dict[str, str | float | None] = {}
        for column, has_ends, cell in zip(table.columns, wide, row, strict=True):
            keys = (column.key + end for end in (("", "_low", "_high") if has_ends else ("",)))
            found |= dict(zip(keys, _with_ends(cell), strict=False))
        rows.append(found)
    return rows


def _with_ends(cell: Cell) -> Sequence[str | float | None]:
    if isinstance(cell, Horizon):
        crossings: list[Crossing | None] = [cell.depth, *(cell.interval or (None, None))]
        return [cell.word(each) if isinstance(each, str) else each for each in crossings]
    return (
        [cell.value, *(cell.interval or (None, None))] if isinstance(cell, Estimate) else [cell, None, None]
    )
