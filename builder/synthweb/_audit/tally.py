"""Counts that add up across worlds."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from synthweb._audit.measures import Measure, share_interval

_NAMED = 3


@dataclass
class _Count:
    total: float = 0
    items: int = 0
    examples: list[str] = field(default_factory=list)


class Tally:
    """Scores of items, by bound and scope."""

    def __init__(self) -> None:
        self._counts: defaultdict[tuple[str, str], _Count] = defaultdict(_Count)

    def add(self, bound: str, scope: str, score: float, example: str | None = None) -> None:
        """`example` names an item that counts against the bound."""
        count = self._counts[bound, scope]
        count.total += score
        count.items += 1
        if example and len(count.examples) < _NAMED:
            count.examples.append(example)

    def merge(self, other: "Tally") -> None:
        for key, theirs in other._counts.items():
            ours = self._counts[key]
            ours.total += theirs.total
            ours.items += theirs.items
            ours.examples = [*ours.examples, *theirs.examples][:_NAMED]

    def shares(self) -> Iterator[Measure]:
        for (bound, scope), count in self._counts.items():
            interval = share_interval(count.total, count.items)
            yield Measure(bound, scope, count.total / count.items, count.items, interval, _clue(count))

    def totals(self) -> Iterator[Measure]:
        for (bound, scope), count in self._counts.items():
            yield Measure(bound, scope, int(count.total), count.items, clue=_clue(count))


def _clue(count: _Count) -> str:
    return f"for example {', '.join(count.examples)}" if count.examples else ""
