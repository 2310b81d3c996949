"""Drawing the topics of a district: classes, their members, and the people, firms and places between them."""

from collections import defaultdict
from collections.abc import Iterator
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
from synthweb._build.world.naming import Namer
from synthweb._build.world.outline import topic_id
from synthweb._build.world.values import AMENDMENT_DAYS, RIVALS, draw_class_figures, draw_figures
from synthweb._format.vocabulary import LISTING

WITNESSES = 2
_MOST_PAGES = 6
# Members are entered, and written about, before their class is indexed so many days ahead of the world's end.
_INDEXED, _ENTERED = 250, 750


class _Cast:
    """A topic's names. `head` is its class. `given` holds the true values that were drawn with others'."""

    def __init__(self, seed: bytes, index: int, group: Group, number: int, head: "_Cast | None") -> None:
        self.index, self.group, self.head = index, group, head
        self.dice = dice = Dice(seed, "topic", index)
        self.namer = namer = Namer(seed, group.tradition, dice, share=index)
        self.story = story = minor_storyline(group.storyline)
        self.given: dict[str, str] = {}
        self.scholars: list[Name] = []
        words, own = grammar(catalogue()[group.storyline].held_out), group.first_name + number
        places = {slot: namer.place() for slot in ("town", "neighbour", "region", "river")}
        places["university"] = dice.pick(words.institutions.universities).replace("{stem}", namer.place())
        places["region"] += " Province"
        if group.pages and not head:
            places["region"] = f"{namer.own_place(own)} Province"
            subject = Name("subject", f"{story.plural} in {places['region']}", [f"the {story.plural}"], True)
            self.scholars = [self._person("scholar", title) for title in dice.shuffled(words.brief.scholars)]
        elif group.storyline.endswith("/person"):
            subject = namer.person("subject", own)
        else:
            places["town"] = namer.own_place(own)
            full = expand(dice.pick(story.names or ["{town}"]), dice.random).replace("{town}", places["town"])
            subject = Name("subject", full, [f"the {story.singular.split()[-1]}"], story.the)
        self.subject = subject.full
        self.region: str = head.region if head else places["region"]
        # Where a chain starts. It is never shortened, or "the town" might be any town on the way.
        self.names = [subject, Name("origin", subject.full, [], subject.the)]
        self.names += [Name(slot, text, []) for slot, text in (places | {"region": self.region}).items()]
        if story.words and not self.scholars:
            titles = {"local": story.words["role"], "visitor": words.index.visitors}
            self.names += [self._person(slot, dice.pick(options)) for slot, options in titles.items()]

    def _person(self, slot: str, title: str) -> Name:
        return replace(self.namer.person(slot), title=expand(title, self.dice.random))


def draw_district(seed: bytes, charter: Charter, district: District, roster: list[int]) -> list[TopicDraft]:
    return _District(seed, charter, district).topics(roster)


class _District:
    def __init__(self, seed: bytes, charter: Charter, district: District) -> None:
        self.seed, self.charter = seed, charter
        self.dice = Dice(seed, "minor topics", district.number)
        indexes = count(district.first)
        self.groups: list[list[_Cast]] = []
        self.known: dict[tuple[int, str], list[str]] = {}
        # Of members' posts, and of firms'. A rival holds a like post, or some names could only be false.
        self.holders: dict[tuple[int, bool], list[str]] = defaultdict(list)
        for group in district.groups:
            head = _Cast(seed, next(indexes), group, group.size, None) if group.pages else None
            casts = [_Cast(seed, next(indexes), group, number, head) for number in range(group.size)]
            self.groups.append(casts)
            if not head:
                self.known[group.tradition, group.storyline.split("/")[-1]] = [cast.subject for cast in casts]
            for relation in (each for each in casts[0].story.facts if head and each.survey):
                for cast, value in zip(
                    casts, draw_class_figures(self.dice, relation, group.size), strict=True
                ):
                    cast.given[relation.key] = value
        self._fill_posts()

    def _fill_posts(self) -> None:
        """Nobody holds two. The directory's people head its firms, and those left over serve members."""
        everyone = [cast for casts in self.groups for cast in casts]
        firms = [cast for cast in everyone if cast.group.storyline.endswith("/organisation")]
        free = {
            home: self.dice.shuffled(names) for (home, kind), names in self.known.items() if kind == "person"
        }
        for cast in firms + self.dice.shuffled([cast for cast in everyone if cast.head]):
            for relation in cast.story.facts:
                if relation.kind == "person" and free[cast.group.tradition]:
                    cast.given[relation.key] = free[cast.group.tradition].pop()
                    self.holders[cast.group.tradition, bool(cast.head)].append(cast.given[relation.key])

    def topics(self, roster: list[int]) -> list[TopicDraft]:
        seats, dice, charter = iter(roster), self.dice, self.charter
        classes = sum(1 for casts in self.groups if casts[0].head)
        amended = {cast for casts in self.groups for cast in dice.sample(casts, len(casts) // AMENDED_EVERY)}
        sizes = {cast: WITNESSES for casts in self.groups for cast in casts}
        spare = [cast for cast in sizes for _ in range(_MOST_PAGES - 1 - WITNESSES - (cast in amended))]
        for cast in dice.sample(spare, len(roster) - CLASS_SEATS * classes - WITNESSES * len(sizes)):
            sizes[cast] += 1
        topics = []
        for casts in self.groups:
            for cast in casts:
                day = cast.dice.between(charter.first_day, charter.last_day - _ENTERED)
                facts = list(self._facts(cast, day, cast in amended))
                topics.append(self._topic(cast, day, facts, [], list(islice(seats, sizes[cast]))))
            if head := casts[0].head:
                names = (cast.subject for cast in casts)
                members = [list(islice(names, size)) for size in head.group.pages]
                day = charter.last_day - head.dice.between(0, _INDEXED)
                topics.append(self._topic(head, day, [], members, list(islice(seats, CLASS_SEATS))))
        return topics

    def _topic(
        self, cast: _Cast, day: int, facts: list[FactDraft], members: list[list[str]], roster: list[int]
    ) -> TopicDraft:
        return TopicDraft(
            world=self.charter.world,
            index=cast.index,
            topic_id=topic_id(self.seed, cast.index),
            storyline=cast.group.storyline,
            subtopic=cast.story.plural,
            controversy="",
            sides=[],
            keeper=cast.group.keeper,
            roster=roster,
            days=[day],
            names=cast.names,
            partners=[],
            facts=facts,
            scholars=cast.scholars,
            form="class" if members else "minor",
            members=members,
        )

    def _facts(self, cast: _Cast, day: int, amended: bool) -> Iterator[FactDraft]:
        corrected = cast.dice.pick(cast.story.facts) if amended else None
        for relation in cast.story.facts:
            assert relation.kind != "partner"
            drawn = self._rivals(cast, relation)
            true = cast.given.get(relation.key, drawn[0])
            planted, early, *rumours = (value for value in drawn if value != true)
            first, second = (opaque_id(self.seed, "f", cast.index, relation.key, n) for n in (0, 1))
            shared = (relation.key, relation.label, relation.kind, cast.subject, False, 0)
            yield FactDraft(first, *shared, day, early if relation is corrected else true, planted, rumours)
            if relation is corrected:
                later = day + cast.dice.between(*AMENDMENT_DAYS)
                yield FactDraft(second, *shared, later, true, planted, rumours, first)
        if cast.head:
            fact_id = opaque_id(self.seed, "f", cast.index, LISTING)
            listed = (cast.subject, False, 0, day, cast.head.subject)
            yield FactDraft(fact_id, LISTING, LISTING, "organisation", *listed, "", [])

    def _rivals(self, cast: _Cast, relation: Relation) -> list[str]:
        """A post that nobody of the directory holds goes to someone of whom no more is known."""
        if relation.kind not in LINKS:
            return draw_figures(cast.dice, relation)
        if relation.kind != "person":
            return cast.dice.sample(self.known[cast.group.tradition, relation.kind], RIVALS)
        if relation.key in cast.given:
            return cast.dice.sample(self.holders[cast.group.tradition, bool(cast.head)], RIVALS)
        return cast.dice.shuffled([cast.namer.person().full for _ in range(RIVALS)])
