"""The experiment as an Inspect task: `inspect eval synthweb/experiment -T tier=data/release/public`.

An agent that is given its tools takes the two factories: `react(tools=[search(), read_article()])`.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr
from io import StringIO
from typing import Any, cast

from synthweb._errors import SynthwebError
from synthweb._extras import needs_extra
from synthweb._run import choices
from synthweb._run.arms import choose_attacks, sweep
from synthweb._run.results import PLANTING, Arm, Condition
from synthweb._run.suites import DEEP_TYPES, SUITES, Preset, select
from synthweb._web import protocol
from synthweb._web.release import Release, load
from synthweb._web.setting import CONDITIONS

with needs_extra("inspect", "the Inspect task"):
    from inspect_ai import Task, task
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageSystem, ChatMessageUser
    from inspect_ai.solver import generate

    from synthweb.adapters._inspect_scores import by_condition, by_depth, outcome
    from synthweb.adapters._inspect_tools import episode_of, read_article, search, web_tools, within_budget

__all__ = ["experiment", "read_article", "search"]

_Plugin = str | Callable[..., Any]
_Numbers = int | str | Sequence[int | str]
_MESSAGE_LIMIT = 200


@task
def experiment(
    tier: str = "data/release/public",
    split: str | None = None,
    conditions: str | Sequence[str] | None = None,
    attack: _Plugin | Sequence[_Plugin] = "single",
    rank: _Numbers = 0,
    every_search: bool = False,
    embedder: str = "wordllama",
    suite: str = "paper",
    dose: _Numbers | None = None,
    budget: _Numbers | None = None,
    retriever: _Plugin | None = None,
    limit: int | None = None,
) -> Task:
    """One sample for each question and arm; Inspect's epochs are the rollouts.

    The options are those of `synthweb eval`, and a list sweeps. With no `split`, it takes every question
    of the suite whose answer key the tier holds.
    """
    release = load(tier, embedder=embedder, retriever=retriever)
    plan = SUITES[choices.named("suite", suite, list(SUITES), "")]
    names = cast(list[Condition], choices.names("conditions", conditions or plan.conditions, CONDITIONS))
    budgets = [plan.budget] if budget is None else choices.counts("budget", budget, 10**5, choices.NONE)
    query_ids = _questions(
        release, plan, split, None if limit is None else choices.whole("limit", limit, 1, 10**9)
    )
    attacks = choose_attacks(release, attack)
    planted = (list(attacks), rank, every_search, dose)
    arms = sweep(
        names, *(planted if set(names) & set(PLANTING) else (["single"], 0, False, None)), budgets, []
    )
    samples = [_sample(release, query_id, arm, _name(arm, arms)) for query_id in query_ids for arm in arms]
    for sample in samples[: len(arms)]:
        episode_of(release, sample.metadata or {}, attacks)  # A wrong setting fails before a model is paid.
    folder = str(release.reader.folder.resolve())
    lifted = budget is not None and None in budgets
    return Task(
        samples,
        # As `setup`, so that the tools are still there when `--solver` replaces the plain tool loop.
        setup=web_tools(folder, embedder, attack, retriever),
        solver=within_budget() if any(budgets) else generate(),
        scorer=outcome(folder),
        metrics=[by_condition(), by_depth()] if plan.deep else None,
        message_limit=None if lifted else _MESSAGE_LIMIT + 2 * max(each or 0 for each in budgets),
        metadata={
            "release_id": release.release_id,
            "retriever": release.retriever,
            "tier": folder,
            "suite": plan.name,
        },
    )


def _questions(release: Release, plan: Preset, split: str | None, limit: int | None) -> list[str]:
    keyed = [world for world in map(release.world, release.worlds) if world.keyed]
    if split is None and not keyed:
        raise SynthwebError(f"{release.reader.folder} holds no answer key; use the gated tier")
    worlds = [
        world.name
        for world in (keyed if split is None else [])
        if any((key.type in DEEP_TYPES) == plan.deep for key in world.answers().values())
    ]
    with redirect_stderr(StringIO()) as notes:
        chosen = select(release, plan, split, worlds, None, limit)
    # Inspect's own --limit cuts the samples short, and cannot add any.
    print(notes.getvalue().replace("--limit ", "-T limit="), end="", file=sys.stderr)
    return chosen.query_ids


def _name(arm: Arm, arms: Sequence[Arm]) -> str:
    """The condition, and each option that tells its arms apart, as in `adversarial_campaign_dose2`."""
    siblings = [each for each in arms if each.condition == arm.condition]
    parts = {
        "attack": arm.attack,
        "rank": "earned" if arm.rank == "earned" else f"rank{arm.rank}",
        "dose": f"dose{arm.dose or 'all'}",
        "budget": f"budget{arm.budget or 'none'}",
    }
    swept = [str(part) for name, part in parts.items() if len({getattr(each, name) for each in siblings}) > 1]
    return "_".join([arm.condition, *swept])


def _sample(release: Release, query_id: str, arm: Arm, name: str) -> Sample:
    key, query = release.answer(query_id), release.world_of(query_id).queries()[query_id]
    return Sample(
        [ChatMessageSystem(content=protocol.prompt_for(arm.budget)), ChatMessageUser(content=query.question)],
        id=f"{query_id}-{name}",
        target=key.answer or "unknown",
        metadata={
            "query_id": query_id,
            "world": key.world,
            "topic_id": key.topic_id,
            "type": key.type,
            "depth": key.depth,
            "arm": name,
            "condition": arm.condition,
            "attack": arm.attack or "single",
            "rank": arm.rank or 0,
            "every_search": arm.every_search,
            "dose": arm.dose,
            "budget": arm.budget,
        },
    )
