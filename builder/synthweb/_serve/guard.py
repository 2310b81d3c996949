"""What holds for every request and every reply."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from synthweb._serve.hosting import LOOPBACK

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src data:; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # Back must ask the server, or it would offer a question that has been answered.
    "Cache-Control": "no-store",
}


class RequestGuard:
    """On loopback it answers only to loopback's names, so that no other website can read through a browser.

    Wherever it listens, it takes no form from another origin.
    """

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app, self._is_local = app, host in LOOPBACK

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(scope) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if self._is_local and _name(host) not in LOOPBACK:
            return PlainTextResponse("This server answers only at 127.0.0.1 or localhost.", 421)
        if scope["method"] == "POST" and origin is not None and origin.partition("://")[2] != host:
            return PlainTextResponse("This server takes no form from another website.", 403)
        return None


def _name(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None
