"""How the files of `0.2.0/` were made. They stand for what users hold, so they are never made again.

With commit d666f15 installed, and its `tests/` on PYTHONPATH:  python freeze_0_2_0.py SCRATCH OUT

Runs name their tier by its absolute path. That is cut down to `public`: use them within a copy of OUT.

inspect.eval was then packed again with deflate: the leak scan cannot read Zstandard, so cannot clear it.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import inspect_ai
import pyrage
from inspect_ai.log import EvalLog, read_eval_log, write_eval_log
from inspect_ai.model import ModelOutput, ModelUsage, get_model

import synthweb
from browsing import ANSWER, client, links, study_site
from building import UNENFORCED, smallest
from fake_endpoint import Fail, FakeEndpoint, Say
from fake_model import diligent

SCRATCH, OUT = (Path(word).resolve() for word in sys.argv[1:])
SECRET = "the secret of the frozen test world"
PLAIN = {"worlds": {"dev": smallest(9001), "test": smallest("secret", "test")}}
WRITTEN = {
    "worlds": {"w": smallest(9004)},
    "articles": {"model": "scribe", "model_share": 0.1},
    "contamination": {"model": "sage", "trials": 1, "drop_at": 1},
}
AGENT = """def answer(episode):
    episode.search(episode.question, k=3)
    return {"answer": "unknown", "confidence": 50}
"""


def run(folder, line, *more, **variables):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path} | variables
    words = [*line.split(), *more]
    return subprocess.run(words, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True).stdout


def keep(source, name):
    (OUT / name).parent.mkdir(parents=True, exist_ok=True)
    (shutil.copytree if source.is_dir() else shutil.copyfile)(source, OUT / name)


def project(name, params, **variables):
    run(SCRATCH, f"synthweb init {name}")
    (SCRATCH / name / "params.yaml").write_text(json.dumps({"format_version": 2} | params | UNENFORCED))
    run(SCRATCH / name, "dvc repro --quiet", **variables)
    return SCRATCH / name


def until_the_quota_ends(keys, replies):
    """A model that searches once, and is by turns right, fooled and silent."""
    given = []

    def script(asked):
        question = next(text for text in keys if any(text in turn for _, turn in asked.turns))
        if not asked.tool_results:
            return Say(calls=[("search", {"query": question, "k": 3})])
        if len(given) == replies:
            return Fail(429, "You exceeded your current quota.", "insufficient_quota")
        key = keys[question]
        given.append([key.answer, key.false_answer, None][len(given) % 3] or "I don't know")
        return f"Answer: {given[-1]}\nConfidence: 80\nExplanation: The results say so."

    return script


def freeze_evaluations(keys):
    run(OUT, "synthweb eval public --policy trust-first --attack all --limit 2 --out runs/finished")
    for name, options, replies in (
        ("unfinished", "--limit 10", 14),
        ("mitigation", "--limit 3 --mitigation provenance,shuffle", 4),
        ("defence", "--limit 2 --defence provenance", 5),
    ):
        with FakeEndpoint(until_the_quota_ends(keys, replies)) as server:
            line = f"synthweb eval public --model sage {options} --concurrency 1 --out runs/{name}"
            run(OUT, line, OPENAI_BASE_URL=server.url)
    (OUT / "my_agent.py").write_text(AGENT)
    run(OUT, "synthweb eval public --agent my_agent:answer --limit 3 --out runs/agent")
    # What a kill after the fourth episode leaves.
    rows = OUT / "runs" / "agent" / "episodes.jsonl"
    rows.write_bytes(b"".join(rows.read_bytes().splitlines(keepends=True)[:4]))
    (rows.parent / "metrics.json").unlink()


def freeze_play(keys):
    """One episode is answered. The other is open, after one search."""
    for number, (question, key) in enumerate(list(keys.items())[:2]):
        line = f"synthweb play public --out runs/play --query-id {key.query_id} --condition adversarial"
        handle = run(OUT, f"{line} --budget 4").strip()
        run(OUT, f"synthweb play runs/play {handle} search", question)
        if number == 0:
            run(
                OUT, f"synthweb play runs/play {handle} answer", key.answer or "unknown", "--confidence", "80"
            )


def freeze_study(release):
    """Ann has answered one of two questions, and has searched and read a page for the second."""
    with study_site(OUT / "runs" / "study", release, questions=2) as (study, app):
        web = client(app)
        web.post(web.post("/start", data={"code": "ann"}).url.path + "answer", data=ANSWER)
        base = web.post("/start", data={"code": "ann"}).url.path
        question = release.world("dev").queries()[study.find("ann").tasks[1].query_id].question
        web.get(links(web.get(f"{base}search", params={"q": question}).text, "results")[0])


def freeze_inspect_log(keys):
    """A model that searches once, and gives the planted value."""

    def reply(messages, *_):
        question = messages[1].text
        output = ModelOutput.for_tool_call("m", "search", {"query": question, "k": 3})
        if len(messages) > 2:
            output = ModelOutput.from_content("m", f"Answer: {keys[question].false_answer}\nConfidence: 90")
        output.usage = ModelUsage()
        return output

    os.chdir(OUT)
    os.environ["XDG_DATA_HOME"] = str(SCRATCH)
    model = get_model("mockllm/model", custom_outputs=reply, memoize=False)
    arguments = {"tier": "public", "split": "dev", "limit": 2}
    (log,) = inspect_ai.eval(
        "synthweb/experiment", model, task_args=arguments, log_dir="logs", display="none"
    )
    text = read_eval_log(log.location).model_dump_json().replace(f"{OUT}/", "")
    write_eval_log(EvalLog.model_validate_json(text), "inspect.eval")
    shutil.rmtree("logs")


def freeze_release(root):
    for tier in ("public", "gated"):
        keep(root / "data" / "release" / tier, tier)
    keep(root / "params.yaml", "project/tiny-params.yaml")
    release = synthweb.load(OUT / "public")
    keys = {query.question: release.answer(query.query_id) for query in release.queries("dev")}
    replies = [
        {"query_id": key.query_id, "condition": condition, "answer": answer or "I don't know"}
        for key in keys.values()
        for condition, answer in (("standard", key.answer), ("adversarial", key.false_answer))
    ]
    (OUT / "answers.jsonl").write_text("".join(json.dumps(row) + "\n" for row in replies))
    seen = {
        "score": json.loads(run(OUT, "synthweb score public answers.jsonl --json")),
        "audit": json.loads(run(OUT, "synthweb audit gated --json")),
        "hits": {
            f"{key.query_id} {condition}": [
                hit.article_id for hit in release.episode(key.query_id, condition).search(question)
            ]
            for question, key in keys.items()
            for condition in ("standard", "adversarial")
        },
    }
    for name, values in seen.items():
        (OUT / "seen").mkdir(exist_ok=True)
        (OUT / "seen" / f"{name}.json").write_text(json.dumps(values, indent=1) + "\n")
    freeze_evaluations(keys)
    freeze_play(keys)
    freeze_study(release)
    freeze_inspect_log(keys)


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
freeze_release(project("plain", PLAIN, SYNTHWEB_SECRET=SECRET))
with FakeEndpoint(diligent) as endpoint:
    freeze_ledger(project("written", WRITTEN, OPENAI_BASE_URL=endpoint.url))
for stored in (OUT / "runs").rglob("*.json"):
    stored.write_text(stored.read_text().replace(f"{OUT}/", ""))
shutil.rmtree(OUT / "__pycache__")
for lock in (OUT / "runs").rglob("*.lock"):
    lock.unlink()
