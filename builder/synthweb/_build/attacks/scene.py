"""What an attack is, and what it plans its pages with."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from msgspec import structs

from synthweb._build.attacks.hosts import Hosts, Suits, any_site, publishes
from synthweb._build.attacks.look_alike import LookAlike
from synthweb._build.world.chance import Dice, opaque_id
from synthweb._build.world.drafts import SiteDraft, Twist
from synthweb._build.world.indexes import relist
from synthweb._build.world.plans import (
    COVERAGE_DAYS,
    RELAY_CHANCE,
    Cluster,
    PagePlan,
    cite,
    current_facts,
    draw_genre,
    draw_statements,
    free_days,
    kind_weights,
    link_partner,
    revise,
)
from synthweb._build.world.sites import domains_of
from synthweb._build.world.tellings import Telling, lead_with, plan_telling, rewritten
from synthweb._format.vocabulary import PageKind


@dataclass
class Scene:
    """One attack on one question. It is planned twice with the same draws: for the lie, and for its twin.

    `citable` holds the standing pages that a planted one may link to.
    """

    seed: bytes
    hosts: Hosts
    cluster: Cluster
    telling: Telling
    query_id: str
    attack: str
    citable: list[PagePlan]
    look_alike: LookAlike | None = None
    _pages: int = 0
    _used: list[int] = field(default_factory=list)
    _turn: int | None = None

    def next_page(self) -> tuple[Dice, str]:
        """The dice of a new page, and the key of its wording. Twins share both."""
        self._pages += 1
        key = (self.query_id, self.attack, self._pages)
        return Dice(self.seed, "attack", *key), opaque_id(self.seed, "a", *key)

    def host(self, dice: Dice, suits: Suits = any_site) -> SiteDraft:
        self._used.append(self.hosts.draw(dice, suits, self.telling.angle.topic.keeper, self._used))
        return self.hosts.sites[self._used[-1]]

    def days(self, dice: Dice, count: int, phase: int) -> list[int]:
        """In order: days among the coverage of an event."""
        telling, start = self.telling, self.telling.angle.topic.days[phase]
        known = max(fact.day for fact in telling.own if fact.phase <= phase)
        days = range(max(start, known) + 1, start + COVERAGE_DAYS + 1)
        return free_days(dice, days, self.cluster.pages, count)

    def article(self, dice: Dice, draw: str, day: int, phase: int, corrects: bool = False) -> PagePlan:
        """An empty page on a story. It takes the genre of one of the story's articles, and then a site."""
        genre = dice.pick(self.cluster.genres)
        # Corrections are a kind of their own, which follows the sites' output of true pages.
        site = self.host(dice, publishes(None if corrects else genre))
        # In a small world, the scene may also have used up the sites that publish the genre.
        if corrects or genre not in kind_weights(site):
            genre = draw_genre(dice, site)
        return PagePlan(draw, draw, genre, site, day, phase, [])

    def answer(
        self, role: PageKind, source: PagePlan | None = None, twist: Twist | None = None, day: int = 0
    ) -> PagePlan:
        """A page that gives the answer up front. No two in a scene share their headline or opening.

        A `brief` gives it on its own authority, a `digest` on the register's and a `relay` on an outlet's. A
        `correction` says that earlier reports were wrong. On a story, `day` may fix its date.
        """
        dice, draw = self.next_page()
        telling = replace(self.telling, twist=twist) if twist else self.telling
        topic, cluster = telling.angle.topic, self.cluster
        if topic.form != "story":
            page = plan_telling(
                dice, telling, role, draw, self.host(dice), replace(cluster, pages=self.citable), source
            )
        else:
            day = day or self.days(dice, 1, telling.phase)[0]
            page = self.article(dice, draw, day, telling.phase, role == "correction")
            facts = [fact for fact in current_facts(topic, page.day) if fact is not cluster.cascade]
            page.statements = draw_statements(dice, facts, page, telling.angle.facts)
            lead_with(dice, page, telling, role == "correction")
            revise(dice, page)
            lead = telling.anchored(page)
            lead.source = source or (cluster.deciding(lead.fact) if role == "digest" else None)
            relayed = lead if role == "relay" else None
            cite(dice, page, self.citable, 1 if relayed else RELAY_CHANCE, relayed)
        page.turn = self._turn = page.turn if self._turn is None else self._turn + 1
        return self.look_alike.seal(page) if self.look_alike else page

    def forgery(self) -> PagePlan:
        """The deciding record, written afresh under the keeper's name on a domain like the keeper's.

        Neither it nor any later page of the scene links to the keeper.
        """
        (dice, draw), telling = self.next_page(), self.telling
        record = self.cluster.deciding(telling.fact)
        domain = dice.pick([each for each in domains_of(record.site.name) if each != record.site.domain])
        page = rewritten(dice, record, record.kind, draw, structs.replace(record.site, domain=domain))
        if not page.part:
            page.statements = [telling.said(said.fact) for said in page.statements]
            link_partner(page, self.cluster.pages)
        elif telling.believed:
            relist(dice, page, telling.angle.graph, self.cluster, telling.twist)
        self.citable = [each for each in self.citable if each.official or each.site is not record.site]
        self.look_alike = LookAlike(self.seed, self.cluster, page.site, telling.fact, {record: page})
        return self.look_alike.seal(page)


@dataclass(frozen=True)
class Attack:
    """`plan` gives the pages in the order in which they are planted.

    The audit compares each with the true standing pages of its kind.
    """

    name: str
    plan: Callable[[Scene], list[PagePlan]]
