"""Rows against their schema: the checks that the validate stage and `synthweb verify` share."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import jsonschema_rs
import pyarrow as pa

from synthweb._format.arrow import arrow_schema
from synthweb._format.digest import rows_of
from synthweb._format.printable import shorten
from synthweb._format.records import Row
from synthweb._format.schemas import json_schema, open_schema


@dataclass(frozen=True)
class Problem:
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
