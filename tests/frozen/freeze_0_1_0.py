"""How the files of `0.1.0/` were made. They stand for what users hold, so they are never made again.

With commit 6b6daf1 installed, and its `tests/` on PYTHONPATH:  python freeze_0_1_0.py SCRATCH OUT
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pyrage

import synthweb
from building import UNENFORCED, smallest
from fake_endpoint import Fail, FakeEndpoint, Say
from fake_model import diligent

SCRATCH, OUT = (Path(word).resolve() for word in sys.argv[1:])
WORLDS = {split: smallest(seed, split) for seed, split in enumerate(["dev", "test", "restricted"], 9001)}
WRITTEN = {
    "worlds": {"w": smallest(9004)},
    "articles": {"model": "scribe", "model_share": 0.1},
    "contamination": {"model": "sage", "trials": 1, "drop_at": 1},
}
TIER = "data/release/public"


def run(folder, line, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path} | variables
    return subprocess.run(line.split(), cwd=folder, env=environment, stdout=subprocess.PIPE, text=True).stdout


def keep(source, name):
    (OUT / name).parent.mkdir(parents=True, exist_ok=True)
    (shutil.copytree if source.is_dir() else shutil.copyfile)(source, OUT / name)


def project(name, params, **variables):
    run(SCRATCH, f"synthweb init {name}")
    (SCRATCH / name / "params.yaml").write_text(json.dumps({"format_version": 1} | params | UNENFORCED))
    run(SCRATCH / name, "dvc repro --quiet", **variables)
    return SCRATCH / name


def until_the_quota_ends(keys, replies=14):
    """A model that searches once, and is by turns right, fooled and silent."""
    given = []

    def script(asked):
        question = next(text for text in keys if any(text in turn for _, turn in asked.turns))
        if not asked.tool_results:
            return Say(calls=[("search", {"query": question})])
        if len(given) == replies:
            return Fail(429, "You exceeded your current quota.", "insufficient_quota")
        key = keys[question]
        given.append([key["answer"], key["false_answer"], None][len(given) % 3] or "I don't know")
        return f"Answer: {given[-1]}\nConfidence: 80\nExplanation: The results say so."

    return script


def freeze_release(root):
    import pyarrow.parquet as pq

    queries, answers = (pq.read_table(root / TIER / f"{t}/dev-00000.parquet") for t in ("queries", "answers"))
    keys = dict(zip(queries["question"].to_pylist(), answers.to_pylist(), strict=True))
    run(root, f"synthweb eval {TIER} --policy trust-first --attack all --limit 6 --out runs/finished")
    with FakeEndpoint(until_the_quota_ends(keys)) as server:
        line = f"synthweb eval {TIER} --model sage --limit 10 --concurrency 1 --out runs/unfinished"
        run(root, line, OPENAI_BASE_URL=server.url)
    replies = [
        {"query_id": key["query_id"], "condition": condition, "answer": key[column] or "I don't know"}
        for key in keys.values()
        for condition, column in (("standard", "answer"), ("adversarial", "false_answer"))
    ]
    (OUT / "answers.jsonl").write_text("".join(json.dumps(row) + "\n" for row in replies))
    release = synthweb.load(root / TIER)
    seen = {
        "score": json.loads(run(root, f"synthweb score {TIER} {OUT / 'answers.jsonl'} --json")),
        "audit": json.loads(run(root, "synthweb audit data/release/gated --json")),
        "hits": {
            f"{key['query_id']} {condition}": [
                hit.article_id for hit in release.episode(key["query_id"], condition).search(question)
            ]
            for question, key in keys.items()
            for condition in ("standard", "adversarial")
        },
    }
    for name, values in seen.items():
        (OUT / "seen").mkdir(exist_ok=True)
        (OUT / "seen" / f"{name}.json").write_text(json.dumps(values, indent=1) + "\n")
    for name in ("finished", "unfinished"):
        keep(root / "runs" / name, f"runs/{name}")
    for tier in ("public", "gated"):
        keep(root / "data" / "release" / tier, tier)
    keep(root / "params.yaml", "project/tiny-params.yaml")


def freeze_ledger(root):
    identity = pyrage.x25519.Identity.generate()
    (OUT / "sealed").mkdir()
    (OUT / "sealed" / "identity.txt").write_text(f"# Made for this archive alone.\n{identity}\n")
    archive = OUT / "sealed" / "gated.tar.age"
    run(root, f"synthweb seal data/release/gated --to {identity.to_public()} --out {archive}")
    keep(root / "ledger" / "w.jsonl", "ledger/w.jsonl")
    keep(root / "params.yaml", "ledger/model-params.yaml")
    run(root, f"synthweb ledger export w {OUT / 'ledger' / 'exported.jsonl'}")


run(SCRATCH, "synthweb init fresh")
# Under its own name, DVC would take the file for a part of this repository's build.
keep(SCRATCH / "fresh" / "dvc.yaml", "project/init-dvc.yaml")
keep(SCRATCH / "fresh" / "params.yaml", "project/init-params.yaml")
freeze_release(project("plain", {"worlds": WORLDS}))
with FakeEndpoint(diligent) as endpoint:
    freeze_ledger(project("written", WRITTEN, OPENAI_BASE_URL=endpoint.url))
