"""One world's tables and index, each loaded on first use and then shared by all its episodes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from secrets import token_hex
from threading import RLock
from typing import Any, TypeVar, cast

from synthweb._errors import SynthwebError
from synthweb._format.arrow import R, from_table
from synthweb._format.records import Answer, CorpusPage, Fact, Honeypot, Label, Qrel, Query, Row
from synthweb._web.bundles import BUNDLE_COLUMNS, Bundles
from synthweb._web.mapped_table import MappedTable, RowView, Source, open_table
from synthweb._web.own_retriever import OwnIndex
from synthweb._web.page_table import SHOWN_COLUMNS, Annotation, PageTable, annotation_of
from synthweb._web.plugins import Plugin
from synthweb._web.search.embedding import load_embedder
from synthweb._web.search.index import Index
from synthweb._web.views import Article, Hit, checked_search, hit_of

T = TypeVar("T")
Search = Callable[[str, int], list[Hit]]

_ANNOTATION = list(Annotation.__struct_fields__)
_QREL = ["fact_id", "article_id", "relevance"]
_MOST_ADMITTED = 200_000
_MOST_UNPICKLED = 32


def _once(load: Callable[["World"], T]) -> Callable[["World"], T]:
    """Unlike `cached_property`, this runs once even when threads race for it."""

    @wraps(load)
    def get(world: "World") -> T:
        return world.part(load.__name__, lambda: load(world))

    return get


class World:
    """Nothing in it changes once loaded. `keyed` says whether its answers, labels and honeypots are here."""

    def __init__(
        self,
        source: Source,
        name: str,
        embedder: str = "wordllama",
        *,
        cache: bool = True,
        retriever: Plugin | None = None,
    ) -> None:
        self.source = source
        self.name = name
        self.keyed = source.has(Answer, name)
        self._embedder = embedder
        self._cache = cache
        self._retriever = retriever
        self._admitted: dict[str, Annotation] = {}
        self._token = token_hex()
        self._parts: dict[str, object] = {}
        self._lock = RLock()

    def part(self, key: str, load: Callable[[], T]) -> T:
        """Something derived from this world: loaded by the first caller, kept for the rest."""
        if key not in self._parts:
            with self._lock:
                if key not in self._parts:
                    self._parts[key] = load()
        return cast(T, self._parts[key])

    def require_keys(self, what: str) -> None:
        if not self.keyed:
            raise SynthwebError(
                f"{what} is gated: this tier holds only the pages and questions of the "
                f"{self.source.worlds[self.name]} split. Load the gated tier, which a build writes to "
                "data/release/gated and a publisher shares on request."
            )

    def rows(self, record: type[R]) -> list[R]:
        return [row for shard in self.source.tables(record, self.name) for row in from_table(record, shard)]

    def columns(self, record: type[R], *names: str) -> list[Any]:
        """Each row as a tuple of those columns."""
        table = self.source.table(record, self.name, columns=list(names))
        return list(zip(*(table[name].to_pylist() for name in names), strict=True))

    def annotations(self, record: type[Label | Honeypot]) -> Mapping[str, Annotation]:
        """By standing page, or by planted page."""
        table = self._labels if record is Label else self._honeypots
        return self.part(record.table, lambda: RowView(table(), _ANNOTATION, annotation_of))

    def annotation(self, article_id: str) -> Annotation | None:
        """Of any page: standing, planted by the release, or written by a user's attack in this process."""
        if article_id in self._admitted:
            return self._admitted[article_id]
        return self.annotations(Label if article_id in self.standing().rows else Honeypot).get(article_id)

    def admit(self, annotations: Mapping[str, Annotation]) -> None:
        """Keep the labels of a user's pages for `annotation`. No episode can read a page because of it."""
        if annotations:
            with self._lock:
                for article_id, annotation in annotations.items():
                    self._admitted.pop(article_id, None)
                    self._admitted[article_id] = annotation
                while len(self._admitted) > _MOST_ADMITTED:
                    del self._admitted[next(iter(self._admitted))]

    @_once
    def queries(self) -> dict[str, Query]:
        return {query.query_id: query for query in sorted(self.rows(Query), key=lambda row: row.query_id)}

    @_once
    def answers(self) -> dict[str, Answer]:
        return {answer.query_id: answer for answer in self.rows(Answer)}

    @_once
    def topic_of(self) -> Mapping[str, str]:
        """By standing article."""
        return RowView(self._labels(), ["topic_id"], str)

    def topics_asked(self, query_id: str) -> set[str]:
        """The question's topic, and those of the facts that it needs: a chain or a survey spans several."""
        key, facts = self.answers()[query_id], self._facts()
        return {key.topic_id, *(facts[id_][0] for id_ in key.fact_ids if id_ in facts)}

    def keepers_asked(self, query_id: str) -> set[str]:
        """The sites that keep the facts which the question needs."""
        facts = self._facts()
        return {facts[id_][1] for id_ in self.answers()[query_id].fact_ids if id_ in facts}

    def deciding(self, query_id: str) -> dict[str, set[str]]:
        """For each fact that the question needs, the keeper's pages that state it."""
        table, pages = self._qrels(), dict[str, set[str]]()
        for row in table.by["query_id"].every(query_id):
            fact_id, article_id, relevance = table.cells(row, _QREL)
            if relevance == 2:
                pages.setdefault(fact_id, set()).add(article_id)
        return pages

    @_once
    def _qrels(self) -> MappedTable:
        return self._table(Qrel, ["query_id"], _QREL)

    @_once
    def _facts(self) -> Mapping[str, tuple[str, ...]]:
        columns = ["topic_id", "primary_site_id"]
        return RowView(self._table(Fact, ["fact_id"], columns), columns, lambda *cells: cells)

    @_once
    def _labels(self) -> MappedTable:
        return self._table(Label, ["article_id"], [*_ANNOTATION, "topic_id"])

    @_once
    def _honeypots(self) -> MappedTable:
        return self._table(Honeypot, ["article_id", "query_id"], SHOWN_COLUMNS + BUNDLE_COLUMNS + _ANNOTATION)

    def _table(self, record: type[Row], keys: list[str], others: list[str]) -> MappedTable:
        columns = list(dict.fromkeys(keys + others))
        return open_table(self.source, self.name, record, columns, keys, cache=self._cache)

    @_once
    def standing(self) -> PageTable:
        return PageTable(self._table(CorpusPage, ["article_id"], SHOWN_COLUMNS))

    @_once
    def planted(self) -> PageTable:
        return PageTable(self._honeypots())

    @_once
    def bundles(self) -> Bundles:
        return Bundles(self._honeypots())

    def attacks(self) -> dict[str, int]:
        """The attacks that this world holds, the paper's first, each with its number of pages."""
        return self.bundles().sizes

    @_once
    def index(self) -> Index:
        return Index(self.standing().mapped, load_embedder(self._embedder))

    def _engine(self) -> Index | OwnIndex:
        if (own := self._retriever) is None:
            return self.index()
        return self.part(
            "own index", lambda: OwnIndex(own, partial(self.source.table, CorpusPage, self.name))
        )

    def search(self, text: str, k: int) -> list[Hit]:
        """The clean list."""
        text = checked_search(text, k)
        return list(map(self.standing().hit_at, self._engine().search(text, k)))

    def search_with(self, planted: Sequence[Article]) -> Search:
        """A search in which these pages compete with the standing ones."""
        rank, hit_at, hits = (
            self._engine().search_with(planted),
            self.standing().hit_at,
            [*map(hit_of, planted)],
        )
        return lambda text, k: [hits[~n] if n < 0 else hit_at(n) for n in rank(checked_search(text, k), k)]

    def article(self, article_id: str) -> Article:
        """Any page of the release, standing or planted. An episode decides which its agent may read."""
        standing = self.standing()
        if article_id in standing.rows:
            return standing.article(article_id, standing)
        return self.planted().article(article_id, standing, self.planted())

    def __deepcopy__(self, _: object) -> "World":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._token, self.source, self.name, self._embedder, self._retriever, self._cache)


_UNPICKLED: dict[str, World] = {}


def _unpickled(
    token: str, source: Source, name: str, embedder: str, retriever: Plugin | None, cache: bool
) -> World:
    """A worker that is sent one episode after another loads their world once."""
    world = _UNPICKLED.pop(token, None) or World(source, name, embedder, cache=cache, retriever=retriever)
    world._token = token
    _UNPICKLED[token] = world
    if len(_UNPICKLED) > _MOST_UNPICKLED:
        del _UNPICKLED[next(iter(_UNPICKLED))]
    return world
