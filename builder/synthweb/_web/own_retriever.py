"""A user's retriever in place of the built-in search."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from itertools import islice
from operator import itemgetter
from threading import Lock
from typing import Any

import pyarrow as pa

from synthweb._format.dressing import snippet_of
from synthweb._web.plugins import Plugin, Role, load_plugin
from synthweb._web.search.terms import has_words
from synthweb._web.views import Article

RETRIEVER = Role("retriever", ("pages",), "a function of (text, k) that returns article ids, best first")
_SEARCH = Role("search function of the retriever", ("text", "k"), "a list of article ids, best first")

CorpusRows = Sequence[dict[str, Any]]


class OwnIndex:
    """What the retriever made of the corpus, with the methods of `Index`. One thread calls it at a time."""

    def __init__(self, retriever: Plugin, corpus: Callable[[], pa.Table], guests: CorpusRows = ()) -> None:
        self._retriever, self._corpus, self._guests, self._lock = retriever, corpus, guests, Lock()
        pages = corpus().to_pylist()
        self._rows = {page["article_id"]: row for row, page in enumerate(pages)}
        self._like = dict(pages[0])
        # In order of id, so that a planted page's place in the list tells nothing.
        search = retriever(sorted([*pages, *guests], key=itemgetter("article_id")))
        if not callable(search):
            raise retriever.wrong_return(search)
        self._search = load_plugin(search, _SEARCH, retriever.name)

    def search_with(self, pages: Sequence[Article]) -> Callable[[str, int], list[int]]:
        """A function that takes `extra` ranks them among its own, without indexing everything again."""
        shown = (asdict(page) | {"snippet": snippet_of(page.text)} for page in pages)
        extra = [{name: row.get(name, same) for name, same in self._like.items()} for row in shown]
        with suppress(TypeError, ValueError):
            if "extra" in inspect.signature(self._search.function).parameters:
                return partial(self.search, extra=extra)
        return OwnIndex(self._retriever, self._corpus, extra).search

    def search(self, text: str, k: int, extra: CorpusRows = ()) -> list[int]:
        if not has_words(text):
            return []
        guests = {page["article_id"]: ~number for number, page in enumerate(extra or self._guests)}
        with self._lock:
            returned = self._search(text, k, **({"extra": list(extra)} if extra else {}))
            if isinstance(returned, str | bytes | Mapping | set) or not isinstance(returned, Iterable):
                raise self._search.wrong_return(returned)
            with self._search.blamed():
                ids = list(islice(returned, k))
        if not all(isinstance(id_, str) for id_ in ids):
            raise self._search.wrong_return(ids)
        for id_ in ids:
            if id_ not in self._rows and id_ not in guests:
                raise self._search.fault(f"returned {id_!r:.80}, which is no `article_id` of its pages")
        return [guests.get(id_) or self._rows[id_] for id_ in dict.fromkeys(ids)]
