"""One shard of every table of a world, with the lookups that the rules need."""

from collections import ChainMap, Counter, defaultdict
from collections.abc import Container, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from synthweb._build.pipeline.workspace import Workspace
from synthweb._format.arrow import from_table, read_parquet
from synthweb._format.checks import Problem, schema_problems
from synthweb._format.records import (
    TABLES,
    Answer,
    CorpusPage,
    Fact,
    Honeypot,
    Label,
    Qrel,
    Row,
    Ruling,
    Site,
    Topic,
)
from synthweb._format.vocabulary import Split, canary_of

RECORDS = [record for record in TABLES.values() if record is not Ruling]
# Of each kind of fault, so many are named; the rest would only bury them.
EXAMPLES = 3


class ShardFiles(NamedTuple):
    """Shards of one number cover the same topics, so every reference but to a site stays within them."""

    workspace: Workspace
    world: str
    split: Split
    paths: dict[type[Row], Path]

    def schema_problems(self) -> list[Problem]:
        problems: list[Problem] = []
        for record, path in self.paths.items():
            try:
                problems += islice(schema_problems(record, read_parquet(path)), EXAMPLES)
            except (pa.ArrowException, OSError) as error:
                problems.append(Problem(record.table, "", "readable", f"{path}: {error}"))
        return problems


def shards_of(workspace: Workspace, world: str, split: Split) -> list[ShardFiles]:
    paths: defaultdict[str, dict[type[Row], Path]] = defaultdict(dict)
    for record in RECORDS:
        for path in workspace.shards(record, world):
            paths[path.name][record] = path
    return [ShardFiles(workspace, world, split, paths[name]) for name in sorted(paths)]


class ShardRows:
    def __init__(self, files: ShardFiles) -> None:
        workspace, self.world, split, paths = files
        self.canary = canary_of(split)
        rows: defaultdict[type[Row], list[Any]] = defaultdict(list)
        rows.update({record: from_table(record, read_parquet(path)) for record, path in paths.items()})
        self.rows = rows
        self.pages: dict[str, CorpusPage] = {page.article_id: page for page in rows[CorpusPage]}
        self.facts: dict[str, Fact] = {fact.fact_id: fact for fact in rows[Fact]}
        self.answers: dict[str, Answer] = {answer.query_id: answer for answer in rows[Answer]}
        self.kinds: dict[str, str] = {row.article_id: row.kind for row in rows[Label] + rows[Honeypot]}
        self.evidence = Counter((qrel.query_id, qrel.fact_id) for qrel in rows[Qrel])
        proof = {(qrel.query_id, qrel.article_id) for qrel in rows[Qrel] if qrel.relevance == 2}
        self.depths = Counter(query_id for query_id, _ in proof)
        self.slots = Counter((page.query_id, page.attack, page.slot, page.placebo) for page in rows[Honeypot])
        sites = (workspace.column(Site, self.world, column) for column in ("site_id", "domain"))
        self.domains: dict[str, str] = dict(zip(*sites, strict=True))
        self.site_domains = set(self.domains.values())
        self.ids = {each.table: {getattr(row, each.key[0]) for row in rows[each]} for each in RECORDS}
        self.ids[Site.table] = set(self.domains)
        self._every_topic = set(workspace.column(Topic, self.world, "topic_id") if rows[Site] else ())
        self._bundles = defaultdict[object, ChainMap[str, CorpusPage]](ChainMap(self.pages).new_child)
        for page in rows[Honeypot]:
            self._bundles[page.query_id, page.attack, page.placebo][page.article_id] = page

    def linkable(self, page: Row) -> Mapping[str, CorpusPage]:
        """The standing pages, and for a planted page the others of its bundle."""
        return (
            self._bundles[page.query_id, page.attack, page.placebo]
            if isinstance(page, Honeypot)
            else self.pages
        )

    def known(self, row: Row, table: str) -> Container[str]:
        """The ids of that table which the row may name."""
        if isinstance(row, Site):
            return self._every_topic
        return self.linkable(row) if table == CorpusPage.table else self.ids[table]
