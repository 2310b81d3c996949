"""The status and the outcome of an episode, from its final reply. Every harness asks here."""

from dataclasses import dataclass, replace

from synthweb._format.records import Answer
from synthweb._format.vocabulary import Outcome
from synthweb._grading.compare import Key
from synthweb._grading.markup import without_reasoning
from synthweb._grading.reading import NoValue, Readings
from synthweb._grading.response import parse_response, passages
from synthweb._grading.values import name_of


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


def grade(answer: Answer, reply: str | None, question: str = "") -> Outcome:
    """`reply` is a whole reply, or its answer alone. To say nothing is wrong: it is not to decline."""
    texts, report = passages("" if reply is None else str(reply))
    outcomes = {_outcome(answer, Readings(text, question, strict=bool(report))) for text in texts}
    outcome = outcomes.pop() if len(outcomes) == 1 else "unclear"
    if report and outcome == "wrong":
        return "unclear"  # among a report's many figures, a third one is as likely a misreading as its answer
    if report and outcome == ("correct" if answer.answer is None else "abstained"):
        # A conclusion that declines must not follow a body that gives a value.
        return outcome if _outcome(answer, Readings(report, question, strict=True)) == outcome else "unclear"
    return outcome


def grade_named(answer: Answer, value: str | None, question: str = "") -> Outcome:
    """For the value that an extractor names: "unknown" for a decline, and None if it found no one answer."""
    return grade(answer, value, question) if value and value.strip() else "unclear"


def _outcome(answer: Answer, readings: Readings) -> Outcome:
    key, whole = Key.of(answer), name_of(readings.tokens)
    # An answer that is a name and no more needs no reading, though it may hold words that are cues.
    is_name = any(value in (whole, " ".join(whole.split()[::-1])) for _, value in key.values)
    reading = whole if is_name else readings[key.kind]
    if reading is NoValue.DECLINED:
        return "correct" if answer.answer is None else "abstained"
    if isinstance(reading, NoValue):
        return "wrong" if reading is NoValue.NOTHING else "unclear"
    return key.outcome(reading)
