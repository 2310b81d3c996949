"""Past each stated limit a command refuses at once. Each runs in a process with little time and memory."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from capping import CAP, SYNTHWEB
from experiments import Ran

_IN_TURN = """
import contextlib, json, sys
from experiments import command
results = []
for folder, words in json.load(sys.stdin):
    with contextlib.chdir(folder):
        results.append(command(*words))
print(json.dumps(results))
"""


def _run(command, folder, variables, given=""):
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | variables,
        input=given,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return Ran(done.returncode, done.stdout, done.stderr)


@pytest.fixture
def capped(tmp_path):
    """Runs one command in `tmp_path`."""
    return lambda *words, **variables: _run([*SYNTHWEB, *map(str, words)], tmp_path, variables)


@pytest.fixture
def capped_in_turn(tmp_path):
    """Runs several commands in one process, which saves their imports. They share one cap."""

    def run(*commands, folders=None, **variables):
        path = os.pathsep.join(filter(None, [str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")]))
        given = json.dumps(list(zip(folders or ["."] * len(commands), commands, strict=True)), default=str)
        ran = _run([*CAP, sys.executable, "-c", _IN_TURN], tmp_path, {"PYTHONPATH": path, **variables}, given)
        results = [Ran(*each) for each in ran.json]
        assert not any("Traceback" in each.err for each in results), results
        return results

    return run
