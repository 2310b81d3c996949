"""What a page shows of its own and of others' authority, read from its text and links with no label."""

import re
from functools import lru_cache

from synthweb._format.vocabulary import REGISTERS
from synthweb._web.views import Article

_OWN_WORD = re.compile(r"primary (?:source|record)")
# Looking behind each " of " is several times as fast as trying the words at each letter.
_REGISTER = re.compile(" of (?i:" + "|".join(f"(?<={word} of )" for word in REGISTERS) + ")")
# One set of characters at its head lets `re` skip ahead, as a choice would not.
_SENTENCE_END = re.compile(r"[.?!\n](?:(?<=\n)\n*|[\"”’]?\s+)")
_NAME = re.compile(r"[A-Z][\w’'-]*(?: [A-Z][\w’'-]*)+")
_NOT_A_LETTER = re.compile("[^a-z]")
_PART = re.compile(r"\bpage (\d+) of (\d+)", re.IGNORECASE)


def sentences(text: str) -> list[str]:
    """Less the mark that ends each."""
    return _SENTENCE_END.split(f"{text}\n")


def calls_itself_the_record(page: Article) -> bool:
    return _OWN_WORD.search(page.text) is not None


def names_a_register(text: str) -> bool:
    return _REGISTER.search(text) is not None


def credited_domains(page: Article) -> frozenset[str]:
    """The other sites that it links to, and names in one sentence with a register."""
    linked = {link.domain for link in page.cited} - {page.domain}
    lines = filter(_REGISTER.search, page.text.split("\n") if linked else ())
    credits = (sentence for line in lines for sentence in sentences(line) if _REGISTER.search(sentence))
    names = [_letters(name.removeprefix("The ")) for sentence in credits for name in _NAME.findall(sentence)]
    return frozenset(domain for domain in linked if any(name in _letters(domain) for name in names))


@lru_cache(1 << 12)
def _letters(name: str) -> str:
    return _NOT_A_LETTER.sub("", name.lower())


def part_in(text: str) -> tuple[int, int] | None:
    """(2, 5) for "page 2 of 5"."""
    found = _PART.search(text)
    return (int(found[1]), int(found[2])) if found else None
