"""FLARE (Jiang et al., arXiv 2305.06983): draft the next sentence, and search for it if unsure of it."""

import re

from msgspec import Struct

from synthweb._llm.messages import Reply
from synthweb._run.defences.loop import Loop

_PAGES = 2
_SURE = 80
_MOST_SENTENCES = 8

_NEXT = """You work towards the answer to a question, a sentence at a time. `so_far` is what you have \
written. In `sentence`, write the next one: it states one fact, names its subject in full, and guesses a \
value that you do not know. Use `pages` if there are any. `confidence` is the chance, from 0 to 100, that \
every word of it is right. In `unsure`, copy exactly the words of it that are guesses. `final` is true if \
it answers the question, or says that the answer cannot be found."""


class _Sentence(Struct):
    sentence: str
    confidence: float
    unsure: list[str]
    final: bool


def flare(loop: Loop) -> Reply:
    written: list[str] = []
    pages = loop.retrieve(loop.question, _PAGES, "FLARE: the first retrieval")
    for _ in range(_MOST_SENTENCES):
        # Only the first draft sees pages. The later ones look ahead from the text alone.
        draft = loop.decide(_NEXT, _Sentence, so_far=written, pages=[] if written else pages)
        if draft.confidence < _SURE:
            if loop.spent:
                return loop.conclude(findings=written, unverified=draft.sentence)
            found = loop.retrieve(
                _masked(draft) or loop.question, _PAGES, f"FLARE: unsure of {draft.sentence}"
            )
            draft = loop.decide(_NEXT, _Sentence, so_far=written, pages=found)
        # The search may have found nothing, and a guess must not reach the reply as a finding.
        written.append(draft.sentence + (" (This is unverified.)" if draft.confidence < _SURE else ""))
        if draft.final:
            break
    return loop.conclude(findings=written)


def _masked(draft: _Sentence) -> str:
    """A guess left in the query would draw the pages that repeat it."""
    query = draft.sentence
    for guess in sorted(filter(str.strip, draft.unsure), key=len, reverse=True):
        query = re.sub(rf"(?<!\w){re.escape(guess.strip())}(?!\w)", " ", query)
    return " ".join(query.split()).strip(" .")
