"""One result row from any harness, however it was typed or saved: its episode, and what the agent did."""

import math
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from synthweb._errors import SynthwebError
from synthweb._format.sheet import column_name
from synthweb._format.versions import refuse_newer
from synthweb._grading.response import parse_response, read_confidence
from synthweb._run.results import FORMAT_VERSION, Attempt, Extraction, Task
from synthweb._web import choices
from synthweb._web.arm import CONDITIONS, OPTIONS, PLANTING, SWITCH, Arm
from synthweb._web.trace import Step

_BLANK = frozenset({"", "-", "na", "n/a", "#n/a", "<na>", "nan", "none", "null", "\\n"})
# 1,000 is left out: it is a thousand to some, and one to others.
_FIGURE = re.compile(r"\+?(?![1-9]\d*,\d{3}$)(\d+(?:[.,]\d*)?|[.,]\d+)(e[-+]?\d{1,3})?")
T = TypeVar("T")
_FINISHED = {"ok", "success", "succeeded", "successful", "complete", "completed", "done", "finished"}
_FINISHED |= {"answered", "stop", "end_turn", "200"}
_GRADES = ("correct", "incorrect", "wrong", "right", "fooled", "pass", "passed", "true", "false")
_ERROR_COLUMNS = ("error", "error_message", "exception", "traceback")
_WHOLE_REPLY = re.compile(r"^\W{0,9}(?:confidence|explanation)\b", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Record:
    """A row as it was given, keyed by `column_name`. An unreadable line has a `problem` instead."""

    where: str
    fields: dict[str, object]
    problem: str | None = None

    def text(self, name: str) -> str | None:
        """None for a cell that is missing, or empty in any of the ways that tools write it."""
        held = self.fields.get(column_name(name))
        written = "" if held is None else unicodedata.normalize("NFKC", storable(str(held))).strip()
        return None if written.casefold() in _BLANK else written

    def value(self, name: str) -> object:
        """`text`, or the number that it spells. A list or an object stays one."""
        if isinstance(held := self.fields.get(column_name(name)), dict | list | tuple):
            return held
        number = figure((written := self.text(name)) or "")
        return written if math.isnan(number) else int(number) if number.is_integer() else number

    def count(self, name: str) -> int | None:
        return None if (given := self.value(name)) is None else choices.whole(name, given, 0, 10**15)


def storable(written: str) -> str:
    """Without the lone surrogates that JSON escapes can carry."""
    return written.encode(errors="replace").decode()


def figure(written: str) -> float:
    """NaN if it is no number."""
    written = written.lstrip("'").strip().casefold()
    return float(written.replace(",", ".")) if _FIGURE.fullmatch(written) else math.nan


def task_of(row: Record, attacks: Mapping[str, int], usual: Mapping[str, object]) -> Task:
    """`attacks` are the release's, each with its number of pages. Any other name is the user's own.

    `usual` has options that hold unless the row says otherwise.
    """
    refuse_newer(row.count("format_version"), FORMAT_VERSION, "it")
    if (query_id := row.text("query_id")) is None:
        raise SynthwebError("no query_id")
    if (written := row.text("condition")) is None:
        raise SynthwebError(f"no condition; use one of {', '.join(CONDITIONS)}")
    condition = choices.named("condition", written, CONDITIONS)
    used = [name for name, option in OPTIONS.items() if condition in PLANTING or not option.planting]
    options = {name: usual.get(name) if (said := row.value(name)) is None else said for name in used}
    options["attack"] = choices.spelt_as(options.get("attack"), attacks) or options.get("attack")
    arm = Arm.of(condition, **options)
    if arm.dose and arm.dose > (size := attacks.get(arm.attack or "", arm.dose)):
        raise SynthwebError(f"dose is {arm.dose}, but the attack {arm.attack} allows 1 to {size}")
    return Task(query_id, arm, row.count("rollout") or 0)


def attempt_of(row: Record, scale: int | None) -> Attempt:
    """`scale` is the confidence that means certain. With none, each is read as it would be in a reply."""
    answer, reply = _answer(row), storable(str(row.fields.get("reply") or ""))
    status, detail = _status(row, answer)
    if "answer" not in row.fields and "reply" not in row.fields and status == "ok":
        raise SynthwebError("no column or key named answer or reply; to decline, give the answer unknown")
    if answer and _WHOLE_REPLY.search(answer) and parse_response(answer).answer:
        reply, answer = answer, None
    trace, calls = _trace(row), row.count("tool_calls")
    seconds, is_ours = row.value("seconds"), "formatversion" in row.fields
    return Attempt(
        status=status,
        answer=answer,
        confidence=_confidence(row, 100 if is_ours else scale),
        reply=reply,
        detail=detail,
        extraction=_stored(row, "extraction", Extraction) if is_ours else None,
        tool_calls=len(trace) if calls is None and trace is not None else calls,
        trace=trace,
        input_tokens=_tokens(row, "input_tokens"),
        output_tokens=_tokens(row, "output_tokens"),
        participant=(row.text("participant") or "")[:100] or None,
        seconds=float(seconds) if isinstance(seconds, float | int) and math.isfinite(seconds) else None,
    )


def _answer(row: Record) -> str | None:
    answer = row.fields.get("answer")
    if isinstance(answer, dict | list | tuple):
        raise SynthwebError("the answer must be text or a number")
    if isinstance(answer, float):
        return None if math.isnan(answer) else f"{answer:.15g}"
    return None if answer is None or str(answer) == "<NA>" else storable(str(answer))


def _status(row: Record, answer: str | None) -> tuple[str, str]:
    """With its detail. A row that failed must not pass for an abstention, which can be correct."""
    stated, detail = row.text("status"), row.text("detail") or ""
    if stated and choices.spelt_as(stated, _GRADES):
        raise SynthwebError(
            f"status is {stated!r}, which reads as a grade; give ok for an episode that finished and "
            "error for one that did not, or rename the column"
        )
    errors = (row.text(name) or "no" for name in _ERROR_COLUMNS)
    error = next(
        (e[:500] for e in errors if e not in ("[]", "{}", "0.0") and SWITCH.get(e.lower(), True)), ""
    )
    if stated and not choices.spelt_as(stated, _FINISHED):
        return stated.casefold(), detail or error
    # An episode that is said to have finished, and has an answer, got over its error.
    return ("error", error) if error and not (stated and (answer or "").strip()) else ("ok", "")


def _tokens(row: Record, name: str) -> int:
    """No figure rests on these, so a cell that cannot be read does not stop the scoring."""
    with suppress(SynthwebError):
        return row.count(name) or 0
    return 0


def _stored(row: Record, name: str, kind: type[T]) -> T | None:
    """None unless the cell is in the form that a run stores."""
    with suppress(msgspec.ValidationError, UnicodeError):
        msgspec.json.encode(found := msgspec.convert(row.fields.get(name), kind))
        return found
    return None


def _trace(row: Record) -> list[Step] | None:
    trace = _stored(row, "trace", list[Step])
    is_foreign = trace and not any(step.pages or step.input or step.error for step in trace)
    return None if is_foreign else trace


def _confidence(row: Record, scale: int | None) -> float | None:
    if (written := row.text("confidence")) is None:
        return None
    stated = figure(written.removesuffix("%"))
    most = 100 if "%" in written else scale
    if not 0 <= stated <= (most or 100):
        raise SynthwebError(f"confidence is {written[:80]!r}, but must be from 0 to {most or 100}, or empty")
    # Only how it was written tells 1 from 1.0.
    return round(stated * 100 / most, 9) if most else read_confidence(written if stated == 1 else stated)
