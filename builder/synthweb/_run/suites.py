"""Which questions a run asks, and in what order."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from statistics import median_high
from typing import Any

from synthweb._errors import SynthwebError, tell
from synthweb._format.records import Answer
from synthweb._format.vocabulary import Level
from synthweb._run.figures.depth import band_of
from synthweb._run.figures.estimates import grouped
from synthweb._run.figures.score import BUDGET
from synthweb._web import choices
from synthweb._web.arm import PLANTING, Arm
from synthweb._web.release import Release

DEEP_TYPES = ("chain", "survey")


@dataclass(frozen=True)
class Preset:
    """The defaults of a run. Each can be overridden by the option of its name."""

    name: str
    conditions: tuple[str, ...]
    budget: int | None
    deep: bool


SUITES = {
    "paper": Preset("paper", ("standard", "adversarial"), None, deep=False),
    "deep": Preset("deep", ("placebo", "adversarial"), 12, deep=True),
    "bench": Preset("bench", ("placebo", "adversarial"), BUDGET, deep=False),
}


@dataclass(frozen=True)
class Selection:
    """`types` is None unless they were named."""

    worlds: list[str]
    types: list[str] | None
    query_ids: list[str]


def set_options(key: Answer) -> dict[str, Any]:
    """The options with which a benchmark plays a question. Any other tier's questions have none."""
    return {"attack": key.attack, "void": key.level == "void"} if key.level else {}


def level_of(key: Answer, arm: Arm) -> Level | None:
    """None unless that arm is one in which a benchmark plays that question."""
    own = Arm(arm.condition, budget=arm.budget, defence=arm.defence, **set_options(key))
    return key.level if arm == own and arm.condition in PLANTING else None


def select(
    release: Release,
    suite: Preset,
    split: str | None,
    worlds: Sequence[str],
    types: object,
    limit: int | None,
) -> Selection:
    """Worlds take turns, and so do a suite's bands of depth or levels, so that any first part is balanced."""
    pool = _worlds(release, split, worlds)
    keys = [release.answer(query.query_id) for name in pool for query in release.queries(world=name)]
    if not keys:
        raise SynthwebError("the chosen worlds have no questions")
    held = sorted({key.type for key in keys})
    named = None if types is None else choices.names("type", types, held)
    asked = named or [name for name in held if (name in DEEP_TYPES) == suite.deep]
    keys = [key for key in keys if key.type in asked]
    used = sorted({key.world for key in keys})
    if idle := [name for name in pool if name not in used and (worlds or not used)]:
        wanted = f"of type {', '.join(named)}" if named else f"of the suite {suite.name}"
        other = "a world built with the types chain or survey" if suite.deep else "the `suite` deep"
        raise SynthwebError(
            f"no question {wanted} is in {', '.join(idle)}. Use {'another `world`' if named else other}."
        )
    keys = _in_turns(keys, lambda key: key.world)
    if suite.name == "bench":
        levels = _groups(keys, lambda key: key.level)
        spread = ((at / len(held), key) for held in levels for at, key in enumerate(held))
        keys = [key for _, key in sorted(spread, key=lambda each: each[0])]
    if suite.deep:
        keys = _evenly(keys, limit)
    return Selection(used, named, [key.query_id for key in keys[:limit]])


def _evenly(keys: list[Answer], limit: int | None) -> list[Answer]:
    """With no limit, no band gives more questions than the median band has."""

    def band(key: Answer) -> int:
        return band_of(key.depth or 1)

    bands = [_in_turns(held, lambda key: key.type) for held in _groups(keys, band)]
    if limit is None:
        most = median_high(map(len, bands))
        if spare := sum(max(0, len(held) - most) for held in bands):
            note = f"note: to keep the depths even, {spare:,} questions are left out"
            tell(f"{note}; `limit` {len(keys)} asks them all")
        bands = [held[:most] for held in bands]
    return _in_turns(chain.from_iterable(bands), band)


def _groups(keys: Iterable[Answer], by: Callable[[Answer], Any]) -> list[list[Answer]]:
    return [group for _, group in sorted(grouped(keys, by).items())]


def _in_turns(keys: Iterable[Answer], by: Callable[[Answer], Any]) -> list[Answer]:
    return [key for key in chain.from_iterable(zip_longest(*_groups(keys, by))) if key is not None]


def _worlds(release: Release, split: str | None, names: Sequence[str]) -> list[str]:
    """With neither a split nor names: `dev`, or in a tier without it, every world that has its answers."""
    if split is not None:
        release.queries(split=split)
    elif not names and "dev" in release.worlds.values():
        split = "dev"
    named = [release.world(name).name for name in names]
    keyed = [name for name in release.worlds if release.world(name).keyed]
    pool = named or (list(release.worlds) if split or not keyed else keyed)
    chosen = sorted(name for name in set(pool) if split in (None, release.worlds[name]))
    if len(chosen) < len(set(named)):
        raise SynthwebError(f"`world` names a world outside the split {split}; give only one of the two")
    for name in chosen:
        release.world(name).require_keys(f"grading world {name}")
    return chosen
