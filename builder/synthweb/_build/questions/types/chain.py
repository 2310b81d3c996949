"""A fact reached by hops between minor topics. Only the first is named, and the lie is about it."""

from collections.abc import Iterator

from synthweb._build.questions.asks import Ask, Ground, QuestionSort, planted
from synthweb._build.world.angles import draw_chain
from synthweb._build.world.drafts import Twist

_ROUNDS = 12


def _asks(ground: Ground) -> Iterator[Ask]:
    dice, graph = ground.dice, ground.graph
    members = [member for topic in graph.topics if topic.members for member in graph.members(topic.subject)]
    firsts = [fact for member in members for fact in graph.latest(member) if graph.has(fact.value)]
    asked = set()
    for first in (first for _ in range(_ROUNDS) for first in dice.shuffled(firsts)):
        angle = draw_chain(dice, graph, first)
        if angle and angle.plan.key not in asked and ground.is_open(angle) and ground.is_proven(angle):
            # The false trail must end elsewhere, and not where a rumour leads.
            stated = (Twist(first.fact_id, passage.value) for passage in ground.passages[first.fact_id])
            if graph.answer(angle.plan, planted(first)) not in {graph.answer(angle.plan, t) for t in stated}:
                asked.add(angle.plan.key)
                yield Ask(angle, [planted(first)])


TYPE = QuestionSort("chain", 0, _asks, deep=True)
