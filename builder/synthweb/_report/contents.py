"""What a report holds, and in what order. Every format is written from this."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, count

from synthweb._errors import SynthwebError
from synthweb._report import charts, curves, differences, finding, overview
from synthweb._report.cautions import cautions
from synthweb._report.charts import Chart
from synthweb._report.differences import Matchup, matchups
from synthweb._report.gains import gains
from synthweb._report.leaderboard import effort_chart, entries_of, leaderboard
from synthweb._report.recalibration import recalibrated
from synthweb._report.variants import Variant, headlines, ranked
from synthweb._run.figures.table import Table
from synthweb._run.figures.tables import arm_tables, disagreements, track_text

_TITLES = {"mitigations": "Defences", "rank-sweep": "Rank"}
_WITH_A_LEADERBOARD = ("leaderboard", "judge", "runs")


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    tables: list[Table]
    charts: list[Chart]


@dataclass(frozen=True)
class Report:
    """`teachers` is the run that confidence is recalibrated on. `appendix` holds the longest tables."""

    variants: Sequence[Variant]
    teachers: Sequence[Variant]
    matchups: list[Matchup]
    finding: list[str]
    warnings: list[str]
    sections: list[Section]
    appendix: list[Table]

    @property
    def tables(self) -> list[Table]:
        return [table for section in self.sections for table in section.tables]

    @property
    def charts(self) -> list[Chart]:
        return [chart for section in self.sections for chart in section.charts]

    def table(self, name: str) -> Table:
        tables = {table.name: table for table in (*self.tables, *self.appendix)}
        if name not in tables:
            hint = " Give `traces` for a gated run's disagreements." if name == "disagreements" else ""
            raise SynthwebError(f"these runs have no table {name!r}. They have: {', '.join(tables)}.{hint}")
        return tables[name]


def _filed(chart: Chart, taken: set[str]) -> Chart:
    """A chart's name becomes that of its files, so it is made safe and unique."""
    stem = "-".join(re.findall(r"[a-z0-9]+", chart.name.lower()))[:80]
    name = next(each for each in chain([stem], (f"{stem}-{n}" for n in count(2))) if each not in taken)
    taken.add(name)
    return replace(chart, name=name)


def assemble(
    variants: Sequence[Variant], teachers: Sequence[Variant] = (), quoted: Sequence[Variant] = ()
) -> Report:
    """No part holds a question or an answer, but of the variants that may be `quoted`."""
    label, headline, lines = variants[0].label, headlines(variants), curves.lines_of(variants)
    pairs = list(
        filter(None, (matchups(behind, ahead) for ahead, behind in combinations(ranked(headline), 2)))
    )
    leads, paired = [differences.leading(pair, headline) for pair in pairs], list(chain(*pairs))
    arms, defences = arm_tables({each.name: each.summary for each in variants}, label), gains(variants)
    quotes = disagreements({each.name: each.summary for each in quoted}, label, 50)
    reliability = [charts.reliability_chart(variant, arm) for variant, arm in headline.items()]
    recalibration = [recalibrated(variants, teachers)] if teachers else []
    entries = entries_of(variants)
    parts: dict[str, Sequence[Table | Chart]] = {
        "leaderboard": [leaderboard(entries), effort_chart(entries)],
        "finding": [
            finding.finding_table(headline),
            differences.lead_table(leads),
            charts.finding_chart(headline),
        ],
        "mitigations": [defences],
        "rank-sweep": [*curves.sweep_charts(lines, "rank")],
        "dose": [*curves.sweep_charts(lines, "dose")],
        "budget": [*curves.sweep_charts(lines, "budget")],
        "depth": [*curves.depth_charts(lines), arms["horizons"], arms["depths"]],
        "accuracy": [charts.accuracy_chart(variants), arms["outcomes"], arms["statuses"]],
        "scores": [arms["scores"]],
        "differences": differences.difference_tables(paired),
        "calibration": [*reliability, *recalibration, arms["effort"]],
        "failure-modes": [arms["failure-modes"]],
        "exposure": [arms["exposure"], arms["mentions"]],
        "question-types": [arms["types"]],
        "judge": [overview.judged(variants), quotes],
        "runs": [overview.about(variants)],
    }
    if only_bench := {entry.variant for entry in entries} == set(variants):
        # An arm of the benchmark has few questions, and cannot stand for a run.
        parts = {name: held for name, held in parts.items() if name in _WITH_A_LEADERBOARD}
    taken: set[str] = set()
    sections = []
    for name, held in parts.items():
        title = _TITLES.get(name, name.replace("-", " ").capitalize())
        tables = [part for part in held if isinstance(part, Table) and part.rows]
        drawn = [_filed(part, taken) for part in held if isinstance(part, Chart) and part.series]
        if tables or drawn:
            sections.append(Section(name, title, tables, drawn))
    said, warnings = finding.standings(headline), cautions(variants)
    if leads:
        said.append(finding.verdict(leads[0], differences.adjusted(leads)[0], len(leads) > 1, paired))
    elif len(variants) > 1:
        said.append("No two runs share a question in the same condition, so no difference can be paired.")
    if strangers := [variant.name for variant in variants if teachers and variant.agent != teachers[0].agent]:
        warnings.append(f"{', '.join(strangers)}: recalibrated on another agent, {teachers[0].agent}.")
    appendix = [overview.results(variants), arms["outcomes-by-type"], arms["effort-by-type"]]
    said += finding.best_gain(defences)
    if only_bench:
        said = [track_text(entry.track, entry.variant.name) for entry in entries[:1]]
    return Report(variants, teachers, paired, said, warnings, sections, appendix)
