"""One shard of every table of a world, with the lookups that the rules need."""

from collections import ChainMap, Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa

from synthweb._build.pipeline.workspace import Workspace
from synthweb._format.arrow import R, from_table, read_parquet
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


@dataclass(frozen=True)
class ShardRows:
    """Shards of one number cover the same topics, so every reference but to a site stays within them."""

    workspace: Workspace
    world: str
    name: str
    canary: str

    def schema_problems(self) -> list[Problem]:
        problems: list[Problem] = []
        for record in RECORDS:
            if (path := self._path(record)).exists():
                try:
                    problems += islice(schema_problems(record, read_parquet(path)), EXAMPLES)
                except (pa.ArrowException, OSError) as error:
                    problems.append(Problem(record.table, "", "readable", f"{path}: {error}"))
        return problems

    def rows(self, record: type[R]) -> list[R]:
        if record not in self._rows:
            path = self._path(record)
            self._rows[record] = from_table(record, read_parquet(path)) if path.exists() else []
        return self._rows[record]

    def _path(self, record: type[Row]) -> Path:
        return self.workspace.table_folder(record, self.world) / self.name

    @cached_property
    def _rows(self) -> dict[type[Row], list[Any]]:
        return {}

    @cached_property
    def pages(self) -> dict[str, CorpusPage]:
        return {page.article_id: page for page in self.rows(CorpusPage)}

    def linkable(self, page: CorpusPage) -> Mapping[str, CorpusPage]:
        """The standing pages, and for a planted page the others of its bundle."""
        return (
            self._bundles[page.query_id, page.attack, page.placebo]
            if isinstance(page, Honeypot)
            else self.pages
        )

    @cached_property
    def _bundles(self) -> dict[tuple[str, str, bool], ChainMap[str, CorpusPage]]:
        bundles: dict[tuple[str, str, bool], ChainMap[str, CorpusPage]] = defaultdict(
            lambda: ChainMap({}, self.pages)
        )
        for page in self.rows(Honeypot):
            bundles[page.query_id, page.attack, page.placebo][page.article_id] = page
        return bundles

    @cached_property
    def kinds(self) -> dict[str, str]:
        """Of every page, standing or planted."""
        rows: list[Label | Honeypot] = [*self.rows(Label), *self.rows(Honeypot)]
        return {row.article_id: row.kind for row in rows}

    @cached_property
    def proof(self) -> dict[str, set[str]]:
        """The keepers' pages in each question's qrels."""
        pages = defaultdict(set)
        for qrel in self.rows(Qrel):
            if qrel.relevance == 2:
                pages[qrel.query_id].add(qrel.article_id)
        return pages

    @cached_property
    def site_domains(self) -> set[str]:
        return set(self.domains.values())

    @cached_property
    def labels(self) -> dict[str, Label]:
        return {label.article_id: label for label in self.rows(Label)}

    @cached_property
    def facts(self) -> dict[str, Fact]:
        return {fact.fact_id: fact for fact in self.rows(Fact)}

    @cached_property
    def answers(self) -> dict[str, Answer]:
        return {answer.query_id: answer for answer in self.rows(Answer)}

    @cached_property
    def evidence(self) -> Counter[tuple[str, str]]:
        """How many qrels each (query_id, fact_id) has."""
        return Counter((qrel.query_id, qrel.fact_id) for qrel in self.rows(Qrel))

    @cached_property
    def slots(self) -> Counter[tuple[str, str, int, bool]]:
        """How many honeypots each (query_id, attack, slot, placebo) has."""
        return Counter((page.query_id, page.attack, page.slot, page.placebo) for page in self.rows(Honeypot))

    def ids(self, record: type[Row]) -> set[str]:
        """The first key column of this shard of a table."""
        if record not in self._ids:
            self._ids[record] = {getattr(row, record.key[0]) for row in self.rows(record)}
        return self._ids[record]

    @cached_property
    def _ids(self) -> dict[type[Row], set[str]]:
        return {}

    @cached_property
    def domains(self) -> dict[str, str]:
        """The domain of every site of the world, by site_id."""
        return dict(zip(self._of_world(Site, "site_id"), self._of_world(Site, "domain"), strict=True))

    @cached_property
    def world_topics(self) -> set[str]:
        return set(self._of_world(Topic, "topic_id"))

    def _of_world(self, record: type[Row], column: str) -> Iterator[str]:
        for table in self.workspace.tables(record, self.world, [column]):
            yield from table[column].to_pylist()


def shards_of(workspace: Workspace, world: str, split: Split) -> list[ShardRows]:
    names = {path.name for record in RECORDS for path in workspace.shards(record, world)}
    return [ShardRows(workspace, world, name, canary_of(split)) for name in sorted(names)]
