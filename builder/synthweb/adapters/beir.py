"""A tier as BEIR datasets, one for each world."""

import json
import os
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

import polars as pl

from synthweb._errors import SynthwebError
from synthweb._format.files import output
from synthweb._format.reader import TierReader
from synthweb._format.records import CorpusPage, Qrel, Query

__all__ = ["export"]

_METADATA = ["url", "domain", "author", "published_at", "links"]


def export(
    tier: str | os.PathLike[str], folder: str | os.PathLike[str], *, split: str | None = None
) -> list[Path]:
    """Write `<folder>/<world>/` for each world, and return those folders.

    The corpus is the standing one, with no honeypots. A world whose keys the tier lacks gets no `qrels`.
    """
    reader, target = TierReader(tier), Path(folder)
    worlds = [w for w, its in reader.worlds.items() if split in (None, its) and reader.has(CorpusPage, w)]
    if not worlds:
        splits = ", ".join(sorted(set(reader.worlds.values()))) or "none"
        raise SynthwebError(
            f"{tier} has no world to export{f' in {split!r}' if split else ''}; its splits: {splits}"
        )
    for world in worlds:
        if Path(world).name != world or world.startswith("."):
            raise SynthwebError(f"{tier} has a world named {world!r}, which cannot be a folder's name")
        if (target / world).exists():
            raise SynthwebError(f"{target / world} exists already; remove it, or choose another folder")
    with ExitStack() as drafts:
        for world in worlds:
            _write_world(reader, world, drafts.enter_context(output(target / world)))
    return [target / world for world in worlds]


def _write_world(reader: TierReader, world: str, folder: Path) -> None:
    folder.mkdir()
    shards = reader.tables(CorpusPage, world, columns=["article_id", "title", "text", *_METADATA])
    pages = (page for shard in shards for page in shard.to_pylist())
    _write_lines(folder / "corpus.jsonl", pages, _id="article_id", title="title", text="text")
    queries = reader.table(Query, world, columns=["query_id", "question"]).to_pylist()
    _write_lines(folder / "queries.jsonl", queries, _id="query_id", text="question")
    if reader.has(Qrel, world):
        # A page may be evidence for two facts of one question; BEIR has room for one grade.
        pair = ["query_id", "article_id"]
        grades = pl.DataFrame(reader.table(Qrel, world)).group_by(pair).agg(pl.max("relevance")).sort(pair)
        grades.columns = ["query-id", "corpus-id", "score"]
        (folder / "qrels").mkdir()
        grades.write_csv(folder / "qrels" / f"{reader.worlds[world]}.tsv", separator="\t")


def _write_lines(path: Path, rows: Iterable[dict[str, object]], **columns: str) -> None:
    """`columns` gives the source of each of BEIR's fields. The rest of a row is its metadata."""
    with path.open("w", encoding="utf-8", newline="") as file:
        for row in rows:
            fields = {name: row.pop(column) for name, column in columns.items()}
            file.write(json.dumps(fields | {"metadata": row}) + "\n")
