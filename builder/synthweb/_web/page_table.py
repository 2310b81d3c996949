"""Pages by id. Standing and planted pages pass through this one class, so they look alike."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import msgspec
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from synthweb._format.records import Claim, Conclusion
from synthweb._web.mapped_table import MappedTable, RowView, as_bytes
from synthweb._web.views import Article, Hit, Link

SHOWN_COLUMNS = ["article_id", "url", "domain", "title", "snippet", "author", "published_at", "text", "links"]
_ALL_HITS_ROWS = 10_000
_BODY = ("url", "author", "published_at", "text", "links")


class Annotation(msgspec.Struct, frozen=True, gc=False):
    """What is known of a page and never shown: the columns that `labels` and `honeypots` share."""

    article_id: str
    kind: str
    claims: list[Claim]
    conclusions: list[Conclusion] = []


def annotation_of(*cells: object) -> Annotation:
    return msgspec.convert(dict(zip(Annotation.__struct_fields__, cells, strict=True)), Annotation)


class PageTable:
    """A table with the columns of `corpus`. A page stays in the mapped file until it is read."""

    def __init__(self, mapped: MappedTable) -> None:
        self.mapped = mapped
        self.rows = mapped.rows

    @cached_property
    def hit_at(self) -> Callable[[int], Hit]:
        """By row. Making all the hits of a small table at once is cheaper than making them one by one."""
        if len(self.mapped) <= _ALL_HITS_ROWS:
            return list(self.hits).__getitem__
        return RowView(self.mapped, Hit.__match_args__, Hit).at

    @property
    def table(self) -> pa.Table:
        return self.mapped.table

    @property
    def hits(self) -> Iterator[Hit]:
        """Of every page, in the table's order."""
        for batch in self.mapped.batches():
            yield from map(Hit, *(batch[name].to_pylist() for name in Hit.__match_args__))

    def hit(self, article_id: str) -> Hit:
        return self.hit_at(self.rows[article_id])

    def article(self, article_id: str, *linked: "PageTable") -> Article:
        """`linked` holds the pages that this one may link to."""
        row = self.rows[article_id]
        hit = self.hit_at(row)
        url, author, day, text, links = self.mapped.cells(row, _BODY)
        targets = (pages.hit(link) for link in links for pages in linked if link in pages.rows)
        cited = [Link(page.article_id, page.title, page.domain) for page in targets]
        return Article(article_id, url, hit.domain, hit.title, author, day, text, links, cited)

    def linking_to(self, article_id: str) -> list[Hit]:
        if article_id not in self.rows:
            return []
        targets, sources = self._links
        start, stop = targets.searchsorted(np.array([0, 1], targets.dtype) + self.rows[article_id])
        return list(map(self.hit_at, sources[start:stop].tolist()))

    @cached_property
    def _links(self) -> tuple[NDArray[Any], NDArray[Any]]:
        """The rows at the two ends of each link, by target."""
        ends = []
        counts: list[int] = []
        for batch in self.mapped.batches():
            links = batch["links"].to_pylist()
            ends.append(self.mapped.ids.each(as_bytes([link for page in links for link in page])))
            counts += map(len, links)
        targets = np.concatenate(ends)
        order = np.argsort(targets, kind="stable")
        return targets[order], np.repeat(np.arange(len(counts), dtype=np.int32), counts)[order]
