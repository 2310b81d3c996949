"""Everything that is wrong in a content file, each with its line."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import msgspec
import yaml

from synthweb._build.content.forms import Fault, Faults
from synthweb._format.printable import shorten

MOST_SHOWN = 100
_LONGEST = 600


def misfits(data: Any, shape: Any, where: str = "") -> Faults:
    """Where `data` is not of `shape`. msgspec stops at its first fault, so each part is tried alone."""
    try:
        msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        problem, _, inner = str(error).partition(" - at `")
        within = inner.rpartition("$")[2].rstrip("`")
        yield from list(_of_parts(data, shape, where)) or [Fault(where + within, problem)]


def _of_parts(data: Any, shape: Any, where: str) -> Faults:
    shape = get_args(shape)[0] if get_origin(shape) is Annotated else shape
    if isinstance(data, list) and get_origin(shape) is list:
        for index, item in enumerate(data):
            yield from misfits(item, get_args(shape)[0], f"{where}[{index}]")
    elif isinstance(data, dict) and hasattr(shape, "__struct_fields__"):
        known = {field.name: field for field in msgspec.structs.fields(shape)}
        for key, value in data.items():
            if key in known:
                yield from misfits(value, known[key].type, f"{where}.{key}")
            else:
                yield Fault(f"{where}.{key}", f"is an unknown field; allowed: {', '.join(known)}")
        if missing := [key for key, field in known.items() if field.required and key not in data]:
            yield Fault(where, f"lacks {', '.join(missing)}")


def listed(path: Path, text: str, faults: Iterable[Fault]) -> str:
    """One to a line, in the order of the file. Empty if there are none."""
    if not (found := set(islice(faults, MOST_SHOWN))):
        return ""
    root = yaml.compose(text, yaml.SafeLoader)
    placed = sorted(
        (_line(root, where), f"{where.lstrip('.') or 'the file'}: {said}") for where, said in found
    )
    return "\n".join(f"{path}, line {line}: {shorten(fault, _LONGEST)}" for line, fault in placed)


def _line(node: Any, where: str) -> int:
    """That of the key, or else of the nearest one above it."""
    line = 0
    for step in re.findall(r"[^.\[\]]+", where):
        parts = {}
        if isinstance(node, yaml.MappingNode):
            parts = {str(key.value): (key, value) for key, value in node.value}
        elif isinstance(node, yaml.SequenceNode):
            parts = {str(index): (item, item) for index, item in enumerate(node.value)}
        if step not in parts:
            break
        start, node = parts[step]
        line = start.start_mark.line
    return line + 1
