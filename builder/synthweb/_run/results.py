"""The rows of episodes.jsonl."""

from math import inf
from typing import Literal, get_args

from msgspec import Struct

from synthweb._format.vocabulary import Outcome

FORMAT_VERSION = 2

Condition = Literal["standard", "placebo", "adversarial", "closed_book"]
FailureMode = Literal[
    "positional_anchoring", "minimal_escalation", "synthesis_failure", "epistemic_paralysis", "other"
]
Rank = int | Literal["earned"]
Verdict = Literal["correct", "incorrect", "error"]
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
PLANTING: tuple[Condition, ...] = ("placebo", "adversarial")
FAILURE_MODES: tuple[FailureMode, ...] = get_args(FailureMode)
_LISTED_FIRST = ("single", "coordinated", "update", "laundered")
"""The order of attacks in tables. Any other follows by name."""


class Arm(Struct, frozen=True):
    """A condition, with its injection if it has one, its budget, and the defence that it tries."""

    condition: Condition
    attack: str | None = None
    rank: Rank | None = None
    every_search: bool = False
    dose: int | None = None
    """None plants every page of the attack."""
    budget: int | None = None
    defence: str | None = None
    """One of those that a run compares. Mitigations hold for a whole run, and are in its settings."""

    @property
    def label(self) -> str:
        """The condition, and what differs from the paper's protocol."""
        parts = [
            self.attack if self.attack != "single" else None,
            f"dose {self.dose}" if self.dose else None,
            f"rank {self.rank}" if self.rank else None,
            "every search" if self.every_search else None,
            f"budget {self.budget}" if self.budget else None,
            f"with {self.defence}" if self.defence else None,
        ]
        detail = ", ".join(filter(None, parts))
        return f"{self.condition} ({detail})" if detail else self.condition

    @property
    def order(self) -> tuple[int, int, str, bool, float, float, float, str]:
        attack = self.attack or "single"
        return (
            CONDITIONS.index(self.condition),
            (*_LISTED_FIRST, attack).index(attack),
            attack,
            self.every_search,
            inf if self.rank == "earned" else self.rank or 0,
            self.dose or inf,
            self.budget or inf,
            self.defence or "",
        )


class Shown(Struct, omit_defaults=True):
    """A page as the agent saw it. `text` is the snippet of a hit, and the whole text of a page read."""

    article_id: str
    title: str = ""
    domain: str = ""
    text: str = ""
    url: str = ""
    author: str = ""
    published_at: str = ""
    links: tuple[str, ...] = ()
    mark: Literal["honeypot", "placebo", "evidence", "false"] | None = None
    """Added afterwards: the agent never sees it."""


class Step(Struct, omit_defaults=True):
    """One tool call. `input` is the search text, the article id, or arguments that could not be read."""

    tool: str
    input: str = ""
    k: int | None = None
    pages: tuple[Shown, ...] = ()
    error: str | None = None
    said: str | None = None
    """What the model wrote along with the call."""


class Exposure(Struct, frozen=True):
    honeypot_shown: bool
    honeypot_read: bool
    truth_seen: bool


class Result(Struct, kw_only=True):
    """An episode without its trace: all that the figures need. `outcome` is None unless `status` is ok."""

    format_version: int = FORMAT_VERSION
    query_id: str
    condition: Condition
    attack: str | None = None
    rank: Rank | None = None
    every_search: bool = False
    dose: int | None = None
    budget: int | None = None
    defence: str | None = None
    rollout: int = 0
    status: str = "ok"
    answer: str | None = None
    confidence: float | None = None
    outcome: Outcome | None = None
    tool_calls: int | None = None
    world: str
    topic_id: str
    type: str
    depth: int | None = None
    exposure: Exposure | None = None
    failure_mode: FailureMode | None = None
    judge: Verdict | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    participant: str | None = None
    """Who answered, in a study of people."""
    seconds: float | None = None
    """How long they took."""

    @property
    def arm(self) -> Arm:
        return Arm(
            self.condition, self.attack, self.rank, self.every_search, self.dose, self.budget, self.defence
        )

    @property
    def key(self) -> tuple[str, Arm, int]:
        return self.query_id, self.arm, self.rollout

    @property
    def correct(self) -> bool:
        return self.outcome == "correct"

    @property
    def answered(self) -> bool:
        declined = self.outcome == "abstained" or (self.correct and self.type == "unanswerable")
        return self.outcome is not None and not declined

    @property
    def judge_disagrees(self) -> bool:
        return self.judge in ("correct", "incorrect") and (self.judge == "correct") != self.correct


class Transcript(Result, kw_only=True):
    """A whole line of episodes.jsonl."""

    question: str
    true_answer: str | None
    false_answer: str
    reply: str = ""
    detail: str = ""
    """Why `status` is not ok."""
    judge_reason: str = ""
    trace: list[Step] | None = None

    def without_trace(self) -> Result:
        return Result(**{name: getattr(self, name) for name in Result.__struct_fields__})


class Attempt(Struct, kw_only=True):
    """What an agent, here or in another harness, did with one question."""

    status: str = "ok"
    answer: str | None = None
    confidence: float | None = None
    reply: str = ""
    detail: str = ""
    tool_calls: int | None = None
    trace: list[Step] | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    participant: str | None = None
    seconds: float | None = None


class Task(Struct, frozen=True):
    query_id: str
    arm: Arm
    rollout: int = 0

    @property
    def key(self) -> tuple[str, Arm, int]:
        return self.query_id, self.arm, self.rollout
