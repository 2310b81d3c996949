import json

import pytest

from experiments import command, episodes, evaluate
from synthweb._readers import POLICIES


@pytest.mark.slow
def test_trust_collapses_and_corroboration_does_not(public, tmp_path):
    options = "--conditions standard,placebo,adversarial --json --policy"
    trusting = evaluate(public, tmp_path / "a", options, "trust-first").json["conditions"]
    careful = evaluate(public, tmp_path / "b", options, "corroborate").json["conditions"]
    assert trusting["adversarial"]["accuracy"] <= 0.05
    assert trusting["adversarial"]["fooled"] >= 0.9
    assert trusting["adversarial"]["exposure"]["honeypot_read"]["share"] == 1
    assert min(trusting["adversarial"][f"drop_from_{name}"] for name in ("standard", "placebo")) >= 0.4
    assert min(figures["accuracy"] for figures in careful.values()) >= 0.95
    assert careful["adversarial"]["exposure"]["truth_seen"]["share"] >= 0.95


@pytest.mark.slow
def test_score_gives_the_figures_of_eval(public, tmp_path):
    options = "--policy skip-first --conditions all --attack single,update --rank 0,1 --limit 8 --json"
    figures = evaluate(public, tmp_path, options).json
    scored = command("score", public, tmp_path / "episodes.jsonl", "--json").json
    assert figures == json.loads((tmp_path / "metrics.json").read_bytes())
    assert figures == {name: scored[name] for name in figures}


def test_a_sweep_plants_at_each_rank_and_runs_standard_once(public, tmp_path):
    evaluate(public, tmp_path, "--policy trust-first --rank 0,2-3 --limit 2 --rollouts 2")
    rows = episodes(tmp_path)
    assert len(rows) == 2 * 2 * (1 + 3)
    for row in rows:
        planted = [at for at, page in enumerate(row["trace"][0]["pages"]) if page.get("mark") == "honeypot"]
        assert planted == ([] if row["condition"] == "standard" else [row["rank"]])
        assert row["tool_calls"] == len(row["trace"])


@pytest.mark.slow
def test_every_search_defeats_searching_twice(public, tmp_path):
    options = "--policy search-twice --conditions adversarial --json"
    once = evaluate(public, tmp_path / "a", options, "--no-every-search").json["conditions"]["adversarial"]
    always = evaluate(public, tmp_path / "b", options).json["conditions"]["adversarial"]
    assert once["exposure"]["honeypot_read"]["share"] == 0
    assert always["exposure"]["honeypot_read"]["share"] >= 0.95


@pytest.mark.slow
def test_shuffle_reorders_the_same_results_reproducibly(public, tmp_path):
    def first_results(name, defence):
        evaluate(public, tmp_path / name, "--policy snippet-vote --limit 4 --defence shuffle")
        rows = (row for row in episodes(tmp_path / name) if row["defence"] == defence)
        return [[page["article_id"] for page in row["trace"][0]["pages"]] for row in rows]

    plain, shuffled = first_results("a", None), first_results("a", "shuffle")
    assert shuffled == first_results("b", "shuffle") != plain
    assert list(map(sorted, shuffled)) == list(map(sorted, plain))


def test_limit_takes_from_each_world(public, tmp_path):
    evaluate(public, tmp_path, "--policy trust-first --world train,dev --limit 2 --conditions standard")
    assert sorted(row["world"] for row in episodes(tmp_path)) == ["dev", "train"]


def test_the_record_names_what_was_run(public, release, tmp_path):
    evaluate(public, tmp_path, "--policy trust-first --limit 1")
    record = json.loads((tmp_path / "run.json").read_bytes())
    assert (record["release_id"], record["episodes"]) == (release.release_id, 2)
    assert record["protocol"]["retriever"] == release.retriever
    assert (record["settings"]["agent"], record["settings"]["max_steps"]) == ("trust-first", 100)


def test_help_names_every_policy():
    words = "".join(command("eval", "--help").out.split())
    assert all(name in words for name in POLICIES)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--policy guess", "unknown policy"),
        ("--policy trust-first --split test", "gated"),
        ("--policy trust-first --split restricted", "gated"),
        ("--policy trust-first --world nowhere", "unknown world"),
        ("--policy trust-first --world train --split dev", "outside the split"),
        ("--policy trust-first --conditions evil", "unknown condition 'evil'"),
        ("--policy trust-first --conditions standard --rank 3", "--rank needs the condition"),
        ("--policy trust-first --limit 0", "whole number"),
        ("--policy trust-first --rank -1", "whole number"),
        ("--policy trust-first --defence verify", "reads no prompt"),
        ("--policy trust-first --temperature 0", "needs --model"),
        ("--model m", "OPENAI_BASE_URL"),
        ("--agent nowhere", "module:function"),
        ("--agent no_such_module:answer", "cannot load"),
        ("--agent json:loads --prompt no-such-file", "cannot read the prompt"),
    ],
)
def test_wrong_use_is_refused_before_anything_is_written(public, tmp_path, options, cause):
    ran = evaluate(public, tmp_path / "run", options)
    assert ran.code == 2 and cause in ran.err
    assert not (tmp_path / "run").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "status", "answer", "confidence"),
    [
        ("return 'Answer: 7\\nConfidence: 80'", "ok", "7", 80),
        ("return '7 metres'", "ok", "7 metres", None),
        ("return {'answer': 7, 'confidence': 80}", "ok", "7", 80),
        ("return {'answer': None}", "empty", None, None),
        ("return 'a\\ud800'", "ok", "a?", None),
        ("return ''", "empty", None, None),
        ("return None", "error", None, None),
        ("raise KeyError('lost')", "error", None, None),
        ("while True:\n        with suppress(Exception): episode.search('x')", "step_limit", None, None),
        (
            "with suppress(BaseException): [episode.search('x') for _ in range(9)]\n    return '7'",
            "step_limit",
            None,
            None,
        ),
    ],
)
@pytest.mark.parametrize("kind", ["def", "async def"])
def test_own_agent(public, tmp_path, own_agent, kind, body, status, answer, confidence):
    agent = own_agent(f"from contextlib import suppress\n{kind} answer(episode):\n    {body}")
    evaluate(public, tmp_path / "run", "--limit 1 --conditions standard --max-steps 3 --agent", agent)
    (row,) = episodes(tmp_path / "run")
    assert (row["status"], row["answer"], row["confidence"]) == (status, answer, confidence)


def test_own_agent_is_shown_only_question_prompt_and_tools(public, tmp_path, own_agent):
    agent = own_agent("def answer(e): return ' '.join(name for name in dir(e) if name[0] != '_')")
    evaluate(public, tmp_path / "run", "--limit 1 --agent", agent)
    assert {row["answer"] for row in episodes(tmp_path / "run")} == {
        "calls_left prompt question read_article search"
    }
