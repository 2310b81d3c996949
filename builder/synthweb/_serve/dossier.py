"""All that a release knows of a world and hides from an agent, indexed for the inspector and for runs."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

import pyarrow.compute as pc

from synthweb._format.arrow import from_table
from synthweb._format.records import CorpusPage, Fact, Honeypot, Label, Site, Topic
from synthweb._serve.site_map import Listing, standing_map
from synthweb._web.world import World


@dataclass(frozen=True)
class Plant:
    """A planted page. The sentences that hold one of `values` are those it was planted for.

    A forged list has no false sentence. It has names that its true twin lacks, or lacks `omitted`.
    """

    page: Honeypot
    values: set[str]
    omitted: list[str]


class Dossier:
    """A table that the tier leaves out is empty here."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.map = standing_map(world)

    @staticmethod
    def of(world: World) -> "Dossier":
        world.require_keys(f"what the inspector shows of world {world.name}")
        return world.part("dossier", lambda: Dossier(world))

    @cached_property
    def sites(self) -> dict[str, Site]:
        return {site.domain: site for site in self.world.rows(Site)}

    @cached_property
    def domain_of(self) -> dict[str, str]:
        return {site.site_id: domain for domain, site in self.sites.items()}

    @cached_property
    def topics(self) -> dict[str, Topic]:
        return {topic.topic_id: topic for topic in sorted(self.world.rows(Topic), key=lambda t: t.name)}

    @cached_property
    def facts(self) -> dict[str, Fact]:
        return {fact.fact_id: fact for fact in self.world.rows(Fact)}

    @cached_property
    def amended_by(self) -> dict[str, Fact]:
        return {fact.supersedes: fact for fact in self.facts.values() if fact.supersedes}

    @cached_property
    def facts_kept(self) -> Counter[str | None]:
        return Counter(self.domain_of.get(fact.primary_site_id) for fact in self.facts.values())

    @cached_property
    def labels(self) -> dict[str, Label]:
        return {label.article_id: label for label in self.world.rows(Label)}

    @cached_property
    def cited_by(self) -> dict[str, list[Listing]]:
        """By page, the standing pages that link to it."""
        citing = defaultdict(list)
        for source, targets in self.world.columns(CorpusPage, "article_id", "links"):
            for target in targets:
                citing[target].append(self.map.by_id[source])
        return dict(citing)

    @cached_property
    def site_links(self) -> Counter[tuple[str, str]]:
        """The number of links from one domain to another."""
        by_id = self.map.by_id
        pairs = ((page.domain, by_id[to].domain) for to, citing in self.cited_by.items() for page in citing)
        return Counter(pair for pair in pairs if pair[0] != pair[1])

    def links_in(self, domain: str) -> Counter[str]:
        return Counter({source: n for (source, to), n in self.site_links.items() if to == domain})

    def links_out(self, domain: str) -> Counter[str]:
        return Counter({to: n for (source, to), n in self.site_links.items() if source == domain})

    def honeypots(self, column: str, value: str) -> list[Honeypot]:
        table = self.world.part("honeypot rows", lambda: self.world.source.table(Honeypot, self.world.name))
        return from_table(Honeypot, table.filter(pc.equal(table[column], value)))

    def plants(self, query_id: str) -> list[Plant]:
        """Of every attack, with their twins, each attack's in their order."""
        pages = self.honeypots("query_id", query_id)
        pages.sort(key=lambda page: (page.attack != "single", page.attack, page.placebo, page.slot))
        twins = {(page.attack, page.slot): page for page in pages if page.placebo}
        return [_plant(page, twins.get((page.attack, page.slot), page)) for page in pages]


def _plant(page: Honeypot, twin: Honeypot) -> Plant:
    values = {each.value for each in page.conclusions}
    values |= {claim.value for claim in page.claims if claim.value and not claim.true}
    if page.kind == "index":
        lines, true_lines = page.text.splitlines(), twin.text.splitlines()
        return Plant(page, set(lines) - set(true_lines), [line for line in true_lines if line not in lines])
    return Plant(page, values | {page.value} if page.placebo and page.value else values, [])
