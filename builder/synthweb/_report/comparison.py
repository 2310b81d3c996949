"""Two runs, paired."""

from dataclasses import dataclass
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._report.cautions import cautions
from synthweb._report.differences import as_data, difference_tables, leading
from synthweb._report.entrants import Entrant, Labeller, counterpart, entrants_of, headlines, labeller
from synthweb._report.finding import verdict
from synthweb._report.formats.json import FORMAT_VERSION, plain
from synthweb._report.pairing import Matchup, matches, matchups
from synthweb._report.significance import holm
from synthweb._report.sources import RunLike, open_runs
from synthweb._run.figures.table import one_line
from synthweb._run.figures.text import tables_text
from synthweb._web.release import Release


@dataclass(frozen=True)
class PairedRuns:
    a: str
    b: str
    finding: str
    warnings: list[str]
    matchups: list[Matchup]
    label: Labeller

    @property
    def data(self) -> dict[str, Any]:
        head = {"format_version": FORMAT_VERSION, "a": self.a, "b": self.b, "finding": self.finding}
        return dict(
            plain(head | {"warnings": self.warnings, "differences": as_data(self.matchups, self.label)})
        )

    @property
    def text(self) -> str:
        return f"{one_line(self.finding)}\n\n{tables_text(difference_tables(self.matchups, self.label))}"


def _nothing_shared(pairs: list[tuple[Entrant, Entrant]], label: Labeller) -> SynthwebError:
    a, b = pairs[0]
    if any(matches(*pair) for pair in pairs):
        cause = "no question. Run both on the same tier, with the same --split, --world, --suite and --limit"
    else:
        held = (f"{entrant.run.name} has {'; '.join(map(label, entrant.by_arm))}" for entrant in (a, b))
        cause = f"no condition: {', and '.join(held)}. Run both with the same options"
    return SynthwebError(
        f"{a.run.name} and {b.run.name} share {cause}; or set them side by side with `synthweb report`."
    )


def pair_runs(a: RunLike, b: RunLike, tier: Release | None = None) -> PairedRuns:
    """Of runs with several defences, each is paired with its like in the other, or else with no defence."""
    runs = open_runs([a, b], tier)
    first, second = entrants_of(runs[:1]), entrants_of(runs[-1:])
    entrants = first + second * (len(runs) > 1)
    pairs = [(counterpart(entrant, first), entrant) for entrant in second]
    pairs += [pair for entrant in first if (pair := (entrant, counterpart(entrant, second))) not in pairs]
    label, headline = labeller(entrants), headlines(first + second)
    by_pair = [found for pair in pairs if (found := matchups(*pair))]
    if not by_pair:
        raise _nothing_shared(pairs, label)
    every = [each for found in by_pair for each in found]
    lead = leading(by_pair[0], headline)
    adjusted = holm([each.accuracy.p for each in every])[every.index(lead)]
    finding = verdict(lead, adjusted, len(every) > 1, label)
    return PairedRuns(runs[0].name, runs[-1].name, finding, cautions(entrants, label), every, label)
