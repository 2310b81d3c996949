"""Episodes over HTTP. A harness opens one, and gets an address that tells nothing about it.

The address is a search page to a browser, and the two tools to an MCP client. Below it are the search APIs
and the pages for scrapers. Whatever else is posted to it is the reply.
"""

import json
import re
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from threading import Lock, RLock
from typing import Any
from urllib.parse import urlsplit

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from synthweb._errors import SynthwebError, tell
from synthweb._extras import MissingExtraError
from synthweb._format.nesting import refuse_deep
from synthweb._run.open_run import OpenRun
from synthweb._run.results import UNANSWERED, Attempt, Task
from synthweb._serve.hosting import THROUGH_PROXY
from synthweb._serve.search_apis import APIS, Engine, api_of
from synthweb._serve.surfing import fetch, surf
from synthweb._serve.views import form_of, redirect, render, route
from synthweb._serve.visit import Visit
from synthweb._web import protocol
from synthweb._web.arm import check_planted
from synthweb._web.episode import Episode, Halted
from synthweb._web.passages import RESULTS
from synthweb._web.release import Release

_MOST_OPEN = 100_000
_MAX_ERROR_CHARACTERS = 400
_OVER = "This episode is over."
# Also one that is cut short or malformed, which must not end the episode as its reply.
_JSON_RPC = re.compile(rb'\s*[\[{].*(?<!\\)"(jsonrpc|method)"\s*:', re.DOTALL)


@dataclass
class _Opened:
    """`task` is its place in the run, and `visit` is let go once it has been recorded."""

    visit: Visit | None
    task: Task | None = None
    proxied: bool = False
    began: float = field(default_factory=time.monotonic)
    lock: Any = field(default_factory=RLock)

    @contextmanager
    def used(self) -> Iterator[Visit]:
        """For one call at a time."""
        with self.lock, suppress(Halted):
            if self.visit:
                yield self.visit
                return
        raise HTTPException(410, _OVER)

    def call(self, name: str, arguments: object) -> str:
        with suppress(HTTPException), self.used() as visit:
            return visit.episode.call(name, arguments)
        return protocol.error_text(_OVER)


class Episodes:
    """With a `run`, each episode takes an answer and is recorded there. `warning` is for its opener.

    `results` is what the search APIs give. `shared` gives the episode at the root, for all who connect.
    """

    def __init__(
        self,
        release: Release,
        run: OpenRun | None = None,
        warning: str | None = None,
        results: str = RESULTS[0],
        shared: Callable[[], Episode] | None = None,
    ) -> None:
        self._release, self._run, self._warning = release, run, warning
        self._results, self._shared = results, shared
        self._open: dict[str, _Opened] = {}
        self._at_root = _Opened(None)
        self._lock = Lock()

    def routes(self, *, opens: bool = True) -> list[Route]:
        """Unless it `opens` episodes on request, an agent can reach no episode but its own."""
        routes = [route("/episodes", self._order, "POST")] if opens else []
        for base in ("/e/{token}", "") if self._shared else ("/e/{token}",):
            routes += [
                route(f"{base}/mcp", self._tools, "GET", "POST"),
                route(base + "/web/{rest:path}", self._fetch, "GET", "POST"),
                *(route(base + path, self._search, "GET", "POST") for path in APIS),
            ]
        return [
            *routes,
            route("/e/{token}/", self._posted, "POST"),
            route("/e/{token}/answer", self._page, "POST"),
            route("/e/{token}/{rest:path}", self._page),
        ]

    @contextmanager
    def hosting(self, server: str, proxied: bool, episode: Episode) -> Iterator[dict[str, str]]:
        """For an episode that its caller records. Gives the variables with which an agent finds it."""
        token, opened = secrets.token_hex(16), _Opened(visit := Visit(episode), proxied=proxied)
        # Loaded now, since a scraper may wait only a few seconds.
        visit.sites.world.search("first", 1)
        self._open[token], url = opened, f"{server}/e/{token}"
        variables = {"SYNTHWEB_QUESTION": episode.question, "SYNTHWEB_PROMPT": episode.prompt}
        variables |= {"SYNTHWEB_URL": url, "RETRIEVER": "searx", "SEARX_URL": url, "SEARXNG_URL": url}
        try:
            yield variables | dict.fromkeys(("http_proxy", "HTTP_PROXY") if proxied else (), _proxy_of(url))
        finally:
            with self._open.pop(token).lock:
                opened.visit = None

    def open_from_form(self, request: Request) -> Response:
        try:
            return redirect(f"/e/{self._start(form_of(request))[0]}/")
        except SynthwebError as error:
            raise HTTPException(400, str(error)) from None

    def close(self) -> None:
        if left := sum(map(self._abandon, list(self._open.values()))):
            tell(f"episodes with no answer, recorded as {UNANSWERED}: {left:,}")
        if self._run:
            self._run.close()

    def _order(self, request: Request) -> Response:
        try:
            refuse_deep(request.state.body, "the body")
            token, episode = self._start(msgspec.json.decode(request.state.body, type=dict[str, Any]))
        except (msgspec.MsgspecError, UnicodeDecodeError, SynthwebError) as error:
            return JSONResponse({"error": str(error)[:_MAX_ERROR_CHARACTERS]}, 400)
        url = f"{request.base_url}e/{token}"
        reply = {"url": f"{url}/", "prompt": episode.prompt, "question": episode.question}
        reply |= {"proxy": _proxy_of(url)} if self._open[token].proxied else {}
        return JSONResponse(reply | {"warning": self._warning} if self._warning else reply, 201)

    def _start(self, order: dict[str, Any]) -> tuple[str, Episode]:
        """An attack is one of the release's: a request never names code to import."""
        if "self" in order or "query_id" not in order:
            raise SynthwebError("give a query_id, and the condition and options of its episode")
        if "condition" not in order:
            check_planted([], order)
        if not isinstance(proxied := order.pop("proxy", False), bool):
            raise SynthwebError("proxy must be true or false")
        episode, token = self._release.episode(**order), secrets.token_hex(16)
        if episode.setting.condition == "closed_book":
            raise SynthwebError("closed_book has no tools and no pages, so there is nothing to serve")
        task = self._run.open(episode.query_id, episode.setting) if self._run else None
        opened = _Opened(Visit(episode), task, proxied)
        with self._lock:
            self._open[token] = opened
            if len(self._open) > _MOST_OPEN:
                self._abandon(self._open.pop(next(iter(self._open))))
        return token, episode

    def _find(self, request: Request) -> tuple[_Opened, str]:
        if (token := request.path_params.get("token")) is None:
            assert self._shared
            with self._lock:
                episode, visit = self._shared(), self._at_root.visit
                if not (visit and visit.episode is episode):
                    self._at_root = _Opened(Visit(episode))
                return self._at_root, "/"
        if (opened := self._open.get(token)) is None:
            raise HTTPException(404, "This address is not open. It lasts only as long as its server runs.")
        return opened, f"/e/{token}/"

    def _tools(self, request: Request) -> Response:
        opened = self._find(request)[0]
        if request.method != "POST":
            return Response(status_code=405, headers={"Allow": "POST"})
        with opened.used() as visit:
            try:
                from synthweb._serve.mcp import McpResponse
            except MissingExtraError as error:
                visit.episode.halt(error)
                raise
            return McpResponse(visit.episode, opened.call, request.state.body)

    def _search(self, request: Request) -> Response:
        if (api := api_of(request)) is None and "token" in request.path_params:
            request.path_params["rest"] = "search"
            return self._page(request)
        if api is None:
            raise HTTPException(400, "Add format=json.")
        opened, base = self._find(request)
        with opened.used() as visit:
            return api.respond(request, Engine(visit, self._results, _before(request, opened, base)))

    def _fetch(self, request: Request) -> Response:
        opened, base = self._find(request)
        with opened.used() as visit:
            return fetch(request, visit, _before(request, opened, base))

    def _posted(self, request: Request) -> Response:
        """The outcome is not sent back, since the agent itself may be posting."""
        if self._run is None or _JSON_RPC.match(request.state.body):
            return self._tools(request)
        opened, text = self._find(request)[0], request.state.body.decode(errors="replace")
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            given = form_of(request) if text.startswith("reply=") else json.loads(text)
            text = given if isinstance(given, str) else given["reply"]
        if not (isinstance(text, str) and text.strip()):
            raise HTTPException(400, 'Post the reply as text, or as JSON such as {"reply": "Answer: ..."}.')
        with opened.used():
            self._end(opened, Attempt(reply=text))
        return JSONResponse({"recorded": True})

    def _page(self, request: Request) -> Response:
        opened, base = self._find(request)
        if request.headers.get("accept", "").endswith("text/event-stream"):
            return Response(status_code=405, headers={"Allow": "POST"})  # An MCP client asks for a stream.
        if request.method == "POST" and self._run is None:
            raise HTTPException(404, "This server records no answers.")
        with opened.lock:
            if opened.visit is None:
                return render("notice", heading="Your answer is saved", text="You can close this page.")
            with opened.used() as visit:
                return surf(request, visit, base, partial(self._end, opened) if self._run else None)

    def _abandon(self, opened: _Opened) -> bool:
        """It is a failed row already, which now gets its trace."""
        with opened.lock:
            if waiting := bool(opened.visit and opened.task):
                self._end(opened, Attempt(status=UNANSWERED, detail="no answer was sent"))
            return waiting

    def _end(self, opened: _Opened, attempt: Attempt) -> None:
        assert self._run and opened.task and opened.visit
        if attempt.status != UNANSWERED:
            attempt.seconds = round(time.monotonic() - opened.began, 1)
        self._run.answer(opened.task, attempt, opened.visit.episode)
        opened.visit = None


def _before(request: Request, opened: _Opened, base: str) -> str:
    """What stands before the domain in the address of a page."""
    if opened.proxied or "proxied" in request.scope:
        return THROUGH_PROXY
    return f"{request.base_url}{base[1:]}web/"


def _proxy_of(url: str) -> str:
    return f"http://{url.rpartition('/')[2]}:x@{urlsplit(url).netloc}"
