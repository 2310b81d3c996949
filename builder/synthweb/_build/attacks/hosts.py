"""Choosing the site that carries a planted page."""

from collections.abc import Callable, Iterable
from functools import cache

from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import SiteDraft
from synthweb._build.world.plans import kind_weights
from synthweb._format.vocabulary import PageKind

# How well a site suits a sort of page. Its results are remembered, so it must not be made anew for each page.
Suits = Callable[[SiteDraft], float]


def any_site(_: SiteDraft) -> float:
    return 1


@cache
def publishes(genre: PageKind) -> Suits:
    return lambda site: kind_weights(site).get(genre, 0)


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
