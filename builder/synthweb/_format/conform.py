"""Rows as a release stores them, and as this version's records expect them."""

from collections.abc import Mapping
from typing import Any

import msgspec
import pyarrow as pa
from msgspec import inspect

from synthweb._format.layout import Trail, bare, layout_of, trails
from synthweb._format.records import Row


def conform(table: pa.Table, wanted: pa.Schema, record: type[Row] | None = None) -> pa.Table:
    """Just the wanted columns and nested fields, in the wanted types.

    One that the table lacks takes the record's default, or null if the record does not know it. Raises
    ValueError if the record knows it and has no default.
    """
    if table.schema == wanted:
        return table
    held, layout = layout_of(table.schema), layout_of(wanted)
    fields = _fields(inspect.type_info(record)) if record else {}

    def column(name: str, kind: pa.DataType) -> pa.Array | pa.ChunkedArray:
        if name not in held:
            return pa.repeat(pa.scalar(_default(fields, name, ()), kind), len(table))
        if set(trails(held[name])) >= set(trails(layout[name])):
            return table[name].cast(kind)
        return pa.array([_filled(each, fields.get(name), (name,)) for each in table[name].to_pylist()], kind)

    return pa.table([column(field.name, field.type) for field in wanted], schema=wanted)


def _filled(value: Any, field: inspect.Field | None, above: Trail) -> Any:
    """With the defaults of the fields that it lacks, at any depth."""
    if isinstance(value, list):
        return [_filled(each, field, above) for each in value]
    if not (field and isinstance(value, dict)):
        return value
    fields = _fields(field.type)
    return value | {
        name: _filled(value[name], each, (*above, name)) if name in value else _default(fields, name, above)
        for name, each in fields.items()
    }


def _fields(node: inspect.Type) -> dict[str, inspect.Field]:
    node = bare(node)
    if isinstance(node, inspect.ListType):
        return _fields(node.item_type)
    return {field.name: field for field in node.fields} if isinstance(node, inspect.StructType) else {}


def _default(fields: Mapping[str, inspect.Field], name: str, above: Trail) -> object:
    if not (field := fields.get(name)):
        return None
    if field.required:
        raise ValueError(f"it has no column {'.'.join([*above, name])}")
    return field.default_factory() if field.default is msgspec.NODEFAULT else field.default
