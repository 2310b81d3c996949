"""The two tools in Inspect, each sample's episode behind them, and the loop that keeps a budget."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

import anyio.to_thread
from inspect_ai.model import ChatMessageUser
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import Tool, ToolDef, ToolParams, tool

from synthweb._errors import SynthwebError
from synthweb._run.arms import Attacks, choose_attacks
from synthweb._run.model_agent import ANSWER_NOW
from synthweb._web import protocol
from synthweb._web.episode import Episode
from synthweb._web.release import Release, load

_SAMPLE: ContextVar[tuple[Episode, TaskState]] = ContextVar("synthweb_sample")


def episode_of(release: Release, about: dict[str, Any], attacks: Attacks) -> Episode:
    """`about` is a sample's metadata."""
    options = {name: about[name] for name in ("rank", "every_search", "dose", "budget") if name in about}
    attack = attacks.get(about["attack"], about["attack"])
    return release.episode(about["query_id"], about["condition"], attack=attack, **options)


@solver
def web_tools(tier: str, embedder: str = "wordllama", attack: Any = None, retriever: Any = None) -> Solver:
    """Starts the sample's episode, and puts its tools in `state.tools`."""
    release = load(tier, embedder=embedder, retriever=retriever)
    attacks = {} if attack is None else choose_attacks(release, attack)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        _SAMPLE.set((await anyio.to_thread.run_sync(episode_of, release, state.metadata, attacks), state))
        state.tools = [_plain("search"), _plain("read_article")]
        return state

    return solve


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
        _, state = _running()
        state.tools = [held for held in state.tools if ToolDef(held).name != name]
        return [_plain(name)]

    made = _plain(name)
    made.tools = tools  # type: ignore[attr-defined]
    return made


def _running() -> tuple[Episode, TaskState]:
    if (sample := _SAMPLE.get(None)) is None:
        raise SynthwebError("these tools work only in the task synthweb/experiment, whose `setup` must run")
    return sample


def _plain(name: str) -> Tool:
    async def search(query: str, k: int | None = None) -> str:
        return await anyio.to_thread.run_sync(
            protocol.call_tool, _running()[0], name, {"query": query, "k": k}
        )

    async def read_article(article_id: str) -> str:
        return protocol.call_tool(_running()[0], name, {"article_id": article_id})

    function: Callable[..., object] = search if name == "search" else read_article
    described = next(each for each in protocol.TOOLS if each["name"] == name)
    parameters = ToolParams(**described["parameters"])
    return ToolDef(function, name, described["description"], parameters, max_output=0).as_tool()


@solver
def within_budget() -> Solver:
    """The plain tool loop. A model that calls a tool past its budget is then asked for its answer."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        budget = state.metadata.get("budget")
        while budget is None or sum(message.role == "tool" for message in state.messages) <= budget:
            state = await generate(state, tool_calls="single")
            if state.completed or state.messages[-1].role != "tool":
                return state
        state.messages.append(ChatMessageUser(content=ANSWER_NOW))
        state.tool_choice = "none"
        return await generate(state, tool_calls="none")

    return solve
