"""Structured replies: the schema that asks for a struct, and the struct that a reply holds."""

from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from synthweb._format.nesting import MAX_NESTING, too_deep

Form = TypeVar("Form", bound=msgspec.Struct)

_NAMES = {
    inspect.StrType: "string",
    inspect.IntType: "integer",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
}


def strict_schema(form: type[msgspec.Struct]) -> dict[str, Any]:
    """Every property is required and no other allowed. Limits on text are checked only on reading."""
    return _schema(inspect.type_info(form))


def _schema(node: inspect.Type) -> dict[str, Any]:
    if isinstance(node, inspect.StructType):
        fields = {field.name: _schema(field.type) for field in node.fields}
        return {"type": "object", "properties": fields, "required": [*fields], "additionalProperties": False}
    if isinstance(node, inspect.ListType):
        sizes = {"minItems": node.min_length, "maxItems": node.max_length} if node.max_length else {}
        return {"type": "array", "items": _schema(node.item_type), **sizes}
    if isinstance(node, inspect.LiteralType):
        return {"type": "string" if isinstance(node.values[0], str) else "integer", "enum": [*node.values]}
    if isinstance(node, inspect.UnionType):
        return _schema(node.types[0])  # The others, such as None, are only put up with on reading.
    return {"type": _NAMES[type(node)]}


def read_form(text: str, form: type[Form]) -> Form:
    """Some servers ignore the schema, and their models fence the JSON. Raises `msgspec.DecodeError`."""
    written = text[text.find("{") : text.rfind("}") + 1]
    if too_deep(written):
        raise msgspec.DecodeError(f"it nests more than {MAX_NESTING} deep")
    return msgspec.json.decode(written, type=form, strict=False)
