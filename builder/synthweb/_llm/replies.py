"""Reading the replies of Chat Completions and Responses.

The `openai` package builds its reply objects without checking them, so replies are decoded here.
A reply of the wrong shape raises `msgspec.MsgspecError`, and one that holds an error raises `ServerError`.
"""

import json
import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from synthweb._llm.messages import Reply, Status, ToolCall
from synthweb._llm.server_errors import ServerError

Json = dict[str, Any]

# Servers with no reasoning parser leave a model's thoughts at the head of its answer.
_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>\s*", re.DOTALL)
_FILTERED = ("content_filter", "refusal", "guardrail_intervened")
_UNFINISHED = ("error", "abort", "aborted", "insufficient_system_resource")
# DeepSeek's, OpenRouter's, Ollama's and vLLM's, and Gemini's. A server is sent only those that it gave.
_ECHOED = ("reasoning_content", "reasoning_details", "reasoning", "extra_content")


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    total_tokens: int | None = None


class _Part(Struct):
    type: str
    text: str = ""
    refusal: str = ""


class _Function(Struct):
    name: str
    arguments: str | Json | None = None


class _Call(Struct):
    function: _Function
    id: str | None = None
    extra_content: Json | None = None


class _ChatMessage(Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    tool_calls: list[_Call] | None = None


class _Choice(Struct):
    message: Json | None = None
    finish_reason: str | None = None
    error: Any = None


class _Completion(Struct):
    choices: Annotated[list[_Choice], Meta(min_length=1)]
    usage: _Usage | None = None


class _Item(Struct):
    type: str
    content: list[_Part] | None = None
    phase: str | None = None
    call_id: str = ""
    name: str = ""
    arguments: str = ""


class _Response(Struct):
    output: list[Json]
    status: str | None = None
    incomplete_details: dict[str, str | None] | None = None
    usage: _Usage | None = None


def chat_reply(document: object, cap: int | None) -> Reply:
    """`cap` is the limit on output tokens that the request set."""
    _raise_error_in(document)
    completion = msgspec.convert(document, _Completion)
    choice = completion.choices[0]
    end, message = choice.finish_reason or "", choice.message or {}
    if choice.error or end in _UNFINISHED:
        raise ServerError.of(200, choice.error or f"the server ended its reply with `{end}`")
    # Gemini writes `content_filter: REASON`, and may leave the message out.
    filtered = end.replace("_", " ", 1) if end.startswith(_FILTERED) else ""
    if choice.message is None and not end:
        raise msgspec.ValidationError("no message")
    said = msgspec.convert(message, _ChatMessage)
    calls = [_call(number, call) for number, call in enumerate(said.tool_calls or [])]
    parts = said.content if isinstance(said.content, list) else [_Part("text", said.content or "")]
    text = "".join(part.text for part in parts if part.type == "text")
    stop = "length" if end in ("length", "model_context_window_exceeded") else ""
    reply = _reply(text, calls, said.refusal or filtered, stop, completion.usage, cap)
    # An empty string counts: DeepSeek refuses a turn from which it is missing.
    echo = {name: message[name] for name in _ECHOED if message.get(name) is not None}
    return msgspec.structs.replace(reply, echo=echo)


def _raise_error_in(document: object) -> None:
    if isinstance(document, dict) and (document.get("error") or document.get("object") == "error"):
        raise ServerError.of(200, document)


def _call(number: int, call: _Call) -> ToolCall:
    echo = {"extra_content": call.extra_content} if call.extra_content else {}
    given = call.function.arguments
    arguments = given if isinstance(given, str) else json.dumps(given or {})
    return ToolCall(call.id or f"call_{number}", call.function.name, arguments, echo)


def responses_reply(document: object, cap: int | None) -> Reply:
    _raise_error_in(document)
    response = msgspec.convert(document, _Response)
    if response.status not in (None, "completed", "incomplete"):
        raise ServerError.of(200, f"the server ended its reply with `{response.status}`")
    items = msgspec.convert(response.output, list[_Item])
    messages = [item for item in items if item.type == "message"]
    calls = [ToolCall(it.call_id, it.name, it.arguments) for it in items if it.type == "function_call"]
    stop = ""
    if response.status == "incomplete":
        stop = (response.incomplete_details or {}).get("reason") or "incomplete"
    refusal = "".join(part.refusal for item in messages for part in item.content or []) or (
        "content filter" if stop == "content_filter" else ""
    )
    # Commentary is what the model says on its way, and may name a value that it goes on to reject.
    text = "\n\n".join(
        "".join(part.text for part in item.content or []) for item in messages if item.phase != "commentary"
    )
    reply = _reply(text, calls, refusal, stop, response.usage, cap)
    return msgspec.structs.replace(reply, items=tuple(response.output)) if calls else reply


def _reply(
    text: str, calls: list[ToolCall], refusal: str, stop: str, usage: _Usage | None, cap: int | None
) -> Reply:
    text = _THOUGHTS.sub("", text)
    usage = usage or _Usage()
    tokens_in = usage.prompt_tokens or usage.input_tokens or 0
    tokens_out = usage.completion_tokens or usage.output_tokens or 0
    status: Status = (
        "refused" if refusal else "cut_off" if stop else "ok" if text.strip() or calls else "empty"
    )
    # Ollama's Responses API calls a reply completed even when the cap ended it.
    if status == "ok" and cap and tokens_out >= cap:
        status, stop = "cut_off", "length"
    # Thinking is paid for as output, and Gemini counts it in the total alone.
    tokens_out = max(tokens_out, (usage.total_tokens or 0) - tokens_in)
    return Reply(status, text, tuple(calls), refusal or stop, tokens_in, tokens_out)
