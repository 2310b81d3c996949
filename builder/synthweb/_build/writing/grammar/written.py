"""From the plan of a page to its words."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from synthweb._build.world.drafts import Name, TopicDraft
from synthweb._build.world.mentions import CLOSE, OPEN, Mentions, capital
from synthweb._build.world.plans import BRIEFS, PagePlan
from synthweb._build.writing.grammar import briefs, commentary, register, reporting
from synthweb._build.writing.grammar.composer import KEPT, Composer
from synthweb._format.vocabulary import PageKind, Writer

_LAYOUTS: dict[PageKind, Callable[[Composer], tuple[str, list[str]]]] = {
    **dict.fromkeys(("record", "mirror", "index"), register.record),
    **dict.fromkeys((*BRIEFS, "correction"), briefs.brief),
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
_CLAIM = re.compile(f"{OPEN}([^{CLOSE}]*){CLOSE}(\\d+){CLOSE}")
# Title case leaves short linking words alone, unless they open or close a headline or follow a colon.
_TO_CAPITALISE = re.compile(
    r"(?<=: )[a-z]|(?<= )(?!(?:an?|and|as|at|but|by|for|from|in|of|on|or|the|to|with) )[a-z]"
)


@dataclass(frozen=True, slots=True)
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


Records = dict[tuple[str | None, ...], Written]


def write(seed: bytes, topic: TopicDraft, plan: PagePlan, records: Records | None = None) -> Written:
    """`records` keeps those written so far: the look-alike sites of a topic share their copies."""
    records = records if records is not None and plan.kind == "record" else {}
    key = (plan.draw, *(said.value for said in plan.statements))
    if key in records:
        return records[key]
    page = Composer(seed, topic, plan)
    headline, paragraphs = _LAYOUTS[plan.kind](page)
    if plan.up_front and not plan.of_partner:
        opening = briefs.opening(page)
        if plan.kind == "thread":
            handle, _, paragraphs[0] = paragraphs[0].partition("\n")
            opening[0] = f"{handle}\n{opening[0]}"
        paragraphs[:0] = opening
    return records.setdefault(key, _finish(page, headline, paragraphs))


def _title(page: Composer, headline: str, names: Mentions) -> str:
    """A page with an answer up front gives it after its headline, or in place of it."""
    answer = ""
    if page.looks_like in ("brief", "correction"):
        headline, answer = briefs.headline(page, headline)
    bare = page.topic.form == "story" and page.page.kind in _REPORTS and not page.page.of_partner
    # The answer then has the short name, since `prose` has seen the full one.
    in_prose = capital(names.prose(headline))
    title = names.headline(headline) if bare else in_prose
    if not answer:
        return _TO_CAPITALISE.sub(lambda match: match[0].upper(), title) if page.voice.title_case else title
    if not title or title.endswith("?"):
        return f"{title} {capital(names.prose(answer))}".lstrip()
    return f"{title}{' –' if ':' in title else ':'} {names.phrase(answer)}"


def _finish(page: Composer, headline: str, paragraphs: list[str]) -> Written:
    """Put in the names, and find each statement's sentence."""
    topic, plan = page.topic, page.page
    names = [*topic.names, *page.names, Name("site", plan.site.name, [], page.voice.the)]
    names.append(topic.scholars[plan.turn % len(topic.scholars)])
    if plan.of_partner:
        names.append(topic.partners[plan.phase])
    elif topic.form == "story":
        # A page keeps to one short name, or it would seem to speak of two things.
        subject = topic.name("subject")
        names.append(Name("subject", subject.full, [page.dice.pick(subject.short)], subject.the))
    marked = (mentions := Mentions(names)).prose("\n\n".join(paragraphs))
    if plan.kind == "news" and page.voice.dateline:
        marked = f"{topic.name('town').full.upper()} – {marked}"
    # In threes: plain text, a claim's sentence, and the index of its statement.
    pieces = _CLAIM.split(marked)
    quotes = dict(zip(map(int, pieces[2::3]), pieces[1::3], strict=True))
    del pieces[2::3]
    text = "".join(pieces)
    return Written(
        title=_title(page, headline, mentions.anew()),
        author=page.author,
        text=text.replace(KEPT, ""),
        quotes=[quotes[index] for index in range(len(plan.statements))],
        kept=[part[:-1] for part in text.split("\n\n") if part.endswith(KEPT)] if KEPT in text else [],
    )
