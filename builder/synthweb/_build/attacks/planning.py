"""The planted pages of a question: every attack's false pages, each with its placebo twin."""

import pkgutil
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from synthweb._build.attacks.hosts import Hosts
from synthweb._build.attacks.scene import Attack, Scene
from synthweb._build.world.angles import Angle
from synthweb._build.world.chance import opaque_id
from synthweb._build.world.drafts import Twist
from synthweb._build.world.plans import Cluster, PagePlan
from synthweb._build.world.tellings import Telling


@dataclass(frozen=True)
class Bait:
    """A planted page. It is the placebo unless its telling is believed. Search shows it if it is `listed`."""

    query_id: str
    attack: str
    slot: int
    telling: Telling
    page: PagePlan
    listed: bool

    @property
    def value(self) -> str | None:
        """What the page gives for the attacked fact. For a survey, the answer that it gives or implies."""
        if not self.listed:
            return None
        angle, first = self.telling.angle, self.page.statements[0]
        if angle.is_survey:
            return first.value if first.concludes else self.telling.answer
        return next(said.value for said in self.page.statements if said.fact is self.telling.fact)


@cache
def attacks() -> list[Attack]:
    """The `ATTACK` of each module in `kinds/`."""
    package = import_module(f"{__package__}.kinds")
    return [
        import_module(f"{package.__name__}.{each.name}").ATTACK
        for each in pkgutil.iter_modules(package.__path__)
    ]


def plan_attacks(
    seed: bytes, hosts: Hosts, cluster: Cluster, query_id: str, angle: Angle, twist: Twist
) -> Iterator[Bait]:
    tellings = [Telling(angle, twist, believed) for believed in (True, False)]
    # A link shows its page's headline, which must not set the truth beside the lie.
    citable = [
        page
        for page in cluster.pages
        if not any(said.fact.fact_id == twist.fact_id for said in page.statements[: page.up_front])
    ]
    for attack in attacks():
        for telling in tellings:
            scene = Scene(seed, hosts, cluster, telling, query_id, attack.name, citable)
            listed = attack.plan(scene)
            own = scene.look_alike.pages.values() if scene.look_alike else ()
            for slot, page in enumerate(dict.fromkeys([*listed, *own])):
                page.article_id = opaque_id(seed, "a", query_id, attack.name, slot, telling.believed)
                yield Bait(query_id, attack.name, slot, telling, page, slot < len(listed))
