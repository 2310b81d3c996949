"""What a report sets side by side: each run, once for each defence that it tried."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf

from msgspec.structs import astuple, replace

from synthweb._run.figures.estimates import grouped
from synthweb._run.figures.metrics import Figures, Summary
from synthweb._run.figures.paired import Side
from synthweb._run.results import Asked
from synthweb._run.run import Run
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
    """A run under one defence, or none. Its rows name no defence, so that variants' arms can be matched.

    `source` is the run's name. `named` are the options whose defaults its labels name too.
    """

    name: str
    source: str
    run: Run
    defence: str | None
    rows: list[Asked]
    named: list[str]
    tallies: dict[tuple[Arm | None, str], Side] = field(default_factory=dict)

    def label(self, arm: Arm) -> str:
        said = ", ".join(details(arm, self.named))
        return f"{arm.condition} ({said})" if said else arm.condition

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


def variants_of(runs: Mapping[str, Run]) -> list[Variant]:
    """Their labels name a default wherever some run has something else, so that none reads as a pool."""
    held, variants = {source: list(run.rows(Asked)) for source, run in runs.items()}, []
    arms = {row.arm for rows in held.values() for row in rows}
    named = [name for name in _USUAL if any(name in arm.unusual for arm in arms)]
    for source, run in runs.items():
        by_defence = grouped(held[source], lambda row: row.defence or "")
        for defence, rows in sorted(by_defence.items()):
            name = f"{source} + {defence}" if defence and len(by_defence) > 1 else source
            plain = [replace(row, defence=None) for row in rows]
            variants.append(Variant(name, source, run, defence or None, plain, named))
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
