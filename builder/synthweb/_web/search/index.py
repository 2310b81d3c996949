"""The index of one world, and the fusion of its two rankings."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from synthweb._web.mapped_table import MappedTable
from synthweb._web.search.array_file import ArrayWriter
from synthweb._web.search.cache import cached
from synthweb._web.search.dense import similarities, write_vectors
from synthweb._web.search.embedding import Embedder
from synthweb._web.search.fusion import Keys, best, cut_for_best, fused, keys_of, keys_of_floats, places_of
from synthweb._web.search.lexical import Bm25
from synthweb._web.search.pace import compiling_pays
from synthweb._web.search.sketches import Sketches, write_sketches
from synthweb._web.search.terms import has_words, indexed_text, page_terms, terms
from synthweb._web.views import MAX_K, Article, hit_of

# Raise it with any change to how pages rank. Caches and recorded runs go by it.
RETRIEVER_VERSION = 1
# Up to so many pages, making every page's key is faster than choosing some first.
FEW_PAGES = 8_192


def retriever_id(embedder: Embedder) -> str:
    return f"hybrid-{RETRIEVER_VERSION}-{embedder.identity}"


class ExtraPages(NamedTuple):
    """Pages that are ranked among an index's own. `before` counts the standing ids below each one's."""

    weights: list[dict[str, float]]
    vectors: NDArray[np.int16]
    before: NDArray[np.int64]
    places: NDArray[np.int64]

    def among(self, standing: Keys, own: Keys) -> Keys:
        """The best of both, with places in the order of all their ids."""
        moved = standing + np.sort(self.before).searchsorted(places_of(standing), "right")
        return best(np.concatenate([moved, own]))


class Index:
    """Ranks the rows of a corpus table. Threads may share it, and processes share its file."""

    def __init__(self, corpus: MappedTable, embedder: Embedder) -> None:
        name = corpus.name and f"{corpus.name}-{retriever_id(embedder)}.index"
        arrays = cached(name, partial(_build, corpus, embedder))
        self._ids, self._places, self._embedder = corpus.ids, corpus.ids.places, embedder
        self.lexical, self.vectors = Bm25(arrays), arrays["vectors"]
        self.sketches = Sketches(arrays, self._places)
        few = len(corpus) <= FEW_PAGES and not self.lexical.signed
        self._few_places = self._places.astype(np.int64) if few else None

    def search_with(self, pages: Sequence[Article]) -> Callable[[str, int], list[int]]:
        """A search with these pages as guests. They are indexed alone, so the others keep their scores."""
        ids = [page.article_id for page in pages]
        before = np.array([self._ids.place(id_.encode()) for id_ in ids], np.int64)
        weights = self.lexical.weights([page_terms(page.title, page.domain, page.text) for page in pages])
        vectors = self._embedder.embed([_opening(hit.title, hit.snippet) for hit in map(hit_of, pages)])
        return partial(
            self.search, guests=ExtraPages(weights, vectors, before, before + np.argsort(ids).argsort())
        )

    def search(self, text: str, k: int, guests: ExtraPages | None = None) -> list[int]:
        """The row numbers of the best pages, and `~n` for guest n. A smaller `k` gives the list's start."""
        if not has_words(text):
            return []
        words, compiled = terms(text), compiling_pays(len(self._places))
        by_terms = self._best_matches(self.lexical.narrowed(words, compiled=compiled))
        if compiled:
            by_meaning = self.sketches.nearest(query := self._embedder.vector(text))
        else:
            query = self._embedder.embed([text])[0]
            by_meaning = best(keys_of(similarities(self.vectors, query), self._places))
        if guests is None:
            return self._ids.rows_at(fused(by_terms, by_meaning, k, compiled=compiled))

        scores = np.array([_in_order(page, words) for page in guests.weights], np.float32)
        by_terms = guests.among(by_terms, keys_of_floats(scores, guests.places)[scores != 0])
        by_meaning = guests.among(by_meaning, keys_of(similarities(guests.vectors, query), guests.places))
        numbers = dict(zip(guests.places.tolist(), count()))

        def row_at(place: int) -> int:
            return self._ids.rows_at([place - sum(each < place for each in numbers)])[0]

        places = fused(by_terms, by_meaning, k, compiled=compiled)
        return [~numbers[place] if place in numbers else row_at(place) for place in places]

    def _best_matches(self, scores: NDArray[np.float32]) -> Keys:
        """A page whose score is 0 does not match."""
        if self._few_places is not None:
            keys = best(keys_of_floats(scores, self._few_places, signed=False))
            return keys if keys[-1] < 0 else keys[keys < 0]
        cut = cut_for_best(scores)
        if cut <= 0 or len(rows := (scores >= cut).nonzero()[0]) < MAX_K:
            rows = (scores != 0).nonzero()[0]
        return best(keys_of_floats(scores.take(rows), self._places.take(rows)))


def _in_order(weights: dict[str, float], words: list[str]) -> float:
    """Not `sum`, whose rounding depends on the version of Python."""
    total = 0.0
    for word in words:
        total += weights.get(word, 0.0)
    return total


def _opening(title: str, snippet: str) -> str:
    """It embeds better than the whole text."""
    return f"{title}. {snippet}"


def _build(corpus: MappedTable, embedder: Embedder, writer: ArrayWriter) -> None:
    from tqdm import tqdm

    from synthweb._web.search.postings import write_postings

    def progress(label: str, *columns: str) -> Iterator[list[list[str]]]:
        with tqdm(desc=label, total=len(corpus), unit="page", delay=2, mininterval=1, leave=False) as bar:
            for batch in filter(len, corpus.batches()):
                yield [batch[name].to_pylist() for name in columns]
                bar.update(len(batch))

    pages = progress("indexing", "title", "domain", "text")
    write_postings(writer, (pa.array(list(map(indexed_text, *batch)), pa.string()) for batch in pages))
    pages = progress("embedding", "title", "snippet")
    vectors = (embedder.embed(list(map(_opening, *batch))) for batch in pages)
    write_sketches(writer, write_vectors(writer, vectors, len(corpus)))
