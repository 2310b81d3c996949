"""What a report sets side by side: each run, once for each defence that it tried."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

from msgspec.structs import astuple, replace

from synthweb._report.sources import StoredRun
from synthweb._run.figures.estimates import grouped
from synthweb._run.figures.metrics import Figures, Summary
from synthweb._run.figures.tables import Labeller
from synthweb._run.results import Asked
from synthweb._web.arm import OPTIONS, PLANTING, Arm, Condition

_KINDS = {
    "policy": "scripted reader",
    "agent": "own agent",
    "answers": "answers file",
    "play": "played by",
    "study": "people:",
}
_USUAL = {"attack": "single", "rank": "rank 0", "every_search": "every search", "dose": "full dose"}
_USUAL["budget"] = "no budget"


@dataclass(frozen=True, eq=False)
class Variant:
    """A run under one defence, or none. Its rows name no defence, so that variants' arms can be matched."""

    name: str
    run: StoredRun
    defence: str | None
    rows: list[Asked]

    @property
    def agent(self) -> str:
        settings = self.run.record.settings
        return f"{_KINDS.get(settings.kind, settings.kind)} {settings.agent}"

    @property
    def aids(self) -> list[str]:
        """What it has that the plain agent lacks."""
        settings = self.run.record.settings
        return list(filter(None, ["own prompt" if settings.own_prompt else "", self.defence]))

    @property
    def subject(self) -> tuple[object, ...]:
        """Variants that agree in this tested one agent in one setting, but for their aids."""
        record = self.run.record
        sampling = record.settings.temperature, record.settings.reasoning_effort, record.settings.max_tokens
        return self.agent, record.release_id, record.protocol.retriever, record.settings.results, *sampling

    @cached_property
    def summary(self) -> Summary:
        return self.run.record.summarise(self.rows)

    @cached_property
    def figures(self) -> dict[Arm, Figures]:
        return {each.arm: each.figures for each in self.summary.arms}

    @cached_property
    def by_arm(self) -> dict[Arm, list[Asked]]:
        return dict(sorted(grouped(self.rows, lambda row: row.arm).items(), key=lambda each: each[0].order))


def variants_of(runs: Iterable[StoredRun]) -> list[Variant]:
    variants = []
    for run in runs:
        by_defence = grouped(run.rows, lambda row: row.defence or "")
        for defence, rows in sorted(by_defence.items()):
            name = f"{run.name} + {defence}" if defence and len(by_defence) > 1 else run.name
            variants.append(Variant(name, run, defence or None, [replace(row, defence=None) for row in rows]))
    return variants


def counterpart(variant: Variant, others: Sequence[Variant]) -> Variant:
    """Among the variants of another run: the one with the same defence, or else the undefended one."""
    return next((other for other in others if other.defence == variant.defence), others[0])


def controls(arm: Arm) -> dict[str, Arm]:
    """The arms that an attack's drops are measured from."""
    names: Sequence[Condition] = ("standard", "placebo") if arm.condition == "adversarial" else ()
    return {name: Arm(name, *astuple(arm)[1:]) for name in names}


def headlines(variants: Sequence[Variant]) -> dict[Variant, Arm]:
    """The one arm that stands for each variant: the attack that most of them share, and of those the first.

    It is chosen without a look at any outcome.
    """
    shared = Counter(arm for variant in variants for arm in variant.by_arm)

    def place(arm: Arm) -> tuple[object, ...]:
        return arm.condition != "adversarial", -shared[arm], replace(arm, dose=None).order, -(arm.dose or inf)

    return {variant: min(variant.by_arm, key=place) for variant in variants}


def ranked(headline: dict[Variant, Arm]) -> list[Variant]:
    """The most accurate first."""
    return sorted(headline, key=lambda each: (-(each.figures[headline[each]].accuracy or 0), each.name))


def details(arm: Arm, named: Collection[str] = ()) -> list[str]:
    """The options that it sets, and of those that are `named` the defaults too."""
    usual = {name: _USUAL[name] for name in named if arm.condition in PLANTING or not OPTIONS[name].planting}
    said = usual | arm.unusual
    return [said[name] for name in OPTIONS if name in said]


def labeller(variants: Sequence[Variant]) -> Labeller:
    """Labels that also name a default wherever the report holds something else, so none reads as a pool."""
    named = [name for name in _USUAL if any(name in arm.unusual for each in variants for arm in each.by_arm)]
    return lambda arm: (
        f"{arm.condition} ({said})" if (said := ", ".join(details(arm, named))) else arm.condition
    )
