"""BM25 over posting lists, with the very scores of rank-bm25's `BM25Okapi`."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from synthweb._web.search.array_file import MappedArrays
from synthweb._web.search.pace import kernels

K1 = 1.5
B = 0.75
EPSILON = 0.25

# More entries than this would, as they are read, come to count as much of the process's memory.
MANY_ENTRIES = 50_000_000
_SEARCHES_HELD = 16


def damping_of(lengths: Any, mean_length: float) -> Any:
    return K1 * (1 - B + B * lengths / mean_length)


def saturated(counts: Any, damping: Any) -> Any:
    return counts * (K1 + 1) / (counts + damping)


class Bm25:
    """Scores pages for a list of terms. `signed` says whether a score can be negative."""

    def __init__(self, arrays: MappedArrays) -> None:
        self._numbers = dict(zip(arrays["terms"].tobytes().decode().split(), count()))
        self._starts, self._pages, self._counts = arrays["starts"], arrays["pages"], arrays["counts"]
        self._idf, self._lengths = arrays["idf"], arrays["lengths"]
        self._mean_length = float(arrays["mean_length"][0])
        self._damping = damping_of(np.arange(self._lengths.max() + 1), self._mean_length)
        self._stored = self._starts, self._pages, self._counts, self._idf, self._lengths, self._damping
        self.signed = bool(self._idf.min(initial=0) < 0)
        self._arrays, self._searches = arrays, count(1)

    def scores(self, terms: Iterable[str]) -> NDArray[np.float64]:
        """Of every page."""
        sums = np.zeros(len(self._lengths))
        for number in self._known(terms):
            span = slice(*self._starts[number : number + 2])
            pages = self._pages[span].astype(np.intp)
            damping = self._damping.take(self._lengths.take(pages))
            sums[pages] += self._idf[number] * saturated(self._counts[span], damping)
        return sums

    def narrowed(self, terms: Iterable[str], *, compiled: bool) -> Any:
        """The scores in 32 bits. That drops the last ones, in which two platforms' logarithms can differ."""
        if len(self._pages) > MANY_ENTRIES and next(self._searches) % _SEARCHES_HELD == 0:
            self._arrays.let_go("pages", "counts")
        if compiled and self._counts.itemsize <= 2:
            return kernels().bm25_scores(np.array(self._known(terms), np.int64), *self._stored, K1 + 1)
        return self.scores(terms).astype(np.float32)

    def weights(self, documents: Sequence[Sequence[str]]) -> list[dict[str, float]]:
        """What each term would add to the score of further pages, by the statistics of the indexed ones."""
        tallies, pages = [Counter(document) for document in documents], len(self._lengths)

        def idf(term: str) -> float:
            if (number := self._numbers.get(term)) is not None:
                return float(self._idf[number])
            found = sum(term in tally for tally in tallies)
            return math.log(pages + len(tallies) - found + 0.5) - math.log(found + 0.5)

        dampings = [damping_of(len(document), self._mean_length) for document in documents]
        return [
            {term: idf(term) * saturated(count, damping) for term, count in tally.items()}
            for tally, damping in zip(tallies, dampings, strict=True)
        ]

    def _known(self, terms: Iterable[str]) -> list[int]:
        return [number for number in map(self._numbers.get, terms) if number is not None]
