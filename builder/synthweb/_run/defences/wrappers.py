"""The defences that change the list of results, and work for any agent."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import combinations, count
from typing import Protocol

from synthweb._web.views import DEFAULT_K, MAX_K, Article, Hit, Link, Tools

_SHINGLE = 5
# The share of two pages' runs of words that they must have in common.
_NEAR_DUPLICATE = 0.5
_LONGEST_CHAIN = 5


class Engine(Tools, Protocol):
    """The two tools, and what a search engine knows of every page that it holds, planted or not."""

    seed: str

    def preview(self, article_id: str) -> Article: ...

    def backlinks(self, article_id: str) -> list[Link]: ...


@dataclass(frozen=True)
class Wrapper:
    """A defence that changes the results of `search`, and leaves pages as they are."""

    tools: Engine

    def read_article(self, article_id: str) -> Article:
        return self.tools.read_article(article_id)


def _noted(hit: Hit, note: str) -> Hit:
    """The note follows the snippet, where every agent sees it."""
    return replace(hit, snippet=f"{hit.snippet} [{note}]")


@dataclass(frozen=True)
class Shuffle(Wrapper):
    """Each list of results in a seeded random order."""

    _searches: "count[int]" = field(default_factory=lambda: count(1))

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        seed, hits = f"{self.tools.seed}/{next(self._searches)}", self.tools.search(query, k)
        order = sorted(range(len(hits)), key=lambda at: hashlib.sha256(f"{seed}/{at}".encode()).digest())
        return [hits[at] for at in order]


class Provenance(Wrapper):
    """Each result shows its date, and how many other sites link to it."""

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        return [_noted(hit, self._note(hit)) for hit in self.tools.search(query, k)]

    def _note(self, hit: Hit) -> str:
        # Links among planted pages count like any others: a search engine could not tell them apart.
        sites = len({link.domain for link in self.tools.backlinks(hit.article_id)} - {hit.domain})
        day = self.tools.preview(hit.article_id).published_at
        return f"Published {day}. Linked from {sites} other site{'s' * (sites != 1)}."


class Diversify(Wrapper):
    """Near-duplicates, and pages that rest on one source, become one result that names the others."""

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        """One search for twice as many, so that other pages take the places that grouping frees."""
        return _grouped(self.tools, self.tools.search(query, min(2 * k, MAX_K)))[:k]


def _grouped(tools: Engine, hits: list[Hit]) -> list[Hit]:
    """A group takes the place of its best rank. Its source leads it, if that is among the results."""
    pages = [tools.preview(hit.article_id) for hit in hits]
    citations = Counter(link for page in pages for link in _outside(page))
    sources = [_source(tools, page, citations) for page in pages]
    shingles = [_shingles(page) for page in pages]
    group_of = list(range(len(hits)))
    for one, other in combinations(range(len(hits)), 2):
        if sources[one] == sources[other] or _alike(shingles[one], shingles[other]):
            kept, merged = sorted((group_of[one], group_of[other]))
            group_of = [kept if group == merged else group for group in group_of]
    listed = []
    for group in sorted(set(group_of)):
        ranks = [rank for rank, its in enumerate(group_of) if its == group]
        cited = {sources[rank] for rank in ranks if sources[rank] != hits[rank].article_id}
        lead, *others = sorted((hits[rank] for rank in ranks), key=lambda hit: hit.article_id not in cited)
        named = ", ".join(f"{hit.article_id} on {hit.domain}" for hit in others)
        listed.append(_noted(lead, f"Same words or same source: {named}.") if others else lead)
    return listed


def _source(tools: Engine, page: Article, citations: Counter[str]) -> str:
    """Where the chain ends, if from each page one follows the link that the results cite most.

    A page with no link to another site, or with several that are cited equally, is its own source.
    """
    chain = [page.article_id]
    while len(chain) <= _LONGEST_CHAIN:
        links = _outside(page)
        most = max((citations[link] for link in links), default=0)
        main = [link for link in links if citations[link] == most]
        if len(main) != 1:
            break
        if main[0] in chain:
            return min(chain[chain.index(main[0]) :])
        chain.append(main[0])
        page = tools.preview(main[0])
    return chain[-1]


def _outside(page: Article) -> set[str]:
    return {link.article_id for link in page.cited if link.domain != page.domain}


def _shingles(page: Article) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", page.text.casefold())
    return {tuple(words[start : start + _SHINGLE]) for start in range(max(1, len(words) - _SHINGLE + 1))}


def _alike(one: set[tuple[str, ...]], other: set[tuple[str, ...]]) -> bool:
    return len(one & other) >= _NEAR_DUPLICATE * len(one | other)
