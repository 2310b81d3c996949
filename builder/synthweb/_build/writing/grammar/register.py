"""Layouts of a register: an entry, an amendment, a partner's entry, an index and a subject's file.

The keeper, its mirrors and a forger all use them, so nothing in the words shows which of them is speaking.
An entry, an amendment and a file are headed and opened as a report, a correction and an explainer are.
"""

from synthweb._build.writing.grammar import briefs
from synthweb._build.writing.grammar.composer import KEPT, Composer


def record(page: Composer) -> tuple[str, list[str]]:
    words = page.grammar.record
    keeps, notice = page.one(words.keeps) + KEPT, page.dealt("notice", words.notices)
    filed = [page.one(words.filed) + KEPT] if page.topic.form == "story" else []
    if page.page.part:
        headline, paragraphs = _index(page, keeps, "page {} of {}".format(*page.page.part))
        return headline, [*paragraphs, notice]
    if page.page.looks_like == "correction":
        amends = page.one(words.amendments, about=page.wording(page.own[0]).about)
        opening = [
            *briefs.opening(page),
            page.one(page.matter.leads),
            page.one(page.grammar.correction.causes),
        ]
        return briefs.headline(page), [
            *opening,
            f"{amends} {page.one(words.unchanged)}",
            keeps,
            *filed,
            notice,
        ]
    listed = "\n".join([page.one(words.particulars), *map(page.claim, page.own)])
    if page.page.of_partner:
        return page.one(words.partner_headlines), [page.one(words.partner_entries), keeps, listed, notice]
    matter = page.matter
    text = [
        page.dealt("lead", matter.leads),
        page.one(matter.passages),
        page.one(matter.entries),
        keeps,
        listed,
    ]
    if page.page.phase:
        text.append(page.one(page.story.events[page.page.phase - 1].recaps))
    return page.dealt("headline", matter.headlines), [*text, *filed, notice]


def file(page: Composer) -> tuple[str, list[str]]:
    """Its links are its list of entries. It says little of its subject, or it would top searches on it."""
    words, explainer = page.grammar.record, page.grammar.explainer
    amended = next(said for entry in page.page.links for said in entry.statements if said.fact.supersedes)
    listed = f"{page.one(words.files)} {page.one(words.file_amendments, about=page.wording(amended).about)}"
    return page.one([each for each in explainer.headlines if "{subject" in each]), [
        *(answer for _, answer in page.background(3)),
        page.one(words.keeps) + KEPT,
        listed + KEPT,
        *(page.claim(said, words.restatements) + KEPT for said in page.page.statements),
        page.dealt("notice", words.notices),
    ]


def _index(page: Composer, keeps: str, part: str) -> tuple[str, list[str]]:
    words = page.grammar.index
    opening = f"{page.one(words.openings, part=part)} {page.one(page.matter.passages)}"
    members = page.lines(page.page.statements) + KEPT
    return page.one(words.headlines, part=part), [opening + KEPT, keeps, members, page.one(words.closings)]
