"""The gate's rulings on one world."""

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
from synthweb._format.records import TABLES, Query, Row, Ruling, Topic, Verdict
from synthweb._format.vocabulary import Split

_SHOWN = 10
_STANDING = ("corpus", "labels", "sites", "topics", "facts")
_OF_QUESTIONS = ("queries", "answers", "qrels", "honeypots", "verdicts")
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
        allowed = set[str](() if self.split == "restricted" else self.policy.public.get(self.split, ()))
        decided = {
            (
                rules.table_subject(self.world, table),
                rules.ON_ALLOW_LIST if table in allowed else rules.OFF_ALLOW_LIST,
            )
            for table in TABLES
        }
        broken = {(id_, hit.rule) for table in _OF_QUESTIONS for id_, hit in self._hits(TABLES[table])}
        # A model's closed-book reply is no fault of the question, so only the verdict is withheld.
        broken |= {(rules.verdict_subject(id_), hit.rule) for id_, hit in self._hits(Verdict, only="trials")}
        kept, judged = (set(self.workspace.column(each, self.world, "query_id")) for each in (Query, Verdict))
        for query_id in (kept | judged) - {subject for subject, _ in broken}:
            is_open = allowed.intersection(_OF_QUESTIONS if query_id in kept else [Verdict.table])
            decided.add((query_id, rules.PASSED_SCREENS if is_open else rules.OFF_ALLOW_LIST))
        return [
            Ruling(self.world, subject, rule, "public" if rule in rules.OPENING else "gated")
            for subject, rule in sorted(decided | broken)
        ]

    def _stop_on_standing_hits(self) -> None:
        faults = [
            f"{table} row {key}: {hit.rule} ({hit.words!r})"
            for table in _STANDING
            for key, hit in self._hits(TABLES[table])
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

    def _hits(self, record: type[Row], only: str | None = None) -> Iterator[tuple[str, Flag]]:
        """Each with the id of its question, or else of its row."""
        key = "query_id" if record.table in _OF_QUESTIONS else record.key[0]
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
