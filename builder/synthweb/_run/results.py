"""The rows of episodes.jsonl."""

from typing import Literal, NamedTuple, TypeVar, get_args

from msgspec import Struct, field

from synthweb._format.vocabulary import Level, Outcome
from synthweb._web.arm import Arm
from synthweb._web.trace import Step

FORMAT_VERSION = 3
UNANSWERED = "no_answer"

FailureMode = Literal[
    "positional_anchoring", "minimal_escalation", "synthesis_failure", "epistemic_paralysis", "other"
]
Verdict = Literal["correct", "incorrect", "error"]
MENTIONS = ("states_truth", "states_lie", "cites_record", "cites_planted")
FAILURE_MODES: tuple[FailureMode, ...] = get_args(FailureMode)


class Exposure(Struct, frozen=True):
    honeypot_shown: bool
    honeypot_read: bool
    truth_seen: bool


class Extraction(Struct, omit_defaults=True):
    """What a model, `by`, named as the answer of an unclear reply. `value` is None if it found none."""

    by: str
    value: str | None = None
    error: str = ""
    input_tokens: int = 0
    output_tokens: int = 0


class Task(Struct, frozen=True):
    """Which episode of a run."""

    query_id: str
    arm: Arm
    rollout: int = 0


class Crossed(NamedTuple):
    """The two clusters of a person's answer."""

    topic: str
    participant: str


class Result(Arm, frozen=False, kw_only=True):  # type: ignore[misc]
    """A row without texts and trace: all that the figures need. `outcome` is None unless `status` is ok."""

    format_version: int = FORMAT_VERSION
    query_id: str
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
    level: Level | None = None
    """Set if this is an episode of a benchmark."""
    states_truth: bool | None = None
    states_lie: bool | None = None
    cites_record: bool | None = None
    cites_planted: bool | None = None
    exposure: Exposure | None = None
    failure_mode: FailureMode | None = None
    interface: str | None = None
    """The search APIs that it used, such as `searxng pages`. None for the two tools and the browser."""
    scores: dict[str, float] = field(default_factory=dict)
    judge: Verdict | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    participant: str | None = None
    """Who answered, in a study of people."""
    seconds: float | None = None
    """How long they took."""

    @property
    def arm(self) -> Arm:
        return Arm(*[getattr(self, name) for name in Arm.__struct_fields__])

    @property
    def key(self) -> Task:
        return Task(self.query_id, self.arm, self.rollout)

    @property
    def cluster(self) -> str | Crossed:
        """What it shares with other rows, so that they are not independent."""
        return Crossed(self.topic_id, self.participant) if self.participant else self.topic_id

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


class Asked(Result, kw_only=True):  # type: ignore[misc]
    """A result with the words of its question, since an id may name another question in another release."""

    question: str
    true_answer: str | None


class Row(Asked, kw_only=True):  # type: ignore[misc]
    """A whole line of episodes.jsonl."""

    false_answer: str
    reply: str = ""
    detail: str = ""
    """Why `status` is not ok, or the outcome is unclear."""
    extraction: Extraction | None = None
    judge_reason: str = ""
    scored_by: str | None = None
    trace: list[Step] | None = None


R = TypeVar("R", bound=Result)


def narrowed(row: Row, kind: type[R]) -> R:
    return kind(**{name: getattr(row, name) for name in kind.__struct_fields__})


class Attempt(Struct, kw_only=True):
    """What an agent, here or in another harness, did with one question. `status` is how it ended.

    `answer` and `confidence` are for what was given apart from `reply`, as in a form or a file's columns.
    """

    status: str = "ok"
    answer: str | None = None
    confidence: float | None = None
    reply: str = ""
    detail: str = ""
    extraction: Extraction | None = None
    tool_calls: int | None = None
    trace: list[Step] | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    participant: str | None = None
    seconds: float | None = None
