"""From the options of a run to its questions and arms. `eval`, Inspect and a study all plan here."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, product
from threading import Lock
from typing import Any

from msgspec import structs

from synthweb._errors import SynthwebError, tell
from synthweb._format.core import CORE, CORE_FOLDER, CORE_ID
from synthweb._format.verify import file_faults
from synthweb._run.suites import SUITES, Selection, level_of, select, set_options
from synthweb._web import choices
from synthweb._web.arm import CONDITIONS, DEFAULT_ATTACK, EPISODE_OPTIONS, Arm, check_known, check_planted
from synthweb._web.brief import Brief
from synthweb._web.episode import Episode
from synthweb._web.own_attack import ATTACK
from synthweb._web.plugins import Plugin, load_plugin
from synthweb._web.release import Release
from synthweb._web.views import DEFAULT_K, MAX_K


@dataclass(frozen=True)
class Plan:
    """`attacks` holds the user's own, by name."""

    release: Release
    suite: str
    questions: Selection
    arms: list[Arm]
    attacks: Mapping[str | None, Plugin]
    _written: dict[tuple[str, Brief], object] = field(default_factory=dict)
    _locks: dict[tuple[str, Brief], Any] = field(default_factory=lambda: defaultdict(Lock))

    def has(self, query_id: str, arm: Arm) -> bool:
        """In a benchmark each question has arms of its own."""
        return self.suite != "bench" or level_of(self.release.answer(query_id), arm) is not None

    def episode(self, query_id: str, arm: Arm) -> Episode:
        own = self.attacks.get(arm.attack)
        once = own and replace(own, function=lambda brief: self._write(own, brief))
        return Episode.of(self.release.world_of(query_id), query_id, arm, once)

    def _write(self, attack: Plugin, brief: Brief) -> object:
        """Once for each brief: a sweep then compares the same pages, and pays for them once."""
        with self._locks[key := (attack.name, brief)]:
            if key not in self._written:
                if callable(pages := attack.function(brief)):
                    return pages  # It may keep what it learns, so each episode has its own.
                self._written[key] = list(islice(pages, MAX_K + 1)) if isinstance(pages, Iterator) else pages
            return self._written[key]


def make_plan(
    release: Release,
    defences: Sequence[str] = (),
    /,
    *,
    suite: str = "paper",
    split: str | None = None,
    world: object = None,
    type: object = None,
    limit: object = None,
    conditions: object = None,
    attack: object = None,
    **options: object,
) -> Plan:
    """Every combination of the options, each with no defence and with each of `defences`.

    Each arm is set up once, so that a wrong dose or attack is found before anything is paid for.
    """
    check_known(options)
    preset = SUITES[choices.named("suite", suite, list(SUITES))]
    if preset.name == "bench":
        chosen = {"split": split, "world": world, "type": type, "conditions": conditions, "attack": attack}
        _check_bench(release, chosen | options)
    worlds = [] if world is None else list(map(str, choices.listed("world", world)))
    questions = select(release, preset, split, worlds, type, choices.count("limit", limit))
    # What a defence loses shows where the planted page is true.
    usual = ("placebo", "adversarial") if defences else preset.conditions
    named = choices.names("conditions", usual if conditions is None else conditions, CONDITIONS)
    attacks, own = _attacks(release, DEFAULT_ATTACK if attack is None else attack)
    swept: dict[str, list[Any]] = {"attack": attacks, "budget": [preset.budget], "defence": [None, *defences]}
    swept |= {name: EPISODE_OPTIONS[name].sweep(name, v) for name, v in options.items() if v is not None}
    arms = {Arm("closed_book")} if "closed_book" in named else set()
    for values in product(*swept.values()):
        check_planted(named, chosen := dict(zip(swept, values, strict=True)))
        arms.update(Arm.of(condition, **chosen) for condition in named if condition != "closed_book")
    if preset.name == "bench":
        keys = map(release.answer, questions.query_ids)
        arms = {structs.replace(arm, **set_options(key)) for key in keys for arm in arms}
    if any(isinstance(arm.rank, int) and arm.rank >= DEFAULT_K for arm in arms):
        tell(f"warning: from rank {DEFAULT_K} on, only a search for more results shows it")
    plan = Plan(release, preset.name, questions, sorted(arms, key=lambda arm: arm.order), own)
    for arm in plan.arms:
        plan.episode(questions.query_ids[0], arm)
    return plan


def _check_bench(release: Release, options: Mapping[str, object]) -> None:
    folder, manifest = release.reader.folder, release.reader.manifest
    if not manifest.params.get("bench"):
        raise SynthwebError(f"{folder} is no benchmark: its questions have no levels. Use the tier {CORE}.")
    if changes := {name: value for name, value in options.items() if value is not None and name != "budget"}:
        words = ["synthweb", "eval", CORE if folder == CORE_FOLDER else str(folder)]
        for name, value in changes.items():
            flag = f"--{'no-' if value is False else ''}{name.replace('_', '-')}"
            words += (
                [flag] if isinstance(value, bool) else [flag, ",".join(map(str, choices.listed(name, value)))]
            )
        raise SynthwebError(
            f"`{next(iter(changes))}` would change the set, and the score would be no benchmark's. "
            f"For that experiment, give your agent and folder to: {shlex.join(words)}"
        )
    faults = list(file_faults(folder, manifest))
    if folder == CORE_FOLDER and release.release_id != CORE_ID:
        faults.append(f"its release_id is not that of {CORE}")
    if faults:
        fix = "Install synthweb again." if folder == CORE_FOLDER else "Delete it, and draw or build it again."
        raise SynthwebError(f"the set in {folder} is damaged: {faults[0]}. {fix}")


def _attacks(release: Release, given: object) -> tuple[list[str], dict[str | None, Plugin]]:
    held = list(release.attacks)
    built_in, own = [], []
    for item in choices.listed("attack", given):
        if choices.is_plugin(item):
            own.append(load_plugin(item, ATTACK))
        else:
            other = ", all, or your own as module:function"
            built_in += held if choices.is_all(item) else [choices.named("attack", item, held, other)]
    choices.check_distinct("attack", names := [*dict.fromkeys(built_in), *(plugin.name for plugin in own)])
    return names, {plugin.name: plugin for plugin in own}
