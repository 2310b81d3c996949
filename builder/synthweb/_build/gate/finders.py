"""Finding any of very many ids or texts in one pass, in time that does not grow with their number.

What is sought is held as hashes in arrays, at some tens of bytes each, since a large world has millions.
All adding comes before any finding.
"""

import re
from array import array
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

# Texts are indexed by their last bytes. The wider key keeps pages that close with one sentence apart.
_NARROW, _WIDE = 16, 256
_STOPS_AT_ONCE = 65_536
# Escapes, entities and tags. Each opens with one fixed byte, which `re` finds many times as fast as a choice.
_PACKING = [
    re.compile(rb"\\(?<!\\\\)\\*(?:[nrt]|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2})"),
    re.compile(rb"&#?\w{1,8};"),
    re.compile(rb"</?(?:p|br|div|span|li|td)\b[^<>]{0,80}>"),
]
_STOPS = bytes.maketrans(b"?!", b"..")
_DROPPED = bytes(byte for byte in range(256) if not (bytes([byte]).isalnum() or byte in b".?!"))


class IdFinder:
    """Finds ids, also inside longer words."""

    def __init__(self) -> None:
        self._hashes = array("q")
        self._lengths: set[int] = set()
        self._in_alphabet = np.zeros(256, np.uint8)

    def add(self, ids: Iterable[str]) -> None:
        encoded = [each.encode() for each in ids]
        self._hashes.extend(map(hash, encoded))
        self._lengths.update(map(len, encoded))
        self._in_alphabet[np.frombuffer(b"".join(encoded), np.uint8)] = 1

    @cached_property
    def _sorted(self) -> NDArray[np.int64]:
        return np.sort(self._hashes)

    def find(self, data: bytes) -> set[str]:
        if not self._lengths:
            return set()
        spans = re.finditer(b"\1" * min(self._lengths) + b"\1*", data.translate(self._in_alphabet.tobytes()))
        windows = [
            run[start : start + length]
            for run in {data[span.start() : span.end()] for span in spans}
            for length in self._lengths
            for start in range(len(run) - length + 1)
        ]
        return {windows[at].decode() for at in _held(self._sorted, windows)}


class TextFinder:
    """Finds whole texts, however they were wrapped, quoted or escaped."""

    def __init__(self) -> None:
        self._rows = array("q")
        self._names = bytearray()
        self._without_stop: dict[bytes, str] = {}

    def add(self, texts: Mapping[str, str]) -> None:
        """Remember each text under its name, which is one line."""
        for name, text in texts.items():
            whole = _letters(text.encode())
            body = whole[: max(whole.rfind(b"."), 0)]
            if len(body) >= max(_NARROW, len(whole) // 2):
                tail = body[-(_WIDE if len(body) >= _WIDE else _NARROW) :]
                self._rows.extend((hash(tail), len(body), hash(body), len(self._names)))
                self._names += f"{name}\n".encode()
            elif len(whole) >= _NARROW:
                self._without_stop[whole] = name

    @cached_property
    def _index(self) -> NDArray[np.int64]:
        """The tails' hashes in order, and each one's length of text, hash of text and place of name."""
        columns = np.asarray(self._rows).reshape(-1, 4).T
        return np.asarray(columns.take(columns[0].argsort(), axis=1))

    def find(self, data: bytes) -> Iterator[str]:
        """The names of the remembered texts that stand in this one."""
        if not self._rows and not self._without_stop:
            return
        letters = _letters(data)
        stops = np.flatnonzero(np.frombuffer(letters, np.uint8) == ord("."))
        for width, first in product((_NARROW, _WIDE), range(0, len(stops), _STOPS_AT_ONCE)):
            ends = stops[first : first + _STOPS_AT_ONCE].tolist()
            tails = [letters[end - width : end] for end in ends]
            for at in _held(self._index[0], tails):
                yield from self._ending_at(letters, ends[at], hash(tails[at]))
        yield from (name for whole, name in self._without_stop.items() if whole in letters)

    def _ending_at(self, letters: bytes, end: int, tail: int) -> Iterator[str]:
        first, last = (self._index[0].searchsorted(tail, side) for side in ("left", "right"))
        _, lengths, hashes, names = self._index[:, first:last]
        stretches = [hash(letters[end - length : end]) for length in np.unique(lengths).tolist()]
        for start in names[np.isin(hashes, stretches)].tolist():
            yield self._names[start : self._names.index(b"\n", start)].decode()


def _held(ordered: NDArray[np.int64], pieces: list[bytes]) -> NDArray[np.intp]:
    """The places of those pieces whose hash is in `ordered`."""
    hashes = np.fromiter(map(hash, pieces), np.int64, len(pieces))
    return np.flatnonzero(
        ordered.take(ordered.searchsorted(hashes), mode="clip") == hashes if len(ordered) else []
    )


def _letters(data: bytes) -> bytes:
    """ASCII letters and digits, with a full stop for each mark that ends a sentence."""
    for pattern in _PACKING:
        data = pattern.sub(b"", data)
    return data.translate(_STOPS, _DROPPED)
