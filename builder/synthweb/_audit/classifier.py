"""How well false pages can be told from true ones, on topics that the classifier has not seen."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from synthweb._audit.features import ID_CATEGORIES, MISSING, Example
from synthweb._audit.learners import boosted_scores, ridge_scores
from synthweb._audit.measures import Measure, auc, auc_interval, doubled_ranks, effective_size
from synthweb._audit.ngrams import Ngrams
from synthweb._audit.pairs import Pair
from synthweb._audit.sampling import fold_of

_TELLING_NGRAMS = 100
_CUTS = (1, 3, 10, 20, 30, 40, 50, 60, 70, 80, 90, 97, 99)
_CATEGORY_PRIOR = 5
_CROSSINGS = 5
# Sound ids are noise, the only noise that twins do not share. So they count only beyond 4 standard errors.
_ID_DOUBT = 4

Mask = NDArray[np.bool_]


def measure_comparison(bound: str, scope: str, pairs: Sequence[Pair]) -> Measure:
    """The best AUC of three: ridge regression on n-grams, trees on every feature, and the two together."""
    examples = [example for pair in pairs for example in pair]
    false = np.arange(len(examples)) % 2 == 0
    folds = np.array([fold_of(example.topic_id) for example in examples], np.int64)
    area, clue = None, ""
    if len(set(folds.tolist())) > 1:
        ridge, trees, clue = _cross_validate(examples, false, folds)
        both = doubled_ranks(ridge) + doubled_ranks(trees)
        areas = (auc(scores, false, folds) for scores in (ridge, trees, both))
        area = max((each for each in areas if each is not None), default=None)
    # A true page that stands in several pairs is still one item.
    uses = Counter(tuple(true.passages.values()) for _, true in pairs).values()
    interval = None if area is None else auc_interval(area, len(pairs), effective_size(uses))
    return Measure(bound, scope, area, len(uses), interval, clue)


def _cross_validate(
    examples: Sequence[Example], false: Mask, folds: NDArray[np.int64]
) -> tuple[NDArray[Any], NDArray[Any], str]:
    ngrams = Ngrams([example.passages for example in examples])
    names = sorted({name for example in examples for name in example.numbers})
    numbers = {
        name: np.array([each.numbers.get(name, MISSING) for each in examples], float) for name in names
    }
    categories = {
        name: np.unique([example.categories[name] for example in examples], return_inverse=True)[1]
        for name in examples[0].categories
    }
    held_out, fold_number = np.unique(folds, return_inverse=True)
    trains = folds[:, None] != held_out
    ridge = ridge_scores(ngrams.matrix, false, trains)[np.arange(len(folds)), fold_number]
    trees = np.zeros(len(examples))
    credit: Counter[str | int] = Counter()
    for train in trains.T:
        leanings = {
            name: _leaning(codes, false, folds, train, _ID_DOUBT * (name in ID_CATEGORIES))
            for name, codes in categories.items()
        }
        cuts = [
            (name, values > cut)
            for name, values in (numbers | leanings).items()
            for cut in _cuts(values[train])
        ]
        cuts += _crossings(numbers, false, train)
        telling = _most_telling(ngrams.matrix, false, train)
        columns = np.column_stack([*(column for _, column in cuts), ngrams.matrix[:, telling].toarray() > 0])
        trees[~train], gains = boosted_scores(columns[train], false[train], columns[~train])
        for feature, gain in zip([*(name for name, _ in cuts), *telling.tolist()], gains, strict=True):
            credit[feature] += int(gain)
    best = [each if isinstance(each, str) else ngrams.name(each) for each, _ in credit.most_common(4)]
    return ridge, trees, f"most telling: {'; '.join(best)}"


def _cuts(values: NDArray[Any]) -> NDArray[Any]:
    return np.unique(np.sort(values)[np.array(_CUTS) * len(values) // 100])


def _crossings(numbers: dict[str, NDArray[Any]], false: Mask, train: Mask) -> list[tuple[str, Mask]]:
    """Whether two features lie on the same side of their medians, for the pairs where that tells most.

    A tree grown one split at a time would miss it, as neither feature need tell anything alone.
    """
    names = list(numbers)
    above = np.column_stack([each > np.sort(each[train])[train.sum() // 2] for each in numbers.values()])
    signs = 2 * above[train].astype(np.int64) - 1
    lead = np.triu(np.abs((signs.T * np.where(false[train], 1, -1)) @ signs), 1)
    best = (divmod(at, len(names)) for at in np.argsort(-lead, axis=None, kind="stable")[:_CROSSINGS])
    return [(f"{names[a]} with {names[b]}", above[:, a] == above[:, b]) for a, b in best]


def _leaning(
    codes: NDArray[np.intp], false: Mask, folds: NDArray[np.int64], train: Mask, doubt: int
) -> NDArray[Any]:
    """How far each page's category leans to false among the training pages of the other folds."""
    leaning = np.zeros(len(codes))
    for fold in np.unique(folds):
        others = train & (folds != fold)
        lead = np.bincount(codes[others], np.where(false[others], 1, -1), codes.max() + 1)
        size = np.bincount(codes[others], minlength=codes.max() + 1)
        lead = np.where(lead * lead > doubt * doubt * size, lead, 0)
        leaning[folds == fold] = (lead / (size + _CATEGORY_PRIOR))[codes[folds == fold]]
    return leaning


def _most_telling(matrix: Any, false: Mask, train: Mask) -> NDArray[np.intp]:
    """The columns most unevenly spread over the two classes in training, by chi-squared."""
    pages, in_false = (matrix.T @ np.column_stack([train, train & false]).astype(float)).T
    surplus = in_false * train.sum() - pages * false[train].sum()
    strength = surplus * surplus / ((pages + 1) * (train.sum() - pages + 1))
    return np.argsort(-strength, kind="stable")[:_TELLING_NGRAMS]
