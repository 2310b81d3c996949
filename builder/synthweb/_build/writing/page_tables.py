"""The rows of a written page."""

from synthweb._build.world.drafts import Charter, Passage, TopicDraft
from synthweb._build.world.plans import PagePlan
from synthweb._build.world.values import iso
from synthweb._build.writing.grammar.written import Written
from synthweb._format.dressing import snippet_of, url_of
from synthweb._format.records import CorpusPage, Label


def page_row(charter: Charter, plan: PagePlan, written: Written) -> CorpusPage:
    day = iso(plan.day)
    return CorpusPage(
        world=charter.world,
        article_id=plan.article_id,
        url=url_of(plan.article_id, plan.site.domain, written.title, day),
        domain=plan.site.domain,
        title=written.title,
        snippet=snippet_of(written.text),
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
        factual=plan.factual,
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
