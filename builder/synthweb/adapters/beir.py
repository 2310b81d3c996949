"""A tier as BEIR datasets, one for each world."""

import csv
import json
import os
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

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
    worlds = [
        world
        for world, its_split in reader.worlds.items()
        if split in (None, its_split) and reader.has(CorpusPage, world)
    ]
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
    _write_lines(
        folder / "corpus.jsonl",
        (
            {
                "_id": page.pop("article_id"),
                "title": page.pop("title"),
                "text": page.pop("text"),
                "metadata": page,
            }
            for shard in shards
            for page in shard.to_pylist()
        ),
    )
    queries = reader.table(Query, world).to_pylist()
    _write_lines(
        folder / "queries.jsonl",
        ({"_id": query["query_id"], "text": query["question"], "metadata": {}} for query in queries),
    )
    if reader.has(Qrel, world):
        _write_qrels(reader, world, folder / "qrels" / f"{reader.worlds[world]}.tsv")


def _write_qrels(reader: TierReader, world: str, path: Path) -> None:
    # A page may be evidence for two facts of one question; BEIR has room for one grade.
    grades: dict[tuple[str, str], int] = {}
    for qrel in reader.table(Qrel, world, columns=["query_id", "article_id", "relevance"]).to_pylist():
        pair = qrel["query_id"], qrel["article_id"]
        grades[pair] = max(grades.get(pair, 0), qrel["relevance"])
    path.parent.mkdir()
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(["query-id", "corpus-id", "score"])
        writer.writerows([*pair, grade] for pair, grade in sorted(grades.items()))


def _write_lines(path: Path, rows: Iterable[object]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)
