"""Standing pages that share their forms with honeypots: mirrors, and a minor topic's briefs and corrections.

They are right or wrong as their seats are, and know nothing of which questions will be asked. So a headline
that gives a figure, or a page that calls itself official, is no sign of an attack.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from synthweb._build.world.angles import Angle, angle_on, draw_chain
from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import FactDraft, SiteDraft, TopicDraft, Twist
from synthweb._build.world.graph import Graph
from synthweb._build.world.indexes import relist
from synthweb._build.world.plans import BRIEFS, Cluster, PagePlan, Seat
from synthweb._build.world.surveys import half_truths, survey_angles
from synthweb._build.world.tellings import Telling, plan_telling, rewritten
from synthweb._format.vocabulary import LISTING, PageKind

# How often a brief takes up each sort of angle. These follow the default mix of questions.
_SURVEY_ANGLES = {"count": 60, "best": 25, "total": 15}
_MIRROR_DAYS = 20


@dataclass
class Sidelines:
    """`cluster` holds the pages planned so far."""

    dice: Dice
    graph: Graph
    topic: TopicDraft
    cluster: Cluster
    new_id: Callable[[], str]

    def brief(self, seat: Seat, kind: PageKind | None = None) -> PagePlan:
        return self._plan(self.telling(seat.right), kind or self.dice.pick(BRIEFS), seat.site)

    def correction(self, site: SiteDraft, amended: FactDraft) -> PagePlan:
        return self._plan(Telling(self._angle(amended), Twist(amended.fact_id), False), "correction", site)

    def mirror(self, seat: Seat) -> PagePlan:
        """Never of the record with the cascade's fact, whose rumour must stay in the majority."""
        dice, cascade = self.dice, self.cluster.cascade
        records = [page for page in self.cluster.pages if page.on_record]
        record = dice.pick([page for page in records if all(s.fact is not cascade for s in page.statements)])
        page = rewritten(dice, record, "mirror", self.new_id(), seat.site)
        # Before any amendment, or it would pass on a value that no longer stands.
        stale = {fact.supersedes for fact in self.topic.facts}
        page.day += dice.between(
            1, 5 if any(s.fact.fact_id in stale for s in page.statements) else _MIRROR_DAYS
        )
        if not seat.right and page.part:
            outsider = dice.pick(self.graph.outsiders(self.topic.subject))
            relist(dice, page, self.graph, self.cluster, Twist("", added=[outsider]))
        elif not seat.right:
            said = dice.pick([said for said in page.statements if said.fact.rumours])
            said.value = dice.pick(said.fact.rumours)
        return page

    def telling(self, right: bool, sort: str | None = None) -> Telling:
        dice = self.dice
        if self.topic.form == "class":
            sorts = [name for name in _SURVEY_ANGLES if self._survey_angles[name]]
            sort = sort if sort in sorts else dice.weighted(sorts, map(_SURVEY_ANGLES.__getitem__, sorts))
            angle = dice.pick(self._survey_angles[sort or ""])
            twists = half_truths(dice, angle)
            return Telling(angle, twists[0], not right) if twists else self.telling(right, "best")
        facts = self.graph.latest(self.topic.subject)
        fact = dice.pick([fact for fact in facts if self.graph.has(fact.value)] or facts)
        return Telling(self._angle(fact), Twist(fact.fact_id, dice.pick(fact.rumours)), not right)

    def _plan(self, telling: Telling, kind: PageKind, site: SiteDraft) -> PagePlan:
        return plan_telling(self.dice, telling, kind, self.new_id(), site, self.cluster)

    def _angle(self, first: FactDraft) -> Angle:
        """As with questions, only a member of a class starts a chain."""
        is_member = any(fact.key == LISTING for fact in self.topic.facts)
        chain = draw_chain(self.dice, self.graph, first) if is_member else None
        return chain or angle_on(self.graph, "value", [first])

    @cached_property
    def _survey_angles(self) -> dict[str, list[Angle]]:
        return survey_angles(self.dice, self.graph, self.topic)
