"""Templates: text with `{slots}` and `[one wording|another]`, which may nest."""

import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import TypeAlias

SLOT = re.compile(r"\{([a-z_]+)(?:\.([a-z]+))?\}")
MAX_BRACKETS = 16
MAX_BARS = 64

# Words and choices in turn, or words alone.
_Sequence: TypeAlias = str | tuple["str | tuple[_Sequence, ...]", ...]


def _plain(parts: list[str | tuple[_Sequence, ...]]) -> _Sequence:
    return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else tuple(parts)


@cache
def _parse(template: str) -> _Sequence:
    # One list of options per open bracket; the bottom one is the template itself.
    stack: list[list[list[str | tuple[_Sequence, ...]]]] = [[[]]]
    for token in re.split(r"([\[|\]])", template):
        if token == "[":
            stack.append([[]])
        elif token in ("|", "]") and len(stack) == 1:
            raise ValueError(f"`{token}` stands outside square brackets")
        elif token == "|":
            stack[-1].append([])
        elif token == "]":
            options = tuple(_plain(option) for option in stack.pop())
            stack[-1][-1].append(options)
        elif token:
            stack[-1][-1].append(token)
    if len(stack) > 1:
        raise ValueError("a `[` is never closed")
    return tuple(stack[0][0])


def _choose(sequence: _Sequence, random: Callable[[], float]) -> str:
    text = ""
    for part in sequence:
        option = part if isinstance(part, str) else part[int(random() * len(part))]
        text += option if isinstance(option, str) else _choose(option, random)
    return text


def expand(template: str, random: Callable[[], float]) -> str:
    """One wording of `template`, with its slots still open."""
    return _choose(_parse(template), random) if "[" in template else template


def check_template(template: str, most_characters: int, most_slots: int) -> None:
    """Raises ValueError past a limit, or for a fault that only some mixture of options would show.

    It is for templates as a file has them. The writer joins those into larger ones.
    """
    if len(template) > most_characters:
        raise ValueError(f"is longer than {most_characters:,} characters, which is the limit")
    if template.count("{") > most_slots:
        raise ValueError(f"has more than {most_slots} slots, which is the limit")
    if template.count("|") > MAX_BARS:
        raise ValueError(f"has more than {MAX_BARS} `|`, which is the limit")
    depths = accumulate(1 if mark == "[" else -1 for mark in re.findall(r"[\[\]]", template))
    if max(depths, default=0) > MAX_BRACKETS:
        raise ValueError(f"nests brackets more than {MAX_BRACKETS} deep, which is the limit")
    if re.search("[{}]", SLOT.sub("", template)):
        raise ValueError("holds a stray brace, or a slot that a bracket divides")
    if _may_be_blank(_parse(template)):
        raise ValueError("can come out with no words")


def _may_be_blank(sequence: _Sequence) -> bool:
    return all(
        part.isspace() if isinstance(part, str) else any(map(_may_be_blank, part)) for part in sequence
    )


def wordings(template: str) -> list[str]:
    """Enough wordings to show every option at least once. Raises ValueError on unpaired brackets."""

    def cover(sequence: _Sequence) -> list[str]:
        if isinstance(sequence, str):
            return [sequence]
        columns = [
            [part] if isinstance(part, str) else [text for option in part for text in cover(option)]
            for part in sequence
        ]
        rows = max(map(len, columns), default=1)
        return ["".join([column[row % len(column)] for column in columns]) for row in range(rows)]

    return cover(_parse(template))
