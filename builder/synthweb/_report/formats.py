"""A report as CSV, as GitHub's Markdown and as data."""

import json
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

import msgspec

from synthweb import __version__
from synthweb._report.contents import Report
from synthweb._report.differences import as_data
from synthweb._report.recalibration import fit
from synthweb._run.figures.table import Table, laid_out, one_line

FORMAT_VERSION = 1
# What starts markup anywhere in a line, what makes a link of a bare address, and what starts a block.
_ACTIVE = re.compile(r"[\\`*_\[\]<>|&~$#@]|:(?=//|\w+:)|(?<=www)\.|^[-+=]", re.IGNORECASE)


def _csv_field(value: str | float | None) -> str:
    """Text is always quoted, since a spreadsheet may also split at semicolons, and a gap never is.

    Before Python 3.12 the csv module cannot do both, and polars takes a quoted gap for text.
    """
    if not isinstance(value, str):
        return "" if value is None else str(value)
    line = one_line(value).replace('"', '""')
    # A spreadsheet would run text that starts like a formula. After an apostrophe it is text.
    return f'"\'{line}"' if line.lstrip().startswith(("=", "+", "-", "@")) else f'"{line}"'


def csv(table: Table) -> str:
    rows = table.fields()
    return "".join(
        ",".join(map(_csv_field, row)) + "\n" for row in [rows[0], *(row.values() for row in rows)]
    )


def escape(text: str) -> str:
    """For Markdown."""
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", _ACTIVE.sub(r"\\\g<0>", one_line(text).strip()))


def markdown_table(table: Table) -> str:
    rows = [
        [
            escape(cell[0]) if column.is_text else " ".join(cell)
            for column, cell in zip(table.columns, row, strict=True)
        ]
        for row in table.written()
    ]
    body = laid_out(table.columns, rows, "pipe", [escape(column.heading) for column in table.columns])
    return "\n\n".join(filter(None, [f"**{escape(table.title)}**", body, escape(table.note)])) + "\n"


def markdown(report: Report, images: Mapping[str, str]) -> str:
    """`images` gives the path of each chart by its name, if the charts are written."""
    blocks = ["# synthweb report\n", *(f"{escape(line)}\n" for line in report.finding)]
    blocks += [f"> **Warning.** {escape(warning)}\n" for warning in report.warnings]
    for section in report.sections:
        parts = [
            f"![{escape(each.title)}]({quote(images[each.name])})\n" for each in section.charts if images
        ]
        if parts := [*parts, *map(markdown_table, section.tables)]:
            blocks += [f"## {section.title}\n", *parts]
    return "\n".join(blocks)


def data(**parts: object) -> dict[str, Any]:
    """What a reader of the JSON would get: lists for tuples, and nothing of ours."""
    return dict(json.loads(json.dumps(msgspec.to_builtins({"format_version": FORMAT_VERSION, **parts}))))


def document(report: Report) -> dict[str, Any]:
    whole = data(
        synthweb_version=__version__,
        finding=report.finding,
        warnings=report.warnings,
        runs=[
            {"name": each.name, "defence": each.defence, "record": each.run.record, "metrics": each.summary}
            for each in report.variants
        ],
        differences=as_data(report.matchups),
        confidence_maps=[
            {"fitted_on": t.name, **vars(found)} for t in report.teachers if (found := fit(t.rows))
        ],
        tables={table.name: table.fields() for table in (*report.tables, *report.appendix)},
    )
    for run in whole["runs"]:
        run["record"]["tier"] = None
        if run["metrics"]["judge"]:
            del run["metrics"]["judge"]["disagreements"]  # They hold answers, so only their table has them.
    return whole
