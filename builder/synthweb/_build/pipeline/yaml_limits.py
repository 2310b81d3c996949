"""Limits on a YAML file that a user brings, checked on its events before any value is built from them.

A few hundred bytes of aliases can stand for billions of values, so each alias counts as all that it repeats.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from synthweb._errors import SynthwebError

MAX_BYTES = 2**20
MAX_VALUES = 100_000
MAX_DEPTH = 32

_HALF_A_PAIR = re.compile(r"[\ud800-\udfff]")


@dataclass
class _Extent:
    anchor: str | None = None
    values: int = 1
    characters: int = 0
    depth: int = 0


def refuse_oversized(events: Iterable[Any], name: object) -> None:
    """`events` is what `parse` yields, in ruamel.yaml or in PyYAML. Their classes have the same names."""
    anchors: dict[str | None, _Extent] = {}
    total, enclosing = _Extent(values=0), [_Extent()]
    for event in events:
        kind, place = type(event).__name__, f"{name}, line {event.start_mark.line + 1}"
        if kind in ("SequenceEndEvent", "MappingEndEvent"):
            done = enclosing.pop()
            anchors[done.anchor] = done
            _add(enclosing[-1], done)
            continue
        if kind == "AliasEvent":
            if any(each.anchor == event.anchor for each in enclosing):
                raise SynthwebError(f"{place}: the alias *{event.anchor} stands within what it repeats")
            extent = anchors.get(event.anchor, _Extent())
        elif _HALF_A_PAIR.search(getattr(event, "value", "")):
            raise SynthwebError(f"{place}: a \\u escape gives half of a character; type the character itself")
        elif kind in ("ScalarEvent", "SequenceStartEvent", "MappingStartEvent"):
            extent = anchors[event.anchor] = _Extent(
                event.anchor, characters=len(getattr(event, "value", ""))
            )
        else:
            continue
        _add(total, extent)
        if kind.endswith("StartEvent"):
            extent.depth = 1
        if len(enclosing) - 1 + extent.depth > MAX_DEPTH:
            raise SynthwebError(f"{place}: nests more than {MAX_DEPTH} deep, which is the limit")
        if total.values > MAX_VALUES or total.characters > MAX_BYTES:
            raise SynthwebError(
                f"{place}: with its aliases written out, the file has more than {MAX_VALUES:,} values or "
                f"{MAX_BYTES:,} characters, which is the limit"
            )
        if kind.endswith("StartEvent"):
            enclosing.append(extent)
        else:
            _add(enclosing[-1], extent)


def _add(whole: _Extent, part: _Extent) -> None:
    whole.values += part.values
    whole.characters += part.characters
    whole.depth = max(whole.depth, part.depth + 1)
