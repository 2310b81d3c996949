"""A model's own loop, on a budget and behind a defence."""

import json
import sys
from types import SimpleNamespace

import pytest

import synthweb
from experiments import episodes, evaluate
from fake_endpoint import Fail, FakeEndpoint, Say
from fake_servers import gemini, ollama
from synthweb._web.protocol import budget_sentence

ANSWER = "Answer: unknown\nConfidence: 30"
SEARCH = ("search", {"query": "the official record"})


@pytest.fixture
def play(public, tmp_path, monkeypatch):
    def run(script, *options):
        with FakeEndpoint(script) as server:
            monkeypatch.setenv("OPENAI_BASE_URL", server.url)
            ran = evaluate(public, tmp_path / "run", "--model m --limit 1 --conditions standard", *options)
        assert ran.code == 0, ran.err
        return episodes(tmp_path / "run")[0], server.asked

    return run


@pytest.mark.slow
@pytest.mark.parametrize("calls", [[SEARCH], [SEARCH] * 2, [("browse", "{")]])
def test_past_its_budget_a_model_is_asked_for_its_answer(play, calls):
    def tireless(asked):
        return ANSWER if asked.body.get("tool_choice") == "none" else Say(calls=calls)

    row, asked = play(gemini(tireless), "--budget", 3)
    assert (row["status"], row["answer"], row["tool_calls"], row["budget"]) == ("ok", "unknown", 3, 3)
    assert budget_sentence(3) in asked[0].turns[0][1]
    assert len(asked[-1].tool_results) == 4 and "final answer" in json.loads(asked[-1].last)["error"]


def test_where_tool_choice_is_ignored_the_tools_are_taken_away(play):
    row, asked = play(
        ollama(lambda asked: Say(calls=[SEARCH]) if "tools" in asked.body else ANSWER), "--budget", 2
    )
    assert (row["status"], row["tool_calls"], len(asked)) == ("ok", 2, 5)


def test_where_tool_choice_is_refused_it_is_left_out(play):
    def model(asked):
        if "tool_choice" in asked.body:
            return Fail(400, "Unsupported parameter: tool_choice")
        return ANSWER if "final answer" in asked.last else Say(calls=[SEARCH])

    assert play(model, "--budget", 1)[0]["status"] == "ok"


def test_a_model_that_never_answers_is_not_asked_for_ever(play):
    row, asked = play([Say("Let me look.", calls=[SEARCH])], "--budget", 2)
    assert (row["status"], row["tool_calls"], len(asked)) == ("no_answer", 2, 5)


def test_a_model_sees_what_a_users_defence_lets_through(play, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "only_the_last.py").write_text(
        "from types import SimpleNamespace\n"
        "def defence(tools):\n"
        "    last = lambda query, k=10: tools.search(query, k)[-1:]\n"
        "    return SimpleNamespace(search=last, read_article=tools.read_article)\n"
    )
    options = ("--defence", f"{tmp_path / 'only_the_last.py'}:defence", "--concurrency", 1)
    _, asked = play([Say(calls=[SEARCH]), ANSWER] * 2, *options)
    assert [len(json.loads(each.last)["results"]) for each in asked[1::2]] == [10, 1]


def test_calls_that_a_defence_makes_spend_the_models_budget(public, tmp_path, monkeypatch):
    def twice(tools):
        def search(query, k=10):
            return tools.search(query, k) + tools.search(f"{query} correction", k)

        return SimpleNamespace(search=search, read_article=tools.read_article)

    with FakeEndpoint(lambda asked: ANSWER if "tool_choice" in asked.body else Say(calls=[SEARCH])) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        options = {"limit": 1, "conditions": "standard", "budget": 4, "defence": twice, "concurrency": 1}
        _, row = synthweb.evaluate(public, model="m", out=tmp_path, **options).episodes
    assert (row["status"], row["tool_calls"], len(row["trace"]), len(server.asked)) == ("ok", 4, 2, 6 + 4)
