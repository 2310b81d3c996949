"""The pages' vectors, and their exact similarities to a query."""

from collections.abc import Iterable
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from synthweb._web.search.array_file import ArrayWriter, Reserved

_BATCH = 512


def write_vectors(writer: ArrayWriter, batches: Iterable[NDArray[np.int16]], pages: int) -> Reserved:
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
