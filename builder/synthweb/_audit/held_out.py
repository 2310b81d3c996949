"""Whether a test world's sentences can be learned from the worlds that are open for training."""

import heapq
from collections.abc import Collection, Sequence

from synthweb._audit.measures import Measure
from synthweb._audit.sampling import draw
from synthweb._audit.scan import tuples
from synthweb._format.records import CorpusPage
from synthweb._readers.signs import sentences
from synthweb._web.source import Source

OPEN_SPLITS = ("train", "dev")
_PAGES = 1_000
_SHORT = 40


def long_sentences(source: Source, world: str) -> list[str]:
    """Those of a fair sample of its pages, each as often as it occurs."""
    pages = (
        (draw("held out", id_), text) for id_, text in tuples(source, CorpusPage, world, "article_id", "text")
    )
    # A sentence comes without its full stop.
    return [
        each for _, text in heapq.nsmallest(_PAGES, pages) for each in sentences(text) if len(each) >= _SHORT
    ]


def measure_held_out(world: str, sample: Sequence[str], seen: Collection[str]) -> Measure:
    repeated = [sentence for sentence in sample if sentence in seen]
    clue = f"for example {repeated[0]!r}" if repeated else ""
    return Measure(
        "held_out_sentences", world, len(repeated) / len(sample) if sample else None, len(sample), clue=clue
    )
