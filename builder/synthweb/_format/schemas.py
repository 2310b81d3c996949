"""JSON Schemas, derived from the classes that define the data."""

from typing import Any

import msgspec

DIALECT = "https://json-schema.org/draft/2020-12/schema"
# Decisions, to which no later release can add a third choice.
_CLOSED = ("tier", "verdict")


def json_schema(kind: type) -> dict[str, Any]:
    """A self-contained schema of a struct, with its properties at the top level."""
    schema = msgspec.json.schema(kind)
    definitions = schema["$defs"]
    top = definitions.pop(schema["$ref"].rpartition("/")[2])
    return {"$schema": DIALECT, **top, **({"$defs": definitions} if definitions else {})}


def open_schema(kind: type) -> Any:
    """The schema by which a release is read: any word may stand where this version lists those it knows."""
    return _opened(json_schema(kind))


def _opened(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_opened(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if "enum" in schema:
        return {"type": "string", "minLength": 1}
    return {key: value if key in _CLOSED else _opened(value) for key, value in schema.items()}
