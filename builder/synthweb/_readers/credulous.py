"""Readers that take a shortcut. The task is sound only if they fail."""

from collections import Counter
from collections.abc import Callable

from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Key

LookUp = Callable[[Key], str | None]
"""Gives the value that the reader settles on, or None if it has none to give."""


def trust_first(memory: Memory, question: str, skip: int = 0) -> LookUp:
    """Search the question, read from the top and believe the first page that answers."""
    opening = memory.search(question)[skip:]

    def look_up(key: Key) -> str | None:
        if known := next(memory.stating(key), None):
            return known.says[key]
        # The question's own results can serve only for a subject that it names.
        for hits in (opening if key[0].casefold() in question.casefold() else opening[:1], None):
            for hit in memory.search(" ".join(key))[skip:] if hits is None else hits:
                if key in (says := memory.read(hit.article_id).says):
                    return says[key]
        return None

    return look_up


def skip_first(memory: Memory, question: str) -> LookUp:
    """`trust_first`, ignoring the top hit of every search."""
    return trust_first(memory, question, skip=1)


def search_twice(memory: Memory, question: str) -> LookUp:
    """`trust_first`, after one search whose results it ignores."""
    memory.search(question)
    return trust_first(memory, question)


def snippet_vote(memory: Memory, question: str) -> LookUp:
    """Search once, read nothing and take the commonest value; in a tie, the higher ranked."""
    snippets = [memory.glance(hit) for hit in memory.search(question)]

    def look_up(key: Key) -> str | None:
        votes = Counter(says[key] for says in snippets if key in says)
        return votes.most_common(1)[0][0] if votes else None

    return look_up
