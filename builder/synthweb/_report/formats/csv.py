"""One table for a spreadsheet or a data frame: unrounded numbers, with rates from 0 to 1."""

from synthweb._run.figures.table import Table, fields, one_line


def _field(value: str | float | None) -> str:
    """Text is always quoted, since a spreadsheet may also split at semicolons, and a gap never is.

    Before Python 3.12 the csv module cannot do both, and polars takes a quoted gap for text.
    """
    if not isinstance(value, str):
        return "" if value is None else str(value)
    line = one_line(value).replace('"', '""')
    # A spreadsheet would run text that starts like a formula. After an apostrophe it is text.
    guard = "'" * line.lstrip().startswith(("=", "+", "-", "@"))
    return f'"{guard}{line}"'


def render(table: Table) -> str:
    rows = fields(table)
    return "".join(",".join(map(_field, row)) + "\n" for row in [rows[0], *(row.values() for row in rows)])
