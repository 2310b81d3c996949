"""Tables as aligned text."""

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter

from synthweb._run.figures.metrics import Summary
from synthweb._run.figures.table import Table, one_line
from synthweb._run.figures.tables import ArmTables, disagreements, judged

_IDS_SHOWN = 5


def _text(table: Table) -> str:
    cells = [[" ".join(filter(None, cell)) for cell in row] for row in table.written()]
    rows = [[one_line(cell) for cell in row] for row in [table.header, *cells]]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            cell.ljust(width) if column.form == "text" else cell.rjust(width)
            for cell, width, column in zip(row, widths, table.columns, strict=True)
        )
        for row in rows
    )
    return one_line(table.title) + "\n" + "".join(f"  {line.rstrip()}\n" for line in lines)


def tables_text(tables: Iterable[Table]) -> str:
    return "\n".join(_text(table) for table in tables if table.rows)


def summary_text(summary: Summary) -> str:
    named, label = [("", summary)], attrgetter("label")
    arms = ArmTables(named, label)
    return tables_text(
        [
            *(arms.outcomes(), arms.statuses(), arms.horizons(), arms.depths(), arms.effort()),
            *(arms.exposure(), arms.failure_modes(), arms.accuracy_by_type()),
            *(judged(summary), disagreements(named, label, most=10)),
        ]
    )


def unanswered_text(missing: Mapping[str, Sequence[str]]) -> str:
    lines = [
        f"  {condition}: {len(ids):,} ({', '.join(ids[:_IDS_SHOWN])}{', ...' * (len(ids) > _IDS_SHOWN)})\n"
        for condition, ids in missing.items()
        if ids
    ]
    title = "\nUnanswered questions, which have no row and are not in n; --json lists them all\n"
    return title + "".join(lines) if lines else ""
