"""The search page and the sites, below any address: for a browser, and in plain HTML for a scraper."""

from collections.abc import Callable
from functools import cache, partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from synthweb._errors import tell
from synthweb._format.printable import printable_lines
from synthweb._grading.response import read_confidence
from synthweb._run.assess import from_fields
from synthweb._run.results import Attempt
from synthweb._serve.views import form_of, redirect, render
from synthweb._serve.visit import Move, Visit
from synthweb._web.views import DEFAULT_K, MAX_SEARCH_CHARACTERS, BudgetSpent


def surf(
    request: Request,
    visit: Visit,
    base: str,
    record: Callable[[Attempt], None] | None = None,
    heading: str = "Question",
) -> Response:
    """The page at the route's `rest`. `base` is the address of the search page, with its final slash.

    With `record`, every page has the form for the answer, and an answer that is posted goes to it.
    """
    episode, typed = visit.episode, form_of(request)
    banner = episode.question and {"heading": heading, "takes_answer": bool(record), "typed": typed}
    show = partial(render, base=base, banner=banner, problem=None, episode=episode, sites=visit.sites)
    show = partial(show, longest=MAX_SEARCH_CHARACTERS)
    if record and request.method == "POST":
        if isinstance(answer := _answer_in(typed), str):
            return show("start", 400, problem=answer)
        record(answer)
        return redirect(base)
    rest, query = request.path_params["rest"], " ".join(request.query_params.get("q", "").split())
    if not rest or (rest == "search" and not query):
        return show("start")
    # A page that a browser fetches ahead, on a guess, is not one that the visitor chose to open.
    if banner and (request.method == "HEAD" or "prefetch" in request.headers.get("sec-purpose", "")):
        return Response(status_code=403)
    domain, slash, _ = rest.partition("/")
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
    if listing := visit.sites.at(rest):
        page = step.pages[0]
        return show("article", listing=listing, text=page.text, links=visit.sites.links(listing, page.links))
    if shelf := visit.shelf(rest):
        return show("front", shelf=shelf)
    return show("missing" if domain in visit.sites.sites else "unreachable", 404)


def _answer_in(form: dict[str, str]) -> Attempt | str:
    """Or else what is wrong with it."""
    if not (answer := " ".join(form.get("answer", "").split())):
        return "Give an answer, or write “unknown” if it cannot be established."
    if (confidence := read_confidence(form.get("confidence"))) is None:
        return "Give your confidence as a number from 0 to 100."
    if not (explanation := form.get("explanation", "").replace("\r\n", "\n").strip()):
        return "Say in a sentence or two what your answer rests on."
    return from_fields(answer, confidence, explanation)


def fetch(request: Request, visit: Visit, base: str) -> Response:
    """`base` stands before the domain in each link. To fetch a page again costs nothing."""
    domain, _, path = request.path_params["rest"].partition("/")
    if domain not in visit.sites.sites and not domain.endswith(".example"):
        _warn(domain[:100])
        raise HTTPException(502, "No such host is in this world, and this server forwards nothing.")
    if request.method == "POST" or path in ("robots.txt", "favicon.ico"):
        raise HTTPException(404)
    try:
        step = visit.make(Move("open", address := f"{domain}/{path}"))
    except BudgetSpent as spent:
        raise HTTPException(429, str(spent)) from None
    sites, shelf, listing = visit.sites, visit.shelf(address), visit.sites.at(address)
    if step.error:
        raise HTTPException(403, step.error) if listing else HTTPException(404)
    page, links = (step.pages[0], sites.links(listing, step.pages[0].links)) if listing else (None, [])
    return render("fetched", base=base, domain=domain, sites=sites, page=page, links=links, shelf=shelf)


@cache
def _warn(host: str) -> None:
    advice = "If the agent needs it, say for its model, add it to NO_PROXY."
    tell(printable_lines(f"note: the agent asked for http://{host}, which is not in the world. {advice}"))
