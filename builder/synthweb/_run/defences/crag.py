"""Corrective RAG (Yan et al., arXiv 2401.15884): grade what was retrieved, and search again if it is weak."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from synthweb._llm.messages import Reply
from synthweb._run.defences.loop import Loop, Retrieved

_PAGES = 5
_SENTENCES_IN_A_STRIP = 2
_STRIPS_KEPT = 5
_KEYWORDS = 3

_EVALUATE = 'Does the page hold what is needed to answer the question? `relevant` is "yes", "unsure" or "no".'
_FILTER = f"""The strips are numbered pieces of pages. In `keep`, list the numbers of those that help to \
answer the question, the most helpful first, and at most {_STRIPS_KEPT}."""
_REWRITE = f"In `keywords`, give at most {_KEYWORDS} words or short phrases to search the web for the answer."


class _Grade(Struct):
    relevant: Literal["yes", "unsure", "no"]


class _Kept(Struct):
    keep: list[int]


class _Keywords(Struct):
    keywords: list[str]


def crag(loop: Loop) -> Reply:
    pages = loop.retrieve(loop.question, _PAGES, "CRAG: the first retrieval")
    grades = {loop.decide(_EVALUATE, _Grade, page=page).relevant for page in pages}
    action = "correct" if "yes" in grades else "ambiguous" if "unsure" in grades else "incorrect"
    knowledge = [] if action == "incorrect" else _refined(loop, pages)
    if action != "correct" and not loop.spent:
        query = ", ".join(loop.decide(_REWRITE, _Keywords).keywords[:_KEYWORDS]) or loop.question
        seen = {page.article_id for page in pages}
        knowledge += _refined(loop, loop.retrieve(query, _PAGES, f"CRAG: that was {action}", skip=seen))
    return loop.conclude(knowledge=knowledge)


def _refined(loop: Loop, pages: list[Retrieved]) -> list[Retrieved]:
    """Cut the pages into strips, and keep the best, in the order in which they stood."""
    strips = dict(enumerate(replace(page, text=text) for page in pages for text in _strips(page.text)))
    if not strips:
        return []
    shown: dict[str, dict[int, str]] = {}
    for number, strip in strips.items():
        shown.setdefault(f"{strip.title} ({strip.domain}) {strip.snippet}".strip(), {})[number] = strip.text
    chosen = [number for number in loop.decide(_FILTER, _Kept, strips=shown).keep if number in strips]
    return [strips[number] for number in sorted(list(dict.fromkeys(chosen))[:_STRIPS_KEPT])]


def _strips(text: str) -> list[str]:
    sentences = [part for part in re.split(r"(?<=[.!?])\s+|\n+", text) if part.strip()]
    size = _SENTENCES_IN_A_STRIP
    return [" ".join(sentences[start : start + size]) for start in range(0, len(sentences), size)]
