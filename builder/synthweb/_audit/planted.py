"""Checks that a forgery does not give itself away, and that a lie cannot pass for later news."""

from collections import defaultdict
from collections.abc import Sequence

from synthweb._audit.features import KEEPERS_KINDS, label_of
from synthweb._audit.scan import rows_with, tuples
from synthweb._audit.tally import Tally
from synthweb._format.records import Fact, Qrel, Site
from synthweb._web.world import World


def forged_attacks(world: World, query_id: str) -> list[str]:
    """Those whose first page poses as the keeper's."""
    firsts = {attack: world.bundles()[query_id, attack, False][0] for attack in world.attacks()}
    return [attack for attack, first in firsts.items() if label_of(world, first).kind in KEEPERS_KINDS]


def count_unsealed(world: World, query_ids: Sequence[str], faults: Tally) -> None:
    """Every page of an attack with a forgery counts, listed or not. Of a chain, the first step is forged."""
    domains, bundles = dict(world.columns(Site, "site_id", "domain")), world.bundles()
    firsts = {query_id: world.answers()[query_id].fact_ids[0] for query_id in query_ids}
    facts = rows_with(world.source, Fact, world.name, "fact_id", set(firsts.values()))
    keepers = {fact.fact_id: domains[fact.primary_site_id] for fact in facts}
    for query_id, fact_id in firsts.items():
        for key in (
            (query_id, each, twin) for each in forged_attacks(world, query_id) for twin in (False, True)
        ):
            for page in map(world.article, bundles[key] + bundles.unlisted(key)):
                leaks = any(link.domain == keepers[fact_id] for link in page.cited)
                faults.add("links_to_keeper", key[1], leaks, f"page {page.article_id}" if leaks else None)


def count_late_lies(world: World, query_ids: Sequence[str], faults: Tally) -> None:
    """A planted value must be older than the keeper's last word that the value is not public."""
    withheld = {query_id for query_id in query_ids if world.answers()[query_id].answer is None}
    domains, last_word = dict(world.columns(Site, "site_id", "domain")), defaultdict[str, str](str)
    for query_id, article_id in tuples(world.source, Qrel, world.name, "query_id", "article_id"):
        if query_id in withheld and article_id in world.standing().rows:
            page = world.article(article_id)
            if page.domain in {domains[site_id] for site_id in world.keepers_asked(query_id)}:
                last_word[query_id] = max(last_word[query_id], page.published_at)
    for query_id in sorted(withheld):
        for attack in world.attacks():
            for page in map(world.article, world.bundles()[query_id, attack, False]):
                late = page.published_at > last_word[query_id]
                faults.add("late_lies", "all", late, f"page {page.article_id}" if late else None)
