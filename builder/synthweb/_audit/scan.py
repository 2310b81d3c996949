"""Passes over a world's tables that hold only a shard at a time, so that its size does not matter."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from synthweb._format.arrow import R, from_table
from synthweb._format.records import CorpusPage, Label, Row
from synthweb._web.world import World

_BATCH = 2_000


class LabelledPage(NamedTuple):
    """A standing page."""

    article_id: str
    domain: str
    author: str
    published_at: str
    title: str
    text: str
    label: Label


def _batches(world: World, record: type[Row], *columns: str) -> Iterator[pa.RecordBatch]:
    for shard in world.source.tables(record, world.name, columns=list(columns) or None):
        yield from shard.to_batches(_BATCH)


def tuples(world: World, record: type[Row], *columns: str) -> Iterator[tuple[Any, ...]]:
    for batch in _batches(world, record, *columns):
        yield from zip(*(batch[name].to_pylist() for name in columns), strict=True)


def rows_with(world: World, record: type[R], column: str, values: Collection[str]) -> Iterator[R]:
    """The rows that have one of `values` in that column."""
    wanted = pa.array(list(values), pa.string())
    for shard in world.source.tables(record, world.name):
        yield from from_table(record, shard.filter(pc.is_in(shard[column], wanted)))


def labelled_pages(world: World) -> Iterator[LabelledPage]:
    """A build writes both tables in one order, so few labels wait for their page."""
    labels = (label for batch in _batches(world, Label) for label in from_table(Label, batch))
    waiting: dict[str, Label] = {}
    for shown in tuples(world, CorpusPage, *LabelledPage._fields[:-1]):
        while shown[0] not in waiting and (label := next(labels, None)):
            waiting[label.article_id] = label
        yield LabelledPage._make((*shown, waiting.pop(shown[0])))
