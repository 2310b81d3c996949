"""The gate's rulings on one world."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl
import pyarrow as pa

from synthweb._build.gate import rulings as rules
from synthweb._build.gate.screens import Flag, screen_texts
from synthweb._build.pipeline.workspace import Workspace
from synthweb._errors import SynthwebError
from synthweb._format.params import GateParams
from synthweb._format.printable import first_of
from synthweb._format.records import (
    TABLES,
    Answer,
    CorpusPage,
    Fact,
    Honeypot,
    Label,
    Qrel,
    Query,
    Row,
    Ruling,
    Site,
    Topic,
    Verdict,
)
from synthweb._format.vocabulary import Split

_SHOWN = 10
_NOT_PROSE = {"world", "canary", "links", "supersedes", "trials"}


@dataclass(frozen=True)
class Gate:
    """The policy, applied to one world of a workspace."""

    workspace: Workspace
    world: str
    split: Split
    policy: GateParams

    def rulings(self) -> list[Ruling]:
        """One ruling per table and per candidate question. A hit on the standing web raises instead."""
        self._stop_on_standing_hits()
        allowed: list[str] = [] if self.split == "restricted" else [*self.policy.public.get(self.split, [])]
        rulings = [
            Ruling(self.world, rules.table_subject(self.world, table), rules.ON_ALLOW_LIST, "public")
            if table in allowed
            else Ruling(self.world, rules.table_subject(self.world, table), rules.OFF_ALLOW_LIST, "gated")
            for table in TABLES
        ]
        broken = defaultdict(set)
        for record in (Query, Answer, Qrel, Honeypot, Verdict):
            for query_id, hit in self._hits(record, "query_id"):
                broken[query_id].add(hit.rule)
        # A model's closed-book reply is no fault of the question, so only the verdict is withheld.
        for query_id, hit in self._hits(Verdict, "query_id", only="trials"):
            broken[rules.verdict_subject(query_id)].add(hit.rule)
        rulings += [
            Ruling(self.world, subject, rule, "gated")
            for subject in broken
            for rule in sorted(broken[subject])
        ]
        kept, judged = (set(self.workspace.column(each, self.world, "query_id")) for each in (Query, Verdict))
        for query_id in sorted((kept | judged) - set(broken)):
            tables = (
                {"queries", "answers", "qrels", "honeypots", "verdicts"} if query_id in kept else {"verdicts"}
            )
            if tables.intersection(allowed):
                rulings.append(Ruling(self.world, query_id, rules.PASSED_SCREENS, "public"))
            else:
                rulings.append(Ruling(self.world, query_id, rules.OFF_ALLOW_LIST, "gated"))
        return rulings

    def _stop_on_standing_hits(self) -> None:
        faults = [
            f"{record.table} row {key}: {hit.rule} ({hit.words!r})"
            for record in (CorpusPage, Label, Site, Topic, Fact)
            for key, hit in self._hits(record, record.key[0])
        ]
        if self.split != "restricted":
            faults += [
                f"topics row {topic['topic_id']}: sensitive-field ({topic['field']!r})"
                for shard in self.workspace.tables(Topic, self.world, ["topic_id", "field", "sensitive"])
                for topic in shard.to_pylist()
                if topic["sensitive"]
            ]
        if faults:
            raise SynthwebError(
                "\n  ".join([f"the gate stops world {self.world} ({self.split}):", *first_of(faults, _SHOWN)])
                + "\nOther pages cite a standing page, so it cannot be withheld. Change the seed, the "
                "content or the writer; or, if the words are harmless, add them to gate.allow_phrases in "
                "params.yaml."
            )

    def _hits(self, record: type[Row], key: str, only: str | None = None) -> Iterator[tuple[str, Flag]]:
        for shard in self.workspace.tables(record, self.world):
            texts = _prose(shard, only)
            found = screen_texts(texts, sensitive=self.split == "restricted", policy=self.policy)
            yield from ((shard[key][index].as_py(), hit) for index, hits in found.items() for hit in hits)


def _prose(shard: pa.Table, only: str | None) -> pl.Series:
    """All the words of each row, as one string. A new column is screened without being named."""
    frame = pl.DataFrame(shard)
    if "snippet" in frame.columns:
        # A cut can make a word or domain that the page does not hold.
        opening = pl.col("text").str.starts_with(pl.col("snippet").str.strip_chars_end("…. "))
        frame = frame.with_columns(pl.when(~opening).then("snippet").alias("snippet"))
    names = [only] if only else [name for name in frame.columns if name not in _NOT_PROSE]
    return frame.select(_joined([(name, pl.col(name), frame.schema[name]) for name in names])).to_series()


def _joined(fields: list[tuple[str, pl.Expr, object]]) -> pl.Expr:
    parts = [_words(value, kind) for name, value, kind in fields if not name.endswith(("_id", "_ids"))]
    return pl.concat_str(parts, separator=" | ", ignore_nulls=True)


def _words(value: pl.Expr, kind: object) -> pl.Expr:
    if isinstance(kind, pl.List):
        return value.list.eval(_words(pl.element(), kind.inner)).list.join(" | ")
    if isinstance(kind, pl.Struct):
        return _joined([(field.name, value.struct.field(field.name), field.dtype) for field in kind.fields])
    return value.cast(pl.String)
