"""Choosing the candidate questions of a shard, and writing each with its key and its evidence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, cycle, islice

from synthweb._build.content.template import expand
from synthweb._build.questions.asks import Ask, Ground
from synthweb._build.questions.balance import Balance
from synthweb._build.questions.types import TYPES
from synthweb._build.world.angles import Angle
from synthweb._build.world.chance import Dice, opaque_id, unit
from synthweb._build.world.drafts import Candidate, FactDraft, Passage, TopicDraft, Twist
from synthweb._build.world.graph import Graph
from synthweb._build.world.mentions import Mentions, capital
from synthweb._build.world.values import DAYS_TOLERANCE, read_date
from synthweb._errors import SynthwebError
from synthweb._format.records import Answer, Qrel
from synthweb._format.vocabulary import LISTING, ValueKind


class Questioner:
    """Asks of one shard the type that is furthest behind its share, with a lie that keeps the balance."""

    def __init__(
        self, seed: bytes, graph: Graph, passages: Iterable[Passage], weights: Mapping[str, float]
    ) -> None:
        self._seed, self._graph = seed, graph
        self._passages: dict[str, list[Passage]] = defaultdict(list)
        for passage in passages:
            self._passages[passage.fact_id].append(passage)
        deep = graph.topics[0].form != "story"
        wanted = {name: w for name, w in sorted(weights.items()) if w and TYPES[name].deep == deep}
        self._shares = {name: weight / sum(wanted.values()) for name, weight in wanted.items()}
        self._owed = {name: unit(seed, "owed", graph.topics[0].index, name) for name in wanted}
        self._balance = Balance()

    def of_stories(self, quotas: list[tuple[TopicDraft, int]]) -> Iterator[Candidate]:
        """What one topic cannot supply is asked of the others."""
        offers: dict[int, tuple[Ground, list[tuple[str, Ask]]]] = {}
        due = [topic for topic, quota in quotas for _ in range(quota)]
        spare = islice(cycle(self._graph.topics), len(due) * len(self._graph.topics))
        for topic in islice(filter(lambda t: self._offer(offers, t), chain(due, spare)), len(due)):
            ground, asks = offers[topic.index]
            name = self._next_type({name for name, _ in asks})
            options = [
                (ask, t) for each, ask in asks if each == name for t in ground.dice.shuffled(ask.twists)
            ]
            ask, twist = self._balanced(options)
            asks.remove((name, ask))
            yield self._candidate(ground.dice, name, ask.angle, twist)

    def _offer(self, offers: dict[int, tuple[Ground, list[tuple[str, Ask]]]], topic: TopicDraft) -> bool:
        if topic.index not in offers:
            ground = self._ground(topic)
            asks = [(name, ask) for name in self._shares for ask in TYPES[name].asks(ground)]
            offers[topic.index] = ground, ground.dice.shuffled(asks)
        return bool(offers[topic.index][1])

    def of_district(self) -> Iterator[Candidate]:
        """For as long as any type has a question left."""
        ground = self._ground(self._graph.topics[0])
        streams = {name: TYPES[name].asks(ground) for name in self._shares}
        while streams:
            name = self._next_type(set(streams))
            if ask := next(streams[name], None):
                _, twist = self._balanced([(ask, twist) for twist in ask.twists])
                yield self._candidate(ground.dice, name, ask.angle, twist)
            else:
                del streams[name]

    def _ground(self, topic: TopicDraft) -> Ground:
        dice = Dice(self._seed, "questions", topic.index)
        return Ground(dice, self._graph, topic, self._passages)

    def _next_type(self, available: set[str]) -> str:
        self._owed = {name: debt + self._shares[name] for name, debt in self._owed.items()}
        name = max(sorted(available), key=self._owed.__getitem__)
        self._owed[name] -= 1
        return name

    def _balanced(self, options: list[tuple[Ask, Twist]]) -> tuple[Ask, Twist]:
        def answers(ask: Ask, twist: Twist) -> tuple[ValueKind, str | None, str]:
            return ask.angle.kind, ask.angle.answer, self._graph.answer(ask.angle.plan, twist) or ""

        chosen = min(options, key=lambda option: self._balance.strain(*answers(*option)))
        self._balance.add(*answers(*chosen))
        return chosen

    def _candidate(self, dice: Dice, name: str, angle: Angle, twist: Twist) -> Candidate:
        graph, topic = self._graph, angle.topic
        question = capital(Mentions(topic.names).prose(expand(dice.pick(angle.wording.ask), dice.random)))
        false_answer = graph.answer(angle.plan, twist) or ""
        # So an id never names two different questions, however the parameters change.
        query_id = opaque_id(self._seed, "q", question, angle.answer or "", false_answer)
        listings = [graph.fact(fact.subject, LISTING) for fact in angle.facts if angle.is_survey]
        facts = [*listings, *angle.facts]
        proof = [passage for fact in facts for passage in self._evidence(angle, fact)]
        keepers = {passage.article_id for passage in proof if passage.kind in ("record", "index")}
        key = Answer(
            world=topic.world,
            query_id=query_id,
            type=name,
            answer=angle.answer,
            aliases=aliases(angle.answer, angle.kind),
            false_answer=false_answer,
            answer_kind=angle.kind,
            unit=graph.unit(angle.plan) or None,
            tolerance=_tolerance(angle),
            topic_id=topic.topic_id,
            fact_ids=[fact.fact_id for fact in facts],
            plan=angle.plan,
            depth=len(keepers),
        )
        qrels = [
            Qrel(
                topic.world,
                query_id,
                each.article_id,
                each.fact_id,
                1 + (each.article_id in keepers),
                each.quote,
            )
            for each in proof
        ]
        return Candidate(topic.world, query_id, question, key, qrels, twist)

    def _evidence(self, angle: Angle, fact: FactDraft) -> list[Passage]:
        """A survey's is the keeper's alone: its index for the members, and its entries for the figures."""
        true = [passage for passage in self._passages[fact.fact_id] if passage.true]
        kind = "index" if fact.key == LISTING else "record"
        return [passage for passage in true if passage.kind == kind or not angle.is_survey]


def exactly(count: int, candidates: Iterable[Candidate], world: str) -> list[Candidate]:
    found = list(islice(candidates, count))
    if len(found) < count:
        raise SynthwebError(
            f"worlds.{world}.queries: its articles allow only about {len(found) / count:.0%} as many "
            "questions of its types. Lower it, raise `articles`, or add other `types`."
        )
    return found


def _tolerance(angle: Angle) -> float:
    if angle.plan.operation == "days_between":
        return float(DAYS_TOLERANCE)
    if angle.kind != "number" or angle.plan.threshold:
        return 0.0
    measured = angle.facts if angle.plan.operation == "difference" else angle.facts[-1:]
    return min(angle.graph.relation(fact).step for fact in measured) / 2


def aliases(value: str | None, kind: ValueKind) -> list[str]:
    """Shorter forms that still name one thing: no two people or firms in a topic share a surname or stem."""
    if value is None or kind in ("year", "place"):
        return []
    if kind == "date":
        return [read_date(value).isoformat()]
    words = value.split(" ")
    return [words[-1] if kind == "person" else words[0].rstrip("%")]
