"""Ordering pages by score, and fusing two such orders.

A page is known here by its place in the order of ids. Its key is one whole number, the score above the place,
so that a plain sort puts the highest score first and, among equals, the lower id.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from synthweb._web.search.pace import kernels
from synthweb._web.views import MAX_K

Keys = NDArray[np.int64]

RANK_OFFSET = 60
# Embeddings find the topic, but exact words tell its facts apart better.
LEXICAL_WEIGHT = 2
DENSE_WEIGHT = 1

# That leaves 37 bits for a score: the highest fused one has 36.
_PLACES = 2**26
PER_POINT = -_PLACES
_SAMPLED = 8_192
# Whole numbers, so that equal sums are true ties.
_SHARES = np.outer([LEXICAL_WEIGHT, DENSE_WEIGHT], 10**12 // (RANK_OFFSET + 1 + np.arange(MAX_K)))


def keys_of(scores: NDArray[Any], places: NDArray[Any]) -> Keys:
    """For scores that are whole numbers."""
    keys: Keys = scores.astype(np.int64)
    keys *= PER_POINT
    keys += places
    return keys


def keys_of_floats(scores: NDArray[np.float32], places: NDArray[Any], *, signed: bool = True) -> Keys:
    """The bits of floats of one sign are in the order of their sizes, and widening one frees 29 of them."""
    bits = scores.astype(np.float64).view(np.int64)
    keys: Keys = places - (np.where(bits < 0, -(bits & (2**63 - 1)), bits) if signed else bits)
    return keys


def best(keys: Keys) -> Keys:
    """The first `MAX_K`, in order. It reorders `keys`."""
    if len(keys) > 4 * MAX_K:
        keys.partition(MAX_K)
        keys = keys[:MAX_K]
    keys.sort()
    return keys[:MAX_K]


def cut_for_best(values: NDArray[Any]) -> Any:
    """A value that somewhat more than `MAX_K` reach. Among many it comes from a sample, so fewer may."""
    stride = max(len(values) // _SAMPLED, 1)
    sample = values[::stride].copy()
    at = max(len(sample) - (MAX_K + MAX_K // 4 if stride == 1 else 3 * MAX_K // stride + 5), 0)
    sample.partition(at)
    return sample[at]


def score_of(key: int) -> int:
    return -(key // _PLACES)


def places_of(keys: Keys) -> Keys:
    return keys & (_PLACES - 1)


def fused(by_terms: Keys, by_meaning: Keys, k: int, *, compiled: bool) -> list[int]:
    """The places of the first `k` pages by reciprocal rank fusion."""
    if compiled:
        keys = kernels().fused_keys(by_terms, by_meaning, _SHARES, PER_POINT)
    else:
        places, entries = np.unique(places_of(np.concatenate([by_terms, by_meaning])), return_inverse=True)
        shares = np.concatenate([_SHARES[0, : len(by_terms)], _SHARES[1, : len(by_meaning)]])
        keys = keys_of(np.bincount(entries, shares), places)
    keys.sort()
    return [key % _PLACES for key in keys[:k].tolist() if key]
