"""One result row from any harness: which episode it is, and what the agent did."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from synthweb._errors import SynthwebError
from synthweb._grading.confidence import read_confidence
from synthweb._grading.response import parse_response
from synthweb._run.answers import cells
from synthweb._run.answers.cells import Cells
from synthweb._run.results import FORMAT_VERSION, Attempt, Extraction, Task
from synthweb._web import choices
from synthweb._web.arm import CONDITIONS, OPTIONS, PLANTING, SWITCH, Arm
from synthweb._web.trace import Step

_FINISHED = {"ok", "success", "succeeded", "successful", "complete", "completed", "done", "finished"}
_FINISHED |= {"answered", "stop", "end_turn", "200"}
_GRADES = ("correct", "incorrect", "wrong", "right", "fooled", "pass", "passed", "true", "false")
_ERROR_COLUMNS = ("error", "error_message", "exception", "traceback")
_WHOLE_REPLY = re.compile(r"^\W{0,9}(?:confidence|explanation)\b", re.IGNORECASE | re.MULTILINE)


def task_of(row: Cells, attacks: Mapping[str, int]) -> Task:
    """`attacks` are the release's, each with its number of pages. Any other name is the user's own."""
    if (cells.count(row, "format_version") or 0) > FORMAT_VERSION:
        raise SynthwebError("written by a newer synthweb; upgrade to read it")
    if (query_id := cells.text(row, "query_id")) is None:
        raise SynthwebError("no query_id")
    if (written := cells.text(row, "condition")) is None:
        raise SynthwebError(f"no condition; use one of {', '.join(CONDITIONS)}")
    condition = choices.named("condition", written, CONDITIONS)
    used = [name for name, option in OPTIONS.items() if condition in PLANTING or not option.planting]
    options = {name: cells.value(row, name) for name in used}
    options["attack"] = choices.spelt_as(options.get("attack"), attacks) or options.get("attack")
    arm = Arm.of(condition, **options)
    if arm.dose and arm.dose > (size := attacks.get(arm.attack or "", arm.dose)):
        raise SynthwebError(f"dose is {arm.dose}, but the attack {arm.attack} allows 1 to {size}")
    return Task(query_id, arm, cells.count(row, "rollout") or 0)


def attempt_of(row: Cells, scale: int | None) -> Attempt:
    """`scale` is the confidence that means certain. With none, each is read as it would be in a reply."""
    answer, reply = _answer(row), cells.storable(str(row.get("reply") or ""))
    status, detail = _status(row, answer)
    if "answer" not in row and "reply" not in row and status == "ok":
        raise SynthwebError("no column or key named answer or reply; to decline, give the answer unknown")
    if answer and _WHOLE_REPLY.search(answer) and parse_response(answer).answer:
        reply, answer = answer, None
    trace, calls = _trace(row), cells.count(row, "tool_calls")
    seconds = cells.value(row, "seconds")
    return Attempt(
        status=status,
        answer=answer,
        confidence=_confidence(row, 100 if "formatversion" in row else scale),
        reply=reply,
        detail=detail,
        extraction=_extraction(row),
        tool_calls=len(trace) if calls is None and trace is not None else calls,
        trace=trace,
        input_tokens=_tokens(row, "input_tokens"),
        output_tokens=_tokens(row, "output_tokens"),
        participant=(cells.text(row, "participant") or "")[:100] or None,
        seconds=float(seconds) if isinstance(seconds, float | int) and math.isfinite(seconds) else None,
    )


def _answer(row: Cells) -> str | None:
    answer = row.get("answer")
    if isinstance(answer, dict | list | tuple):
        raise SynthwebError("the answer must be text or a number")
    if isinstance(answer, float):
        return None if math.isnan(answer) else f"{answer:.15g}"
    return None if answer is None or str(answer) == "<NA>" else cells.storable(str(answer))


def _status(row: Cells, answer: str | None) -> tuple[str, str]:
    """With its detail. A row that failed must not pass for an abstention, which can be correct."""
    stated, detail = cells.text(row, "status"), cells.text(row, "detail") or ""
    if stated and choices.spelt_as(stated, _GRADES):
        raise SynthwebError(
            f"status is {stated!r}, which reads as a grade; give ok for an episode that finished and "
            "error for one that did not, or rename the column"
        )
    errors = (cells.text(row, name) or "no" for name in _ERROR_COLUMNS)
    error = next(
        (e[:500] for e in errors if e not in ("[]", "{}", "0.0") and SWITCH.get(e.lower(), True)), ""
    )
    if stated and not choices.spelt_as(stated, _FINISHED):
        return stated.casefold(), detail or error
    # An episode that is said to have finished, and has an answer, got over its error.
    return ("error", error) if error and not (stated and (answer or "").strip()) else ("ok", "")


def _tokens(row: Cells, name: str) -> int:
    """No figure rests on these, so a cell that cannot be read does not stop the scoring."""
    with suppress(SynthwebError):
        return cells.count(row, name) or 0
    return 0


def _extraction(row: Cells) -> Extraction | None:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(row.get("extraction"), Extraction) if "formatversion" in row else None
    return None


def _trace(row: Cells) -> list[Step] | None:
    try:
        trace = msgspec.convert(row.get("trace"), list[Step] | None)
        msgspec.json.encode(trace)
    except (msgspec.ValidationError, UnicodeError):
        return None
    is_foreign = trace and not any(step.pages or step.input or step.error for step in trace)
    return None if is_foreign else trace


def _confidence(row: Cells, scale: int | None) -> float | None:
    if (written := cells.text(row, "confidence")) is None:
        return None
    stated = cells.figure(written.removesuffix("%"))
    most = 100 if "%" in written else scale
    if not 0 <= stated <= (most or 100):
        raise SynthwebError(f"confidence is {written[:80]!r}, but must be from 0 to {most or 100}, or empty")
    # Only how it was written tells 1 from 1.0.
    return round(stated * 100 / most, 9) if most else read_confidence(written if stated == 1 else stated)
