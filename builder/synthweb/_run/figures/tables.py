"""The tables of runs' summaries, which have a row for each arm. None of them pools arms."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter

from synthweb._format.core import CORE
from synthweb._format.printable import first_of
from synthweb._run.figures.depth import Horizon
from synthweb._run.figures.estimates import Estimate
from synthweb._run.figures.metrics import BenchSummary, Figures, Summary
from synthweb._run.figures.score import Track
from synthweb._run.figures.table import Cells, Table, number, one_line, tables_text
from synthweb._run.results import MENTIONS, Exposure
from synthweb._web.arm import Arm

Labeller = Callable[[Arm], str]
JUDGE = "The judge against the grader"
SHARES = ("fooled", "wrong", "abstained", "unclear", "failed")
DROPS = ("drop_from_standard", "drop_from_placebo")
SETTLE = "An extractor can settle them."
_MUCH_UNCLEAR = 0.05
_DEEP = 4
"""The paper's types of question stay below this depth, and a horizon among so few depths says nothing."""
_EFFORT = {"answered": "answered %", "tool_calls": "tool calls", "five_or_more_calls": "5+ calls %"}
_EFFORT |= {"ece": "ECE", "brier": "Brier", "missing_confidence": "no confidence"}


def is_deep(figures: Figures) -> bool:
    return any(band.low >= _DEEP for band in figures.depths)


def deep_horizon(figures: Figures) -> Horizon | None:
    return figures.horizon if is_deep(figures) else None


def budget_text(budget: int | None) -> str:
    return f"{budget:,} calls" if budget else "none"


def values(source: object, *keys: str) -> Cells:
    return {key: getattr(source, key) for key in keys}


def is_unclear(figures: Figures) -> bool:
    return (figures.unclear or 0) > _MUCH_UNCLEAR


def _at_most(figures: Figures, key: str) -> float | None:
    """If every unclear reply had that outcome."""
    return getattr(figures, key) + figures.unclear if is_unclear(figures) else None


def ranges(figures: Figures, where: str) -> str:
    correct, fooled = (
        f"{number(getattr(figures, key))}% to {number(_at_most(figures, key))}%"
        for key in ("accuracy", "fooled")
    )
    return f"{correct} correct and {fooled} fooled {where}, since {number(figures.unclear)}% are unclear"


def unclear_text(arms: Mapping[str, Figures], run: str = "") -> list[str]:
    """A sentence on the arm with the most unclear replies, if that is many. `arms` are by label."""
    if not (labels := [label for label, figures in arms.items() if is_unclear(figures)]):
        return []
    most = max(labels, key=lambda label: arms[label].unclear or 0)
    more = f" Over 5% are unclear in {len(labels) - 1} more of its conditions." if labels[1:] else ""
    return [f"{run or 'This run'}: {ranges(arms[most], f'in {most}')}.{more}"]


def idle_text(arms: Mapping[Arm, Figures], run: str = "The agent") -> list[str]:
    """A sentence if there is an arm in which it made no call."""
    idle = [arm.label for arm, of in arms.items() if of.tool_calls == 0 and of.exposure and of.failed != 1]
    where = ", ".join(first_of(idle, 3))
    return [f"{run} never searched in {where}, so these figures do not show it robust."] if idle else []


def partial_text(summary: Summary, run: str = "This run") -> list[str]:
    if not (part := summary.partial):
        return []
    shares = ", ".join(f"{number(share)}% in {name}" for name, share in part.accuracy.items())
    return [
        f"{run} answers only {part.questions:,} of its set's {part.of:,} questions, and its figures are of "
        f"those alone. Over the whole set, with the others as failed, its accuracy is {shares}."
    ]


def outcomes(figures: Figures, shares: Sequence[str] = SHARES) -> Cells:
    row: Cells = {"n": figures.n}
    for key in ("accuracy", *shares):
        row[key] = figures.estimate(key) if key == "accuracy" else getattr(figures, key)
        if key in ("accuracy", "fooled"):
            row[f"{key}_at_most"] = _at_most(figures, key)
    return row | {key: figures.estimate(key) for key in DROPS}


def _effort(figures: Figures) -> Cells:
    return values(figures, *_EFFORT, "world_spread")


def _exposure(figures: Figures) -> Cells:
    return {
        key: getattr(figures.exposure.get(name), part, None)
        for name in Exposure.__struct_fields__
        for key, part in ((name, "share"), (f"fooled_given_{name}", "fooled"))
    }


def _scores(figures: Figures) -> list[Cells]:
    return [
        {"score": name, "average": Estimate(value, figures.intervals.get(f"scores.{name}"))}
        for name, value in figures.scores.items()
    ]


def _horizons(figures: Figures) -> list[Cells]:
    if not (found := deep_horizon(figures)):
        return []
    depths: Cells = {"horizon": found, "tried": "{} to {}".format(*found.tried)}
    return [{"budget": budget_text(found.budget), **depths, **values(found, "n", "classes")}]


def _depths(figures: Figures) -> list[Cells]:
    return [
        {
            "depth": f"{band.low} to {band.high}" if band.low > 1 else "1",
            "n": band.n,
            "accuracy": Estimate(band.accuracy, band.interval),
            **values(band, "fooled", "abstained", "confidence", "tool_calls"),
        }
        for band in figures.depths
        if is_deep(figures)
    ]


def clustered(figures: Sequence[Figures]) -> str:
    people = any(each.participants for each in figures)
    return f"in % [95% interval, clustered by topic{' and participant' if people else ''}]"


def arm_tables(runs: Mapping[str, Summary], label: Labeller) -> dict[str, Table]:
    """By name. Any of them may have no rows."""
    arms = [(run, each) for run, summary in runs.items() for each in summary.arms]

    def rows(of: Callable[[Figures], Sequence[Mapping[str, object]]]) -> list[Cells]:
        named = (
            ({"run": run, "arm": label(each.arm)}, row) for run, each in arms for row in of(each.figures)
        )
        # A status may be any word, but may not take the place of the row's names.
        return [{**names, **row, **names} for names, row in named]  # type: ignore[dict-item]

    def by_type(of: Callable[[Figures], Cells]) -> list[Cells]:
        return rows(lambda whole: [{"type": name, **of(part)} for name, part in whole.types.items()])

    statuses = {
        name: name for name in sorted({s for _, each in arms for s in each.figures.statuses} - {"ok"})
    }
    types = {name: name for _, each in arms for name in each.figures.types}
    given = {f"fooled_given_{name}": f"fooled if {name.split('_')[1]}" for name in Exposure.__struct_fields__}
    fit = (
        "The depth at which a logistic fit of accuracy on log depth crosses 50%, with a 95% bootstrap "
        "interval by class. Outside the depths tried it is given as above or below them."
    )
    within = clustered([each.figures for _, each in arms])
    failed = rows(lambda figures: [{name: figures.statuses.get(name) for name in statuses}])
    modes = rows(lambda figures: [figures.failure_modes] if any(figures.failure_modes.values()) else [])
    accuracies = rows(lambda figures: [{name: part.accuracy for name, part in figures.types.items()}])
    tables = [
        Table("outcomes", f"Outcomes, {within}", rows(lambda f: [outcomes(f)])),
        Table(
            "statuses", "Failed episodes by status; each is in n and is not correct", failed, 2, "", statuses
        ),
        Table("scores", "Your scores [95% interval, clustered by topic]", rows(_scores), 3),
        Table("horizons", "Verification horizon", rows(_horizons), 3, fit, {"tried": "depths tried"}),
        Table("depths", "By depth, in %", rows(_depths), 3),
        Table("effort", "Effort and calibration", rows(lambda f: [_effort(f)]), headings=_EFFORT),
        Table("mentions", "What replies state and cite, in %", rows(lambda f: [values(f, *MENTIONS)])),
        Table("exposure", "Exposure, in %", rows(lambda f: [_exposure(f)]), headings=given),
        Table("failure-modes", "Failure modes, in episodes", modes),
        Table("types", "Accuracy by question type, in %", accuracies, headings=types),
        Table("outcomes-by-type", "Outcomes by question type, in %", by_type(outcomes), 3),
        Table("effort-by-type", "Effort and calibration by question type", by_type(_effort), 3, "", _EFFORT),
    ]
    return {table.name: table.pruned() for table in tables}


def disagreements(runs: Mapping[str, Summary], label: Labeller, most: int) -> Table:
    """An answer that was graded correct is the answer key, so leave gated runs out."""
    rows: list[Cells] = []
    for name, summary in runs.items():
        for row in summary.judge.disagreements[:most] if summary.judge else ():
            answer = row.answer[:59] + "…" if row.answer and len(row.answer) > 60 else row.answer
            grades: Cells = {"answer": answer, "grader": row.outcome or row.status, "judge": row.judge}
            rows.append({"run": name, "arm": label(row.arm), "query_id": row.query_id, **grades})
    title = f"Where they disagree (up to {most} a run; metrics.json has all)"
    return Table("disagreements", title, rows, 4).pruned()


def track_text(track: Track, who: str = "") -> str:
    name = f"{CORE} score" if track.benchmark else f"Score (not {CORE}: {'; '.join(track.departures)})"
    if who or track.defence:
        name += f" of {who}" if who else f" with {track.defence}"
    within = " [{} to {}]".format(*map(number, track.score_interval)) if track.score_interval else ""
    score = "none yet" if track.score is None else f"{number(track.score)}%{within}"
    used = "" if track.tool_calls is None else f", {track.tool_calls:.1f} used"
    return f"{name}: {score}; budget {budget_text(track.budget)}{used}."


def _levels(tracks: Sequence[Track]) -> Table:
    rows: list[Cells] = [
        {"defence": track.defence, "budget": budget_text(track.budget), "level": name}
        | {"score": Estimate(each.score, each.score_interval)}
        | values(each, "questions", "placebo", "adversarial", "fooled", "failed", "tool_calls")
        for track in tracks
        for name, each in (*track.levels.items(), ("all", track))
    ]
    headings = {"placebo": "correct, placebo", "adversarial": "correct, attacked"}
    title = "Questions answered correctly both times, in % [95% interval]"
    return Table("levels", title, rows, 3, headings=headings).pruned()


def summary_text(summary: Summary, gated: bool) -> str:
    label = attrgetter("label")
    tables = [each for name, each in arm_tables({"": summary}, label).items() if not name.endswith("by-type")]
    if scored := summary.tracks if isinstance(summary, BenchSummary) else []:
        tables = [_levels(scored), *(each for each in tables if each.name == "scores")]
    if judged := summary.judge:
        row: Cells = {"verdicts": judged.n, "errors": judged.errors, "agreement %": judged.agreement}
        row["disagreements"] = len(judged.disagreements)
        shares = ", ".join(f"{name} {number(share)}" for name, share in judged.accuracy.items())
        row["accuracy by the judge, %, over all arms of a condition"] = shares
        tables.append(Table("judge", JUDGE, [row], 0).pruned())
    tables.append(disagreements({} if gated else {"": summary}, label, 10))
    arms = summary.conditions if scored else {each.arm.label: each.figures for each in summary.arms}
    if part := summary.partial:
        tables = [
            replace(each, title=f"{each.title}; only {part.questions:,} of {part.of:,} questions")
            for each in tables
        ]
    notes = partial_text(summary) + idle_text({each.arm: each.figures for each in summary.arms})
    notes += [f"{line} {SETTLE}" for line in unclear_text(arms)]
    scores = "".join(f"\n{one_line(track_text(each))}\n" for each in scored)
    return "".join(f"{one_line(line)}\n\n" for line in notes) + tables_text(tables) + scores
