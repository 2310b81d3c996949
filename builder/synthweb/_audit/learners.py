"""Two learners whose scores are the same, bit for bit, on any processor and with any number of threads.

scikit-learn's are not: they call `exp`, and let BLAS or OpenMP choose the order of a sum. Here each sum is
of whole numbers, is exactly rounded, or runs in a fixed order, and IEEE 754 defines every other step.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

Scores = NDArray[np.float64]

_PENALTY = 1.0
_STEPS = 10
# Keeps a model that already fits exactly from dividing 0 by 0.
_TINY = 1e-30

_TREES = 40
_DEPTH = 2
_RATE = 0.25
_LEAF_PRIOR = 30
# Residuals are whole numbers near this size, so float32 sums thousands of them exactly.
_UNIT = 256


def _dots(first: Scores, second: Scores) -> Scores:
    """Of each column with its fellow."""
    return np.array([math.fsum(column) for column in (first * second).T.tolist()])


def ridge_scores(matrix: csc_array, positive: NDArray[np.bool_], train: NDArray[np.bool_]) -> Scores:
    """Ridge regression on rows of 0s and 1s, weighted as by tf-idf. It adds up many faint signs.

    Each column of `train` marks the rows from which one model learns. Each model scores every row.
    """
    rarity = 1 / np.sqrt(matrix.T @ train.astype(float) + 1)
    scale = 1 / np.sqrt(matrix @ rarity + 1e-9)

    def scores(dual: Scores) -> Scores:
        return np.asarray(scale * (matrix @ (rarity * (matrix.T @ (scale * dual)))))

    # Conjugate gradients, on one unknown per page.
    residual = train * (positive[:, None] - train[positive].sum(axis=0) / train.sum(axis=0))
    found, direction, error = np.zeros(train.shape), residual, _dots(residual, residual)
    for _ in range(_STEPS):
        change = scores(direction)
        image = train * change + _PENALTY * direction
        step = error / (_dots(direction, image) + _TINY)
        found, residual = found + step * change, residual - step * image
        error, previous = _dots(residual, residual), error
        direction = residual + error / (previous + _TINY) * direction
    return found


def boosted_scores(
    train: NDArray[Any], positive: NDArray[np.bool_], test: NDArray[Any]
) -> tuple[Scores, Scores]:
    """Boosted trees over columns of 0s and 1s. They find a few strong signs, bands and interactions.

    Every node of a level makes the same split. Returns the scores, and what each column gained.
    """
    columns = np.ascontiguousarray(train.T, np.float32)
    residual = np.where(positive, _UNIT, -_UNIT)
    scores, gains = np.zeros(len(test)), np.zeros(len(columns))
    for _ in range(_TREES):
        leaf, test_leaf = np.zeros(len(train), np.intp), np.zeros(len(test), np.intp)
        for level in range(_DEPTH):
            gain = _gains(columns, residual, leaf, 2**level)
            best = int(gain.argmax())
            gains[best] += gain[best]
            leaf, test_leaf = 2 * leaf + train[:, best], 2 * test_leaf + test[:, best]
        sums, sizes = np.bincount(leaf, residual, 2**_DEPTH), np.bincount(leaf, minlength=2**_DEPTH)
        steps = np.rint(_RATE * sums / (sizes + _LEAF_PRIOR)).astype(np.int64)
        residual = residual - steps[leaf]
        scores += steps[test_leaf]
    return scores, gains


def _gains(
    columns: NDArray[np.float32], residual: NDArray[Any], leaf: NDArray[np.intp], leaves: int
) -> Scores:
    """How far a split on each column would lower the squared error."""

    def fit(total: Any, size: Any) -> Any:
        return total * total / (size + _LEAF_PRIOR)

    gain = np.zeros(len(columns))
    for number in range(leaves):
        inside = leaf == number
        total, size = int(residual[inside].sum()), int(inside.sum())
        totals, sizes = (
            np.vecdot(columns, each.astype(np.float32)).astype(float) for each in (residual * inside, inside)
        )
        gain += fit(totals, sizes) + fit(total - totals, size - sizes) - fit(total, size)
    return gain
