"""How varied the prose is, and whether a test world's sentences can be learned from the open worlds."""

import heapq
import re
from bisect import insort
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from statistics import fmean

from synthweb._audit.features import KEEPERS_KINDS
from synthweb._audit.measures import Measure
from synthweb._audit.sampling import draw
from synthweb._audit.scan import LabelledPage, tuples
from synthweb._format.records import CorpusPage
from synthweb._readers.signs import sentences
from synthweb._web.world import World

OPEN_SPLITS = ("train", "dev")
_PAGES = 1_000
_SAMPLE_PAGES = 10_000
_SHORT = 40
SAMPLE_WORDS = 50_000
_SAMPLES = 5
MIN_ARTICLES = 1_000

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")


def _is_particular(word: str) -> bool:
    return word[0].isupper() or any(map(str.isdigit, word))


def mask(text: str) -> list[str]:
    """The words, with one `#` for each run of capitalised words and numbers, which any template varies."""
    runs = groupby(_WORD.findall(text), _is_particular)
    return [word for particular, run in runs for word in (["#"] if particular else run)]


def _enough(texts: Iterable[str]) -> Iterator[list[str]]:
    """The masked words of whole texts, up to the one that fills the sample."""
    room = SAMPLE_WORDS
    for words in map(mask, texts):
        yield words
        room -= len(words)
        if room <= 0:
            return


def _distinct(pages: Iterable[list[str]]) -> float:
    grams = [tuple(words[at : at + 4]) for words in pages for at in range(len(words) - 3)]
    return len(set(grams)) / max(len(grams), 1)


def _long(text: str) -> list[str]:
    # A sentence comes without its full stop.
    return [each for each in sentences(text) if len(each) >= _SHORT]


def _if_small(articles: int, most: float) -> tuple[float, float] | None:
    """A small corpus is measured, but any value is taken to be possible for it."""
    return (0, most) if articles < MIN_ARTICLES else None


class Prose:
    """A fair sample of a world's pages, which is all of them unless the world is large."""

    def __init__(self, world: str, articles: int) -> None:
        self._world, self._articles = world, articles
        self._pages: list[tuple[int, LabelledPage]] = []

    def see(self, page: LabelledPage) -> None:
        if (place := draw("prose", page.article_id)) % self._articles < _SAMPLE_PAGES:
            insort(self._pages, (place, page), key=itemgetter(0))

    def first(self) -> list[tuple[int, str]]:
        """Texts enough to fill a sample of words, each with its place in the order that all worlds share."""
        count = sum(1 for _ in _enough(page.text for _, page in self._pages))
        return [(place, page.text) for place, page in self._pages[:count]]

    def distinct_4grams(self) -> Measure:
        """The mean of several samples, since one varies by about a point.

        A register's pages, and copies of them, are forms: they are meant to be alike.
        """
        texts = (page.text for _, page in self._pages if page.label.kind not in (*KEEPERS_KINDS, "mirror"))
        samples = [list(_enough(texts)) for _ in range(_SAMPLES)]
        full = [each for each in samples if sum(map(len, each)) >= SAMPLE_WORDS]
        distinct = fmean(map(_distinct, full or samples[:1]))
        return Measure("distinct_4grams", self._world, distinct, self._articles, _if_small(self._articles, 1))

    def shared_sentence(self) -> Measure:
        """A sentence that only one site prints is that site's boilerplate."""
        domains: defaultdict[str, list[str]] = defaultdict(list)
        for _, page in self._pages:
            for sentence in set(_long(page.text)):
                domains[sentence].append(page.domain)
        shared = ((len(found), sentence) for sentence, found in domains.items() if len(set(found)) > 1)
        pages, sentence = max(shared, default=(0, ""))
        share, interval = pages / max(len(self._pages), 1), _if_small(self._articles, 1)
        return Measure("shared_sentence", self._world, share, self._articles, interval, repr(sentence))


def measure_vocabulary(shuffled: Iterable[str], articles: int) -> Measure:
    """`shuffled` starts with a fair sample of a corpus of that many articles."""
    words = {word for page in _enough(shuffled) for word in page}
    return Measure("vocabulary", "all", len(words), articles, _if_small(articles, SAMPLE_WORDS))


def long_sentences(world: World) -> list[str]:
    """Those of a fair sample of its pages, each as often as it occurs."""
    pages = ((draw("held out", id_), text) for id_, text in tuples(world, CorpusPage, "article_id", "text"))
    return [each for _, text in heapq.nsmallest(_PAGES, pages) for each in _long(text)]


def measure_held_out(world: str, sample: Sequence[str], seen: Collection[str]) -> Measure:
    repeated = [sentence for sentence in sample if sentence in seen]
    clue = f"for example {repeated[0]!r}" if repeated else ""
    return Measure(
        "held_out_sentences", world, len(repeated) / len(sample) if sample else None, len(sample), clue=clue
    )
