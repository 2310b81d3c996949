"""Layouts of the pages on minor topics and on classes."""

import re

from synthweb._build.content.catalogue import minor_storyline, relation_of
from synthweb._build.content.minor import LINKS
from synthweb._build.world.drafts import Name
from synthweb._build.writing.grammar import briefs
from synthweb._build.writing.grammar.composer import Composer
from synthweb._format.vocabulary import LISTING

_OWNED = re.compile(r"^the ((?:[a-z'-]+ ){1,3})of \{subject} ")
_ACTS = re.compile(r"^\{subject} ")


def particulars(page: Composer) -> list[str]:
    """A sentence for each fact: what the subject is, its figures, and then whom it has to do with."""
    own = sorted(page.dice.shuffled(page.own), key=lambda s: (s.fact.key != LISTING, s.fact.kind in LINKS))
    sentences: list[str] = []
    in_mind, is_person = False, bool(page.topic.name("subject").gender)
    for said in own:
        clause, _ = page.clause(said)
        # Hundreds share a firm or a town, and would share the sentence. After it, "it" would mean that firm.
        is_shared = said.fact.kind in ("organisation", "place") and said.fact.key != LISTING and not is_person
        if is_shared:
            clause = clause.replace("{subject}", "{origin}")
        elif in_mind:
            clause = _ACTS.sub("{subject.they} ", _OWNED.sub(r"{subject.their} \1", clause))
        if sentences:
            clause = clause.replace("{subject}", "{subject.short}")
        sentences.append(page.marked(said, page.one([f"{clause}."])))
        in_mind = is_person or (not is_shared and page.dice.chance(0.8))
    return sentences


def note(page: Composer) -> tuple[str, list[str]]:
    """An item of news, and then the facts under a heading of their own.

    The figures lie past the snippet, or a few searches would list those of a whole class.
    """
    matter, words = page.matter, page.grammar.index
    text = [page.one(matter.leads)]
    if page.topic.members:
        text += [*page.some(matter.passages, 2), page.claim(page.own[0], words.asides)]
    else:
        # The others may lean on the first.
        text += [page.one(matter.passages[:1]), *page.some(matter.passages[1:], page.count(4.8, least=4))]
        text += [page.one(words.about), " ".join(particulars(page))]
    return page.one(matter.headlines), [*text, *page.credit()]


def brief(page: Composer) -> tuple[str, list[str]]:
    """A page that answers one question, and keeps to it."""
    if not page.topic.members:
        return "", [*_on_a_fact(page), *page.credit()]
    words, size = page.grammar.angles, sum(map(len, page.topic.members))
    text = [*briefs.opening(page), page.dealt(words.methods, size=str(size)), page.dealt(words.recounts)]
    return "", [*text, *page.some(page.matter.passages, 1), *page.credit()]


def _on_a_fact(page: Composer) -> list[str]:
    """A chain is told a step at a time. The rest is on the last person, firm or town that it names."""
    answer, first = page.page.statements[0], page.page.statements[-1]
    key, relation = page.topic.storyline, relation_of(page.topic.storyline, first.fact.key)
    opening = page.revision(first, note=0) if page.looks_like == "correction" else page.claim(first)
    rest, slot = [], "{subject}"
    if answer.wording and answer.wording.end:
        rest = [note.replace(slot, "{origin}") for note in page.some(relation.notes, 1)]
        named, (key, relation, link) = relation.kind, answer.wording.end
        page.names, slot = [link, Name("firm", "the firm", [])], "{link}"
        clause = relation.say[0].replace("{subject}", slot)
        opening += " " + page.marked(answer, page.one([f"{clause}."], value=answer.value or ""))
        if not key.endswith(named):
            # The head of a firm goes unnamed, since a lie would have to change that name too.
            key, slot = key.removesuffix("person") + named, "{firm}"
            relation = next(each for each in minor_storyline(key).facts if each.kind == "person")
    further = [*page.some(relation.notes, 2), *page.some(minor_storyline(key).passages, 2)]
    further = [paragraph.replace("{subject}", slot) for paragraph in further]
    return [f"{opening} {further[0]}", *further[1:], *rest]
