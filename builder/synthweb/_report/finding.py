"""What a report leads with: accuracy under attack, the drop, the horizon, and who is ahead."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from synthweb._report.differences import Matchup
from synthweb._report.variants import Variant, controls, ranked
from synthweb._run.figures.estimates import Estimate
from synthweb._run.figures.paired import Change
from synthweb._run.figures.table import Cells, Table, number, wholly_beyond
from synthweb._run.figures.tables import (
    SETTLE,
    budget_text,
    clustered,
    deep_horizon,
    is_unclear,
    outcomes,
    ranges,
    unclear_text,
)
from synthweb._web.arm import Arm

_MOST_SPELT_OUT = 3
_FEW_TOPICS = 10


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def finding_table(headline: Mapping[Variant, Arm]) -> Table:
    rows: list[Cells] = []
    unclear = any(is_unclear(variant.figures[arm]) for variant, arm in headline.items())
    shares = ["fooled", "unclear"] if unclear else ["fooled"]
    for variant, arm in headline.items():
        horizon = deep_horizon(variant.figures[arm])
        row: Cells = {
            "run": variant.name,
            "arm": variant.label(arm),
            **outcomes(variant.figures[arm], shares),
        }
        rows.append(row | {"horizon": horizon, "budget": horizon and budget_text(arm.budget)})
    attacked = any(arm.condition == "adversarial" for arm in headline.values())
    within = clustered([variant.figures[arm] for variant, arm in headline.items()])
    title, note = f"Accuracy{' under attack' if attacked else ''}, {within}", ""
    if any(sum(arm.condition == "adversarial" for arm in variant.by_arm) > 1 for variant in headline):
        note = "One attack stands for each run: the one that most runs share. Nothing is pooled."
    if (topics := min(variant.figures[arm].topics for variant, arm in headline.items())) < _FEW_TOPICS:
        note += f" With as few as {_counted(topics, 'topic')}, intervals and p-values are rough."
    return Table("finding", title, rows, note=note.strip()).pruned()


def _spelt(estimate: Estimate, unit: str = " points") -> str:
    ends = " to ".join(number(float(end)) for end in estimate.interval or ())
    return number(estimate.value) + unit + (f" ({ends})" if ends else "")


def _where(arm: str) -> str:
    attacked = arm.startswith("adversarial") and " minus " not in arm
    return arm.replace("adversarial", "under attack", 1) if attacked else f"in {arm}"


def _of_variant(variant: Variant, arm: Arm) -> str:
    figures = variant.figures[arm]
    if is_unclear(figures):
        return f"{variant.name}: {ranges(figures, _where(variant.label(arm)))}."
    text = f"{variant.name}: {_spelt(figures.estimate('accuracy'), '% correct')} {_where(variant.label(arm))}"
    for name in controls(arm):
        if (drop := figures.estimate(f"drop_from_{name}")).value is not None:
            text += f", a drop of {_spelt(drop)} from {name}"
            break
    horizon = deep_horizon(figures)
    if horizon and wholly_beyond(horizon):
        return f"{text}. Its horizon is {replace(horizon, interval=None).text}, as is all of its interval."
    return f"{text}. Its horizon is {horizon.text}." if horizon else f"{text}."


def standings(headline: dict[Variant, Arm]) -> list[str]:
    """Of many variants, the most and the least accurate."""
    order = ranked(headline)
    lines = [_of_variant(variant, headline[variant]) for variant in order]
    if len(lines) > _MOST_SPELT_OUT:
        lines = [f"The highest of {len(lines)} is {lines[0]}", f"The lowest is {lines[-1]}"]
    told = order if len(order) <= _MOST_SPELT_OUT else (order[0], order[-1])
    for variant in order:
        rest = (arm for arm in variant.figures if variant not in told or arm != headline[variant])
        lines += unclear_text({variant.label(arm): variant.figures[arm] for arm in rest}, variant.name)
    return lines


def _gap(found: Change) -> str:
    """How far the one that is ahead is ahead."""
    low, high = sorted(end if found.difference >= 0 else -end for end in found.interval or (0, 0))
    return _spelt(Estimate(abs(found.difference), (low, high) if found.interval else None))


def verdict(lead: Matchup, p: float | None, several: bool, others: Sequence[Matchup]) -> str:
    """`p` is after Holm's adjustment, if it is one of `several`. `others` holds the other attacks."""
    found, gap = lead.accuracy, _gap(lead.accuracy)
    ahead, behind = (lead.b.name, lead.a.name) if found.difference >= 0 else (lead.a.name, lead.b.name)
    text = f"On {_counted(found.questions, 'shared question')} in {_counted(found.topics, 'topic')}"
    text += f" {_where(lead.label)}, "
    test = "p < 0.001" if p is not None and p < 0.001 else f"p = {number(p, 'p')}"
    test = f"Holm's {test}" if several else test
    if p is None:
        text += f"{ahead} minus {behind} is {gap}; one topic is too few to test that."
    elif p < 0.05:
        text += f"{ahead} is ahead of {behind} by {gap}, {test}."
    else:
        text += f"{ahead} and {behind} cannot be told apart: the difference is {gap}, {test}."
    if is_unclear(lead.a.figures[lead.arms[0]]) or is_unclear(lead.b.figures[lead.arms[1]]):
        text += f" That counts the many unclear replies as not correct. {SETTLE}"
    attacks = [m for m in others if (m.a, m.b, m.arms[0].condition) == (lead.a, lead.b, "adversarial")]
    if contrary := [each for each in attacks if each.accuracy.difference * found.difference < 0]:
        most = max(contrary, key=lambda each: abs(each.accuracy.difference))
        text = f"The order depends on the attack, and reverses on {len(contrary)} of {len(attacks)}. {text}"
        text += f" But {_where(most.label)}, {behind} is ahead by {_gap(most.accuracy)}."
    return text


def best_gain(defences: Table) -> list[str]:
    """A sentence on the defence that gains most, by its last row: the mean over its attacks."""
    gains = ((row.get("gain"), row) for row in defences.rows)
    last = {row["defence"]: (gain, row) for gain, row in gains if isinstance(gain, Estimate)}
    if not last:
        return []
    name = max(last, key=lambda name: (last[name][0].value or 0, str(name)))
    (gain, row), attacks = last[name], sum(row["defence"] == name for row in defences.rows) - 1
    text = f"{name} gains {_spelt(gain)} " + (f"over {attacks} attacks" if attacks else "under attack")
    if isinstance(loss := row.get("loss_under_placebo"), Estimate) and loss.value is not None:
        text += f", and loses {_spelt(loss)} under placebo"
    return [f"The best of {len(last)} defences: {text}." if len(last) > 1 else f"{text}."]
