import re

import pytest

from experiments import command
from fake_endpoint import Fail, FakeEndpoint, Say
from fake_servers import deepseek, gemini, llama_cpp, ollama, vllm
from synthweb._format.params import ModelParams
from synthweb._llm.client import Client
from synthweb._run.agents.endpoint_check import check_endpoint


def reader(form="Answer: {}\nConfidence: 95\nExplanation: The register."):
    def model(asked):
        if not asked.tool_results:
            return Say(calls=[("search", {"query": asked.last})])
        ferry = re.search(r"number \d+", asked.turns[1][1])[0]
        return form.format(re.search(rf"{ferry} is licensed to carry (\d+)", asked.last)[1])

    return model


def check(script):
    with FakeEndpoint(script) as server:
        client = Client(ModelParams(model="m", base_url=server.url))
        return check_endpoint(client), client.usage


@pytest.mark.slow
@pytest.mark.parametrize("server", [gemini, deepseek, vllm, ollama])
def test_a_sound_endpoint_passes_cheaply(server):
    checkup, usage = check(server(reader(), **({"context": 32_768} if server in (vllm, ollama) else {})))
    assert checkup.passed and checkup.text.endswith("m is ready for `synthweb eval`.\n")
    assert usage.replies == 2 and 10_000 < usage.input_tokens < 20_000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "point", "advice"),
    [
        (vllm(reader(), tool_parser=False), "replies", "--enable-auto-tool-choice"),
        (['<tool_call>{"name": "search"}</tool_call>'], "calls tools", "--tool-call-parser"),
        ([Say(calls=[("search", {"q": "x"})])] * 5 + ["Answer: 5"], "calls tools", "calls were refused"),
        (ollama(reader(), context=4_096), "keeps the context", "OLLAMA_CONTEXT_LENGTH"),
        (ollama(reader(), context=8_192), "keeps the context", "OLLAMA_CONTEXT_LENGTH"),
        (llama_cpp(reader(), context=8_192), "keeps the context", "--ctx-size"),
        (reader("Answer: unknown\nConfidence: 5"), "keeps the context", "missed the answer"),
        (reader("It may carry {}."), "follows the format", "no `Answer:` line"),
        (reader("Answer: {}"), "follows the format", "no `Confidence:` line"),
        ([Say("Hm", cut_off=True)], "replies", "--max-tokens"),
        ([Fail(401)], "replies", "OPENAI_API_KEY"),
    ],
)
def test_each_fault_is_named_with_its_cure(script, point, advice):
    checkup, _ = check(script)
    (fault,) = (finding for finding in checkup.findings if finding.result == "no")
    assert not checkup.passed and fault.point == point and advice in fault.seen


@pytest.mark.parametrize(("context", "code"), [(32_768, 0), (4_096, 1)])
def test_the_command_needs_no_tier_and_writes_nothing(tmp_path, monkeypatch, context, code):
    monkeypatch.chdir(tmp_path)
    with FakeEndpoint(ollama(reader(), context=context)) as server:
        ran = command("eval", "--model", "m", "--base-url", server.url, "--check")
    assert ran.code == code and "keeps the context" in ran.out
    assert not list(tmp_path.iterdir())
