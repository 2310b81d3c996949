"""Layouts of the pages that report: news, explainers, papers and profiles.

A layout returns a headline and the paragraphs.
"""

from synthweb._build.content.storyline import Role
from synthweb._build.content.template import expand
from synthweb._build.writing.grammar import minor
from synthweb._build.writing.grammar.composer import Composer


def news(page: Composer) -> tuple[str, list[str]]:
    if page.topic.form != "story":
        return minor.note(page)
    dice, event, words = page.dice, page.event, page.grammar
    lead = page.dealt(event.leads)
    # Each way of sourcing a claim is used at most once, and most claims are stated plainly.
    sourcing = dice.shuffled([words.claims.official, words.claims.papers, words.claims.study, *[[]] * 5])
    facts = []
    official_quoted = False
    for statement, frames in zip(page.own, sourcing, strict=False):
        if statement.fact.kind == "date" and not statement.source:
            lead += " " + page.claim(statement)
        elif frames is words.claims.official and not statement.source:
            facts.append(f"{page.claim(statement, frames)} {page.quote('official', words.quotes.again)}")
            official_quoted = True
        else:
            facts.append(page.claim(statement, frames, note=0.85))
    sides = page.sides()[1:]
    roles: list[Role] = (
        [*sides, "expert", "local"] if official_quoted else ["official", *sides, "expert", "local"]
    )
    quotes = [page.quote(role) for role in dice.subset(roles, page.count(2.8))]
    first, *passages = page.passages(event.passages, page.count(4))
    context = page.history()
    if dice.chance(0.25 * page.depth):
        context.append(page.one(page.story.controversy.summaries))
    body = [
        *page.weave([first], facts[:1]),
        *page.weave(facts[1:], passages, quotes),
        page.one(event.outlook),
    ]
    ending = [page.one(words.context), *context] if context else []
    ending += page.background(page.count(0.35, least=0))
    ending += page.sign_off(0.3 if page.voice.type == "news" else 0.0)
    return page.headline(event.headlines), [lead, *body, *ending]


def explainer(page: Composer) -> tuple[str, list[str]]:
    words, event = page.grammar.explainer, page.event
    text = [] if page.page.up_front else [page.dealt(words.standfirsts)]
    text += [page.one(words.news), page.one(event.leads), *page.passages(event.passages, page.count(2.8))]
    text += [page.one(words.facts), *(page.claim(statement, note=0.7) for statement in page.own)]
    if history := page.history():
        text += [page.one(words.history), *history]
    text += page.background(page.count(2.2))
    if page.dice.chance(0.5):
        text += [page.one(words.dispute), page.one(page.story.controversy.summaries), page.quote("expert")]
    return page.headline(words.headlines), [*text, page.one(words.next), page.one(event.outlook)]


def paper(page: Composer) -> tuple[str, list[str]]:
    words, story, event = page.grammar.paper, page.story, page.event
    scholarly = page.grammar.claims.scholarly
    question = expand(story.controversy.question, page.dice.random)
    findings = [
        page.claim(statement, scholarly if page.dice.chance(0.5) else (), note=0.5) for statement in page.own
    ]
    return page.headline(story.studies), [
        page.one(words.aims, question=question),
        page.one(words.background),
        page.one(story.controversy.summaries),
        *page.history(),
        " ".join(page.some(event.entries, 2)),
        page.one(words.methods),
        page.one(story.methods),
        page.one(words.findings),
        " ".join(findings),
        page.one(words.discussion),
        *page.some(event.analysis, page.count(2.6, least=2)),
        page.one(words.limits),
    ]


def profile(page: Composer) -> tuple[str, list[str]]:
    partner = page.story.partner
    lead = f"{page.dealt(partner.leads)} {page.claim(page.page.statements[0], note=0.8)}"
    facts = [page.claim(statement, note=0.8) for statement in page.own]
    first, *passages = page.some(partner.passages, page.count(5.8, least=3))
    body = [lead, first, *page.weave(facts, passages), page.one(partner.closings), *page.credit()]
    return page.headline(partner.headlines), body
