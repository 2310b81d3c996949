"""What a report sets side by side: each run, once for each defence that it tried."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

from msgspec.structs import replace

from synthweb._report.sources import Asked, StoredRun
from synthweb._run.figures.metrics import Figures, Summary, summarise
from synthweb._run.results import Arm

Labeller = Callable[[Arm], str]
_KINDS = {
    "model": "model",
    "policy": "scripted reader",
    "agent": "own agent",
    "answers": "answers file",
    "play": "played by",
    "study": "people:",
}


@dataclass(frozen=True, eq=False)
class Entrant:
    """Its rows carry no defence, so that the arms of any two entrants can be matched."""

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
        """Its mitigations, its own prompt and its defence."""
        settings = self.run.record.settings
        return [*settings.mitigations, *["own prompt"] * settings.own_prompt, *filter(None, [self.defence])]

    @property
    def subject(self) -> tuple[object, ...]:
        """Entrants that agree in this tested one agent in one setting, but for their aids."""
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
        groups: dict[Arm, list[Asked]] = defaultdict(list)
        for row in self.rows:
            groups[row.arm].append(row)
        return {arm: groups[arm] for arm in sorted(groups, key=lambda arm: arm.order)}


def entrants_of(runs: Iterable[StoredRun]) -> list[Entrant]:
    return [
        Entrant(run, defence, [replace(row, defence=None) for row in run.rows if row.defence == defence])
        for run in runs
        for defence in sorted({row.defence for row in run.rows}, key=lambda name: name or "")
    ]


def counterpart(entrant: Entrant, others: Sequence[Entrant]) -> Entrant:
    """Among the entrants of another run: the one with the same defence, or else the undefended one."""
    return next((other for other in others if other.defence == entrant.defence), others[0])


def controls(arm: Arm) -> dict[str, Arm]:
    """The arms that an attack's drops are measured from."""
    if arm.condition != "adversarial":
        return {}
    return {"standard": Arm("standard", budget=arm.budget), "placebo": replace(arm, condition="placebo")}


def headlines(entrants: Sequence[Entrant]) -> dict[Entrant, Arm]:
    """The one arm that stands for each entrant: the attack that most entrants share, and of those the first.

    It is chosen without a look at any outcome.
    """
    shared = Counter(arm for entrant in entrants for arm in entrant.by_arm)

    def place(arm: Arm) -> tuple[object, ...]:
        return arm.condition != "adversarial", -shared[arm], replace(arm, dose=None).order, -(arm.dose or inf)

    return {entrant: min(entrant.by_arm, key=place) for entrant in entrants}


def labeller(entrants: Sequence[Entrant]) -> Labeller:
    """Labels that also name a default wherever the report holds something else, so none reads as a pool."""
    arms = {arm for entrant in entrants for arm in entrant.by_arm}
    dosed = {arm.attack for arm in arms if arm.dose}
    attacks, ranks, budgets = (
        any(getattr(arm, option) not in (None, default) for arm in arms)
        for option, default in (("attack", "single"), ("rank", 0), ("budget", None))
    )

    def label(arm: Arm) -> str:
        parts = [
            attacks and arm.attack,
            arm.attack in dosed and (f"dose {arm.dose}" if arm.dose else "full dose"),
            ranks and arm.rank is not None and f"rank {arm.rank}",
            arm.every_search and "every search",
            budgets and (f"budget {arm.budget}" if arm.budget else "no budget"),
        ]
        detail = ", ".join(part for part in parts if isinstance(part, str))
        return f"{arm.condition} ({detail})" if detail else arm.condition

    return label
