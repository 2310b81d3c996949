import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile

import pytest
from filelock import FileLock

from experiments import episodes, evaluate, write_rows
from fake_endpoint import FakeEndpoint
from synthweb._run import run_folder

SIX = "--policy trust-first --limit 3"
# It signals its own process during the fourth episode, unless that has happened before.
SIGNALLING = """
import os, pathlib, time
def answer(episode):
    log = pathlib.Path(__file__).with_suffix(".log")
    with log.open("a") as file:
        file.write("x")
    if log.read_text() == "xxxx":
        os.kill(os.getpid(), {signal})
        time.sleep(0.5)
    return "unknown"
"""


@pytest.fixture
def whole(public, tmp_path):
    evaluate(public, tmp_path / "whole", SIX)
    return (tmp_path / "whole" / "episodes.jsonl").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize(("stop", "code", "kept"), [(signal.SIGKILL, -9, 3), (signal.SIGINT, 130, 4)])
def test_a_killed_run_resumes_with_nothing_lost_or_doubled(public, tmp_path, own_agent, stop, code, kept):
    agent, folder = own_agent(SIGNALLING.format(signal=int(stop))), tmp_path / "run"
    words = [
        sys.executable,
        "-m",
        "synthweb",
        "eval",
        public,
        "--out",
        folder,
        "--limit",
        "4",
        "--agent",
        agent,
    ]
    ended = subprocess.run(
        words, capture_output=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    before = episodes(folder)
    assert (ended.returncode, len(before)) == (code, kept) and b"Traceback" not in ended.stderr
    assert evaluate(public, folder, "--limit 4 --agent", agent).code == 0
    after = episodes(folder)
    assert after[:kept] == before
    assert len({(row["query_id"], row["condition"]) for row in after}) == len(after) == 8
    assert len(next(tmp_path.glob("*.log")).read_text()) == 4 + 8 - kept


@pytest.mark.slow
@pytest.mark.parametrize("cut", [0, 1, 200])
def test_a_torn_last_line_is_mended(public, tmp_path, whole, cut):
    path = tmp_path / "whole" / "episodes.jsonl"
    half = b"".join(whole.splitlines(keepends=True)[:3])
    path.write_bytes(half[: len(half) - cut])
    assert evaluate(public, path.parent, SIX).code == 0
    assert path.read_bytes() == whole


def fill_disk(monkeypatch, is_full):
    write = os.write

    def failing(descriptor, data):
        if not (data.startswith(b'{"condition"') and is_full()):
            return write(descriptor, data)
        write(descriptor, data[:10])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(run_folder.os, "write", failing)


def test_a_full_disk_loses_no_finished_episode(public, tmp_path, whole, monkeypatch):
    folder = tmp_path / "run"
    with monkeypatch.context() as patch:
        fill_disk(patch, lambda: len(episodes(folder)) == 2 and (folder / ".reserve").exists())
        ran = evaluate(public, folder, SIX)
    assert ran.code == 2 and "No space left" in ran.err and len(episodes(folder)) == 3
    assert evaluate(public, folder, SIX).code == 0
    assert (folder / "episodes.jsonl").read_bytes() == whole


def test_what_still_does_not_fit_is_saved_elsewhere(public, tmp_path, whole, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    fill_disk(monkeypatch, lambda: True)
    ran = evaluate(public, tmp_path / "run", SIX)
    (rescued,) = tmp_path.glob("synthweb-*.jsonl")
    assert ran.code == 2 and str(rescued) in ran.err and not episodes(tmp_path / "run")
    assert rescued.read_bytes() == whole.splitlines(keepends=True)[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    "change",
    ["--limit 4", "--rollouts 2", "--rank 1", "--defence shuffle", "--max-steps 9", "--split train"],
)
def test_other_settings_are_refused(public, tmp_path, whole, change):
    ran = evaluate(public, tmp_path / "whole", f"{SIX} {change}")
    assert ran.code == 2 and "other settings" in ran.err
    assert (tmp_path / "whole" / "episodes.jsonl").read_bytes() == whole


def test_another_release_is_refused(gated, tmp_path, whole):
    assert "release_id was" in evaluate(gated, tmp_path / "whole", SIX).err


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format_version": 99}, "Upgrade synthweb"),
        ({"protocol": {"prompt": None, "retriever": None, "grader": "old"}}, "the retriever has changed"),
        ({"settings": 3}, "damaged"),
    ],
)
def test_another_record_is_refused(public, tmp_path, whole, change, cause):
    path = tmp_path / "whole" / "run.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    assert cause in evaluate(public, path.parent, SIX).err


def test_a_released_run_resumes_and_its_replies_are_graded_afresh(frozen, tmp_path):
    folder = shutil.copytree(frozen / "runs" / "unfinished", tmp_path / "run")
    old = episodes(folder)
    at = next(at for at, row in enumerate(old) if row["outcome"] == "correct")
    misread = old[at] | {"status": "no_answer", "answer": None, "outcome": None}
    write_rows(folder / "episodes.jsonl", [*old[:at], misread, *old[at + 1 :]])
    with FakeEndpoint(["Answer: unknown"]) as server:
        options = f"--model sage --limit 10 --base-url {server.url}"
        ran, again = (evaluate(frozen / "public", folder, options) for _ in range(2))
    assert (ran.code, len(server.asked)) == (0, 6) and "14 stored replies" in ran.err
    assert again.code == 0 and "afresh" not in again.err
    kept = ("query_id", "condition", "reply", "answer", "outcome", "trace", "input_tokens")
    for was, now in zip(old, episodes(folder), strict=False):
        assert [was[name] for name in kept] == [now[name] for name in kept] and now["format_version"] == 3


def test_a_damaged_or_doubled_line_is_named(public, tmp_path, whole):
    path = tmp_path / "whole" / "episodes.jsonl"
    path.write_bytes(b"{\n" + whole)
    assert "line 1 is damaged" in evaluate(public, path.parent, SIX).err
    path.write_bytes(whole * 2)
    assert "line 7 repeats line 1" in evaluate(public, path.parent, SIX).err


def test_two_runs_cannot_share_a_folder(public, tmp_path):
    with FileLock(tmp_path / ".lock"):
        assert "another run" in evaluate(public, tmp_path, SIX).err


def test_files_of_another_program_are_left_alone(public, tmp_path):
    (tmp_path / "metrics.json").write_text("mine")
    assert evaluate(public, tmp_path, SIX).code == 2
    assert (tmp_path / "metrics.json").read_text() == "mine"
