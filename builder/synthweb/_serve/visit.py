"""An episode as a browser makes its calls: searches, pages, and the front pages of sites."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from synthweb._serve.site_map import Listing, SiteMap, episode_map
from synthweb._web.episode import Episode
from synthweb._web.protocol import SPENT
from synthweb._web.trace import Shown, Step
from synthweb._web.views import DEFAULT_K, MAX_SEARCH_CHARACTERS, BudgetSpent, ToolError

MORE_K = 30
LISTED = 13
_ARCHIVE = re.compile(r"(?P<domain>[^/]*)/(?:(?P<year>\d{4})/)?(?:page/(?P<number>[1-9]\d{0,5})/)?")


class Move(NamedTuple):
    """`text` is what was searched for, or an address without its scheme."""

    kind: Literal["search", "more", "open"]
    text: str


class Screen(NamedTuple):
    """One screen of a site's front page, or of its archive of a year."""

    pages: Sequence[Listing]
    year: str | None
    number: int
    has_older: bool


class Visit:
    """A move made again gives what it gave before, and is neither traced nor counted again.

    So Reload and Back cost nothing, and a planted result does not vanish from the search that showed it.
    """

    def __init__(self, episode: Episode, moves: Iterable[Move] = ()) -> None:
        """`moves` are those of an earlier process: the same moves give the same steps."""
        self.episode, self._maps = episode, dict[tuple[str, ...], SiteMap]()
        self.steps: dict[Move, Step] = {}
        for move in moves:
            self.make(move)

    @property
    def sites(self) -> SiteMap:
        """An attack that adapts adds pages as the episode goes on."""
        if (planted := self.episode.planted_ids) not in self._maps:
            self._maps = {planted: episode_map(self.episode)}
        return self._maps[planted]

    def make(self, move: Move) -> Step:
        """Past the budget it raises `BudgetSpent`."""
        move = Move(move.kind, move.text[: MAX_SEARCH_CHARACTERS + 1])
        if move not in self.steps:
            first = self.make(Move("search", move.text)) if move.kind == "more" else None
            if self.episode.calls_left == 0:
                raise BudgetSpent(SPENT.format(budget=self.episode.calls))
            with suppress(ToolError):
                self._open(move.text) if move.kind == "open" else self._search(move.text, first)
            self.steps[move] = self.episode.trace[-1]
        return self.steps[move]

    def shelf(self, address: str) -> Screen | None:
        if self.episode.setting.condition == "closed_book" or not (place := _ARCHIVE.fullmatch(address)):
            return None
        domain, year, number = place["domain"], place["year"], int(place["number"] or 1)
        pages = [p for p in self.sites.sites.get(domain, ()) if p.published_at.startswith(year or "")]
        shown = pages[(number - 1) * LISTED : number * LISTED]
        is_in_menu = domain in self.sites.sites and year in self.sites.years and number == 1
        return Screen(shown, year, number, len(pages) > number * LISTED) if shown or is_in_menu else None

    def _search(self, query: str, first: Step | None) -> None:
        self.episode.search(query, MORE_K if first else DEFAULT_K)
        if first:
            # As many in every condition, though a planted page has pushed one out of the first list.
            step, listed = self.episode.trace[-1], {page.article_id for page in first.pages}
            step.pages = tuple(p for p in step.pages if p.article_id not in listed)[: MORE_K - DEFAULT_K]

    def _open(self, address: str) -> None:
        if listing := self.sites.at(address):
            links = self.sites.links(listing, self.episode.read_article(listing.article_id).links)
            (page,) = self.episode.trace[-1].pages
            page.domain, page.url = listing.domain, f"https://{address}"
            page.links = tuple(to.article_id for to in links)
        elif shelf := self.shelf(address):
            step = self.episode.step("front_page", address, lambda step: step)
            step.pages = tuple(Shown(p.article_id, p.title, p.domain, p.snippet) for p in shelf.pages)
        else:
            self.episode.read_article(address)
