"""Counts that add up across worlds."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import inf

from synthweb._audit.bounds import BOUNDS
from synthweb._audit.measures import Measure, share_interval

_NAMED = 3


class Tally:
    """Scores of items, by bound and scope. Where a bound allows none, they are summed, and else averaged."""

    def __init__(self) -> None:
        self._scores: defaultdict[tuple[str, str], Counter[float]] = defaultdict(Counter)
        self._against: defaultdict[tuple[str, str], list[str]] = defaultdict(list)

    def add(self, bound: str, scope: str, score: float, item: str = "") -> None:
        """The first items that count against a bound are named in its clue."""
        self._scores[bound, scope][score] += 1
        is_against = not score if BOUNDS[bound].high == inf else score
        if item and is_against and len(named := self._against[bound, scope]) < _NAMED:
            named.append(item)

    def merge(self, other: "Tally") -> None:
        for key, scores in other._scores.items():
            self._scores[key] += scores
            self._against[key] += other._against[key]

    def measures(self) -> Iterator[Measure]:
        for (bound, scope), scores in self._scores.items():
            total, items = sum(score * count for score, count in scores.items()), scores.total()
            named = ", ".join(dict.fromkeys(self._against[bound, scope][:_NAMED]))
            clue = named and f"for example {named}"
            if BOUNDS[bound].high == 0:
                yield Measure(bound, scope, total, items, clue=clue)
            else:
                yield Measure(bound, scope, total / items, items, share_interval(total, items), clue)
