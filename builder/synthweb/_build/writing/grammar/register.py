"""Layouts of a register: an entry, an amendment, a partner's entry, an index and a subject's file.

The keeper, its mirrors and a forger all use them, so nothing in the words shows which of them is speaking.
An entry, an amendment and a file are headed and opened as a report, a correction and an explainer are.
"""

from collections.abc import Mapping

from synthweb._build.world.plans import PagePlan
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


def file(page: Composer, titles: Mapping[PagePlan, str]) -> tuple[str, list[str]]:
    """It lists the subject's entries by the `titles` that their links show, and gives no value."""
    words, explainer, lines = page.grammar.record, page.grammar.explainer, []
    for entry in sorted(page.page.links, key=lambda entry: entry.day):
        said, event = entry.statements[0], page.story.events[entry.phase].name
        frames = words.file_amendments if said.fact.supersedes else words.file_entries
        lines.append(
            page.one(frames, entry=event, about=page.wording(said).about, title=titles.get(entry, ""))
        )
    ((_, background),) = page.background(1)
    return page.one([each for each in explainer.headlines if "{subject" in each]), [
        f"{page.one(explainer.standfirsts)} {page.one(page.story.controversy.summaries)}",
        background,
        page.one(words.keeps) + KEPT,
        "\n".join([page.one(words.files), *lines]) + KEPT,
        *(page.claim(said, words.restatements) + KEPT for said in page.page.statements),
        page.dealt("notice", words.notices),
    ]


def _index(page: Composer, keeps: str, part: str) -> tuple[str, list[str]]:
    words = page.grammar.index
    opening = f"{page.one(words.openings, part=part)} {page.one(page.matter.passages)}"
    members = page.lines(page.page.statements) + KEPT
    return page.one(words.headlines, part=part), [opening + KEPT, keeps, members, page.one(words.closings)]
