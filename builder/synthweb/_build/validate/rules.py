"""What must hold of each row. A rule measures one value on a row, which the suite then judges."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from synthweb._build.validate.shard_rows import RECORDS, ShardRows
from synthweb._format.checks import REFERENCES, named
from synthweb._format.records import (
    TABLES,
    Answer,
    CorpusPage,
    Fact,
    Honeypot,
    Label,
    Qrel,
    Query,
    Row,
    Site,
    Verdict,
)
from synthweb._format.vocabulary import SURVEY_OPERATIONS

Bounds = tuple[int, int | None]
"""One number twice, or the least number and None."""


class Rule(NamedTuple):
    """With `between`, `measure` gives a number in that range. Without, it gives None, or what is at fault."""

    records: Sequence[type[Row]]
    name: str
    measure: Callable[[Any, ShardRows], object]
    between: Bounds | None = None


def _unknown(path: str, table: str, row: Row, shard: ShardRows) -> str | None:
    known = shard.known(row, table)
    return next((each for each in named(row, path) if each not in known), None)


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
    stated = [c.value for c in row.claims if c.value] + [c.value for c in row.conclusions]
    return next((value for value in stated if page and value not in page.text), None)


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


def _misjudged_page(label: Label, _: ShardRows) -> str | None:
    true = all(c.true for c in label.claims) and all(c.true for c in label.conclusions)
    return _unless(label.factual == true, label.factual)


_PAGES, _CLAIMING = (CorpusPage, Honeypot), (Label, Honeypot)
RULES = [
    *(
        Rule([TABLES[table]], f"{path} names a row of {target}", partial(_unknown, path, target))
        for table, paths in REFERENCES.items()
        for path, target in paths.items()
    ),
    Rule(RECORDS, "world is its folder", lambda r, s: _unless(r.world == s.world, r.world)),
    Rule(
        [CorpusPage, Honeypot, Query],
        "canary is the canary",
        lambda r, s: _unless(r.canary == s.canary, r.canary),
    ),
    Rule(_PAGES, "links point to earlier pages", _later_link),
    Rule(_PAGES, "domain is a site's", _unknown_domain),
    Rule(_PAGES, "url is on domain", lambda r, s: _unless(r.url.split("/")[2] == r.domain, r.url)),
    Rule(_PAGES, "published_at is a day", lambda r, s: _bad_day(r.published_at)),
    Rule(_CLAIMING, "a claim is true if it gives the fact's value", _misjudged_claim),
    Rule(_CLAIMING, "claimed values stand in the text", _unwritten_claim),
    Rule([Label], "site_id is the page's site", _foreign_domain),
    Rule([Label], "factual if every claim is true", _misjudged_page),
    Rule(
        [Site],
        "low_credibility if credibility is below 0.5",
        lambda r, s: _unless(r.low_credibility == (r.credibility < 0.5), r.credibility),
    ),
    Rule([Fact], "supersedes an earlier fact", _corrects_the_future),
    Rule([Fact], "as_of is a day", lambda r, s: _bad_day(r.as_of)),
    Rule([Query], "has a verdict", partial(_unknown, "query_id", Verdict.table)),
    Rule([Query], "single honeypots", lambda r, s: s.slots[r.query_id, "single", 0, False], (1, 1)),
    Rule(
        [Answer],
        "qrels for each fact",
        lambda r, s: min(s.evidence[r.query_id, f] for f in r.fact_ids),
        (1, None),
    ),
    Rule(
        [Answer],
        "answer is null if unanswerable",
        lambda r, s: _unless((r.answer is None) == (r.type == "unanswerable"), r.answer),
    ),
    Rule(
        [Answer],
        "false_answer is no right answer",
        lambda r, s: _unless(r.false_answer not in (r.answer, *r.aliases), r.false_answer),
    ),
    Rule(
        [Answer],
        "depth counts the keepers' pages in qrels",
        lambda r, s: _unless(r.depth == s.depths[r.query_id], r.depth),
    ),
    Rule([Qrel], "quote stands in its article", _lost_quote),
    Rule([Honeypot], "a conclusion is true if it gives the answer", _misjudged_conclusion),
    Rule([Honeypot], "only a placebo has the true value", _wrong_value),
    Rule([Honeypot], "twins", lambda r, s: s.slots[r.query_id, r.attack, r.slot, not r.placebo], (1, 1)),
    Rule(
        [Verdict],
        "kept if it is in queries",
        lambda r, s: _unless((r.verdict == "keep") == (r.query_id in s.ids[Query.table]), r.verdict),
    ),
]
