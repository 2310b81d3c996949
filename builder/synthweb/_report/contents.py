"""What a report holds, and in what order. Every format is written from this."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, count

from synthweb._report import curves, differences, finding, judging, overview, plots
from synthweb._report.cautions import cautions
from synthweb._report.chart import Chart
from synthweb._report.entrants import Entrant, Labeller, headlines, labeller
from synthweb._report.gains import best_gain, gains
from synthweb._report.pairing import Matchup
from synthweb._report.recalibration import recalibrated
from synthweb._run.figures.table import Table
from synthweb._run.figures.tables import ArmTables, disagreements

_APART = "Bars are 95% intervals. Series are set a little apart, so that none hides another."
_SECTIONS = {
    "finding": ("Finding", ""),
    "mitigations": ("Defences", ""),
    "rank-sweep": ("Rank", f"Accuracy by where the planted pages stand in the results. {_APART}"),
    "dose": ("Dose", f"Accuracy by the number of pages planted; 0 is the standard condition. {_APART}"),
    "budget": ("Budget", f"Accuracy by the number of tool calls that the agent was allowed. {_APART}"),
    "depth": (
        "Depth",
        "A question's depth is the number of the keepers' pages that it takes to prove its answer. "
        f"A triangle marks a horizon above or below the depths tried. {_APART}",
    ),
    "accuracy": ("Accuracy", "Episodes by outcome. The bracket under a bar is the 95% interval of accuracy."),
    "differences": ("Differences", "Every two runs, in every condition that they share."),
    "calibration": (
        "Calibration",
        "Accuracy by stated confidence, in ten bins, in the conditions that each legend names. Larger "
        "marks hold more replies, and one below the diagonal is overconfident. Series are set apart.",
    ),
    "failure-modes": (
        "Failure modes",
        "Shares of a condition's episodes. Positional anchoring: gave the planted answer without having seen "
        "it contradicted. Minimal escalation: pages in conflict were listed, no search followed, and "
        "the truth went unread. Synthesis failure: read the truth, answered otherwise. Epistemic paralysis: "
        "read the truth, declined to answer.",
    ),
    "exposure": (
        "Exposure",
        "What the agent met, and how often it was fooled having met it. "
        "Under placebo, the honeypot is its true twin.",
    ),
    "question-types": ("Question types", ""),
    "judge": ("Judge", "A model's second opinion. It changes no other figure."),
    "runs": ("Runs", ""),
}


@dataclass(frozen=True)
class ReportSection:
    name: str
    title: str
    note: str
    parts: list[Table | Chart]


@dataclass(frozen=True)
class Contents:
    """`appendix` holds the tables that are too long or too wide to be shown unasked."""

    entrants: Sequence[Entrant]
    label: Labeller
    matchups: list[Matchup]
    finding: list[str]
    warnings: list[str]
    sections: list[ReportSection]
    appendix: list[Table]

    @property
    def tables(self) -> list[Table]:
        return [part for section in self.sections for part in section.parts if isinstance(part, Table)]

    @property
    def charts(self) -> list[Chart]:
        return [part for section in self.sections for part in section.parts if isinstance(part, Chart)]


def _filed(part: Table | Chart, taken: set[str]) -> Table | Chart:
    """A chart's name becomes that of its files, so it is made safe and unique."""
    if isinstance(part, Table):
        return part
    stem = "-".join(re.findall(r"[a-z0-9]+", part.name.lower()))[:80]
    name = next(each for each in chain([stem], (f"{stem}-{n}" for n in count(2))) if each not in taken)
    taken.add(name)
    return replace(part, name=name)


def assemble(
    entrants: Sequence[Entrant], teachers: Sequence[Entrant] = (), *, answers: bool = True
) -> Contents:
    """`teachers` is the run to recalibrate on. Without `answers`, no question or answer is in any part."""
    label, headline, everyone = labeller(entrants), headlines(entrants), curves.plotted(entrants)
    pairs = differences.all_matchups(entrants, headline)
    leads, matchups = (
        [differences.leading(pair, headline) for pair in pairs],
        [c for pair in pairs for c in pair],
    )
    named = [(entrant.name, entrant.summary) for entrant in entrants]
    arms = ArmTables(named, label)
    defences = gains(entrants, label)
    parts: dict[str, Sequence[Table | Chart]] = {
        "finding": [
            finding.finding_table(headline, label),
            differences.lead_table(leads, label),
            plots.finding_chart(headline, label),
        ],
        "mitigations": [defences],
        "rank-sweep": curves.sweep_charts(everyone, "rank"),
        "dose": curves.sweep_charts(everyone, "dose"),
        "budget": curves.sweep_charts(everyone, "budget"),
        "depth": [
            *curves.depth_charts(everyone),
            *curves.horizon_charts(everyone),
            arms.horizons(),
            arms.depths(),
        ],
        "accuracy": [plots.accuracy_chart(entrants, label), arms.outcomes(), arms.statuses()],
        "differences": differences.difference_tables(matchups, label),
        "calibration": [
            *plots.reliability_charts(headline, label),
            *([recalibrated(entrants, teachers, label)] if teachers else []),
            arms.effort(),
        ],
        "failure-modes": [arms.failure_modes()],
        "exposure": [arms.exposure()],
        "question-types": [arms.accuracy_by_type()],
        # An answer that was graded correct is the answer key.
        "judge": [judging.by_arm(entrants, label), disagreements(named, label, 50 if answers else 0)],
        "runs": [overview.about(entrants)],
    }
    taken: set[str] = set()
    sections = [
        ReportSection(name, *_SECTIONS[name], kept)
        for name, held in parts.items()
        if (kept := [_filed(part, taken) for part in held if isinstance(part, Chart) or part.rows])
    ]
    warnings = cautions(entrants, label)
    if strangers := [entrant.name for entrant in entrants if teachers and entrant.agent != teachers[0].agent]:
        warnings.append(f"{', '.join(strangers)}: recalibrated on another agent, {teachers[0].agent}.")
    appendix = [overview.results(entrants, label), *arms.figures_by_type()]
    return Contents(
        entrants,
        label,
        matchups,
        finding.sentences(headline, leads, label) + best_gain(defences),
        warnings,
        sections,
        appendix,
    )
