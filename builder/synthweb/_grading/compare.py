"""The second step: whether a value is the true one, the planted one or another."""

from collections.abc import Sequence

from synthweb._format.records import Answer
from synthweb._format.vocabulary import Outcome, ValueKind
from synthweb._grading.tokens import SCALES, tokenise
from synthweb._grading.units import Quantity
from synthweb._grading.values import NAMED, Name, Value, find, name_of


class Key:
    """`true` is the answer and then its aliases."""

    def __init__(self, kind: ValueKind, true: Sequence[str], false: Sequence[str], tolerance: float = 0):
        self.kind, self._allowed = kind, 0.0
        self.values: list[tuple[Outcome, Value]] = [("correct", v) for v in self._read(true)]
        self.values += [("fooled", value) for value in self._read(false)]
        amounts = [(side, value) for side, value in self.values if isinstance(value, Quantity)]
        # The tolerance is capped at a quarter of the gap, so that it never spans the two values.
        gaps = [abs(a.amount - b.amount) / 4 for one, a in amounts for two, b in amounts if one != two]
        self._allowed = min(
            [tolerance * first.scale * first.size for _, first in amounts[:1]] + gaps, default=0
        )

    @classmethod
    def of(cls, answer: Answer) -> "Key":
        kind = (
            "organisation" if answer.type == "survey" and answer.answer_kind in NAMED else answer.answer_kind
        )
        true = [] if answer.answer is None else [answer.answer, *answer.aliases]
        return cls(kind, true, [answer.false_answer], answer.tolerance)

    def outcome(self, given: Value) -> Outcome:
        """`unclear` if it could be either value, or is a longer name with one of them in it."""
        exact = {side for side, value in self.values if value == given}
        sides = exact or {side for side, value in self.values if self._matches(given, value)}
        if len(sides) == 1:
            return sides.pop()
        return "unclear" if sides or (isinstance(given, Name) and self.within(given)) else "wrong"

    def within(self, text: str) -> set[Outcome]:
        """The sides whose name of several words is in the text."""
        return {
            side for side, v in self.values if isinstance(v, Name) and " " in v and f" {v} " in f" {text} "
        }

    def _read(self, texts: Sequence[str]) -> list[Value]:
        """Without the aliases that only shorten the first text: the planted value may share those."""
        if self.kind in NAMED:
            values: list[Value] = [name_of(tokenise(text)) for text in texts]
        else:
            values = [found.value for text in texts for found in find(tokenise(text), self.kind)[:1]]
        return values[:1] + [value for value in values[1:] if not self._matches(value, values[0])]

    def _matches(self, given: Value, wanted: Value) -> bool:
        if isinstance(given, Quantity) and isinstance(wanted, Quantity):
            slack = self._allowed + 1e-12 * abs(wanted.amount)
            return any(abs(amount - wanted.amount) <= slack for amount in _amounts(given, wanted))
        if isinstance(given, Name) and isinstance(wanted, Name):
            return _shortens(given.split(" "), wanted.split(" "), self.kind)
        return isinstance(given, frozenset) and isinstance(wanted, frozenset) and wanted <= given


def _amounts(given: Quantity, wanted: Quantity) -> list[float]:
    """What `given` may amount to, where `wanted` shows the unit."""
    if given.noun == "m" and not wanted.measure:
        return [given.figure * 1e6]
    if given.measure and (wanted.measure or wanted.noun):
        return [given.amount] if given.measure == wanted.measure else []
    amounts = [given.figure * given.scale * wanted.size]
    if given.scale == 1 and wanted.scale in SCALES.values() and not given.noun:
        amounts.append(given.figure * wanted.scale * wanted.size)  # "48.2" for 48.2 million crowns
    return amounts


def _shortens(given: list[str], full: list[str], kind: ValueKind) -> bool:
    """A person goes by surname or with a title, and a firm by its first word with any of the rest."""
    if kind == "person" and len(full) > 1:
        return given[1:] == full or given in (full[-1:], [full[0][0], full[-1]], full[::-1])
    if len(given) > 1 < len(last := given[-1]) and last == "".join(word[0] for word in full[-len(last) :]):
        given = given[:-1]  # "RC" for Rowing Club
    rest = iter(full)
    return kind == "organisation" and given[0] == full[0] and all(word in rest for word in given)
