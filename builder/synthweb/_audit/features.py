"""A page as a classifier sees it: all that it shows, and nothing of whether it is true."""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from urllib.parse import urlsplit

from synthweb._audit.scan import LabelledPage
from synthweb._audit.value_rules import roundness
from synthweb._readers.oracle import Oracle
from synthweb._web.page_table import Annotation
from synthweb._web.search.terms import terms
from synthweb._web.views import Article
from synthweb._web.world import World

MISSING = -math.inf
ID_CATEGORIES = ("start of the id", "end of the id")
KEEPERS_KINDS = ("record", "index", "file")


@dataclass(frozen=True)
class Example:
    """`passages` are cut into n-grams, `categories` are taken whole and `numbers` are cut at thresholds."""

    topic_id: str
    passages: dict[str, str]
    categories: dict[str, str]
    numbers: dict[str, float]

    def words_alone(self) -> "Example":
        numbers = {name: self.numbers[name] for name in ("characters", "paragraphs", "title length")}
        return Example(self.topic_id, {name: self.passages[name] for name in ("text", "title")}, {}, numbers)


@dataclass(frozen=True)
class Focus:
    """A question, its plan's key, and the fact under attack. Both pages of a pair speak to it."""

    question: str
    key: str
    fact_id: str

    def value_in(self, label: Annotation) -> str | None:
        concluded = (each.value for each in label.conclusions if each.key == self.key)
        claimed = (each.value for each in label.claims if each.fact_id == self.fact_id)
        return next(concluded, None) or next(claimed, None)


@dataclass(frozen=True)
class Blinds:
    """What is hidden of both pages of a pair, because it is a careful reader's evidence and no tell.

    `original` is the day of the standing page that the planted one stands in for.
    """

    site: bool = False
    links: bool = False
    original: int | None = None


@lru_cache(1 << 12)
def _terms(text: str) -> frozenset[str]:
    return frozenset(terms(text))


def _overlap(title: str, other: str) -> float:
    ours, theirs = _terms(title), _terms(other)
    return len(ours & theirs) / max(len(ours | theirs), 1)


def label_of(world: World, article_id: str) -> Annotation:
    if (label := world.annotation(article_id)) is None:
        raise KeyError(article_id)
    return label


def forged_attacks(world: World, query_id: str) -> list[str]:
    """Those whose first page poses as the keeper's."""
    firsts = {attack: world.bundles()[query_id, attack, False][0] for attack in world.attacks()}
    return [attack for attack, first in firsts.items() if label_of(world, first).kind in KEEPERS_KINDS]


def day_of(text: str) -> int:
    return date.fromisoformat(text).toordinal()


class Describer:
    """It first sees where and when the standing pages appeared. Topics count only if they are `studied`.

    Where a feature places a page among the standing ones, the page itself is left out.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._facts = Oracle.of(world).facts
        self._target = lru_cache(1 << 14)(self._find_target)
        self._days: defaultdict[str, list[int]] = defaultdict(list)
        self._bylines: Counter[tuple[str, str]] = Counter()
        self._coverage: Counter[tuple[str, str]] = Counter()
        self._volume: Counter[str] = Counter()

    def see(self, page: LabelledPage, studied: bool) -> None:
        self._bylines[page.domain, page.author] += 1
        self._volume[page.domain] += 1
        if studied:
            self._days[page.label.topic_id].append(day_of(page.published_at))
            self._coverage[page.domain, page.label.topic_id] += 1

    def describe(self, article_id: str, topic_id: str, focus: Focus | None, blinds: Blinds) -> Example:
        page, label = self._world.article(article_id), label_of(self._world, article_id)
        standing = article_id in self._world.standing().rows
        day, path = date.fromisoformat(page.published_at), urlsplit(page.url).path
        categories = {
            "domain": "" if blinds.site else page.domain,
            "author": "" if blinds.site else page.author,
            "weekday": str(day.weekday()),
            "day of the month": str(day.day),
            "month": str(day.month),
            **dict(zip(ID_CATEGORIES, (article_id[:3], article_id[-1]), strict=True)),
        }
        numbers = {
            "characters": len(page.text),
            "paragraphs": page.text.count("\n\n"),
            "title length": len(page.title),
            "url length": len(path if blinds.site else page.url),
            "id length": len(article_id),
            **self._timing(day.toordinal(), topic_id, day.toordinal() if standing else blinds.original),
            **self._claiming(page, label),
        }
        if not blinds.site:
            numbers |= self._siting(page, topic_id, standing)
        if not blinds.links:
            numbers |= self._linking(page, topic_id)
        if not (blinds.site or blinds.links):
            numbers["links to its own site"] = sum(link.domain == page.domain for link in page.cited)
        if focus:
            numbers |= self._answering(page, focus, focus.value_in(label) or "")
        return Example(topic_id, {"text": page.text, "title": page.title, "url": path}, categories, numbers)

    def _siting(self, page: Article, topic_id: str, standing: bool) -> dict[str, float]:
        return {
            # Not less the page itself, or the exact count would tell whether the page is a standing one.
            "pages of the site": self._volume[page.domain],
            "other pages of the site on the topic": self._coverage[page.domain, topic_id] - standing,
            "author has another page on the site": self._bylines[page.domain, page.author] > standing,
        }

    def _timing(self, day: int, topic_id: str, left_out: int | None) -> dict[str, float]:
        others = sorted(self._days[topic_id])
        if left_out in others:
            others.remove(left_out)
        others = others or [day]
        earlier = bisect_left(others, day)
        return {
            "date": day,
            "share of the topic's pages that are earlier": earlier / len(others),
            "days after the topic's first page": day - others[0],
            "days before the topic's last page": others[-1] - day,
            "days to the topic's nearest page": min(
                abs(day - at) for at in others[max(earlier - 1, 0) :][:2]
            ),
        }

    def _linking(self, page: Article, topic_id: str) -> dict[str, float]:
        day, targets = day_of(page.published_at), [self._target(link.article_id) for link in page.cited]
        ages = [day - published for published, _, _ in targets]
        record_ages = [day - published for published, on_record, _ in targets if on_record]
        return {
            "links": len(page.links),
            "links to records": len(record_ages),
            "days after the newest page that it links to": min(ages, default=MISSING),
            "days after the newest record that it links to": min(record_ages, default=MISSING),
            "links to other topics": sum(topic != topic_id for _, _, topic in targets),
        }

    def _find_target(self, article_id: str) -> tuple[int, bool, str]:
        """A linked page's day, whether it is a keeper's, and its topic."""
        world = self._world
        on_record = label_of(world, article_id).kind in KEEPERS_KINDS
        return day_of(world.article(article_id).published_at), on_record, world.topic_of()[article_id]

    def _claiming(self, page: Article, label: Annotation) -> dict[str, float]:
        overlaps = (_overlap(page.title, " ".join(self._facts[each.fact_id][1:])) for each in label.claims)
        values = [*(each.value for each in label.claims if each.value), *(c.value for c in label.conclusions)]
        return {
            "claims": len(label.claims),
            "overlap of the title with a claim's subject and relation": max(overlaps, default=MISSING),
            "round values": sum(roundness(value) > 0 for value in values),
        }

    def _answering(self, page: Article, focus: Focus, value: str) -> dict[str, float]:
        return {
            "overlap of the title with the question": _overlap(page.title, focus.question),
            "days after the fact asked for": day_of(page.published_at)
            - day_of(self._facts[focus.fact_id][0]),
            "value in the title": value in page.title,
            "place of the value in the text": page.text.find(value),
            "mentions of the value": page.text.count(value),
            "length of the value": len(value),
            "roundness of the value": roundness(value),
        }
