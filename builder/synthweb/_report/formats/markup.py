"""HTML in which text is escaped unless this module made it."""

import re
from collections.abc import Iterable
from html import escape
from itertools import pairwise

_VOID = frozenset({"meta"})
_RUN = re.compile(r"\S{40}(?=\S)")


class Markup(str):
    """HTML that is safe to embed."""


def _text(text: str) -> str:
    """With places to break a long word: a browser that must find them itself can hang for minutes."""
    cuts = [0, *(run.end() for run in _RUN.finditer(text)), len(text)]
    return "<wbr>".join(escape(text[start:end]) for start, end in pairwise(cuts))


def join(parts: Iterable[str]) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else _text(part) for part in parts))


def tag(element: str, /, *children: str, **attributes: object) -> Markup:
    """In an attribute's name, a trailing underscore is dropped and any other becomes a hyphen."""
    written = "".join(_attribute(name, value) for name, value in attributes.items() if value is not None)
    closing = "" if element in _VOID else f"{join(children)}</{element}>"
    return Markup(f"<{element}{written}>{closing}")


def _attribute(name: str, value: object) -> str:
    name = name.rstrip("_").replace("_", "-")
    return f' {name}="{escape(str(value))}"'
