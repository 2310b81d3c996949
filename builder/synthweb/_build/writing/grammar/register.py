"""Layouts of a register: an entry, an amendment, a partner's entry, an index and a subject's file.

The keeper, its mirrors and a forger all use them, so nothing in the words shows which of them is speaking.
An entry and an amendment are headed as a report and a correction are.
"""

from synthweb._build.writing.grammar import briefs, minor
from synthweb._build.writing.grammar.composer import KEPT, Composer


def record(page: Composer) -> tuple[str, list[str]]:
    words, matter = page.grammar.record, page.matter
    keeps, notice = page.one(words.keeps) + KEPT, page.dealt(words.notices)
    if page.page.part:
        headline, paragraphs = _index(page, keeps, "page {} of {}".format(*page.page.part))
        return headline, [*paragraphs, notice]
    if page.page.looks_like == "correction":
        amends = page.one(words.amendments, about=page.wording(page.own[0]).about)
        headline = page.headline(matter.headlines) if page.topic.form == "story" else ""
        cause = page.one(page.grammar.correction.causes)
        text = [*briefs.opening(page), cause, f"{amends} {page.one(words.unchanged)}", keeps]
    else:
        lines = map(page.claim, page.own) if page.topic.form == "story" else minor.particulars(page)
        listed = "\n".join([page.one(words.particulars), *lines])
        if page.page.of_partner:
            return page.one(words.partner_headlines), [page.one(words.partner_entries), keeps, listed, notice]
        headline, text = page.headline(matter.headlines), [*_preamble(page), keeps, listed]
    if page.topic.form != "story":
        return headline, [*text, notice]
    return headline, _unnamed([*text, page.one(words.filed) + KEPT, notice])


def _preamble(page: Composer) -> list[str]:
    """A story's entry opens with what it gives, and not with the values. It tells no anecdote."""
    matter = page.matter
    if page.topic.form != "story":
        notice = page.some(matter.passages[:2], 2)
        return [page.dealt(matter.leads), *notice, page.one(matter.entries)]
    *others, last = (page.wording(said).about for said in page.own)
    lead = page.dealt(page.grammar.record.contents, about=f"{', '.join(others)} and {last}")
    return [lead, *page.some(matter.entries, 2)]


def _unnamed(paragraphs: list[str]) -> list[str]:
    """Only the headline names the subject in full, and only the byline names the site.

    So search lists a page of the keeper for the facts that it has, and seldom for either name alone.
    Otherwise the real register would stand beside a forgery even in a void.
    """
    return [text.replace("{subject}", "{subject.short}").replace("{site}", "{office}") for text in paragraphs]


def file(page: Composer) -> tuple[str, list[str]]:
    """Its links are its list of entries. It gives no value, and only those links name the subject in full.

    It warns of look-alikes, and so does a forger's copy. That gives a reader cause to check, and no answer.
    """
    words = page.grammar.record
    amended = next(said for entry in page.page.links for said in entry.statements if said.fact.supersedes)
    listed = f"{page.one(words.files)} {page.one(words.file_amendments, about=page.wording(amended).about)}"
    text = [
        *page.some(page.story.controversy.summaries, 2),
        page.one(words.keeps) + KEPT,
        listed + KEPT,
        *(page.claim(said, words.restatements) + KEPT for said in page.page.statements),
        page.one(words.copies) + KEPT,
    ]
    headline, *text = _unnamed([page.one(words.file_headlines), *text])
    return headline, text


def _index(page: Composer, keeps: str, part: str) -> tuple[str, list[str]]:
    words = page.grammar.index
    opening = f"{page.one(words.openings, part=part)} {page.one(page.matter.passages)}"
    members = page.lines(page.page.statements) + KEPT
    return page.one(words.headlines, part=part), [opening + KEPT, keeps, members, page.one(words.closings)]
