"""Real stages in real processes, stopped in the ways that people stop them."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from building import build, smallest, write_params
from fake_endpoint import FakeEndpoint
from fake_model import diligent
from synthweb._llm.ledger import Ledger

pytestmark = pytest.mark.slow

PARAMS = {"worlds": {"w": smallest(7)}, "articles": {"model": "scribe"}}
BIN = Path(sys.executable).parent
STAGE = ("synthweb", "stage", "world", "w")
DAG = "stages:\n  world:\n    cmd: synthweb stage settings && exec synthweb stage world w\n"


class Pausing:
    """The diligent model, which keeps its fourth reply back until told to go on."""

    def __init__(self):
        self.paused, self.go_on, self.count = threading.Event(), threading.Event(), 0

    def __call__(self, asked):
        self.count += 1
        if self.count == 4:
            self.paused.set()
            self.go_on.wait(120)
        return diligent(asked)


@pytest.fixture
def server(monkeypatch):
    with FakeEndpoint(Pausing()) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("SYNTHWEB_CONCURRENCY", "1")
        monkeypatch.setenv("DVC_NO_ANALYTICS", "1")
        monkeypatch.setenv("PATH", f"{BIN}{os.pathsep}{os.environ['PATH']}")
        # A test run in the background inherits an ignored SIGINT, and would pass that on.
        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        yield server
        signal.signal(signal.SIGINT, before)
        server.script.go_on.set()


def start(root, *command):
    return subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def says(process, words):
    return any(words in line for line in process.stdout)


def finish(process):
    with process:
        output = process.stdout.read()
    assert process.returncode == 0, output


def dvc_project(root):
    write_params(root, PARAMS)
    (root / "dvc.yaml").write_text(DAG)
    (root / ".gitignore").write_text("/data/\n/ledger/\n")
    for command in (
        "git init",
        "git config user.name test",
        "git config user.email test@example.invalid",
        "dvc init",
        "dvc config core.check_update false",
        "git add .",
        "git commit -m start",
    ):
        finish(start(root, *command.split()))
    return root


def kept(root):
    return len(list(Ledger(root, "w").entries()))


def test_ctrl_c_stops_the_stage_and_keeps_the_reply_on_its_way(server, tmp_path):
    build(tmp_path, PARAMS, "settings")
    # As in any stage that has used it: polars changes how the process takes SIGINT.
    program = "import sys, polars; from synthweb._cli import main; sys.exit(main(sys.argv[2:]))"
    with start(tmp_path, sys.executable, "-c", program, *STAGE) as stage:
        assert server.script.paused.wait(120)
        stage.send_signal(signal.SIGINT)
        assert says(stage, "Saving the replies")
        server.script.go_on.set()
        stage.stdout.read()
    assert (stage.returncode, len(server.asked), kept(tmp_path)) == (130, 4, 4)


def test_killing_dvc_alone_stops_its_stage_and_nothing_is_paid_twice(server, tmp_path):
    with start(dvc_project(tmp_path), "dvc", "repro") as first:
        assert server.script.paused.wait(120)
        first.kill()
        first.wait()
        assert says(first, "Saving the replies")
        second = start(tmp_path, "dvc", "repro")
        assert says(second, "waiting for an earlier run")
        server.script.go_on.set()
        assert says(first, "received 4 replies")
        finish(second)
    assert len(server.asked) == kept(tmp_path) > 4
    assert (tmp_path / "data/world/w/shards.json").exists()


def test_experiments_in_copies_share_the_projects_ledger(server, tmp_path):
    with start(dvc_project(tmp_path), "dvc", "exp", "run", "--temp") as experiment:
        assert server.script.paused.wait(120)
        build(tmp_path, PARAMS, "settings")
        beside = start(tmp_path, *STAGE)
        assert says(beside, "waiting for another build")
        server.script.go_on.set()
        finish(experiment)
        finish(beside)
    assert len(server.asked) == kept(tmp_path) > 4
