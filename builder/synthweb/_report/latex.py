"""Tables to `\\input` into a paper. The type is never shrunk: a table that does not fit is continued."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from synthweb._run.figures.table import NONE, Column, Table, one_line

# The text block of the class `article`, in lines and in digits of \footnotesize. Two part the columns.
_LINES, _WIDTH, _GAP = 42, 80, 2
_NAMES, _TEXT, _HEADING = 40, 22, 9
"""The most that a row's names take together, and that other text and a heading take alone."""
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


def _lines(text: str, width: int) -> list[str]:
    """Capitals are half as wide again as digits."""
    text = one_line(text)
    stretch = 1 + sum(letter.isupper() or letter in "mw%&#@" for letter in text) / max(len(text), 1) / 2
    return textwrap.wrap(text, max(1, round(width / stretch)))


def _stacked(text: str, width: int, place: str, align: str) -> str:
    lines = [escape(line) for line in _lines(text, width)]
    joined = r"\\".join(lines)
    return rf"\begin{{tabular}}[{place}]{{@{{}}{align}@{{}}}}{joined}\end{{tabular}}" if lines[1:] else joined


def _cell(column: Column, width: int, value: str, interval: str) -> str:
    if column.is_text:
        return _stacked(value, width, "t", "l")
    text = escape(value) + (rf" {{\scriptsize {escape(interval)}}}" if interval else "")
    return "--" if value == NONE else re.sub(r"-(?=\d)", "$-$", text)


def _widths(table: Table) -> list[int]:
    widths = []
    for at, (column, *cells) in enumerate(zip(table.columns, *table.written(), strict=True)):
        longest = max(len(value) + len(interval) for value, interval in cells)
        if column.is_text:
            longest = min(longest + 2, _NAMES // max(table.labels, 2) if at < table.labels else _TEXT)
        word = max(map(len, column.heading.split()), default=0)
        widths.append(max(longest, min(word + 1, _TEXT), min(len(column.heading), _HEADING)))
    return widths


def _parts(table: Table) -> Iterator[tuple[Table, list[int]]]:
    """Each fits a page, and repeats the columns that name its rows. It comes with its columns' widths."""
    widths, names = _widths(table), list(range(table.labels))
    groups = [names.copy()]
    for at in range(table.labels, len(widths)):
        if groups[-1] != names and sum(widths[each] + _GAP for each in (*groups[-1], at)) > _WIDTH:
            groups.append(names.copy())
        groups[-1].append(at)
    for group in groups:
        keys, start, used = [table.columns[at].key for at in group], 0, 0
        rows = [{key: row.get(key) for key in keys} for row in table.rows]
        for end, cells in enumerate(table.written(), 1):
            used += max(len(_lines(cells[at][0], widths[at])) for at in group)
            if used >= _LINES or end == len(rows):
                yield replace(table, rows=rows[start:end]), [widths[at] for at in group]
                start, used = end, 0


def _floats(table: Table) -> Iterator[str]:
    for number, (part, widths) in enumerate(_parts(table)):
        sized = list(zip(part.columns, widths, strict=True))
        header = [_stacked(each.heading, width, "b", "l" if each.is_text else "r") for each, width in sized]
        rows = [
            [_cell(*size, *cell) for size, cell in zip(sized, row, strict=True)] for row in part.written()
        ]
        body = part.laid_out(rows, "latex_raw", header)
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
