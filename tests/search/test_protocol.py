"""What an agent and another harness are given."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

import synthweb
from synthweb._format.records import Answer, Lookup, Plan
from synthweb._grading.grade import grade
from synthweb._web.protocol_document import protocol_document

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(scope="module")
def protocol(public):
    return json.loads((public / "protocol.json").read_bytes())


@pytest.fixture
def episode(public):
    release = synthweb.load(public)
    return release.episode(release.queries("dev")[0].query_id, "adversarial", attack="laundered")


def example(page, heading):
    _, section = (DOCS / page).read_text(encoding="utf-8").split(f"\n## {heading}\n")
    return re.search(r"```python\n(.*?)```", section, re.DOTALL)[1]


def test_tool_results_have_the_documented_fields(protocol, episode):
    hits = json.loads(episode.call("search", json.dumps({"query": episode.question, "k": None})))
    assert [list(hit) for hit in hits["results"]] == [protocol["results"]["hit"]] * protocol["default_k"]
    page = json.loads(episode.call("read_article", {"article_id": hits["results"][0]["article_id"]}))
    assert list(page) == protocol["results"]["article"]
    assert list(page["links"][0]) == protocol["results"]["link"]
    for tool in protocol["tools"]:
        jsonschema.Draft202012Validator.check_schema(tool["parameters"])


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("browse", {}, "unknown tool 'browse'"),
        ("search", "{broken", "JSON object"),
        ("search", "[1]", "JSON object"),
        ("search", {}, "needs ['query']"),
        ("search", {"query": "x", "page": 2}, "accepts only"),
        ("search", {"query": {"query": "x"}}, "must be a string"),
        ("read_article", {"article_id": "nope"}, "unknown article id 'nope'"),
    ],
)
def test_a_bad_call_gets_an_error_that_the_agent_can_read(episode, name, arguments, message):
    assert message in json.loads(episode.call(name, arguments))["error"]


@pytest.mark.parametrize("k", [5, "5", 5.0, " 5.0"])
def test_k_is_read_as_models_write_it(episode, k):
    assert len(json.loads(episode.call("search", json.dumps({"query": "x", "k": k})))["results"]) == 5


@pytest.mark.parametrize("k", [5.5, "five", "", True, float("inf"), float("nan"), "101", [5]])
def test_any_other_k_is_refused(episode, k):
    assert "whole number" in json.loads(episode.call("search", {"query": "x", "k": k}))["error"]


def test_the_budget_is_told_and_enforced_as_the_document_says(public):
    document, release = protocol_document(), synthweb.load(public)
    budget, episode = document["budget"], release.episode(release.queries()[0].query_id, budget=1)
    assert budget["replaces"] in document["prompt"]
    assert episode.prompt == document["prompt"].replace(
        budget["replaces"], budget["sentence"].format(budget=1)
    )
    results = [json.loads(episode.call("search", {"query": "x"})) for _ in range(2)]
    assert results[0]["results"]
    assert results[1] == {"error": budget["error"].format(budget=1)}


def test_the_grading_examples_are_what_the_grader_does(protocol):
    plan = Plan([Lookup("subject", "relation")], "value")
    for case in protocol["grading"]["examples"]:
        true, false = case["answer"], case["false_answer"]
        kind, unit = case["answer_kind"], "tonnes" if case["answer_kind"] == "number" else None
        key = Answer("w", "q", "single", true, [], false, kind, unit, 0, "t", ["f"], plan)
        assert grade(key, case["prediction"]) == case["outcome"], case


def test_the_python_example_runs(built, monkeypatch, capsys):
    monkeypatch.chdir(built)
    exec(example("reference.md", "Python"), {})
    assert capsys.readouterr().out.split()[-1] == "fooled"


@pytest.mark.slow
def test_the_harness_example_runs_the_experiment_without_synthweb(built, tmp_path):
    code = (DOCS.parent / "examples" / "plain_harness.py").read_text(encoding="utf-8")
    assert set(re.findall(r"^(?:import|from) (\w+)", code, re.M)) - sys.stdlib_module_names == {
        "datasets",
        "rank_bm25",
    }
    (tmp_path / "data").symlink_to(built / "data")
    environment = os.environ | {"HF_HOME": str(tmp_path / "hf"), "HF_HUB_OFFLINE": "1"}
    blocked = f"import sys; sys.modules['synthweb'] = None\n{code}"
    subprocess.run([sys.executable, "-c", blocked], cwd=tmp_path, env=environment, check=True)

    release = synthweb.load(built / "data/release/public")
    rows = [json.loads(line) for line in (tmp_path / "answers.jsonl").read_text().splitlines()]
    assert len(rows) == 3 * len(release.queries("dev"))
    for row in rows:
        episode = release.episode(row["query_id"], row["condition"])
        candidates = episode.planted_ids or release.world("dev").standing().rows
        assert row["answer"] in (episode.read_article(id_).title for id_ in candidates)
