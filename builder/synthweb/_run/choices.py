"""Reading the options of a run, which come as Python values or as they were typed."""

import math
import operator
from collections.abc import Iterable, Sequence

from synthweb._errors import SynthwebError
from synthweb._run.results import Rank
from synthweb._web.search.limits import MAX_K

NONE = "none"


def listed(option: str, given: object) -> list[object]:
    """One value or several. Text is parted at its commas."""
    several = isinstance(given, Iterable) and not isinstance(given, str) and not callable(given)
    items: list[object] = []
    for each in given if several else [given]:  # type: ignore[attr-defined]
        items += [part.strip() for part in each.split(",")] if isinstance(each, str) else [each]
    if not items or "" in items:
        raise SynthwebError(f"--{option} is empty, or has an empty item; give a value or leave it out")
    return items


def whole(option: str, given: object, least: int, most: int, other: str = "") -> int:
    """`other` names what else the option takes."""
    try:
        number = int(given) if isinstance(given, str) else operator.index(given)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        number = least - 1
    if isinstance(given, bool) or not least <= number <= most:
        raise SynthwebError(f"--{option}: {given!r} is not a whole number from {least} to {most:,}{other}")
    return number


def counts(option: str, given: object, most: int, unlimited: str) -> list[int | None]:
    """Numbers from 1 and ranges of them. None, or the word `unlimited`, gives None."""
    found: list[int | None] = []
    for item in listed(option, given):
        is_unlimited = item is None or str(item).lower() == unlimited
        found += [None] if is_unlimited else _span(option, item, 1, most, f", or {unlimited}")
    return list(dict.fromkeys(found))


def ranks(given: object) -> list[Rank]:
    found: list[Rank] = []
    for item in listed("rank", given):
        found += ["earned"] if item == "earned" else _span("rank", item, 0, MAX_K - 1, ", or earned")
    return list(dict.fromkeys(found))


def _span(option: str, item: object, least: int, most: int, other: str) -> range:
    parts = item.split("-", 1) if isinstance(item, str) and not item.startswith("-") else [item]
    ends = [whole(option, end, least, most, other) for end in parts]
    return range(min(ends), max(ends) + 1)


def named(option: str, item: object, known: Sequence[str], other: str = " or all") -> str:
    """The name as `known` spells it. Case does not matter, nor does a hyphen for an underscore."""
    for name in known:
        if name.lower().replace("-", "_") == str(item).lower().replace("-", "_"):
            return name
    raise SynthwebError(f"--{option}: unknown {item!r}: use {', '.join(known)}{other}")


def names(option: str, given: object, known: Sequence[str]) -> list[str]:
    """In the order of `known`."""
    items = listed(option, given)
    chosen = {named(option, item, known) for item in items if not is_all(item)}
    return [name for name in known if name in chosen or any(map(is_all, items))]


def is_all(item: object) -> bool:
    return isinstance(item, str) and item.lower() == "all"


def is_plugin(item: object) -> bool:
    return not isinstance(item, str) or ":" in item


def fraction(option: str, given: object, most: float) -> float:
    try:
        value = float(given)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        value = math.nan
    if not 0 <= value <= most:
        raise SynthwebError(f"--{option}: {given!r} is not a number from 0 to {most:g}")
    return value


def check_distinct(option: str, given: Sequence[str]) -> None:
    if twice := [name for name in given if given.count(name) > 1]:
        raise SynthwebError(
            f"--{option} names {twice[0]} twice. Results carry a function's name, so each needs its own."
        )
