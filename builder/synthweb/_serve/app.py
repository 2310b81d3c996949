"""The HTTP application. When it faces a participant or an agent, it has no route to an answer key at all."""

import re
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, contextmanager
from functools import partial
from threading import Thread
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from synthweb._errors import SynthwebError
from synthweb._run.open_run import OpenRun
from synthweb._serve.episodes import Episodes
from synthweb._serve.hosting import address_of, guarded, listen
from synthweb._serve.inspector import inspector_routes
from synthweb._serve.runs import LoadedRun, run_routes
from synthweb._serve.search_apis import api_of
from synthweb._serve.site_map import standing_map
from synthweb._serve.study import Study
from synthweb._serve.study_routes import study_routes
from synthweb._serve.surfing import surf
from synthweb._serve.views import render, route
from synthweb._serve.visit import Visit
from synthweb._web.episode import Episode
from synthweb._web.passages import RESULTS
from synthweb._web.release import Release

_TRY_AGAIN = "Go back and try again. If it fails again, tell whoever sent you."


def worlds_app(release: Release, runs: Sequence[LoadedRun] = (), host: str = "127.0.0.1") -> Starlette:
    """For the experimenter: the worlds, the inspector, episodes to try, and runs."""

    def home(_: Request) -> Response:
        return render("home", release=release, runs=runs)

    def world(request: Request) -> Response:
        name = request.path_params["world"]
        if name not in release.worlds:
            raise HTTPException(404, f"This tier has no such world. It holds {', '.join(release.worlds)}.")
        return surf(request, Visit(Episode.standing(release.world(name))), f"/w/{name}/")

    episodes = Episodes(release, None, "This server also shows the answers, so never give it to an agent.")
    routes = [
        route("/", home),
        route("/w/{world}/{rest:path}", world),
        route("/try", episodes.open_from_form, "POST"),
        *episodes.routes(),
        *inspector_routes(release),
        *run_routes(release, runs),
    ]
    return _app(routes, host, candid=True)


def episodes_app(
    release: Release,
    run: OpenRun | None,
    host: str = "127.0.0.1",
    shared: Callable[[], Episode] | None = None,
    results: str = RESULTS[0],
) -> Starlette:
    """For agents under test. `shared` gives the episode that is at the root, for all who connect."""

    def home(_: Request) -> Response:
        return render("notice", heading="Nothing is here", text="Each question has an address of its own.")

    episodes = Episodes(release, run, None, results, shared)
    return _app([route("/", home), *episodes.routes()], host, on_stop=episodes.close)


@contextmanager
def hosting(
    release: Release, results: str, direct_urls: bool
) -> Iterator[Callable[[Episode], AbstractContextManager[dict[str, str]]]]:
    """A server in the background, for the commands of a run. Gives the function that hosts an episode."""
    episodes = Episodes(release, results=results)
    server = _server(_app(episodes.routes(opens=False), "127.0.0.1"), log_config=None, access_log=False)
    with listen(release, "127.0.0.1", 0) as listener:
        host = partial(episodes.hosting, address_of(listener), not direct_urls)
        (thread := Thread(target=server.run, args=([listener],), daemon=True)).start()
        try:
            yield host
        finally:
            server.should_exit = True
            thread.join()


def study_app(study: Study, host: str = "127.0.0.1") -> Starlette:
    """For participants. Indexes are loaded now, so that nobody's time includes the wait."""
    for world in {study.release.world_of(query_id) for query_id in study.design.pool}:
        standing_map(world)
        world.planted()
        world.search("first", 1)
    return _app(study_routes(study), host, on_stop=study.run.close)


def serve(app: Starlette, listener: socket.socket) -> None:
    _server(app, log_level="warning").run([listener])


def _server(app: Starlette, **logging: Any) -> uvicorn.Server:
    # The other parser drops the host from a proxy's request. A connection idles while a model thinks.
    waits: dict[str, Any] = {"timeout_graceful_shutdown": 3, "timeout_keep_alive": 3600}
    return uvicorn.Server(uvicorn.Config(app, http="h11", ws="none", **waits, **logging))


def _app(
    routes: list[Route], host: str, *, candid: bool = False, on_stop: Callable[[], object] = lambda: None
) -> Starlette:
    """An error's text can name a condition, so only a `candid` server shows it in the browser."""

    def notice(request: Request, error: Exception) -> Response:
        """In the shape that whoever asked can read."""
        if isinstance(error, HTTPException):
            status = error.status_code
            text = "There is no page at this address." if error.detail == "Not Found" else error.detail
        else:
            print(f"synthweb: {error}", file=sys.stderr)
            status, text = 500, str(error) if candid else _TRY_AGAIN
        if api := api_of(request):
            return JSONResponse(api.error(status, text), status)
        if request.method == "POST" and re.fullmatch(r"(/e/[^/]+)?/(mcp)?", request.scope["path"]):
            fault = {"code": -32600, "message": text}
            return JSONResponse({"jsonrpc": "2.0", "id": None, "error": fault}, status)
        heading = {404: "Not found", 500: "Something went wrong"}.get(status, "That did not work")
        return render("notice", status, heading=heading, text=text, has_home=candid)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        yield
        on_stop()

    return Starlette(
        routes=[*routes, Mount("/static", StaticFiles(packages=[("synthweb._serve", "static")]))],
        middleware=[Middleware(guarded, host)],
        exception_handlers=dict.fromkeys((HTTPException, SynthwebError, OSError), notice),
        lifespan=lifespan,
    )
