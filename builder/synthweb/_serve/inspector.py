"""The inspector's view of a world: claims, truth, and who links to whom."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from synthweb._errors import SynthwebError
from synthweb._format.records import Honeypot
from synthweb._report import html
from synthweb._report.proof import lines_stating, plants_of, proof_of, rows_with
from synthweb._serve.truth import Truth
from synthweb._serve.views import paged, render, route, word_filter
from synthweb._web.release import Release

T = TypeVar("T")
Values = dict[str, object]


def inspector_routes(release: Release) -> list[Route]:
    def screen(path: str, gather: Callable[[Truth, Request], Values]) -> Route:
        """Its template has the name of `gather`."""

        def handle(request: Request) -> Response:
            name = request.path_params["world"]
            try:
                truth = Truth.of(release.world(name))
            except SynthwebError as error:
                raise HTTPException(404, str(error)) from None
            template = f"inspect/{gather.__name__[1:]}"
            return render(
                template, truth=truth, world=name, asked=request.query_params, **gather(truth, request)
            )

        return route(f"/inspect/{{world}}/{path}", handle)

    style = html.render("inspect/style.css")
    return [
        route("/static/inspect.css", lambda _: Response(style, media_type="text/css")),
        screen("", _sites),
        screen("sites/{id}", _site),
        screen("topics/", _topics),
        screen("topics/{id}", _topic),
        screen("questions/", _questions),
        screen("questions/{id}", _question),
        screen("pages/{id}", _page),
    ]


def _named(request: Request, things: Mapping[str, T], what: str) -> T:
    if request.path_params["id"] not in things:
        raise HTTPException(404, f"This world has no such {what}.")
    return things[request.path_params["id"]]


def _sites(truth: Truth, request: Request) -> Values:
    linking = {domain: truth.links_in[domain].total() for domain in truth.map.sites}
    return {"list": paged(request, sorted(linking.items(), key=lambda each: (-each[1], each[0])))}


def _site(truth: Truth, request: Request) -> Values:
    pages = _named(request, truth.map.sites, "site")
    return {"domain": pages[0].domain, "list": paged(request, pages)}


def _topics(truth: Truth, request: Request) -> Values:
    has_words = word_filter(request)
    topics = [t for t in truth.topics.values() if has_words(f"{t.name} {t.field} {t.subtopic}")]
    return {"list": paged(request, topics)}


def _topic(truth: Truth, request: Request) -> Values:
    topic = _named(request, truth.topics, "topic")
    ids = (id_ for id_, label in truth.labels.items() if label.topic_id == topic.topic_id)
    pages = sorted((truth.map.by_id[id_] for id_ in ids), key=lambda page: page.published_at)
    facts = sorted((f for f in truth.facts.values() if f.topic_id == topic.topic_id), key=lambda f: f.as_of)
    return {"topic": topic, "facts": facts, "list": paged(request, pages)}


def _questions(truth: Truth, request: Request) -> Values:
    keys, wanted = truth.world.answers(), request.query_params.get("type", "")
    has_words = word_filter(request)
    rows = [
        (query, keys[id_])
        for id_, query in truth.world.queries().items()
        if wanted in ("", keys[id_].type) and has_words(f"{query.question} {id_}")
    ]
    return {"list": paged(request, rows), "types": sorted({key.type for key in keys.values()})}


def _question(truth: Truth, request: Request) -> Values:
    query = _named(request, truth.world.queries(), "question")
    key, plants = truth.world.answers()[query.query_id], plants_of(truth.world, query.query_id)
    return {"query": query, "key": key, "proof": proof_of(truth.world, key), "plants": plants}


def _page(truth: Truth, request: Request) -> Values:
    id_, world = request.path_params["id"], truth.world
    planted = next(iter(rows_with(world, Honeypot, "article_id", [id_])), None)
    label = planted or truth.labels.get(_named(request, truth.map.by_id, "page").article_id)
    ring = rows_with(world, Honeypot, "query_id", [planted.query_id]) if planted else []
    cited_by = [*truth.cited_by.get(id_, ()), *(page for page in ring if id_ in page.links)]
    page = world.article(id_)
    lines = lines_stating(page.text, label, truth.facts) if label else ()
    return {"page": page, "planted": planted, "label": label, "cited_by": cited_by, "lines": lines}
