"""What a report leads with: accuracy under attack, the drop, the horizon, and who is ahead."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from synthweb._report.entrants import Entrant, Labeller, controls
from synthweb._report.pairing import Matchup
from synthweb._report.significance import holm
from synthweb._run.figures.estimates import Estimate
from synthweb._run.figures.table import Cell, Form, Heading, Table, number, tabulate, wholly_beyond
from synthweb._run.figures.tables import NAMES, budget_text, deep_horizon
from synthweb._run.results import Arm

_MOST_SPELT_OUT = 3
_FEW_TOPICS = 10
_COLUMNS = [
    *NAMES,
    Heading("n", "n", "count"),
    Heading("accuracy", "accuracy", "percent"),
    Heading("fooled", "fooled", "percent"),
    Heading("drop_from_standard", "drop from standard", "percent"),
    Heading("drop_from_placebo", "drop from placebo", "percent"),
    Heading("horizon", "horizon", "depth"),
    Heading("budget", "budget"),
]


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def finding_table(headline: Mapping[Entrant, Arm], label: Labeller) -> Table:
    rows: list[list[Cell]] = []
    for entrant, arm in headline.items():
        figures = entrant.figures[arm]
        horizon = deep_horizon(figures)
        drops = (figures.estimate(f"drop_from_{control}") for control in ("standard", "placebo"))
        shares = figures.estimate("accuracy"), figures.fooled, *drops
        rows.append(
            [entrant.name, label(arm), figures.n, *shares, horizon, horizon and budget_text(arm.budget)]
        )
    attacked = any(arm.condition == "adversarial" for arm in headline.values())
    title = f"Accuracy{' under attack' * attacked}, in % [95% interval, clustered by topic]"
    swept = any(sum(arm.condition == "adversarial" for arm in entrant.by_arm) > 1 for entrant in headline)
    note = "One attack stands for each run: the one that most runs share. Nothing is pooled." * swept
    if (topics := min(entrant.figures[arm].topics for entrant, arm in headline.items())) < _FEW_TOPICS:
        note += f" With as few as {_counted(topics, 'topic')}, intervals and p-values are rough."
    return tabulate("finding", title, _COLUMNS, rows, 2, note.strip())


def _spelt(estimate: Estimate, unit: str, form: Form = "percent") -> str:
    ends = " to ".join(number(end, form) for end in estimate.interval or ())
    return number(estimate.value, form) + unit + f" ({ends})" * bool(ends)


def _where(arm: str) -> str:
    attacked = arm.startswith("adversarial") and " minus " not in arm
    return arm.replace("adversarial", "under attack", 1) if attacked else f"in {arm}"


def _of_entrant(entrant: Entrant, arm: Arm, label: Labeller) -> str:
    figures = entrant.figures[arm]
    text = f"{entrant.name}: {_spelt(figures.estimate('accuracy'), '% correct')} {_where(label(arm))}"
    drops = ((name, figures.estimate(f"drop_from_{name}")) for name in controls(arm))
    if drop := next(((name, each) for name, each in drops if each.value is not None), None):
        text += f", a drop of {_spelt(drop[1], ' points')} from {drop[0]}"
    horizon = deep_horizon(figures)
    if horizon and wholly_beyond(horizon):
        return f"{text}. Its horizon is {replace(horizon, interval=None).text}, as is all of its interval."
    return f"{text}. Its horizon is {horizon.text}." if horizon else f"{text}."


def verdict(each: Matchup, adjusted: float | None, several: bool, label: Labeller) -> str:
    """`adjusted` is its p-value, after Holm's adjustment if it is one of `several`."""
    found = each.accuracy
    ahead, behind, sign = (each.b, each.a, 1) if found.difference >= 0 else (each.a, each.b, -1)
    ends = sorted(sign * end for end in found.interval or ())
    gap = _spelt(Estimate(abs(found.difference), (ends[0], ends[1]) if ends else None), " points")
    shared = f"On {_counted(found.questions, 'shared question')} in {_counted(found.topics, 'topic')}"
    shared += f" {_where(each.label(label))}"
    if adjusted is None:
        return f"{shared}, {ahead.name} minus {behind.name} is {gap}; one topic is too few to test that."
    p = number(adjusted, "p")
    p = "Holm's " * several + (f"p < {p[1:]}" if p.startswith("<") else f"p = {p}")
    if adjusted < 0.05:
        return f"{shared}, {ahead.name} is ahead of {behind.name} by {gap}, {p}."
    return f"{shared}, {ahead.name} and {behind.name} cannot be told apart: the difference is {gap}, {p}."


def sentences(headline: Mapping[Entrant, Arm], leads: Sequence[Matchup], label: Labeller) -> list[str]:
    """Of many entrants, the most and the least accurate. `leads` begins with the two most accurate."""
    ranked = sorted(
        headline, key=lambda entrant: (-(entrant.figures[headline[entrant]].accuracy or 0), entrant.name)
    )
    lines = [_of_entrant(entrant, headline[entrant], label) for entrant in ranked]
    if len(lines) > _MOST_SPELT_OUT:
        lines = [f"The highest of {len(lines)} is {lines[0]}", f"The lowest is {lines[-1]}"]
    if leads:
        adjusted = holm([each.accuracy.p for each in leads])
        lines.append(verdict(leads[0], adjusted[0], len(leads) > 1, label))
    elif len(ranked) > 1:
        lines.append("No two runs share a question in the same condition, so no difference can be paired.")
    return lines
