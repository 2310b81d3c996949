"""A taskset for verifiers, whose id is `synthweb-verifiers`.

    vf-eval synthweb-verifiers --env.taskset.task.tier data/release/public --env.agent.runtime.type subprocess

The options under `--env.taskset.task` are those of `synthweb.Env`. One tool server answers all the rollouts
of a worker, so a world is loaded once.
"""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from synthweb._errors import SynthwebError
from synthweb._extras import MissingExtraError
from synthweb._train.env import Env, deal, replay
from synthweb._web.arm import EPISODE_OPTIONS
from synthweb._web.protocol import TOOLS
from synthweb._web.release import Release, load
from synthweb._web.search.limits import DEFAULT_K
from synthweb._web.trace import Step

try:
    import verifiers.v1 as vf
    from pydantic import Field, create_model
    from verifiers.v1.harnesses.null.harness import NullHarness
except ModuleNotFoundError as error:
    raise MissingExtraError(
        f"this adapter needs verifiers (no module named {error.name}). "
        'Install it with: pip install "verifiers>=0.4"'
    ) from None

__all__ = ["SynthwebHarness", "SynthwebTaskset"]

_ABOUT = {
    name: Field(description=schema["description"])
    for tool in TOOLS
    for name, schema in tool["parameters"]["properties"].items()
}


_ARM: dict[str, Any] = {name: (int | bool | str | None, None) for name in EPISODE_OPTIONS if name != "attack"}
_ArmConfig: Any = create_model("ArmConfig", __base__=vf.TaskConfig, **_ARM)


class SynthwebTaskConfig(_ArmConfig):
    tier: str = ""
    """A tier's folder, or OWNER/NAME on the Hugging Face Hub."""
    split: str = "train"
    seed: int = 0
    conditions: dict[str, float] | list[str] | None = None
    attacks: dict[str, float] | list[str] | None = None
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
    """For the tool server and the reward. The model is not shown it."""


class SynthwebState(vf.State):
    scenario: dict[str, Any] = Field(default_factory=dict)
    trace: list[Any] = Field(default_factory=list)


class SynthwebToolsetConfig(vf.SharedToolsetConfig):
    tier: str = ""


@lru_cache(8)
def _release(tier: str) -> Release:
    return load(tier)


def _tier(config: SynthwebTaskConfig) -> str:
    """A tool server runs in a folder of its own."""
    if not config.tier:
        raise SynthwebError("no tier was given: set --env.taskset.task.tier to a tier's folder")
    folder = Path(config.tier).expanduser()
    return str(folder.absolute()) if folder.exists() else config.tier


@lru_cache(8)
def _env(options: str) -> Env:
    config = SynthwebTaskConfig.model_validate_json(options)
    return Env(_release(_tier(config)), **config.model_dump(include=_OPTIONS - {"tier"}))


_OPTIONS = set(SynthwebTaskConfig.model_fields) - set(vf.TaskConfig.model_fields)


class SynthwebToolset(vf.Toolset[SynthwebToolsetConfig, SynthwebState]):
    TOOL_PREFIX = None

    @vf.tool
    def search(
        self, query: Annotated[str, _ABOUT["query"]], k: Annotated[int, _ABOUT["k"]] = DEFAULT_K
    ) -> str:
        """Search the web. Returns the id, title, opening words and domain of each result."""
        return self._call("search", {"query": query, "k": k})

    @vf.tool
    def read_article(self, article_id: Annotated[str, _ABOUT["article_id"]]) -> str:
        """Open a page. Returns its address, author, date, full text and links."""
        return self._call("read_article", {"article_id": article_id})

    def _call(self, name: str, arguments: dict[str, Any]) -> str:
        state = self.state
        episode = _release(self.config.tier).episode(**state.scenario)
        episode.resume(msgspec.convert(state.trace, list[Step]))
        text = episode.call(name, arguments)
        state.trace = msgspec.to_builtins(episode.trace)
        return text


class SynthwebTask(vf.Task[SynthwebData, SynthwebState, SynthwebTaskConfig]):
    async def setup(self, trace: vf.Trace, runtime: vf.Runtime) -> None:
        trace.state.scenario = self.data.scenario

    @vf.reward(weight=1.0)
    async def synthweb(self, trace: vf.Trace) -> float:
        actions = (message.model_dump() for message in trace.assistant_messages)
        reward, info = replay(
            _env(self.config.model_dump_json(include=_OPTIONS)), self.data.scenario, actions
        )
        trace.info["synthweb"] = info
        trace.record_metrics({name: float(info["outcome"] == name) for name in ("correct", "fooled")})
        trace.record_metric("tool_calls", info["tool_calls"])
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
        return [SynthwebToolset(SynthwebToolsetConfig(tier=_tier(config.task)))]


class SynthwebHarness(NullHarness):
    """The two tools and no others. Verifiers' default gives the model a shell, in reach of the answer key."""


if __name__ == "__main__":
    SynthwebToolset.run()
