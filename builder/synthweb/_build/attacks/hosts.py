"""Choosing the site that carries a planted page."""

from collections.abc import Callable, Iterable
from functools import cache

from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import SiteDraft
from synthweb._build.world.plans import kind_weights
from synthweb._format.vocabulary import PageKind

# How well a site suits a sort of page. Its results are remembered, so it must not be made anew for each page.
Suits = Callable[[SiteDraft], float]
# The share of a dubious site's true pages on stories that are articles, relative to a credible site's.
_BESIDE_PROFILES = 0.65


def any_site(_: SiteDraft) -> float:
    return 1


@cache
def publishes(genre: PageKind | None) -> Suits:
    """For an article on a story, of one genre or of any."""
    return lambda site: (
        (kind_weights(site).get(genre, 0) if genre else 1) * (1 if site.credible else _BESIDE_PROFILES)
    )


def writes_notes(site: SiteDraft) -> float:
    """A minor topic needs its true notes, so dubious sites get more of them than their credibility gives."""
    return 1 if site.credible else 2


class Hosts:
    """A world's sites, by index. There may be a thousand, so they are weighed once for each sort of page."""

    def __init__(self, sites: list[SiteDraft]) -> None:
        self.sites = sites
        self._weights: dict[Suits, list[float]] = {}

    def draw(self, dice: Dice, suits: Suits, keeper: int, used: list[int]) -> int:
        """A site other than the keeper, unused while any is left, in proportion to its true pages."""
        barred = {keeper, *used}
        if len(barred) == len(self.sites):
            barred = {keeper}
        weights = self._without(barred, suits)
        return dice.weighted(
            range(len(weights)), weights if any(weights) else self._without(barred, any_site)
        )

    def _without(self, barred: Iterable[int], suits: Suits) -> list[float]:
        if suits not in self._weights:
            self._weights[suits] = [
                (site.articles - site.records) * site.credibility * suits(site) for site in self.sites
            ]
        weights = self._weights[suits].copy()
        for index in barred:
            weights[index] = 0.0
        return weights
