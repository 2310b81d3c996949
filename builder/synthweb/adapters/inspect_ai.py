"""The experiment as an Inspect task: `inspect eval synthweb/experiment -T tier=data/release/public`.

An agent that is given its tools takes the two factories: `react(tools=[search(), read_article()])`.
"""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any

from synthweb._bench import bench_tier
from synthweb._extras import needs_extra
from synthweb._run.plan import make_plan
from synthweb._web import protocol
from synthweb._web.arm import OPTIONS, Arm
from synthweb._web.release import Release, load

with needs_extra("inspect", "the Inspect task"):
    from inspect_ai import Task, task
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageSystem, ChatMessageUser

    from synthweb.adapters._inspect_scores import by_condition, by_depth, by_level, outcome
    from synthweb.adapters._inspect_tools import keep_trace, read_article, search, web_tools, within_budget

__all__ = ["bench", "experiment", "read_article", "search"]

_MESSAGE_LIMIT = 200


@task
def experiment(
    tier: str = "data/release/public",
    embedder: str = "wordllama",
    retriever: str | Callable[..., Any] | None = None,
    **options: Any,
) -> Task:
    """One sample for each question and arm; Inspect's epochs are the rollouts.

    `options` are those of `synthweb.evaluate` that choose questions and episodes, and a list sweeps.
    """
    release = load(tier, embedder=embedder, retriever=retriever)
    options = {name: value for name, value in options.items() if value is not None}
    plan = make_plan(release, **options)
    folder, budgets = str(release.reader.folder.resolve()), [arm.budget or 0 for arm in plan.arms]
    lifted = "budget" in options and not all(budgets)
    metrics: dict[str, Any] = {"deep": [by_condition(), by_depth()], "bench": [by_level()]}
    pairs = product(plan.questions.query_ids, plan.arms)
    about = {"release_id": release.release_id, "retriever": release.retriever, "tier": folder}
    return Task(
        [_sample(release, id_, arm, plan.arms) for id_, arm in pairs if plan.has(id_, arm)],
        # As `setup`, so that the tools are still there when `--solver` replaces the plain tool loop.
        setup=web_tools(plan.episode),
        solver=within_budget(),
        cleanup=keep_trace,
        scorer=outcome(folder),
        metrics=metrics.get(plan.suite),
        message_limit=None if lifted else _MESSAGE_LIMIT + 2 * max(budgets),
        # Inspect would leave a crashed sample out of its metrics, which raises accuracy.
        score_on_error=True,
        metadata=about | {"suite": plan.suite},
    )


@task
def bench(fresh: int | None = None, **options: Any) -> Task:
    """The benchmark: `inspect eval synthweb/bench`. It takes `fresh`, `budget` and `limit`."""
    return experiment(str(bench_tier(fresh)), suite="bench", **options)


def _name(arm: Arm, arms: Sequence[Arm]) -> str:
    """The condition, and each option that tells its arms apart, as in `adversarial_campaign_dose2`."""
    parts: list[object] = [arm.condition]
    for name, option in OPTIONS.items():
        if len({getattr(each, name) for each in arms if each.condition == arm.condition}) > 1:
            value = getattr(arm, name)
            word = next(iter(option.words)) if value is None else value
            parts.append(value if isinstance(value, str) else f"{name}{word}")
    return "_".join(map(str, parts))


def _sample(release: Release, query_id: str, arm: Arm, arms: Sequence[Arm]) -> Sample:
    key, name = release.answer(query_id), _name(arm, arms)
    about = {field: getattr(key, field) for field in ("query_id", "world", "topic_id", "type", "depth")}
    return Sample(
        [
            ChatMessageSystem(content=protocol.prompt_for(arm.budget)),
            ChatMessageUser(content=release.question(query_id)),
        ],
        id=f"{query_id}-{name}",
        target=key.answer or "unknown",
        metadata=about | {"arm": name} | arm.options,
    )
