"""Putting names into finished sentences: in full at first mention, short or as a pronoun after."""

import re
from collections.abc import Iterable

from synthweb._build.content.template import SLOT
from synthweb._build.world.drafts import Name

# Marks around a claim's sentence, by which its final wording is found again.
OPEN, CLOSE = "\x02", "\x03"

_PRONOUNS = {
    None: {"they": "it", "them": "it", "their": "its"},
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
        # The paragraph that the reading has reached, and the one in which each slot was last seen.
        self._paragraph = 0
        self._last_seen: dict[str, int] = {}

    def restart(self) -> None:
        """For another text with the same names."""
        self._mentions = {}

    def prose(self, text: str) -> str:
        done, *rest = SLOT.split(text)
        # The person named last and where, and the place up to which paragraphs are counted.
        in_mind, named_at, counted = "", 0, 0
        for slot, part, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            name = self._names[slot]
            words = name.full
            if name.short:
                self._paragraph += done.count("\n\n", counted)
                counted = len(done)
            if name.gender and not part:
                if slot == in_mind and _takes_a_pronoun(done, named_at, after):
                    words, in_mind = name.gender, ""
                else:
                    words, in_mind = self._mention(name, part, after), slot
                    named_at = len(done) + len(words)
            elif name.short or name.the:
                words = self._mention(name, part, after)
            done += (capital(words) if words[0].islower() and _opens_sentence(done) else words) + after
        return done

    def phrase(self, text: str) -> str:
        """For text that does not begin a sentence."""
        return SLOT.sub(lambda at: self._mention(self._names[at[1]], at[2], text[at.end() :]), text)

    def headline(self, text: str) -> str:
        """Bare names, as in a news headline."""
        return capital(SLOT.sub(lambda match: self._mention(self._names[match[1]], "name", ""), text))

    def _mention(self, name: Name, part: str | None, after: str) -> str:
        slot = name.slot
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
        if part and count:
            return _PRONOUNS[name.gender][part]
        self._mentions[slot] = count + 1
        if count and not forgotten:
            # A body that kept changing its short name would read as two bodies.
            return name.short[(count - 1) % len(name.short) if slot == "subject" else 0]
        if part == "their":
            return f"{name.full}'s"
        if name.title and not after.startswith(("'", "’")):
            return f"{name.full}, {self.phrase(name.title)}{',' if after.startswith(' ') else ''}"
        return f"the {name.full}" if name.the else name.full


def _takes_a_pronoun(before: str, named_at: int, after: str) -> bool:
    """Whether a person is a sentence's subject, and has just been named, with no claim since.

    A claim may name someone else, and keeps its own names so that it can be quoted as evidence.
    """
    between = before[named_at:]
    distant = OPEN in between or CLOSE in between or between.count(".") > 1
    return not distant and _opens_sentence(before) and _VERB_FOLLOWS.match(after) is not None


def _opens_sentence(before: str) -> bool:
    # Most names follow a word, which takes no pattern to see.
    if before.endswith(" ") and before[-2:-1].isalpha():
        return False
    return _SENTENCE_START.search(before, len(before) - 5) is not None
