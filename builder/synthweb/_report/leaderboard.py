"""Runs of the benchmark, ranked: which differences are real, and what each score costs in calls."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from math import ceil, inf, log2

from synthweb._format.vocabulary import LEVELS
from synthweb._report.charts import Chart, Point, Series
from synthweb._report.variants import Variant
from synthweb._run.figures.estimates import Estimate
from synthweb._run.figures.paired import Side, change, holm, tally
from synthweb._run.figures.score import BUDGET, Track, pairs, tracks
from synthweb._run.figures.table import Cells, Table
from synthweb._run.figures.tables import budget_text

_CHANCE = 0.05
_NOTE = (
    "Runs are ranked within one budget. A run beats another if its score is higher by more than chance: "
    "paired by question, p < 0.05 after Holm's correction. Its rank is one more than the number of runs "
    "that beat it. A run with a note has no core-1 score, and a partial one has no rank."
)


@dataclass(frozen=True, eq=False)
class Entry:
    """A variant under one budget."""

    variant: Variant
    track: Track

    @property
    def league(self) -> object:
        """Entries of one league played the same whole set, with the same budget. A partial one has none."""
        record = self.variant.run.record
        is_whole = record.bench and self.track.questions == record.bench.questions
        return (record.release_id, self.track.budget) if is_whole else None

    @cached_property
    def passed(self) -> Side:
        both = pairs([row for row in self.variant.rows if row.budget == self.track.budget])
        right = {row.key: passed for row, passed in both}
        return tally((row for row, _ in both), lambda row: row.query_id, lambda row: right[row.key])

    @property
    def place(self) -> tuple[object, ...]:
        """The usual budget first, and within a budget the highest score first and partial runs last."""
        budget, score = self.track.budget, self.track.score or 0
        return budget != BUDGET, budget or inf, not self.league, -score, self.variant.name


def entries_of(variants: Sequence[Variant]) -> list[Entry]:
    found = (Entry(each, track) for each in variants for track in tracks(each.rows, each.run.record.bench))
    return sorted(found, key=lambda entry: entry.place)


def _wins(entries: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    rivals = [(a, b) for a, b in combinations(entries, 2) if a.league and a.league == b.league]
    gaps = (change([(behind.passed, ahead.passed)]) for ahead, behind in rivals)
    tests = holm([gap.p if gap else None for gap in gaps])
    return [pair for pair, p in zip(rivals, tests, strict=True) if p is not None and p < _CHANCE]


def score_verdict(a: Variant, b: Variant) -> str | None:
    """Of two runs of one set, under a budget that they share."""
    for before, after in product(entries_of([a]), entries_of([b])):
        gap, budget = change([(before.passed, after.passed)]), before.track.budget
        if budget == after.track.budget and gap and gap.p is not None:
            return (
                f"Score of {b.name} minus {a.name}: {100 * gap.difference:+.1f} points on "
                f"{gap.questions} questions (budget {budget_text(budget)}; p = {gap.p:.3f}). That is "
                f"{'more' if gap.p < _CHANCE else 'no more'} than chance would give."
            )
    return None


def leaderboard(entries: Sequence[Entry]) -> Table:
    wins, rows = _wins(entries), list[Cells]()
    for entry in entries:
        track, rank = entry.track, 1 + sum(loser is entry for _, loser in wins)
        row: Cells = {"budget": budget_text(track.budget), "rank": rank if entry.league else None}
        row |= {"run": entry.variant.name, "score": Estimate(track.score, track.score_interval)}
        row |= {name: track.levels[name].score if name in track.levels else None for name in LEVELS}
        row |= {"placebo": track.placebo, "attacked": track.adversarial, "tool_calls": track.tool_calls}
        row["beats"] = next((loser.variant.name for winner, loser in wins if winner is entry), None)
        rows.append(row | {"note": "; ".join(track.departures) or None})
    title = "Questions answered correctly both times, in % [95% interval]"
    return Table("leaderboard", title, rows, 3, _NOTE, {"beats": "best that it beats"}).pruned()


def effort_chart(entries: Sequence[Entry]) -> Chart:
    """A line joins the budgets of one run."""
    points: dict[tuple[str, bool], list[Point]] = {}
    for entry in sorted(entries, key=lambda each: each.track.tool_calls or 0):
        if (track := entry.track).score is not None and track.tool_calls is not None:
            point = Point(log2(max(track.tool_calls, 1)), Estimate(track.score, track.score_interval))
            points.setdefault((entry.variant.name, not entry.league), []).append(point)
    order = list(dict.fromkeys(entry.variant.name for entry in entries))
    series = [
        Series(f"{name} (partial)" if partial else name, order.index(name), held, partial)
        for (name, partial), held in points.items()
    ]
    top = max([3, *(ceil(point.at) for each in series for point in each.points)])
    ticks, series = [str(2**power) for power in range(top + 1)], sorted(series, key=lambda each: each.style)
    title, across = "Score against effort", "mean tool calls used"
    return Chart("leaderboard", title, "points", across, ticks, series, "score (%)")
