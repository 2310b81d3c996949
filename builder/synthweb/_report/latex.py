"""Tables to `\\input` into a paper. The type is never shrunk: a table that does not fit is continued."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from synthweb._run.figures.table import NONE, Column, Table, laid_out, one_line

# In lines, and in digits of \footnotesize: the text block of the class `article`, and what parts two columns.
_LINES, _WIDTH, _GAP = 42, 80, 2
_LONGEST_HEADING = 11
_BEGIN = r"\begin{table*}[htbp]\centering\footnotesize\tabcolsep=4pt\belowcaptionskip=4pt"
_ESCAPES = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_{}"}
    # Braced, these cannot be taken for an argument of `\\`, or form a ligature.
    | {character: f"{{{character}}}" for character in "[]*"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "`": r"\textasciigrave{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "…": r"\ldots{}",
        "–": r"\textendash{}",
        "−": "$-$",
        "×": r"$\times$",
        "≥": r"$\geq$",
        "≤": r"$\leq$",
    }
)


def escape(text: str) -> str:
    return re.sub(r"([-',])(?=\1)", r"\1{}", one_line(text).translate(_ESCAPES))


class _Cell(NamedTuple):
    """Its lines as LaTeX, and its width in digits."""

    lines: list[str]
    width: float


def _width(text: str) -> float:
    return sum(
        1.5 if each.isupper() or each in "mw%&#@+-<" else 0.6 if each in " .,[]()" else 1 for each in text
    )


def _wrapped(text: str, longest: int) -> _Cell:
    lines = textwrap.wrap(one_line(text), longest)
    return _Cell(list(map(escape, lines)), max(map(_width, lines), default=0))


def _figure(value: str, interval: str) -> _Cell:
    top, ends = (re.sub(r"-(?=\d)", "$-$", escape(text)) for text in (value, interval))
    lines = ["--" if value == NONE else top, *([rf"\scriptsize {ends}"] if ends else [])]
    return _Cell(lines, max(_width(value), 0.95 * _width(interval)))


def _stacked(cell: _Cell, column: Column, place: str) -> str:
    joined, align = r"\\".join(cell.lines), "l" if column.is_text else "r"
    if len(cell.lines) < 2:
        return joined
    return rf"\begin{{tabular}}[{place}]{{@{{}}{align}@{{}}}}{joined}\end{{tabular}}"


def _filling(sizes: Mapping[int, float], room: float) -> list[list[int]]:
    """Its keys in order, in as few groups as fit."""
    groups: list[list[int]] = [[]]
    for at, size in sizes.items():
        if groups[-1] and size + sum(sizes[each] for each in groups[-1]) > room:
            groups.append([])
        groups[-1].append(at)
    return groups


def _tabulars(table: Table, longest: int = 20) -> Iterator[str]:
    """Each fits a page, and repeats the columns that name its rows. Text wraps at `longest`."""
    columns = table.columns
    header = [_wrapped(column.heading, _LONGEST_HEADING) for column in columns]
    rows = [
        [_wrapped(cell[0], longest) if columns[at].is_text else _figure(*cell) for at, cell in enumerate(row)]
        for row in table.written()
    ]
    widths = {at: _GAP + max(row[at].width for row in (header, *rows)) for at in range(len(columns))}
    room = _WIDTH - sum(widths.pop(at) for at in range(table.labels))
    if max(widths.values()) > room and longest > 8:
        yield from _tabulars(table, longest - 3)
        return
    for group in _filling(widths, room):
        shown = [*range(table.labels), *group]
        heights = {line: max(len(row[at].lines) for at in shown) for line, row in enumerate(rows)}
        for page in _filling(heights, _LINES):
            cells = [[_stacked(rows[line][at], columns[at], "t") for at in shown] for line in page]
            headings = [_stacked(header[at], columns[at], "b") for at in shown]
            yield laid_out([columns[at] for at in shown], cells, "latex_raw", headings)


def _floats(table: Table) -> Iterator[str]:
    for number, body in enumerate(_tabulars(table)):
        for rule in (r"\toprule", r"\midrule", r"\bottomrule"):
            body = body.replace(r"\hline", rule, 1)
        caption = f"{table.title} (continued)." if number else f"{table.title}. {table.note}".strip()
        anchor = "" if number else rf"\label{{tab:synthweb-{table.name}}}"
        yield f"{_BEGIN}\n\\caption{{{escape(caption)}}}{anchor}\n{body}\n\\end{{table*}}\n"


def render(tables: Sequence[Table], warnings: Sequence[str]) -> str:
    comments = [r"Needs \usepackage{booktabs}.", *(f"Warning: {each}" for each in warnings)]
    lines = [f"% {one_line(comment)}" for comment in comments]
    for number, each in enumerate(chain(*map(_floats, tables)), 1):
        # LaTeX gives up when too many floats wait for a page.
        lines += [each] if number % 16 else [r"\clearpage", each]
    return "\n".join(lines)
