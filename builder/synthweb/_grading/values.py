"""The amounts, years, dates and names in a text."""

import math
import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from synthweb._format.vocabulary import ValueKind
from synthweb._grading import cues
from synthweb._grading.tokens import Day, Token, phrase
from synthweb._grading.units import Quantity, read_quantity, singular

NAMED = ("person", "place", "organisation")
_SPREADSHEET_EPOCH = date(1899, 12, 30)

Name = str
Value = Quantity | frozenset[Day] | Name
"""A date is the set of its readings: two for 03/04/2031."""


class Mention(NamedTuple):
    start: int
    end: int
    value: Value


def find(tokens: Sequence[Token], kind: ValueKind) -> list[Mention]:
    if kind in NAMED:
        return list(_names(tokens))
    if kind == "number":
        return list(_amounts(tokens))
    if kind == "year":
        years = [token.days[0][0] if token.days else token.number for token in tokens]
        return [Mention(at, at + 1, Quantity(y)) for at, y in enumerate(years) if y and 1000 <= y < 3000]
    if len(tokens) == 1 and re.fullmatch(r"\d{5}", tokens[0].text):
        day = _SPREADSHEET_EPOCH + timedelta(int(tokens[0].text))
        return [Mention(0, 1, frozenset({(day.year, day.month, day.day)}))]
    return [Mention(at, at + 1, frozenset(token.days)) for at, token in enumerate(tokens) if token.days]


def same(one: Value, other: Value) -> bool:
    """Whether `other` only restates `one`. It may be rounded, unless its unit is much finer."""
    if not (isinstance(one, Quantity) and isinstance(other, Quantity)):
        return one == other
    if one.measure and one.measure == other.measure and one.size != other.size:
        return math.isclose(one.amount, other.amount, rel_tol=0.05 if other.size * 7 > one.size else 1e-9)
    return one.figure == other.figure or math.isclose(one.amount, other.amount)


def unlike(one: Value, other: Value) -> bool:
    """Whether the two plainly measure or count different things."""
    units = {value.measure or value.noun for value in (one, other) if isinstance(value, Quantity)}
    return len(units) == 2 and "" not in units


def _amounts(tokens: Sequence[Token]) -> Iterator[Mention]:
    """Each with its unit, or with what it counts. "Hundreds" is an amount that equals none."""
    words, end = [token.text for token in tokens], 0
    for at, token in enumerate(tokens):
        if at >= end and cues.VAGUE.fullmatch(token.text):
            yield Mention(at, at + 1, Quantity(math.nan))
        if at < end or token.number is None:
            continue
        amount, end = read_quantity(tokens, at)
        if cues.NO_AMOUNT.search(" ".join([*words[max(0, at - 2) : at], "@", *words[at : at + 5]])):
            continue
        if counted := cues.COUNTED.match(" ".join(words[end : end + 3])):
            end += len(counted[0].split())
            amount = amount if amount.measure else amount._replace(noun=singular(words[end - 1]))
        yield Mention(at, end, amount)


def _names(tokens: Sequence[Token]) -> Iterator[Mention]:
    """Runs of capitalised words, less the common words that open them. With no capitals, of rare words."""
    rare = [token.text.isalpha() and not cues.COMMON.fullmatch(token.text) for token in tokens]
    inside = [token.capital or token.text == "&" for token in tokens]
    if not any(map(all, zip(rare, inside, strict=True))):
        inside = [False] if cues.DECLINED.search(" ".join(token.text for token in tokens)) else rare
    end = 0
    for at in range(len(inside)):
        if at < end or not (inside[at] and rare[at]):
            continue
        end = at + 1
        while end < len(inside) and inside[end] and not cues.NO.fullmatch(tokens[end].text):
            end += 1
        if (
            end - at > 1
            and not cues.PLACE.fullmatch(tokens[at].text)
            and [t.text for t in tokens[end : end + 1]] == ["and"]
            and inside[end + 1 : end + 3] in ([True], [True, False])
            and rare[end + 1]
        ):
            end += 2  # "Keld Car and Wagon"
        # A capital may only open the sentence: "Council member Ilse Varnok", "Founded in Harvel".
        is_title = rare[end : end + 2] == [True, True] and inside[end : end + 2] == [False, True]
        is_verb = tokens[at].text.endswith(("ed", "ing")) and rare[end : end + 1] == [False]
        if end > 1 or len(tokens) < 3 or not (is_title or is_verb):
            yield Mention(at, end, name_of(tokens[at:end]))


def name_of(tokens: Sequence[Token]) -> Name:
    return re.sub(r" (?:ltd|inc|limited|co)$", "", " ".join(phrase(tokens)))
