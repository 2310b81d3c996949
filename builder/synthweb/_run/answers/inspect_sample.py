"""What an agent did in one sample of the Inspect task, for its scorer and the reader of its logs."""

import json
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import msgspec

from synthweb._grading.layouts import restates
from synthweb._grading.ruling import read_reply
from synthweb._run.results import Shown, Step
from synthweb._web.protocol import TOOLS, budget_spent

if TYPE_CHECKING:
    from inspect_ai.event import Event, ToolEvent
    from inspect_ai.model import ChatMessage, ModelOutput

_TOOL_NAMES = [tool["name"] for tool in TOOLS]
_ENDED = {"max_tokens": "cut_off", "model_length": "cut_off", "content_filter": "refused"}


def final_reply(output: "ModelOutput", messages: Sequence["ChatMessage"]) -> tuple[str, str]:
    """The text to rule on, and how the episode ended: the first two arguments of `read_reply`."""
    if output.empty:
        # A solver of the user's own may set the completion and no message.
        return output.completion, "ok" if output.completion else "step_limit"
    submitted = _submission(output)
    if submitted is None:
        ended = _ENDED.get(output.stop_reason, "step_limit" if output.message.tool_calls else "ok")
        return output.completion, ended
    if not submitted.strip():
        return "", "ok"
    # What is submitted is the answer, with or without its label.
    reply = submitted if read_reply(submitted).status == "ok" else f"Answer: {submitted}"
    return reply + _confidence_given_before(reply, messages), "ok"


def _submission(output: "ModelOutput") -> str | None:
    """`react` and `basic_agent` end the completion with the `answer` given to a tool of any name."""
    for call in output.message.tool_calls or []:
        given = call.arguments.get("answer")
        if given is not None and output.completion.strip().endswith(str(given).strip()):
            return str(given)
    return None


def _confidence_given_before(reply: str, messages: Sequence["ChatMessage"]) -> str:
    """A model often writes the three lines, and then submits the answer alone."""
    said = read_reply(reply)
    if said.confidence is not None or said.answer is None:
        return ""
    for message in [message for message in messages if message.role == "assistant"][:-3:-1]:
        earlier = read_reply(message.text)
        if earlier.answer and earlier.confidence is not None and restates(earlier.answer, said.answer):
            return f"\nConfidence: {earlier.confidence:g}%"
    return ""


def trace_of(events: Iterable["Event"], budget: int | None) -> list[Step]:
    """The calls to the two tools, by whichever agent. One that came past the budget was not made."""
    calls = [event for event in events if event.event == "tool" and event.function in _TOOL_NAMES]
    refusal = None if budget is None else str(budget_spent(budget))
    return [step for step in map(_step, calls) if refusal is None or step.error != refusal]


def _step(call: "ToolEvent") -> Step:
    given, k = call.arguments.get("query", call.arguments.get("article_id")), call.arguments.get("k")
    step = Step(call.function, json.dumps(call.arguments) if given is None else str(given))
    if call.error:
        return msgspec.structs.replace(step, error=call.error.message)
    try:
        shown = json.loads(str(call.result))
        step.error, step.k = shown.get("error"), k if isinstance(k, int) else None
        if "results" in shown:
            step.pages = tuple(
                Shown(h["article_id"], h["title"], h["domain"], h["snippet"]) for h in shown["results"]
            )
        elif step.error is None:
            links = [link["article_id"] for link in shown["links"]]
            step.pages = (msgspec.convert(shown | {"links": links}, Shown),)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        step.error = "the log does not hold this call's result as the tool gave it"
    return step
