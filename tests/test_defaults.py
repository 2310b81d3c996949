"""With no option given, no result is flattered, no data is lost and no answer key is dealt."""

import json
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import httpx
import pytest

import synthweb
from browsing import ANSWER, client, episodes_site, study_site
from experiments import command, episodes, write_rows
from synthweb import SynthwebError


@pytest.fixture(scope="module")
def release(public):
    return synthweb.load(public)


@pytest.fixture(scope="module")
def key(release):
    return next(key for query in release.queries("dev") if (key := release.answer(query.query_id)).answer)


def tally(run, condition="standard"):
    figures = run.metrics["conditions"][condition]
    return figures["n"], figures["accuracy"], figures["statuses"]


ONE_OF_TWO = (2, 0.5, {"ok": 1, "no_answer": 1})


def test_the_protocol_plants_in_every_search(public):
    injection = json.loads((public / "protocol.json").read_bytes())["injection"]
    assert injection["defaults"]["every_search"] is True


def test_an_episode_left_open_in_play_is_a_failure_until_it_is_answered(public, key, tmp_path):
    handles = [
        command("play", public, "--out", tmp_path, "--query-id", key.query_id).out.strip() for _ in "ab"
    ]
    command("play", tmp_path, handles[0], "answer", key.answer)
    assert tally(synthweb.Run(tmp_path)) == ONE_OF_TWO
    assert tally(synthweb.score(public, tmp_path / "episodes.jsonl")) == ONE_OF_TWO
    command("play", tmp_path, handles[1], "answer", key.answer)
    assert tally(synthweb.Run(tmp_path)) == (2, 1, {"ok": 2})


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGHUP, signal.SIGKILL])
def test_an_open_episode_outlasts_its_server(public, key, tmp_path, stop):
    words = [sys.executable, "-m", "synthweb", "browse", public, "--episodes", tmp_path, "--port", "0"]
    with subprocess.Popen(
        words,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as server:
        try:
            origin = next(found[0] for line in server.stderr if (found := re.search(r"http://[\d.:]+", line)))
            with httpx.Client(base_url=origin, trust_env=False, timeout=60) as web:
                first, _ = (web.post("/episodes", json={"query_id": key.query_id}).json() for _ in "ab")
                web.post(f"{first['url']}answer", data=ANSWER | {"answer": key.answer})
        finally:
            server.send_signal(stop)
    assert tally(synthweb.Run(tmp_path)) == ONE_OF_TWO


def test_a_question_that_a_participant_gave_up_on_is_a_failure(release, tmp_path):
    with (
        study_site(tmp_path, release, questions=3, conditions="standard") as (study, app),
        client(app) as web,
    ):
        base = web.post("/start", data={"code": "ann"}).url.path
        answer = release.answer(study.find("ann").tasks[0].query_id).answer or "unknown"
        web.post(f"{base}answer", data=ANSWER | {"answer": answer})
        assert "Question 2 of 3" in web.get(base.replace("/1/", "/2/")).text
    assert tally(synthweb.Run(tmp_path)) == ONE_OF_TWO


def test_an_arm_that_a_scored_file_leaves_out_is_a_failure(release):
    keys = [release.answer(query.query_id) for query in release.queries("dev")[:2]]
    rows = [
        {"query_id": key.query_id, "condition": condition, "answer": key.answer or "unknown"}
        for key in keys
        for condition in ("standard", "adversarial")
    ]
    assert tally(synthweb.score(release, rows[:3]), "adversarial") == ONE_OF_TWO


@pytest.mark.slow
def test_a_late_episode_reads_no_more_of_its_run_than_an_early_one(release, key, tmp_path, monkeypatch):
    read, opening = [], Path.open

    def counting(path, mode="r", *more, **options):
        if "r" in mode and tmp_path in path.parents and path.exists():
            read.append(path.stat().st_size)
        return opening(path, mode, *more, **options)

    monkeypatch.setattr(Path, "open", counting)
    with client(episodes_site(tmp_path, release)) as web:
        costs = []
        for _ in range(120):
            read.clear()
            web.post(
                web.post("/episodes", json={"query_id": key.query_id}).json()["url"] + "answer", data=ANSWER
            )
            costs.append(sum(read))
    assert 0 < costs[-1] < 1.1 * costs[59]
    assert tally(synthweb.Run(tmp_path))[0] == 120


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sft", "preferences"])
@pytest.mark.parametrize("name", ["run/episodes.jsonl", "run/metrics.json", "tier/protocol.json"])
def test_an_export_overwrites_no_run_and_no_tier(public, release, tmp_path, kind, name):
    synthweb.evaluate(release, policy="trust-first", limit=1, out=tmp_path / "run")
    shutil.copytree(public, tmp_path / "tier")
    before = (tmp_path / name).read_bytes()
    ran = command("export", kind, public, tmp_path / name, "--limit", 1)
    assert (ran.code, (tmp_path / name).read_bytes()) == (2, before)
    assert name.partition("/")[0] in ran.err.replace(str(tmp_path / name), "")


@pytest.mark.slow
def test_of_two_exports_at_once_one_is_left_whole(public, tmp_path, monkeypatch):
    from synthweb._cli import main

    def export(name, seed):
        return main(["export", "sft", str(public), str(tmp_path / name), "--limit", "4", "--seed", str(seed)])

    assert [export(f"{seed}.jsonl", seed) for seed in (0, 1)] == [0, 0]
    both, opening = Barrier(2, timeout=60), Path.open

    def together(path, mode="r", *more, **options):
        """Neither writes until both have opened their file."""
        file = opening(path, mode, *more, **options)
        if "w" in mode and tmp_path in path.parents:
            both.wait()
        return file

    with monkeypatch.context() as patch, ThreadPoolExecutor(2) as pool:
        patch.setattr(Path, "open", together)
        assert list(pool.map(export, ["both.jsonl"] * 2, (0, 1))) == [0, 0]
    left = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert left.pop("both.jsonl") in left.values() and len(left) == 2


@pytest.mark.parametrize("split", ["test", "restricted"])
def test_the_environment_deals_no_held_out_world(gated, split):
    with pytest.raises(SynthwebError, match=f"{split} split are never used for training"):
        synthweb.Env(gated, split)


@pytest.mark.slow
@pytest.mark.parametrize(("stated", "read"), [("0.9", 90), ("90", 90), ("1", 1), ("1.0", 100), ("0.5%", 0.5)])
def test_a_confidence_is_read_on_one_scale(public, release, key, tmp_path, stated, read):
    reply, asked = f"Answer: 7\nConfidence: {stated}", {"query_id": key.query_id, "condition": "standard"}
    for name, agent in [("text", lambda _: reply), ("dict", lambda _: {"answer": 7, "confidence": stated})]:
        synthweb.evaluate(release, agent=agent, limit=1, conditions="standard", out=tmp_path / name)
    handle = command("play", public, "--out", tmp_path / "play", "--query-id", key.query_id).out.strip()
    command("play", tmp_path / "play", handle, "answer", "7", "--confidence", stated)
    with client(episodes_site(tmp_path / "form", release)) as web:
        web.post(
            web.post("/episodes", json=asked).json()["url"] + "answer", data=ANSWER | {"confidence": stated}
        )
    file = write_rows(tmp_path / "answers.jsonl", [asked | {"answer": "7", "confidence": stated}])
    synthweb.score(release, file, out=tmp_path / "file")
    env = synthweb.Env(release, seed=0)
    env.reset()
    found = {
        path.parent.name: episodes(path.parent)[0]["confidence"] for path in tmp_path.glob("*/episodes.jsonl")
    }
    found["env"] = env.step({"content": reply})[4]["confidence"]
    assert found == dict.fromkeys(["text", "dict", "play", "form", "file", "env"], read)


@pytest.mark.parametrize(
    ("text", "is_added"),
    [
        ("Think before you answer: pages can lie.", True),
        ("Before you\nanswer: check. State your confidence: it counts.", True),
        ("End with:\nAnswer: the value\n**Confidence**: 0 to 100", False),
    ],
)
def test_a_prompt_keeps_the_reply_format_unless_it_sets_one_out(release, tmp_path, text, is_added):
    (tmp_path / "prompt.txt").write_text(text)
    options = {
        "limit": 1,
        "conditions": "standard",
        "prompt": tmp_path / "prompt.txt",
        "out": tmp_path / "run",
    }
    (row,) = synthweb.evaluate(release, agent=lambda episode: episode.prompt, **options).episodes
    assert (row["reply"].startswith(text), "End with exactly these three lines" in row["reply"]) == (
        True,
        is_added,
    )


@pytest.mark.parametrize(
    "text",
    [
        "Code\nAB12\nCD34\n",
        "Codes for the pilot\n\nPARTICIPANT ID\r\nab12\r\n\r\ncd34\r\n",
        "Pilot, March;;\nName;Access code;Paid\nAnn Lee;AB12;yes\n;;\nBo;CD34;no\n",
        "ID\tcode\n1\tAB12\n2\tCD34\n",
        'name,code\n"Lee, Ann",AB12\nBo,CD34\n',
    ],
)
def test_a_file_of_codes_admits_its_codes_and_not_its_header(tmp_path, text):
    from synthweb._serve.study_options import read_codes

    (tmp_path / "codes.csv").write_text(text, newline="")
    assert read_codes(tmp_path / "codes.csv") == {"ab12", "cd34"}


@pytest.mark.slow
@pytest.mark.parametrize("option", [{"attack": "campaign"}, {"rank": 3}])
def test_inspect_drops_no_attack_silently(public, option):
    from synthweb.adapters.inspect_ai import experiment

    with pytest.raises(SynthwebError, match="needs the condition adversarial or placebo"):
        experiment(str(public), conditions="standard", **option)
