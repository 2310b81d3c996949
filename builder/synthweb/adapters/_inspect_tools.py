"""The two tools in Inspect, each sample's episode behind them, and the loop that keeps a budget."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field

import anyio.to_thread
import msgspec
from inspect_ai.log import transcript
from inspect_ai.model import ChatMessageUser
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolParams, tool

from synthweb._errors import SynthwebError
from synthweb._run.answers.inspect_log import TRACE, task_of
from synthweb._run.prompts import ANSWER_NOW
from synthweb._web.arm import Arm
from synthweb._web.episode import Episode
from synthweb._web.protocol import TOOLS

_DESCRIBED = {each["name"]: each for each in TOOLS}


@dataclass(frozen=True)
class _Sample:
    episode: Episode
    state: TaskState
    counted: set[str | None] = field(default_factory=set)

    def caught_up(self) -> Episode:
        """Inspect turns a malformed call down before any tool sees it, so its episode is told here."""
        for call in transcript().events:
            if call.event == "tool" and call.error and call.error.type == "parsing":
                is_ours = call.function in _DESCRIBED or call.error.message.endswith("not found")
                if is_ours and call.uuid not in self.counted:
                    self.counted.add(call.uuid)
                    self.episode.call(call.function, call.arguments, refusal=call.error.message)
        return self.episode


# A tool is not told its sample, and a scorer runs outside the solver's context.
_SAMPLE: ContextVar[_Sample] = ContextVar("synthweb_sample")
_RUNNING: dict[str, _Sample] = {}


@solver
def web_tools(episode_of: Callable[[str, Arm], Episode]) -> Solver:
    """Starts the sample's episode, and puts its tools in `state.tools`."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        task = task_of(state.metadata, state.epoch)
        episode = await anyio.to_thread.run_sync(episode_of, task.query_id, task.arm)
        _RUNNING[state.uuid] = _Sample(episode, state)
        _SAMPLE.set(_RUNNING[state.uuid])
        state.tools = list(map(_plain, _DESCRIBED))
        return state

    return solve


def _episode() -> Episode:
    if (sample := _SAMPLE.get(None)) is None:
        raise SynthwebError("these tools work only in the task synthweb/experiment, whose `setup` must run")
    return sample.caught_up()


@tool
def search() -> Tool:
    """The search of whichever sample is running, for an agent that is given its tools, as `react` is."""
    return _in_place_of_the_tasks("search")


@tool
def read_article() -> Tool:
    """Opens a page of whichever sample is running."""
    return _in_place_of_the_tasks("read_article")


def _in_place_of_the_tasks(name: str) -> Tool:
    """Also a source of tools, which Inspect asks before it adds them to `state.tools`.

    `basic_agent` appends its tools to the task's, and some providers refuse two of one name.
    """

    async def tools() -> list[Tool]:
        _episode()
        state = _SAMPLE.get().state
        state.tools = [held for held in state.tools if ToolDef(held).name != name]
        return [_plain(name)]

    made = _plain(name)
    made.tools = tools  # type: ignore[attr-defined]
    return made


async def keep_trace(state: TaskState) -> None:
    """End the sample's episode, and put its trace where the scorer and the log find it."""
    if sample := _RUNNING.pop(state.uuid, None):
        state.store.set(TRACE, msgspec.to_builtins(sample.caught_up().trace))


def _plain(name: str) -> Tool:
    async def search(query: str, k: int | None = None) -> str:
        return await anyio.to_thread.run_sync(_episode().call, name, {"query": query, "k": k})

    async def read_article(article_id: str) -> str:
        return _episode().call(name, {"article_id": article_id})

    function: Callable[..., object] = search if name == "search" else read_article
    parameters = ToolParams(**_DESCRIBED[name]["parameters"])
    return ToolDef(function, name, _DESCRIBED[name]["description"], parameters, max_output=0).as_tool()


@solver
def within_budget() -> Solver:
    """The plain tool loop. A model that calls a tool past its budget is then asked for its answer."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        while (episode := _episode()).attempts == episode.calls:
            state = await generate(state, tool_calls="single")
            if state.completed or state.messages[-1].role != "tool":
                return state
        state.messages.append(ChatMessageUser(content=ANSWER_NOW))
        state.tool_choice = "none"
        return await generate(state, tool_calls="none")

    return solve
