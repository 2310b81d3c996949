"""Who answers a run's questions, and the endpoints that it needs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from synthweb._errors import SynthwebError
from synthweb._format.params import ModelParams
from synthweb._llm.client import Client
from synthweb._llm.endpoint import Limits
from synthweb._readers import POLICIES
from synthweb._run import agents, choices
from synthweb._run.model_agent import model_agent
from synthweb._run.run_record import RunKind
from synthweb._web.plugins import Plugin, load_plugin
from synthweb._web.release import Release


@dataclass(frozen=True)
class Answerer:
    """`agent_for` is given the name of a control loop, or None."""

    kind: RunKind
    name: str
    agent_for: Callable[[str | None], agents.Agent]
    client: Client | None = None
    plugin: Plugin | None = None


def choose_answerer(
    release: Release, model: object, policy: object, agent: object, concurrency: int | None, **options: Any
) -> Answerer:
    """`options` are those of the model."""
    given = [each for each in (model, policy, agent) if each is not None]
    if len(given) != 1 or isinstance(given[0], list | tuple):
        raise SynthwebError(
            "give one of --model, --policy and --agent. A run has one agent; `compare` sets two side by side."
        )
    if given[0] == "":
        raise SynthwebError("the name given to --model, --policy or --agent is empty")
    if model is not None:
        client = connect(model, concurrency, **options)
        return Answerer("model", str(model), lambda loop: model_agent(client, loop), client)
    if stray := [name for name, value in options.items() if value is not None]:
        raise SynthwebError(f"--{stray[0].replace('_', '-')} needs --model")
    if agent is not None:
        plugin = load_plugin(agent, agents.AGENT)
        name = agent if isinstance(agent, str) else plugin.name
        return Answerer("agent", name, lambda _: agents.own_agent(plugin), plugin=plugin)
    if not isinstance(policy, str) or policy not in POLICIES:
        raise SynthwebError(f"unknown policy {policy!r}: use one of {', '.join(POLICIES)}")
    return Answerer("policy", policy, lambda _: agents.policy_agent(policy, release))


def connect(model: object, concurrency: int | None = None, **options: Any) -> Client:
    if options.get("temperature") is not None:
        options["temperature"] = choices.fraction("temperature", options["temperature"], 2)
    if options.get("max_tokens") is not None:
        options["max_tokens"] = choices.whole("max-tokens", options["max_tokens"], 16, 10**7)
    try:
        params = msgspec.convert({"model": model, **options}, ModelParams)
    except msgspec.ValidationError as error:
        raise SynthwebError(f"an option of the model is wrong: {error}") from None
    limits = Limits.from_environment()
    return Client(params, replace(limits, concurrency=concurrency or limits.concurrency))
