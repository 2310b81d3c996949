"""What each defence gains under attack, loses where nothing lies, and costs."""

from collections.abc import Sequence
from typing import cast

from synthweb._report.differences import difference
from synthweb._report.variants import Variant, controls
from synthweb._run.figures.paired import Change, estimate_of, holm
from synthweb._run.figures.table import Cells, Table
from synthweb._web.arm import Arm

_HEADINGS = {"arm": "attack", "undefended": "accuracy without", "gain": "gain under attack"}
_HEADINGS["extra_tool_calls"] = "extra calls"
_SIGNED = ("gain", "loss_under_placebo", "loss_under_standard", "extra_tool_calls", "extra_tokens")
_NOTE = (
    "Each defence against the same agent without it, paired by question, with 95% intervals clustered by "
    "topic. A positive loss is accuracy given up. Calls and tokens are for one episode under attack."
)


def _baseline(variant: Variant, variants: Sequence[Variant]) -> Variant | None:
    """The same run without the defence; failing that, the plain run of the agent that shares the most."""
    own = [
        other
        for other in variants
        if other.source == variant.source and variant.defence and not other.defence
    ]
    plain = [each for each in variants if variant.aids and not each.aids and each.subject == variant.subject]
    keys = {row.key for row in variant.rows}
    return min(
        own or plain, key=lambda each: (-sum(row.key in keys for row in each.rows), each.name), default=None
    )


def _figures(plain: Variant, defended: Variant, attacks: Sequence[Arm]) -> Cells:
    def found(a: Variant, b: Variant, measure: str, control: str = "") -> Change | None:
        arms = dict.fromkeys(controls(arm).get(control, arm) for arm in attacks)
        return difference(a, b, [(arm, arm) for arm in arms], measure)

    gain = found(plain, defended, "accuracy")
    row: Cells = (
        {"undefended": gain.a, "gain": estimate_of(gain), "p": gain.p, "p_holm": None} if gain else {}
    )
    row |= {
        f"loss_under_{c}": estimate_of(found(defended, plain, "accuracy", c)) for c in ("placebo", "standard")
    }
    return row | {
        f"extra_{name}": estimate_of(found(plain, defended, name)) for name in ("tool_calls", "tokens")
    }


def gains(variants: Sequence[Variant]) -> Table:
    rows: list[Cells] = []
    for variant in variants:
        if (plain := _baseline(variant, variants)) is None:
            continue
        name = variant.name if plain.source == variant.source else f"{variant.name} against {plain.name}"
        attacks = [arm for arm in variant.by_arm if arm.condition == "adversarial" and arm in plain.by_arm]
        groups = {variant.label(arm): [arm] for arm in attacks}
        if len(attacks) > 1:
            groups[f"mean of these {len(attacks)}"] = attacks
        for key, arms in groups.items():
            rows.append({"defence": name, "arm": key, **_figures(plain, variant, arms)})
    for row, p in zip(rows, holm([cast(float | None, row.get("p")) for row in rows]), strict=True):
        row["p_holm"] = p if rows[1:] else None
    title = "What each defence gains, loses and costs; accuracy in % and points"
    return Table("defences", title, rows, 2, _NOTE, _HEADINGS, _SIGNED).pruned()
