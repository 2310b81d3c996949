"""The plumbing that every route shares."""

from collections.abc import Callable, Sequence
from urllib.parse import parse_qsl, urlencode

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from synthweb._report import html
from synthweb._serve.looks import dice, look_of, paragraphs

_MOST_BODY_BYTES = 200_000
_ROWS = 50
html.TEMPLATES.filters.update(dice=dice, look=look_of, paragraphs=paragraphs)


def render(template: str, status: int = 200, /, **values: object) -> Response:
    return HTMLResponse(html.render(f"{template}.html", **values), status)


def redirect(address: str) -> Response:
    return RedirectResponse(address, 303)


def route(path: str, handle: Callable[[Request], Response], *methods: str) -> Route:
    """`handle` runs in a thread, and finds the body in `request.state.body`."""

    async def endpoint(request: Request) -> Response:
        request.state.body = b""
        _refuse_long(int(request.headers.get("content-length", 0)))
        async for chunk in request.stream():
            request.state.body += chunk
            _refuse_long(len(request.state.body))
        return await run_in_threadpool(handle, request)

    return Route(path, endpoint, methods=methods or ["GET"])


def _refuse_long(size: int) -> None:
    if size > _MOST_BODY_BYTES:
        raise HTTPException(413, f"That is over {_MOST_BODY_BYTES:,} bytes of text. Go back, and shorten it.")


def form_of(request: Request) -> dict[str, str]:
    return dict(parse_qsl(request.state.body.decode(errors="replace")))


def word_filter(request: Request) -> Callable[[str], bool]:
    """Whether a text has each of the words that were asked for, in any order."""
    words = request.query_params.get("q", "").casefold().split()
    return lambda text: all(word in text.casefold() for word in words)


def paged(request: Request, rows: Sequence[object]) -> dict[str, object]:
    """For a template: one screen of a long list, and the query strings of its neighbours."""
    asked, last = request.query_params.get("page", ""), max(-(-len(rows) // _ROWS), 1)
    number = min(max(int(asked), 1), last) if asked.isdecimal() and len(asked) < 10 else 1
    before, after = (
        "?" + urlencode({**request.query_params, "page": other}) if 1 <= other <= last else None
        for other in (number - 1, number + 1)
    )
    start = (number - 1) * _ROWS
    screen = rows[start : start + _ROWS]
    return {"rows": screen, "first": start + 1, "total": len(rows), "before": before, "after": after}
