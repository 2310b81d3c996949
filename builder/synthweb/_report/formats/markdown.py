"""The report in GitHub's Markdown."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from synthweb._report.chart import Chart
from synthweb._report.contents import Contents
from synthweb._run.figures.table import Table, one_line

# What starts markup anywhere in a line, what makes a link of a bare address, and what starts a block.
_ACTIVE = re.compile(r"[\\`*_\[\]<>|&~$#@]|:(?=//|\w+:)|(?<=www)\.|^[-+=]", re.IGNORECASE)


def escape(text: str) -> str:
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", _ACTIVE.sub(r"\\\g<0>", one_line(text).strip()))


def render_table(table: Table) -> str:
    is_text = [column.form == "text" for column in table.columns]
    rows = [
        [escape(heading) for heading in table.header],
        ["---" if text else "---:" for text in is_text],
        *(
            [
                escape(cell[0]) if text else " ".join(cell).strip()
                for cell, text in zip(row, is_text, strict=True)
            ]
            for row in table.written()
        ),
    ]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return "\n\n".join(filter(None, [f"**{escape(table.title)}**", lines, escape(table.note)])) + "\n"


def render(report: Contents, images: Mapping[str, str]) -> str:
    """`images` gives the path of each chart that was written, by its name."""
    blocks = ["# synthweb report\n", *(f"{escape(line)}\n" for line in report.finding)]
    blocks += [f"> **Warning.** {escape(warning)}\n" for warning in report.warnings]
    for section in report.sections:
        parts = [
            render_table(part)
            if isinstance(part, Table)
            else f"![{escape(part.title)}]({quote(images[part.name])})\n"
            for part in section.parts
            if isinstance(part, Table) or (isinstance(part, Chart) and part.name in images)
        ]
        blocks += [f"## {section.title}\n", *parts] * bool(parts)
    return "\n".join(blocks)
