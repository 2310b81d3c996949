"""The narrow tables that the suite judges: a `row` column of names, and a column for each rule.

Most rules are measured on a shard. Keys that repeat, and counts, show only in whole worlds.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

import polars as pl
import pyarrow as pa

from synthweb._build.pipeline.workspace import Workspace
from synthweb._build.validate.rules import RULES, Bounds
from synthweb._build.validate.shard_rows import RECORDS, ShardFiles, ShardRows
from synthweb._format.checks import row_name
from synthweb._format.params import WorldParams
from synthweb._format.records import CorpusPage, Fact, Honeypot, Row, Site, Verdict
from synthweb._format.vocabulary import low_credibility_count

_SUSPECTS = 1_000


class Measures(NamedTuple):
    """A column with bounds in `between` must lie within them. Any other must be null, or else `unique`."""

    table: str
    values: pa.Table
    between: dict[str, Bounds]
    unique: bool = False


def measure(files: ShardFiles) -> list[Measures]:
    shard, found = ShardRows(files), []
    for record in RECORDS:
        rows, rules = shard.rows[record], [rule for rule in RULES if record in rule.records]
        # A form such as "world={0.world} fact_id={0.fact_id}", made once and not for each row.
        form = row_name(record, {key: f"{{0.{key}}}" for key in ("world", *record.key)})
        columns = {"row": pa.array(list(map(form.format, rows)), pa.string())}
        for rule in rules:
            kind = pa.float64() if rule.between else pa.string()
            columns[rule.name] = pa.array([rule.measure(row, shard) for row in rows], kind)
        between = {rule.name: rule.between for rule in rules if rule.between}
        found.append(Measures(record.table, pa.table(columns), between))
    return found


def keys(workspace: Workspace, worlds: Mapping[str, WorldParams]) -> Iterator[Measures]:
    def scan(record: type[Row], *columns: str) -> pl.LazyFrame:
        names = list(dict.fromkeys(["world", *record.key, *columns]))
        paths = [path for world in worlds for path in workspace.shards(record, world)]
        empty = pl.LazyFrame(schema=dict.fromkeys(names, pl.String))
        return pl.scan_parquet(paths, glob=False).select(names) if paths else empty

    for record in RECORDS:
        yield _repeats(record, "key is unique across worlds", scan(record), record.key)
    pages = pl.concat([scan(CorpusPage), scan(Honeypot)])
    yield _repeats(Honeypot, "article_id is no other page's", pages, ("article_id",))
    yield _repeats(CorpusPage, "url is unique in its world", scan(CorpusPage, "url"), ("world", "url"))
    yield _repeats(Site, "domain is unique in its world", scan(Site, "domain"), ("world", "domain"))
    subjects = scan(Fact, "topic_id", "subject").group_by("world", "topic_id", "subject").min()
    yield _repeats(Fact, "subject belongs to one topic", subjects, ("world", "subject"))


def _repeats(record: type[Row], rule: str, rows: pl.LazyFrame, columns: tuple[str, ...]) -> Measures:
    """Only the rows whose hash repeats go to the suite: at 8 bytes a row, any build fits in memory."""
    value = pl.concat_str(columns, separator=" ")
    hashes = rows.select(value.hash()).collect(engine="streaming").to_series().sort()
    repeated = hashes.filter(hashes == hashes.shift()).unique(maintain_order=True).head(_SUSPECTS)
    name = pl.concat_str([f"{key}=" + pl.col(key) for key in ("world", *record.key)], separator=" ")
    suspects = rows.filter(value.hash().is_in(repeated.implode())) if len(repeated) else rows.clear()
    found = suspects.select(name.alias("row"), value.alias(rule)).collect(engine="streaming")
    return Measures(record.table, found.sort("row").to_arrow(), {}, unique=True)


def counts(workspace: Workspace, name: str, world: WorldParams) -> Iterator[Measures]:
    rows = partial(workspace.count, world=name)
    low = low_credibility_count(world.sites, world.low_credibility)
    for record, rule, count, asked in (
        (CorpusPage, "articles", rows(CorpusPage), world.articles),
        (Site, "sites", rows(Site), world.sites),
        (Site, "low-credibility sites", sum(workspace.column(Site, name, "low_credibility")), low),
        (Verdict, "candidate questions", rows(Verdict), world.queries),
    ):
        values = pa.table({"row": [f"world={name}"], rule: [count]})
        yield Measures(record.table, values, {rule: (asked, asked)})
