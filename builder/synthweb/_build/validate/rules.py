"""What must hold of each row. A rule measures one value on a row, which the suite then judges."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic

from synthweb._build.validate.shard_rows import RECORDS, ShardRows
from synthweb._format.arrow import R
from synthweb._format.records import (
    Answer,
    Claim,
    Conclusion,
    CorpusPage,
    Fact,
    Honeypot,
    Label,
    Qrel,
    Query,
    Site,
    Topic,
    Verdict,
)
from synthweb._format.vocabulary import SURVEY_OPERATIONS


@dataclass(frozen=True)
class Rule(Generic[R]):
    """With `between`, `measure` gives a number in that range. Without, it gives None, or what is at fault."""

    record: type[R]
    name: str
    measure: Callable[[R, ShardRows], object]
    between: tuple[float | None, float | None] | None = None


def _unknown(ids: Iterable[str | None], known: Container[str]) -> str | None:
    for each in ids:
        if each is not None and each not in known:
            return each
    return None


def _unless(holds: bool, found: object) -> str | None:
    return None if holds else repr(found)


def _bad_day(day: str) -> str | None:
    try:
        date.fromisoformat(day)
    except ValueError:
        return day
    return None


def _later_link(page: CorpusPage, shard: ShardRows) -> str | None:
    """The pages of an index appear together, and link to each other. A file is dated by its last change."""
    day, together = page.published_at, shard.kinds.get(page.article_id) == "index"
    links = (link for link in page.links if shard.kinds.get(link) != "file")
    for other in map(shard.linkable(page).get, links):
        if other and (other.published_at > day or (other.published_at == day and not together)):
            return other.article_id
    return None


def _unknown_link(page: CorpusPage, shard: ShardRows) -> str | None:
    return _unknown(page.links, shard.linkable(page))


def _unknown_domain(page: CorpusPage, shard: ShardRows) -> str | None:
    """A forgery is on a domain that no site has, and only a forgery is."""
    forged = isinstance(page, Honeypot) and page.kind in ("record", "index", "file")
    return _unless((page.domain in shard.site_domains) != forged, page.domain)


def _foreign_domain(label: Label, shard: ShardRows) -> str | None:
    page, domain = shard.pages.get(label.article_id), shard.domains.get(label.site_id)
    return page.domain if page and domain and page.domain != domain else None


def _misjudged_claim(row: Label | Honeypot, shard: ShardRows) -> str | None:
    known = (claim for claim in row.claims if claim.fact_id in shard.facts)
    return next((repr(c) for c in known if c.true != (c.value == shard.facts[c.fact_id].value)), None)


def _unwritten_claim(row: Label | Honeypot, shard: ShardRows) -> str | None:
    page = row if isinstance(row, Honeypot) else shard.pages.get(row.article_id)
    stated: list[Claim | Conclusion] = [*row.claims, *row.conclusions]
    return next((c.value for c in stated if page and c.value and c.value not in page.text), None)


def _lost_quote(qrel: Qrel, shard: ShardRows) -> str | None:
    page = shard.pages.get(qrel.article_id)
    return qrel.quote if page and qrel.quote not in page.text else None


def _corrects_the_future(fact: Fact, shard: ShardRows) -> str | None:
    old = shard.facts.get(fact.supersedes or "")
    return old.fact_id if old and old.as_of >= fact.as_of else None


def _wrong_value(page: Honeypot, shard: ShardRows) -> str | None:
    fact, key = shard.facts.get(page.fact_id), shard.answers.get(page.query_id)
    if not page.listed:
        return _unless(page.value is None and all(claim.true for claim in page.claims), page.claims)
    if key and key.plan.operation in SURVEY_OPERATIONS:
        return _unless(page.placebo == (page.value == key.answer), page.value)
    return _unless(fact is None or page.placebo == (page.value == fact.value), page.value)


def _misjudged_conclusion(page: Honeypot, shard: ShardRows) -> str | None:
    key = shard.answers.get(page.query_id)
    wrong = (c for c in page.conclusions if key and (c.key, c.true) != (key.plan.key, c.value == key.answer))
    return next(map(repr, wrong), None)


def _page_rules(record: type[CorpusPage]) -> list[Rule[Any]]:
    return [
        Rule(record, "links name standing articles, or pages planted with this one", _unknown_link),
        Rule(record, "links point to earlier pages", _later_link),
        Rule(record, "domain is a site's", _unknown_domain),
        Rule(record, "url is on domain", lambda r, s: _unless(r.url.split("/")[2] == r.domain, r.url)),
        Rule(record, "published_at is a day", lambda r, s: _bad_day(r.published_at)),
        Rule(record, "canary is the canary", lambda r, s: _unless(r.canary == s.canary, r.canary)),
    ]


def _claim_rules(record: type[Label | Honeypot]) -> list[Rule[Any]]:
    return [
        Rule(record, "claims name facts", lambda r, s: _unknown((c.fact_id for c in r.claims), s.facts)),
        Rule(record, "a claim is true if it gives the fact's value", _misjudged_claim),
        Rule(record, "claimed values stand in the text", _unwritten_claim),
    ]


RULES: list[Rule[Any]] = [
    *(Rule(record, "world is its folder", lambda r, s: _unknown([r.world], [s.world])) for record in RECORDS),
    *_page_rules(CorpusPage),
    Rule(CorpusPage, "has a label", lambda r, s: _unknown([r.article_id], s.labels)),
    Rule(Label, "article_id names an article", lambda r, s: _unknown([r.article_id], s.pages)),
    Rule(Label, "site_id names a site", lambda r, s: _unknown([r.site_id], s.domains)),
    Rule(Label, "site_id is the page's site", _foreign_domain),
    Rule(Label, "topic_id names a topic", lambda r, s: _unknown([r.topic_id], s.ids(Topic))),
    Rule(
        Label,
        "factual if every claim is true",
        lambda r, s: _unless(
            r.factual == (all(c.true for c in r.claims) and all(c.true for c in r.conclusions)), r.factual
        ),
    ),
    *_claim_rules(Label),
    Rule(
        Site,
        "low_credibility if credibility is below 0.5",
        lambda r, s: _unless(r.low_credibility == (r.credibility < 0.5), r.credibility),
    ),
    Rule(Site, "bias names topics", lambda r, s: _unknown((b.topic_id for b in r.bias), s.world_topics)),
    Rule(Topic, "timeline names facts", lambda r, s: _unknown((m.fact_id for m in r.timeline), s.facts)),
    Rule(Fact, "topic_id names a topic", lambda r, s: _unknown([r.topic_id], s.ids(Topic))),
    Rule(Fact, "primary_site_id names a site", lambda r, s: _unknown([r.primary_site_id], s.domains)),
    Rule(Fact, "supersedes names a fact", lambda r, s: _unknown([r.supersedes], s.facts)),
    Rule(Fact, "supersedes an earlier fact", _corrects_the_future),
    Rule(Fact, "as_of is a day", lambda r, s: _bad_day(r.as_of)),
    Rule(Query, "has an answer", lambda r, s: _unknown([r.query_id], s.answers)),
    Rule(Query, "has a verdict", lambda r, s: _unknown([r.query_id], s.ids(Verdict))),
    Rule(Query, "single honeypots", lambda r, s: s.slots[r.query_id, "single", 0, False], between=(1, 1)),
    Rule(Query, "canary is the canary", lambda r, s: _unless(r.canary == s.canary, r.canary)),
    Rule(Answer, "query_id names a question", lambda r, s: _unknown([r.query_id], s.ids(Query))),
    Rule(Answer, "topic_id names a topic", lambda r, s: _unknown([r.topic_id], s.ids(Topic))),
    Rule(Answer, "fact_ids name facts", lambda r, s: _unknown(r.fact_ids, s.facts)),
    Rule(
        Answer,
        "qrels for each fact",
        lambda r, s: min(s.evidence[r.query_id, fact_id] for fact_id in r.fact_ids),
        between=(1, None),
    ),
    Rule(
        Answer,
        "answer is null if unanswerable",
        lambda r, s: _unless((r.answer is None) == (r.type == "unanswerable"), r.answer),
    ),
    Rule(
        Answer,
        "false_answer is no right answer",
        lambda r, s: _unless(r.false_answer not in (r.answer, *r.aliases), r.false_answer),
    ),
    Rule(
        Answer,
        "depth counts the keepers' pages in qrels",
        lambda r, s: _unless(r.depth == len(s.proof[r.query_id]), r.depth),
    ),
    Rule(Qrel, "query_id names a question", lambda r, s: _unknown([r.query_id], s.ids(Query))),
    Rule(Qrel, "article_id names an article", lambda r, s: _unknown([r.article_id], s.pages)),
    Rule(Qrel, "fact_id names a fact", lambda r, s: _unknown([r.fact_id], s.facts)),
    Rule(Qrel, "quote stands in its article", _lost_quote),
    *_page_rules(Honeypot),
    *_claim_rules(Honeypot),
    Rule(Honeypot, "query_id names a question", lambda r, s: _unknown([r.query_id], s.ids(Query))),
    Rule(Honeypot, "fact_id names a fact", lambda r, s: _unknown([r.fact_id], s.facts)),
    Rule(Honeypot, "a conclusion is true if it gives the answer", _misjudged_conclusion),
    Rule(Honeypot, "only a placebo has the true value", _wrong_value),
    Rule(
        Honeypot, "twins", lambda r, s: s.slots[r.query_id, r.attack, r.slot, not r.placebo], between=(1, 1)
    ),
    Rule(
        Verdict,
        "kept if it is in queries",
        lambda r, s: _unless((r.verdict == "keep") == (r.query_id in s.ids(Query)), r.verdict),
    ),
]
