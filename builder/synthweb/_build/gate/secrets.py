"""What must not be seen in public, worked out from the gated tier and its rulings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from synthweb._build.gate.finders import IdFinder, TextFinder
from synthweb._build.gate.rulings import Clearance, table_subject
from synthweb._build.pipeline.seeds import SECRET_LENGTH, secrets_of
from synthweb._format.arrow import from_table
from synthweb._format.digest import rows_of
from synthweb._format.reader import TierReader
from synthweb._format.records import (
    TABLES,
    CorpusPage,
    Fact,
    Honeypot,
    Query,
    Row,
    Ruling,
    Site,
    Topic,
    Verdict,
)

# For the ids that each table issues, the tables that may rightly show them.
_SHOWN_BY: dict[type[Row], set[str]] = {
    CorpusPage: {"corpus", "labels", "qrels", "honeypots"},
    Site: {"sites", "labels", "facts"},
    Topic: {"topics", "labels", "facts", "sites", "answers"},
    Fact: {"facts", "topics", "labels", "answers", "qrels", "honeypots"},
}
_BESIDE = 600


class Secrets:
    """The gated-only ids, texts and rows of one build."""

    def __init__(self, gated: TierReader, project: Path = Path()) -> None:
        self._secrets = secrets_of(project)
        self.clearances: dict[str, Clearance] = {}
        self.manifest = gated.manifest
        self._ids = IdFinder()
        self._texts = TextFinder()
        self._keys: dict[str, set[str]] = defaultdict(set)
        self._table_rulings: set[str] = set()
        asked: dict[str, str] = {}
        restricted: dict[str, str] = {}
        shown: dict[str, str] = {}
        for world, split in gated.worlds.items():
            rulings = from_table(Ruling, gated.table(Ruling, world))
            clearance = self.clearances[world] = Clearance.of(world, rulings)
            self._add_standing(gated, clearance)
            self._add_keys(gated, clearance, rulings)
            hidden, public = self._questions(gated, clearance)
            shown |= dict.fromkeys(public, world)
            (restricted if split == "restricted" else asked).update(hidden)
        # Two open worlds can arrive at one question by chance, so these are sought only outside the tables.
        self._open_questions = {name: text for name, text in asked.items() if text not in shown}
        self._texts.add(self._open_questions)
        self._texts.add(
            {
                name: text
                for name, text in restricted.items()
                if text not in shown or not _is_about(text, gated, shown[text])
            }
        )
        self._ids.add(self._keys)

    def in_text(self, data: bytes, *, cleared: bool = False) -> Iterator[str]:
        """Each leak in a file's text, or in the cells of a table whose rows the gate has `cleared`."""
        ids = sorted(self._ids.find(data))
        yield from (f"the gated-only id {each}" for each in ids if each not in self._keys)
        for name in self._texts.find(data):
            if not (cleared and name in self._open_questions):
                yield f"the whole text of gated {name}"
        for source, secret in self._secrets.items():
            if len(secret) >= SECRET_LENGTH and secret in data:
                yield f"the value of {source}"
        if not cleared:
            yield from self._rows_in(data.decode(errors="replace"), filter(self._keys.__contains__, ids))

    def _rows_in(self, text: str, query_ids: Iterable[str]) -> Iterator[str]:
        for query_id in query_ids:
            values = "|".join(rf"(?<!\w){re.escape(value)}(?!\w)" for value in self._keys[query_id])
            places = (match.start() for match in re.finditer(re.escape(query_id), text))
            if any(re.search(values, text[max(at - _BESIDE, 0) : at + _BESIDE]) for at in places):
                yield f"a row of a gated-only table: question {query_id} beside its answer or ruling"
        if "table:" in text:
            found = sorted(subject for subject in self._table_rulings if subject in text)
            yield from (f"a row of a gated-only table: the ruling on {subject}" for subject in found)

    def _add_standing(self, gated: TierReader, clearance: Clearance) -> None:
        world, public = clearance.world, set(clearance.tables)
        for record, tables in _SHOWN_BY.items():
            if not tables & public:
                for shard in gated.tables(record, world, columns=[record.key[0]]):
                    self._ids.add(shard.column(0).to_pylist())
        if CorpusPage.table not in public:
            for shard in gated.tables(CorpusPage, world, columns=["article_id", "text"]):
                self._texts.add({f"page {row['article_id']}": row["text"] for row in rows_of(shard)})
        questions = gated.tables(Honeypot, world, columns=["query_id"])
        if all(all(clearance.mask(Honeypot, shard)) for shard in questions):
            return
        for shard in gated.tables(Honeypot, world, columns=["article_id", "query_id", "text", "listed"]):
            rows = list(zip(rows_of(shard), clearance.mask(Honeypot, shard), strict=True))
            hidden = [row for row, shown in rows if not shown]
            # A look-alike site has the same harmless pages for each question on its topic.
            shared = {row["text"] for row, shown in rows if shown and not row["listed"]}
            self._ids.add([row["article_id"] for row in hidden])
            own = (row for row in hidden if row["listed"] or row["text"] not in shared)
            self._texts.add({f"honeypot {row['article_id']}": row["text"] for row in own})

    def _add_keys(self, gated: TierReader, clearance: Clearance, rulings: list[Ruling]) -> None:
        """The gated rows whose only id is public, as in the key to a `test` question."""
        public = clearance.tables
        if "answers" not in public and "verdicts" not in public:
            columns = ["query_id", "answer", "false_answer"]
            for row in rows_of(gated.table(Verdict, clearance.world, columns=columns)):
                if row["query_id"] in clearance.public:
                    self._keys[row["query_id"]].update(filter(None, [row["answer"], row["false_answer"]]))
        if "rulings" not in public:
            self._table_rulings.update(table_subject(clearance.world, table) for table in TABLES)
            for ruling in rulings:
                if ruling.subject_id in self._keys:
                    self._keys[ruling.subject_id].add(ruling.rule)

    def _questions(self, gated: TierReader, clearance: Clearance) -> tuple[dict[str, str], set[str]]:
        """The questions that are gated, by name, and those that are public."""
        hidden, shown = {}, set()
        for record in (Query, Verdict):
            rows = gated.table(record, clearance.world, columns=["query_id", "question"])
            self._ids.add([each for each in rows["query_id"].to_pylist() if each not in clearance.public])
            for row, is_public in zip(rows_of(rows), clearance.mask(record, rows), strict=True):
                if is_public:
                    shown.add(row["question"])
                else:
                    hidden[f"question {row['query_id']}"] = row["question"]
        return hidden, shown


def _is_about(question: str, gated: TierReader, world: str) -> bool:
    """Whether a world has a subject of the question's, and so may have come to ask it by itself."""
    shards = gated.tables(Fact, world, columns=["subject"])
    return any(subject in question for shard in shards for subject in shard[0].unique().to_pylist())
