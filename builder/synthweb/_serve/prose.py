"""Plain text as the parts of a page. The layout is read from the text, never from a page's kind."""

import re
from typing import Literal, NamedTuple

_SPEAKER = re.compile(r"(\S{1,60}(?:, replying to \S{1,60})?:)\n(.+)", re.DOTALL)
_LONGEST_HEADING = 70


class Paragraph(NamedTuple):
    """`speaker` is the line that heads a post in a thread."""

    form: Literal["text", "heading", "lines", "post"]
    text: str
    speaker: str = ""


def paragraphs(text: str) -> list[Paragraph]:
    parts = [part.strip() for part in re.split(r"\n\s*\n", text) if part.strip()]
    is_thread = sum(bool(_SPEAKER.fullmatch(part)) for part in parts) * 2 > len(parts)
    return [_paragraph(part, is_thread, 0 < at < len(parts) - 1) for at, part in enumerate(parts)]


def _paragraph(text: str, in_thread: bool, inner: bool) -> Paragraph:
    if in_thread and (post := _SPEAKER.fullmatch(text)):
        return Paragraph("post", post[2], post[1])
    if "\n" in text:
        return Paragraph("lines", text)
    is_heading = inner and len(text) <= _LONGEST_HEADING and (text[-1].isalnum() or text[-1] == "?")
    return Paragraph("heading" if is_heading else "text", text)
