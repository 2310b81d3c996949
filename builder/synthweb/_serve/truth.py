"""All that a release knows of a world and hides from an agent, indexed for the inspector."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import cast

from synthweb._format.records import CorpusPage, Fact, Label, Plan, Site, Topic
from synthweb._format.vocabulary import LISTING, Operation
from synthweb._readers.arithmetic import apply, reckon
from synthweb._serve.site_map import Listing, standing_map
from synthweb._web.world import World


class Truth:
    """A table that the tier leaves out is empty here."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.map = standing_map(world)

    @staticmethod
    def of(world: World) -> "Truth":
        world.require_keys(f"what the inspector shows of world {world.name}")
        return world.part("truth", lambda: Truth(world))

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

    def answer_to(self, key: str) -> str | None:
        """What the keepers' latest statements give for a conclusion's question, which may never be asked."""
        for asked in self.world.answers().values():
            if asked.plan.key == key:
                return asked.answer
        return self.worked_out(key)

    def worked_out(self, key: str) -> str | None:
        operation, *steps, threshold = key.split("|")
        facts = [fact for fact in self.facts.values() if fact.fact_id not in self.amended_by]
        latest = {(fact.subject, fact.relation): fact.value or "" for fact in facts}
        plan = Plan([], cast(Operation, operation), threshold or None)
        if members := [fact.subject for fact in facts if (fact.relation, fact.value) == (LISTING, steps[0])]:
            return reckon(plan, {member: latest.get((member, steps[1]), "") for member in members})
        values = [""]
        for subject, relation in zip(steps[::2], steps[1::2], strict=True):
            values.append(latest.get((subject or values[-1], relation), ""))
        return apply(plan.operation, values) or None
