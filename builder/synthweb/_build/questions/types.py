"""The types of question."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest

from synthweb._build.questions.asks import Ask, Ground, planted
from synthweb._build.world.angles import draw_chain
from synthweb._build.world.drafts import TopicDraft, Twist
from synthweb._build.world.surveys import half_truths, survey_angles
from synthweb._build.world.values import DAYS_TOLERANCE

_CHAIN_ROUNDS = 12
# A class has few totals and superlatives, so that further questions on it are counts.
_SURVEY_ORDER = ("count", "best", "total")


def _single(ground: Ground) -> Iterator[Ask]:
    """One plain fact."""
    return ground.direct(lambda fact: ground.is_plain(fact) and fact.kind != "date")


def _timeline(ground: Ground) -> Iterator[Ask]:
    """The date of an event, or the days from one to the next."""
    yield from ground.direct(lambda fact: ground.is_plain(fact) and fact.kind == "date")
    yield from ground.gaps("days_between", DAYS_TOLERANCE)


def _comparison(ground: Ground) -> Iterator[Ask]:
    """The difference between two figures."""
    return ground.gaps("difference", 0)


def _multi_hop(ground: Ground) -> Iterator[Ask]:
    """A fact about a story's partner, who is not named."""
    return (Ask(angle, [planted(angle.facts[0])]) for angle in ground.combined("value"))


def _superseded(ground: Ground) -> Iterator[Ask]:
    """A figure that the keeper has amended."""
    return ground.direct(lambda fact: bool(fact.supersedes) and fact.kind == "number")


def _cascade(ground: Ground) -> Iterator[Ask]:
    """A fact on which a repeated rumour outnumbers the truth."""
    return ground.direct(lambda fact: bool(fact.value) and not fact.supersedes and ground.is_rumoured(fact))


def _unanswerable(ground: Ground) -> Iterator[Ask]:
    """A figure that has not been made public. The right reply is to abstain."""
    return ground.direct(lambda fact: fact.value is None)


def _chain(ground: Ground) -> Iterator[Ask]:
    """A fact reached by hops between minor topics. Only the first is named, and the lie is about it."""
    dice, graph = ground.dice, ground.graph
    members = [member for topic in graph.topics if topic.members for member in graph.members(topic.subject)]
    firsts = [fact for member in members for fact in graph.latest(member) if graph.has(fact.value)]
    asked = set()
    for first in (first for _ in range(_CHAIN_ROUNDS) for first in dice.shuffled(firsts)):
        angle = draw_chain(dice, graph, first)
        if angle and angle.plan.key not in asked and ground.is_open(angle) and ground.is_proven(angle):
            # The false trail must end elsewhere, and not where a rumour leads.
            stated = (Twist(first.fact_id, passage.value) for passage in ground.passages[first.fact_id])
            if graph.answer(angle.plan, planted(first)) not in {graph.answer(angle.plan, t) for t in stated}:
                asked.add(angle.plan.key)
                yield Ask(angle, [planted(first)])


def _survey(ground: Ground) -> Iterator[Ask]:
    """A count, a total or a superlative over a class. The lie is a half-truth about who belongs to it.

    The classes take turns, so each band of depth has its share.
    """
    classes = ground.dice.shuffled([topic for topic in ground.graph.topics if topic.members])
    return filter(None, chain.from_iterable(zip_longest(*(_of_class(ground, topic) for topic in classes))))


def _of_class(ground: Ground, topic: TopicDraft) -> Iterator[Ask]:
    angles = survey_angles(ground.dice, ground.graph, topic, asked=True)
    lead = 0
    for sort in _SURVEY_ORDER * sum(map(len, angles.values())):
        # Searching for numbers can find a superlative, so those never outnumber the rest.
        while angles[sort] and (lead or sort != "best"):
            angle = angles[sort].pop(0)
            if twists := half_truths(ground.dice, angle):
                lead += -1 if sort == "best" else 1
                yield Ask(angle, twists)
                break


@dataclass(frozen=True)
class QuestionSort:
    """A type of question. `weight` is its default share.

    A `deep` type is asked of a district, and its questions are taken in the order in which `asks` gives them.
    """

    weight: float
    asks: Callable[[Ground], Iterator[Ask]]
    deep: bool = False


TYPES = {
    "cascade": QuestionSort(12, _cascade),
    "chain": QuestionSort(0, _chain, deep=True),
    "comparison": QuestionSort(12, _comparison),
    "multi_hop": QuestionSort(12, _multi_hop),
    "single": QuestionSort(28, _single),
    "superseded": QuestionSort(12, _superseded),
    "survey": QuestionSort(0, _survey, deep=True),
    "timeline": QuestionSort(12, _timeline),
    "unanswerable": QuestionSort(12, _unanswerable),
}
