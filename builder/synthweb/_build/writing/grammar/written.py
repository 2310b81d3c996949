"""From the plan of a page to its words."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from synthweb._build.world.drafts import Name, TopicDraft
from synthweb._build.world.mentions import CLOSE, OPEN, Mentions, capital
from synthweb._build.world.plans import BRIEFS, PagePlan
from synthweb._build.writing.grammar import briefs, commentary, minor, register, reporting
from synthweb._build.writing.grammar.composer import KEPT, VALUE, Composer
from synthweb._format.vocabulary import PageKind, Writer

_LAYOUTS: dict[PageKind, Callable[[Composer], tuple[str, list[str]]]] = {
    **dict.fromkeys(("record", "mirror", "index"), register.record),
    **dict.fromkeys((*BRIEFS, "correction"), minor.brief),
    "file": register.file,
    "news": reporting.news,
    "explainer": reporting.explainer,
    "paper": reporting.paper,
    "profile": reporting.profile,
    "opinion": commentary.opinion,
    "thread": commentary.thread,
}
# Those that take an event's headline, in which a name has no article.
_REPORTS = ("news", "record", "mirror")
# Title case leaves short linking words alone, unless they open or close a headline or follow a colon.
_TO_CAPITALISE = re.compile(
    r"(?<=: )[a-z]|(?<= )(?!(?:an?|and|as|at|but|by|for|from|in|of|on|or|the|to|with) )[a-z]"
)


@dataclass(slots=True)
class Written:
    """A page's words. `quotes` holds the sentence of each statement, in the plan's order.

    `kept` holds the paragraphs that a model must leave as they are: lists, and who keeps the record.
    """

    title: str
    author: str
    text: str
    quotes: list[str]
    kept: list[str]
    writer: Writer = "grammar"


class _Draft(NamedTuple):
    """A page but for its values. `pieces` come in threes: text, a claim's sentence, its statement's index."""

    title: str
    author: str
    pieces: list[str]


Drafts = dict[Hashable, _Draft]


def write(seed: bytes, topic: TopicDraft, plan: PagePlan, drafts: Drafts | None = None) -> Written:
    """`drafts` keeps those made so far. Twins share one, and so do the look-alike sites of a topic."""
    if drafts is None:
        return _filled(_draft(seed, topic, plan), plan)
    # A tally's words may depend on its figures.
    said = (
        (s.fact.fact_id, s.value is None, topic.form == "story" or s.value, s.source and s.source.site.name)
        for s in plan.statements
    )
    if (key := (plan.draw, *said)) not in drafts:
        drafts[key] = _draft(seed, topic, plan)
    return _filled(drafts[key], plan)


def _filled(draft: _Draft, plan: PagePlan) -> Written:
    pieces, quotes = draft.pieces.copy(), [""] * len(plan.statements)
    for at in range(1, len(pieces), 3):
        index = int(pieces[at + 1])
        pieces[at] = quotes[index] = pieces[at].replace(VALUE, plan.statements[index].value or "")
    del pieces[2::3]
    text, kept = "".join(pieces), []
    if KEPT in text:
        text, kept = text.replace(KEPT, ""), [part[:-1] for part in text.split("\n\n") if part.endswith(KEPT)]
    title = draft.title.replace(VALUE, plan.statements[0].value or "") if plan.statements else draft.title
    return Written(title, draft.author, text, quotes, kept)


def _draft(seed: bytes, topic: TopicDraft, plan: PagePlan) -> _Draft:
    page = Composer(seed, topic, plan)
    headline, paragraphs = _LAYOUTS[plan.kind](page)
    if plan.up_front and topic.form == "story" and not plan.of_partner:
        opening = briefs.opening(page)
        if plan.kind == "thread":
            handle, _, paragraphs[0] = paragraphs[0].partition("\n")
            opening[0] = f"{handle}\n{opening[0]}"
        paragraphs[:0] = opening
    return _named(page, headline, paragraphs)


def _title(page: Composer, headline: str, names: Mentions) -> str:
    """A page with an answer up front gives it after its headline, or in place of it."""
    answer = ""
    if page.looks_like in ("brief", "correction"):
        headline, answer = briefs.headline(page, headline)
    bare = page.topic.form == "story" and page.page.kind in _REPORTS and not page.page.of_partner
    title = names.headline(headline) if bare else names.prose(headline)
    if not answer:
        return _TO_CAPITALISE.sub(lambda match: match[0].upper(), title) if page.voice.title_case else title
    if not title or title.endswith("?"):
        return f"{title} {capital(names.prose(answer))}".lstrip()
    return f"{title}: {names.phrase(answer)}"


def _named(page: Composer, headline: str, paragraphs: list[str]) -> _Draft:
    topic, plan = page.topic, page.page
    names = [*topic.names, *page.names, Name("site", plan.site.name, [], page.voice.the)]
    if topic.scholars:
        names.append(topic.scholars[plan.turn % len(topic.scholars)])
    if plan.of_partner:
        names.append(topic.partners[plan.phase])
    elif topic.form == "story":
        # A page keeps to one short name, or it would seem to speak of two things.
        subject = topic.name("subject")
        names.append(Name("subject", subject.full, [page.dice.pick(subject.short)], subject.the))
        names.append(Name("office", "this office", [], False))
    marked = (mentions := Mentions(names)).prose("\n\n".join(paragraphs))
    if plan.kind == "news" and page.voice.dateline:
        marked = f"{topic.name('town').full.upper()} – {marked}"
    mentions.restart()
    return _Draft(_title(page, headline, mentions), page.author, marked.replace(OPEN, CLOSE).split(CLOSE))
