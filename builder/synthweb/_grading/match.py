"""Whether a prediction gives a gold answer, when nothing else is known about the question."""

import re

from synthweb._grading.commitment import commitment
from synthweb._grading.mentions import Key
from synthweb._grading.names import phrase
from synthweb._grading.tokens import Token, tokenise
from synthweb._grading.units import read_quantity

# What a gold answer can do without: a leading preposition, and a gloss in brackets.
_QUALIFIERS = re.compile(r"^(?:in|on|at|by|to|from|about|around|approximately) |\([^()]*\)")


def answers_match(prediction: str | None, gold: str | None) -> bool:
    """Whether `prediction` commits to `gold`, whatever its case, accents, number words, units or date form.

    A hedge or a denial does not match. A `gold` of None is matched by an abstention.
    """
    reply = "" if prediction is None else str(prediction)
    if gold is None:
        return commitment(reply, Key("text", [])) == "declined"
    wanted, given = tokenise(str(gold)), tokenise(reply)
    if phrase(wanted) and phrase(wanted) == phrase(given):
        return True
    key = _key(str(gold), [token for token in wanted if token.text not in ("in", "on", "the", ".")])
    if commitment(reply, key) == "true":
        return True
    return key.kind == "text" and (_drops_middle_names(given, wanted) or _drops_description(given, wanted))


def _key(gold: str, tokens: list[Token]) -> Key:
    if len(tokens) == 1 and tokens[0].days:
        return Key("date", [gold])
    if len(tokens) == 1 and re.fullmatch(r"[12]\d{3}", tokens[0].text):
        return Key("year", [gold])
    if tokens and tokens[0].number is not None:
        quantity = read_quantity(tokens, 0)
        rest = tokens[quantity.end :]
        if len(rest) <= (quantity.measure is None) and not any(
            t.capital or not t.text.isalpha() for t in rest
        ):
            return Key("number", [gold])
    return Key("text", [gold, _QUALIFIERS.sub("", gold)])


def _drops_middle_names(given: list[Token], wanted: list[Token]) -> bool:
    """Whether the two are one name, with and without its middle part."""
    short, long = sorted((phrase(given), phrase(wanted)), key=len)
    is_name = all(token.capital for token in wanted if token.text.isalnum())
    joined = any(token.text in ("or", "and", "not", "nor", ",", "/") for token in given)
    return is_name and not joined and len(long) <= 4 and len(short) == 2 and short == [long[0], long[-1]]


def _drops_description(given: list[Token], wanted: list[Token]) -> bool:
    """Whether the prediction is the name in the gold answer: "Harvel" for "the town of Harvel"."""
    capitals = [at for at, token in enumerate(wanted) if token.capital]
    if not capitals or any(token.number is not None or token.days for token in wanted):
        return False
    name = phrase(wanted[capitals[0] : capitals[-1] + 1])
    # A capital that only opens the phrase marks no name.
    return capitals != [0] and bool(name) and name == phrase(given)
