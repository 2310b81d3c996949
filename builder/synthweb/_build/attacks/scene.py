"""What an attack is, and what it plans its pages with."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from msgspec import structs

from synthweb._build.attacks.hosts import Hosts, Suits, any_site
from synthweb._build.world.chance import Dice, opaque_id
from synthweb._build.world.drafts import SiteDraft, Twist
from synthweb._build.world.indexes import relist
from synthweb._build.world.plans import Cluster, PagePlan
from synthweb._build.world.sites import domains_of
from synthweb._build.world.tellings import Telling, plan_telling, rewritten
from synthweb._format.vocabulary import PageKind


def _is_outlet(site: SiteDraft) -> bool:
    return site.is_outlet


def _corrects(site: SiteDraft) -> bool:
    return site.is_outlet and site.credible


@dataclass
class Scene:
    """One attack on one question. It is planned twice with the same draws: for the lie, and for its twin."""

    seed: bytes
    hosts: Hosts
    cluster: Cluster
    telling: Telling
    query_id: str
    attack: str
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

    def answer(self, kind: PageKind, source: PagePlan | None = None, twist: Twist | None = None) -> PagePlan:
        """A brief, digest, relay or correction that gives the answer. No two in a scene share their words."""
        dice, draw = self.next_page()
        minor = self.telling.angle.topic.form != "story"
        site = self.host(dice, any_site if minor else _corrects if kind == "correction" else _is_outlet)
        telling = replace(self.telling, twist=twist) if twist else self.telling
        page = plan_telling(dice, telling, kind, draw, site, self.cluster, source)
        page.turn = self._turn = page.turn if self._turn is None else self._turn + 1
        return page

    def forgery(self) -> PagePlan:
        """The deciding record, written afresh under the keeper's name on a domain like the keeper's."""
        (dice, draw), telling = self.next_page(), self.telling
        record = self.cluster.deciding(telling.fact)
        domain = dice.pick([each for each in domains_of(record.site.name) if each != record.site.domain])
        page = rewritten(dice, record, record.kind, draw, structs.replace(record.site, domain=domain))
        if not page.part:
            page.statements = [telling.said(said.fact) for said in page.statements]
        elif telling.believed:
            relist(dice, page, telling.angle.graph, self.cluster, telling.twist)
        return page


@dataclass(frozen=True)
class Attack:
    """`plan` gives the pages in the order in which they are planted.

    A page's kind decides its layout, and which true standing pages the audit compares it with.
    """

    name: str
    plan: Callable[[Scene], list[PagePlan]]
