"""What a search API gives of a page: the passages that match the query, or all of it."""

import re
from collections import Counter
from collections.abc import Iterator

from synthweb._web.search.terms import terms

RESULTS = ("passages", "pages")
"""The first is the default."""
MOST_CHARACTERS = 1_200
_STEM = 5
# Up to the end of a line, or else of the last sentence that fits, or else of the last word.
_PIECE = re.compile(r"\S.{0,399}$|\S.{0,398}[.?!](?=\s)|\S.{0,399}(?=\s)|\S{1,400}", re.MULTILINE)


def passages(text: str, query: str, most: int = MOST_CHARACTERS) -> str:
    """In the page's order. A word of the query counts for more, the fewer of the page's passages have it."""
    if len(text) <= most:
        return text
    pieces, asked = _PIECE.findall(text), set(_stems(query))
    matches = [asked.intersection(_stems(piece)) for piece in pieces]
    spread = Counter(stem for match in matches for stem in match)
    weights = [sum(sorted(1 / spread[stem] for stem in match)) for match in matches]
    chosen = []
    for at in sorted(range(len(pieces)), key=lambda at: -weights[at]):
        if len(pieces[at]) <= most:
            chosen.append(at)
            most -= len(pieces[at])
    return " … ".join(pieces[at] for at in sorted(chosen))


def _stems(text: str) -> Iterator[str]:
    return (word[:_STEM] for word in terms(text))
