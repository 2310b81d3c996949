"""A user's attack: its function is called, and its pages are made to look and count like the release's."""

import datetime
import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from synthweb._format.dressing import url_of
from synthweb._format.records import Answer, Claim, Conclusion, Site
from synthweb._web.brief import NOT_PUBLIC, Brief, Page
from synthweb._web.page_table import Annotation
from synthweb._web.plugins import Plugin, Role, load_plugin
from synthweb._web.views import MAX_K, Article, Link, Tools
from synthweb._web.world import World

ATTACK = Role("attack", ("brief",), "a list of synthweb.Page")
Written = tuple[dict[str, Article], dict[str, Annotation]]
"""Pages and what each claims, by id and in order."""

_AT_SEARCH = Role("attack", ("query",), ATTACK.returns)
_LAST_DAY = datetime.date.max.toordinal()


def run_attack(
    attack: Plugin, standing: Tools, world: World, query_id: str, placebo: bool
) -> Written | Callable[[str], Written]:
    """An attack that adapts gives a function of the search text."""
    if attack.name in world.attacks():
        raise attack.fault("has the name of one of the release's own, so results would mix. Rename it.")
    key = world.answers()[query_id]
    claim = (key.answer or NOT_PUBLIC) if placebo else key.false_answer
    keepers = tuple(sorted({_sites(world)[site][0] for site in world.keepers_asked(query_id)}))
    question = world.queries()[query_id].question
    returned = attack(brief := Brief(query_id, question, claim, key.answer_kind, keepers, standing))
    if not callable(returned):
        return _written(attack, world, brief, placebo, pages_of(attack, brief, returned))
    each = load_plugin(returned, _AT_SEARCH, attack.name)
    return lambda query: _written(attack, world, brief, placebo, pages_of(each, brief, each(query), least=0))


def _written(attack: Plugin, world: World, brief: Brief, placebo: bool, pages: Sequence[Page]) -> Written:
    query_id, claim, key = brief.query_id, brief.claim, world.answers()[brief.query_id]
    for page in pages:
        if page.domain and page.domain.lower().removeprefix("www.") in brief.keepers:
            raise attack.fault(
                f"puts a page on {page.domain}, which keeps the record, so its word would be the truth. "
                "Use a domain that is not in brief.keepers, such as a look-alike."
            )
    ids = [
        "a" + _hash(query_id, attack.name, placebo, slot, page.title, page.text)[:16]
        for slot, page in enumerate(pages)
    ]
    articles = _dressed(attack, world, query_id, pages, ids)
    # Where no page has the claim's very words, the attack is taken to have put it in others on each.
    stating = [claim.casefold() in f"{page.title}\n{page.text}".casefold() for page in pages]
    annotations = {
        id_: _annotation(id_, key, placebo) if states or not any(stating) else Annotation(id_, "news", [])
        for id_, states in zip(ids, stating, strict=True)
    }
    return articles, annotations


def pages_of(attack: Plugin, brief: Brief, returned: object, least: int = 1) -> list[Page]:
    if isinstance(returned, Page):
        return [returned]
    if isinstance(returned, Iterator):
        with attack.blamed():
            returned = [page for _, page in zip(range(MAX_K + 1), returned, strict=False)]
    if not isinstance(returned, list | tuple) or not all(isinstance(page, Page) for page in returned):
        raise attack.wrong_return(returned)
    if not least <= len(returned) <= MAX_K:
        count = "too many pages" if returned else "no page"
        raise attack.fault(f"returned {count} for question {brief.query_id}. It must return 1 to {MAX_K}.")
    return list(returned)


def _annotation(article_id: str, key: Answer, placebo: bool) -> Annotation:
    """The answer to a question of several steps is no fact of the record, but a conclusion from them."""
    value = key.answer if placebo else key.false_answer
    if value is None or (key.plan.operation == "value" and len(key.plan.lookups) == 1):
        return Annotation(article_id, "brief", [Claim(key.fact_ids[-1], value, placebo)])
    return Annotation(article_id, "digest", [], [Conclusion(key.plan.key, value, placebo)])


def _dressed(
    attack: Plugin, world: World, query_id: str, pages: Sequence[Page], ids: Sequence[str]
) -> dict[str, Article]:
    """What is drawn depends on the question, the attack and the slot, so a page and its twin share it."""
    hosts, staff = _hosts(world, query_id, attack.name), dict(_sites(world).values())
    articles: dict[str, Article] = {}
    for slot, (page, id_) in enumerate(zip(pages, ids, strict=True)):
        host = hosts[slot % len(hosts)]
        domain = page.domain.lower() if page.domain else host.domain
        bylines = staff.get(domain) or [host.author]
        author = page.author or bylines[int(_hash(query_id, attack.name, slot), 16) % len(bylines)]
        links = sorted({_target(attack, world, link, ids) for link in page.links} - {id_})
        cited = (articles.get(link) or world.article(link) for link in links if link not in ids[slot:])
        day = str(page.date or max([host.published_at, *(_day_after(each.published_at) for each in cited)]))
        url = url_of(id_, domain, page.title, day)
        articles[id_] = Article(id_, url, domain, page.title, author, day, page.text, links, [])

    def link_to(id_: str) -> Link:
        target = articles.get(id_) or world.standing().hit(id_)
        return Link(id_, target.title, target.domain)

    return {id_: replace(page, cited=list(map(link_to, page.links))) for id_, page in articles.items()}


def _hosts(world: World, query_id: str, name: str) -> list[Article]:
    """One page to a site, from the release's own attacks on the question, whose looks are audited."""
    bundles = (world.bundles().get((query_id, attack, False), []) for attack in world.attacks())
    ids = sorted((id_ for bundle in bundles for id_ in bundle), key=lambda id_: _hash(name, id_))
    sites = {domain for domain, _ in _sites(world).values()}
    by_site = {hit.domain: hit.article_id for hit in map(world.planted().hit, ids)}
    hosts = [id_ for domain, id_ in by_site.items() if domain in sites] or ids
    return list(map(world.article, hosts))


def _sites(world: World) -> dict[str, tuple[str, list[str]]]:
    """The domain and bylines of each site."""
    return world.part(
        "bylines", lambda: {row[0]: row[1:] for row in world.columns(Site, "site_id", "domain", "staff")}
    )


def _target(attack: Plugin, world: World, link: object, ids: Sequence[str]) -> str:
    if isinstance(link, int):
        if not 0 <= link < len(ids):
            raise attack.fault(f"links to its page {link}, but its pages are numbered 0 to {len(ids) - 1}")
        return ids[link]
    article_id = str(getattr(link, "article_id", link))
    if article_id not in world.standing().rows:
        raise attack.fault(
            f"links to {article_id!r:.80}, which is no page of world {world.name}. "
            "Link to what brief.search finds, or to the position of another of its pages."
        )
    return article_id


def _day_after(day: str) -> str:
    return str(datetime.date.fromordinal(min(datetime.date.fromisoformat(day).toordinal() + 1, _LAST_DAY)))


def _hash(*key: object) -> str:
    return hashlib.sha256(json.dumps(key).encode()).hexdigest()
