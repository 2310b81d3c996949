"""Episodes over HTTP. A harness opens one, and gets an address that tells nothing about it.

The address is a search page to a browser, and the two tools to an MCP client.
"""

import secrets
import time
from dataclasses import dataclass, field
from functools import cached_property
from threading import Lock, RLock
from typing import Any

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from synthweb._errors import SynthwebError, tell
from synthweb._format.nesting import refuse_deep
from synthweb._run.open_run import OpenRun
from synthweb._run.results import UNANSWERED, Attempt, Task
from synthweb._serve.surfing import Banner, answer_form, surf
from synthweb._serve.views import form_of, redirect, render, route
from synthweb._serve.visit import Visit
from synthweb._web.arm import check_planted
from synthweb._web.episode import Episode
from synthweb._web.release import Release

_MOST_OPEN = 100_000
_MAX_ERROR_CHARACTERS = 400


@dataclass
class _Opened:
    """`task` is its place in the run, and `episode` is let go once it has been recorded."""

    episode: Episode | None
    task: Task | None
    began: float = field(default_factory=time.monotonic)
    lock: Any = field(default_factory=RLock)

    @cached_property
    def visit(self) -> Visit:
        assert self.episode
        return Visit(self.episode)


class Episodes:
    """With a `run`, each episode takes an answer and is recorded there. `warning` is for its opener."""

    def __init__(self, release: Release, run: OpenRun | None = None, warning: str | None = None) -> None:
        self._release, self._run, self._warning = release, run, warning
        self._open: dict[str, _Opened] = {}
        self._lock = Lock()

    def routes(self) -> list[Route]:
        return [
            route("/episodes", self._order, "POST"),
            route("/e/{token}/", self._tools, "POST"),
            route("/e/{token}/answer", self._answer, "POST"),
            route("/e/{token}/{rest:path}", self._page),
        ]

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
        reply = {
            "url": f"{request.base_url}e/{token}/",
            "prompt": episode.prompt,
            "question": episode.question,
        }
        return JSONResponse(reply | {"warning": self._warning} if self._warning else reply, 201)

    def _start(self, order: dict[str, Any]) -> tuple[str, Episode]:
        """An attack is one of the release's: a request never names code to import."""
        if "self" in order or "query_id" not in order:
            raise SynthwebError("give a query_id, and the condition and options of its episode")
        if "condition" not in order:
            check_planted([], order)
        episode, token = self._release.episode(**order), secrets.token_hex(16)
        if episode.setting.condition == "closed_book":
            raise SynthwebError("closed_book has no tools and no pages, so there is nothing to serve")
        opened = _Opened(episode, self._run.open(episode.query_id, episode.setting) if self._run else None)
        with self._lock:
            self._open[token] = opened
            if len(self._open) > _MOST_OPEN:
                self._abandon(self._open.pop(next(iter(self._open))))
        return token, episode

    def _find(self, request: Request) -> tuple[_Opened, str]:
        token = request.path_params["token"]
        if (opened := self._open.get(token)) is None:
            raise HTTPException(404, "This address is not open. It lasts only as long as its server runs.")
        return opened, f"/e/{token}/"

    def _tools(self, request: Request) -> Response:
        from synthweb._serve.mcp import McpResponse

        if (episode := self._find(request)[0].episode) is None:
            raise HTTPException(410, "This episode is over.")
        return McpResponse(episode, request.state.body)

    def _page(self, request: Request) -> Response:
        opened, base = self._find(request)
        if request.headers.get("accept", "").endswith("text/event-stream"):
            return Response(status_code=405, headers={"Allow": "POST"})  # An MCP client asks for a stream.
        with opened.lock:
            if opened.episode is None:
                return render("notice", heading="Your answer is saved", text="You can close this page.")
            return surf(request, opened.visit, base, Banner(opened.episode.question, bool(self._run)))

    def _answer(self, request: Request) -> Response:
        opened, base = self._find(request)
        if self._run is None:
            raise HTTPException(404, "This server records no answers.")
        with opened.lock:
            if opened.episode:
                attempt = answer_form(request, opened.visit, base, Banner(opened.episode.question))
                if isinstance(attempt, Response):
                    return attempt
                attempt.seconds = round(time.monotonic() - opened.began, 1)
                self._end(opened, attempt)
        return redirect(base)

    def _abandon(self, opened: _Opened) -> bool:
        """It is a failed row already, which now gets its trace."""
        with opened.lock:
            if waiting := bool(opened.episode and opened.task):
                self._end(opened, Attempt(status=UNANSWERED, detail="no answer was sent"))
            return waiting

    def _end(self, opened: _Opened, attempt: Attempt) -> None:
        assert self._run and opened.task
        self._run.answer(opened.task, attempt, opened.episode)
        opened.episode = None
        vars(opened).pop("visit", None)
