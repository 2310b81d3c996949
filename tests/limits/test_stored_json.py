"""Nesting in ledgers and run folders. What we write there, we can always read."""

import json
import shutil

import pytest

from capping import DEEP, WORLDS, nested, refused
from experiments import episodes
from fake_endpoint import FakeEndpoint, Raw
from synthweb._format.nesting import MAX_NESTING


@pytest.mark.parametrize("line", [0, 1])
def test_an_exported_ledger(frozen, tmp_path, capped, line):
    lines = (frozen / "ledger" / "exported.jsonl").read_text().split("\n")
    lines[line] = f'{{"more": {DEEP}, {lines[line][1:]}'
    (tmp_path / "params.yaml").write_text(WORLDS)
    (tmp_path / "w.jsonl").write_text("\n".join(lines))
    refused(capped("ledger", "import", "w.jsonl"), "more than 64 deep")
    assert not list(tmp_path.glob("ledger/*.jsonl"))


@pytest.mark.parametrize("end", ["\n", ""], ids=["ended", "not ended"])
def test_a_projects_own_ledger(frozen, tmp_path, capped, end):
    (tmp_path / "params.yaml").write_text(WORLDS)
    (ledger := tmp_path / "ledger" / "w.jsonl").parent.mkdir()
    held = (frozen / "ledger" / "w.jsonl").read_text() + f'{{"reply": {DEEP}}}{end}'
    ledger.write_text(held)
    ran = capped("ledger", "export", "w", "all.jsonl", "--all")
    refused(ran, "w.jsonl, line 83, nests lists or objects more than 64 deep")
    assert ("Delete that line" in ran.err, ledger.read_text() == held) == (True, True)


def test_a_run_folder(frozen, tmp_path, capped_in_turn):
    names = ("run.json", "episodes.jsonl")
    for name in names:
        path = shutil.copytree(frozen / "runs" / "finished", tmp_path / name) / name
        path.write_text(f'{{"more": {DEEP}, {path.read_text()[1:]}')
    for ran in capped_in_turn(*(("report", name) for name in names)):
        refused(ran, "more than 64 deep")


PLUGINS = """
from dataclasses import replace

deep = []
for _ in range(100):
    deep = [deep]

def agent(episode):
    episode.search(episode.question)
    return {"answer": deep, "confidence": deep}

class Defence:
    def __init__(self, tools):
        self.tools, self.read_article = tools, tools.read_article
    def search(self, query, k=10):
        return [replace(hit, title=deep) for hit in self.tools.search(query, k)]
"""


def test_nothing_that_is_nested_reaches_a_run_folder(frozen, tmp_path, capped_in_turn):
    (tmp_path / "mine.py").write_text(PLUGINS)
    row = json.loads((frozen / "answers.jsonl").read_text().split("\n")[0])
    deepest = json.loads(nested(MAX_NESTING - 1))
    (tmp_path / "a.jsonl").write_text(json.dumps(row | {"reply": deepest, "trace": deepest}))
    call = {"id": "a", "function": {"name": "search", "arguments": f'{{"query": {nested(MAX_NESTING - 1)}}}'}}
    message = {"tool_calls": [call], "reasoning_details": json.loads(nested(MAX_NESTING - 4))}
    tier = frozen / "public"
    with FakeEndpoint([Raw({"choices": [{"message": message}]}), "Answer: unknown"]) as server:
        ran = capped_in_turn(
            ("score", tier, "a.jsonl", "--out", "scored"),
            ("eval", tier, "--model", "m", "--base-url", server.url, "--limit", 1, "--out", "model"),
            ("eval", tier, "--agent", "mine:agent", "--limit", 1, "--out", "agent"),
            (
                "eval",
                tier,
                "--policy",
                "trust-first",
                "--defence",
                "mine:Defence",
                "--limit",
                1,
                "--out",
                "d",
            ),
            ("report", "scored", "model", "agent", "--out", "page.html"),
        )
    assert [each.code for each in ran] == [0, 0, 0, 2, 0], ran
    assert "list in place of text" in ran[3].err
    assert [row["status"] for row in episodes(tmp_path / "model")] == ["ok", "ok"]
    assert not any(nested(9) in json.dumps(row["trace"]) for row in episodes(tmp_path / "d"))
