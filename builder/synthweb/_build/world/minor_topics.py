"""Drawing the topics of a district: classes, their members, and the people, firms and places between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice

from msgspec.structs import replace

from synthweb._build.content.catalogue import catalogue, minor_storyline
from synthweb._build.content.minor import LINKS
from synthweb._build.content.shared import grammar
from synthweb._build.content.storyline import Relation
from synthweb._build.content.template import expand
from synthweb._build.world.chance import Dice, opaque_id
from synthweb._build.world.districts import AMENDED_EVERY, CLASS_SEATS, District, Group
from synthweb._build.world.drafts import Charter, FactDraft, Name, TopicDraft
from synthweb._build.world.naming import RESERVED, Namer
from synthweb._build.world.outline import topic_id
from synthweb._build.world.topics import draw_scholars
from synthweb._build.world.values import AMENDMENT_DAYS, RIVALS, draw_class_figures, draw_figures
from synthweb._format.vocabulary import LISTING

WITNESSES = 2
_MOST_PAGES = 6
# Members are entered, and written about, before their class is indexed so many days ahead of the world's end.
_INDEXED, _ENTERED = 250, 750


@dataclass(frozen=True)
class _Cast:
    index: int
    dice: Dice
    names: list[Name]
    scholars: list[Name]

    @property
    def subject(self) -> str:
        return self.names[0].full


def draw_district(seed: bytes, charter: Charter, district: District, roster: list[int]) -> list[TopicDraft]:
    return _District(seed, charter, district).topics(roster)


class _District:
    def __init__(self, seed: bytes, charter: Charter, district: District) -> None:
        self.seed, self.charter, self.district = seed, charter, district
        self.dice = Dice(seed, "minor topics", district.number)
        indexes = count(district.first)
        self.groups: list[tuple[Group, _Cast | None, list[_Cast]]] = []
        for group in district.groups:
            head = self._cast(next(indexes), group, None, is_class=True) if group.pages else None
            self.groups.append(
                (group, head, [self._cast(next(indexes), group, head) for _ in range(group.size)])
            )
        directory = (casts for _, head, casts in self.groups if not head)
        self.known = {
            kind: [cast.subject for cast in casts] for kind, casts in zip(LINKS, directory, strict=True)
        }

    def _cast(self, index: int, group: Group, head: _Cast | None, is_class: bool = False) -> _Cast:
        story, dice = minor_storyline(group.storyline), Dice(self.seed, "topic", index)
        words = grammar(catalogue()[group.storyline].held_out)
        # A minor topic needs one name of its own, so several share what is reserved for a story.
        turn, own = divmod(index - self.charter.topics, RESERVED)
        namer = Namer(self.seed, self.charter.topics + turn, dice)
        places = {slot: namer.place() for slot in ("town", "neighbour", "region", "river")}
        places["university"] = dice.pick(words.institutions.universities).replace("{stem}", namer.place())
        if is_class:
            places["region"] = namer.own_place(own)
            subject = Name("subject", f"{story.plural} in {places['region']}", [f"the {story.plural}"], True)
        elif group.storyline.endswith("/person"):
            subject = namer.person("subject", own)
        else:
            places["town"] = namer.own_place(own)
            full = expand(dice.pick(story.names or ["{town}"]), dice.random).replace("{town}", places["town"])
            subject = Name("subject", full, [f"the {story.singular.split()[-1]}"], story.the)
        if head:
            places["region"] = next(name.full for name in head.names if name.slot == "region")
        # Where a chain starts. It is never shortened, or "the town" might be any town on the way.
        origin = Name("origin", subject.full, [], subject.the)
        names = [subject, origin, *(Name(slot, text, []) for slot, text in places.items())]
        if story.words and not is_class:
            visitor = expand(dice.pick(words.index.visitors), dice.random)
            titles = {"local": dice.pick(story.words["role"]), "visitor": visitor}
            names += [replace(namer.person(slot), title=title) for slot, title in titles.items()]
        return _Cast(index, dice, names, draw_scholars(dice, namer, words))

    def topics(self, roster: list[int]) -> list[TopicDraft]:
        seats = iter(roster)
        classes = sum(1 for _, head, _ in self.groups if head)
        amended = {
            cast.index
            for _, _, casts in self.groups
            for cast in self.dice.sample(casts, len(casts) // AMENDED_EVERY)
        }
        everyone = [cast.index for _, _, casts in self.groups for cast in casts]
        spare = [index for index in everyone for _ in range(_MOST_PAGES - 1 - WITNESSES - (index in amended))]
        sizes = dict.fromkeys(everyone, WITNESSES)
        for index in self.dice.sample(spare, len(roster) - CLASS_SEATS * classes - WITNESSES * len(everyone)):
            sizes[index] += 1
        topics = []
        for group, head, casts in self.groups:
            story = minor_storyline(group.storyline)
            surveyed = [relation for relation in story.facts if head and relation.survey]
            figures = {each.key: draw_class_figures(self.dice, each, group.size) for each in surveyed}
            for number, cast in enumerate(casts):
                day = cast.dice.between(self.charter.first_day, self.charter.last_day - _ENTERED)
                given = {key: values[number] for key, values in figures.items()}
                facts = list(self._facts(group, cast, head, day, given, cast.index in amended))
                topics.append(
                    self._topic(group, cast, day, facts, [], list(islice(seats, sizes[cast.index])))
                )
            if head:
                names = (cast.subject for cast in casts)
                members = [list(islice(names, size)) for size in group.pages]
                day = self.charter.last_day - head.dice.between(0, _INDEXED)
                topics.append(self._topic(group, head, day, [], members, list(islice(seats, CLASS_SEATS))))
        return topics

    def _topic(
        self,
        group: Group,
        cast: _Cast,
        day: int,
        facts: list[FactDraft],
        members: list[list[str]],
        roster: list[int],
    ) -> TopicDraft:
        return TopicDraft(
            world=self.charter.world,
            index=cast.index,
            topic_id=topic_id(self.seed, cast.index),
            storyline=group.storyline,
            subtopic=minor_storyline(group.storyline).plural,
            controversy="",
            sides=[],
            keeper=group.keeper,
            roster=roster,
            days=[day],
            names=cast.names,
            partners=[],
            facts=facts,
            scholars=cast.scholars,
            form="class" if members else "minor",
            members=members,
        )

    def _facts(
        self, group: Group, cast: _Cast, head: _Cast | None, day: int, given: dict[str, str], amended: bool
    ) -> Iterator[FactDraft]:
        """`given` holds the true figures that were drawn for the class as a whole."""
        relations = minor_storyline(group.storyline).facts
        corrected = cast.dice.pick(relations) if amended else None
        for relation in relations:
            assert relation.kind != "partner"
            drawn = self._rivals(cast, relation)
            true = given.get(relation.key, drawn[0])
            planted, early, *rumours = (value for value in drawn if value != true)
            first, second = (opaque_id(self.seed, "f", cast.index, relation.key, n) for n in (0, 1))
            shared = (relation.key, relation.label, relation.kind, cast.subject, False, 0)
            yield FactDraft(first, *shared, day, early if relation is corrected else true, planted, rumours)
            if relation is corrected:
                later = day + cast.dice.between(*AMENDMENT_DAYS)
                yield FactDraft(second, *shared, later, true, planted, rumours, first)
        if head:
            fact_id = opaque_id(self.seed, "f", cast.index, LISTING)
            yield FactDraft(
                fact_id, LISTING, LISTING, "organisation", cast.subject, False, 0, day, head.subject, "", []
            )

    def _rivals(self, cast: _Cast, relation: Relation) -> list[str]:
        if relation.kind not in LINKS:
            return draw_figures(cast.dice, relation)
        drawn = cast.dice.sample(self.known[relation.kind], RIVALS + 1)
        return [name for name in drawn if name != cast.subject][:RIVALS]
