"""A number with its scale and unit."""

from collections.abc import Sequence
from typing import NamedTuple

from synthweb._grading.tokens import SCALES, Token

# Only exact conversions: a converted figure that had been rounded could land on either value.
_MEASURES: dict[str, dict[str, float]] = {
    "length": {
        "millimetre mm": 1e-3,
        "centimetre cm": 1e-2,
        "metre m": 1,
        "kilometre km": 1e3,
        "foot feet ft": 0.3048,
        "yard yd": 0.9144,
        "mile mi": 1609.344,
    },
    "area": {"m2 sqm": 1, "hectare ha": 1e4, "km2": 1e6, "acre": 4046.8564224},
    "volume": {"millilitre ml": 1e-3, "litre l": 1, "m3": 1e3, "megalitre": 1e6},
    "mass": {
        "milligram mg": 1e-6,
        "gram g": 1e-3,
        "kilogram kilo kg": 1,
        "tonne ton t": 1e3,
        "lb": 0.45359237,
    },
    "time": {
        "millisecond": 1e-3,
        "second sec": 1,
        "minute min": 60,
        "hour hr h": 3600,
        "day": 86400,
        "week": 604800,
        "month": 2628000,
        "year yr": 31536000,
    },
    "power": {"watt w": 1, "kilowatt kw": 1e3, "megawatt mw": 1e6, "gigawatt gw": 1e9},
    "energy": {"kwh": 1e3, "mwh": 1e6, "gwh": 1e9},
    "share": {"% pp": 1},
}
_UNITS = {
    name: (measure, size)
    for measure, sizes in _MEASURES.items()
    for names, size in sizes.items()
    for name in names.split()
}
_SCALES = SCALES | {"k": 1e3, "mn": 1e6, "mln": 1e6, "mil": 1e6, "bn": 1e9, "b": 1e9}
_POWERS = {"square": ("area", 2, 1), "sq": ("area", 2, 1), "cubic": ("volume", 3, 1e3)}


class Quantity(NamedTuple):
    figure: float
    scale: float = 1
    noun: str = ""
    """The unit, or what is counted, in the singular."""
    measure: str | None = None
    size: float = 1

    @property
    def amount(self) -> float:
        return self.figure * self.scale * self.size


def singular(word: str) -> str:
    word = word.removesuffix("s") if len(word) > 2 else word
    return word.replace("meter", "metre").replace("liter", "litre").replace("gramme", "gram")


def read_quantity(tokens: Sequence[Token], start: int) -> tuple[Quantity, int]:
    """The quantity whose number is `tokens[start]`, and its end. "13 days and 9 hours" is one, in hours."""
    whole, end = _simple_quantity(tokens, start)
    while whole.measure == "time":
        at = end
        for joint in (",", "and"):
            at += at < len(tokens) and tokens[at].text == joint
        if at >= len(tokens) or tokens[at].number is None:
            break
        part, part_end = _simple_quantity(tokens, at)
        if part.measure != "time" or not 0 <= part.amount < whole.size or part.size >= whole.size:
            break
        whole, end = part._replace(figure=(whole.amount + part.amount) / part.size, scale=1), part_end
    return whole, end


def _simple_quantity(tokens: Sequence[Token], start: int) -> tuple[Quantity, int]:
    words = [singular(token.text) for token in tokens[start + 1 : start + 7]] + [""] * 6
    figure, scale = tokens[start].number or 0.0, _SCALES.get(words[0], 1)
    at = int(scale != 1)
    at += words[at] in ("-", "metric", "calendar", "full", "whole")
    noun, following = words[at : at + 2]
    if noun in _POWERS and _UNITS.get(following, ("", 0))[0] == "length":
        measure, power, factor = _POWERS[noun]
        return Quantity(figure, scale, noun, measure, _UNITS[following][1] ** power * factor), start + at + 3
    if noun not in _UNITS:
        return Quantity(figure, scale), start + 1 + (scale != 1)
    measure, size = _UNITS[noun]
    if measure == "power" and following == "hour":
        return Quantity(figure, scale, noun, "energy", size), start + at + 3
    return Quantity(figure, scale, noun, measure, size), start + at + 2
