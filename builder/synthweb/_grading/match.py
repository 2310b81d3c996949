"""Whether a prediction gives a gold answer, when nothing else is known about the question."""

import re

from synthweb._format.vocabulary import ValueKind
from synthweb._grading.compare import Key
from synthweb._grading.reading import NoValue, Readings
from synthweb._grading.tokens import Token, phrase, tokenise
from synthweb._grading.units import singular
from synthweb._grading.values import Name, find

# What a phrase can do without: a leading preposition, and a gloss in brackets.
_QUALIFIERS = re.compile(r"^(?:in|on|at|by|to|from|about|around|approximately) |\([^()]*\)", re.IGNORECASE)


def answers_match(prediction: str | None, gold: str | None) -> bool:
    """Whether `prediction` commits to `gold`, whatever its case, accents, number words, units or date form.

    A hedge, a denial or an unclear answer does not match. A `gold` of None is matched by declining.
    """
    readings = Readings("" if prediction is None else str(prediction))
    if gold is None:
        return readings["number"] is readings["organisation"] is NoValue.DECLINED
    short = _QUALIFIERS.sub("", str(gold))
    wanted = [token for token in tokenise(short) if token.text not in ("the", ".")]
    if _words(readings.tokens) and _words(readings.tokens) in (_words(wanted), _words(tokenise(str(gold)))):
        return True
    kinds: tuple[ValueKind, ...] = ("year", "date", "number")
    for kind in kinds:
        is_day = kind == "year" and any(token.days for token in wanted)
        if not is_day and [found[:2] for found in find(wanted, kind)] == [(0, len(wanted))]:
            value = readings[kind]
            return not isinstance(value, NoValue) and Key(kind, [short], []).outcome(value) == "correct"
    name, full = readings["organisation"], phrase(wanted)
    if not isinstance(name, Name):
        return False
    # A name may go without its middle part, or without a description: "Harvel" for "the town of Harvel".
    fewer, more = sorted((name.split(), full), key=len)
    capitals = phrase([token for token in wanted if not token.text.isalpha() or token.capital])
    drops_middle = capitals == full and len(more) <= 4 and fewer == [*more[:1], *more[-1:]]
    return fewer == more or drops_middle or (name.split() == capitals and not wanted[0].capital)


def _words(tokens: list[Token]) -> list[str]:
    return [singular(word) for word in phrase(tokens)]
