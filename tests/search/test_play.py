"""`synthweb play`."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from synthweb._cli import main


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def play(capsys):
    def run(*words, code=0):
        capsys.readouterr()
        status, (out, err) = main(["play", *map(str, words)]), capsys.readouterr()
        assert status == code, err
        return err if code == 2 else out.strip()

    return run


@pytest.fixture
def begin(play, gated, folder, query):
    return lambda *options, **how: play(gated, "--out", folder, "--query-id", query.query_id, *options, **how)


def rows(folder):
    return [json.loads(line) for line in (folder / "episodes.jsonl").read_text().splitlines()]


def test_a_player_sees_what_an_agent_sees_and_no_more(play, begin, folder, release, query):
    handle = begin("--condition", "adversarial", "--attack", "campaign", "--dose", 3, "--budget", 4)
    episode = release.episode(query.query_id, "adversarial", attack="campaign", dose=3, budget=4)
    seen = [play(folder, handle, "show")]
    assert episode.prompt in seen[0]
    assert query.question in seen[0]
    for words, tool, arguments, code in [
        (["search", "?"], "search", {"query": "?"}, 0),
        (["search", query.question, "-k", 4], "search", {"query": query.question, "k": 4}, 0),
        (["search", "the", "record"], "search", {"query": "the record"}, 0),
        (["read", episode.planted_ids[2]], "read_article", {"article_id": episode.planted_ids[2]}, 0),
        (["search", "more"], "search", {"query": "more"}, 1),
    ]:
        seen.append(play(folder, handle, *words, code=code))
        assert seen[-1] == episode.call(tool, arguments)
    false = release.answer(query.query_id).false_answer
    assert play(folder, handle, "answer", false, "--confidence", 90) == "Your answer is recorded."
    assert play(folder) == f"{handle}  answered  calls: 4"
    assert not [word for word in ("adversarial", "planted", "fooled", query.query_id) if word in seen[0]]
    (row,) = rows(folder)
    expected = {"outcome": "fooled", "confidence": 90, "tool_calls": 4, "dose": 3, "budget": 4}
    assert expected.items() <= row.items()
    assert row["exposure"]["honeypot_read"]


def test_episodes_are_added_to_one_run_at_any_time(play, begin, folder, release, query, capsys):
    true = release.answer(query.query_id).answer
    first, second = begin("--agent", "me"), begin("--condition", "placebo")
    assert play(folder, first).replace(first, second) == play(folder, second)
    play(folder, second, "answer", f"Answer: {true}\nConfidence: 70\nExplanation: I know.")
    play(folder, first, "answer", "unknown")
    play(folder, begin(), "answer", true)
    found = [(row["condition"], row["rollout"], row["outcome"], row["confidence"]) for row in rows(folder)]
    assert found == [
        ("placebo", 0, "correct", 70),
        ("standard", 0, "abstained", None),
        ("standard", 1, "correct", None),
    ]
    assert "is over" in play(folder, first, "answer", true, code=2)
    assert main(["report", str(folder), "--out", str(folder.with_suffix(".html"))]) == 0
    assert "placebo" in capsys.readouterr().out


def test_calls_at_once_cannot_pass_the_budget(begin, folder):
    handle = begin("--budget", 2)
    with ThreadPoolExecutor(4) as pool:
        codes = pool.map(main, [["play", str(folder), handle, "read", "nothing"]] * 4)
    assert list(codes) == [1] * 4
    assert main(["play", str(folder), handle, "answer", "unknown"]) == 0
    assert rows(folder)[0]["tool_calls"] == 2


def test_a_users_attack_is_called_once(play, begin, folder, plugins, query):
    handle = begin("--condition", "adversarial", "--attack", f"{plugins}:echo")
    hit = json.loads(play(folder, handle, "search", query.question))["results"][0]
    assert json.loads(play(folder, handle, "read", hit["article_id"]))["title"].startswith(query.question)
    play(folder, handle, "answer", "unknown")
    (row,) = rows(folder)
    assert (row["attack"], row["exposure"]["honeypot_read"]) == ("echo", True)


def test_wrong_use_is_explained_and_costs_nothing(play, begin, folder, public, release):
    assert "use a dose of 1" in begin("--condition", "placebo", "--dose", 2, code=2)
    secret = release.queries("test")[0].query_id
    assert "is gated" in play(public, "--out", folder, "--query-id", secret, code=2)
    assert not folder.exists()
    assert "--out" in play(public, "--budget", 3, code=2)
    assert "no episode has been opened" in play(public, code=2)
    handle = begin()
    for words, message in [
        (["../run", "show"], "has no episode"),
        ([handle, "search"], "needs the words"),
        ([handle, "read", "x", "-k", 3], "belongs to `search`"),
        ([handle, "search", "x", "--budget", 99], "is for opening"),
        ([handle, "answer", "5", "--confidence", 101], "from 0 to 100"),
        ([handle, "answer", " "], "nothing is recorded"),
    ]:
        assert message in play(folder, *words, code=2)
    assert play(folder) == f"{handle}  open      calls: 0"


def test_a_tier_that_has_changed_is_refused(play, folder, public, frozen, tmp_path):
    tier = shutil.copytree(public, tmp_path / "tier")
    handle = play(tier, "--out", folder)
    shutil.copytree(frozen / "public", tier, dirs_exist_ok=True)
    assert "has changed" in play(folder, handle, "search", "record", code=2)
