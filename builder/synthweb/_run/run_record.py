"""run.json: what was run, on what, and how it was graded."""

import hashlib
import inspect
import json
from collections.abc import Iterable
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from synthweb import __version__
from synthweb._errors import SynthwebError
from synthweb._format.nesting import refuse_deep
from synthweb._run.results import FORMAT_VERSION, Arm
from synthweb._web.plugins import Plugin
from synthweb._web.protocol import TOOLS
from synthweb._web.release import Release

RunKind = Literal["model", "policy", "agent", "answers", "play", "study"]
"""`play`: episodes played from the shell. `study`: people in a browser."""


class Settings(Struct, frozen=True, kw_only=True):
    """All that can change a result. A run resumes only under the same settings."""

    kind: RunKind
    agent: str
    arms: list[Arm]
    worlds: list[str]
    types: list[str] | None = None
    """None is every type."""
    suite: str = "paper"
    limit: int | None = None
    rollouts: int = 1
    max_steps: int | None = None
    """None leaves the calls to each arm's budget."""
    mitigations: list[str] = []
    own_prompt: bool = False
    prompt: str | None = None
    api: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    reasoning_effort: str | None = None
    judge: str | None = None


class Protocol(Struct, frozen=True):
    """Runs are comparable when these agree. The first two are None for answers from another harness."""

    prompt: str | None
    retriever: str | None
    grader: str


class RunRecord(Struct, frozen=True, kw_only=True):
    format_version: int = FORMAT_VERSION
    synthweb_version: str
    release_id: str
    gated: bool
    """Whether it ran on the gated tier, so that its episodes may hold answers that are not public."""
    tier: str | None = None
    """The folder that it was read from. It may have moved since, and may differ when the run resumes."""
    episodes: int
    """How many a finished run has."""
    protocol_hash: str
    protocol: Protocol
    settings: Settings
    sources: dict[str, str] = {}
    """A hash of the source of each of the user's functions, to warn when a run resumes with another."""


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(msgspec.to_builtins(parts), sort_keys=True).encode()).hexdigest()[:16]


def grader_id() -> str:
    """A hash of the grader's source, so that no change of a rule can go unrecorded."""
    modules = sorted(files("synthweb._grading").iterdir(), key=lambda module: module.name)
    return digest(*(module.read_text(encoding="utf-8") for module in modules if module.name.endswith(".py")))


def source_digests(plugins: Iterable[Plugin]) -> dict[str, str]:
    """Of the user's own, where Python can find their source."""
    found = {}
    for plugin in plugins:
        with suppress(OSError, TypeError):
            function = inspect.unwrap(plugin.function)
            if not str(getattr(function, "__module__", "")).startswith("synthweb."):
                found[f"{plugin.role.noun} {plugin.name}"] = digest(inspect.getsource(function))
    return found


def run_record(
    release: Release, settings: Settings, episodes: int, sources: dict[str, str] | None = None
) -> RunRecord:
    foreign = settings.kind == "answers"
    protocol = Protocol(
        prompt=None if foreign else digest(settings.prompt, TOOLS),
        retriever=None if foreign else release.retriever,
        grader=grader_id(),
    )
    return RunRecord(
        synthweb_version=__version__,
        release_id=release.release_id,
        gated=release.tier == "gated",
        tier=str(release.reader.folder.resolve()),
        episodes=episodes,
        protocol_hash=digest(protocol),
        protocol=protocol,
        settings=settings,
        sources=sources or {},
    )


def read_record(folder: Path) -> RunRecord:
    path = folder / "run.json"
    if not path.is_file():
        raise SynthwebError(
            f"{folder} is not a run: it has no run.json. Give the --out folder of `synthweb eval` or `score`."
        )
    content = path.read_bytes()
    refuse_deep(content, path)
    try:
        document = json.loads(content)
        if document["format_version"] > FORMAT_VERSION:
            raise SynthwebError(f"{path} was written by a newer synthweb; upgrade to read it")
        return msgspec.convert(document, RunRecord)
    except (ValueError, KeyError, TypeError) as error:
        raise SynthwebError(f"{path} is damaged ({error}); restore it, or use another folder") from None


def differences(old: RunRecord, new: RunRecord) -> list[str]:
    """Why the episodes of the two may not be mixed. Another grader is no cause: replies are graded afresh."""
    found = [f"release_id was {old.release_id[:16]}, now {new.release_id[:16]}"] * (
        old.release_id != new.release_id
    )
    grows = old.settings.kind == new.settings.kind and new.settings.kind in ("play", "study")
    for name in ("agent",) if grows else Settings.__struct_fields__:
        was, now = getattr(old.settings, name), getattr(new.settings, name)
        if name == "arms":
            name, was, now = "conditions", [arm.label for arm in was], [arm.label for arm in now]
        if was != now and name != "prompt":
            found.append(f"{name} was {was!r}, now {now!r}")
    changed = [n for n in Protocol.__struct_fields__ if getattr(old.protocol, n) != getattr(new.protocol, n)]
    return found + [f"the {name} has changed" for name in changed if name != "grader"]
