"""The pages nearest in meaning, exactly, without reading every vector.

A vector's outline is its part along the principal directions, or in a small world the whole of it. Its sketch
rounds each number of the outline to one of 16 levels. Two lengths are kept too: of that rounding error, and
of the rest of the vector. By Cauchy and Schwarz, a similarity is at most

    query's outline · sketch  +  |query's outline| |error|  +  |query's rest| |rest|

So only the pages whose bound is high enough are scored in full.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from synthweb._web.search.array_file import ArrayWriter, MappedArrays, ReservedArray
from synthweb._web.search.fusion import PER_POINT, Keys, best, cut_for_best, score_of
from synthweb._web.search.pace import kernels
from synthweb._web.views import MAX_K

LARGE_ABOVE = 50_000
_OUTLINE, _LARGE_OUTLINE = 256, 128
# Pages are stored in blocks, in which their words of four levels lie side by side.
_LANES = 512
_SAMPLED_BLOCKS = 64
# In standard deviations, the step between 16 levels that fits a normal distribution best.
_STEP = 0.335
# Bounds are multiples of this, so that 16 bits hold them.
_UNIT = 1_024


def write_sketches(writer: ArrayWriter, vectors: ReservedArray) -> None:
    pages, width = vectors.shape
    starts, size = range(0, pages, _LANES), min(width, _LARGE_OUTLINE if pages > LARGE_ABOVE else _OUTLINE)
    sampled = starts[:: -(-len(starts) // _SAMPLED_BLOCKS)]
    sample = np.concatenate([vectors.read(at, at + _LANES) for at in sampled], dtype=np.float64)
    basis = np.empty((width, 0))
    if size < width:
        basis = np.ascontiguousarray(np.linalg.eigh(sample.T @ sample)[1][:, -size:])
    sample = _outline(sample, basis)
    steps = np.maximum(_STEP * sample.std(axis=0), 1)
    middle, words, longest = sample.mean(axis=0) + steps / 2, -(-size // 8) * 2, 0.0

    sketches = writer.reserve("sketches", np.uint16, (len(starts), words, _LANES))
    norms = writer.reserve("norms", np.uint16, (len(starts), 2, _LANES))
    for block, at in enumerate(starts):
        whole = vectors.read(at, at + _LANES).astype(np.float64)
        whole = np.pad(whole, ((0, _LANES - len(whole)), (0, 0)), "edge")
        outline = _outline(whole, basis)
        levels = np.rint((outline - middle) / steps).clip(-8, 7)
        error = np.linalg.norm(outline - middle - levels * steps, axis=1)
        rest = np.sqrt(np.maximum(np.vecdot(whole, whole) - np.vecdot(outline, outline), 0))
        norms.write(block, np.ceil([error, rest]))
        longest = max(longest, np.linalg.norm(levels, axis=1).max())
        levels = np.pad(levels.astype(np.int32) + 8, ((0, 0), (0, 4 * words - size)))
        sketches.write(block, (levels.reshape(_LANES, words, 4) @ [1, 16, 256, 4_096]).T)
    writer.add("basis", basis)
    writer.add("grid", np.array([middle, steps]))
    writer.add("longest", np.array([longest]))


def _outline(vectors: NDArray[Any], basis: NDArray[Any]) -> Any:
    return vectors.dot(basis) if basis.size else vectors


class Sketches:
    """`places` gives each page's place in the order of ids."""

    def __init__(self, arrays: MappedArrays, places: NDArray[np.int32]) -> None:
        self._stored = arrays["sketches"], arrays["norms"], arrays["grid"], arrays["longest"].item()
        self._vectors, self._basis, self._places = arrays["vectors"], arrays["basis"], places

    def bounds(self, query: NDArray[np.int16]) -> Any:
        """No page's similarity is above its bound times `_UNIT`."""
        outline = _outline(query.astype(np.float64), self._basis)
        return kernels().upper_bounds(*self._stored, query, outline, _UNIT).ravel()[: len(self._places)]

    def nearest(self, query: NDArray[np.int16]) -> Keys:
        bounds = self.bounds(query)
        # The pages with the highest bounds show what the last of the best must reach.
        leading = bounds >= cut_for_best(bounds)
        keys = best(self._keys(leading, query))
        needed = score_of(keys.item(-1)) // _UNIT if len(keys) == MAX_K else -(2**15)
        return best(np.concatenate([keys, self._keys((bounds >= needed) > leading, query)]))

    def _keys(self, chosen: NDArray[np.bool_], query: NDArray[np.int16]) -> Any:
        return kernels().similarity_keys(self._vectors, chosen.nonzero()[0], query, self._places, PER_POINT)
