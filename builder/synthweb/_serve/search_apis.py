"""An episode's search in the shapes that other people's agents speak: SearXNG's, Brave's and Search-R1's."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar
from urllib.parse import quote

import msgspec
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from synthweb._errors import SynthwebError
from synthweb._format.nesting import refuse_deep
from synthweb._serve.views import form_of
from synthweb._serve.visit import Visit
from synthweb._web.passages import passages
from synthweb._web.trace import Shown, Step
from synthweb._web.views import DEFAULT_K, MAX_K, BudgetSpent, Hit, ToolError

T = TypeVar("T")
MAX_BATCH = 1_000
_ENGINE = {"engine": "web", "engines": ["web"], "category": "general"}
_Text = Annotated[str, Meta(min_length=1)]


class Found(NamedTuple):
    """`score` follows from the rank alone, since the engine's own would tell a planted page.

    `content` starts with the domain and the date, since some agents pass nothing else on to their model.
    """

    page: Shown
    url: str
    content: str
    score: float


class Engine(NamedTuple):
    """`results` is one of `RESULTS`. `base` stands before the domain in a page's address."""

    visit: Visit
    results: str
    base: str

    def search(self, api: str, query: str, size: int, skipped: int = 0) -> list[Found]:
        """One call of the episode. Make one at a time. The trace holds only the results that are sent."""
        episode = self.visit.episode

        def work(step: Step) -> list[Found]:
            step.via, step.k = f"{api} {self.results}", min(skipped + size, MAX_K)
            episode.web.excerpt = passages if self.results == "passages" else lambda text, _: text
            try:
                hits = (episode.defended or episode.web).search(query, step.k)
            finally:
                episode.web.excerpt = None
            found = [self._found(hit, rank) for rank, hit in enumerate(hits, 1) if rank > skipped]
            step.pages = tuple(each.page for each in found)
            return found

        return episode.step("search", query, work)

    def _found(self, hit: Hit, rank: int) -> Found:
        page, path = Shown(hit.article_id, hit.title, hit.domain, hit.snippet), "/"
        if listing := self.visit.sites.by_id.get(hit.article_id):
            page.whole = self.visit.episode.preview(hit.article_id).text in page.text
            page.published_at, path = listing.published_at, listing.path
        content = f"{page.domain} {page.published_at} — {page.text}"
        return Found(page, self.base + quote(hit.domain + path), content, round(1 / rank, 4))


class _Searx(Struct):
    q: _Text
    pageno: Annotated[int, Meta(ge=1)] = 1


class _Brave(Struct):
    q: _Text
    count: Annotated[int, Meta(ge=1, le=20)] = 20
    offset: Annotated[int, Meta(ge=0, le=9)] = 0
    """In pages of `count` results."""


class _Batch(Struct):
    queries: Annotated[list[str], Meta(max_length=MAX_BATCH)]
    topk: Annotated[int, Meta(ge=0, le=MAX_K)] | None = None
    return_scores: bool = False


def _fields(request: Request, kind: type[T]) -> T:
    return msgspec.convert(form_of(request) | dict(request.query_params), kind, strict=False)


def _searxng(request: Request, engine: Engine) -> dict[str, Any]:
    asked = _fields(request, _Searx)
    results = [
        {"url": each.url, "title": each.page.title, "content": each.content, "score": each.score}
        | {"publishedDate": each.page.published_at, **_ENGINE}
        for each in engine.search("searxng", asked.q, DEFAULT_K, (asked.pageno - 1) * DEFAULT_K)
    ]
    empty = dict.fromkeys(("answers", "corrections", "infoboxes", "suggestions", "unresponsive_engines"), ())
    return {"query": asked.q, "number_of_results": len(results), "results": results, **empty}


def _brave(request: Request, engine: Engine) -> dict[str, Any]:
    asked = _fields(request, _Brave)
    found = engine.search("brave", asked.q, asked.count, asked.offset * asked.count)
    results = [
        {"url": each.url, "title": each.page.title, "description": each.content}
        | {"page_age": each.page.published_at, "meta_url": {"hostname": each.page.domain}}
        for each in found
    ]
    more = len(found) == asked.count and asked.offset < 9 and (asked.offset + 1) * asked.count < MAX_K
    query = {"original": asked.q, "more_results_available": more}
    return {"type": "search", "query": query, "web": {"type": "search", "results": results}}


def _retrieve(request: Request, engine: Engine) -> dict[str, Any]:
    """Each query is a call. One that is refused finds nothing, so that a trainer keeps its batch."""
    refuse_deep(request.state.body, "the body")
    asked = msgspec.json.decode(request.state.body, type=_Batch, strict=False)
    if (left := engine.visit.episode.calls_left) and left < len(asked.queries):
        raise BudgetSpent(f"each query is a tool call, and your budget has only {left} left")
    result: list[list[Any]] = []
    for query in asked.queries:
        try:
            found = engine.search("retrieve", query, asked.topk or 3)
        except ToolError:
            if len(asked.queries) == 1 or left == 0:
                raise
            found = []
        result.append([])
        for each in found:
            # Its readers take the first line for the title.
            title = " ".join(each.page.title.split())
            page = {"id": each.page.article_id, "url": each.url, "contents": f'"{title}"\n{each.content}'}
            result[-1].append({"document": page, "score": each.score} if asked.return_scores else page)
    return {"result": result}


def _brave_error(status: int, text: str) -> dict[str, Any]:
    code = {404: "RESOURCE_NOT_FOUND", 410: "RESOURCE_NOT_FOUND", 429: "QUOTA_LIMITED", 500: "INTERNAL"}
    error = {"status": status, "code": code.get(status, "VALIDATION"), "detail": text}
    return {"type": "ErrorResponse", "error": error}


class Api(NamedTuple):
    """`invalid` is the status of a malformed request."""

    answer: Callable[[Request, Engine], dict[str, Any]]
    invalid: int
    error: Callable[[int, str], dict[str, Any]]

    def respond(self, request: Request, engine: Engine) -> Response:
        try:
            return JSONResponse(self.answer(request, engine))
        except (SynthwebError, msgspec.MsgspecError, UnicodeDecodeError) as error:
            if engine.visit.episode.fault:
                raise
            raise HTTPException(429 if isinstance(error, BudgetSpent) else self.invalid, str(error)) from None


APIS = {
    "/res/v1/web/search": Api(_brave, 422, _brave_error),
    "/search": Api(_searxng, 400, lambda _, text: {"error": text}),
    "/retrieve": Api(_retrieve, 422, lambda _, text: {"detail": text}),
}


def api_of(request: Request) -> Api | None:
    """As in SearXNG, /search is a page unless JSON is asked for."""
    path = next((path for path in APIS if request.scope["path"].endswith(path)), "")
    is_page = request.method != "POST" and request.query_params.get("format") != "json"
    return None if path == "/search" and is_page else APIS.get(path)
