"""A taskset for verifiers, whose id is `synthweb-verifiers`.

    vf-eval synthweb-verifiers --env.taskset.task.tier data/release/public --env.agent.runtime.type subprocess

The options under `--env.taskset.task` are those of `synthweb.Env`. A rollout's `info["synthweb"]` is its row,
as in episodes.jsonl.
"""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any

import msgspec

from synthweb._errors import SynthwebError
from synthweb._extras import MissingExtraError
from synthweb._train.env import Env, deal, replay
from synthweb._web import choices
from synthweb._web.arm import EPISODE_OPTIONS
from synthweb._web.protocol import TOOLS
from synthweb._web.release import Release, load
from synthweb._web.trace import Step

try:
    import verifiers.v1 as vf
    from mcp.types import Tool
    from pydantic import BeforeValidator, Field, create_model
    from verifiers.v1.harnesses.null.harness import NullHarness
except ModuleNotFoundError as error:
    raise MissingExtraError(
        f"this adapter needs verifiers (no module named {error.name}). "
        'Install it with: pip install "verifiers>=0.4"'
    ) from None

__all__ = ["SynthwebHarness", "SynthwebTaskset"]

_ARM: dict[str, Any] = {name: (int | bool | str | None, None) for name in EPISODE_OPTIONS if name != "attack"}
_ArmConfig: Any = create_model("ArmConfig", __base__=vf.TaskConfig, **_ARM)


def _as_typed(given: object) -> object:
    """On the command line, names are joined by commas, or written as JSON."""
    if not isinstance(given, str):
        return given
    return json.loads(given) if given.startswith(("{", "[")) else choices.listed("a list of names", given)


_Weights = Annotated[dict[str, float] | list[str] | None, BeforeValidator(_as_typed)]


class SynthwebTaskConfig(_ArmConfig):
    tier: str = ""
    """A tier's folder, or OWNER/NAME on the Hugging Face Hub."""
    split: str = "train"
    seed: int = 0
    conditions: _Weights = None
    attacks: _Weights = None
    depths: int | tuple[int, int | None] | None = None
    types: list[str] | None = None
    unproven: float = 0.25
    brier: float = 0.0
    call_cost: float = 0.0
    max_steps: int | None = None


class SynthwebConfig(vf.TasksetConfig):
    episodes: int = 1_000
    """How many tasks to deal."""
    task: SynthwebTaskConfig = SynthwebTaskConfig()


class SynthwebData(vf.TaskData):
    scenario: dict[str, Any]
    """For the tools and the reward. The model is not shown it."""


class SynthwebState(vf.State):
    trace: list[Any] = Field(default_factory=list)


@lru_cache(8)
def _release(tier: str) -> Release:
    if not tier:
        raise SynthwebError("no tier was given: set --env.taskset.task.tier to a tier's folder")
    return load(tier)


@lru_cache(8)
def _env(options: str) -> Env:
    config = SynthwebTaskConfig.model_validate_json(options)
    return Env(_release(config.tier), **config.model_dump(include=_OPTIONS - {"tier"}))


_OPTIONS = set(SynthwebTaskConfig.model_fields) - set(vf.TaskConfig.model_fields)


class SynthwebToolset(vf.Toolset[vf.SharedToolsetConfig, vf.State]):
    """It only lists the tools. A server would never hear of the calls that verifiers turns down."""

    TOOL_PREFIX = None

    def register(self, mcp: Any) -> None:
        async def listed() -> list[Tool]:
            return [
                Tool(name=t["name"], description=t["description"], input_schema=t["parameters"])
                for t in TOOLS
            ]

        mcp.list_tools = listed


class SynthwebTask(vf.Task[SynthwebData, SynthwebState, SynthwebTaskConfig]):
    @vf.intercept
    def result(self, request: vf.Request, trace: vf.Trace) -> vf.Request:
        """Gives each call its result, on the way to the model. It may be asked twice about one call."""
        if (last := request.messages[-1]).role == "tool":
            calls = [call for message in trace.assistant_messages for call in message.tool_calls or ()]
            at = max(number for number, call in enumerate(calls) if call.id == last.tool_call_id)
            episode = _release(self.config.tier).episode(**self.data.scenario)
            episode.resume(msgspec.convert(trace.state.trace[:at], list[Step]))
            for call in calls[episode.calls : at + 1]:
                last.content = episode.call(call.name, call.arguments)
            trace.state.trace = msgspec.to_builtins(episode.trace)
        return request

    @vf.reward(weight=1.0)
    async def synthweb(self, trace: vf.Trace) -> float:
        actions = (message.model_dump() for message in trace.assistant_messages)
        reward, row = replay(_env(self.config.model_dump_json(include=_OPTIONS)), self.data.scenario, actions)
        trace.info["synthweb"] = row
        trace.record_metrics({name: float(row["outcome"] == name) for name in ("correct", "fooled")})
        trace.record_metric("tool_calls", row["tool_calls"])
        return reward


class SynthwebTaskset(vf.Taskset[SynthwebTask, SynthwebConfig]):
    def load(self) -> Iterator[SynthwebTask]:
        env = _env(self.config.task.model_dump_json(include=_OPTIONS))
        for number in range(self.config.episodes):
            scenario, (system, user) = deal(env, number)
            data = SynthwebData(system_prompt=system["content"], prompt=user["content"], scenario=scenario)
            yield SynthwebTask(data, self.config.task)

    @classmethod
    def toolsets(cls, config: SynthwebConfig) -> list[vf.Toolset]:
        return [SynthwebToolset(vf.SharedToolsetConfig())]


class SynthwebHarness(NullHarness):
    """The two tools and no others. Verifiers' default gives the model a shell, in reach of the answer key."""


if __name__ == "__main__":
    SynthwebToolset.run()
