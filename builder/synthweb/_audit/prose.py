"""How varied the prose is, and whether a test world's sentences can be learned from the open worlds."""

import heapq
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from synthweb._audit.measures import Measure
from synthweb._audit.sampling import draw
from synthweb._audit.scan import tuples
from synthweb._format.records import CorpusPage
from synthweb._readers.signs import sentences
from synthweb._web.source import Source

OPEN_SPLITS = ("train", "dev")
_PAGES = 1_000
_SHORT = 40
SAMPLE_WORDS = 50_000
MIN_ARTICLES = 1_000

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")


def _is_particular(word: str) -> bool:
    return word[0].isupper() or any(map(str.isdigit, word))


def mask(text: str) -> list[str]:
    """The words, with one `#` for each run of capitalised words and numbers, which any template varies."""
    runs = groupby(_WORD.findall(text), _is_particular)
    return [word for particular, run in runs for word in (["#"] if particular else run)]


def enough(texts: Iterable[str]) -> Iterator[tuple[str, list[str]]]:
    """Whole texts with their masked words, up to the one that fills the sample."""
    room = SAMPLE_WORDS
    for text in texts:
        words = mask(text)
        yield text, words
        room -= len(words)
        if room <= 0:
            return


def measure_prose(shuffled: Iterable[str], articles: int) -> Iterator[Measure]:
    """`shuffled` starts with a fair sample of a corpus of that many articles."""
    pages = [words for _, words in enough(shuffled)]
    grams = [tuple(words[at : at + 4]) for words in pages for at in range(len(words) - 3)]
    # A smaller corpus is measured, but any value is taken to be possible for it.
    small = articles < MIN_ARTICLES
    distinct = len(set(grams)) / max(len(grams), 1)
    yield Measure("distinct_4grams", "all", distinct, articles, (0, 1) if small else None)
    vocabulary = len({word for words in pages for word in words})
    yield Measure("vocabulary", "all", vocabulary, articles, (0, SAMPLE_WORDS) if small else None)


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
