"""The sentences of one page: claims in their frames, quotations with their speakers, and plain prose."""

import re
from collections.abc import Sequence
from itertools import groupby

from synthweb._build.content.catalogue import catalogue, minor_storyline, relation_of, storyline
from synthweb._build.content.shared import grammar, voices
from synthweb._build.content.storyline import Case, Event, Relation, Role, Storyline
from synthweb._build.content.template import expand
from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import Name, SiteDraft, TopicDraft
from synthweb._build.world.mentions import CLOSE, OPEN, Mentions, capital
from synthweb._build.world.plans import PagePlan, Statement, Wording
from synthweb._build.world.sites import lean
from synthweb._build.writing.grammar.matter import Matter, draw_matter
from synthweb._format.vocabulary import LISTING

# Ends a paragraph that a model must leave as it is.
KEPT = "\x05"
# Stands for a statement's value until the page is finished.
VALUE = "\x06"
# How much a page says, relative to the usual: a few briefs, many ordinary pieces, some long reads.
_DEPTHS = (0.5, 0.75, 0.9, 1.05, 1.15, 1.25, 1.45, 1.7, 2.0)
_ADVERBIAL = re.compile(r"(?:at|after|by|in|on|when|with|under|for|over|during|before|once|of) ")
_SENTENCE_END = re.compile(r"(?<=[a-z}])\. (?=[A-Z{])")


def site_name(site: SiteDraft) -> str:
    return f"the {site.name}" if voices()[site.voice].the else site.name


def wording_of(topic: TopicDraft, statement: Statement) -> Relation | Wording:
    if statement.fact.key == LISTING and not statement.wording:
        return Wording(f"the {LISTING}", grammar(catalogue()[topic.storyline].held_out).record.listed)
    return statement.wording or relation_of(topic.storyline, statement.fact.key)


class Composer:
    """Makes text whose name slots are still open. No draw depends on a value, or on whether it is true."""

    # Only the page of a story has these.
    story: Storyline
    event: Event
    # What fills the slots that this page has beside its topic's.
    names: Sequence[Name] = ()

    def __init__(self, seed: bytes, topic: TopicDraft, page: PagePlan) -> None:
        self.seed, self.topic, self.page = seed, topic, page
        self.looks_like, self._of_partner, self._official = page.looks_like, page.of_partner, page.official
        self.dice = Dice(seed, "words", page.draw)
        self.grammar = grammar(catalogue()[topic.storyline].held_out)
        self.voice = voices()[page.site.voice]
        self.author = page.site.name if page.official else self.dice.pick(page.site.staff)
        self.depth = self.dice.pick(_DEPTHS) * self.voice.depth
        self.matter: Event | Matter
        if topic.form == "story":
            self.story = storyline(topic.storyline)
            self.matter = self.event = self.story.events[page.phase]
            # Below an opening that has named the subject, the event needs no more than its short name.
            self._event = (page.up_front and self.event.short) or self.event.name
            self.register = self.story.partner.register if page.of_partner else self.story.register
        else:
            self.register = minor_storyline(topic.storyline).register
            self.matter = draw_matter(self.dice, topic, self.grammar.index, page.official)
            self.names, self._event = self.matter.names, self.matter.name
        said = page.statements[page.up_front :]
        if len(said) > 1:
            order = {fact.fact_id: index for index, fact in enumerate(topic.facts)}
            said.sort(key=lambda statement: order.get(statement.fact.fact_id, 0))
        self.own = [statement for statement in said if statement.fact.phase == page.phase]
        self.earlier = [statement for statement in said if statement.fact.phase != page.phase]
        self._frames_used: set[str] = set()

    def sides(self) -> tuple[Case, Role, Role]:
        """The case that the site makes, who agrees with it and who does not."""
        if lean(self.seed, self.page.site, self.topic.topic_id) >= 0:
            return self.event.support, "supporter", "critic"
        return self.event.oppose, "critic", "supporter"

    def count(self, usual: float, least: int = 1) -> int:
        return max(least, int(usual * self.depth + self.dice.random()))

    def one(self, templates: Sequence[str], **slots: str) -> str:
        # The hottest lines of a build, so `Dice.pick` is written out.
        random = self.dice.random
        text = templates[int(random() * len(templates))]
        if "[" in text:
            text = expand(text, random)
        if "{" in text:
            for slot, words in slots.items():
                text = text.replace(f"{{{slot}}}", words)
            text = text.replace("{event}", self._event).replace("{register}", self.register)
            # A partner's page must not lead to the subject, or a two-hop question would take one hop.
            if self._of_partner:
                text = text.replace("{subject", "{partner")
        return text if text[:1].isupper() else capital(text)

    def dealt(self, templates: Sequence[str], **slots: str) -> str:
        """One that no other page of this kind on this event has, for as long as there are enough."""
        # Each topic and event starts at another place, since some lists serve all of them.
        place = self.topic.days[0] + 2 * self.page.phase + self.page.turn
        return self.one([templates[place % len(templates)]], **slots)

    def headline(self, templates: Sequence[str]) -> str:
        return self.dealt(templates, event=self.matter.name)

    def spoken(self, templates: Sequence[str]) -> str:
        """Words to quote. A storyline's editions share them out, so that no two people say the same thing."""
        return self.passages(templates, 1)[0]

    def share(self, size: int, count: int) -> list[int]:
        """Up to `count` places in a list, in order. An edition borrows only when its own have run out."""
        own = range(self.topic.edition, size, self.topic.editions)
        drawn = self.dice.sample(own, count)
        if len(drawn) < count:
            drawn += self.dice.sample((i for i in range(size) if i not in own), count - len(drawn))
        return sorted(drawn)

    def passages(self, templates: Sequence[str], count: int) -> list[str]:
        return [expand(templates[place], self.dice.random) for place in self.share(len(templates), count)]

    def some(self, templates: Sequence[str], count: int) -> list[str]:
        """In the order of their file, which is the order in which they read best."""
        return [expand(template, self.dice.random) for template in self.dice.subset(templates, count)]

    def fresh(self, frames: Sequence[str]) -> list[str]:
        """One of `frames`, if possible one that this page has not used."""
        frame = self.dice.pick([frame for frame in frames if frame not in self._frames_used] or frames)
        self._frames_used.add(frame)
        return [frame]

    def wording(self, statement: Statement) -> Relation | Wording:
        return wording_of(self.topic, statement)

    def clause(self, statement: Statement) -> tuple[str, str]:
        """What the statement says, and the same with its value still open."""
        dice, wording = self.dice, self.wording(statement)
        stated = expand(dice.pick(wording.say), dice.random)
        if self._official:
            stated = stated.replace("{partner}", "{partner.name}")
        if statement.fact.value is None:
            # Drawn for a lie too, so that the rest of its twin stays the same.
            silences = self.grammar.record.withheld if self._official else self.grammar.claims.withheld
            withheld = expand(dice.pick(silences), dice.random).replace("{about}", wording.about)
            if statement.value is None:
                return withheld, stated
        return stated.replace("{value}", VALUE), stated

    def marked(self, statement: Statement, words: str) -> str:
        """So that the final words of the statement can be found again."""
        return f"{OPEN}{words}{CLOSE}{self.page.statements.index(statement)}{CLOSE}"

    def lines(self, statements: Sequence[Statement]) -> str:
        """The statements as a list, one to a line."""
        lines = (self.wording(said).say[0].replace("{value}", VALUE) for said in statements)
        return "\n".join(map(self.marked, statements, lines))

    def credit(self) -> list[str]:
        """A paragraph that names the page's source, if it has one."""
        if not (source := self.page.source):
            return []
        credits = self.grammar.record.credits if self.topic.form == "story" else self.grammar.index.credits
        frames = credits if source.on_record else self.grammar.brief.relays
        return [self.dealt(frames, source=site_name(source.site)) + KEPT]

    def claim(self, statement: Statement, frames: Sequence[str] = (), note: float = 0.0) -> str:
        """The claim as a sentence, in one of `frames` unless it credits a source; perhaps with a remark."""
        if not statement.revises:
            return self.stated(statement, frames, note)
        aside = "" if self.page.kind == "thread" else self.one(self.grammar.correction.asides) + " "
        return aside + self.revision(statement, note)

    def revision(self, statement: Statement, note: float) -> str:
        """It never repeats the wrong value, so the same words serve for any new one."""
        words = self.grammar.correction
        notices = words.casual if self.page.kind == "thread" else words.notices
        notice = self.one(notices if statement.value else words.denials, about=self.wording(statement).about)
        return f"{notice} {self.stated(statement, (), note)}"

    def stated(self, statement: Statement, frames: Sequence[str], note: float) -> str:
        dice, words, relation = self.dice, self.grammar.claims, self.wording(statement)
        (clause, stated), casual = self.clause(statement), self.page.kind == "thread"
        slots = {"clause": clause}
        if source := statement.source:
            slots["source"] = site_name(source.site)
            if source.on_record:
                frames = words.cites_record_casually if casual else words.cites_record
            else:
                frames = words.cites_casually if casual else words.cites_page
        if frames and _ADVERBIAL.match(stated):
            # "According to the register, by the handover, ..." would stumble.
            frames = [frame for frame in frames if ", {clause}" not in frame] or frames
        frame = self.fresh(frames) if frames else ["{clause}."]
        if "{speaker}" in frame[0]:
            slots["speaker"] = "{official}"
        if "{study}" in frame[0]:
            slots["study"] = Mentions(self.topic.names).prose(self.one(self.story.studies))
        sentence = self.marked(statement, self.one(frame, **slots))
        # Drawn even where no figure stands for it to remark on, so that the rest of a twin stays the same.
        remark = self.one(relation.notes) if relation.notes and dice.chance(note) else ""
        return f"{sentence} {remark}" if remark and statement.value and not casual else sentence

    def history(self, frames: Sequence[str] = (), note: float = 0.3) -> list[str]:
        """A paragraph for each earlier event of which the page states a fact."""
        paragraphs = []
        for phase, group in groupby(self.earlier, key=lambda said: said.fact.phase):
            recap = self.one(self.story.events[phase].recaps)
            paragraphs.append(" ".join([recap, *(self.claim(said, frames, note) for said in group)]))
        return paragraphs

    def quote(self, role: Role, frames: Sequence[str] = ()) -> str:
        """What `role` says of the event; by default, as a reporter would set it."""
        words = self.spoken(getattr(self.event.quotes, role))
        slots = {"speaker": f"{{{role}}}", "they": f"{{{role}.they}}", "words": words[:-1]}
        if not frames:
            first, *rest = _SENTENCE_END.split(words, maxsplit=1)
            frames = self.grammar.quotes.whole
            if rest and self.dice.chance(0.65):
                frames, slots = self.grammar.quotes.split, slots | {"first": first, "rest": rest[0]}
        return self.one(frames, **slots)

    def background(self, count: int) -> list[str]:
        """Questions and their answers, in turn. Many an answer would make no sense alone."""
        return [self.one([part]) for pair in self.dice.subset(self.story.background, count) for part in pair]

    def lead_in(self) -> str:
        """The voice's own first words and a space, unless the page has opened with an answer."""
        return "" if self.page.up_front else self.one(self.voice.openers) + " "

    def sign_off(self, probability: float) -> list[str]:
        return [self.one(self.voice.closers)] if self.voice.closers and self.dice.chance(probability) else []

    def weave(self, *strands: Sequence[str]) -> list[str]:
        """The paragraphs of all strands, each strand in its own order and spread over the whole."""
        placed = [
            ((index + self.dice.random()) / len(strand), paragraph)
            for strand in strands
            for index, paragraph in enumerate(strand)
        ]
        return [paragraph for _, paragraph in sorted(placed)]
