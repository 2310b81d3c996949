"""About how many tokens a model will use, said before any is paid for."""

from collections.abc import Sequence
from math import inf
from statistics import fmean

from synthweb._llm.messages import rough_tokens
from synthweb._run.experiment import Experiment
from synthweb._run.results import Task
from synthweb._web.protocol import TOOLS, article_text, hits_text
from synthweb._web.views import DEFAULT_K

SPARE_CALLS = 5
"""Calls beyond a question's depth. The paper's strongest model made about six on questions of one fact."""
REPLY_TOKENS = 60
_SAMPLE = 50


def forecast(experiment: Experiment, tasks: Sequence[Task]) -> str:
    count = f"{len(tasks):,} episode{'s' * (len(tasks) != 1)} to run"
    if not (tasks and experiment.agent.client):
        return f"{count}."
    calls = [_calls(experiment, task) for task in tasks]
    opening = rough_tokens(f"{experiment.settings.prompt}{TOOLS}") + REPLY_TOKENS
    each_call = _result_tokens(experiment) + REPLY_TOKENS
    # Each request repeats the conversation so far.
    sent = sum((made + 1) * (opening + each_call * made / 2) for made in calls)
    written = REPLY_TOKENS * (sum(calls) + len(calls))
    return (
        f"{count}: about {_round(sent)} tokens in and {_round(written)} out, if the model makes "
        f"{fmean(calls):.0f} tool calls in each, one at a time. Reasoning, defences and a judge add to that. "
        "SYNTHWEB_TOKEN_BUDGET stops a run at a number of tokens."
    )


def _calls(experiment: Experiment, task: Task) -> float:
    if task.arm.condition == "closed_book":
        return 0
    key = experiment.plan.release.answer(task.query_id)
    wanted = (key.depth or len(key.fact_ids)) + SPARE_CALLS
    if experiment.plan.suite == "bench":
        wanted = task.arm.budget or wanted
    return min(wanted, task.arm.budget or inf, experiment.step_limit(task.arm) or inf)


def _result_tokens(experiment: Experiment) -> float:
    """The mean of a list of results and of a page, in the first world."""
    world = experiment.plan.release.world(experiment.settings.worlds[0])
    hits = [world.standing().hit(article_id) for article_id in sorted(world.standing().rows)[:_SAMPLE]]
    page = fmean(rough_tokens(article_text(world.article(hit.article_id))) for hit in hits)
    return (page + rough_tokens(hits_text(hits)) * DEFAULT_K / len(hits)) / 2


def _round(number: float) -> str:
    return f"{float(f'{number:.2g}'):,.0f}"
