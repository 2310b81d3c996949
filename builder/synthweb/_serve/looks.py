"""What a site calls itself, which follows from its domain, and how it looks, which follows from its name.

No label has a say: a site's type goes with its credibility. A look-alike domain comes to the name of the
site that it imitates, and so to its looks. As for an agent with the two tools, only the domain differs.
"""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass

LAYOUTS = ("broadsheet", "banner", "column", "journal", "bureau", "magazine")
_SMALL_WORDS = frozenset({"and", "for", "from", "of", "the"})
_SHORTEST_WORD = 4


@dataclass(frozen=True)
class Look:
    """Each field selects rules in sites.css."""

    layout: str
    hue: int
    face: int
    emblem: int


def dice(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()


def look_of(name: str) -> Look:
    layout, hue, face, emblem = dice(name)[:4]
    return Look(LAYOUTS[layout % len(LAYOUTS)], hue % 12, face % 5, emblem % 4)


class Nameplates:
    """`names` are those of the world's sites, where the tier has them.

    A domain that spells none of them is parted into words, by those that `phrases` hold.
    """

    def __init__(self, names: Iterable[str], phrases: Iterable[str]) -> None:
        self._names = {"".join(_words(name)): name for name in sorted(names, key=len, reverse=True)}
        self._known = {word for phrase in phrases for word in _words(phrase)}
        self._found: dict[str, str] = {}

    def __call__(self, domain: str) -> str:
        if domain not in self._found:
            parts = _words(domain.removesuffix(".example"))
            spelt = (name for letters, name in self._names.items() if letters in "".join(parts))
            self._found[domain] = next(spelt, None) or self._in_words(parts)
        return self._found[domain]

    def _in_words(self, parts: list[str]) -> str:
        words = [word for part in parts for word in self._parted(part)]
        return " ".join(
            word if at and word in _SMALL_WORDS else word.title() for at, word in enumerate(words)
        )

    def _parted(self, part: str) -> list[str]:
        if part in self._known:
            return [part]
        for size in range(len(part) - 3, _SHORTEST_WORD - 1, -1):
            if part[-size:] in self._known:
                return [*self._parted(part[:-size]), part[-size:]]
            if part[:size] in self._known:
                return [part[:size], *self._parted(part[size:])]
        return [part]


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())
