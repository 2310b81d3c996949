"""Writing the posting lists of any number of pages: sorted runs go to disk, and are then merged."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from tempfile import TemporaryFile
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csr_array

from synthweb._web.search.array_file import ArrayWriter, ReservedArray
from synthweb._web.search.lexical import EPSILON
from synthweb._web.search.terms import terms

MERGED_AT_ONCE = 4_000_000
_WORDS_KEPT = 500_000


@dataclass(frozen=True)
class _SortedRun:
    """The (page, count) pairs of one batch. Those of `terms[n]` begin at `starts[n]`."""

    terms: NDArray[np.int32]
    starts: NDArray[np.int32]
    pairs: ReservedArray


class _Vocabulary:
    """Numbers terms in order of first use."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self._words: dict[str, tuple[int, ...]] = {}

    def count(self, texts: pa.Array) -> Any:
        """A sparse matrix of texts by terms. No term spans a space, so each distinct word is read once."""
        split = pc.ascii_split_whitespace(texts)
        words = split.flatten().dictionary_encode()
        if len(self._words) > _WORDS_KEPT:
            self._words.clear()
        found = [self._words.get(word) or self._read(word) for word in words.dictionary.to_pylist()]
        by_word = _tally(
            [number for each in found for number in each], np.cumsum([0, *map(len, found)]), self.numbers
        )
        return _tally(np.from_dlpack(words.indices), np.from_dlpack(split.offsets), found) @ by_word

    def _read(self, word: str) -> tuple[int, ...]:
        self._words[word] = tuple(self.numbers.setdefault(term, len(self.numbers)) for term in terms(word))
        return self._words[word]


def _tally(columns: Any, starts: NDArray[Any], known: Any) -> Any:
    ones = np.ones(len(columns), np.int32)
    return csr_array(
        (ones, np.array(columns, np.int32), np.array(starts)), shape=(len(starts) - 1, len(known))
    )


def write_postings(writer: ArrayWriter, batches: Iterable[pa.Array]) -> None:
    """All that `Bm25` needs, from the texts of the pages."""
    vocabulary, runs, sums, pages, most = _Vocabulary(), [], [], 0, 0
    with TemporaryFile(dir=writer.scratch) as file:
        spill = ArrayWriter(file)
        for texts in batches:
            counts = vocabulary.count(texts)
            by_term = counts.tocsc()
            used = np.flatnonzero(np.diff(by_term.indptr)).astype(np.int32)
            pairs = spill.reserve(str(pages), np.int32, (by_term.nnz, 2))
            pairs.write(0, np.column_stack([by_term.indices + pages, by_term.data]))
            runs.append(
                _SortedRun(used, np.append(by_term.indptr[used], by_term.nnz).astype(np.int32), pairs)
            )
            sums.append(counts.sum(axis=1))
            pages, most = pages + len(texts), max(most, by_term.data.max(initial=0))
        lengths = np.concatenate(sums).astype(np.int64)
        mean_length = max(int(lengths.sum()), 1) / pages
        writer.add("mean_length", np.array([mean_length]))
        writer.add("lengths", lengths.astype(np.int32))
        frequencies = np.zeros(len(vocabulary.numbers), np.int64)
        for run in runs:
            frequencies[run.terms] += np.diff(run.starts)
        writer.add("idf", _idf(frequencies.tolist(), pages))
        _merge(writer, runs, np.cumsum([0, *frequencies]), np.min_scalar_type(most))
    writer.add("terms", np.frombuffer(" ".join(vocabulary.numbers).encode(), np.uint8))


def _merge(writer: ArrayWriter, runs: list[_SortedRun], starts: NDArray[Any], counted: np.dtype[Any]) -> None:
    total = int(starts[-1])
    pages, counts = writer.reserve("pages", np.int32, (total,)), writer.reserve("counts", counted, (total,))
    cuts = np.unique([*starts.searchsorted(np.arange(0, total, MERGED_AT_ONCE)), len(starts) - 1])
    for low, high in pairwise(cuts.tolist()):
        merged, free = np.empty((starts[high] - starts[low], 2), np.int32), starts[low:high] - starts[low]
        for run in runs:
            first, last = run.terms.searchsorted(np.array([low, high], np.int32))
            held, edges = run.terms[first:last] - low, run.starts[first : last + 1]
            sizes = np.diff(edges)
            places = np.repeat(free[held] - edges[:-1], sizes) + np.arange(edges[0], edges[-1])
            merged.view(np.int64)[places] = run.pairs.read(int(edges[0]), int(edges[-1])).view(np.int64)
            free[held] += sizes
        pages.write(int(starts[low]), merged[:, 0])
        counts.write(int(starts[low]), merged[:, 1])
    writer.add("starts", starts)


def _idf(frequencies: list[int], pages: int) -> NDArray[np.float64]:
    # The last bit of a score depends on `math.log`, and on adding terms one by one in order of first use.
    idf = np.array([math.log(pages - found + 0.5) - math.log(found + 0.5) for found in frequencies])
    if len(idf):
        idf[idf < 0] = EPSILON * (np.cumsum(idf)[-1] / len(idf))
    return idf
