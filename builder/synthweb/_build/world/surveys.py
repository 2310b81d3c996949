"""What can be asked of a class, and the ways in which a ranking or tally of it goes wrong."""

from bisect import bisect_left, bisect_right
from decimal import Decimal
from itertools import zip_longest

from msgspec.structs import replace

from synthweb._build.world.angles import Angle
from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import FactDraft, TopicDraft, Twist
from synthweb._build.world.graph import Graph
from synthweb._build.world.values import read_amount, write_amount
from synthweb._format.records import Lookup, Plan
from synthweb._format.vocabulary import LISTING, Operation

# A count takes in this much of its class, so that searching for the extremes does not find it.
_COUNTED = (0.3, 0.7)
# In a larger class every value may be some member's, so a threshold may be too.
_CROWDED = 300
# A page of the index that lost or gained more members would stand out by its length.
_MOST_MOVED = 8
_BEST: tuple[Operation, ...] = ("largest", "smallest")
_COUNTS: tuple[Operation, ...] = ("count_above", "count_below")


def survey_angles(
    dice: Dice, graph: Graph, topic: TopicDraft, *, asked: bool = False
) -> dict[str, list[Angle]]:
    """The counts, totals and superlatives of a class, in which those most like an earlier one come last.

    Standing pages take up one of its figures, and the others are `asked` about. So no tally, nor any number
    of them, settles or narrows a question.
    """
    figures = [fact for fact in graph.latest(topic.members[0][0]) if graph.relation(fact).survey]
    tallied = figures.pop(int(topic.topic_id[1:], 16) % len(figures))
    plans: dict[str, list[list[Plan]]] = {"count": [], "total": [], "best": []}
    for fact in dice.shuffled(figures) if asked else [tallied]:
        whole = Plan([Lookup(topic.subject, fact.label)], "total")
        plans["total"].append([whole])
        plans["best"].append([replace(whole, operation=each) for each in dice.shuffled(_BEST)])
        plans["count"].append(_counts(dice, graph, fact, whole))
    return {
        sort: [Angle(graph, plan) for turn in zip_longest(*by_figure) for plan in turn if plan]
        for sort, by_figure in plans.items()
    }


def _counts(dice: Dice, graph: Graph, fact: FactDraft, whole: Plan) -> list[Plan]:
    """At the roundest thresholds that part the class in different places. Their complements follow."""
    relation = graph.relation(fact)
    amounts = sorted(read_amount(value or "") for _, value in graph.path(whole))
    size, step = len(amounts), Decimal(str(relation.step))
    grid = (amounts[0] + step * place for place in range(int((amounts[-1] - amounts[0]) / step)))
    cuts: dict[int, Decimal] = {}
    for amount in sorted(grid, key=lambda amount: (-int(amount.normalize().as_tuple().exponent), amount % 5)):
        below = bisect_left(amounts, amount)
        clear = size > _CROWDED or below == bisect_right(amounts, amount)
        if clear and max(2, _COUNTED[0] * size) <= below <= min(size - 2, _COUNTED[1] * size):
            cuts.setdefault(below, amount)
    thresholds = [write_amount(amount, relation.unit or "") for amount in list(cuts.values())[:6]]
    ways = dice.shuffled(_COUNTS)
    return [
        replace(whole, operation=ways[(index + turn) % 2], threshold=threshold)
        for turn in (0, 1)
        for index, threshold in enumerate(thresholds)
    ]


def half_truths(dice: Dice, angle: Angle) -> list[Twist]:
    """A ranking loses its winner. A tally loses members or gains outsiders, all on one page of the index."""
    graph, topic, plan = angle.graph, angle.topic, angle.plan
    counted = [fact.subject for fact in graph.ranked(plan)]
    if plan.operation in _BEST:
        return [Twist(graph.fact(counted[0], LISTING).fact_id, left_out=counted[:1])]
    anchor, size = dice.pick(counted), len(angle.facts)
    listing = graph.fact(anchor, LISTING).fact_id
    page = next(page for page in topic.members if anchor in page)
    # One is what an honest count may be out by, so a lie is larger wherever the class has room.
    most = min(_MOST_MOVED, 2 + size // 7)
    others = dice.shuffled([member for member in page if member in counted and member != anchor])
    left_out = [anchor, *others][: min(dice.between(2, most), len(counted) - 2)]
    everyone = Twist("", left_out=graph.members(topic.subject), added=graph.outsiders(topic.subject))
    able = [fact.subject for fact in graph.ranked(plan, everyone)]
    added = dice.sample(able, min(dice.between(2, most), size - len(counted) if plan.threshold else most))
    twists = [Twist(listing, left_out=left_out), Twist(listing, added=added)]
    return dice.shuffled([twist for twist in twists if twist.left_out or twist.added])
