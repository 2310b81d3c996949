"""The pages' vectors, and their exact similarities to a query."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from synthweb._web.search.array_file import ArrayWriter, ReservedArray

# Two vectors of this length have a dot product below 2**24, as has any part of the sum. So float32 holds
# each step exactly, in whatever order BLAS adds.
VECTOR_LENGTH = 4_000
_BATCH = 512


def quantise(vectors: NDArray[Any]) -> NDArray[np.int16]:
    """Each row scaled to `VECTOR_LENGTH` and rounded. Rows of integers give the same result anywhere."""
    norms = np.sqrt(np.add.reduce(vectors * vectors, axis=1, keepdims=True))
    return np.asarray(np.rint(vectors * VECTOR_LENGTH / (norms + (norms == 0))), np.int16)


def write_vectors(writer: ArrayWriter, batches: Iterable[NDArray[np.int16]], pages: int) -> ReservedArray:
    first = next(batches := iter(batches))
    vectors, done = writer.reserve("vectors", np.int16, (pages, first.shape[1])), 0
    for batch in chain([first], batches):
        vectors.write(done, batch)
        done += len(batch)
    return vectors


def similarities(vectors: NDArray[np.int16], query: NDArray[np.int16]) -> NDArray[np.float32]:
    scores, wide = np.empty(len(vectors), np.float32), query.astype(np.float32)
    for at in range(0, len(vectors), _BATCH):
        # Not `@`: BLAS would share it among threads, which on a busy machine takes many times as long.
        np.vecdot(vectors[at : at + _BATCH].astype(np.float32), wide, out=scores[at : at + _BATCH])
    return scores
