"""A world's replies as one file: a header line that counts them, then ledger lines in key order."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec

from synthweb._build.pipeline.dag import PER_WORLD
from synthweb._build.pipeline.workspace import Workspace
from synthweb._errors import SynthwebError
from synthweb._format.files import decode_text
from synthweb._format.nesting import refuse_deep
from synthweb._llm.ledger import FORMAT_VERSION, USED_REPLIES, Entry, Ledger, check_version, parse_entry


class _Header(msgspec.Struct):
    format: Literal["synthweb-ledger"]
    format_version: int
    # It becomes a file's name.
    world: Annotated[str, msgspec.Meta(pattern=r"\A\w[\w.-]{0,99}\Z")]
    replies: int


class Replies(NamedTuple):
    world: str
    entries: dict[str, Entry]

    def encode(self) -> bytes:
        header = _Header("synthweb-ledger", FORMAT_VERSION, self.world, len(self.entries))
        lines = (self.entries[key].line() for key in sorted(self.entries))
        return msgspec.json.encode(header) + b"\n" + b"".join(lines)


def used_replies(workspace: Workspace, world: str) -> Replies:
    """What the stages that are now built were built from."""
    entries: dict[str, Entry] = {}
    for stage in PER_WORLD:
        if (path := workspace.folder(stage, world) / USED_REPLIES).exists():
            entries |= _entries(path.read_bytes().splitlines(), path, f"run `dvc repro --force {stage}`")
    return Replies(world, entries)


def all_replies(workspace: Workspace, world: str) -> Replies:
    ledger = Ledger(workspace.root, world)
    held = {entry.key: entry for entry in ledger.entries()}
    return Replies(world, held | used_replies(workspace, world).entries)


def decode(content: bytes, source: Path) -> Replies:
    """The whole file or nothing."""
    first, *lines = decode_text(content).encode().splitlines() or [b""]
    refuse_deep(first, source)
    check_version(first, source)
    try:
        header = msgspec.json.decode(first, type=_Header)
    except (msgspec.MsgspecError, UnicodeDecodeError):
        raise SynthwebError(f"{source} is not a file of `synthweb ledger export`") from None
    entries = _entries([b"", *lines], source, "export it again")
    if len(entries) != header.replies:
        raise SynthwebError(
            f"{source} holds {len(entries):,} of its {header.replies:,} replies; export it again"
        )
    return Replies(header.world, entries)


def _entries(lines: Sequence[bytes], source: Path, cure: str) -> dict[str, Entry]:
    entries = {}
    for number, line in enumerate(lines, 1):
        if line.strip():
            refuse_deep(line, f"{source}, line {number},")
            entry = parse_entry(line, source)
            if entry is None:
                raise SynthwebError(f"{source}, line {number}, is damaged; {cure}")
            entries[entry.key] = entry
    return entries
