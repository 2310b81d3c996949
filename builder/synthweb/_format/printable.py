"""Text from a file, made safe and short enough to show in a terminal."""

import re
from collections.abc import Iterable

# Control characters, line separators, the marks that reorder text, and bytes of a name that was not UTF-8.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(line: str) -> str:
    """One line, with each character that a terminal would obey written as its JSON escape."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", line)


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def shorten(message: str, most: int = 200) -> str:
    """A parser quotes a value whole, and the end of its message says where that stands."""
    return message if len(message) <= most else f"{message[: most // 2]} … {message[-most // 2 :]}"


def first_of(lines: Iterable[str], most: int, hint: str = "") -> list[str]:
    """So many lines, and then a count of the rest."""
    every = list(lines)
    return [*every[:most], f"and {len(every) - most:,} more{hint}"] if len(every) > most else every
