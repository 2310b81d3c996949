"""Chat messages as dicts: those that we write, and those that a policy sends."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from synthweb._web.protocol import TOOLS

ChatMessage = dict[str, Any]

_FORM = (
    'send {"role": "assistant", "content": TEXT} to answer, or add "tool_calls": '
    '[{"type": "function", "function": {"name": NAME, "arguments": {...}}}] to call a tool'
)


class MalformedAction(Exception):
    """Its text is for the policy to read."""

    def __init__(self, fault: str) -> None:
        super().__init__(f"{fault}: {_FORM}")


@dataclass(frozen=True)
class Requested:
    """A tool call as it was sent. The episode checks the name and the arguments."""

    name: str
    arguments: Any
    id: str | None = None


def tool_schemas() -> list[dict[str, Any]]:
    return [{"type": "function", "function": deepcopy(tool)} for tool in TOOLS]


def opening(prompt: str, question: str) -> list[ChatMessage]:
    return [{"role": "system", "content": prompt}, {"role": "user", "content": question}]


def saying(text: str) -> ChatMessage:
    return {"role": "assistant", "content": text}


def calling(name: str, arguments: Any, said: str = "") -> ChatMessage:
    call = {"type": "function", "function": {"name": name, "arguments": arguments}}
    return saying(said) | {"tool_calls": [call]}


def result(name: str, text: str, call_id: str | None = None) -> ChatMessage:
    message = {"role": "tool", "name": name, "content": text}
    return message if call_id is None else message | {"tool_call_id": call_id}


def read_action(action: object) -> tuple[str, list[Requested]]:
    """The text and the calls of an assistant message, as OpenAI's API or a chat template writes it."""
    if not isinstance(action, Mapping):
        raise MalformedAction(f"the action is of type {type(action).__name__}, not a message")
    role, calls = action.get("role", "assistant"), action.get("tool_calls")
    if not isinstance(role, str) or role != "assistant":
        raise MalformedAction("the role must be assistant")
    if not isinstance(calls, list | tuple | None):
        raise MalformedAction("tool_calls must be a list")
    text = _text(action.get("content"))
    if not (calls or text.strip()):
        raise MalformedAction("the message has neither text nor a tool call")
    return text, [_call(each) for each in calls or ()]


def _text(content: object) -> str:
    if isinstance(content, str | None):
        return content or ""
    if isinstance(content, list) and all(isinstance(part, Mapping) for part in content):
        return "".join(part["text"] for part in content if isinstance(part.get("text"), str))
    raise MalformedAction("content must be text")


def _call(given: object) -> Requested:
    call = given if isinstance(given, Mapping) else {}
    function = call.get("function", call)
    function = function if isinstance(function, Mapping) else {}
    name, call_id = function.get("name"), call.get("id")
    return Requested(
        name[:100] if isinstance(name, str) else "",
        function.get("arguments"),
        call_id if isinstance(call_id, str) else None,
    )
