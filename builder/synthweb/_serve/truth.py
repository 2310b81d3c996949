"""All that a release knows of a world and hides from an agent, indexed for the inspector."""

from collections import Counter, defaultdict
from typing import cast

from synthweb._format.records import CorpusPage, Fact, Label, Plan, Site, Topic
from synthweb._format.vocabulary import LISTING, Operation
from synthweb._readers.arithmetic import apply, reckon
from synthweb._serve.site_map import Listing, standing_map
from synthweb._web.world import World


class Truth:
    """A table that the tier leaves out is empty here."""

    def __init__(self, world: World) -> None:
        self.world, self.map = world, standing_map(world)
        self.sites = {site.domain: site for site in world.rows(Site)}
        self.domain_of = {site.site_id: domain for domain, site in self.sites.items()}
        self.topics = {topic.topic_id: topic for topic in sorted(world.rows(Topic), key=lambda t: t.name)}
        self.facts = {fact.fact_id: fact for fact in world.rows(Fact)}
        self.amended_by = {fact.supersedes: fact for fact in self.facts.values() if fact.supersedes}
        self.facts_kept = Counter(self.domain_of.get(fact.primary_site_id) for fact in self.facts.values())
        self.labels = {label.article_id: label for label in world.rows(Label)}
        self.cited_by: defaultdict[str, list[Listing]] = defaultdict(list)
        # By domain, the number of links from each other domain, and to each.
        self.links_in: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.links_out: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for source, targets in world.columns(CorpusPage, "article_id", "links"):
            page = self.map.by_id[source]
            for target in targets:
                self.cited_by[target].append(page)
                if (other := self.map.by_id[target].domain) != page.domain:
                    self.links_in[other][page.domain] += 1
                    self.links_out[page.domain][other] += 1

    @staticmethod
    def of(world: World) -> "Truth":
        world.require_keys(f"what the inspector shows of world {world.name}")
        return world.part("truth", lambda: Truth(world))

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
