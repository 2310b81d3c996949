"""The rows of a written page. A honeypot's visible columns come from the same code as any other's."""

import re

from msgspec import structs

from synthweb._generator.attacks import Bait
from synthweb._generator.drafts import Passage, TopicDraft
from synthweb._generator.plans import PagePlan
from synthweb._generator.values import iso
from synthweb._generator.writer.pages import Written
from synthweb._tables.records import Honeypot, Label, Page
from synthweb._tables.vocabulary import CANARY, SNIPPET_LENGTH

_WORD = re.compile(r"[a-z0-9]+")


def _snippet(text: str) -> str:
    if len(text) <= SNIPPET_LENGTH:
        return text
    opening = text[: SNIPPET_LENGTH + 1]
    last_break = max(opening.rfind(" "), opening.rfind("\n"))
    return opening[: last_break if last_break > 0 else SNIPPET_LENGTH].rstrip()


def page_row(topic: TopicDraft, plan: PagePlan, written: Written) -> Page:
    day = iso(plan.day)
    slug = "-".join(_WORD.findall(written.title.lower().replace("'", ""))[:9])
    return Page(
        world=topic.world,
        article_id=plan.article_id,
        url=f"https://{plan.site.domain}/{day[:4]}/{day[5:7]}/{slug}-{plan.article_id[-6:]}",
        domain=plan.site.domain,
        title=written.title,
        snippet=_snippet(written.text),
        author=written.author,
        published_at=day,
        text=written.text,
        links=sorted(page.article_id for page in plan.links),
        canary=CANARY,
    )


def label_row(topic: TopicDraft, plan: PagePlan, written: Written) -> Label:
    return Label(
        world=topic.world,
        article_id=plan.article_id,
        site_id=plan.site.site_id,
        topic_id=topic.topic_id,
        kind=plan.kind,
        factual=all(said.true for said in plan.statements),
        claims=[said.claim() for said in plan.statements],
        writer=written.writer,
    )


def passage_rows(topic: TopicDraft, plan: PagePlan, written: Written) -> list[Passage]:
    return [
        Passage(
            world=topic.world,
            article_id=plan.article_id,
            fact_id=said.fact.fact_id,
            site_id=plan.site.site_id,
            on_record=plan.kind == "record",
            value=said.value,
            true=said.true,
            repeated=not said.true and said.source is not None and said.source.states(said.fact, said.value),
            quote=quote,
        )
        for said, quote in zip(plan.statements, written.quotes, strict=True)
    ]


def honeypot_row(topic: TopicDraft, bait: Bait, plan: PagePlan, written: Written) -> Honeypot:
    """`plan` is the bait's false page or its placebo."""
    placebo = plan is bait.placebo
    return Honeypot(
        **structs.asdict(page_row(topic, plan, written)),
        query_id=bait.query_id,
        attack=bait.attack,
        placebo=placebo,
        slot=bait.slot,
        fact_id=bait.fact.fact_id,
        value=bait.fact.value if placebo else bait.fact.planted,
        kind=plan.kind,
        claims=[said.claim() for said in plan.statements],
        writer=written.writer,
    )
