"""Planning the standing pages of a district."""

from collections import deque

from synthweb._build.world.chance import Dice, opaque_id
from synthweb._build.world.drafts import Charter, FactDraft, SiteDraft, TopicDraft
from synthweb._build.world.graph import Graph
from synthweb._build.world.indexes import list_members
from synthweb._build.world.plans import BRIEFS, WITNESS_DAYS, Cluster, PagePlan, Seat, Statement
from synthweb._build.world.sidelines import Sidelines
from synthweb._format.vocabulary import PageKind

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
    return _DistrictPlanner(seed, charter, graph).plan()


class _DistrictPlanner:
    def __init__(self, seed: bytes, charter: Charter, graph: Graph) -> None:
        self.seed, self.charter, self.graph = seed, charter, graph
        self.dice = Dice(seed, "district pages", graph.topics[0].index)
        sites = [charter.sites[index] for topic in graph.topics for index in topic.roster]
        seats = [Seat(site, self.dice.chance(site.credibility)) for site in sites]
        # Witnesses must be right, so they have first pick of the seats that are.
        self.seats = deque(sorted(seats, key=lambda seat: (not seat.right, not seat.site.credible)))
        self.entries: dict[str, list[PagePlan]] = {}
        self.clusters = {topic.topic_id: Cluster([], entries=self.entries) for topic in graph.topics}

    def plan(self) -> dict[str, Cluster]:
        classes = [topic for topic in self.graph.topics if topic.members]
        minors = [topic for topic in self.graph.topics if not topic.members]
        further = {topic.topic_id: self._further(topic) for topic in self.graph.topics}
        # The forms that honeypots share take their seats as they come, before the right ones are used up.
        drawn = self.dice.sample(self.seats, sum(k != "news" for kinds in further.values() for k in kinds))
        reserved = set(drawn)
        self.seats = deque(seat for seat in self.seats if seat not in reserved)
        witnesses = {
            topic.topic_id: self._witnesses(topic) for topic in self.dice.shuffled(self.graph.topics)
        }
        rest = self.dice.shuffled(self.seats)
        for topic in [*minors, *classes]:
            side, keeper = self._sidelines(topic), self.charter.sites[topic.keeper]
            (self._index if topic.members else self._entries)(side, keeper)
            planned: list[tuple[PageKind, Seat]] = [
                ("news", Seat(s, True)) for s in witnesses[topic.topic_id]
            ]
            planned += [(k, (rest if k == "news" else drawn).pop()) for k in further[topic.topic_id]]
            for turn, (kind, seat) in enumerate(planned):
                seat.right |= seat.site is keeper
                side.cluster.pages.append(_page(side, "news" if seat.site is keeper else kind, seat, turn))
        for cluster in self.clusters.values():
            cluster.pages.sort(key=lambda page: page.day)
        return self.clusters

    def _witnesses(self, topic: TopicDraft) -> list[SiteDraft]:
        taken = [self.charter.sites[topic.keeper]]
        for _ in WITNESS_DAYS:
            seat = next(
                (seat for seat in self.seats if all(seat.site is not site for site in taken)), self.seats[0]
            )
            self.seats.remove(seat)
            taken.append(seat.site)
        return taken[1:]

    def _sidelines(self, topic: TopicDraft) -> Sidelines:
        cluster = self.clusters[topic.topic_id]

        def new_id() -> str:
            return opaque_id(self.seed, "a", topic.index, len(cluster.pages))

        return Sidelines(Dice(self.seed, "cluster", topic.index), self.graph, topic, cluster, new_id)

    def _further(self, topic: TopicDraft) -> list[PageKind]:
        if topic.members:
            return list(_ON_A_CLASS)
        kinds = [
            self.dice.weighted(list(_FURTHER), _FURTHER.values()) for _ in topic.roster[len(WITNESS_DAYS) :]
        ]
        return ["correction", *kinds[1:]] if kinds and any(fact.supersedes for fact in topic.facts) else kinds

    def _entries(self, side: Sidelines, keeper: SiteDraft) -> None:
        pages, facts = side.cluster.pages, side.topic.facts
        for amends in dict.fromkeys(sorted(bool(fact.supersedes) for fact in facts)):
            said = [Statement(fact, fact.value) for fact in facts if bool(fact.supersedes) == amends]
            article_id, day = side.new_id(), said[0].fact.day
            pages.append(PagePlan(article_id, article_id, "record", keeper, day, 0, said, links=pages[:1]))
        self.entries[side.topic.subject] = list(pages)

    def _index(self, side: Sidelines, keeper: SiteDraft) -> None:
        pages, topic = side.cluster.pages, side.topic
        for number in range(len(topic.members)):
            article_id, part = side.new_id(), (number + 1, len(topic.members))
            pages.append(PagePlan(article_id, article_id, "index", keeper, topic.days[0], 0, [], part=part))
        for page, members in zip(pages, topic.members, strict=True):
            page.links = [other for other in pages if other is not page]
            list_members(page, self.graph, topic, members, self.entries)


def _page(side: Sidelines, kind: PageKind, seat: Seat, turn: int) -> PagePlan:
    topic, dice = side.topic, side.dice
    if kind == "mirror":
        return side.mirror(seat)
    if kind == "correction" and not topic.members:
        amended = next(fact for fact in topic.facts if fact.supersedes)
        return side.correction(seat.site, amended) if seat.right else side.brief(seat)
    if kind != "news":
        return side.brief(seat, kind)
    if topic.members:
        said = [side.telling(seat.right).conclusion()]
    else:
        said = [Statement(fact, fact.value) for fact in current(topic)]
        if not seat.right:
            wrong = dice.pick([each for each in said if each.fact.rumours])
            wrong.value = dice.pick(wrong.fact.rumours)
    return plan_note(dice, side.new_id(), seat.site, side.cluster, said, turn)
