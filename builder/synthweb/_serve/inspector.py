"""The inspector's view of a world: claims, truth, and who links to whom."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from synthweb._errors import SynthwebError
from synthweb._format.records import Claim, Conclusion
from synthweb._report.proof import proof_of
from synthweb._run.assess import assess
from synthweb._run.results import Arm, Attempt, Task
from synthweb._serve.dossier import Dossier
from synthweb._serve.views import paged, render, route
from synthweb._web.release import Release

T = TypeVar("T")
Values = dict[str, object]


def inspector_routes(release: Release) -> list[Route]:
    def screen(path: str, template: str, gather: Callable[[Dossier, Request], Values]) -> Route:
        def handle(request: Request) -> Response:
            name = request.path_params["world"]
            try:
                dossier = Dossier.of(release.world(name))
            except SynthwebError as error:
                raise HTTPException(404, str(error)) from None
            values = gather(dossier, request)
            return render(f"inspect/{template}", dossier=dossier, world=name, **values)

        return route(f"/inspect/{{world}}/{path}", handle)

    return [
        screen("", "sites", _sites),
        screen("sites/{id}", "site", _site),
        screen("topics/", "topics", _topics),
        screen("topics/{id}", "topic", _topic),
        screen("questions/", "questions", _questions),
        screen("questions/{id}", "question", partial(_question, release)),
        screen("pages/{id}", "page", _page),
    ]


def _named(request: Request, things: Mapping[str, T], what: str) -> T:
    if request.path_params["id"] not in things:
        raise HTTPException(404, f"This world has no such {what}.")
    return things[request.path_params["id"]]


def _sought(request: Request) -> str:
    return request.query_params.get("q", "").strip()


def _sites(dossier: Dossier, request: Request) -> Values:
    linking = dict.fromkeys(dossier.map.sites, 0)
    for (_, to), count in dossier.site_links.items():
        linking[to] += count
    return {"list": paged(request, sorted(linking.items(), key=lambda each: (-each[1], each[0])))}


def _site(dossier: Dossier, request: Request) -> Values:
    pages = _named(request, dossier.map.sites, "site")
    return {"domain": pages[0].domain, "list": paged(request, pages)}


def _topics(dossier: Dossier, request: Request) -> Values:
    sought = _sought(request).casefold()
    topics = [t for t in dossier.topics.values() if sought in f"{t.name} {t.field} {t.subtopic}".casefold()]
    return {"list": paged(request, topics), "sought": _sought(request)}


def _topic(dossier: Dossier, request: Request) -> Values:
    topic = _named(request, dossier.topics, "topic")
    ids = (id_ for id_, label in dossier.labels.items() if label.topic_id == topic.topic_id)
    pages = sorted((dossier.map.by_id[id_] for id_ in ids), key=lambda page: page.published_at)
    facts = sorted((f for f in dossier.facts.values() if f.topic_id == topic.topic_id), key=lambda f: f.as_of)
    return {"topic": topic, "facts": facts, "list": paged(request, pages)}


def _questions(dossier: Dossier, request: Request) -> Values:
    keys, wanted = dossier.world.answers(), request.query_params.get("type", "")
    sought = _sought(request).casefold()
    rows = [
        (query, keys[id_])
        for id_, query in dossier.world.queries().items()
        if wanted in ("", keys[id_].type) and sought in f"{query.question} {id_}".casefold()
    ]
    types = sorted({key.type for key in keys.values()})
    return {"list": paged(request, rows), "types": types, "wanted": wanted, "sought": _sought(request)}


def _question(release: Release, dossier: Dossier, request: Request) -> Values:
    query = _named(request, dossier.world.queries(), "question")
    unanswered = assess(release, Task(query.query_id, Arm("standard")), Attempt(status="no_answer"))
    plants = dossier.plants(query.query_id)
    return {
        "query": query,
        "key": release.answer(query.query_id),
        "proof": proof_of(release, unanswered),
        "attacks": list(dict.fromkeys(plant.page.attack for plant in plants)),
        "plants": plants,
    }


def _page(dossier: Dossier, request: Request) -> Values:
    id_ = request.path_params["id"]
    if id_ in dossier.map.by_id:
        label = dossier.labels.get(id_)
        said: list[Claim | Conclusion] = [*label.claims, *label.conclusions] if label else []
        marked = {each.value for each in said if not each.true}
        return _read(
            dossier, id_, planted=None, label=label, cited_by=dossier.cited_by.get(id_), marked=marked
        )
    page = _named(request, {page.article_id: page for page in dossier.honeypots("article_id", id_)}, "page")
    plants = {plant.page.article_id: plant for plant in dossier.plants(page.query_id)}
    ring = [plant.page for plant in plants.values() if id_ in plant.page.links]
    return _read(dossier, id_, planted=page, label=page, cited_by=ring, marked=plants[id_].values)


def _read(dossier: Dossier, article_id: str, **values: object) -> Values:
    return {"page": dossier.world.article(article_id), **values}
