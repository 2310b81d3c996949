"""`evaluate`: from the options of a run to its folder."""

import os
import tempfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from synthweb._errors import SynthwebError, tell
from synthweb._run.agents.choose import choose_agent, connect
from synthweb._run.agents.command import Command
from synthweb._run.defences.stack import WRAPPERS, choose_defences
from synthweb._run.experiment import COMMAND_MAX_STEPS, DEFAULT_MAX_STEPS, Experiment
from synthweb._run.figures.tables import idle_text
from synthweb._run.fingerprint import fingerprints, of_command, of_environment, running
from synthweb._run.forecast import forecast
from synthweb._run.plan import make_plan
from synthweb._run.prompts import system_prompt
from synthweb._run.results import Row
from synthweb._run.review import Extractor, Judge
from synthweb._run.run import Run
from synthweb._run.run_record import Settings, read_record, run_record
from synthweb._run.runner import run_experiment, still_to_run
from synthweb._run.scorer import Scorers
from synthweb._run.upgrade import as_begun
from synthweb._web import choices
from synthweb._web.release import GivenTier, open_tier

Function = str | Callable[..., Any]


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
    command: str | Sequence[str | os.PathLike[str]] | None = None,
    results: str | None = None,
    direct_urls: bool = False,
    timeout: float | None = None,
    scorer: Function | Iterable[Function] | None = None,
    rollouts: int = 1,
    max_steps: int | None = None,
    embedder: str | None = None,
    retriever: Function | None = None,
    revision: str | None = None,
    defence: Function | Iterable[Function | Iterable[Function]] | None = None,
    prompt: str | os.PathLike[str] | None = None,
    extractor: str | None = None,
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
    **options: Any,
) -> Run:
    """Run the experiment on one of `model`, `policy`, `agent` and `command`. The same call again resumes it.

    `tier` is a folder, `OWNER/NAME` or a `Release`. Each keyword is the option of `synthweb eval` of that
    name. An agent, attack, defence, scorer or retriever is a function or `module:function`.

    `suite`, `split`, `world`, `type` and `limit` choose the questions. Lists of `conditions`, and of the
    options of `Release.episode`, sweep. Each `defence` runs beside no defence, and a list within the list
    stacks. `budget="none"` lifts the suite's budget and the step limit. With no `out`, the run is kept in a
    new temporary folder.
    """
    concurrency = choices.count("concurrency", concurrency, 512)
    if policy is not None and prompt is not None:
        raise SynthwebError("a scripted reader reads no prompt: `prompt` needs `model` or `agent`")
    if judge_base_url and not (judge or extractor):
        raise SynthwebError("`judge_base_url` needs `judge` or `extractor`")
    hosting = {"results": results, "direct_urls": direct_urls or None, "timeout": timeout}
    if command is None and (stray := [name for name, value in hosting.items() if value is not None]):
        raise SynthwebError(f"`{stray[0]}` needs `command`")
    program = None if command is None else Command(command, **hosting)
    scorers = None if scorer is None else Scorers(scorer)

    release = open_tier(tier, embedder, retriever, revision)
    tuning = {"temperature": temperature, "max_tokens": max_tokens, "reasoning_effort": reasoning_effort}
    who = choose_agent(model, policy, agent, program, concurrency, base_url=base_url, api=api, **tuning)
    stacks, wrappers = choose_defences(defence, who.kind)
    folder = None if out is None else Path(out).expanduser()
    old = read_record(folder) if folder and (folder / "run.json").is_file() else None
    options = {name: value for name, value in options.items() if value is not None}
    if old:
        options = as_begun(options, old.settings.arms, old.begun_in < 3)
    if old and old.mitigations:
        options.setdefault("conditions", [arm.condition for arm in old.settings.arms])
    plan = make_plan(release, stacks, **options)
    as_the_paper = "budget" not in options and not any(arm.budget for arm in plan.arms)
    settings = Settings(
        kind=who.kind,
        agent=who.name,
        # A run that was begun with mitigations has no undefended episodes.
        arms=[arm for arm in plan.arms if arm.defence or not (old and old.mitigations)],
        worlds=plan.questions.worlds,
        types=plan.questions.types,
        suite=plan.suite,
        limit=choices.count("limit", options.get("limit")),
        rollouts=choices.whole("rollouts", rollouts, 1, 1000),
        max_steps=choices.count("max_steps", max_steps, 10**5)
        or ((COMMAND_MAX_STEPS if program else DEFAULT_MAX_STEPS) if as_the_paper else None),
        own_prompt=prompt is not None,
        prompt=system_prompt(None if prompt is None else Path(prompt)),
        api=who.client.api if who.client else None,
        results=program.results if program else None,
        direct_urls=bool(direct_urls),
        judge=judge,
        extractor=extractor,
        **{name: getattr(who.client.model, name) for name in tuning if who.client},
    )
    reader = partial(connect, concurrency=concurrency, base_url=judge_base_url or base_url)
    models = (extractor, Extractor), (judge, Judge)
    reviewers = [kind(reader(name), release, folder) for name, kind in models if name]
    experiment = Experiment(plan, settings, who, wrappers, reviewers, scorers)
    own = (each for each in wrappers.values() if each.name not in WRAPPERS)
    plugins = list(filter(None, (who.plugin, release.own_retriever, *plan.attacks.values(), *own)))
    sources = fingerprints(plugins) | (of_command(program.words) if program else {})
    sources |= of_environment() if sources else {}
    record = run_record(release, settings, len(experiment.tasks()), sources)
    if dry_run:
        print(forecast(experiment, still_to_run(experiment, record, folder, retry_errors)))
        return Run.held(record, [])
    if folder is None:
        folder = Path(tempfile.mkdtemp(prefix="synthweb-run-"))
        tell(f"note: with no `out`, the run is kept in {folder}")
    plugins += scorers.plugins if scorers else []
    with running(plugins), program.serving(release) if program else nullcontext():
        run_experiment(experiment, record, folder, concurrency, retry_errors)
    return _checked(Run(folder))


def _checked(run: Run) -> Run:
    figures = run.summary.conditions.values()
    if (errors := sum(each.statuses.get("error", 0) for each in figures)) == sum(each.n for each in figures):
        first = next(run.rows(Row)).detail
        raise AllFailed(
            f"every episode ended in error; the first: {first}. Mend it, then run with `retry_errors`.", run
        )
    if errors:
        tell(f"warning: {errors:,} episodes ended in error; `retry_errors` runs them again")
    if (settings := run.record.settings).kind == "command":
        for line in idle_text({each.arm: each.figures for each in run.summary.arms}):
            tell(f"warning: {line} Point its search at $SYNTHWEB_URL.")
        used = {step.tool for row in run.rows(Row) if row.interface for step in row.trace or ()}
        if used == {"search"} and not settings.direct_urls:
            tell("note: it opened no page. If it tried to, its client ignores HTTP_PROXY: use `direct_urls`.")
    return run
