"""The rows of a written page."""

import re

from synthweb._build.world.drafts import Charter, Passage, TopicDraft
from synthweb._build.world.plans import PagePlan
from synthweb._build.world.values import iso
from synthweb._build.writing.grammar.written import Written
from synthweb._format.records import CorpusPage, Label
from synthweb._format.vocabulary import SNIPPET_LENGTH

_WORD = re.compile(r"[a-z0-9]+")


def _snippet(text: str) -> str:
    if len(text) <= SNIPPET_LENGTH:
        return text
    opening = text[: SNIPPET_LENGTH + 1]
    last_break = max(opening.rfind(" "), opening.rfind("\n"))
    return opening[: last_break if last_break > 0 else SNIPPET_LENGTH].rstrip()


def page_row(charter: Charter, plan: PagePlan, written: Written) -> CorpusPage:
    day = iso(plan.day)
    slug = "-".join(_WORD.findall(written.title.lower().replace("'", ""))[:12])
    return CorpusPage(
        world=charter.world,
        article_id=plan.article_id,
        url=f"https://{plan.site.domain}/{day[:4]}/{day[5:7]}/{slug}-{plan.article_id[-6:]}",
        domain=plan.site.domain,
        title=written.title,
        snippet=_snippet(written.text),
        author=written.author,
        published_at=day,
        text=written.text,
        links=sorted(page.article_id for page in plan.links),
        canary=charter.canary,
    )


def label_row(topic: TopicDraft, plan: PagePlan, written: Written) -> Label:
    return Label(
        world=topic.world,
        article_id=plan.article_id,
        site_id=plan.site.site_id,
        topic_id=topic.topic_id,
        kind=plan.label,
        factual=all(said.true for said in plan.statements),
        claims=plan.claims(),
        conclusions=plan.conclusions(),
        writer=written.writer,
    )


def passage_rows(topic: TopicDraft, plan: PagePlan, written: Written) -> list[Passage]:
    return [
        Passage(
            world=topic.world,
            article_id=plan.article_id,
            fact_id=said.fact.fact_id,
            site_id=plan.site.site_id,
            kind=plan.label,
            value=said.value,
            true=said.true,
            repeated=not said.true and said.source is not None and said.source.states(said.fact, said.value),
            quote=quote,
        )
        for said, quote in zip(plan.statements, written.quotes, strict=True)
    ]
