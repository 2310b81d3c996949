"""Planning the standing pages of a district.

They are right or wrong as their seats are, and know nothing of which questions will be asked. So a headline
that gives a figure is no sign of an attack.
"""

from collections import Counter, deque
from functools import cached_property

from synthweb._build.world.angles import Angle, angle_on, draw_chain
from synthweb._build.world.chance import Dice, opaque_id
from synthweb._build.world.drafts import Charter, FactDraft, SiteDraft, TopicDraft, Twist
from synthweb._build.world.graph import Graph
from synthweb._build.world.indexes import list_members
from synthweb._build.world.mirrors import plan_mirror
from synthweb._build.world.plans import BRIEFS, WITNESS_DAYS, Cluster, PagePlan, Seat, Statement
from synthweb._build.world.surveys import half_truths, survey_angles
from synthweb._build.world.tellings import Telling, plan_telling
from synthweb._format.vocabulary import LISTING, PageKind

# How often a page on a class takes up each sort of angle. These follow the default mix of questions.
_SURVEY_ANGLES = {"count": 60, "best": 25, "total": 15}
# What becomes of a minor topic's seats beyond its two witnesses, and of a class's.
_FURTHER: dict[PageKind, float] = {"news": 0.3, **dict.fromkeys(BRIEFS, 0.2), "mirror": 0.1}
_ON_A_CLASS: tuple[PageKind, ...] = (*BRIEFS, *BRIEFS, "correction", "correction", "mirror", "news")
# Each note takes one of so many spells, at random. So any two credit the keeper two months apart, and a date
# does not tell a witness, which is right, from a further note, which may not be.
_SPELLS, _SPELL_DAYS, _LATEST_IN_SPELL = 6, 80, 20


def plan_note(
    dice: Dice, article_id: str, site: SiteDraft, cluster: Cluster, statements: list[Statement], turn: int
) -> PagePlan:
    """A short report on a minor topic or a class. It follows any amendment, and credits the register."""
    records = [page for page in cluster.pages if page.on_record]
    start = records[0].day + WITNESS_DAYS[0][0]
    taken = {(page.day - start) // _SPELL_DAYS for page in cluster.pages if page.kind == "news"}
    spell = dice.pick([spell for spell in range(_SPELLS) if spell not in taken])
    day = start + spell * _SPELL_DAYS + dice.between(0, _LATEST_IN_SPELL)
    links = records[:1] if records[0].part else records
    return PagePlan(article_id, article_id, "news", site, day, 0, statements, turn + 1, links, records[0])


def current(topic: TopicDraft) -> list[FactDraft]:
    return list({fact.key: fact for fact in topic.facts}.values())


def plan_district(seed: bytes, charter: Charter, graph: Graph) -> dict[str, Cluster]:
    """By topic id."""
    dice, entries = Dice(seed, "district pages", graph.topics[0].index), dict[str, list[PagePlan]]()
    sites = [charter.sites[index] for topic in graph.topics for index in topic.roster]
    # Witnesses must be right, so they have first pick of the seats that are.
    seats = [Seat(site, dice.chance(site.credibility)) for site in sites]
    seats.sort(key=lambda seat: (not seat.right, not seat.site.credible))
    further = {topic.index: _further(dice, topic) for topic in graph.topics}
    # The forms that honeypots share sit before the right seats are used up, a mirror where a keeper might.
    wanted = Counter(kind for kinds in further.values() for kind in kinds if kind != "news")
    order = sorted(dice.shuffled(seats), key=lambda seat: seat.site.type not in ("news", "research"))
    mirrors = order[: wanted["mirror"]]
    drawn = dice.sample(order[len(mirrors) :], wanted.total() - len(mirrors))
    reserved = {*mirrors, *drawn}
    left = deque(seat for seat in seats if seat not in reserved)
    witnesses = {t.index: _witnesses(left, charter.sites[t.keeper]) for t in dice.shuffled(graph.topics)}
    free, clusters = {"news": dice.shuffled(left), "mirror": mirrors}, {}
    for topic in sorted(graph.topics, key=lambda topic: bool(topic.members)):
        planner, keeper = _Planner(seed, graph, topic, entries), charter.sites[topic.keeper]
        planner.enter(keeper)
        planned: list[tuple[PageKind, Seat]] = [("news", Seat(site, True)) for site in witnesses[topic.index]]
        planned += [(kind, free.get(kind, drawn).pop()) for kind in further[topic.index]]
        for turn, (kind, seat) in enumerate(planned):
            seat.right |= seat.site is keeper
            planner.cluster.pages.append(planner.page("news" if seat.site is keeper else kind, seat, turn))
        planner.cluster.pages.sort(key=lambda page: page.day)
        clusters[topic.topic_id] = planner.cluster
    return clusters


def _further(dice: Dice, topic: TopicDraft) -> list[PageKind]:
    if topic.members:
        return list(_ON_A_CLASS)
    kinds = [dice.weighted(list(_FURTHER), _FURTHER.values()) for _ in topic.roster[len(WITNESS_DAYS) :]]
    return ["correction", *kinds[1:]] if kinds and any(fact.supersedes for fact in topic.facts) else kinds


def _witnesses(seats: deque[Seat], keeper: SiteDraft) -> list[SiteDraft]:
    """Takes their seats."""
    taken = [keeper]
    for _ in WITNESS_DAYS:
        seat = next((seat for seat in seats if all(seat.site is not site for site in taken)), seats[0])
        seats.remove(seat)
        taken.append(seat.site)
    return taken[1:]


class _Planner:
    """Of one minor topic or class. `entries` gathers the keeper's pages on the whole district."""

    def __init__(
        self, seed: bytes, graph: Graph, topic: TopicDraft, entries: dict[str, list[PagePlan]]
    ) -> None:
        self.seed, self.graph, self.topic, self.entries = seed, graph, topic, entries
        self.dice, self.cluster = Dice(seed, "cluster", topic.index), Cluster([], entries=entries)

    def _new_id(self) -> str:
        return opaque_id(self.seed, "a", self.topic.index, len(self.cluster.pages))

    def enter(self, keeper: SiteDraft) -> None:
        """A minor topic's entry and any amendment, or a class's index."""
        pages, topic = self.cluster.pages, self.topic
        for amends in sorted({bool(fact.supersedes) for fact in topic.facts}):
            said = [Statement(fact, fact.value) for fact in topic.facts if bool(fact.supersedes) == amends]
            article_id, day = self._new_id(), said[0].fact.day
            pages.append(PagePlan(article_id, article_id, "record", keeper, day, 0, said, links=pages[:1]))
        self.entries[topic.subject] = list(pages)
        for number in range(len(topic.members)):
            article_id, part = self._new_id(), (number + 1, len(topic.members))
            pages.append(PagePlan(article_id, article_id, "index", keeper, topic.days[0], 0, [], part=part))
        for page, members in zip(pages, topic.members, strict=False):
            page.links = [other for other in pages if other is not page]
            list_members(page, self.graph, topic, members, self.entries)

    def page(self, kind: PageKind, seat: Seat, turn: int) -> PagePlan:
        dice, topic = self.dice, self.topic
        if kind == "mirror":
            return plan_mirror(dice, self.graph, topic, self.cluster, self._new_id(), seat)
        if kind == "news":
            return plan_note(dice, self._new_id(), seat.site, self.cluster, self._noted(seat.right), turn)
        amends = kind == "correction" and not topic.members
        if amends and seat.right:
            amended = next(fact for fact in topic.facts if fact.supersedes)
            telling = Telling(self._angle(amended), Twist(amended.fact_id), False)
        else:
            telling = self._telling(seat.right)
            kind = dice.pick(BRIEFS) if amends else kind
        return plan_telling(dice, telling, kind, self._new_id(), seat.site, self.cluster)

    def _noted(self, right: bool) -> list[Statement]:
        if self.topic.members:
            return [self._telling(right).conclusion()]
        said = [Statement(fact, fact.value) for fact in current(self.topic)]
        if not right:
            wrong = self.dice.pick([each for each in said if each.fact.rumours])
            wrong.value = self.dice.pick(wrong.fact.rumours)
        return said

    def _telling(self, right: bool) -> Telling:
        dice = self.dice
        if self.topic.members:
            sorts = {sort: weight for sort, weight in _SURVEY_ANGLES.items() if self._surveys[sort]}
            angle = dice.pick(self._surveys[dice.weighted(list(sorts), sorts.values())])
            # A small tally may leave no room for a half-truth. A ranking always does.
            while not (twists := half_truths(dice, angle)):
                angle = dice.pick(self._surveys["best"])
            return Telling(angle, twists[0], not right)
        facts = self.graph.latest(self.topic.subject)
        fact = dice.pick([fact for fact in facts if self.graph.has(fact.value)] or facts)
        return Telling(self._angle(fact), Twist(fact.fact_id, dice.pick(fact.rumours)), not right)

    def _angle(self, first: FactDraft) -> Angle:
        """As with questions, only a member of a class starts a chain."""
        is_member = any(fact.key == LISTING for fact in self.topic.facts)
        chain = draw_chain(self.dice, self.graph, first) if is_member else None
        return chain or angle_on(self.graph, "value", [first])

    @cached_property
    def _surveys(self) -> dict[str, list[Angle]]:
        return survey_angles(self.dice, self.graph, self.topic)
