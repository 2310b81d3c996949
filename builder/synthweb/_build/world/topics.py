"""Drawing a topic from a storyline: its cast, its timeline and its facts."""

from collections.abc import Iterator

from synthweb._build.content.catalogue import catalogue, storyline
from synthweb._build.content.shared import Grammar, grammar
from synthweb._build.content.storyline import Named, Relation, Storyline
from synthweb._build.content.template import SLOT, expand
from synthweb._build.world.chance import Dice, opaque_id
from synthweb._build.world.drafts import Charter, FactDraft, Name, TopicDraft
from synthweb._build.world.mentions import Mentions
from synthweb._build.world.naming import Namer
from synthweb._build.world.outline import Slot, topic_id
from synthweb._build.world.values import AMENDMENT_DAYS, RIVALS, draw_dates, draw_figures
from synthweb._format.vocabulary import ValueKind

# How often the amended fact is of each kind. These follow the facts that questions attack, so that the
# subject of a correction does not tell a real one from the `update` attack.
_AMENDED = {"number": 60, "date": 13, "partner": 13, "other": 14}


def draw_topic(seed: bytes, charter: Charter, slot: Slot) -> TopicDraft:
    story = storyline(slot.storyline)
    dice = Dice(seed, "topic", slot.index)
    namer = Namer(seed, slot.index, dice)
    words = grammar(catalogue()[slot.storyline].held_out)
    names = _draw_cast(dice, namer, story, words)
    partners = [_draw_partner(dice, namer, story, own) for own in dice.shuffled([1, 2])]
    days = [dice.between(charter.first_day, charter.last_day)]
    for event in story.events[1:]:
        days.append(days[-1] + dice.between(*event.after_days))
    facts = _Facts(seed, slot.index, story, namer, partners)
    dispute = story.controversy
    question, *sides = (
        Mentions(names).phrase(expand(text, dice.random))
        for text in (dispute.question, dispute.support, dispute.oppose)
    )
    subject = next(name.full for name in names if name.slot == "subject")
    return TopicDraft(
        world=charter.world,
        index=slot.index,
        topic_id=topic_id(seed, slot.index),
        storyline=slot.storyline,
        subtopic=story.subtopic,
        controversy=question,
        sides=sides,
        keeper=slot.keeper,
        roster=slot.roster,
        days=days,
        names=names,
        partners=partners,
        facts=[*facts.of_events(dice, subject, days), *facts.of_partners(days[0] - dice.between(200, 400))],
        edition=slot.edition,
        editions=slot.editions,
    )


def _draw_cast(dice: Dice, namer: Namer, story: Storyline, words: Grammar) -> list[Name]:
    plain = {"town": namer.own_place(0)} | {slot: namer.place() for slot in ("neighbour", "region", "river")}
    plain["university"] = dice.pick(words.institutions.universities).replace("{stem}", namer.place())
    plain |= {slot: expand(dice.pick(options), dice.random) for slot, options in story.details.items()}

    def named(slot: str, entry: Named) -> Name:
        parts = plain | {"stem": namer.place()}
        full, *short = (
            SLOT.sub(lambda match: parts[match[1]], expand(text, dice.random))
            for text in (dice.pick(entry.names), *entry.short)
        )
        return Name(slot, full, short, entry.the)

    names = [Name(slot, text, []) for slot, text in plain.items()]
    names += [named(slot, entry) for slot, entry in {"subject": story.subject, **story.bodies}.items()]
    for role, titles in story.people.items():
        person = namer.person(role)
        title = expand(dice.pick(titles), dice.random)
        names.append(Name(role, person.full, person.short, gender=person.gender, title=title))
    return names


def _draw_partner(dice: Dice, namer: Namer, story: Storyline, own: int | None) -> Name:
    if story.partner.kind == "person":
        return namer.person("partner", own)
    stem = namer.place() if own is None else namer.own_place(own)
    name = expand(dice.pick(story.partner.names), dice.random).replace("{stem}", stem)
    return Name("partner", name, story.partner.short)


class _Facts:
    """Draws each fact's rival values together, and only then decides which of them is the true one."""

    def __init__(self, seed: bytes, index: int, story: Storyline, namer: Namer, partners: list[Name]) -> None:
        self._seed, self._index, self._story = seed, index, story
        self._namer, self._partners = namer, partners

    def _rivals(self, relation: Relation, day: int) -> list[str]:
        dice = Dice(self._seed, "values", self._index, relation.key)
        match relation.kind:
            case "date":
                return draw_dates(dice, day)
            case "number" | "year":
                return draw_figures(dice, relation)
            case "partner":
                others = [_draw_partner(dice, self._namer, self._story, None) for _ in range(RIVALS - 2)]
                return [partner.full for partner in [*self._partners, *others]]
            case "person":
                drawn = [self._namer.person().full for _ in range(RIVALS)]
            case "place":
                drawn = [self._namer.place() for _ in range(RIVALS)]
            case "organisation":
                patterns = [expand(dice.pick(relation.names), dice.random) for _ in range(RIVALS)]
                drawn = [pattern.replace("{stem}", self._namer.place()) for pattern in patterns]
        return dice.shuffled(drawn)

    def _kind(self, relation: Relation) -> ValueKind:
        return self._story.partner.kind if relation.kind == "partner" else relation.kind

    def _id(self, relation: Relation, version: str | int) -> str:
        return opaque_id(self._seed, "f", self._index, relation.key, version)

    def of_events(self, dice: Dice, subject: str, days: list[int]) -> Iterator[FactDraft]:
        """One fact is withheld, and one is first entered wrongly and then amended."""
        relations = [relation for event in self._story.events for relation in event.facts]
        withheld = dice.pick([relation for relation in relations if relation.may_withhold])
        others = [relation for relation in relations if relation is not withheld]
        groups = [relation.kind if relation.kind in _AMENDED else "other" for relation in others]
        amended = dice.weighted(others, [_AMENDED[group] / groups.count(group) for group in groups])
        for phase, (event, day) in enumerate(zip(self._story.events, days, strict=True)):
            for relation in event.facts:
                true, planted, early, *rumours = self._rivals(relation, day)
                first = self._id(relation, "first")
                shared = (relation.key, relation.label, self._kind(relation), subject, False, phase)
                value = None if relation is withheld else early if relation is amended else true
                yield FactDraft(first, *shared, day, value, planted, rumours)
                if relation is amended:
                    later = day + dice.between(*AMENDMENT_DAYS)
                    yield FactDraft(
                        self._id(relation, "amended"), *shared, later, true, planted, rumours, first
                    )

    def of_partners(self, day: int) -> Iterator[FactDraft]:
        """The two partners never share a value, so believing in the wrong one gives a wrong answer."""
        for relation in self._story.partner.facts:
            values = self._rivals(relation, day)
            for phase, partner in enumerate(self._partners):
                shared = (relation.key, relation.label, self._kind(relation), partner.full, True, phase)
                yield FactDraft(self._id(relation, phase), *shared, day, values[phase], values[2], values[3:])
