"""How a manifest names a table's columns.

A layout maps each column to its type: a name such as "string", [item] for a list, or the layout of a struct.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import pyarrow as pa
from msgspec import inspect

Layout = dict[str, Any]
Trail = tuple[str, ...]
"""The names that lead to a column or to a field nested in one."""

_NAMES = {
    inspect.StrType: "string",
    inspect.LiteralType: "string",
    inspect.IntType: "int64",
    inspect.FloatType: "double",
    inspect.BoolType: "bool",
}


def bare(node: inspect.Type) -> inspect.Type:
    """A type without its notes and its `| None`."""
    if isinstance(node, inspect.UnionType):
        return bare(next(member for member in node.types if not isinstance(member, inspect.NoneType)))
    return bare(node.type) if isinstance(node, inspect.Metadata) else node


def record_layout(record: type, *, first: bool = False) -> Layout:
    """With `first`, as format version 1 had it: just the fields added since have defaults."""

    def described(node: inspect.Type) -> Any:
        match node := bare(node):
            case inspect.ListType():
                return [described(node.item_type)]
            case inspect.StructType():
                return {each.name: described(each.type) for each in node.fields if each.required or not first}
        return _NAMES[type(node)]

    return dict(described(inspect.type_info(record)))


def layout_of(fields: Iterable[pa.Field]) -> Layout:
    """Writers differ in how wide they make a list's or a string's offsets, which is no part of a layout."""

    def described(kind: pa.DataType) -> object:
        if pa.types.is_list(kind) or pa.types.is_large_list(kind):
            return [described(kind.value_type)]
        return layout_of(kind) if pa.types.is_struct(kind) else str(kind).removeprefix("large_")

    return {field.name: described(field.type) for field in fields}


def schema_of(layout: Layout) -> pa.Schema:
    """Raises ValueError if the layout has a type for which `release_id` has no encoding."""

    def kind(described: object) -> pa.DataType:
        match described:
            case dict():
                return pa.struct(schema_of(described))
            case [item]:
                return pa.list_(kind(item))
        if described not in _NAMES.values():
            raise ValueError(f"no column has the type {described!r}")
        return pa.type_for_alias(described)

    return pa.schema([(name, kind(each)) for name, each in layout.items()])


def trails(described: object, above: Trail = ()) -> Iterator[Trail]:
    """Every column and nested field of a layout."""
    if isinstance(described, list):
        for item in described:
            yield from trails(item, above)
    elif isinstance(described, dict):
        for name, each in described.items():
            yield (*above, name)
            yield from trails(each, (*above, name))
