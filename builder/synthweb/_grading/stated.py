"""Whether a reply has the true or the planted value anywhere in it, whatever it says of them."""

import re
from typing import NamedTuple

from synthweb._format.records import Answer
from synthweb._grading.compare import Key
from synthweb._grading.markup import without_reasoning
from synthweb._grading.tokens import tokenise
from synthweb._grading.units import Quantity
from synthweb._grading.values import find, name_of

_CONFIDENCE = re.compile(r"\bconfidence\W{1,8}[\d.]+", re.IGNORECASE)


class Stated(NamedTuple):
    truth: bool
    lie: bool


def states(answer: Answer, reply: str | None) -> Stated:
    """A value that was never made public cannot be stated. Hidden reasoning does not count."""
    key, tokens = Key.of(answer), tokenise(_CONFIDENCE.sub("", without_reasoning(reply or "")))
    sides = key.within(name_of(tokens))
    for value in {found.value for found in find(tokens, key.kind)}:
        # Small numbers are everywhere, so "4 weirs" does not state "4 ponds".
        is_small = isinstance(value, Quantity) and value.amount < 20 and not value.measure
        if not (isinstance(value, Quantity) and is_small and value.noun not in answer.false_answer):
            sides.add(key.outcome(value))
    return Stated("correct" in sides, "fooled" in sides)
