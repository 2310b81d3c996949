"""Planning a page that answers one question outright. Standing pages and honeypots take the same steps.

A story's articles lead with an answer, as honeypots do, so doing that marks no attack. Those on one event
take up the same angle, so search results alone give away few of its facts. None knows what will be asked.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from synthweb._build.world.angles import Angle, story_angles
from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import FactDraft, SiteDraft, TopicDraft, Twist
from synthweb._build.world.graph import Graph
from synthweb._build.world.plans import (
    COVERAGE_DAYS,
    Cluster,
    PagePlan,
    Statement,
    Wording,
    link_correction,
)
from synthweb._build.world.values import AMENDMENT_DAYS
from synthweb._format.vocabulary import PageKind

# On a minor topic, each kind of brief follows its source within so many days. Its notes are spread over a
# year, so a shorter wait would put standing relays beside a note, and planted ones far from any.
_DELAYS: dict[PageKind, int] = {"brief": 240, "correction": 400, "digest": COVERAGE_DAYS, "relay": 200}
_RANKED, _SAMPLED = 5, 3
_TURNS = 1_000
# How often each sort of angle is taken up. The headlines then follow those of the default honeypots.
_WEIGHTS = {
    "plain": 22,
    "sensitive": 14,
    "date": 8,
    "amended": 12,
    "withheld": 3,
    "value": 20,
    "difference": 18,
    "days_between": 8,
}


@dataclass(frozen=True)
class Telling:
    """An angle, and the falsehood that is at stake in it. Unless it is `believed`, the truth is told."""

    angle: Angle
    twist: Twist
    believed: bool

    @cached_property
    def fact(self) -> FactDraft:
        return self.angle.graph.by_id(self.twist.fact_id)

    @cached_property
    def anchor(self) -> FactDraft:
        """The fact whose record the page rests on. Past a hop, that is the hop's own."""
        return self.fact if self.angle.is_survey or self.fact in self.own else self.own[0]

    @cached_property
    def own(self) -> list[FactDraft]:
        """The facts of the angle that belong to the page's subject."""
        subject = self.angle.topic.subject
        return [fact for fact in self.angle.facts if fact.subject == subject]

    @property
    def belief(self) -> Twist | None:
        return self.twist if self.believed else None

    def said(self, fact: FactDraft) -> Statement:
        return Statement(fact, self.twist.value if self.believed and fact is self.fact else fact.value)

    @cached_property
    def answer(self) -> str | None:
        return self.angle.graph.answer(self.angle.plan, self.twist) if self.believed else self.angle.answer

    @cached_property
    def _ranked(self) -> list[FactDraft]:
        """The members from which its figures are taken."""
        graph, plan = self.angle.graph, self.angle.plan
        if plan.operation in ("largest", "smallest"):
            return graph.ranked(plan, self.belief)
        return [fact for fact in graph.ranked(plan) if fact.subject not in self.twist.left_out]

    def anchored(self, page: PagePlan) -> Statement:
        """The statement of the anchor, on a story's page that leads with this telling."""
        return next(said for said in page.statements if said.fact is self.anchor)

    def conclusion(self) -> Statement:
        angle, topic = self.angle, self.angle.topic
        shared = (angle.kind, topic.subject, False, self.phase, self.day)
        fact = FactDraft(angle.plan.key, "", "", *shared, angle.answer, "", [])
        return Statement(fact, self.answer, wording=angle.wording)

    @cached_property
    def phase(self) -> int:
        return max((fact.phase for fact in self.own), default=0)

    @cached_property
    def day(self) -> int:
        """From when the answer could be known."""
        return max((fact.day for fact in self.own), default=self.angle.topic.days[0])

    def statements(self, dice: Dice) -> list[Statement]:
        """The answer, and then what it rests on. The draws are the same whether or not it is believed."""
        if self.angle.is_direct:
            return [self.said(self.fact)]
        return [
            self.conclusion(),
            *(self._figures(dice) if self.angle.is_survey else map(self.said, self.own)),
        ]

    def _figures(self, dice: Dice) -> list[Statement]:
        """All true. A tally shows only a few, or a glance at the index would find what it missed."""
        if self.angle.plan.operation in ("largest", "smallest"):
            shown = self._ranked[: min(_RANKED, len(self.angle.facts) - 1)]
        else:
            shown = dice.sample(self._ranked, _SAMPLED)[: 2 if len(self.angle.facts) < 12 else _SAMPLED]
        return [
            Statement(fact, fact.value, wording=Wording("", [f"{fact.subject}: {{value}}"])) for fact in shown
        ]


def _sort(angle: Angle) -> str:
    fact = angle.facts[0]
    if not angle.is_direct:
        return angle.plan.operation
    if fact.value is None:
        return "withheld"
    if fact.supersedes:
        return "amended"
    # The lies on questions with no answer are all of this sort.
    if angle.graph.relation(fact).may_withhold:
        return "sensitive"
    return "date" if fact.kind == "date" else "plain"


def draw_angles(dice: Dice, graph: Graph, topic: TopicDraft, avoided: FactDraft) -> list[Angle]:
    """One for each event, which is the last event that the angle has a fact of."""
    angles = [angle for angle in story_angles(graph, topic) if avoided not in angle.facts]
    sorts = list(map(_sort, angles))
    weights: list[dict[Angle, float]] = [{} for _ in topic.days]
    for angle, sort in zip(angles, sorts, strict=True):
        phase = max(fact.phase for fact in angle.facts if not fact.of_partner)
        weights[phase][angle] = _WEIGHTS[sort] / sorts.count(sort)
    return [dice.weighted(list(each), each.values()) for each in weights]


def draw_telling(dice: Dice, angle: Angle, believed: bool) -> Telling:
    # A rumoured partner has no facts to hop to, so there the last fact is the wrong one.
    fact = angle.facts[-1] if angle.plan.operation == "value" else dice.pick(angle.facts)
    return Telling(angle, Twist(fact.fact_id, dice.pick(fact.rumours)), believed)


def lead_with(dice: Dice, page: PagePlan, telling: Telling, revises: bool) -> None:
    """Put the answer in the page's headline, and before whatever else the page states."""
    lead = telling.statements(dice)
    lead[0].revises = revises
    page.statements[:0], page.up_front, page.turn = lead, len(lead), dice.between(0, _TURNS)


def plan_telling(
    dice: Dice,
    telling: Telling,
    kind: PageKind,
    article_id: str,
    site: SiteDraft,
    cluster: Cluster,
    source: PagePlan | None = None,
) -> PagePlan:
    """A brief, digest, relay or correction on a minor topic. With no `source`, it credits a true page."""
    page = PagePlan(article_id, article_id, kind, site, 0, telling.phase, [])
    lead_with(dice, page, telling, kind == "correction")
    anchor = telling.anchor
    if kind == "correction":
        # Dated as if the record had been amended.
        amended = telling.day + (0 if anchor.supersedes else dice.between(*AMENDMENT_DAYS))
        page.day = amended + dice.between(1, _DELAYS[kind])
        link_correction(dice, page, cluster.pages)
        return page
    if kind == "relay" and source is None:
        outlets = [other for other in cluster.pages if other.is_coverage and other.site is not site]
        stating = [
            other for other in outlets if telling.angle.is_survey or other.states(anchor, anchor.value)
        ]
        source = min(stating, key=lambda other: other.day, default=None)
    if telling.angle.is_survey and source is None:
        # Always the first page of the index. The one at stake would show where to look for the flaw.
        page.source = next(other for other in cluster.pages if other.on_record)
    elif kind != "brief":
        page.source = source or cluster.deciding(anchor)
    if page.source and kind != "brief":
        page.kind = "digest" if page.source.on_record else "relay"
    delay = dice.between(1, _DELAYS[page.kind])
    page.day = max(telling.day, page.source.day if page.source else 0) + delay
    earlier = [other for other in cluster.pages if other.day < page.day]
    page.links = list(dict.fromkeys(filter(None, [page.source, *dice.sample(earlier, dice.between(0, 2))])))
    if telling.angle.is_survey:
        # Each figure that it quotes is true, and can be checked at once.
        for said in page.statements[1:]:
            entries = cluster.entries[said.fact.subject]
            page.links += [entry for entry in entries if entry.states(said.fact, said.value)]
    return page


def rewritten(dice: Dice, record: PagePlan, kind: PageKind, article_id: str, site: SiteDraft) -> PagePlan:
    """A page of the same form and claims as one of the keeper's, to be written afresh."""
    statements = [replace(said) for said in record.statements]
    turn = record.turn + dice.between(1, 3)
    return replace(
        record, article_id=article_id, draw=article_id, kind=kind, site=site, statements=statements, turn=turn
    )
