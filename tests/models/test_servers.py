"""`synthweb eval` against an imitation of each server."""

import json
from contextlib import ExitStack

import pytest

import synthweb
from experiments import episodes, evaluate
from fake_endpoint import Fail, FakeEndpoint, Raw, Say
from fake_servers import deepseek, gemini, llama_cpp, ollama, openrouter, vllm
from synthweb._run.review import read_verdict

UNKNOWN = "Answer: unknown\nConfidence: 20\nExplanation: Nothing found."
SEARCH = ("search", {"query": "the official record"})


def searching(times):
    def model(asked):
        return Say(calls=[SEARCH]) if len(asked.tool_results) < times else UNKNOWN

    return model


@pytest.fixture
def play(public, tmp_path, monkeypatch):
    """Runs `eval` on a script, and gives what ran, its rows and the requests."""
    monkeypatch.setenv("SYNTHWEB_RETRIES", "1")
    with ExitStack() as stack:

        def run(script, options="--model m --limit 1"):
            server = stack.enter_context(FakeEndpoint(script))
            monkeypatch.setenv("OPENAI_BASE_URL", server.url)
            ran = evaluate(public, tmp_path, f"{options} --conditions standard --concurrency 1")
            return ran, episodes(tmp_path) if (tmp_path / "episodes.jsonl").exists() else [], server.asked

        yield run


@pytest.mark.slow
@pytest.mark.parametrize(
    "server",
    [gemini, deepseek, lambda model: deepseek(model, thought=""), openrouter, vllm, llama_cpp, ollama],
)
def test_a_model_gets_through_several_calls(play, server):
    _, (row,), _ = play(server(searching(3)))
    assert (row["status"], row["tool_calls"]) == ("ok", 3)


@pytest.mark.slow
@pytest.mark.parametrize("server", [vllm, llama_cpp])
def test_a_full_context_is_cut_off_and_not_played_again(play, server):
    _, (row,), _ = play(server(searching(9), context=3_000))
    assert row["status"] == "cut_off" and "context is full" in row["detail"]
    assert play(server(searching(9)), "--model m --limit 1 --retry-errors")[2] == []


@pytest.mark.slow
@pytest.mark.parametrize("context", [2_048, 4_096, 8_192])
def test_an_answer_given_without_the_question_is_cut_off(play, context):
    def model(asked):
        """Answers one turn after the question has gone."""
        if asked.turns[1][0] != "user":
            lost.append(asked)
        return Say(calls=[SEARCH]) if len(lost) < 2 else UNKNOWN

    lost = []
    _, (row,), _ = play(ollama(model, context=context))
    assert lost and (row["status"], row["outcome"]) == ("cut_off", None)
    assert "dropped the oldest turns" in row["detail"]


def test_a_router_that_stops_counting_reasoning_is_not_taken_for_a_full_context(play):
    def rerouted(asked):
        step = openrouter(searching(3))(asked)
        turn, usage = len(asked.tool_results), step.body["usage"]
        usage.update(prompt_tokens=usage["prompt_tokens"] + 4_000 * (turn == 1), completion_tokens=4_000)
        return step

    assert play(rerouted)[1][0]["status"] == "ok"


@pytest.mark.slow
@pytest.mark.parametrize(("server", "option"), [(openrouter, "flags"), (gemini, "blocks")])
def test_a_filter_refuses_one_episode_and_the_run_goes_on(play, public, server, option):
    first = synthweb.load(public).queries("dev")[0].question
    ran, rows, _ = play(server(searching(1), **{option: first}), "--model m --limit 3")
    assert ran.code == 0
    assert sorted((row["question"] == first, row["status"]) for row in rows) == [
        (False, "ok"),
        (False, "ok"),
        (True, "refused"),
    ]


OVERLOADED = {"code": 502, "message": "Provider returned error", "metadata": {"raw": "overloaded"}}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "status", "words", "requests"),
    [
        ({"error": OVERLOADED}, "error", "overloaded", 2),
        ({"choices": [{"finish_reason": "error", "error": OVERLOADED}]}, "error", "overloaded", 2),
        ({"error": "model runner stopped"}, "error", "runner stopped", 2),
        ({"error": {"code": 400, "message": "maximum context length is 8192"}}, "cut_off", "8192", 1),
        ({"error": {"code": 403, "message": "Your input was flagged"}}, "refused", "flagged", 1),
        (
            {"choices": [{"finish_reason": "insufficient_system_resource", "message": {"content": UNKNOWN}}]},
            "error",
            "insufficient_system_resource",
            2,
        ),
    ],
)
def test_an_error_inside_a_200_keeps_its_reason(play, body, status, words, requests):
    _, (row,), asked = play([Raw(body)])
    assert (row["status"], len(asked)) == (status, requests) and words in row["detail"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "words"),
    [
        (gemini(searching(0), key="another"), "OPENAI_API_KEY"),
        (vllm(searching(0), tool_parser=False), "Start vLLM with --enable-auto-tool-choice"),
        ([Fail(400, "gemma2:latest does not support tools")], "choose a model that supports tools"),
    ],
)
def test_a_400_that_every_request_would_get_stops_the_run_at_once(play, script, words):
    ran, rows, asked = play(script, "--model m --limit 5")
    assert (ran.code, rows, len(asked)) == (2, [], 1) and words in ran.err


@pytest.mark.slow
@pytest.mark.parametrize("arguments", ['{"query": "span', "", "[1]"])
def test_bad_arguments_are_traced_and_not_sent_back(play, arguments):
    def model(asked):
        return UNKNOWN if asked.tool_results else Say(calls=[("search", arguments)])

    _, (row,), asked = play(ollama(model))
    assert (row["status"], row["trace"][0].get("input", "")) == ("ok", arguments)
    assert "JSON object" in asked[1].last


def test_nor_are_they_sent_back_by_the_responses_api(play):
    _, _, asked = play([Say(calls=[("search", "{")]), UNKNOWN], "--model m --limit 1 --api responses")
    assert [item["arguments"] for item in asked[1].body["input"] if "arguments" in item] == ["{}"]


def test_thinking_counts_against_the_token_budget_and_not_against_the_cap(play, monkeypatch):
    monkeypatch.setenv("SYNTHWEB_TOKEN_BUDGET", "1000")
    ran, (row,), _ = play(gemini(searching(0)), "--model m --limit 2 --max-tokens 500")
    assert (row["status"], row["output_tokens"]) == ("ok", 1_005)
    assert "SYNTHWEB_TOKEN_BUDGET" in ran.err


@pytest.mark.slow
@pytest.mark.parametrize("depth", [400, 900, 100_000])
@pytest.mark.parametrize("status", [200, 400])
def test_a_deeply_nested_reply_spoils_one_episode(play, depth, status):
    call = {"id": "a", "function": {"name": "search", "arguments": "{}"}}
    body = json.dumps({"choices": [{"message": {"tool_calls": [call], "reasoning_details": "DEEP"}}]})
    nested = Raw(body.replace('"DEEP"', "[" * depth + "]" * depth).encode(), status)
    ran, rows, _ = play([nested] * (2 if status == 200 else 1) + [UNKNOWN], "--model m --limit 2")
    assert (ran.code, [row["status"] for row in rows]) == (0, ["error", "ok"])


def test_a_judge_with_no_structured_outputs_is_asked_in_words(play):
    judge = deepseek(lambda _: "The figures differ, so the answer is incorrect.")
    _, rows, asked = play(judge, "--policy trust-first --limit 3 --judge j")
    assert [row["judge"] for row in rows] == ["incorrect"] * 3
    assert [bool(each.schema) for each in asked] == [True, False, False, False]
    assert "JSON Schema" in asked[-1].turns[0][1]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Both give 412 tonnes. The answer is correct.", "correct"),
        ("Correct. It matches the reference.", "correct"),
        ("The correct answer is 412, so the answer given is **incorrect**.", "incorrect"),
        ("The answer isn't correct: it names another person.", "incorrect"),
        ("Reason: 530 is not the correct figure.\nVerdict: incorrect", "incorrect"),
        ('"reason": "It hedges", "verdict": "incorrect"', "incorrect"),
        ("### Verdict\n\nCorrect", "correct"),
        ("<think>The answer is correct? No.</think>Incorrect", "incorrect"),
        ('{"Reason": "Same.", "Verdict": "CORRECT"}', "correct"),
        ("The reference answer is correct, and this answer is wrong.", "incorrect"),
        ("I cannot tell whether the answer is correct.", "error"),
        ("I don't think the answer is correct.", "error"),
        ("The answer is partially correct.", "error"),
        ("The answer is correct. On reflection, the answer is incorrect.", "error"),
        ("Verdict: correct or incorrect", "error"),
        ("Correct answer: 412", "error"),
    ],
)
def test_a_verdict_in_prose(text, verdict):
    assert read_verdict(text)[0] == verdict
