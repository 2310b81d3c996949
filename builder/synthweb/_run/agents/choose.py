"""Who answers a run's questions, and how a function or a scripted reader does."""

import asyncio
import inspect
import json
import shlex
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, is_dataclass, replace
from functools import partial
from typing import Any

import msgspec

from synthweb._errors import SynthwebError
from synthweb._format.params import ModelParams
from synthweb._llm.client import Client
from synthweb._llm.endpoint import Limits
from synthweb._readers import POLICIES, ScriptedAnswer, run_policy
from synthweb._run.agents.command import Command
from synthweb._run.agents.model import model_agent
from synthweb._run.results import UNANSWERED, Attempt
from synthweb._run.run_record import RunKind
from synthweb._web import choices
from synthweb._web.episode import Episode
from synthweb._web.plugins import Plugin, Role, describe_error, load_plugin
from synthweb._web.views import BudgetSpent, ToolError

AGENT = Role("agent", ("episode",), "text, or a dict with `answer`")


@dataclass(frozen=True)
class Agent:
    kind: RunKind
    name: str
    answer: Callable[[Episode], Attempt]
    client: Client | None = None
    plugin: Plugin | None = None
    command: Command | None = None


def choose_agent(
    model: object,
    policy: object,
    agent: object,
    command: Command | None,
    concurrency: int | None,
    **options: Any,
) -> Agent:
    """`options` are those of the model."""
    given = [each for each in (model, policy, agent, command) if each is not None]
    if len(given) != 1 or isinstance(given[0], list | tuple):
        raise SynthwebError(
            "give one of `model`, `policy`, `agent` and `command`. A run has one agent; `compare` sets two "
            "side by side."
        )
    if given[0] == "":
        raise SynthwebError("the name given to `model`, `policy` or `agent` is empty")
    if model is not None:
        client = connect(model, concurrency, **options)
        return Agent("model", str(model), partial(model_agent, client), client)
    if stray := [name for name, value in options.items() if value is not None]:
        raise SynthwebError(f"`{stray[0]}` needs `model`")
    if command:
        name = command.without_secrets(shlex.join(command.words))
        return Agent("command", name, command.answer, command=command)
    if agent is not None:
        plugin = load_plugin(agent, AGENT)
        name = agent if isinstance(agent, str) else plugin.name
        return Agent("agent", name, partial(_own, plugin), plugin=plugin)
    if not isinstance(policy, str) or policy not in POLICIES:
        raise SynthwebError(f"unknown policy {policy!r}: use one of {', '.join(POLICIES)}")
    return Agent("policy", policy, partial(_scripted, policy))


def _scripted(name: str, episode: Episode) -> Attempt:
    try:
        said = run_policy(name, episode.web.world, episode.query_id, episode)
    except ToolError as error:
        said = ScriptedAnswer(None, f"The scripted reader {name} gave up: {error}.")
    return Attempt(reply=said.text)


def connect(model: object, concurrency: int | None = None, **options: Any) -> Client:
    if options.get("temperature") is not None:
        options["temperature"] = choices.amount("temperature", options["temperature"], 2)
    if options.get("max_tokens") is not None:
        options["max_tokens"] = choices.whole("max_tokens", options["max_tokens"], 16, 10**7)
    try:
        params = msgspec.convert({"model": model, **options}, ModelParams)
    except msgspec.ValidationError as error:
        raise SynthwebError(f"an option of the model is wrong: {error}") from None
    limits = Limits.from_environment()
    return Client(params, replace(limits, concurrency=concurrency or limits.concurrency))


class BlindEpisode:
    """What an agent is handed. Its public names tell nothing of the condition or the answer."""

    def __init__(self, episode: Episode) -> None:
        self.question, self.prompt = episode.question, episode.prompt
        self.search, self.read_article = episode.search, episode.read_article
        self._episode = episode

    @property
    def calls_left(self) -> int | None:
        """What remains of the budget, or None where there is none."""
        return self._episode.calls_left


def _own(agent: Plugin, episode: Episode) -> Attempt:
    try:
        returned = agent.function(BlindEpisode(episode))
        returned = asyncio.run(returned) if inspect.iscoroutine(returned) else returned
        if is_dataclass(returned) and not isinstance(returned, type):
            returned = asdict(returned)
        if isinstance(returned, Mapping) and "answer" in returned:
            silent = returned["answer"] is None or not str(returned["answer"]).strip()
            returned = "" if silent else json.dumps(dict(returned), default=str, ensure_ascii=False)
    except BudgetSpent:
        # Not an abstention, which is the right reply to some questions.
        advice = "Catch SynthwebError and answer, or watch episode.calls_left."
        return Attempt(status=UNANSWERED, detail=f"the agent {agent.name} ran out of calls. {advice}")
    except (Exception, SystemExit) as error:
        return Attempt(status="error", detail=str(agent.fault(f"raised {describe_error(error)}")))
    if isinstance(returned, str):
        return Attempt(reply=returned)
    return Attempt(status="error", detail=str(agent.wrong_return(returned)))
