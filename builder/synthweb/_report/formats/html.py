"""The report as one page, with no script and nothing to fetch."""

from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from itertools import count, groupby

from synthweb import __version__
from synthweb._report.chart import Chart
from synthweb._report.contents import Contents, ReportSection
from synthweb._report.drawing import inline
from synthweb._report.entrants import Entrant
from synthweb._report.formats import bars, traces
from synthweb._report.formats.markup import Markup, join, tag
from synthweb._report.samples import SampledEpisode
from synthweb._run.figures.table import Heading, Table

# Escaping is what keeps text inert. The policy is a second wall.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_TRACES = (
    "A sample that covers each kind of outcome, so it does not show their proportions. "
    "The agent saw none of the marks."
)
_MOST_ROWS_UNFOLDED = 60


def _kind(column: Heading) -> str | None:
    return "label" if column.form == "text" else None


def _cell(column: Heading, value: str, interval: str, longest: int) -> Markup:
    """Intervals get the width of their column's longest, so that the values line up."""
    ends = [" ", tag("small", interval, style=f"--width:{0.85 * longest:.1f}ch")] if longest else []
    return tag("td", value, *ends, class_=_kind(column))


def _table(table: Table) -> Markup:
    rows = table.written()
    distinct = [len(set(cells)) for cells in zip(*rows, strict=True)]
    longest = [max(len(interval) for _, interval in cells) for cells in zip(*rows, strict=True)]
    # To leave the width to the figures, a run's name heads its rows, and a lone condition joins the caption.
    grouped = table.labels > 1 and distinct[0] < len(rows)
    lone = [1] * (table.labels > 1 and table.columns[1].key == "arm" and distinct[1] == 1 and not grouped)
    shown = [at for at in range(grouped, len(table.columns)) if at not in lone]

    def line(row: Sequence[tuple[str, str]]) -> Markup:
        return tag("tr", *(_cell(table.columns[at], *row[at], longest[at]) for at in shown))

    header = (tag("th", table.header[at], scope="col", class_=_kind(table.columns[at])) for at in shown)
    parts = [tag("caption", table.title, *(tag("span", f" · {rows[0][at][0]}") for at in lone))]
    parts.append(tag("thead", tag("tr", *header)))
    for heading, group in groupby(rows, key=lambda row: row[0][0] * grouped):
        name = tag("th", heading, colspan=len(shown), scope="rowgroup", class_="label group")
        parts.append(tag("tbody", tag("tr", name) if grouped else "", *map(line, group)))
    whole = tag("table", *parts, id=f"table-{table.name}")
    region = tag("div", whole, class_="scroll", role="region", aria_label=table.title, tabindex=0)
    return join([region, tag("p", table.note, class_="note under") if table.note else ""])


def _folded(table: Table, kind: str) -> Markup:
    return tag(
        "details", tag("summary", f"{table.title} ({len(table.rows):,} rows)"), _table(table), class_=kind
    )


def _parts(section: ReportSection, report: Contents, numbers: Iterator[int]) -> Iterator[Markup]:
    if section.name == "accuracy":
        yield bars.outcome_bars(report.entrants, report.label)
    if section.name == "failure-modes":
        yield bars.failure_bars(report.entrants, report.label)
    for _, parts in groupby(section.parts, key=type):
        figures = []
        for part in parts:
            if isinstance(part, Table):
                yield _folded(part, "long") if len(part.rows) > _MOST_ROWS_UNFOLDED else _table(part)
            elif section.name != "accuracy":  # Its bars show the same and more.
                figures.append(_figure(part, next(numbers)))
        yield tag("div", *figures, class_="plots") if figures else Markup()
    if section.name == "question-types":
        yield from (_folded(table, "extra") for table in report.appendix if table.name.endswith("by-type"))


def _figure(chart: Chart, number: int) -> Markup:
    svg = Markup(inline(chart, number))
    return tag("figure", svg, role="img", aria_label=chart.title, id=f"chart-{chart.name}", class_=chart.kind)


def _section(name: str, title: str, note: str, *parts: Markup) -> Markup:
    return tag("section", tag("h2", title), tag("p", note, class_="note") if note else "", *parts, id=name)


def _episodes(entrant: Entrant, sampled: Sequence[SampledEpisode], report: Contents) -> Markup:
    summary = tag(
        "summary", tag("strong", entrant.name), f" {len(sampled):,} of {len(entrant.rows):,} episodes"
    )
    return tag("details", summary, *(traces.episode(each, report.label) for each in sampled), class_="run")


def render(report: Contents, samples: Mapping[Entrant, Sequence[SampledEpisode]]) -> str:
    numbers, (lead, *rest) = count(), report.sections
    titles = {section.name: section.title for section in rest}
    sections = [_section(s.name, s.title, s.note, *_parts(s, report, numbers)) for s in rest]
    if shown := [_episodes(entrant, sampled, report) for entrant, sampled in samples.items() if sampled]:
        titles["traces"] = "Traces"
        sections.append(_section("traces", "Traces", _TRACES, *shown))
    many = len(report.warnings)
    alert = tag(
        "a",
        f"Read the {f'{many} warnings' if many > 1 else 'warning'} first",
        href="#warnings",
        class_="alert",
    )
    *tables, chart = filter(None, _parts(lead, report, numbers))
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", "synthweb report"),
        tag("style", Markup(files(__package__).joinpath("style.css").read_text(encoding="utf-8"))),
    )
    finding = tag(
        "section",
        tag("ul", *(tag("li", line) for line in report.finding), class_="finding"),
        *tables,
        tag("div", *(tag("p", warning, class_="warning") for warning in report.warnings), id="warnings"),
        chart,
        id=lead.name,
    )
    body = tag(
        "body",
        tag("header", tag("h1", "synthweb report"), alert if many else ""),
        tag("nav", *(tag("a", title, href=f"#{name}") for name, title in titles.items())),
        tag("main", finding, *sections),
        tag("footer", f"synthweb {__version__}. Every page, person and fact in the traces is fictional."),
    )
    return f"<!DOCTYPE html>\n{tag('html', head, body, lang='en')}\n"
