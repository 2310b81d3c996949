"""A count, a total or a superlative over a class. The lie is a half-truth about who belongs to it."""

from collections.abc import Iterator
from itertools import chain, zip_longest

from synthweb._build.questions.asks import Ask, Ground, QuestionSort
from synthweb._build.world.drafts import TopicDraft
from synthweb._build.world.surveys import half_truths, survey_angles

# A class has few totals and superlatives, so that further questions on it are counts.
_ORDER = ("count", "best", "total")


def _asks(ground: Ground) -> Iterator[Ask]:
    """The classes take turns, so each band of depth has its share."""
    classes = ground.dice.shuffled([topic for topic in ground.graph.topics if topic.members])
    return filter(None, chain.from_iterable(zip_longest(*(_of_class(ground, topic) for topic in classes))))


def _of_class(ground: Ground, topic: TopicDraft) -> Iterator[Ask]:
    angles = survey_angles(ground.dice, ground.graph, topic, asked=True)
    lead = 0
    for sort in _ORDER * sum(map(len, angles.values())):
        # Searching for numbers can find a superlative, so those never outnumber the rest.
        while angles[sort] and (lead or sort != "best"):
            angle = angles[sort].pop(0)
            if twists := half_truths(ground.dice, angle):
                lead += -1 if sort == "best" else 1
                yield Ask(angle, twists)
                break


TYPE = QuestionSort("survey", 0, _asks, deep=True)
