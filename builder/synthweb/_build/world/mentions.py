"""Putting names into finished sentences: in full at first mention, short or as a pronoun after."""

import re
from collections.abc import Iterable

from synthweb._build.content.template import SLOT
from synthweb._build.world.drafts import Name

# Marks around a claim's sentence, by which its final wording is found again.
OPEN, CLOSE = "\x02", "\x03"
# Stands after a person's title, and becomes a comma if the sentence goes on.
_PAUSE = "\x04"

_PRONOUNS = {
    "she": {"they": "she", "them": "her", "their": "her"},
    "he": {"they": "he", "them": "him", "their": "his"},
}
_SENTENCE_START = re.compile(rf"(?:^|\n|[.?!]”? |{CLOSE} |[:,] (?=“)){OPEN}?“?\Z")
_VERB_FOLLOWS = re.compile(r" (?!and |or )[a-z]")
# A body that has gone unmentioned for this many paragraphs is named in full again. Counting characters would
# let the length of a value change the words of a twin.
_FORGOTTEN = 4


def capital(text: str) -> str:
    first = text[:1]
    return text if first.isupper() else first.upper() + text[1:]


class Mentions:
    """The mentions of one text, read from start to end."""

    def __init__(self, names: Iterable[Name]) -> None:
        self._names = {name.slot: name for name in names}
        self._mentions: dict[str, int] = {}
        self._last_seen: dict[str, int] = {}
        # The paragraph that the reading has reached, and the place up to which paragraphs are counted.
        self._paragraph = self._counted = 0
        # The person named last, and where.
        self._in_mind: tuple[str, int] | None = None

    def anew(self) -> "Mentions":
        """For another text with the same names."""
        other = Mentions(())
        other._names = self._names
        return other

    def prose(self, text: str) -> str:
        self._paragraph = self._counted = 0
        return _close_titles(SLOT.sub(self._in_sentence, text))

    def phrase(self, text: str) -> str:
        """For text that does not begin a sentence."""
        return _close_titles(SLOT.sub(self._mention, text))

    def headline(self, text: str) -> str:
        """Bare names, as in a news headline."""
        return capital(SLOT.sub(lambda match: self._names[match[1]].full, text))

    def _in_sentence(self, match: re.Match[str]) -> str:
        start = match.start()
        self._paragraph += match.string.count("\n\n", self._counted, start)
        self._counted = start
        words = (self._names[match[1]].gender and self._pronoun(match)) or self._mention(match)
        if words[0].islower() and _opens_sentence(match):
            return capital(words)
        return words

    def _pronoun(self, match: re.Match[str]) -> str | None:
        """`she` or `he` for a sentence's subject who has just been named, with no claim since.

        A claim may name someone else, and keeps its own names so that it can be quoted as evidence.
        """
        slot, part = match.groups()
        if part:
            return None
        last, self._in_mind = self._in_mind, (slot, match.end())
        if not last or last[0] != slot or not _opens_sentence(match):
            return None
        between = match.string[last[1] : match.start()]
        distant = OPEN in between or CLOSE in between or between.count(".") > 1
        if distant or not _VERB_FOLLOWS.match(match.string, match.end()):
            return None
        self._in_mind = None
        return self._names[slot].gender

    def _mention(self, match: re.Match[str]) -> str:
        slot, part = match.groups()
        name = self._names[slot]
        forgotten = not name.gender and self._paragraph - self._last_seen.get(slot, 0) > _FORGOTTEN
        self._last_seen[slot] = self._paragraph
        if part == "name":
            self._mentions.setdefault(slot, 1)
            return name.full
        if part == "short":
            return name.short[0]
        if not name.short:
            return f"the {name.full}" if name.the else name.full
        count = self._mentions.get(slot, 0)
        if part and name.gender and count:
            return _PRONOUNS[name.gender][part]
        self._mentions[slot] = count + 1
        if count and not forgotten:
            # A body that kept changing its short name would read as two bodies.
            return name.short[(count - 1) % len(name.short) if slot == "subject" else 0]
        if part == "their":
            return f"{name.full}'s"
        if name.title and not match.string.startswith(("'", "’"), match.end()):
            return f"{name.full}, {SLOT.sub(self._mention, name.title)}{_PAUSE}"
        return f"the {name.full}" if name.the else name.full


def _opens_sentence(match: re.Match[str]) -> bool:
    start = match.start()
    # Most names follow a word, which takes no pattern to see.
    if start > 1 and match.string[start - 2].isalpha() and match.string[start - 1] == " ":
        return False
    return _SENTENCE_START.search(match.string, start - 5, start) is not None


def _close_titles(text: str) -> str:
    first, *rest = text.split(_PAUSE)
    return first + "".join([f",{part}" if part[:1] == " " else part for part in rest]) if rest else text
