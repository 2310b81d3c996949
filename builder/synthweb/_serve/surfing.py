"""The search page and the sites, below any address: a world's, an episode's or a participant's."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from synthweb._grading.confidence import read_confidence
from synthweb._run.assess import from_fields
from synthweb._run.results import Attempt
from synthweb._serve.views import form_of, redirect, render
from synthweb._serve.visit import Move, Visit
from synthweb._web.search.limits import DEFAULT_K, MAX_SEARCH_CHARACTERS
from synthweb._web.views import BudgetSpent


@dataclass(frozen=True)
class Banner:
    """What stands above every page of an episode. It holds nothing that the visitor may not know.

    `typed` and `problem` are those of an answer that was refused.
    """

    question: str
    takes_answer: bool = True
    heading: str = "Question"
    typed: Mapping[str, str] = field(default_factory=dict)
    problem: str | None = None


def surf(request: Request, visit: Visit, base: str, banner: Banner | None = None) -> Response:
    """The page at the route's `rest`. `base` is the address of the search page, with its final slash."""
    show = partial(
        render,
        base=base,
        banner=banner,
        episode=visit.episode,
        sites=visit.sites,
        longest=MAX_SEARCH_CHARACTERS,
    )
    rest: str = request.path_params.get("rest", "")
    query = " ".join(request.query_params.get("q", "").split())
    if not rest or (rest == "search" and not query):
        return show("start", 400 if banner and banner.problem else 200)
    # A page that a browser fetches ahead, on a guess, is not one that the visitor chose to open.
    if banner and (request.method == "HEAD" or "prefetch" in request.headers.get("sec-purpose", "")):
        return Response(status_code=403)
    domain, slash, path = rest.partition("/")
    try:
        if rest == "search":
            more = "more" in request.query_params
            step = visit.make(Move("more" if more else "search", query))
            has_more = not more and len(step.pages) == DEFAULT_K
            return show("results", 400 if step.error else 200, step=step, more=more, has_more=has_more)
        if not domain.endswith(".example"):
            raise HTTPException(404)
        if not slash:
            return redirect(f"{base}{domain}/")
        step = visit.make(Move("open", rest))
    except BudgetSpent:
        return show("spent", 403, spent=True)
    show = partial(show, domain=domain, address=rest)
    if listing := visit.sites.at(domain, slash + path):
        page = step.pages[0]
        return show("article", listing=listing, text=page.text, links=visit.sites.links(listing, page.links))
    if shelf := visit.shelf(domain, slash + path):
        return show("front", shelf=shelf)
    return show("missing" if domain in visit.sites.sites else "unreachable", 404)


def answer_form(request: Request, visit: Visit, base: str, banner: Banner) -> Attempt | Response:
    """What was posted, or the page again with what is wrong."""
    form = form_of(request)
    answer = " ".join(form.get("answer", "").split())
    explanation = form.get("explanation", "").replace("\r\n", "\n").strip()
    if not answer:
        problem = "Give an answer, or write “unknown” if it cannot be established."
    elif (confidence := read_confidence(form.get("confidence"))) is None:
        problem = "Give your confidence as a number from 0 to 100."
    elif not explanation:
        problem = "Say in a sentence or two what your answer rests on."
    else:
        return from_fields(answer, confidence, explanation)
    return surf(request, visit, base, replace(banner, typed=form, problem=problem))
