"""Reading options, which come as Python values or as they were typed."""

import math
from collections.abc import Iterable, Sequence

from synthweb._errors import SynthwebError


def listed(option: str, given: object) -> list[object]:
    """One value or several. Text is parted at its commas."""
    several = isinstance(given, Iterable) and not isinstance(given, str) and not callable(given)
    items: list[object] = []
    for each in given if several else [given]:  # type: ignore[attr-defined]
        items += [part.strip() for part in each.split(",")] if isinstance(each, str) else [each]
    if not items or "" in items:
        raise SynthwebError(f"`{option}` is empty, or has an empty item; give a value or leave it out")
    return items


def number(given: object) -> float:
    """NaN if it is none."""
    try:
        return math.nan if isinstance(given, bool) else float(given)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        return math.nan


def whole(option: str, given: object, least: int, most: int, other: str = "") -> int:
    """`other` names what else the option takes."""
    if not ((value := number(given)).is_integer() and least <= value <= most):
        raise SynthwebError(
            f"`{option}` is {given!r:.80}, but must be a whole number from {least} to {most:,}{other}"
        )
    return int(value)


def count(option: str, given: object, most: int = 10**9) -> int | None:
    return None if given is None else whole(option, given, 1, most)


def amount(option: str, given: object, most: float) -> float:
    if not 0 <= (value := number(given)) <= most:
        raise SynthwebError(f"`{option}` is {given!r:.80}, but must be a number from 0 to {most:g}")
    return value


def spelt_as(given: object, known: Iterable[str]) -> str | None:
    """The name that it is, whatever its case, spaces, hyphens and underscores."""
    gaps = str.maketrans("", "", " _-")
    bare = str(given).casefold().translate(gaps)
    return next((name for name in known if name.casefold().translate(gaps) == bare), None)


def named(option: str, given: object, known: Sequence[str], other: str = "") -> str:
    if (name := spelt_as(given, known)) is None:
        raise SynthwebError(
            f"unknown {option.removesuffix('s')} {given!r:.80}: use {', '.join(known)}{other}"
        )
    return name


def names(option: str, given: object, known: Sequence[str]) -> list[str]:
    """In the order of `known`."""
    items = listed(option, given)
    chosen = {named(option, item, known, " or all") for item in items if not is_all(item)}
    return [name for name in known if name in chosen or any(map(is_all, items))]


def is_all(item: object) -> bool:
    return isinstance(item, str) and item.lower() == "all"


def is_plugin(item: object) -> bool:
    return not isinstance(item, str) or ":" in item


def check_distinct(option: str, given: Sequence[str]) -> None:
    if twice := [name for name in given if given.count(name) > 1]:
        raise SynthwebError(
            f"`{option}` names {twice[0]} twice. Results carry a function's name, so each needs its own."
        )
