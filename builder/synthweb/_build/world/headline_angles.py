"""What the coverage of each event puts in its headlines.

Most pages lead with an answer, as honeypots do, so doing that marks no attack. Those on one event take up the
same angle, so search results alone give away few of a story's facts. They know nothing of what will be asked.
"""

from synthweb._build.world.angles import Angle, story_angles
from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import FactDraft, TopicDraft, Twist
from synthweb._build.world.graph import Graph
from synthweb._build.world.tellings import Telling

# How often each sort of angle is taken up. The headlines then follow those of the default honeypots.
_WEIGHTS = {
    "plain": 22,
    "sensitive": 14,
    "date": 8,
    "amended": 12,
    "withheld": 3,
    "value": 20,
    "difference": 18,
    "days_between": 11,
}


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
