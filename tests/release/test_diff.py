import json
import shutil
import subprocess

import pytest
from dvc.repo import Repo

from synthweb._format.records import TABLES

pytestmark = pytest.mark.slow


@pytest.fixture
def diff(cli):
    def run(*words):
        result = cli("diff", *words, "--json")
        document = json.loads(result.out)
        assert result.code == (0 if document["same"] else 1)
        return document

    return run


def counts(document):
    every = {name: (t["added"], t["removed"], t["changed"]) for name, t in document["tables"].items()}
    assert set(every) == set(TABLES)
    return {name: each for name, each in every.items() if each != (0, 0, 0)}


def comparable(document):
    return {name: world["comparable"] for name, world in document["worlds"].items()}


def assert_only_dev_was_reseeded(document):
    assert {world for table in document["tables"].values() for world in table["worlds"]} == {"dev"}
    assert document["params"] == {"worlds.dev.seed": {"before": 102, "after": 999}}
    assert (document["code"], document["models"]) == ({}, {})


def test_one_seed_shows_that_world_alone(original, reseeded, diff, cli):
    document = diff(original.gated, reseeded.gated)
    assert_only_dev_was_reseeded(document)
    assert counts(document)["corpus"] == (200, 200, 0)
    assert comparable(document) == {"train": True, "dev": False, "test": True, "restricted": True}
    assert comparable(diff(original.public, reseeded.public)) == {"train": True, "dev": False, "test": None}
    assert "worlds.dev.seed: 102 -> 999" in cli("diff", original.gated, reseeded.gated).out


def test_one_edited_answer_is_one_changed_row(original, project, diff, cli):
    old = original.gated.rows("answers", "test")[3]
    project.gated.edit("answers", "test", lambda rows: rows[3].update(answer="7 leagues"))
    document = diff(original.gated, project.gated)
    assert counts(document) == {"answers": (0, 0, 1)}
    example = {
        "world": "test",
        "key": {"query_id": old["query_id"]},
        "before": old["answer"],
        "after": "7 leagues",
    }
    assert document["tables"]["answers"]["columns"] == {"answer": {"changed": 1, "examples": [example]}}
    assert comparable(document)["test"] is False
    assert "not those of its manifest" in document["notes"][0]
    summary = cli("diff", original.gated, project.gated).out
    assert "answers.answer: 1 row" in summary and "leagues" not in summary


def test_a_change_deep_in_a_text_is_shown(original, project, cli):
    project.public.edit(
        "corpus", "dev", lambda rows: rows[0].update(text=rows[0]["text"] + "\x1b[2J the end")
    )
    assert r'\u001b[2J the end"' in cli("diff", original.public, project.public).out


def test_other_shards_are_no_change(original, project, diff):
    project.gated.reshard()
    document = diff(original.gated, project.gated)
    assert (document["same"], counts(document)) == (True, {})


def test_a_repeated_row_is_added(original, project, diff):
    project.gated.edit("facts", "dev", lambda rows: rows.append(rows[0]))
    assert counts(diff(original.gated, project.gated)) == {"facts": (1, 0, 0)}


def test_a_flipped_verdict_alone_leaves_scores_comparable(original, project, diff):
    kept = next(i for i, row in enumerate(original.gated.rows("verdicts", "dev")) if row["verdict"] == "keep")
    project.gated.edit("verdicts", "dev", lambda rows: rows[kept].update(verdict="drop", reason="known"))
    document = diff(original.gated, project.gated)
    flips = [(flip["before"], flip["after"], flip["reason"]) for flip in document["flipped_verdicts"]]
    assert (flips, set(comparable(document).values())) == ([("keep", "drop", "known")], {True})


def test_protocol_code_and_models(original, project, diff):
    manifest = project.gated.manifest
    project.gated.patch(version="9.0", models=manifest["models"] | {"articles": "quill"})
    document = diff(original.gated, project.gated)
    assert (document["same"], list(document["code"]), list(document["models"])) == (
        True,
        ["version"],
        ["articles"],
    )
    (project.gated.folder / "protocol.json").write_text("{}")
    assert set(comparable(diff(original.gated, project.gated)).values()) == {False}


def test_a_truncated_shard(original, project, cli):
    shard = project.public.folder / "corpus" / "dev-00000.parquet"
    shard.write_bytes(shard.read_bytes()[:999])
    result = cli("diff", original.public, project.public)
    assert (result.code, len(result.err.splitlines()), f"{shard} is truncated" in result.err) == (2, 1, True)


def test_revisions_from_cache_remote_and_manifests(original, reseeded, tmp_path, monkeypatch, diff, cli):
    def git(*words):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@synthweb.example"]
        subprocess.run(["git", *identity, *words], check=True, capture_output=True)

    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "site"))
    root = tmp_path / "repository"
    assert cli("init", root).code == 0
    monkeypatch.chdir(root)
    outs = ["data/release/public", {"data/release/gated": {"push": False}}]
    (root / "dvc.yaml").write_text(json.dumps({"stages": {"release": {"cmd": "exit 1", "outs": outs}}}))
    with (root / ".dvc" / "config").open("a") as config:
        config.write(f"['remote \"store\"']\n    url = {tmp_path / 'store'}\n")
    subprocess.run(["dvc", "remote", "default", "store"], check=True, capture_output=True)
    git("add", ".")
    git("commit", "-m", "Start")
    for build in (original, reseeded):
        for folder in ("data/release", "cards"):
            shutil.rmtree(root / folder, ignore_errors=True)
            shutil.copytree(build.root / folder, root / folder)
        with Repo(str(root)) as repo:
            repo.commit(force=True)
            repo.push()
        git("add", ".")
        git("commit", "-m", "Build")
    shutil.rmtree(root / "data")

    cached = diff("HEAD~1", "HEAD", "--tier", "gated")
    assert_only_dev_was_reseeded(cached)
    assert (cached["compared"], counts(cached)["corpus"]) == ("rows", (200, 200, 0))
    assert diff("HEAD", reseeded.gated)["same"]

    shutil.rmtree(root / ".dvc" / "cache")
    remote = diff("HEAD~1", "HEAD")
    assert (remote["compared"], remote["after"]["tier"], counts(remote)["corpus"]) == (
        "rows",
        "public",
        (200, 200, 0),
    )

    absent = diff("HEAD~1", "HEAD", "--tier", "gated")
    assert_only_dev_was_reseeded(absent)
    assert (absent["compared"], counts(absent)["corpus"]) == ("manifests", (None, None, None))
    assert "only manifests were compared" in cli("diff", "HEAD~1", "HEAD", "--tier", "gated").out

    for revision, message in (("v9", "neither a folder nor a git revision"), ("HEAD~2", "has no build")):
        result = cli("diff", revision, "HEAD")
        assert (result.code, len(result.err.splitlines()), message in result.err) == (2, 1, True)
