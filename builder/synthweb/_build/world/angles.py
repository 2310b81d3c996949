"""An angle is something that can be asked, with its wording. Questions and briefs both take one up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from synthweb._build.content.catalogue import catalogue, minor_storyline, storyline
from synthweb._build.content.minor import LINKS
from synthweb._build.content.shared import Grammar, grammar
from synthweb._build.content.template import wordings
from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import FactDraft, Name, TopicDraft
from synthweb._build.world.graph import Graph
from synthweb._build.world.plans import Wording
from synthweb._format.records import Lookup, Plan
from synthweb._format.vocabulary import SURVEY_OPERATIONS, Operation, ValueKind


def _any_of(wordings: Sequence[str]) -> str:
    return wordings[0] if len(wordings) == 1 else f"[{'|'.join(wordings)}]"


def _filled(frames: Sequence[str], **slots: str) -> list[str]:
    for slot, words in slots.items():
        frames = [frame.replace(f"{{{slot}}}", words) for frame in frames]
    return list(frames)


@dataclass(frozen=True, eq=False)
class Angle:
    graph: Graph
    plan: Plan

    @property
    def topic(self) -> TopicDraft:
        return self.graph.topic(self.plan.lookups[0].subject or "")

    @cached_property
    def facts(self) -> list[FactDraft]:
        return [fact for fact, _ in self.graph.path(self.plan)]

    @cached_property
    def answer(self) -> str | None:
        return self.graph.answer(self.plan)

    @property
    def is_survey(self) -> bool:
        return self.plan.operation in SURVEY_OPERATIONS

    @property
    def is_direct(self) -> bool:
        return len(self.plan.lookups) == 1 and not self.is_survey

    @property
    def kind(self) -> ValueKind:
        if self.plan.operation in ("largest", "smallest"):
            return "organisation"
        return self.facts[-1].kind if self.plan.operation == "value" else "number"

    @cached_property
    def wording(self) -> Wording:
        words = grammar(catalogue()[self.topic.storyline].held_out)
        last = self.graph.relation(self.facts[-1])
        if self.is_direct:
            return Wording(last.about, last.say, last.ask)
        if self.is_survey:
            return self._survey(words)
        if self.plan.operation == "value":
            return self._hops()
        story, first = storyline(self.topic.storyline), self.graph.relation(self.facts[0])
        if self.plan.operation == "difference":
            pair = next(c for c in story.comparisons if (c.larger, c.smaller) == (first.key, last.key))
            says = pair.say or _filled(words.angles.difference, larger=first.about, smaller=last.about)
            return Wording(f"the gap between {first.about} and {last.about}", says, pair.ask)
        before, after = (story.events[fact.phase] for fact in self.facts)
        says, asks = (
            _filled(frames, earlier=before.name, later=after.short or after.name)
            for frames in (words.angles.interval, words.questions.intervals)
        )
        return Wording(f"the timing of {after.short or after.name}", says, asks)

    def _hops(self) -> Wording:
        *links, last = map(self.graph.relation, self.facts)
        if self.topic.form == "story":
            via = _any_of(storyline(self.topic.storyline).partner.via)
            # A pronoun, or a second mention, would need the partner's name.
            plain = [say for say in last.say if say.count("{partner") == say.count("{partner}") == 1]
            says = _filled(plain or [last.about + " of {partner} is {value}"], partner=via)
            asks = _filled(last.ask, partner=via)
            return Wording(last.about, says, asks)
        via = "{origin}"
        for link in links:
            via = _any_of(link.via).replace("{subject}", via)
        # A headline is shorter than the question: "the managing director of Ormwick Pond's landowner".
        first, *onward = (link.label.removeprefix("name of the ") for link in links)
        title = "".join(f"the {post} of " for post in onward) + f"{{origin}}'s {first}"
        says = _filled(last.say[:1], subject=via if links[0].kind == "place" else title)
        # Below it, a firm or a town is called so, and a person goes by the post.
        key = self.graph.topic(self.facts[-1].subject).storyline
        noun = [first, *onward][-1] if links[-1].kind == "person" else minor_storyline(key).singular
        name = Name("link", f"the firm's {noun}" if onward else f"the {noun}", [f"the {noun}"])
        return Wording(last.about, says, _filled(last.ask, subject=via), end=(key, last, name))

    def _survey(self, words: Grammar) -> Wording:
        phrases, operation = self.graph.relation(self.facts[0]).survey, self.plan.operation
        assert phrases is not None
        phrase = _any_of(getattr(phrases, operation.removeprefix("count_")))
        phrase = phrase.replace("{threshold}", self.plan.threshold or "")
        sort = "count" if self.plan.threshold else "total" if operation == "total" else "best"
        slots = {"phrase": phrase, "things": self.topic.subtopic}
        says, asks = (_filled(getattr(each, sort), **slots) for each in (words.angles, words.questions))
        about = {"count": "the count", "total": wordings(phrase)[0], "best": "the ranking"}[sort]
        lists = words.angles.rankings if sort == "best" else words.angles.samples
        return Wording(about + " of {subject}", says, asks, lists=lists)


def angle_on(graph: Graph, operation: Operation, facts: Sequence[FactDraft]) -> Angle:
    """A fact about another subject than the first is reached through the fact before it."""
    lookups = [Lookup(f.subject if f.subject == facts[0].subject else None, f.label) for f in facts]
    return Angle(graph, Plan(lookups, operation))


def story_angles(graph: Graph, topic: TopicDraft) -> Iterator[Angle]:
    """All that a story offers: each fact, the wait from one event to the next, differences, and hops."""
    story, facts = storyline(topic.storyline), {fact.key: fact for fact in graph.latest(topic.subject)}
    for fact in facts.values():
        yield angle_on(graph, "value", [fact])
    for before, after in pairwise(story.events):
        yield angle_on(graph, "days_between", [facts[before.facts[0].key], facts[after.facts[0].key]])
    for comparison in story.comparisons:
        pair = [facts[comparison.larger], facts[comparison.smaller]]
        if all(fact.value for fact in pair):
            yield angle_on(graph, "difference", pair)
    link = next(fact for fact in facts.values() if graph.relation(fact).kind == "partner")
    for fact in graph.latest(link.value or ""):
        yield angle_on(graph, "value", [link, fact])


def draw_chain(dice: Dice, graph: Graph, first: FactDraft) -> Angle | None:
    """Facts that start with `first`, as far as a person would follow it. None if it leads to no topic.

    Of a town only the figures are asked. The one longer way is through a firm to the person who heads it.
    """
    if not graph.has(first.value):
        return None
    facts, barred = [first], set(LINKS if first.kind == "place" else ())
    if first.kind == "organisation" and dice.chance(0.4):
        facts += [fact for fact in graph.latest(first.value or "") if fact.kind == "person"]
        barred = {"organisation"}
    last = dice.pick([fact for fact in graph.latest(facts[-1].value or "") if fact.kind not in barred])
    return angle_on(graph, "value", [*facts, last])
