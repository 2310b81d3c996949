"""The inner loops of a search, compiled by numba when this module is first imported, and then kept on disk.

Unsigned indexes spare numba its check for negative ones. `pace.py` says when the loops are used.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import extending, njit, types
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., Any])

Array = NDArray[Any]

# So many pages' sums stay in the processor's cache.
_BLOCK = 8_192
# A vector is asked for so many pages before it is needed.
_AHEAD = 6


def _type_of(name: str) -> Any:
    """`int16[][]` is a contiguous array of two dimensions, which is only read."""
    item = getattr(types, name.rstrip("[]"))
    return cast(Any, types.Array)(item, name.count("["), "C", readonly=True) if "[" in name else item


def compiled(*signatures: str) -> Callable[[F], F]:
    """Without `fastmath`, so that every sum is rounded as numpy rounds it.

    The types are fixed, as two processes that compiled for different ones at once could mix up numba's cache.
    """

    def compile_(function: F) -> F:
        typed: Any = [tuple(map(_type_of, each.split())) for each in signatures]
        try:
            return cast(F, njit(typed, cache=True, nogil=True, error_model="numpy")(function))
        except (RuntimeError, OSError):  # No folder that numba would keep the code in can be written.
            return cast(F, njit(typed, nogil=True, error_model="numpy")(function))

    return compile_


def _prefetch(_: Any, array: Any, item: Any) -> Any:
    """Tells the processor that this item of the flattened array will soon be read."""

    def write(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        start = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(start, [arguments[1]]), ir.IntType(8).as_pointer())
        word = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, word, word, word])
        # The three numbers mean: to be read, kept in every cache, and data.
        builder.call(
            builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind),
            [address, word(0), word(3), word(1)],
        )

    return types.void(array, item), write


fetch_soon = cast(Any, extending.intrinsic)(_prefetch)


@compiled("int16[][] int64[] int64")
def token_vector(table: Array, tokens: Array, length: int) -> Array:
    """The sum of these rows, scaled to that length and rounded."""
    sums, squares = np.zeros(table.shape[1], np.int64), 0
    for token in tokens:
        for at in range(len(sums)):
            sums[at] += table[token, at]
    for at in range(len(sums)):
        squares += sums[at] * sums[at]
    vector, norm = np.empty(len(sums), np.int16), np.sqrt(max(squares, 1))
    for at in range(len(sums)):
        vector[at] = np.rint(sums[at] * length / norm)
    return vector


@compiled(*(f"int64[] int64[] int32[] uint{n}[] float64[] int32[] float64[] float64" for n in (8, 16)))
def bm25_scores(
    terms: Array,
    starts: Array,
    pages: Array,
    counts: Array,
    idf: Array,
    lengths: Array,
    damping: Array,
    ceiling: float,
) -> Array:
    """Of every page. `damping` goes by a page's length, and a saturated count stays below `ceiling`."""
    scores, sums = np.empty(len(lengths), np.float32), np.empty(min(_BLOCK, len(lengths)))
    cursors = np.empty(len(terms), np.uint64)
    for term in range(len(terms)):
        cursors[term] = starts[terms[term]]
    for first in range(0, len(lengths), _BLOCK):
        narrowed, sizes = scores[first : first + _BLOCK], lengths[first : first + _BLOCK]
        for offset in range(len(sums)):
            sums[offset] = 0
        for term in range(len(terms)):
            at, stop, weight = cursors[term], np.uint64(starts[terms[term] + 1]), idf[terms[term]]
            while at < stop and pages[at] < first + _BLOCK:
                page, count = np.uint64(pages[at] - first), np.float64(counts[at])
                sums[page] += weight * (count * ceiling / (count + damping[np.uint32(sizes[page])]))
                at += np.uint64(1)
            cursors[term] = at
        for offset in range(len(narrowed)):
            narrowed[offset] = sums[offset]
    return scores


@compiled("uint16[][][] uint16[][][] float64[][] float64 int16[] float64[] float64")
def upper_bounds(
    sketches: Array, norms: Array, grid: Array, longest: float, query: Array, outline: Array, unit: float
) -> Array:
    """In multiples of `unit`, what each page's similarity is at most. `sketches.py` explains the sum."""
    blocks, words, lanes = sketches.shape
    base = total = kept = whole = lost = 0.0
    for at in range(len(query)):
        whole += np.float64(query[at]) ** 2
    for at in range(len(outline)):
        base += outline[at] * grid[0, at]
        total += abs(outline[at] * grid[1, at])
        kept += outline[at] ** 2
    # A level lies within 8 of the middle. With these weights, the sum over the levels fits 16 bits.
    step, weights, start = max(total, 1.0) / (4_095 - 2 * words), np.zeros((words, 4), np.int16), 0
    for at in range(len(outline)):
        wanted = outline[at] * grid[1, at] / step
        weights[at // 4, at % 4] = weight = round(wanted)
        lost += (wanted - weight) ** 2
        start -= 8 * weight
    # One unit more covers all rounding of floats.
    fixed, by_sum = np.float32((base + step * lost**0.5 * longest) / unit + 1), np.float32(step / unit)
    by_error, by_rest = np.float32(kept**0.5 / unit), np.float32(max(whole - kept, 0.0) ** 0.5 / unit)

    bounds, sums = np.empty((blocks, lanes), np.int16), np.empty(lanes, np.int16)
    for block in range(blocks):
        for lane in range(lanes):
            sums[lane] = start
        # Memory is read faster in two places at once.
        for word in range(words // 2):
            other = word + words // 2
            a, b, c, d = weights[word, 0], weights[word, 1], weights[word, 2], weights[word, 3]
            e, f, g, h = weights[other, 0], weights[other, 1], weights[other, 2], weights[other, 3]
            for lane in range(lanes):
                x, y = sketches[block, word, lane], sketches[block, other, lane]
                near = (x & 15) * a + (x >> 4 & 15) * b + (x >> 8 & 15) * c + (x >> 12) * d
                sums[lane] += near + (y & 15) * e + (y >> 4 & 15) * f + (y >> 8 & 15) * g + (y >> 12) * h
        for lane in range(lanes):
            slack = np.float32(norms[block, 0, lane]) * by_error + np.float32(norms[block, 1, lane]) * by_rest
            bound = int(np.int32(np.float32(sums[lane]) * by_sum + slack + fixed))
            bounds[block, lane] = min(bound + 1, 32_767)
    return bounds


@compiled("int16[][] int64[] int16[] int32[] int64")
def similarity_keys(vectors: Array, rows: Array, query: Array, places: Array, per_point: int) -> Array:
    """What `fusion.keys_of` makes of these pages' similarities."""
    keys = np.empty(len(rows), np.int64)
    for at in range(len(rows)):
        keys[at] = places[rows[at]]
    for at in range(len(rows)):
        if at + _AHEAD < len(rows):
            for dimension in range(0, len(query), 32):
                fetch_soon(vectors, rows[at + _AHEAD] * len(query) + dimension)
        row, score = np.uint64(rows[at]), np.int32(0)
        for dimension in range(len(query)):
            score = np.int32(score + np.int32(vectors[row, dimension]) * np.int32(query[dimension]))
        keys[at] += score * per_point
    return keys


@compiled("int64[] int64[] int64[][] int64")
def fused_keys(first: Array, second: Array, shares: Array, per_point: int) -> Array:
    """The key of each page of two lists, by the sum of its shares. A page of both has a 0 beside its key."""
    keys, mask = np.empty(len(first) + len(second), np.int64), -per_point - 1
    ours, theirs = keys[: len(first)], keys[len(first) :]
    for rank in range(len(second)):
        theirs[rank] = shares[1, rank] * per_point + (second[rank] & mask)
    for rank in range(len(first)):
        place, other = first[rank] & mask, 0
        for at in range(len(second)):
            other |= at + 1 if second[at] & mask == place else 0
        ours[rank] = shares[0, rank] * per_point + (theirs[other - 1] if other else place)
        if other:
            theirs[other - 1] = 0
    return keys
