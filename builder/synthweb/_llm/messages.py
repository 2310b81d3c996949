"""What is said to a model and what comes back, whichever API carries it."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

# `error`: the endpoint gave no reply, even after retries. The others describe a reply that it gave.
Status = Literal["ok", "refused", "cut_off", "empty", "error"]

# How the `detail` of a `cut_off` reply starts when the request, and not the reply, was too long.
CONTEXT_FULL = "the context is full"


class Tool(Struct, frozen=True):
    """A function that the model may call. `parameters` is a JSON Schema."""

    name: str
    description: str
    parameters: dict[str, Any]


class ToolCall(Struct, frozen=True, omit_defaults=True):
    """`arguments` is the model's own text: it should be a JSON object, but may be anything."""

    id: str
    name: str
    arguments: str
    # Fields that the server wants back on this call, such as Gemini's thought signature.
    echo: dict[str, Any] = {}


class Message(Struct, frozen=True, omit_defaults=True):
    """One turn. A `tool` turn names the call that it answers; `Reply.message` gives an `assistant` turn."""

    role: Literal["system", "user", "assistant", "tool"]
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    call_id: str = ""
    # The Responses API wants its own output back, encrypted reasoning included.
    items: tuple[dict[str, Any], ...] = ()
    # Chat servers want their reasoning back likewise, as fields of the turn.
    echo: dict[str, Any] = {}


class Request(Struct, frozen=True, omit_defaults=True):
    """`schema` asks for JSON of that shape. `trial` is never sent: it tells repeats apart in the ledger.

    With `no_calls` the tools are still described, as a history that holds calls needs, but may not be called.
    """

    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    schema: dict[str, Any] | None = None
    trial: int = 0
    no_calls: bool = False


class Reply(Struct, frozen=True, omit_defaults=True):
    """Only an `ok` reply is an answer. `detail` says what went wrong with any other."""

    status: Status
    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    detail: str = ""
    input_tokens: int = 0
    output_tokens: int = 0
    items: tuple[dict[str, Any], ...] = ()
    echo: dict[str, Any] = {}

    @property
    def message(self) -> Message:
        return Message("assistant", self.text, self.tool_calls, items=self.items, echo=self.echo)

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def without_echoes(self) -> "Reply":
        """All that the model said, less what its server wants back. Only that can nest to any depth."""
        calls = tuple(replace(call, echo={}) for call in self.tool_calls)
        return replace(self, tool_calls=calls, items=(), echo={})


def prompt(system: str, user: str, *, schema: dict[str, Any] | None = None, trial: int = 0) -> Request:
    """A request of one turn, with no tools."""
    return Request((Message("system", system), Message("user", user)), schema=schema, trial=trial)


def rough_tokens(text: str) -> int:
    """Four characters to a token, for estimates and for servers that report no usage."""
    return -(-len(text) // 4)
