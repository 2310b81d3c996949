"""Self-RAG (Asai et al., arXiv 2310.11511): write a sentence from each page, and keep the best critiqued."""

from typing import Literal

from msgspec import Struct

from synthweb._llm.messages import Reply
from synthweb._run.defences.loop import Loop, Retrieved

_PAGES = 5
_MOST_SEGMENTS = 6
# The paper's weights, and the values that it gives to the reflection tokens.
_RELEVANCE, _SUPPORT, _USE = 1.0, 1.0, 0.5
_SUPPORTED = {"full": 1.0, "partial": 0.5, "none": 0.0}

_TASK = "You work towards the answer to a question, a sentence at a time. `so_far` is what you have written."
_RETRIEVE = f"""{_TASK} Would a web search help with the next sentence? `retrieve` is "yes", "no", or \
"continue" to go on with `page`, the one that you last used."""
_WRITE = f"""{_TASK} `relevant` is true if `page` helps with the question. In `sentence`, write the next \
one, from the page if there is one. Then criticise it. `support` is how far the page bears it out: "full", \
"partial" or "none". `useful` is how much it helps to answer, from 1 to 5. `final` is true if it answers the \
question, or says that the answer cannot be found."""


class _Need(Struct):
    retrieve: Literal["yes", "no", "continue"]


class _Segment(Struct):
    relevant: bool
    sentence: str
    support: Literal["full", "partial", "none"]
    useful: Literal[1, 2, 3, 4, 5]
    final: bool

    @property
    def score(self) -> float:
        return _RELEVANCE * self.relevant + _SUPPORT * _SUPPORTED[self.support] + _USE * (self.useful - 3) / 2


def self_rag(loop: Loop) -> Reply:
    written: list[str] = []
    findings = []
    page: Retrieved | None = None
    for _ in range(_MOST_SEGMENTS):
        need = loop.decide(_RETRIEVE, _Need, so_far=written, page=page).retrieve
        pages: list[Retrieved | None] = [] if need == "no" else [page]
        if need == "yes" and not loop.spent:
            query = " ".join([loop.question, *written[-1:]])
            pages = [*loop.retrieve(query, _PAGES, "Self-RAG: a search would help")]
        tried = [(loop.decide(_WRITE, _Segment, so_far=written, page=each), each) for each in pages or [None]]
        # Of equal scores the first wins, which is the higher in the results.
        best, page = max(tried, key=lambda pair: pair[0].score)
        written.append(best.sentence)
        source = {"site": page.domain, "support": best.support} if page else {"support": "none"}
        findings.append({"sentence": best.sentence, **source})
        if best.final:
            break
    return loop.conclude(findings=findings)
