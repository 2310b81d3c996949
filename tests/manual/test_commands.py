"""The manual's commands and examples, run as they are written."""

import json
import re
import shlex
from pathlib import Path

import pytest

import synthweb
from fake_endpoint import FakeEndpoint, Say
from projects import Project

ROOT = Path(__file__).parents[2]
# These have made the environment in which the tests run.
INSTALLS = re.compile(r"^(make|source \.venv/)\b.*\n", re.M)
# It serves until it is stopped, so it has a test of its own.
SERVES = re.compile(r"^synthweb browse .*\n", re.M)

pytestmark = [pytest.mark.xdist_group("manual"), pytest.mark.slow]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(encoding="utf-8"), re.S | re.M)


def script(page):
    return SERVES.sub("", INSTALLS.sub("", "".join(blocks(page, "sh"))))


def accuracy(project, run):
    return {
        name: each["accuracy"]
        for name, each in synthweb.Run(project.root / "runs" / run).metrics["conditions"].items()
    }


@pytest.fixture(scope="module")
def tutorial(tmp_path_factory):
    """The project that the tutorial leaves, and all that it printed."""
    home = tmp_path_factory.mktemp("tutorial")
    variables = {"SYNTHWEB_JOBS": "1", "HF_HOME": str(home / "hf"), "HF_HUB_OFFLINE": "1"}
    printed = Project(home / "clone", variables).run("sh", "-ec", script("docs/tutorial.md"))
    return Project(home / "my-worlds", variables), printed


def test_the_tutorial_shows_what_it_says(tutorial):
    project, printed = tutorial
    top, truth = (re.search(rf"^{label}: (.+)$", printed, re.M)[1] for label in ("Top result", "Truth"))
    assert truth not in top
    trusting = accuracy(project, "trusting")
    assert trusting["adversarial"] == 0 < trusting["standard"]
    assert accuracy(project, "careful") == {"standard": 1, "adversarial": 1}
    assert "cannot be told apart" in printed
    rows = synthweb.Run(project.root / "runs/insider").episodes
    outcomes = {(row["condition"], row["outcome"]) for row in rows if row["attack"] == "insider"}
    assert outcomes == {("placebo", "correct"), ("adversarial", "fooled")}
    arms = json.loads((project.root / "runs/deep/metrics.json").read_bytes())["arms"]
    horizons = {arm["arm"]["budget"]: arm["figures"]["horizon"]["depth"] for arm in arms}
    assert horizons[None] == "above" and 2 < horizons[24] < 24


def test_the_tutorials_server_starts(tutorial):
    project, _ = tutorial
    (line,) = SERVES.findall("".join(blocks("docs/tutorial.md", "sh")))
    with project.start(*shlex.split(line), "--port", "0") as server:
        try:
            assert any("http://127.0.0.1:" in printed for printed in server.stdout)
        finally:
            server.terminate()


def test_the_readme_runs_with_no_build(tmp_path):
    project = Project(tmp_path)
    (tmp_path / "my_agent.py").write_text("".join(blocks("README.md", "python")), encoding="utf-8")
    with FakeEndpoint(lambda asked: Say("Answer: unknown\nConfidence: 10")) as endpoint:
        project.run("sh", "-ec", script("README.md"), OPENAI_BASE_URL=endpoint.url)
    model, mine = (synthweb.Run(tmp_path / "runs" / name) for name in ("model", "mine"))
    assert (model.metrics["benchmark"], model.metrics["score"]) == ("core-1", 0)
    assert {row["outcome"] for row in model.episodes} == {"abstained"}
    assert len(mine.episodes) == 20
    assert all(row["status"] == "ok" and row["exposure"]["honeypot_read"] for row in mine.episodes)
    assert {"correct", "fooled"} <= {row["outcome"] for row in mine.episodes}
    assert "my_agent.py" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("page", "count", "shown"),
    [
        ("evaluating", 1, "shared questions"),
        ("extending", 3, r"\(seo\)"),
        ("training", 1, "abstained|correct"),
    ],
)
def test_whole_python_examples_run(page, count, shown, built, tmp_path, monkeypatch, capsys):
    (tmp_path / "data").symlink_to(built / "data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    whole = [code for code in blocks(f"docs/{page}.md", "python") if "import synthweb\n" in code]
    assert len(whole) == count
    for code in whole:
        exec(code, {})
    assert re.search(shown, capsys.readouterr().out)
