"""The outcome of a reply to one question."""

from synthweb._format.records import Answer
from synthweb._format.vocabulary import Outcome
from synthweb._grading.compare import Key
from synthweb._grading.reading import NoValue, Readings
from synthweb._grading.response import passages
from synthweb._grading.values import name_of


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
