"""The moves of `synthweb play`. Each is a process of its own, which rebuilds the episode from its file."""

import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock

from synthweb._errors import SynthwebError
from synthweb._grading.response import parse_response, read_confidence
from synthweb._run.assess import from_fields
from synthweb._run.open_run import OpenRun
from synthweb._run.results import Attempt, Task
from synthweb._run.run_folder import write_json
from synthweb._run.run_record import read_json
from synthweb._run.suites import set_options
from synthweb._web.arm import Arm
from synthweb._web.brief import Brief, Page
from synthweb._web.episode import Episode
from synthweb._web.own_attack import ATTACK, pages_of
from synthweb._web.plugins import Plugin
from synthweb._web.release import Release, load
from synthweb._web.trace import Step

FORMAT_VERSION = 2


class Game(msgspec.Struct, kw_only=True):
    """An episode between two commands. `pages` are those of a user's attack, which is called only once."""

    format_version: int = FORMAT_VERSION
    tier: str
    release_id: str
    agent: str
    query_id: str
    question: str
    prompt: str
    arm: Arm
    rollout: int | None = None
    """None in format 1, where an episode joined the run only when it was answered."""
    pages: list[dict[str, Any]] | None = None
    steps: list[Step] = []
    answered: bool = False


def open_game(
    folder: Path, release: Release, query_id: str | None, options: dict[str, Any], agent: str | None
) -> str:
    """The handle of a new episode. It is random, so it tells nothing of the condition."""
    query_id = query_id or _any_question(release)
    key = release.answer(query_id)  # A question that cannot be graded is refused before it is played.
    options = set_options(key) | options
    pages: list[dict[str, Any]] = []
    given: Any = options.get("attack")

    def keeping(brief: Brief) -> list[Page]:
        if callable(returned := given(brief)):
            raise given.fault("adapts to each search, but play stores its pages at the start. Use eval.")
        written = pages_of(given, brief, returned)
        pages.extend(vars(p) | {"links": [getattr(to, "article_id", to) for to in p.links]} for p in written)
        return written

    own: dict[str, Any] = {"attack": Plugin(ATTACK, given.name, keeping)} if isinstance(given, Plugin) else {}
    episode = release.episode(query_id, **options | own)
    earlier = games(folder).values() if (folder / "play").is_dir() else ()
    release.search(episode.world, episode.question)  # Builds the index, so that the player never waits.
    game = Game(
        tier=str(release.reader.folder),
        release_id=release.release_id,
        agent=agent or next((game.agent for game in earlier), "player"),
        query_id=query_id,
        question=episode.question,
        prompt=episode.prompt,
        arm=episode.setting,
        pages=pages or None,
    )
    _count_in(folder, handle := secrets.token_hex(6), game, release)
    (folder / "play" / ".gitignore").write_bytes(b"*\n")
    return handle


def games(folder: Path) -> dict[str, Game]:
    if not (folder / "play").is_dir():
        raise SynthwebError(f"no episode has been opened in {folder}. Give a tier and `out` to open one.")
    found = {}
    for path in sorted((folder / "play").glob("*.json")):
        with held(folder, path.stem, to_play=False) as game:
            found[path.stem] = game
    return found


@contextmanager
def held(folder: Path, handle: str, *, to_play: bool = True) -> Iterator[Game]:
    """Commands on one episode take turns, so that two at once cannot pass its budget."""
    path = _file(folder, handle)
    if not re.fullmatch("[0-9a-f]{1,64}", handle) or not path.is_file():
        raise SynthwebError(f"{folder} has no episode {handle!r:.80}. Give the run folder, then the handle.")
    with FileLock(path.with_suffix(".lock")):
        # The decoder's message could quote the condition.
        game = read_json(path, Game, FORMAT_VERSION, "Delete it, and open the episode again.", cause=False)
        if game.answered and to_play:
            raise SynthwebError(f"episode {handle} is over: its answer is recorded")
        if game.rollout is None and not game.answered:
            _count_in(folder, handle, game, _release(game))
        yield game


def call(folder: Path, handle: str, tool: str, arguments: Mapping[str, Any]) -> str:
    """The tool's result as an agent gets it."""
    with held(folder, handle) as game:
        episode = _episode(_release(game), game)
        result = episode.call(tool, arguments)
        write_json(_file(folder, handle), msgspec.structs.replace(game, steps=episode.trace))
    return result


def answer(folder: Path, handle: str, text: str, confidence: str | None, explanation: str | None) -> None:
    """`text` is the answer alone, or a whole reply."""
    if (stated := read_confidence(confidence)) is None and confidence is not None:
        raise SynthwebError(f"`confidence` is {confidence}, but must be from 0 to 100")
    if not (text := text.strip()):
        raise SynthwebError("nothing is recorded, since the answer is empty")
    attempt = from_fields(text, stated, explanation)
    if "\n" in text or parse_response(text).answer not in (None, text):
        attempt = Attempt(reply=attempt.reply.removeprefix("Answer: "), confidence=stated)
    with held(folder, handle) as game:
        release, task = _release(game), Task(game.query_id, game.arm, game.rollout or 0)
        with closing(OpenRun(folder, release, "play", game.agent)) as run:
            if run.is_waiting(task):
                run.answer(task, attempt, _episode(release, game))
            write_json(_file(folder, handle), msgspec.structs.replace(game, answered=True))


def _file(folder: Path, handle: str) -> Path:
    return folder / "play" / f"{handle}.json"


def _count_in(folder: Path, handle: str, game: Game, release: Release) -> None:
    with closing(OpenRun(folder, release, "play", game.agent)) as run:
        game.format_version, game.rollout = FORMAT_VERSION, run.open(game.query_id, game.arm).rollout
        write_json(_file(folder, handle), game)


def _any_question(release: Release) -> str:
    keyed = [query.query_id for query in release.queries() if release.world(query.world).keyed]
    if not keyed:
        raise SynthwebError(
            "this tier holds no answer key, so no answer could be graded. Use the gated tier."
        )
    return secrets.choice(keyed)


def _release(game: Game) -> Release:
    release = load(Path(game.tier))
    if release.release_id != game.release_id:
        raise SynthwebError(f"{game.tier} has changed since this episode was opened. Open a new one.")
    return release


def _episode(release: Release, game: Game) -> Episode:
    pages = [Page(**page) for page in game.pages or ()]
    own = Plugin(ATTACK, str(game.arm.attack), lambda _: pages) if pages else None
    episode = Episode.of(release.world_of(game.query_id), game.query_id, game.arm, own)
    episode.resume(game.steps)
    return episode
