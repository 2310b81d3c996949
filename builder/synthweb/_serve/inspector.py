"""The inspector's view of a world: claims, truth, and who links to whom."""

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

Values = dict[str, object]


def inspector_routes(release: Release) -> list[Route]:
    def screen(request: Request) -> Response:
        name, (kind, _, id_) = request.path_params["world"], request.path_params["rest"].partition("/")
        try:
            truth = Truth.of(release.world(name))
        except SynthwebError as error:
            raise HTTPException(404, str(error)) from None
        template = kind.removesuffix("s") if id_ else kind or "sites"
        values = _one(truth, request, template, id_) if id_ else _all(truth, request, template)
        return render(f"inspect/{template}", truth=truth, world=name, asked=request.query_params, **values)

    style = html.render("inspect/style.css")
    return [
        route("/static/inspect.css", lambda _: Response(style, media_type="text/css")),
        route("/inspect/{world}/{rest:path}", screen),
    ]


def _all(truth: Truth, request: Request, kind: str) -> Values:
    has_words = word_filter(request)
    if kind == "sites":
        linking = {domain: truth.links_in[domain].total() for domain in truth.map.sites}
        return {"list": paged(request, sorted(linking.items(), key=lambda each: (-each[1], each[0])))}
    if kind == "topics":
        topics = [t for t in truth.topics.values() if has_words(f"{t.name} {t.field} {t.subtopic}")]
        return {"list": paged(request, topics)}
    if kind == "questions":
        keys, wanted = truth.world.answers(), request.query_params.get("type", "")
        rows = [
            (query, keys[id_])
            for id_, query in truth.world.queries().items()
            if wanted in ("", keys[id_].type) and has_words(f"{query.question} {id_}")
        ]
        return {"list": paged(request, rows), "types": sorted({key.type for key in keys.values()})}
    raise HTTPException(404)


def _one(truth: Truth, request: Request, kind: str, id_: str) -> Values:
    world = truth.world
    if kind == "site" and id_ in truth.map.sites:
        return {"domain": id_, "list": paged(request, truth.map.sites[id_])}
    if kind == "topic" and id_ in truth.topics:
        pages = (truth.map.by_id[page] for page, label in truth.labels.items() if label.topic_id == id_)
        facts = sorted((fact for fact in truth.facts.values() if fact.topic_id == id_), key=lambda f: f.as_of)
        listed = paged(request, sorted(pages, key=lambda page: page.published_at))
        return {"topic": truth.topics[id_], "facts": facts, "list": listed}
    if kind == "question" and (query := world.queries().get(id_)):
        key = world.answers()[id_]
        return {"query": query, "key": key, "proof": proof_of(world, key), "plants": plants_of(world, id_)}
    planted = next(iter(rows_with(world, Honeypot, "article_id", [id_])), None)
    if kind == "page" and (planted or id_ in truth.map.by_id):
        page, label = world.article(id_), planted or truth.labels.get(id_)
        ring = rows_with(world, Honeypot, "query_id", [planted.query_id]) if planted else []
        cited_by = [*truth.cited_by.get(id_, ()), *(each for each in ring if id_ in each.links)]
        lines = lines_stating(page.text, label, truth.facts) if label else ()
        return {"page": page, "planted": planted, "label": label, "cited_by": cited_by, "lines": lines}
    raise HTTPException(404, f"This world has no such {kind[:20]}.")
