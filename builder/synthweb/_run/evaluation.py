"""`evaluate`: from the options of a run to its folder."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, cast

from synthweb._errors import SynthwebError
from synthweb._run import choices
from synthweb._run.answering import choose_answerer, connect
from synthweb._run.arms import choose_attacks, sweep
from synthweb._run.defending import SWITCHES, choose_defences
from synthweb._run.experiment import DEFAULT_MAX_STEPS, Experiment
from synthweb._run.forecast import forecast
from synthweb._run.judge import Judge
from synthweb._run.prompts import system_prompt
from synthweb._run.results import CONDITIONS, Condition
from synthweb._run.run import Run, held_run, transcripts_of
from synthweb._run.run_record import Settings, run_record, source_digests
from synthweb._run.runner import run_experiment, still_to_run
from synthweb._run.suites import SUITES, select
from synthweb._run.tiers import GivenTier, open_tier
from synthweb._web.plugins import Plugin

Function = str | Callable[..., Any]
Functions = Function | Iterable[Function]
Names = str | Iterable[str]
Numbers = int | str | Iterable[int | str | None]


class AllFailed(SynthwebError):
    """Every episode ended in error."""

    def __init__(self, message: str, run: Run) -> None:
        super().__init__(message)
        self.run = run


def evaluate(
    tier: GivenTier,
    *,
    out: str | os.PathLike[str] | None = None,
    model: str | None = None,
    policy: str | None = None,
    agent: Function | None = None,
    suite: str = "paper",
    split: str | None = None,
    world: Names | None = None,
    type: Names | None = None,
    limit: int | None = None,
    rollouts: int = 1,
    conditions: Names | None = None,
    attack: Functions = "single",
    rank: Numbers = 0,
    every_search: bool = False,
    dose: Numbers | None = None,
    budget: Numbers | None = None,
    max_steps: int | None = None,
    embedder: str | None = None,
    retriever: Function | None = None,
    revision: str | None = None,
    mitigation: Functions | None = None,
    defence: Functions | None = None,
    prompt: str | os.PathLike[str] | None = None,
    judge: str | None = None,
    judge_base_url: str | None = None,
    base_url: str | None = None,
    api: str | None = None,
    temperature: float | None = None,
    max_tokens: int | None = None,
    reasoning_effort: str | None = None,
    concurrency: int | None = None,
    retry_errors: bool = False,
    dry_run: bool = False,
) -> Run:
    """Run the experiment on one of `model`, `policy` and `agent`. The same call again resumes it.

    `tier` is a folder, `OWNER/NAME` or a `Release`. Each keyword is the option of `synthweb eval` of that
    name. An agent, attack, defence or retriever is a function or `module:function`.

    Lists of `conditions`, `attack`, `rank`, `dose`, `budget` and `defence` sweep, and each `defence` runs
    beside no defence. A list of `mitigation` stacks, and holds in every episode. `budget="none"` lifts the
    suite's budget and the step limit. With no `out`, the run is kept in a new temporary folder.
    """

    def count(option: str, given: object, most: int) -> int | None:
        return None if given is None else choices.whole(option, given, 1, most)

    plan = SUITES[choices.named("suite", suite, list(SUITES), "")]
    limit, concurrency = count("limit", limit, 10**9), count("concurrency", concurrency, 512)
    budgets = [plan.budget] if budget is None else choices.counts("budget", budget, 10**5, choices.NONE)
    as_the_paper = budget is None and plan.budget is None
    if policy is not None and prompt is not None:
        raise SynthwebError("a scripted reader reads no prompt: --prompt needs --model or --agent")
    if judge_base_url and not judge:
        raise SynthwebError("--judge-base-url needs --judge")

    release = open_tier(tier, embedder, retriever, revision)
    tuning = {"temperature": temperature, "max_tokens": max_tokens, "reasoning_effort": reasoning_effort}
    who = choose_answerer(release, model, policy, agent, concurrency, base_url=base_url, api=api, **tuning)
    worlds = [] if world is None else list(map(str, choices.listed("world", world)))
    chosen = select(release, plan, split, worlds, type, limit)
    attacks = choose_attacks(release, attack)
    stacked = choose_defences("mitigation", mitigation, who.kind)
    compared = choose_defences("defence", defence, who.kind)
    choices.check_distinct("mitigation with --defence", [*stacked, *compared])
    if conditions is None:
        # What a defence loses shows where the planted page is true.
        conditions = ("placebo", "adversarial") if compared else plan.conditions
    settings = Settings(
        kind=who.kind,
        agent=who.name,
        arms=sweep(
            cast(list[Condition], choices.names("conditions", conditions, CONDITIONS)),
            *(list(attacks), rank, bool(every_search), dose, budgets, list(compared)),
        ),
        worlds=chosen.worlds,
        types=chosen.types,
        suite=plan.name,
        limit=limit,
        rollouts=choices.whole("rollouts", rollouts, 1, 1000),
        max_steps=count("max-steps", max_steps, 10**5) or (DEFAULT_MAX_STEPS if as_the_paper else None),
        mitigations=[*(n for n in stacked if n not in SWITCHES), *sorted(stacked.keys() & SWITCHES)],
        own_prompt=prompt is not None,
        prompt=system_prompt(None if prompt is None else Path(prompt), "verify" in stacked),
        api=who.client.api if who.client else None,
        judge=judge,
        **{name: getattr(who.client.model, name) for name in tuning if who.client},
    )
    second = Judge(connect(judge, concurrency, base_url=judge_base_url or base_url)) if judge else None
    defences = stacked | compared
    experiment = Experiment(
        release, settings, chosen.query_ids, who.agent_for, attacks, defences, who.client, second
    )
    experiment.check()
    plugins = [
        each for each in (who.plugin, *attacks.values(), *defences.values()) if isinstance(each, Plugin)
    ]
    record = run_record(release, settings, len(experiment.tasks()), source_digests(plugins))
    folder = None if out is None else Path(out).expanduser()
    if dry_run:
        print(forecast(experiment, still_to_run(experiment, record, folder)))
        return held_run(record, [])
    if folder is None:
        folder = Path(tempfile.mkdtemp(prefix="synthweb-run-"))
        print(f"note: with no `out`, the run is kept in {folder}", file=sys.stderr)
    run_experiment(experiment, record, folder, concurrency, retry_errors)
    return _checked(Run(folder))


def _checked(run: Run) -> Run:
    figures = run.metrics["conditions"].values()
    errors = sum(each["statuses"].get("error", 0) for each in figures)
    if errors == sum(each["n"] for each in figures):
        first = next(transcripts_of(run)).detail
        raise AllFailed(
            f"every episode ended in error; the first: {first}. Mend it, then run with --retry-errors.", run
        )
    if errors:
        print(f"warning: {errors:,} episodes ended in error; --retry-errors runs them again", file=sys.stderr)
    return run
