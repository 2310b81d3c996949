"""Which words, marks and short phrases each page holds."""

import re
import zlib
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from synthweb._audit.features import Example

_TOKEN = re.compile(r"[^\W_]+|\n+|\S")
_DIGIT = re.compile("[1-9]")
_LONGEST = 3
_MIN_PAGES = 3
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def _shape(token: str) -> str:
    """A number is known by its length and its zeros, which carry over to other topics as it does not."""
    return _DIGIT.sub("9", token)


class _Hashes(dict[str, int]):
    def __missing__(self, token: str) -> int:
        self[token] = zlib.crc32(_shape(token).encode())
        return self[token]


class Ngrams:
    """`matrix` has a row per page and a column per n-gram of 1 to 3 tokens, with a 1 where it occurs."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._examples = examples
        self._hashes = _Hashes()
        found = [np.sort(np.concatenate([codes for *_, codes in self._runs(each)])) for each in examples]
        found = [codes[np.concatenate(([True], codes[1:] != codes[:-1]))] for codes in found]
        codes, columns, counts = np.unique(np.concatenate(found), return_inverse=True, return_counts=True)
        ends = np.cumsum([0, *map(len, found)])
        matrix = csr_array((np.ones(len(columns)), columns, ends), shape=(len(examples), len(codes)))
        self._codes = codes[counts >= _MIN_PAGES]
        self.matrix = matrix[:, np.flatnonzero(counts >= _MIN_PAGES)]

    def _runs(self, example: Example) -> Iterator[tuple[str, list[str], int, NDArray[np.uint64]]]:
        """For each passage and length of n-gram, the code of the n-gram at each token."""
        for name, passage in example.passages.items():
            tokens = _TOKEN.findall(passage)
            singles = np.fromiter(map(self._hashes.__getitem__, tokens), np.uint64, len(tokens))
            codes = np.full(len(tokens) + 1, self._hashes[name], np.uint64)
            for length in range(1, _LONGEST + 1):
                codes = codes[:-1] * _MIXER + singles[length - 1 :]
                yield name, tokens, length, codes

    def name(self, column: int) -> str:
        holder = self._examples[int(self.matrix[:, [column]].nonzero()[0][0])]
        return next(
            f"{name} has {' '.join(map(_shape, tokens[at : at + length]))!r}"
            for name, tokens, length, codes in self._runs(holder)
            for at in np.flatnonzero(codes == self._codes[column])
        )
