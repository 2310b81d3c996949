"""Tables to `\\input` into a paper."""

import re
from collections.abc import Sequence

from synthweb._run.figures.table import NONE, Table, clipped, one_line

_ROWS_ON_A_PAGE = 36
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


def _figure(value: str, interval: str) -> str:
    def signed(text: str) -> str:
        return re.sub(r"-(?=\d)", "$-$", escape(text))

    if value == NONE:
        return "--"
    return signed(value) + (rf" {{\scriptsize {signed(interval)}}}" if interval else "")


def _heading(text: str, align: str) -> str:
    """Long headings take two lines, which keeps a wide table's type from shrinking."""
    spaces = [found.start() for found in re.finditer(" ", text)]
    if len(text) <= 12 or not spaces:
        return escape(text)
    at = min(spaces, key=lambda space: abs(space - len(text) / 2))
    lines = rf"{escape(text[:at])}\\{escape(text[at + 1 :])}"
    return rf"\begin{{tabular}}[b]{{@{{}}{align}@{{}}}}{lines}\end{{tabular}}"


def _table(table: Table) -> list[str]:
    aligns = ["l" if column.form == "text" else "r" for column in table.columns]
    header = " & ".join(map(_heading, table.header, aligns))
    rows = [
        " & ".join(
            escape(clipped(cell[0], 80)) if align == "l" else _figure(*cell)
            for cell, align in zip(row, aligns, strict=True)
        )
        for row in table.written()
    ]
    lines = []
    for start in range(0, len(rows), _ROWS_ON_A_PAGE):
        caption = f"{table.title} (continued)." if start else f"{table.title}. {table.note}".strip()
        lines += [
            r"\begin{table}[htbp]",
            r"\centering\small\setlength{\belowcaptionskip}{4pt}",
            rf"\caption{{{escape(caption)}}}",
            *([] if start else [rf"\label{{tab:synthweb-{table.name}}}"]),
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            rf"\begin{{tabular}}{{{''.join(aligns)}}}",
            r"\toprule",
            rf"{header} \\",
            r"\midrule",
            *(rf"{row} \\" for row in rows[start : start + _ROWS_ON_A_PAGE]),
            r"\bottomrule",
            r"\end{tabular}}",
            r"\end{table}",
            "",
        ]
    return lines


def render(tables: Sequence[Table], warnings: Sequence[str]) -> str:
    comments = [r"Needs \usepackage{booktabs,graphicx}.", *(f"Warning: {each}" for each in warnings)]
    lines = [f"% {one_line(comment)}" for comment in comments]
    return "\n".join([*lines, "", *(line for table in tables for line in _table(table))])
