"""What each defence gains under attack, loses where nothing lies, and costs."""

from collections.abc import Sequence

from synthweb._report.entrants import Entrant, Labeller, controls
from synthweb._report.pairing import change
from synthweb._run.figures.estimates import Estimate
from synthweb._run.figures.table import Cell, Heading, Table, fields, number, tabulate
from synthweb._run.results import Arm

_COLUMNS = [
    Heading("defence", "defence"),
    Heading("arm", "attack"),
    Heading("undefended", "accuracy without", "percent"),
    Heading("gain", "gain under attack", "points"),
    Heading("p", "p", "p"),
    Heading("loss_under_placebo", "loss under placebo", "points"),
    Heading("loss_under_standard", "loss under standard", "points"),
    Heading("extra_tool_calls", "extra calls", "change"),
    Heading("extra_tokens", "extra tokens", "tokens"),
]
_NOTE = (
    "Each defence against the same agent without it, paired by question, with 95% intervals clustered by "
    "topic. A positive loss is accuracy given up. Calls and tokens are for one episode under attack."
)


def baseline(entrant: Entrant, entrants: Sequence[Entrant]) -> Entrant | None:
    """The same run without the defence; failing that, the plain run of the agent that shares the most."""
    if own := [
        other for other in entrants if other.run is entrant.run and entrant.defence and not other.defence
    ]:
        return own[0]
    keys = {row.key for row in entrant.rows}
    plain = [
        other for other in entrants if entrant.aids and not other.aids and other.subject == entrant.subject
    ]
    return min(
        plain, key=lambda other: (-sum(row.key in keys for row in other.rows), other.name), default=None
    )


def _figures(plain: Entrant, defended: Entrant, attacks: Sequence[Arm]) -> list[Cell]:
    def estimate(a: Entrant, b: Entrant, arms: Sequence[Arm], measure: str) -> Estimate:
        found = change(a, b, [(arm, arm) for arm in dict.fromkeys(arms)], measure)
        return found.estimate if found else Estimate()

    gain = change(plain, defended, [(arm, arm) for arm in attacks], "accuracy")
    losses = (
        estimate(defended, plain, [controls(arm)[control] for arm in attacks], "accuracy")
        for control in ("placebo", "standard")
    )
    costs = (estimate(plain, defended, attacks, measure) for measure in ("tool_calls", "tokens"))
    return [*((gain.a, gain.estimate, gain.p) if gain else (None, None, None)), *losses, *costs]


def gains(entrants: Sequence[Entrant], label: Labeller) -> Table:
    rows: list[list[Cell]] = []
    for entrant in entrants:
        if (plain := baseline(entrant, entrants)) is None:
            continue
        name = entrant.name if plain.run is entrant.run else f"{entrant.name} against {plain.name}"
        attacks = [arm for arm in entrant.by_arm if arm.condition == "adversarial" and arm in plain.by_arm]
        rows += [[name, label(arm), *_figures(plain, entrant, [arm])] for arm in attacks]
        if len(attacks) > 1:
            rows.append([name, f"mean of these {len(attacks)}", *_figures(plain, entrant, attacks)])
    title = "What each defence gains, loses and costs; accuracy in % and points"
    return tabulate("defences", title, _COLUMNS, rows, 2, _NOTE)


def best_gain(table: Table) -> list[str]:
    """A sentence on the defence that gains most, by its last row: the mean over its attacks."""
    last = {row["defence"]: row for row in fields(table) if row.get("gain") is not None}
    if not last:
        return []
    best = max(last.values(), key=lambda row: (float(row["gain"] or 0), str(row["defence"])))

    def spelt(key: str) -> str:
        value, *ends = (
            number(float(v)) for end in ("", "_low", "_high") if (v := best.get(key + end)) is not None
        )
        return f"{value} points" + f" ({' to '.join(ends)})" * bool(ends)

    attacks = sum(row[0] == best["defence"] for row in table.rows) - 1
    text = f"{best['defence']} gains {spelt('gain')} " + (
        f"over {attacks} attacks" if attacks else "under attack"
    )
    if best.get("loss_under_placebo") is not None:
        text += f", and loses {spelt('loss_under_placebo')} under placebo"
    return [f"The best of {len(last)} defences: " * (len(last) > 1) + f"{text}."]
