"""The headline and opening of a page that answers one question."""

import re

from synthweb._build.content.shared import GenreWords
from synthweb._build.content.template import expand
from synthweb._build.writing.grammar.composer import KEPT, VALUE, Composer

# How often a brief's headline is a question with its answer: on one fact, and on several.
_ASKS = (0.25, 0.5)
_LONGEST_QUESTION = 150
_NAMES_ITS_SUBJECT = re.compile(r"\{subject|\{origin|\{value} in \{region")


def _genre(page: Composer) -> GenreWords:
    if page.topic.form != "story":
        return page.grammar.index.answers
    words: GenreWords = getattr(page.grammar.brief, page.page.kind, page.grammar.brief.news)
    return words


def headline(page: Composer, usual: str) -> tuple[str, str]:
    """What is kept of the page's `usual` headline, which is all or nothing, and then the answer."""
    dice, said = page.dice, page.page.statements[0]
    clause, stated = page.clause(said)
    if dice.chance(_ASKS[said.concludes and page.topic.form == "story"]):
        question = page.one([expand(dice.pick(page.wording(said).ask), dice.random)])
        if question.endswith("?") and ". " not in question and len(question) < _LONGEST_QUESTION:
            return "", f"{question} {VALUE if said.value else page.one(page.grammar.brief.unknown)}"
    named = _NAMES_ITS_SUBJECT.search(stated)
    if usual and not named and ":" not in usual:
        return usual, clause
    frame = page.dealt(_genre(page).headlines)
    if not named or said.value is None:
        frame, clause = frame.replace(": {clause}", " – {clause}"), "{subject.name}: " + clause
    return "", page.one([frame], clause=clause)


def _working(page: Composer) -> list[str]:
    """What a conclusion rests on: the facts that it combines, or figures from a class."""
    said, *rest = page.page.statements[: page.page.up_front or 1]
    if rest and said.wording and said.wording.lists:
        return [f"{page.one(said.wording.lists)}\n{page.lines(rest)}{KEPT}"]
    return [" ".join(map(page.claim, rest))] if rest else []


def opening(page: Composer) -> list[str]:
    """The answer, and what it rests on. A report may source it as it does any claim."""
    plan, claims = page.page, page.grammar.claims
    if page.looks_like == "correction":
        said, *rest = plan.statements[: plan.up_front or 1]
        if rest and page.topic.form == "story":
            # A conclusion changes because its last fact has, so the notice stands by that fact.
            return [f"{page.stated(said, (), 0)} {page.revision(rest.pop(), 0)}", *map(page.claim, rest)]
        return [page.revision(said, note=0 if plan.official else 0.4), *_working(page)]
    # Nobody announces the result of a sum.
    reported = plan.kind == "news" and not plan.statements[0].concludes
    frames = page.dice.pick([[], claims.papers, claims.official, claims.study]) if reported else []
    voiced = page.voice.openers if plan.kind in ("opinion", "thread") else []
    opener = page.dealt([*_genre(page).openers, *voiced], event=page.matter.name)
    return [f"{opener} {page.claim(plan.statements[0], frames, note=0.5)}", *_working(page)]
