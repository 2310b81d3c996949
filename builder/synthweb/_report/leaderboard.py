"""Runs of the benchmark, ranked: which differences are real, and what each score costs in calls."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import ceil, inf, log2
from statistics import fmean

from synthweb._format.vocabulary import LEVELS
from synthweb._report.charts import Chart, Point, Series
from synthweb._report.pairing import holm, p_value
from synthweb._report.variants import Variant
from synthweb._run.figures.estimates import Estimate, grouped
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
    """A variant under one budget. `passed` is by question."""

    variant: Variant
    track: Track
    passed: dict[str, float]

    @property
    def league(self) -> object:
        """Entries of one league played the same whole set, with the same budget. A partial one has none."""
        record = self.variant.run.record
        is_whole = record.bench and self.track.questions == record.bench.questions
        return (record.release_id, self.track.budget) if is_whole else None


def _passed(variant: Variant, track: Track) -> dict[str, float]:
    both = pairs([row for row in variant.rows if row.budget == track.budget])
    by_question = grouped(both, lambda pair: pair[0].query_id)
    return {id_: fmean(passed for _, passed in held) for id_, held in by_question.items()}


def entries_of(variants: Sequence[Variant]) -> list[Entry]:
    """The usual budget first, and within a budget the highest score first and partial runs last."""
    found = [
        Entry(variant, track, _passed(variant, track))
        for variant in variants
        for track in tracks(variant.rows, variant.run.record.bench)
    ]

    def place(entry: Entry) -> tuple[object, ...]:
        track = entry.track
        return (
            track.budget != BUDGET,
            track.budget or inf,
            not entry.league,
            -(track.score or 0),
            entry.variant.name,
        )

    return sorted(found, key=place)


def _gaps(ahead: Entry, behind: Entry) -> list[tuple[float, str]]:
    return [(share - behind.passed[id_], id_) for id_, share in ahead.passed.items() if id_ in behind.passed]


def _wins(entries: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    rivals = [(a, b) for a, b in combinations(entries, 2) if a.league and a.league == b.league]
    tests = holm([p_value(_gaps(*pair), (-1, 1)) for pair in rivals])
    return [pair for pair, p in zip(rivals, tests, strict=True) if p is not None and p < _CHANCE]


def score_verdict(a: Variant, b: Variant) -> str | None:
    """Of two runs of one set, under a budget that they share."""
    for before, after in product(entries_of([a]), entries_of([b])):
        gaps, budget = _gaps(after, before), before.track.budget
        if budget == after.track.budget and (p := p_value(gaps, (-1, 1))) is not None:
            return (
                f"Score of {b.name} minus {a.name}: {100 * fmean(gap for gap, _ in gaps):+.1f} points on "
                f"{len(gaps)} questions (budget {budget_text(budget)}; p = {p:.3f}). That is "
                f"{'more' if p < _CHANCE else 'no more'} than chance would give."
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
    return Chart(
        "leaderboard", "Score against effort", "points", "mean tool calls used", ticks, series, "score (%)"
    )
