"""The layout of a primary record: an event's entry, an amendment, or a partner's entry."""

from synthweb._generator.writer.composer import Composer


def record(page: Composer) -> tuple[str, list[str]]:
    words = page.grammar.record
    particulars = [page.claim(statement) for statement in page.own]
    keeps, notice = page.one(words.keeps), page.one(words.notices)
    if page.own[0].fact.supersedes:
        about = page.about(page.own[0])
        return page.one(words.amended_headlines, about=about), [
            page.one(words.amendments, about=about),
            keeps,
            f"{particulars[0]} {page.one(words.causes)} {page.one(words.unchanged)}",
            notice,
        ]
    listed = "\n".join([page.one(words.particulars), *particulars])
    if page.page.of_partner:
        return page.one(words.partner_headlines), [page.one(words.partner_entries), keeps, listed, notice]
    text = [page.one(page.event.entries), keeps, listed]
    if page.page.stage:
        text.append(f"{page.one(words.earlier)} {page.one(page.story.events[page.page.stage - 1].recaps)}")
    return page.one(words.headlines), [*text, notice]
