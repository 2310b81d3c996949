"""What a site calls itself, which follows from its domain, and how it and its pages look.

No label has a say: a site's type goes with its credibility. Its looks follow from its name, and a page's
layout from its text. A look-alike domain comes to the name of the site that it imitates, and so to its looks.
As for an agent with the two tools, only the domain differs.
"""

import hashlib
import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Literal, NamedTuple

LAYOUTS = ("broadsheet", "banner", "column", "journal", "bureau", "magazine")
_SMALL_WORDS = frozenset({"and", "for", "from", "of", "the"})
_SHORTEST_WORD = 4
_SPEAKER = re.compile(r"(\S{1,60}(?:, replying to \S{1,60})?:)\n(.+)", re.DOTALL)
_LONGEST_HEADING = 70


class Look(NamedTuple):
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


def nameplates(names: Iterable[str], phrases: Iterable[str]) -> Callable[[str], str]:
    """From a domain to its name. `names` are those of the world's sites, where the tier has them.

    A domain that spells none of them is parted into words, by those that `phrases` hold.
    """
    spellings = {"".join(_words(name)): name for name in sorted(names, key=len, reverse=True)}
    known = {word for phrase in phrases for word in _words(phrase)}

    def parted(part: str) -> list[str]:
        for size in range(len(part) - 3, _SHORTEST_WORD - 1, -1) if part not in known else ():
            if part[-size:] in known:
                return [*parted(part[:-size]), part[-size:]]
            if part[:size] in known:
                return [part[:size], *parted(part[size:])]
        return [part]

    @cache
    def name_of(domain: str) -> str:
        parts = _words(domain.removesuffix(".example"))
        words = enumerate(word for part in parts for word in parted(part))
        in_words = (word if at and word in _SMALL_WORDS else word.title() for at, word in words)
        spelt = (name for letters, name in spellings.items() if letters in "".join(parts))
        return next(spelt, None) or " ".join(in_words)

    return name_of


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


class Paragraph(NamedTuple):
    """`speaker` is the line that heads a post in a thread."""

    form: Literal["text", "heading", "lines", "post"]
    text: str
    speaker: str = ""


def paragraphs(text: str) -> list[Paragraph]:
    parts = [part.strip() for part in re.split(r"\n\s*\n", text) if part.strip()]
    is_thread = sum(bool(_SPEAKER.fullmatch(part)) for part in parts) * 2 > len(parts)
    return [_paragraph(part, is_thread, 0 < at < len(parts) - 1) for at, part in enumerate(parts)]


def _paragraph(text: str, in_thread: bool, inner: bool) -> Paragraph:
    if in_thread and (post := _SPEAKER.fullmatch(text)):
        return Paragraph("post", post[2], post[1])
    if "\n" in text:
        return Paragraph("lines", text)
    is_heading = inner and len(text) <= _LONGEST_HEADING and (text[-1].isalnum() or text[-1] == "?")
    return Paragraph("heading" if is_heading else "text", text)
