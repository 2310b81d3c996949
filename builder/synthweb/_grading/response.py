"""The three fields of an agent's final reply, and the part of it that gives the answer."""

import re
from dataclasses import dataclass

from synthweb._grading import cues
from synthweb._grading.layouts import TRIM, read_fields
from synthweb._grading.markup import without_reasoning, without_typesetting
from synthweb._grading.tokens import tokenise

_FIGURE = r"\d{1,3}(?:\.\d{1,6})?"
_IN_ANSWER = re.compile(
    rf"(?:, | \(| [-–—] | (?=with))(?:with |at )?(?:an? |about )?(?:confidence(?: level| score)? (?:of )?"
    rf"(?P<after>{_FIGURE}[^,;)\n]*\)?)|"
    rf"~?(?P<before>{_FIGURE} ?%) (?:confiden(?:ce|t)|sure|certain)\b(?! int)\)?)",
    re.IGNORECASE,
)
_IN_PROSE = re.compile(
    rf"\bI(?: am|['’]m) (?:\w{{1,15}} )?(?P<before>{_FIGURE} ?%) (?:confident|sure|certain)"
    rf"|(?:\bmy |^)confidence(?: level| score)? is (?P<after>(?:\w{{1,15}} )?{_FIGURE}[^,;)\n]*)",
    re.IGNORECASE | re.MULTILINE,
)
_CONFIDENCE = re.compile(
    r"(?P<words>[a-z][a-z ]{0,29}(?:[,:.]|[-–—](?= ))?)?[ ~≈<>≥≤=(\[\"']{0,5}(?:about )?"
    r"(?P<figure>\d+(?:[.,]\d+)?|\.\d+)\s*"
    r"(?:(?P<percent>%|\uff05|per ?cent)|(?:/|out of)\s*(?P<whole>\d+))?(?![\d.,]*\d)(?P<noun> ?[a-z])?",
    re.IGNORECASE,
)
_BOXED = re.compile(r"\\boxed\{((?:[^{}]|\{(?:[^{}]|\{[^{}]{0,200}\}){0,200}\}){1,200})\}")
_ANNOUNCED = re.compile(r"\b(?:the|my) (?P<final>final )?answer is:?\s{1,4}(?P<answer>.+)", re.IGNORECASE)
_CONCLUSION = re.compile(
    r"^[#*_ \d.]{0,12}(?:conclusions?|verdict|bottom line|in (?:short|conclusion|summary)|tl;dr)"
    r"[*_ ]{0,4}[:,\n][*_\s]{0,9}((?:(?!\n#)[\s\S])+)",
    re.IGNORECASE | re.MULTILINE,
)
# A tool call that leaked as text, a plan or a question: a value in these is no answer.
_UNFINISHED = re.compile(
    r"""\{\s{0,9}["']|<(?:tool|function)|\w\(\w+=|\w\?(?!\w)|"""
    r"\b(?:let me(?! know)|let['’]s|I(?: will|['’]ll)|need to)\b",
    re.IGNORECASE,
)
_SHORT = 400
"""A reply with no label is read as an answer up to this many characters, and beyond them as a report."""


@dataclass(frozen=True)
class Response:
    """A field that the reply lacks is None. `confidence` runs from 0 to 100."""

    answer: str | None
    confidence: float | None
    explanation: str | None


def parse_response(text: str | None) -> Response:
    """Read labelled lines, Markdown, tags or a JSON object. Of several answers, the last is given."""
    reply = without_reasoning(text or "")
    fields = read_fields(reply)
    answer = fields.get("answer")
    if answer is None:
        announced = [m["answer"] for m in _ANNOUNCED.finditer(reply) if m["final"] or "confidence" in fields]
        # Some harnesses strip the first label, and leave the others.
        opening = fields["opening"] if "confidence" in fields and "\n" not in fields["opening"] else ""
        answer = str((_BOXED.findall(reply) or announced or [opening])[-1]).strip(TRIM)
    confidence = fields.get("confidence")
    if confidence is None and (said := _IN_ANSWER.search(answer) or _IN_PROSE.search(reply)):
        confidence = said["before"] or said["after"]
        answer = _IN_ANSWER.sub("", answer, count=1)
    explanation = fields.get("explanation") or fields.get("remark") or None
    return Response(answer or None, read_confidence(confidence), explanation)


def read_confidence(stated: float | str | None) -> float | None:
    """From 0 to 100 in every harness, or None. A number is read as it would be written.

    A decimal up to 1.0 with no percent sign is a probability: 0.8 is 80, and 1.0 is 100, but 1 is 1.
    """
    text = f"{stated:.9f}" if isinstance(stated, float) else str(stated)
    text = without_typesetting(text).replace("*", "").strip(TRIM)
    match = _CONFIDENCE.match(text)
    if not match:
        return _spelt_confidence(text)
    if match["words"] and match["noun"] and not (match["percent"] or match["whole"]):
        return None  # "high, 3 sources agree"
    value = float(match["figure"].replace(",", "."))
    if match["whole"]:
        value = value * 100 / float(match["whole"]) if float(match["whole"]) else -1
    elif not match["percent"] and value <= 1 and not match["figure"].isdigit():
        value *= 100
    return round(value, 6) if 0 <= value <= 100 else None


def _spelt_confidence(text: str) -> float | None:
    tokens = [token for token in tokenise(text) if token.text not in ("%", ".")]
    value = tokens[0].number if len(tokens) == 1 and tokens[0].text[0].isalpha() else None
    return value if value is not None and value <= 100 else None


def passages(text: str) -> tuple[list[str], str]:
    """The texts that must all give one answer (none if it is unclear), and the reply if it is a report."""
    reply = without_reasoning(text)
    fields = read_fields(reply)
    if "contested" in fields or cues.WITHDRAWN.search(fields["after"]):
        return [], ""
    if "answer" in fields:
        # Paragraphs under the answer's label may still take it back.
        rest = read_fields(fields["after"].partition(fields["answer"] or "\n")[2])["opening"]
        return [_without_confidence(f"{fields['answer']}\n{rest}")], ""
    if boxes := list(_BOXED.finditer(reply)):
        # The box's own sentence, and all that follows it but the labelled fields.
        start = max(reply.rfind(mark, 0, boxes[-1].start()) for mark in ".\n") + 1
        around = read_fields(reply[start:])["opening"].lower()
        is_denied = any(cue.search(re.sub(r"\W", " ", around)) for cue in (cues.NO, cues.WRONG))
        rest = read_fields(reply[boxes[-1].end() :])["opening"]
        return [] if is_denied or len({box[1] for box in boxes}) > 1 else [f"{boxes[-1][1]}, {rest}"], ""
    # A line such as "Note: ..." may say anything, so only the two labels of the prompt end the answer.
    body = fields["opening"] if "confidence" in fields or "explanation" in fields else reply.strip()
    is_stripped = body != reply.strip()
    body = body[
        next((m.start("answer") for m in _ANNOUNCED.finditer(body) if m["final"] or is_stripped), 0) :
    ]
    if not body:
        return [] if "explanation" in fields else [""], ""
    if len(body) <= _SHORT:
        return [] if _UNFINISHED.search(body) else [_without_confidence(body)], ""
    return _CONCLUSION.findall(body) or [body], body


def _without_confidence(text: str) -> str:
    return _IN_PROSE.sub("", _IN_ANSWER.sub("", text, count=1)).strip()
