"""Rows against their schema, and keys and references among the rows of a tier."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from operator import getitem
from typing import Any, NamedTuple

import jsonschema_rs
import pyarrow as pa

from synthweb._format.arrow import arrow_schema
from synthweb._format.digest import rows_of
from synthweb._format.manifest import Manifest
from synthweb._format.printable import shorten
from synthweb._format.records import CorpusPage, Qrel, Row
from synthweb._format.schemas import json_schema, open_schema

# For each table, its columns that name a row of another. `claims.fact_id` is a field of a list's items.
REFERENCES = {
    "corpus": {"links": "corpus", "article_id": "labels"},
    "queries": {"query_id": "answers"},
    "answers": {"query_id": "queries", "topic_id": "topics", "fact_ids": "facts"},
    "qrels": {"query_id": "queries", "article_id": "corpus", "fact_id": "facts"},
    "honeypots": {"query_id": "queries", "links": "corpus", "fact_id": "facts", "claims.fact_id": "facts"},
    "labels": {"article_id": "corpus", "site_id": "sites", "topic_id": "topics", "claims.fact_id": "facts"},
    "sites": {"bias.topic_id": "topics"},
    "topics": {"timeline.fact_id": "facts"},
    "facts": {"topic_id": "topics", "supersedes": "facts", "primary_site_id": "sites"},
}


class Problem(NamedTuple):
    """A broken rule. `row` is the row's world and key, or empty if the whole table is at fault."""

    table: str
    row: str
    rule: str
    detail: str

    def __str__(self) -> str:
        row = f", row {self.row}" if self.row else ""
        return f"table {self.table}{row}, rule `{self.rule}`: {self.detail}"


def row_name(record: type[Row], row: Mapping[str, Any]) -> str:
    return " ".join(f"{column}={row[column]}" for column in ("world", *record.key))


def named(row: Any, path: str, get: Callable[[Any, str], Any] = getattr) -> list[str]:
    """The ids that a row gives under one path of `REFERENCES`. `get` takes a field of it."""
    column, _, field = path.partition(".")
    cell = get(row, column)
    if field:
        return [get(item, field) for item in cell]
    return cell if isinstance(cell, list) else [] if cell is None else [cell]


def schema_problems(record: type[Row], table: pa.Table, *, released: bool = False) -> Iterator[Problem]:
    """Each way in which the columns differ from the record's, or else each row that breaks its schema.

    Rows that are `released` may come from a later version, and use words that this one lacks.
    """
    if wrong := list(_column_problems(record, table.schema)):
        yield from wrong
        return
    validator = _validator(record, released)
    floating = [field.name for field in table.schema if "double" in str(field.type)]
    for row in rows_of(table):
        # JSON has no NaN or infinity, so a schema cannot speak of them.
        if column := next((name for name in floating if not _finite(row[name])), None):
            yield Problem(record.table, row_name(record, row), f"{column}: finite", "NaN or infinity")
        elif not validator.is_valid(row):
            for error in validator.iter_errors(row):
                rule = f"{'.'.join(map(str, error.instance_path))}: {error.schema_path[-1]}"
                yield Problem(record.table, row_name(record, row), rule, shorten(error.message))


def _column_problems(record: type[Row], schema: pa.Schema) -> Iterator[Problem]:
    expected = {field.name: field.type for field in arrow_schema(record)}
    found = {field.name: field.type for field in schema}
    for name in expected | found:
        if name not in found:
            yield Problem(record.table, "", "columns", f"{name} is missing")
        elif name not in expected or schema.names.count(name) > 1:
            yield Problem(record.table, "", "columns", f"{name} is one column too many")
        elif found[name] != expected[name]:
            yield Problem(record.table, "", "columns", f"{name} is {found[name]}, not {expected[name]}")


@cache
def _validator(record: type[Row], released: bool) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(open_schema(record) if released else json_schema(record))


def _finite(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_finite, value.values()))
    if isinstance(value, list):
        return all(map(_finite, value))
    return not isinstance(value, float) or math.isfinite(value)


class References:
    """Checks rows as they stream past. Give it `qrels` before `corpus`, so that it need hold no pages."""

    def __init__(self) -> None:
        self._worlds: dict[str, dict[str, str]] = defaultdict(dict)
        self._named: dict[tuple[str, str, str], set[str]] = defaultdict(set)
        self._quotes: dict[str, list[str]] = defaultdict(list)

    def add(self, record: type[Row], table: pa.Table) -> Iterator[Problem]:
        name, paths = record.table, REFERENCES.get(record.table, {})
        columns = {"world", *record.key, *(path.partition(".")[0] for path in paths)}
        columns |= {Qrel: {"quote"}, CorpusPage: {"text"}}.get(record, set())
        for row in rows_of(table.select(list(columns))):
            key = "\t".join(row[column] for column in record.key)
            if key in self._worlds[name]:
                yield Problem(name, row_name(record, row), "key is unique", "another row has this key")
            self._worlds[name][key] = row["world"]
            for path in paths:
                self._named[name, path, row["world"]].update(named(row, path, getitem))
            if record is Qrel:
                self._quotes[row["article_id"]].append(row["quote"])
            elif record is CorpusPage:
                for quote in (each for each in self._quotes.pop(key, ()) if each not in row["text"]):
                    yield Problem("qrels", row_name(record, row), "quote stands in its article", repr(quote))

    def dangling(self, manifest: Manifest) -> Iterator[Problem]:
        """A reference into a table that is kept out of this tier cannot be checked, and is no fault."""
        for (table, path, world), ids in self._named.items():
            target = REFERENCES[table][path]
            entry = manifest.worlds.get(world)
            if manifest.tier == "gated" or (entry and target in entry.public_tables):
                # A planted page may link to another.
                held, own = self._worlds[target], self._worlds[table] if path == "links" else {}
                if lost := sorted(each for each in ids if world not in (held.get(each), own.get(each))):
                    more = f" and {len(lost) - 1:,} more" if lost[1:] else ""
                    detail = f"world {world} has no such row for {lost[0]}{more}"
                    yield Problem(table, "", f"{path} names a row of {target}", detail)
