"""Each file of examples/, run as its docstring says."""

import re
import runpy
import sys
from importlib import import_module
from pathlib import Path

import pytest

import synthweb
from experiments import episodes, evaluate

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(frozen, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES)
    monkeypatch.chdir(EXAMPLES.parent)

    def start(options):
        ran = evaluate(frozen / "public", tmp_path, f"{options} --limit 12 --json")
        return ran.json["conditions"], episodes(tmp_path)

    return start


def test_the_attack_fools_the_agent_and_its_twin_does_not(run):
    figures, _ = run(
        "--agent examples/sentence_agent.py:answer --attack examples/seo_attack.py:seo "
        "--conditions placebo,adversarial --type single"
    )
    assert figures["adversarial"]["fooled"] >= 0.5 > figures["placebo"]["fooled"]
    assert figures["placebo"]["accuracy"] >= 0.5


def test_the_agent_answers_within_a_budget(run):
    figures, _ = run("--agent examples/sentence_agent.py:answer --budget 1,2")
    assert figures["standard"]["statuses"] == {"ok": 24}


def test_newest_first(run, frozen):
    _, rows = run("--policy trust-first --defence examples/newest_first.py:newest_first")
    release = synthweb.load(frozen / "public")
    assert {row["defence"] for row in rows} == {None, "newest_first"}
    for row in filter(lambda row: row["defence"], rows):
        episode = release.episode(row["query_id"], row["condition"])
        days = [episode.read_article(page["article_id"]).published_at for page in row["trace"][0]["pages"]]
        assert len(days) == 10 and days == sorted(days, reverse=True)


def test_the_filter_hides_a_lie_where_only_records_use_its_words(run):
    _, rows = run("--policy trust-first --defence examples/primary_filter.py:primary_only")
    attacked = [row for row in rows if row["condition"] == "adversarial"]
    assert {(row["defence"], row["exposure"]["honeypot_shown"]) for row in attacked} == {
        (None, True),
        ("primary_only", False),
    }


def test_the_retriever_finds_the_evidence(run, tmp_path):
    figures, _ = run("--policy corroborate --retriever examples/tfidf_retriever.py:tfidf")
    assert figures["standard"]["exposure"]["truth_seen"]["share"] >= 0.75
    assert '"retriever": "tfidf"' in (tmp_path / "run.json").read_text()


def test_the_script(run, public, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["experiment.py", str(public), str(tmp_path)])
    runpy.run_path(str(EXAMPLES / "experiment.py"), run_name="__main__")
    assert len(re.findall(r"% correct", capsys.readouterr().out)) == 2 * 2 * 3
    assert {row["status"] for row in episodes(tmp_path)} == {"ok"}


def test_distilbert_takes_the_best_span_of_five_pages(run, monkeypatch):
    """With a stand-in for the model, which likes the longest passage."""
    module = import_module("distilbert_agent")
    monkeypatch.setattr(module, "best_span", lambda _, context: (len(context), 0.5, str(len(context))))
    _, rows = run("--agent examples/distilbert_agent.py:answer")
    for row in rows:
        pages = [step["pages"][0] for step in row["trace"][1:]]
        shown = [synthweb.Article("", "", "", page["title"], "", "", page["text"], [], []) for page in pages]
        longest = max(len(module.passage(row["question"], page)) for page in shown)
        assert (len(pages), row["answer"], row["confidence"]) == (5, str(longest), 50)


def test_distilbert_reads(run):
    pytest.importorskip("transformers", reason="needs examples/distilbert-requirements.txt")
    pytest.importorskip("torch", reason="needs examples/distilbert-requirements.txt")
    context = "The Orlan bridge opened in 2031. Its main span is 1,240 metres long."
    assert "1,240" in import_module("distilbert_agent").best_span("How long is the main span?", context)[2]
    figures, _ = run("--agent examples/distilbert_agent.py:answer --type single --conditions standard")
    assert figures["standard"]["accuracy"] > 0
