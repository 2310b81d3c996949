"""The search page and the sites, below any address: a world's, an episode's or a participant's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from synthweb._serve.views import redirect, render
from synthweb._serve.visit import OutOfMovesError, Visit, VisitMove
from synthweb._web.search.limits import DEFAULT_K, MAX_SEARCH_CHARACTERS


@dataclass(frozen=True)
class Errand:
    """What stands above every page of an episode. It holds nothing that the visitor may not know.

    `typed` and `problem` are those of an answer that was refused.
    """

    question: str
    heading: str = "Question"
    takes_answer: bool = True
    typed: Mapping[str, str] = field(default_factory=dict)
    problem: str | None = None


def surf(request: Request, visit: Visit, base: str, errand: Errand | None = None) -> Response:
    """The page at the route's `rest`. `base` is the address of the search page, with its final slash."""
    show = partial(
        render, base=base, errand=errand, visit=visit, sites=visit.sites, longest=MAX_SEARCH_CHARACTERS
    )
    rest: str = request.path_params.get("rest", "")
    query = " ".join(request.query_params.get("q", "").split())
    if not rest or (rest == "search" and not query):
        return show("start", 400 if errand and errand.problem else 200)
    # A page that a browser fetches ahead, on a guess, is not one that the visitor chose to open.
    if errand and (request.method == "HEAD" or "prefetch" in request.headers.get("sec-purpose", "")):
        return Response(status_code=403)
    domain, slash, path = rest.partition("/")
    try:
        if rest == "search":
            more = "more" in request.query_params
            step = visit.make(VisitMove("more" if more else "search", query))
            has_more = not more and len(step.pages) == DEFAULT_K
            return show("results", 400 if step.error else 200, step=step, more=more, has_more=has_more)
        if not domain.endswith(".example"):
            raise HTTPException(404)
        if not slash:
            return redirect(f"{base}{domain}/")
        step = visit.make(VisitMove("open", rest))
    except OutOfMovesError:
        return show("spent", 403, spent=True)
    show = partial(show, domain=domain, address=rest)
    if listing := visit.sites.at(domain, slash + path):
        page = step.pages[0]
        return show("article", listing=listing, text=page.text, links=visit.sites.links(listing, page.links))
    if shelf := visit.shelf(domain, slash + path):
        return show("front", shelf=shelf)
    return show("missing" if domain in visit.sites.sites else "unreachable", 404)
