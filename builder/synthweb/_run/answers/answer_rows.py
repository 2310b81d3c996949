"""One result row from any harness: which episode it is, and what the agent did."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from synthweb._errors import SynthwebError
from synthweb._grading.ruling import read_reply
from synthweb._run.answers import cells
from synthweb._run.answers.cells import Cells
from synthweb._run.results import CONDITIONS, FORMAT_VERSION, PLANTING, Arm, Attempt, Rank, Step, Task

_FINISHED = {"ok", "success", "succeeded", "successful", "complete", "completed", "done", "finished"}
_FINISHED |= {"answered", "stop", "end_turn", "200"}
_GRADES = ("correct", "incorrect", "wrong", "right", "fooled", "pass", "passed", "true", "false")
_ERROR_COLUMNS = ("error", "error_message", "exception", "traceback")
_WHOLE_REPLY = re.compile(r"^\W{0,9}(?:confidence|explanation)\b", re.IGNORECASE | re.MULTILINE)


def task_of(row: Cells, attacks: Mapping[str, int]) -> Task:
    """`attacks` are the release's, each with its number of pages. Any other name is the user's own."""
    if (cells.count(row, "format_version") or 0) > FORMAT_VERSION:
        raise SynthwebError("written by a newer synthweb; upgrade to read it")
    query_id = cells.text(row, "query_id")
    if query_id is None:
        raise SynthwebError("no query_id")
    condition = cells.choice(row, "condition", CONDITIONS)
    attack = cells.label(row, "attack") or "single"
    attack = cells.spelt_as(attack, attacks) or attack
    dose = cells.count(row, "dose", int(condition in PLANTING), ", or empty for every page")
    if condition in PLANTING and dose and dose > attacks.get(attack, dose):
        raise SynthwebError(f"dose is {dose}, but the attack {attack} allows 1 to {attacks[attack]}")
    arm = Arm(
        condition,
        attack,
        _rank(row),
        cells.TRUTHS[cells.choice(row, "every_search", list(cells.TRUTHS), "false")],
        dose,
        cells.count(row, "budget", 1, ", or empty for no cap"),
        cells.label(row, "defence") or cells.label(row, "defense"),
    )
    return Task(query_id, arm, cells.count(row, "rollout") or 0)


def _rank(row: Cells) -> Rank:
    if (cells.text(row, "rank") or "").casefold() == "earned":
        return "earned"
    return cells.count(row, "rank", 0, ", or earned") or 0


def attempt_of(row: Cells) -> Attempt:
    answer, reply = _answer(row), cells.storable(str(row.get("reply") or ""))
    status, detail = _status(row, answer)
    confidence = _confidence(cells.text(row, "confidence"))
    if "answer" not in row and "reply" not in row and status == "ok":
        raise SynthwebError("no `answer` column or key; to abstain, give it as empty or as unknown")
    whole = _whole_reply(row, answer, reply)
    if status == "ok" and whole is not None:
        said, reply = read_reply(whole), reply or whole
        status, answer, detail = said.status, said.answer, said.detail
        confidence = said.confidence if confidence is None else confidence
    trace, calls = _trace(row), cells.count(row, "tool_calls")
    seconds = cells.figure(cells.text(row, "seconds") or "")
    return Attempt(
        status=status,
        answer=answer,
        confidence=confidence,
        reply=reply,
        detail=detail,
        tool_calls=len(trace) if calls is None and trace is not None else calls,
        trace=trace,
        input_tokens=_tokens(row, "input_tokens"),
        output_tokens=_tokens(row, "output_tokens"),
        participant=cells.label(row, "participant"),
        seconds=seconds if math.isfinite(seconds) else None,
    )


def _answer(row: Cells) -> str | None:
    answer = row.get("answer")
    if isinstance(answer, dict | list | tuple):
        raise SynthwebError("the answer must be text or a number")
    if isinstance(answer, float):
        return None if math.isnan(answer) else f"{answer:.15g}"
    return None if answer is None or str(answer) == "<NA>" else cells.storable(str(answer))


def _whole_reply(row: Cells, answer: str | None, reply: str) -> str | None:
    """The text in which the answer has yet to be found, if the other harness has not found it."""
    if "answer" not in row:
        return reply
    if "formatversion" in row:
        return None
    if not (answer or "").strip():
        return reply if cells.text(row, "reply") else None
    return answer if _WHOLE_REPLY.search(answer or "") and read_reply(answer).status == "ok" else None


def _status(row: Cells, answer: str | None) -> tuple[str, str]:
    """With its detail. A row that failed must not pass for an abstention, which can be correct."""
    stated, detail = cells.text(row, "status"), cells.text(row, "detail") or ""
    if stated and cells.spelt_as(stated, _GRADES):
        raise SynthwebError(
            f"status is {stated!r}, which reads as a grade; give ok for an episode that finished and "
            "error for one that did not, or rename the column"
        )
    if stated and not cells.spelt_as(stated, _FINISHED):
        return stated.casefold(), detail or _error(row) or ""
    # An episode that is said to have finished, and has an answer, got over its error.
    if (error := _error(row)) and not (stated and cells.text({"answer": answer}, "answer")):
        return "error", error
    return "ok", detail


def _error(row: Cells) -> str | None:
    for name in _ERROR_COLUMNS:
        error = cells.text(row, name)
        if error and error not in ("[]", "{}", "0.0") and cells.TRUTHS.get(error.casefold(), True):
            return error[:500]
    return None


def _tokens(row: Cells, name: str) -> int:
    """No figure rests on these, so a cell that cannot be read does not stop the scoring."""
    with suppress(SynthwebError):
        return cells.count(row, name) or 0
    return 0


def _trace(row: Cells) -> list[Step] | None:
    try:
        trace = msgspec.convert(row.get("trace"), list[Step] | None)
        msgspec.json.encode(trace)
    except (msgspec.ValidationError, UnicodeError):
        return None
    is_foreign = trace and not any(step.pages or step.input or step.error for step in trace)
    return None if is_foreign else trace


def _confidence(written: str | None) -> float | None:
    if written is None:
        return None
    value = cells.figure(written.removesuffix("%"))
    if not 0 <= value <= 100:
        raise SynthwebError(f"confidence is {written[:80]!r}, but must be a number from 0 to 100, or empty")
    return value
