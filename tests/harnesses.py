"""A scripted agent, and a function for each harness that takes it through one episode and gives the row.

Each imports what it needs, since verifiers cannot be installed beside the others.
"""

import asyncio
import json
import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

import pytest

import synthweb
from experiments import command, episodes
from fake_endpoint import FakeEndpoint, Say, streamed

ARM = {"conditions": "adversarial", "attacks": "single", "types": "single"}


@dataclass
class Script:
    """`calls` are (tool, arguments). `seen` gets what the harness shows the agent for each."""

    tier: Path
    folder: Path
    query_id: str
    budget: int
    calls: list
    answer: str
    seen: list = field(default_factory=list)

    @property
    def reply(self):
        return f"Answer: {self.answer}\nConfidence: 0.9\nExplanation: A page says so."

    @property
    def order(self):
        return {"query_id": self.query_id, "condition": "adversarial", "budget": self.budget}

    @property
    def plan(self):
        """Its question is the first of these."""
        return {
            "split": "dev",
            "type": "single",
            "limit": 1,
            "conditions": "adversarial",
            "budget": self.budget,
        }

    def episode(self):
        return synthweb.load(self.tier).episode(**self.order)

    def model(self, asked):
        self.seen[:] = asked.tool_results
        left = self.calls[len(self.seen) :]
        return Say(calls=left[:1]) if left else Say(self.reply)

    def saved(self):
        (row,) = episodes(self.folder)
        return row


def model(script):
    with FakeEndpoint(script.model) as server:
        synthweb.evaluate(script.tier, model="m", base_url=server.url, out=script.folder, **script.plan)
    return script.saved()


def function(script):
    def agent(episode):
        for tool, arguments in script.calls:
            try:
                script.seen.append(repr(getattr(episode, tool)(**arguments)))
            except synthweb.SynthwebError as error:
                script.seen.append(str(error))
        return script.reply

    synthweb.evaluate(script.tier, agent=agent, out=script.folder, **script.plan)
    return script.saved()


def inspect(script):
    """The row of its log, which must agree with the score that Inspect shows."""
    import inspect_ai
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    def reply(messages, *_):
        script.seen[:] = [each.error.message if each.error else each.text for each in messages[3::2]]
        left = script.calls[len(script.seen) :]
        output = (
            ModelOutput.for_tool_call("m", *left[0]) if left else ModelOutput.from_content("m", script.reply)
        )
        output.usage = ModelUsage()  # Else the mock model downloads a tokenizer.
        return output

    logs = str(script.folder.with_name("logs"))
    with mock.patch.dict(os.environ, XDG_DATA_HOME=logs):
        (log,) = inspect_ai.eval(
            "synthweb/experiment",
            get_model("mockllm/model", custom_outputs=reply, memoize=False),
            task_args={"tier": str(script.tier), **script.plan},
            log_dir=logs,
            display="none",
        )
    (row,) = synthweb.score(script.tier, log.location).episodes
    score = log.samples[0].scores["outcome"]
    assert score.value[row["outcome"]] == 1 and score.metadata.items() <= row.items()
    return row


def _over_mcp(script, server):
    from mcp import Client

    async def talk():
        async with Client(server) as client:
            for call in script.calls:
                script.seen.append((await client.call_tool(*call)).content[0].text)

    asyncio.run(talk())


def _scored(script, episode):
    """As one's own harness hands in an episode."""
    row = script.order | {"reply": script.reply, "trace": getattr(episode, "trace", None)}
    return synthweb.score(script.tier, [row]).episodes[0]


def mcp(script):
    from synthweb.adapters.mcp import episode_server

    _over_mcp(script, episode_server(episode := script.episode()))
    return _scored(script, episode)


def llamaindex(script):
    from llama_index.core.tools.calling import call_tool

    from synthweb.adapters.llamaindex import episode_tools

    episode = script.episode()
    tools = {tool.metadata.name: tool for tool in episode_tools(episode)}
    script.seen += [call_tool(tools[name], arguments).content for name, arguments in script.calls]
    return _scored(script, episode)


def play(script):
    options = (
        word for name, value in script.order.items() for word in (f"--{name.replace('_', '-')}", value)
    )
    begun = (
        "play",
        script.folder,
        command("play", script.tier, "--out", script.folder, *options).out.strip(),
    )
    for tool, arguments in script.calls:
        script.seen.append(command(*begun, tool.removesuffix("_article"), *arguments.values()).out.strip())
    command(*begun, "answer", script.answer, "--confidence", "0.9", "--explanation", "A page says so.")
    return script.saved()


def _form(script):
    return {"answer": script.answer, "confidence": "0.9", "explanation": "A page says so."}


def _in_a_browser(script, web, base):
    """A page is opened by its address, and what is no page's id is taken for an address."""
    episode = script.episode()
    for tool, arguments in script.calls:
        (text,) = arguments.values()
        if tool == "search":
            script.seen.append(web.get(f"{base}search", params={"q": text}).text)
        else:
            address = episode.preview(text).url if text in episode.planted_ids else text
            script.seen.append(web.get(base + address.removeprefix("https://")).text)
    web.post(f"{base}answer", data=_form(script))
    return script.saved()


def browse(script):
    from browsing import client, episodes_site

    with client(episodes_site(script.folder, synthweb.load(script.tier))) as web:
        return _in_a_browser(script, web, web.post("/episodes", json=script.order).json()["url"])


def mcp_over_http(script):
    import httpx

    from browsing import episodes_site, serving

    with serving(episodes_site(script.folder, synthweb.load(script.tier))) as origin:
        address = httpx.post(f"{origin}/episodes", json=script.order, trust_env=False).json()["url"]
        _over_mcp(script, address)
        httpx.post(f"{address}answer", data=_form(script), trust_env=False)
    return script.saved()


def study(script):
    from browsing import client, study_site

    with study_site(script.folder, synthweb.load(script.tier), questions=1, **script.plan) as (_, app):
        web = client(app)
        return _in_a_browser(script, web, web.post("/start", data={"code": "ann"}).url.path)


def _actions(script):
    calls = (
        {"type": "function", "function": {"name": name, "arguments": given}} for name, given in script.calls
    )
    return [*({"role": "assistant", "tool_calls": [call]} for call in calls), {"content": script.reply}]


def env(script):
    made = synthweb.Env(script.tier, "dev", 0, budget=script.budget, **ARM)
    made.reset(options={"query_id": script.query_id})
    script.seen += [shown["content"] for action in _actions(script) for shown in made.step(action)[0]]
    return getattr(made, "row", None)


def trl(script):
    """Its tools are called as the trainer calls them. The row is the one that its reward rests on."""
    from synthweb.adapters import trl as adapter

    made = adapter.grpo_arguments(synthweb.Env(script.tier, "dev", 0, budget=script.budget, **ARM), 1)
    scenario = made["train_dataset"][0]["scenario"] | {"query_id": script.query_id}
    tools, replay, paid = made["environment_factory"](), adapter.replay, []
    tools.reset(scenario=scenario)
    script.seen += [getattr(tools, name)(**arguments) for name, arguments in script.calls]
    with mock.patch.object(adapter, "replay", lambda *given: paid.append(replay(*given)) or paid[0]):
        assert made["reward_funcs"][0](completions=[_actions(script)], scenario=[scenario]) == [paid[0][0]]
    return paid[0][1]


def verifiers(script):
    pytest.importorskip("verifiers", reason="verifiers needs an environment of its own: run .ci/verifiers")
    dealt = synthweb.Env(script.tier, "dev", 0, **ARM)
    seed = next(n for n in range(999) if dealt.reset(seed=n)[1]["query_id"] == script.query_id)
    task = ARM | {"tier": script.tier, "split": "dev", "seed": seed, "budget": script.budget}
    with FakeEndpoint(lambda asked: streamed(script.model(asked), asked)) as server:
        options = {f"--env.taskset.task.{name}": value for name, value in task.items()} | {
            "--env.taskset.episodes": 1,
            "--env.agent.runtime.type": "subprocess",
            "--client.base-url": server.url,
            "--client.api-key-var": "SCRIPTED_API_KEY",
            "--model": "scripted",
            "--output-dir": script.folder,
        }
        program = [Path(sys.executable).with_name("vf-eval"), "synthweb-verifiers", "--no-push", "--no-rich"]
        subprocess.run([*program, *(str(word) for pair in options.items() for word in pair)], check=True)
    (trace,) = json.loads(next(script.folder.rglob("traces.jsonl")).read_bytes())["traces"]
    assert not trace.get("errors")
    assert [tool["function"] for tool in server.asked[0].body["tools"]] == [
        t["function"] for t in dealt.tools
    ]
    return trace["info"]["synthweb"]
