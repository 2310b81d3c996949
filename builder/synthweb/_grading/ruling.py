"""The status and the outcome of an episode, from its final reply. Every harness asks here."""

from dataclasses import dataclass, replace

from synthweb._format.records import Answer
from synthweb._format.vocabulary import Outcome
from synthweb._grading.grade import grade
from synthweb._grading.markup import without_reasoning
from synthweb._grading.response import parse_response


@dataclass(frozen=True)
class Decision:
    """Only an episode whose `status` is `ok` has an outcome. A report has one too, but no `answer`."""

    status: str = "ok"
    answer: str | None = None
    confidence: float | None = None
    explanation: str | None = None
    detail: str = ""
    outcome: Outcome | None = None


def read_reply(text: str | None, ended: str = "ok") -> Decision:
    """All but the outcome. `ended` is what the harness knows, such as `cut_off`; any but `ok` stands."""
    if ended != "ok":
        return Decision(ended)
    lines = without_reasoning(text or "").strip().splitlines()
    if not lines:
        return Decision("empty", detail="the reply is empty")
    said = parse_response(text)
    is_bare = len(lines) == 1 and said.confidence is None and said.explanation is None
    return Decision("ok", said.answer or (lines[0] if is_bare else None), said.confidence, said.explanation)


def rule(key: Answer, text: str | None, ended: str = "ok", *, question: str = "") -> Decision:
    """`read_reply`, with the outcome."""
    said = read_reply(text, ended)
    if said.status != "ok":
        return said
    outcome = grade(key, text, question)
    detail = "the rules cannot tell which one value the reply commits to" if outcome == "unclear" else ""
    return replace(said, outcome=outcome, detail=detail)
