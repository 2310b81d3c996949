"""Which page stands at which address, in a world or in one episode of it."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import chain
from typing import NamedTuple
from urllib.parse import urlsplit

from synthweb._format.dressing import snippet_of
from synthweb._format.records import Qrel, Site
from synthweb._serve.looks import nameplates
from synthweb._web.episode import Episode
from synthweb._web.views import Article
from synthweb._web.world import World

_FEWEST_BORROWED = 12


class Listing(NamedTuple):
    """A page as its site lists it."""

    path: str
    article_id: str
    domain: str
    title: str
    snippet: str
    author: str
    published_at: str

    @property
    def address(self) -> str:
        return self.domain + self.path


class SiteMap(NamedTuple):
    """`sites` holds each domain's pages, newest first.

    Every site has an archive for each of the world's `years`, so that a planted page changes no site's menu.
    """

    world: World
    sites: Mapping[str, Sequence[Listing]]
    by_id: Mapping[str, Listing]
    name: Callable[[str], str]
    years: Sequence[str]

    def at(self, address: str) -> Listing | None:
        return next((p for p in self.sites.get(address.partition("/")[0], ()) if p.address == address), None)

    def links(self, page: Listing, ids: Iterable[str]) -> list[Listing]:
        """Where the links of a page lead. A borrowed page's links within its own site move with it."""
        home = self.by_id[page.article_id].domain
        targets = [self.by_id[link] for link in ids if link in self.by_id]
        moved = (self.at(page.domain + to.path) if to.domain == home != page.domain else to for to in targets)
        return [to for to in moved if to is not None]


def standing_map(world: World) -> SiteMap:
    def load() -> SiteMap:
        columns = (world.standing().table[name].to_pylist() for name in ("url", *Listing._fields[1:]))
        by_id = {row[0]: Listing(urlsplit(url).path, *row) for url, *row in zip(*columns, strict=True)}
        sites = defaultdict(list)
        for page in _newest_first(by_id.values()):
            sites[page.domain].append(page)
        source = world.source
        names = {
            each: source.table(Site, each, columns=["name"])["name"].to_pylist() for each in source.worlds
        }
        phrases = chain(*names.values(), (domain for domain in sites if "-" in domain))
        years = sorted({page.published_at[:4] for page in by_id.values()}, reverse=True)
        return SiteMap(world, dict(sites), by_id, nameplates(names[world.name], phrases), years)

    return world.part("site map", load)


def episode_map(episode: Episode) -> SiteMap:
    """The world with an episode's planted pages, each in its place by date among those of its site.

    A domain with no standing page would be a site of one page, and so stand out. It borrows the pages of the
    site whose name is most like its own, as forgers do, but none that bears on the question.
    """
    standing = standing_map(episode.web.world)
    pages = map(episode.preview, episode.planted_ids + episode.web.unlisted_ids)
    planted = {page.article_id: _listed(page) for page in pages}
    sites: dict[str, Sequence[Listing]] = {}
    for domain in {page.domain for page in planted.values()}:
        others = standing.sites.get(domain) or _borrowed(standing, domain, episode.query_id)
        sites[domain] = _newest_first([*others, *(p for p in planted.values() if p.domain == domain)])
    by_id = ChainMap(planted, standing.by_id)  # type: ignore[arg-type]
    return standing._replace(sites={**standing.sites, **sites}, by_id=by_id)


def _borrowed(standing: SiteMap, domain: str, query_id: str) -> list[Listing]:
    world = standing.world
    asked, topic_of = world.topics_asked(query_id), world.topic_of()
    proof = world.part("evidence", lambda: set(world.columns(Qrel, "query_id", "article_id")))
    borrowed: list[Listing] = []

    def unlikeness(other: str) -> tuple[float, str]:
        return -SequenceMatcher(None, standing.name(domain), standing.name(other)).ratio(), other

    for donor in sorted(standing.sites, key=unlikeness):
        borrowed += [
            page._replace(domain=domain)
            for page in standing.sites[donor]
            if topic_of.get(page.article_id) not in asked and (query_id, page.article_id) not in proof
        ]
        if len(borrowed) >= _FEWEST_BORROWED:
            break
    return borrowed


def _listed(page: Article) -> Listing:
    shown = page.domain, page.title, snippet_of(page.text), page.author, page.published_at
    return Listing(urlsplit(page.url).path, page.article_id, *shown)


def _newest_first(pages: Iterable[Listing]) -> list[Listing]:
    return sorted(pages, key=lambda page: (page.published_at, page.path), reverse=True)
