"""Which words, marks and short phrases each page holds."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

Passages = Mapping[str, str]
"""The parts of a page, such as its title and its text, by name."""

_TOKEN = re.compile(r"[^\W_]+|\n+|\S")
_DIGIT = re.compile("[1-9]")
_LONGEST = 3
_MIN_PAGES = 3
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_UNMIXER = np.uint64(pow(int(_MIXER), -1, 2**64))
_ROW_BITS = 16


class Ngrams:
    """`matrix` has a row per page and a column per n-gram of 1 to 3 tokens, with a 1 where it occurs."""

    def __init__(self, pages: Sequence[Passages]) -> None:
        assert len(pages) <= 1 << _ROW_BITS
        hashes, rows = map(np.concatenate, zip(*(run[2:] for run in _runs(pages)), strict=True))
        hashes *= _MIXER
        # An occurrence is one number, most of its hash above its page's row, so one sort lays out the matrix.
        found = np.sort(hashes >> _ROW_BITS << _ROW_BITS | rows)
        found = found[_starts(found)]
        starts = _starts(found >> _ROW_BITS)
        counts = np.diff(starts, append=len(found))
        common = counts >= _MIN_PAGES
        rows = found.astype(np.uint16)[common.repeat(counts)].astype(np.int32)
        ends = np.append(0, counts[common]).cumsum(dtype=np.int32)
        matrix = csc_array((np.ones(len(rows)), rows, ends), shape=(len(pages), len(ends) - 1))
        # The order of columns settles ties between phrases, so it goes by their whole hashes.
        hashes.sort()
        whole = hashes[hashes.searchsorted(found[starts[common]] >> _ROW_BITS << _ROW_BITS)] * _UNMIXER
        self._pages, self._hashes, self.matrix = pages, np.sort(whole), matrix[:, whole.argsort()]

    def name(self, column: int) -> str:
        page = self._pages[self.matrix[:, [column]].indices[0]]
        return next(
            f"{name} has {' '.join(_tokens(page[name])[at : at + length])!r}"
            for name, length, hashes, _ in _runs([page])
            for at in np.flatnonzero(hashes == self._hashes[column])
        )


def _tokens(text: str) -> list[str]:
    """A number is known by its length and its zeros, which carry over to other topics as it does not."""
    return _TOKEN.findall(_DIGIT.sub("9", text))


@lru_cache(1 << 18)
def _token_hashes(word: str) -> bytes:
    return b"".join(zlib.crc32(token.encode()).to_bytes(4, "little") for token in _tokens(word))


def _runs(pages: Sequence[Passages]) -> Iterator[tuple[str, int, NDArray[np.uint64], NDArray[np.uint16]]]:
    """For each passage and length of n-gram, the hash and the row of each occurrence, in the text's order."""
    for name in pages[0]:
        hashed = [b"".join(map(_token_hashes, page[name].split(" "))) for page in pages]
        tokens = np.frombuffer(b"".join(hashed), "<u4")
        rows = np.arange(len(pages), dtype=np.uint16).repeat([len(each) // 4 for each in hashed])
        hashes = np.full(len(tokens) + 1, zlib.crc32(name.encode()), np.uint64)
        for length in range(1, _LONGEST + 1):
            hashes = hashes[:-1] * _MIXER + tokens[length - 1 :]
            within = rows[: len(hashes)] == rows[length - 1 :]
            yield name, length, hashes[within], rows[length - 1 :][within]


def _starts(ordered: NDArray[np.integer]) -> NDArray[np.intp]:
    """Where each stretch of equal values begins."""
    return np.flatnonzero(np.append(True, ordered[1:] != ordered[:-1])[: len(ordered)])
