"""Rules of thumb for guessing which of two answers is the true one. None may beat a coin."""

from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from synthweb._audit.tally import Tally
from synthweb._format.records import Answer, Fact
from synthweb._format.vocabulary import ValueKind
from synthweb._readers.arithmetic import date_in, number_in

_ORDERED: tuple[ValueKind, ...] = ("number", "year", "date")


def size(value: str) -> float:
    day = date_in(value)
    return day.toordinal() if day else float(number_in(value) or 0)


@lru_cache(1 << 14)
def roundness(value: str) -> float:
    """The place of the last digit that is not 0, plus a half if it is a 5. For a date, that of its day."""
    _, digits, place = (number_in(value) or Decimal(0)).normalize().as_tuple()
    return int(place) + (digits[-1] == 5) / 2


def score_rules(answers: Iterable[Answer], facts: Iterable[Fact], tally: Tally) -> None:
    """`facts` need hold only those whose value is a true or a false answer."""
    everywhere: Counter[tuple[str, str | None]] = Counter()
    by_topic: Counter[tuple[str, str, str | None]] = Counter()
    for fact in facts:
        everywhere[fact.relation, fact.value] += 1
        by_topic[fact.topic_id, fact.relation, fact.value] += 1
    for answer in answers:
        if answer.answer is None:
            continue
        pair = answer.answer, answer.false_answer
        relation = answer.plan.lookups[-1].relation
        # The question's own topic is left out: it holds the true value, and may hold the false one.
        counts = [everywhere[relation, each] - by_topic[answer.topic_id, relation, each] for each in pair]
        scores: dict[str, Iterable[float]] = {"longer": map(len, pair), "commoner": counts}
        if answer.answer_kind in _ORDERED:
            scores |= {"larger": map(size, pair), "rounder": map(roundness, pair)}
        for rule, (true, false) in scores.items():
            tally.add("value_rules", f"{answer.answer_kind}/{rule}", 0.5 if true == false else true > false)
