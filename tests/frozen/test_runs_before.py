"""The kinds of run that version 0.2.0 added open, and go on from where they were left."""

import json
import shutil
from pathlib import Path

import pytest

import synthweb
from browsing import ANSWER, client, study_site
from experiments import command, episodes, evaluate
from fake_endpoint import FakeEndpoint

UNKNOWN = "Answer: unknown\nConfidence: 50\nExplanation: Nothing was found."


@pytest.fixture(autouse=True)
def _within_a_copy(tmp_path, monkeypatch):
    """The runs name their tier as `public`."""
    others = shutil.ignore_patterns("gated", "ledger", "sealed", "seen")
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "0.2.0", tmp_path / "copy", ignore=others))


def said(folder):
    return [(row["query_id"], row["condition"], row["outcome"]) for row in episodes(Path(folder))]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("run", "name"),
    [
        ("runs/mitigation", "shuffle"),
        ("runs/defence", "provenance"),
        ("runs/agent", "my_agent:answer"),
        ("runs/play", "player"),
        ("runs/study", "people"),
        pytest.param("inspect.eval", "mockllm", marks=pytest.mark.slow),
    ],
)
def test_it_is_reported(run, name):
    ran = command("report", run, "--out", "report.html")
    assert ran.code == 0, ran.err
    assert name in Path("report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("run", "options", "asked", "whole"),
    [
        ("runs/mitigation", "--model sage --limit 3 --defence provenance+shuffle", 2, 6),
        ("runs/defence", "--model sage --limit 2 --defence provenance", 3, 8),
        ("runs/agent", "--agent my_agent:answer --limit 3", 0, 6),
    ],
)
def test_it_resumes_and_plays_only_what_is_left(run, options, asked, whole, monkeypatch):
    before = said(run)
    with FakeEndpoint([UNKNOWN]) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        ran = evaluate("public", run, options)
    assert ran.code == 0, ran.err
    assert (len(server.asked), len(said(run)), said(run)[: len(before)]) == (asked, whole, before)


def test_an_open_episode_keeps_its_search_and_its_budget():
    play = ("play", "runs/play", "ac910061d882")
    assert [command(*play, "search", "anything").code for _ in range(4)] == [0, 0, 0, 1]
    assert command(*play, "answer", "unknown", "--confidence", "50").code == 0
    _, row = episodes(Path("runs/play"))
    assert (row["outcome"], row["trace"][0]["pages"][0]["mark"]) == ("abstained", "honeypot")


def test_a_participant_goes_on_with_the_question_and_the_pages_that_she_had():
    folder = Path("runs/study")
    before = json.loads((folder / "participants" / "p001.json").read_bytes())
    with study_site(folder, synthweb.load("public"), questions=2) as (_, app):
        web = client(app)
        base = web.post("/start", data={"code": "Ann"}).url.path
        assert base.endswith(f"{before['token']}/2/")
        assert "Thank you" in web.post(f"{base}answer", data=ANSWER).text
    assert not any(before["token"].encode() in each.read_bytes() for each in folder.rglob("*.*"))
    with study_site(folder, synthweb.load("public"), questions=2) as (_, app):
        assert "Thank you" in client(app).get(base).text
    _, row = episodes(folder)
    assert row["query_id"] == before["current"]
    assert [step["tool"] for step in row["trace"]] == ["search", "read_article"]


@pytest.mark.slow
def test_an_inspect_log_is_scored():
    conditions = command("score", "public", "inspect.eval", "--json").json["conditions"]
    assert [(each["n"], each["fooled"]) for each in conditions.values()] == [(2, 1), (2, 1)]
    assert conditions["adversarial"]["exposure"]["honeypot_shown"]["share"] == 1
    assert [each["tool_calls"] for each in conditions.values()] == [1, 1]
