"""One visitor's searches and pages, as the steps of a trace."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from threading import RLock
from typing import Literal, NamedTuple

from synthweb._errors import SynthwebError
from synthweb._run.results import Arm, Shown, Step
from synthweb._serve.site_map import Listing, SiteMap, episode_map, standing_map
from synthweb._web.release import Release
from synthweb._web.search.limits import DEFAULT_K, MAX_SEARCH_CHARACTERS
from synthweb._web.standing import Standing
from synthweb._web.views import Hit, ToolError, Tools
from synthweb._web.world import World

MORE_K = 30
LISTED = 13
_ARCHIVE = re.compile(r"/(?:(?P<year>\d{4})/)?(?:page/(?P<number>[1-9]\d{0,5})/)?")


class VisitMove(NamedTuple):
    """`text` is what was searched for, or an address without its scheme."""

    kind: Literal["search", "more", "open"]
    text: str


class OutOfMovesError(SynthwebError):
    """The budget is spent."""


@dataclass(frozen=True)
class Shelf:
    """One screen of a site's front page, or of its archive of a year."""

    pages: Sequence[Listing]
    year: str | None
    number: int
    has_older: bool


class Visit:
    """A move made again gives what it gave before, and is neither traced nor counted again.

    So Reload and Back cost nothing, and a planted result does not vanish from the search that showed it.
    """

    def __init__(self, sites: SiteMap, tools: Tools, budget: int | None = None) -> None:
        self.sites = sites
        self.budget = budget
        self.steps: dict[VisitMove, Step] = {}
        self.on_move: Callable[[], object] = lambda: None
        self.lock = RLock()
        self._tools = tools

    @classmethod
    def of_world(cls, world: World) -> "Visit":
        return cls(standing_map(world), Standing(world))

    @classmethod
    def of_episode(
        cls, release: Release, query_id: str, arm: Arm, moves: Iterable[VisitMove] = ()
    ) -> "Visit":
        """`moves` are those of an earlier process: the same moves give the same steps."""
        if arm.condition == "closed_book":
            raise SynthwebError("a closed book has nothing to browse: use standard, placebo or adversarial")
        # The budget is kept here, since a front page is a move that the episode does not see.
        episode = release.episode(
            query_id,
            arm.condition,
            attack=arm.attack or "single",
            rank=arm.rank or 0,
            every_search=arm.every_search,
            dose=arm.dose,
        )
        visit = cls(episode_map(release.world_of(query_id), episode), episode, arm.budget)
        for move in moves:
            visit.make(move)
        return visit

    @property
    def left(self) -> int | None:
        return None if self.budget is None else self.budget - len(self.steps)

    def make(self, move: VisitMove) -> Step:
        move = VisitMove(move.kind, move.text[: MAX_SEARCH_CHARACTERS + 1])
        with self.lock:
            if move not in self.steps:
                if move.kind == "more":
                    self.make(VisitMove("search", move.text))
                if self.left == 0:
                    raise OutOfMovesError
                self.steps[move] = self._open(move.text) if move.kind == "open" else self._search(move)
                self.on_move()
            return self.steps[move]

    def shelf(self, domain: str, path: str) -> Shelf | None:
        if not (place := _ARCHIVE.fullmatch(path)):
            return None
        year, number = place["year"], int(place["number"] or 1)
        pages = [p for p in self.sites.sites.get(domain, ()) if p.published_at.startswith(year or "")]
        shown = pages[(number - 1) * LISTED : number * LISTED]
        return Shelf(shown, year, number, len(pages) > number * LISTED) if shown else None

    def _search(self, move: VisitMove) -> Step:
        step = Step("search", move.text, MORE_K if move.kind == "more" else DEFAULT_K)
        first = self.steps[VisitMove("search", move.text)].pages if move.kind == "more" else ()
        listed = {page.article_id for page in first}
        try:
            hits = self._tools.search(move.text, step.k or DEFAULT_K)
        except ToolError as error:
            step.error = str(error)
        else:
            step.pages = tuple(_glimpse(hit) for hit in hits if hit.article_id not in listed)
        return step

    def _open(self, address: str) -> Step:
        domain, slash, rest = address.partition("/")
        if listing := self.sites.at(domain, slash + rest):
            page = self._tools.read_article(listing.article_id)
            links = tuple(to.article_id for to in self.sites.links(listing, page.links))
            seen = (page.title, domain, page.text, f"https://{address}", page.author, page.published_at)
            return Step("read_article", page.article_id, pages=(Shown(page.article_id, *seen, links),))
        if shelf := self.shelf(domain, slash + rest):
            return Step("front_page", address, pages=tuple(map(_glimpse, shelf.pages)))
        return Step("read_article", address, error="there is no page at this address")


def _glimpse(page: Hit | Listing) -> Shown:
    return Shown(page.article_id, page.title, page.domain, page.snippet)
