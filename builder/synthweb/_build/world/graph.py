"""The facts of a shard as a graph, and the answer that a plan gives on it."""

from collections.abc import Iterable
from decimal import Decimal

from synthweb._build.content.catalogue import relation_of
from synthweb._build.content.storyline import Relation
from synthweb._build.world.drafts import FactDraft, TopicDraft, Twist
from synthweb._build.world.values import read_amount, read_date, write_amount
from synthweb._format.records import Plan
from synthweb._format.vocabulary import LISTING, SURVEY_OPERATIONS


class Graph:
    """With a `twist`, each method answers as someone would who believed it."""

    def __init__(self, topics: Iterable[TopicDraft]) -> None:
        self.topics = list(topics)
        self._homes = {name.full: t for t in self.topics for name in (t.name("subject"), *t.partners)}
        self._by_id = {fact.fact_id: fact for topic in self.topics for fact in topic.facts}
        # An amendment comes after the fact that it replaces.
        self._latest = {(fact.subject, fact.label): fact for fact in self._by_id.values()}

    def topic(self, subject: str) -> TopicDraft:
        return self._homes[subject]

    def has(self, subject: str | None) -> bool:
        return subject in self._homes

    def by_id(self, fact_id: str) -> FactDraft:
        return self._by_id[fact_id]

    def fact(self, subject: str, label: str) -> FactDraft:
        return self._latest[subject, label]

    def latest(self, subject: str) -> list[FactDraft]:
        """The subject's own facts as they stand, its listing aside."""
        labels = dict.fromkeys(f.label for f in self.topic(subject).facts if f.subject == subject)
        return [self.fact(subject, label) for label in labels if label != LISTING]

    def relation(self, fact: FactDraft) -> Relation:
        return relation_of(self.topic(fact.subject).storyline, fact.key)

    def members(self, name: str, twist: Twist | None = None) -> list[str]:
        listed = [member for page in self.topic(name).members for member in page]
        return [m for m in listed if m not in twist.left_out] + twist.added if twist else listed

    def outsiders(self, name: str) -> list[str]:
        """Things of the same sort in other classes."""
        own = self.topic(name)
        others = (t for t in self.topics if t.members and t.storyline == own.storyline and t is not own)
        return [member for other in others for member in self.members(other.subject)]

    def path(self, plan: Plan, twist: Twist | None = None) -> list[tuple[FactDraft, str | None]]:
        """Each fact that the plan reads, with the value taken for it."""
        if plan.operation in SURVEY_OPERATIONS:
            (lookup,) = plan.lookups
            facts = (
                self.fact(member, lookup.relation) for member in self.members(lookup.subject or "", twist)
            )
            return [(fact, fact.value) for fact in facts]
        steps: list[tuple[FactDraft, str | None]] = []
        for lookup in plan.lookups:
            fact = self.fact(lookup.subject or steps[-1][1] or "", lookup.relation)
            steps.append((fact, twist.value if twist and twist.fact_id == fact.fact_id else fact.value))
        return steps

    def ranked(self, plan: Plan, twist: Twist | None = None) -> list[FactDraft]:
        """The members that a survey is after: the best first, those that count, or all of them."""
        amounts = [(read_amount(value or ""), fact) for fact, value in self.path(plan, twist)]
        if plan.threshold:
            limit, sign = read_amount(plan.threshold), 1 if plan.operation == "count_above" else -1
            return [fact for amount, fact in amounts if sign * (amount - limit) > 0]
        amounts.sort(key=lambda pair: pair[0], reverse=plan.operation == "largest")
        return [fact for _, fact in amounts]

    def answer(self, plan: Plan, twist: Twist | None = None) -> str | None:
        if plan.operation in ("largest", "smallest"):
            return self.ranked(plan, twist)[0].subject
        if plan.threshold:
            return write_amount(Decimal(len(self.ranked(plan, twist))), self.unit(plan))
        values = [value for _, value in self.path(plan, twist)]
        if plan.operation == "value":
            return values[-1]
        if not all(values):
            return None
        if plan.operation == "days_between":
            first, second = (read_date(value or "") for value in values)
            return write_amount(Decimal((second - first).days), "days")
        amounts = [read_amount(value or "") for value in values]
        total = sum(amounts, Decimal()) if plan.operation == "total" else amounts[0] - amounts[1]
        return write_amount(total, self.unit(plan))

    def unit(self, plan: Plan) -> str:
        """Of the answer; empty if it has none."""
        if plan.operation in ("largest", "smallest"):
            return ""
        if plan.operation == "days_between":
            return "days"
        if plan.threshold:
            return self.topic(plan.lookups[0].subject or "").subtopic
        unit = self.relation(self.path(plan)[-1][0]).unit or ""
        if plan.operation == "difference":
            return "percentage points" if unit == "%" else unit or "years"
        return unit
