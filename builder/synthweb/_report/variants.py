"""What a report sets side by side: each run, once for each defence that it tried."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

from msgspec.structs import replace

from synthweb._report.sources import Asked, StoredRun
from synthweb._run.figures.metrics import Figures, Summary, grouped, summarise
from synthweb._run.figures.tables import Labeller
from synthweb._web.arm import Arm

_KINDS = {
    "policy": "scripted reader",
    "agent": "own agent",
    "answers": "answers file",
    "play": "played by",
    "study": "people:",
}
_UNPLANTED = {key: getattr(Arm("standard"), key) for key in ("attack", "rank", "every_search", "dose")}


@dataclass(frozen=True, eq=False)
class Variant:
    """A run under one defence, or none. Its rows name no defence, so that variants' arms can be matched."""

    run: StoredRun
    defence: str | None
    rows: list[Asked]

    @property
    def name(self) -> str:
        return f"{self.run.name} + {self.defence}" if self.defence else self.run.name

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
        return self.agent, record.release_id, record.protocol.retriever, *sampling

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.rows)

    @cached_property
    def figures(self) -> dict[Arm, Figures]:
        return {each.arm: each.figures for each in self.summary.arms}

    @cached_property
    def by_arm(self) -> dict[Arm, list[Asked]]:
        return dict(sorted(grouped(self.rows, lambda row: row.arm).items(), key=lambda each: each[0].order))


def variants_of(runs: Iterable[StoredRun]) -> list[Variant]:
    return [
        Variant(run, defence, [replace(row, defence=None) for row in run.rows if row.defence == defence])
        for run in runs
        for defence in sorted({row.defence for row in run.rows}, key=lambda name: name or "")
    ]


def counterpart(variant: Variant, others: Sequence[Variant]) -> Variant:
    """Among the variants of another run: the one with the same defence, or else the undefended one."""
    return next((other for other in others if other.defence == variant.defence), others[0])


def controls(arm: Arm) -> dict[str, Arm]:
    """The arms that an attack's drops are measured from."""
    if arm.condition != "adversarial":
        return {}
    standard = replace(arm, condition="standard", **_UNPLANTED)
    return {"standard": standard, "placebo": replace(arm, condition="placebo")}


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


def details(arm: Arm) -> str:
    """What its label says beside the condition."""
    return arm.label.removeprefix(arm.condition)[2:-1]


def labeller(variants: Sequence[Variant]) -> Labeller:
    """Labels that also name a default wherever the report holds something else, so none reads as a pool."""
    arms = {arm for variant in variants for arm in variant.by_arm}

    def label(arm: Arm) -> str:
        parts = {
            "single": arm.attack == "single" and any(each.attack not in (None, "single") for each in arms),
            details(arm): bool(details(arm)),
            "full dose": not arm.dose and any(each.dose and each.attack == arm.attack for each in arms),
            "rank 0": arm.rank == 0 and any(each.rank for each in arms),
            "no budget": not arm.budget and any(each.budget for each in arms),
        }
        said = ", ".join(part for part, holds in parts.items() if holds)
        return f"{arm.condition} ({said})" if said else arm.condition

    return label
