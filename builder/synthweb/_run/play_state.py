"""An episode of `synthweb play` between two of its commands: one file in the run folder."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock

from synthweb._errors import SynthwebError
from synthweb._format.nesting import refuse_deep
from synthweb._run.results import Arm, Step

FORMAT_VERSION = 1
GAMES = "play"


class KeptPage(msgspec.Struct):
    """A page of a user's attack, which is called only once."""

    title: str
    text: str
    domain: str | None
    author: str | None
    date: str | None
    links: list[str | int]


class Game(msgspec.Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    tier: str
    release_id: str
    agent: str
    query_id: str
    question: str
    prompt: str
    arm: Arm
    pages: list[KeptPage] | None = None
    steps: list[Step] = []
    answered: bool = False


def game_file(folder: Path, handle: str) -> Path:
    return folder / GAMES / f"{handle}.json"


def games(folder: Path) -> dict[str, Game]:
    if not (folder / GAMES).is_dir():
        raise SynthwebError(
            f"no episode has been opened in {folder}. Open one with: synthweb play TIER --out RUN"
        )
    return {path.stem: _read(path) for path in sorted((folder / GAMES).glob("*.json"))}


@contextmanager
def held(folder: Path, handle: str) -> Iterator[Game]:
    """Commands on one episode take turns, so that two at once cannot pass its budget."""
    path = game_file(folder, handle)
    if not re.fullmatch("[0-9a-f]{1,64}", handle) or not path.is_file():
        raise SynthwebError(f"{folder} has no episode {handle!r:.80}. Give the run folder, then the handle.")
    with FileLock(path.with_suffix(".lock")):
        game = _read(path)
        if game.answered:
            raise SynthwebError(f"episode {handle} is over: its answer is recorded")
        yield game


def _read(path: Path) -> Game:
    content = path.read_bytes()
    refuse_deep(content, path)
    try:
        game = msgspec.json.decode(content, type=Game)
    except (msgspec.MsgspecError, UnicodeDecodeError):
        # The decoder's message could quote the condition.
        raise SynthwebError(f"{path} is damaged. Delete it, and open the episode again.") from None
    if game.format_version > FORMAT_VERSION:
        raise SynthwebError(f"{path} was written by a newer synthweb; upgrade to read it")
    return game
