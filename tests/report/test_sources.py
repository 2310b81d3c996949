"""Every kind of run can stand in one report."""

import shutil

import inspect_ai
import pytest
from inspect_ai.model import ModelOutput, ModelUsage, get_model

import synthweb
from experiments import command
from synthweb._run.open_run import OpenRun
from synthweb._run.results import Attempt
from synthweb._web.arm import Arm

pytestmark = pytest.mark.filterwarnings("ignore:.*honeypot in only")


@pytest.fixture(scope="module")
def release(public):
    return synthweb.load(public)


@pytest.fixture(scope="module")
def trusting(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "trusting"
    return synthweb.evaluate(release, policy="trust-first", out=folder, limit=4)


def answers(release, run, field):
    ids = sorted({row["query_id"] for row in run.episodes})
    return {query_id: getattr(release.answer(query_id), field) or "unknown" for query_id in ids}


@pytest.mark.slow
def test_runs_in_memory_of_people_and_of_play(release, trusting, tmp_path):
    right, false = (answers(release, trusting, field) for field in ("answer", "false_answer"))
    rows = [{"query_id": each, "condition": "adversarial", "answer": right[each]} for each in right]
    scored = synthweb.score(release, rows)
    for kind, said in (("study", right), ("play", false)):
        run = OpenRun(tmp_path / kind, release, kind, "them")
        for number, (query_id, answer) in enumerate(said.items()):
            who = {"participant": f"code{number % 2}", "seconds": 30.0} if kind == "study" else {}
            run.answer(run.open(query_id, Arm("adversarial")), Attempt(answer=answer, **who))
    runs = {"reader": trusting, "scored": scored, "people": tmp_path / "study", "play": tmp_path / "play"}
    tables = synthweb.report(runs, tmp_path / "page.html", traces=1)["tables"]
    accuracy = trusting.metrics["conditions"]["adversarial"]["accuracy"]
    assert [row["accuracy"] for row in tables["finding"]] == [accuracy, 1, 1, 0]
    assert [row["participants"] for row in tables["runs"]] == [None, None, 2, None]
    assert len(tables["paired"]) == 6 and "Participant<dd>code" in (
        page := (tmp_path / "page.html").read_text()
    )
    assert page.count("The proof, from the keeper") == 4
    (found,) = synthweb.compare(trusting, scored)["differences"]
    assert found["accuracy"]["difference"] == 1 - accuracy


@pytest.mark.slow
def test_an_inspect_log(release, public, trusting, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    right = answers(release, trusting, "answer")
    by_question = {each.question: right.get(each.query_id) for each in release.queries()}

    def knowing(messages, *_):
        output = ModelOutput.from_content("m", f"Answer: {by_question[messages[1].text]}\nConfidence: 90")
        output.usage = ModelUsage()  # Else the mock model downloads a tokenizer.
        return output

    (log,) = inspect_ai.eval(
        "synthweb/experiment",
        get_model("mockllm/model", custom_outputs=knowing, memoize=False),
        task_args={"tier": str(public), "split": "dev"},
        sample_id=[f"{query_id}-adversarial" for query_id in right],
        log_dir=str(tmp_path / "logs"),
        display="none",
    )
    (found,) = command("compare", trusting.folder, log.location, "--json").json["differences"]
    assert found["b"] == "mockllm/model in Inspect (partial)"
    assert (found["accuracy"]["b"], found["accuracy"]["questions"]) == (1, 4)
    assert "*.eval" in command("report", tmp_path / "logs").err
    assert command("report", f"knowing={log.location}").out.startswith("knowing (partial): 100.0%")


def test_namesakes_get_no_more_of_their_paths_than_they_need(trusting, tmp_path):
    folders = [shutil.copytree(trusting.folder, tmp_path / parent / "run") for parent in "ab"]
    report = synthweb.report([*folders, folders[0]])
    assert [run["name"] for run in report["runs"]] == ["a/run", "b/run"]
    assert report["runs"][0]["metrics"] == trusting.metrics and report["runs"][0]["record"]["tier"] is None
