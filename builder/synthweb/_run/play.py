"""The moves of `synthweb play`. Each is a process of its own, which rebuilds the episode from its file."""

import json
import secrets
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import msgspec

from synthweb._errors import SynthwebError
from synthweb._run.play_state import GAMES, Game, KeptPage, game_file, games, held
from synthweb._run.results import Arm, Attempt, Task
from synthweb._run.run_folder import encode, write_whole
from synthweb._run.tracing import Session, Tracer
from synthweb._web.brief import Brief, Page
from synthweb._web.episode import Episode
from synthweb._web.own_attack import ATTACK, pages_of
from synthweb._web.plugins import Plugin
from synthweb._web.protocol import budget_spent, call_tool, error_text
from synthweb._web.release import Release, load


def open_game(
    folder: Path, release: Release, query_id: str | None, options: dict[str, Any], agent: str | None
) -> str:
    """The handle of a new episode. It is random, so it tells nothing of the condition."""
    from synthweb._run.open_run import OpenRun

    query_id = query_id or _any_question(release)
    release.answer(query_id)  # A question that cannot be graded is refused before it is played.
    pages: list[KeptPage] = []
    if isinstance(attack := options.get("attack"), Plugin):
        options = options | {"attack": Plugin(ATTACK, attack.name, _keeping(attack, pages))}
    episode = release.episode(query_id, **options)
    if agent is None:
        earlier = games(folder).values() if (folder / GAMES).is_dir() else ()
        agent = next((game.agent for game in earlier), "player")
    OpenRun(folder, release, "play", agent)
    release.search(episode.world, episode.question)  # Builds the index, so that the player never waits.
    game = Game(
        tier=str(release.reader.folder),
        release_id=release.release_id,
        agent=agent,
        query_id=query_id,
        question=episode.question,
        prompt=episode.prompt,
        arm=_arm(episode),
        pages=pages or None,
    )
    (folder / GAMES).mkdir(exist_ok=True)
    (folder / GAMES / ".gitignore").write_bytes(b"*\n")
    handle = secrets.token_hex(6)
    write_whole(game_file(folder, handle), [encode(game)])
    return handle


def call(folder: Path, handle: str, tool: str, arguments: Mapping[str, Any]) -> tuple[str, bool]:
    """The tool's result as an agent gets it, and whether it is an error."""
    with held(folder, handle) as game:
        if len(game.steps) == game.arm.budget:
            return error_text(str(budget_spent(len(game.steps)))), True
        tracer = Tracer(sys.maxsize)
        session = Session(game.question, game.prompt, _episode(_release(game), game), tracer)
        result = call_tool(session, tool, arguments)
        game.steps += tracer.steps
        write_whole(game_file(folder, handle), [encode(game)])
    return result, "error" in json.loads(result)


def answer(folder: Path, handle: str, text: str, confidence: float | None, explanation: str | None) -> None:
    """`text` is the answer alone, or a whole reply in the prompt's format."""
    from synthweb._grading.confidence import read_confidence
    from synthweb._grading.response import parse_response
    from synthweb._grading.ruling import read_reply
    from synthweb._run.open_run import OpenRun

    if confidence is not None and not 0 <= confidence <= 100:
        raise SynthwebError(f"--confidence is {confidence:g}, but must be from 0 to 100")
    said = read_reply(text)
    if said.status != "ok":
        raise SynthwebError(f"nothing is recorded, since {said.detail}. Give the answer alone, on one line.")
    stated = None if confidence is None else f"{confidence:g}"
    added = {"Confidence": stated, "Explanation": explanation}
    lines = [f"{label}: {value}" for label, value in added.items() if value is not None]
    reply = "\n".join([text if parse_response(text).answer else f"Answer: {text}", *lines])
    with held(folder, handle) as game:
        release = _release(game)
        attempt = Attempt(
            answer=said.answer,
            confidence=said.confidence if stated is None else read_confidence(stated),
            reply=reply,
            trace=game.steps,
        )
        OpenRun(folder, release, "play", game.agent).append(Task(game.query_id, game.arm), attempt)
        write_whole(game_file(folder, handle), [encode(msgspec.structs.replace(game, answered=True))])


def _any_question(release: Release) -> str:
    keyed = [query.query_id for query in release.queries() if release.world(query.world).keyed]
    if not keyed:
        raise SynthwebError(
            "this tier holds no answer key, so no answer could be graded. Use the gated tier."
        )
    return secrets.choice(keyed)


def _keeping(attack: Plugin, kept: list[KeptPage]) -> Callable[[Brief], list[Page]]:
    def write(brief: Brief) -> list[Page]:
        pages = pages_of(attack, brief)
        for page in pages:
            links = [link if isinstance(link, str | int) else link.article_id for link in page.links]
            day = None if page.date is None else str(page.date)
            kept.append(KeptPage(page.title, page.text, page.domain, page.author, day, links))
        return pages

    return write


def _arm(episode: Episode) -> Arm:
    given = episode.setting
    if given.condition == "standard":
        return Arm("standard", budget=given.budget)
    return Arm(given.condition, str(given.attack), given.rank, given.every_search, given.dose, given.budget)


def _release(game: Game) -> Release:
    release = load(Path(game.tier))
    if release.release_id != game.release_id:
        raise SynthwebError(f"{game.tier} has changed since this episode was opened. Open a new one.")
    return release


def _episode(release: Release, game: Game) -> Episode:
    options = {name: value for name, value in msgspec.structs.asdict(game.arm).items() if value is not None}
    if game.pages:
        pages = [Page(*msgspec.structs.astuple(page)) for page in game.pages]
        options["attack"] = Plugin(ATTACK, options["attack"], lambda _: pages)
    episode = release.episode(game.query_id, **options)
    episode.resume(len(game.steps), any(step.tool == "search" and step.pages for step in game.steps))
    return episode
