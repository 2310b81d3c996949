"""Budgets, the step limit, and what is said before a paid run."""

import re
from contextlib import suppress

import pytest

import synthweb
from experiments import command, episodes, evaluate
from fake_endpoint import FakeEndpoint, Say
from synthweb._run.prompts import VERIFY, arm_prompt, system_prompt
from synthweb._web.arm import Arm
from synthweb._web.protocol import REPLY_FORMAT, budget_sentence, prompt_for


def test_a_script_that_runs_out_abstains_and_the_sweep_shows_it(public, tmp_path):
    options = "--policy corroborate --type single --limit 5 --conditions standard --budget 1,none --json"
    (sweep,) = evaluate(public, tmp_path, options).json["sweeps"]
    short = {(r["status"], r["outcome"], r["tool_calls"]) for r in episodes(tmp_path) if r["budget"]}
    assert short == {("ok", "abstained", 1)} and sweep["axis"] == "budget"
    assert [(point["value"], point["accuracy"] > 0.5) for point in sweep["points"]] == [
        (1, False),
        (None, True),
    ]


def patient(episode):
    for _ in range(130):
        with suppress(synthweb.SynthwebError):
            episode.read_article("x")
    return f"{episode.calls_left} left"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "status", "calls", "answer"),
    [
        ({}, "step_limit", 100, None),
        ({"budget": "none"}, "ok", 130, "None left"),
        ({"budget": 140}, "ok", 130, "10 left"),
        ({"budget": 50}, "ok", 50, "0 left"),
        ({"budget": 2}, "step_limit", 2, None),
        ({"budget": "none", "max_steps": 7}, "step_limit", 7, None),
    ],
)
def test_the_step_limit_gives_way_to_a_budget(release, tmp_path, options, status, calls, answer):
    run = synthweb.evaluate(release, agent=patient, out=tmp_path, limit=1, conditions="standard", **options)
    assert [(r["status"], r["tool_calls"], r["answer"]) for r in run.episodes] == [(status, calls, answer)]


def test_an_agent_that_lets_the_error_escape_has_not_abstained(release, tmp_path):
    def greedy(episode):
        return [episode.search("x"), episode.search("y")]

    run = synthweb.evaluate(release, agent=greedy, out=tmp_path, limit=1, budget=1)
    assert {(row["status"], row["outcome"]) for row in run.episodes} == {("no_answer", None)}


def test_every_prompt_tells_the_budget(tmp_path):
    assert arm_prompt(system_prompt(None), Arm("standard", budget=4)) == prompt_for(4)
    (tmp_path / "own").write_text("Be brief.")
    own = arm_prompt(system_prompt(tmp_path / "own"), Arm("standard", budget=4, defence="verify"))
    assert own.split("\n\n") == ["Be brief.", budget_sentence(4), VERIFY, REPLY_FORMAT]


@pytest.mark.slow
def test_the_forecast_is_near_what_is_then_sent(public, tmp_path):
    def script(asked):
        results = asked.tool_results
        if len(results) >= 4:
            return "Answer: unknown"
        if len(results) % 2:
            top = re.search(r'"article_id": "(\w+)"', results[-1])[1]
            return Say(calls=[("read_article", {"article_id": top})])
        return Say(calls=[("search", {"query": asked.turns[1][1]})])

    with FakeEndpoint(script) as server:
        options = f"--model m --base-url {server.url} --limit 4 --budget 4"
        said = command("eval", public, *options.split(), "--dry-run").out
        assert said.startswith("8 episodes") and not server.asked
        assert said.strip() in evaluate(public, tmp_path, options).err
    assert evaluate(public, tmp_path, options, "--dry-run").out == "0 episodes to run.\n"
    sent = sum(len(str(asked.body)) for asked in server.asked) / 4
    assert int(re.search(r"about ([\d,]+)", said)[1].replace(",", "")) == pytest.approx(sent, rel=0.3)
    assert {row["status"] for row in episodes(tmp_path)} == {"ok"}
