"""Reading the files that users bring, and writing the ones that they ask for."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import msgspec

from synthweb._errors import SynthwebError

# What a run keeps in its folder. Anything else there, such as a report, is the user's.
_OF_A_RUN = {
    "run.json",
    "episodes.jsonl",
    "metrics.json",
    "study.json",
    "participants",
    "left_out.txt",
    "play",
    "unanswered",
    ".gitignore",
}


def decode_text(content: bytes) -> str:
    """Text saved as UTF-8, as UTF-16 or UTF-32 with a byte order mark, or as Windows-1252."""
    if not content:
        return ""
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def read_text(path: Path, limit: int | None = None) -> str:
    """A user's file, or pipe, of at most `limit` bytes. Line endings are left as they are."""
    with path.open("rb") as file:
        content = file.read(-1 if limit is None else limit + 1)
    if limit is not None and len(content) > limit:
        raise SynthwebError(f"{path} is larger than {limit:,} bytes, which is the limit.")
    return decode_text(content)


def json_bytes(value: object, indent: int = 1) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=indent) + b"\n"


def check_output(path: Path) -> None:
    """Refuse a path in a tier, or one of a run's own files. Call it before long work, to fail early."""
    target = path.resolve()
    for part in (target, *target.parents):
        if _mentions(part / "manifest.json", b'"release_id"'):
            raise SynthwebError(f"{path} would change the tier in {part}. Write somewhere outside it.")
        if part.name.lower() in _OF_A_RUN and _mentions(part.parent / "run.json", b'"release_id"'):
            raise SynthwebError(f"{path} belongs to the run in {part.parent}. Choose another name.")


def _mentions(path: Path, word: bytes) -> bool:
    """Other programs have files of the same names."""
    return os.access(path, os.R_OK) and path.is_file() and word in path.read_bytes()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path at which to make a file or a folder. It becomes `path` if the block ends well, or is removed."""
    if path.is_char_device() or path.is_fifo():
        yield path
        return
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{uuid4().hex}.partial{target.suffix}")
    try:
        yield draft
        if draft.is_file():
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        if error.filename == str(draft):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise
    finally:
        if draft.is_dir():
            shutil.rmtree(draft)
        draft.unlink(missing_ok=True)


@contextmanager
def output(path: Path) -> Iterator[Path]:
    """`replacing`, for a path that a user chose."""
    check_output(path)
    with replacing(path) as draft:
        yield draft


def write_output(path: Path, content: bytes) -> None:
    with output(path) as draft:
        draft.write_bytes(content)


def write_secret(path: Path, text: str) -> None:
    """A new file that only its owner can read."""
    if os.path.lexists(path):
        raise SynthwebError(f"{path} exists, and a key is never overwritten. Name a new file.")
    with output(path) as draft:
        draft.touch(0o600)
        draft.write_bytes(text.encode())


def original_project(root: Path) -> Path:
    """`dvc exp run --temp` and `--queue` build in a copy, which lacks git-ignored files and is deleted."""
    place = root.resolve()
    for folder in place.parents:
        if folder.parts[-3:] == (".dvc", "tmp", "exps"):
            copy = next(each for each in (place, *place.parents) if (each / ".dvc").is_dir())
            return folder.parents[2] / place.relative_to(copy)
    return root
