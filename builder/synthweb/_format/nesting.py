"""The limit on nesting in JSON from outside. Far past it, whatever walks a value overflows the stack."""

from itertools import accumulate

from synthweb._errors import SynthwebError

MAX_NESTING = 64

_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_OTHERS = bytes(byte for byte in range(256) if byte not in b'[]{}"')


def too_deep(document: bytes | str) -> bool:
    """Whether lists and objects nest more than `MAX_NESTING` deep. It takes linear time."""
    data = document.encode(errors="replace") if isinstance(document, str) else document
    if data.count(b"[") + data.count(b"{") <= MAX_NESTING:
        return False
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_STEPS, _OTHERS).replace(b'""', b"")
    outside_strings = b"".join(marks.split(b'"')[::2])
    return any(map(MAX_NESTING.__lt__, accumulate(memoryview(outside_strings).cast("b"))))


def refuse_deep(document: bytes | str, source: object, fix: str = "") -> None:
    """Call it before parsing. `source` names the document, as in `runs/a/episodes.jsonl, line 3,`."""
    if too_deep(document):
        raise SynthwebError(
            f"{source} nests lists or objects more than {MAX_NESTING} deep, which is the limit. {fix}".strip()
        )
