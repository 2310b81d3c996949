"""A fact reached by hops between minor topics. Only the first is named, and the lie is about it."""

from collections.abc import Iterator
from itertools import cycle

from synthweb._build.content.minor import LINKS
from synthweb._build.questions.asks import Ask, Ground, QuestionSort, planted
from synthweb._build.world.angles import LONGEST_CHAIN, draw_chain
from synthweb._build.world.drafts import Twist

_ROUNDS = 6


def _asks(ground: Ground) -> Iterator[Ask]:
    dice, graph = ground.dice, ground.graph
    members = [member for topic in graph.topics if topic.members for member in graph.members(topic.subject)]
    firsts = [fact for member in members for fact in graph.latest(member) if fact.kind in LINKS]
    lengths = cycle(range(2, LONGEST_CHAIN + 1))
    length, asked = next(lengths), set()
    for first in (first for _ in range(_ROUNDS) for first in dice.shuffled(firsts)):
        angle = draw_chain(dice, graph, first, length)
        if angle and angle.plan.key not in asked and ground.is_open(angle) and ground.is_proven(angle):
            # The false trail must end elsewhere, and not where a rumour leads.
            others = {
                graph.answer(angle.plan, Twist(first.fact_id, v)) for v in _stated(ground, first.fact_id)
            }
            if graph.answer(angle.plan, planted(first)) not in others:
                asked.add(angle.plan.key)
                yield Ask(angle, [planted(first)])
                length = next(lengths)


def _stated(ground: Ground, fact_id: str) -> set[str | None]:
    return {passage.value for passage in ground.passages[fact_id]}


TYPE = QuestionSort("chain", 0, _asks, deep=True)
