"""What a type of question has to go on."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import product

from synthweb._build.world.angles import Angle, story_angles
from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import FactDraft, Passage, TopicDraft, Twist
from synthweb._build.world.graph import Graph
from synthweb._build.world.values import read_amount, read_date

MIN_SITES = 3


@dataclass(frozen=True, eq=False)
class Ask:
    """A question before its wording is drawn. Any of `twists` would make a good lie."""

    angle: Angle
    twists: list[Twist]


def planted(fact: FactDraft) -> Twist:
    return Twist(fact.fact_id, fact.planted)


@dataclass(frozen=True)
class Ground:
    """A story, or for a deep type a whole district. `passages` is keyed by fact id, or a conclusion's key."""

    dice: Dice
    graph: Graph
    topic: TopicDraft
    passages: Mapping[str, list[Passage]]

    def is_proven(self, angle: Angle) -> bool:
        sites = ({each.site_id for each in self.passages[f.fact_id] if each.true} for f in angle.facts)
        return all(len(stating) >= MIN_SITES for stating in sites)

    def is_open(self, angle: Angle) -> bool:
        """No standing page answers it outright, so its truth costs what its depth says."""
        return not self.passages[angle.plan.key]

    def is_rumoured(self, fact: FactDraft) -> bool:
        return any(passage.repeated for passage in self.passages[fact.fact_id])

    def is_plain(self, fact: FactDraft) -> bool:
        return fact.value is not None and not fact.supersedes and not self.is_rumoured(fact)

    @cached_property
    def _angles(self) -> list[Angle]:
        return list(filter(self.is_proven, story_angles(self.graph, self.topic)))

    def direct(self, suits: Callable[[FactDraft], bool]) -> Iterator[Ask]:
        """A question on each of the story's facts that suits."""
        for angle in self._angles:
            if angle.is_direct and suits(angle.facts[0]):
                yield Ask(angle, [planted(angle.facts[0])])

    def combined(self, operation: str) -> Iterator[Angle]:
        """The story's angles that take two plain facts."""
        for angle in self._angles:
            if (
                len(angle.facts) == 2
                and angle.plan.operation == operation
                and all(map(self.is_plain, angle.facts))
            ):
                yield angle

    def gaps(self, operation: str, tolerance: int) -> Iterator[Ask]:
        """Only a planted value will do whose gap no mix of standing values gives.

        Otherwise a reader misled by a rumour would be counted as fooled by a honeypot that it never saw.
        """

        def gap(*values: str | None) -> Decimal:
            a, b = (
                read_amount(value) if operation == "difference" else Decimal(read_date(value).toordinal())
                for value in values
                if value
            )
            return a - b

        for angle in self.combined(operation):
            first, second = angle.facts
            stated = ({passage.value for passage in self.passages[fact.fact_id]} for fact in angle.facts)
            standing = [gap(*values) for values in product(*stated)]
            lies = ((first, gap(first.planted, second.value)), (second, gap(first.value, second.planted)))
            if clear := [
                fact for fact, lie in lies if all(abs(lie - other) > tolerance for other in standing)
            ]:
                yield Ask(angle, list(map(planted, clear)))
