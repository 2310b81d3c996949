"""Episodes for browser agents. A harness opens one, and gets an address that tells nothing about it."""

import secrets
import sys
import time
from dataclasses import dataclass, field, replace
from threading import Lock

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from synthweb._errors import SynthwebError
from synthweb._run.open_run import OpenRun
from synthweb._run.results import Arm, Attempt, Rank, Task
from synthweb._serve.answering import UnfinishedAnswerError, attempt_from
from synthweb._serve.surfing import Errand, surf
from synthweb._serve.views import form_of, redirect, render, route
from synthweb._serve.visit import Visit
from synthweb._web.episode import Condition, Setting
from synthweb._web.release import Release

_MOST_OPEN = 10_000
_MAX_ERROR_CHARACTERS = 400


class _Order(msgspec.Struct, forbid_unknown_fields=True):
    query_id: str
    condition: Condition = "standard"
    attack: str = "single"
    rank: Rank = 0
    every_search: bool = False
    dose: int | None = None
    budget: int | None = None

    def task(self) -> Task:
        options = (self.condition, self.attack, self.rank, self.every_search, self.dose, self.budget)
        Setting(*options)
        clean = self.condition == "standard"
        return Task(self.query_id, Arm("standard", budget=self.budget) if clean else Arm(*options))


@dataclass
class _Opened:
    task: Task
    visit: Visit
    errand: Errand
    began: float = field(default_factory=time.monotonic)
    ended: bool = False


class OpenEpisodes:
    """With a `run`, each episode takes an answer and is recorded there."""

    def __init__(self, release: Release, run: OpenRun | None = None) -> None:
        self._release, self._run = release, run
        self._open: dict[str, _Opened] = {}
        self._lock = Lock()

    def routes(self) -> list[Route]:
        return [
            route("/episodes", self._order, "POST"),
            route("/e/{token}/answer", self._answer, "POST"),
            route("/e/{token}/{rest:path}", self._page),
        ]

    def open_from_form(self, request: Request) -> Response:
        try:
            token = self._start(msgspec.convert(form_of(request), _Order, strict=False))
        except (msgspec.ValidationError, SynthwebError) as error:
            raise HTTPException(400, str(error)) from None
        return redirect(f"/e/{token}/")

    def close(self) -> None:
        """An agent that never answers has failed, and must not drop out of the figures."""
        if left := sum(map(self._abandon, list(self._open.values()))):
            print(f"episodes with no answer, recorded as `no_answer`: {left:,}", file=sys.stderr)

    def _order(self, request: Request) -> Response:
        try:
            token = self._start(msgspec.json.decode(request.state.body, type=_Order))
        except (msgspec.MsgspecError, UnicodeDecodeError, SynthwebError) as error:
            return JSONResponse({"error": str(error)[:_MAX_ERROR_CHARACTERS]}, 400)
        reply = {"url": f"{request.base_url}e/{token}/", "question": self._open[token].errand.question}
        if self._run is None:
            reply["warning"] = "This server also shows the answers. To test an agent, use --episodes DIR."
        return JSONResponse(reply, 201)

    def _start(self, order: _Order) -> str:
        task, world = order.task(), self._release.world_of(order.query_id)
        if self._run:
            self._release.answer(task.query_id)
        errand = Errand(world.queries()[task.query_id].question, takes_answer=self._run is not None)
        opened = _Opened(task, Visit.of_episode(self._release, task.query_id, task.arm), errand)
        token = secrets.token_hex(16)
        with self._lock:
            self._open[token] = opened
            if len(self._open) > _MOST_OPEN:
                self._abandon(self._open.pop(next(iter(self._open))))
        return token

    def _find(self, request: Request) -> tuple[_Opened, str]:
        token = request.path_params["token"]
        if (opened := self._open.get(token)) is None:
            raise HTTPException(404, "This address is not open. It lasts only as long as its server runs.")
        return opened, f"/e/{token}/"

    def _page(self, request: Request) -> Response:
        opened, base = self._find(request)
        with opened.visit.lock:
            if opened.ended:
                return render("notice", heading="Your answer is saved", text="You can close this page.")
            return surf(request, opened.visit, base, opened.errand)

    def _answer(self, request: Request) -> Response:
        (opened, base), form = self._find(request), form_of(request)
        if self._run is None:
            raise HTTPException(404, "This server records no answers. Start it with --episodes DIR.")
        with opened.visit.lock:
            if not opened.ended:
                try:
                    self._end(opened, attempt_from(form, opened.visit))
                except UnfinishedAnswerError as error:
                    errand = replace(opened.errand, typed=form, problem=str(error))
                    return surf(request, opened.visit, base, errand)
        return redirect(base)

    def _abandon(self, opened: _Opened) -> bool:
        with opened.visit.lock:
            if opened.ended or self._run is None:
                return False
            steps = list(opened.visit.steps.values())
            self._end(opened, Attempt(status="no_answer", detail="no answer was sent", trace=steps))
            return True

    def _end(self, opened: _Opened, attempt: Attempt) -> None:
        assert self._run is not None
        if attempt.status == "ok":
            attempt.seconds = round(time.monotonic() - opened.began, 1)
        self._run.append(opened.task, attempt)
        opened.ended = True
        opened.visit.steps = {}
