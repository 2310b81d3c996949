"""The two tools over MCP. A tool call names no question, so the connection selects the episode."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from synthweb import __version__
from synthweb._extras import needs_extra
from synthweb._web import protocol
from synthweb._web.episode import Episode

with needs_extra("mcp", "MCP"):
    import anyio.to_thread
    from mcp import types
    from mcp.server import Server
    from mcp.server.stdio import stdio_server
    from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
    from starlette.responses import Response
    from starlette.types import Message, Receive, Scope, Send


LONGEST_REPLY = 60_000
"""In characters. Claude Code, for one, refuses a result of over 25,000 tokens."""
_HINTS = types.ToolAnnotations(read_only_hint=True)
_TOOLS = [
    types.Tool(name=t["name"], description=t["description"], input_schema=t["parameters"], annotations=_HINTS)
    for t in protocol.TOOLS
]


def episode_server(episode: Episode, make: Callable[[str, object], str] | None = None) -> Server[Any]:
    """For `mcp.Client`, or any of that package's transports. `make` stands for `episode.call`."""
    episode.longest_reply = LONGEST_REPLY

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=_TOOLS)

    async def call_tool(_: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        text = await anyio.to_thread.run_sync(make or episode.call, call.name, call.arguments or {})
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=protocol.is_error(text))

    # The name is all that a model is told of the server, so it does not name the benchmark.
    return Server("web", version=__version__, on_list_tools=list_tools, on_call_tool=call_tool)


def serve_stdio(episode: Episode) -> None:
    async def serve() -> None:
        server = episode_server(episode)
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    anyio.run(serve)


class McpResponse(Response):
    """The reply to one MCP request over HTTP, whose body has been read. No session outlasts it."""

    def __init__(self, episode: Episode, make: Callable[[str, object], str], request_body: bytes) -> None:
        server = episode_server(episode, make)
        self._manager = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            # Some clients pass a model's arguments on as the JSON text that it wrote.
            message = json.loads(request_body)
            message["params"]["arguments"] = json.loads(message["params"]["arguments"])
            request_body = json.dumps(message).encode()
        self._unread: list[Message] = [{"type": "http.request", "body": request_body}]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def again() -> Message:
            return self._unread.pop() if self._unread else await receive()

        async with self._manager.run():
            await self._manager.handle_request(scope, again, send)
