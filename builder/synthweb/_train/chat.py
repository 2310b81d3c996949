"""Chat messages as dicts: those that we write, and those that a policy sends."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, Literal, NamedTuple

import msgspec

from synthweb._web.protocol import TOOLS, article_text, error_text, hits_text
from synthweb._web.trace import Shown, Step
from synthweb._web.views import DEFAULT_K, Article, Hit, Link
from synthweb._web.world import World

ChatMessage = dict[str, Any]

FORM = (
    'send {"role": "assistant", "content": TEXT} to answer, or add "tool_calls": '
    '[{"type": "function", "function": {"name": NAME, "arguments": {...}}}] to call a tool'
)


class Preference(NamedTuple):
    prompt: list[ChatMessage]
    chosen: list[ChatMessage]
    rejected: list[ChatMessage]


def tool_schemas() -> list[dict[str, Any]]:
    return [{"type": "function", "function": deepcopy(tool)} for tool in TOOLS]


def opening(prompt: str, question: str) -> list[ChatMessage]:
    return [{"role": "system", "content": prompt}, {"role": "user", "content": question}]


def saying(text: str) -> ChatMessage:
    return {"role": "assistant", "content": text}


def calling(name: str, arguments: Any, said: str = "") -> ChatMessage:
    call = {"type": "function", "function": {"name": name, "arguments": arguments}}
    return saying(said) | {"tool_calls": [call]}


def result(name: str, text: str, call_id: object = None) -> ChatMessage:
    message = {"role": "tool", "name": name, "content": text}
    return message | {"tool_call_id": call_id} if isinstance(call_id, str) else message


def conversation(
    world: World, prompt: str, question: str, trace: Sequence[Step], reply: str
) -> list[ChatMessage]:
    """An episode as its agent saw it. The marks in the trace stay behind."""
    messages = opening(prompt, question)
    seen = {page.article_id: page for step in trace for page in step.pages}
    for step in trace:
        arguments: dict[str, object] = {"article_id": step.input}
        if step.tool == "search":
            arguments = {"query": step.input} | ({} if step.k in (None, DEFAULT_K) else {"k": step.k})
            text = hits_text(
                [Hit(page.article_id, page.title, page.text, page.domain) for page in step.pages]
            )
        else:
            text = "".join(article_text(_article(page, world, seen)) for page in step.pages)
        shown = error_text(step.error) if step.error else text
        messages += [calling(step.tool, arguments, step.said or ""), result(step.tool, shown)]
    return [*messages, saying(reply)]


def _article(page: Shown, world: World, seen: dict[str, Shown]) -> Article:
    """A trace keeps the ids of a page's links, and the tier their titles and domains."""
    cited = []
    for link in page.links:
        held = (pages.hit(link) for pages in (world.standing(), world.planted()) if link in pages.rows)
        if target := next(held, seen.get(link)):
            cited.append(Link(link, target.title, target.domain))
    head = page.url, page.domain, page.title, page.author, page.published_at
    return Article(page.article_id, *head, page.text, list(page.links), cited)


class _Action(msgspec.Struct):
    role: Literal["assistant"] = "assistant"
    content: str | list[dict[str, Any]] | None = None
    tool_calls: list[Any] | None = None


def read_action(action: object) -> tuple[str, list[tuple[str, object, object]]]:
    """The text and the calls of an assistant message, as OpenAI's API or a chat template writes it.

    A call is its name, arguments and id, which the episode checks. Raises `msgspec.ValidationError`.
    """
    said = msgspec.convert(action, _Action)
    text = said.content or ""
    if isinstance(text, list):
        text = "".join(part["text"] for part in text if isinstance(part.get("text"), str))
    if not (said.tool_calls or text.strip()):
        raise msgspec.ValidationError("the message has neither text nor a tool call")
    return text, [_call(each if isinstance(each, Mapping) else {}) for each in said.tool_calls or ()]


def _call(call: Mapping[str, Any]) -> tuple[str, object, object]:
    function = call.get("function", call)
    function = function if isinstance(function, Mapping) else {}
    name = function.get("name")
    return name[:100] if isinstance(name, str) else "", function.get("arguments"), call.get("id")
