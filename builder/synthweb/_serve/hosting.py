"""Where a release may be served, and what holds for every request there. No server of ours has a login."""

import socket
from base64 import b64decode
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from synthweb._errors import SynthwebError
from synthweb._web.release import Release

LOOPBACK = ("127.0.0.1", "localhost", "::1")
THROUGH_PROXY = "http://"

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src data:; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def listen(release: Release, host: str, port: int) -> socket.socket:
    if host not in LOOPBACK and release.tier != "public":
        raise SynthwebError(
            f"the gated tier is served on loopback only, not on {host}: the server has no login. "
            "Reach it through a tunnel, such as `ssh -L`"
        )
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise SynthwebError(
            f"cannot listen on {_joined(host, port)} ({error}); choose another `port` or `host`"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    return f"http://{_joined(*listener.getsockname()[:2])}"


def _joined(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def guarded(app: ASGIApp, host: str) -> ASGIApp:
    """On loopback it answers only to loopback's names, so that no other website can read through a browser.

    Wherever it listens, it takes no form from another origin.
    """

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Back must ask the server, or it would offer a question that has been answered.
                kept = "max-age=300" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update(_HEADERS | {"Cache-Control": kept})
            await send(message)

        respond = app
        if scope["type"] == "http":
            _find_route(scope)
            named, origin = Headers(scope=scope).get("host", ""), Headers(scope=scope).get("origin")
            if host in LOOPBACK and not _is_loopback(named):
                respond = PlainTextResponse("This server answers only at 127.0.0.1 or localhost.", 421)
            elif scope["method"] == "POST" and origin is not None and origin.partition("://")[2] != named:
                respond = PlainTextResponse("This server takes no form from another website.", 403)
        await respond(scope, receive, with_headers)

    return guard


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return urlsplit(f"//{host}").hostname in LOOPBACK
    return False


def _find_route(scope: Scope) -> None:
    """Gives a request the path of its route, if it came by way of the proxy or has a slash too many.

    The proxy is this same server. The user name in its address selects the episode, and it forwards nothing.
    """
    if (path := scope["path"]).startswith(THROUGH_PROXY):
        host, _, rest = path.removeprefix(THROUGH_PROXY).partition("/")
        token, path = _user(Headers(scope=scope).get("proxy-authorization", "")), f"/{rest}"
        if not path.startswith(f"/e/{token}/"):
            path, scope["proxied"] = f"/e/{token}/web/{host.lower().removesuffix(':80')}{path}", True
            MutableHeaders(scope=scope)["host"] = "localhost"
    elif path.startswith("/e/") and path.count("/") == 2:
        path += "/"
    scope["path"] = path.replace("//", "/")


def _user(credentials: str) -> str:
    with suppress(ValueError):
        if (name := b64decode(credentials.partition(" ")[2]).decode().partition(":")[0]).isalnum():
            return name
    return "nobody"
