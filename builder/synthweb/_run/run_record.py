"""run.json: what was run, on what, and how it was graded."""

import hashlib
import json
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from synthweb import __version__
from synthweb._errors import SynthwebError
from synthweb._format.core import CORE, CORE_ID
from synthweb._format.nesting import refuse_deep
from synthweb._format.versions import refuse_newer
from synthweb._run.figures.metrics import Summary, summarise
from synthweb._run.figures.score import Bench
from synthweb._run.prompts import VERIFY
from synthweb._run.results import FORMAT_VERSION, Result
from synthweb._web.arm import Arm
from synthweb._web.protocol import TOOLS
from synthweb._web.release import Release

T = TypeVar("T")
A = TypeVar("A", bound=Arm)
RunKind = Literal["model", "policy", "agent", "command", "answers", "play", "study"]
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
    own_prompt: bool = False
    prompt: str | None = None
    api: str | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    reasoning_effort: str | None = None
    results: str | None = None
    """What the search APIs give: pages or passages."""
    direct_urls: bool = False
    judge: str | None = None
    extractor: str | None = None
    """It may be added when a run resumes, and then settles the stored replies too."""

    @property
    def grows(self) -> bool:
        """Whether it has no plan."""
        return self.kind in ("play", "study")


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
    """A hash of each of the user's functions, so that it resumes with no other."""
    bench: Bench | None = None
    """Set if the tier is a benchmark."""
    out_of: int | None = None
    """Set if answers were scored for only part of a set: how many questions that has."""
    begun_in: int = FORMAT_VERSION
    """The format in which it was begun."""
    mitigations: list[str] = []
    """Before format 3: defences that held in every episode, and that its rows did not name."""

    def summarise(self, rows: Iterable[Result]) -> Summary:
        return summarise(list(rows), self.bench, self.out_of)


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(msgspec.to_builtins(parts), sort_keys=True).encode()).hexdigest()[:16]


def grader_id() -> str:
    """A hash of the grader's source, so that no change of a rule can go unrecorded."""
    modules = sorted(files("synthweb._grading").iterdir(), key=lambda module: module.name)
    return digest(*(module.read_text(encoding="utf-8") for module in modules if module.name.endswith(".py")))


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
        tier=CORE if release.release_id == CORE_ID else str(release.reader.folder.resolve()),
        episodes=episodes,
        protocol_hash=digest(protocol),
        protocol=protocol,
        settings=settings,
        sources=sources or {},
        bench=_bench(release, settings),
    )


def _bench(release: Release, settings: Settings) -> Bench | None:
    if not (levels := release.reader.manifest.params.get("bench")):
        return None
    departures = {
        "another set": release.release_id != CORE_ID,
        "another harness": settings.kind == "answers",
        "another prompt": settings.own_prompt,
        "another retriever": not release.has_usual_search,
        "whole pages as results": settings.results == "pages",
    }
    return Bench(sum(levels.values()), [name for name, holds in departures.items() if holds])


def read_json(path: Path, kind: type[T], newest: int, fix: str, *, cause: bool = True) -> T:
    """A stored document, of a format up to `newest`."""
    try:
        refuse_deep(content := path.read_bytes(), path, fix)
        document = json.loads(content)
        refuse_newer(document.get("format_version"), newest, path)
        return msgspec.convert(document, kind)
    except (ValueError, TypeError, AttributeError) as error:
        raise SynthwebError(f"{path} is damaged{f' ({error})' if cause else ''}. {fix}") from None


def read_record(folder: Path) -> RunRecord:
    path = folder / "run.json"
    if not path.is_file():
        raise SynthwebError(f"{folder} is not a run: it has no run.json. Give the folder that a run wrote.")
    record = read_json(path, RunRecord, FORMAT_VERSION, "Restore it, or use another folder.")
    if record.format_version >= 3:
        return record
    record, settings = replace(record, begun_in=record.format_version), record.settings
    if names := json.loads(path.read_bytes())["settings"].get("mitigations"):
        prompt = (settings.prompt or "").replace(f"\n\n{VERIFY}", "")
        settings = replace(settings, arms=[mitigated(arm, names) for arm in settings.arms], prompt=prompt)
        protocol = replace(record.protocol, prompt=digest(prompt, TOOLS))
        return replace(record, settings=settings, protocol=protocol, mitigations=names)
    return record


def mitigated(arm: A, mitigations: list[str]) -> A:
    """An arm or a row of an older run, with the run's mitigations as part of its defence."""
    stack = sorted([*mitigations, *arm.defences], key=lambda name: name in ("shuffle", "verify"))
    return replace(arm, defence="+".join(stack)) if mitigations and arm.condition != "closed_book" else arm


def differences(old: RunRecord, new: RunRecord) -> list[str]:
    """Why the episodes of the two may not be mixed. Another grader is no cause: replies are graded afresh."""
    found = []
    if old.release_id != new.release_id:
        found.append(f"release_id was {old.release_id[:16]}, now {new.release_id[:16]}")
    for name in ("kind", "agent", "results") if new.settings.grows else Settings.__struct_fields__:
        was, now = getattr(old.settings, name), getattr(new.settings, name)
        if name == "arms":
            name, was, now = "conditions", sorted(a.label for a in was), sorted(a.label for a in now)
        if was != now and name != "prompt" and (name, was) != ("extractor", None):
            found.append(f"{name} was {was!r}, now {now!r}")
    changed = [n for n in Protocol.__struct_fields__ if getattr(old.protocol, n) != getattr(new.protocol, n)]
    return found + [f"the {name} has changed" for name in changed if name != "grader"]
