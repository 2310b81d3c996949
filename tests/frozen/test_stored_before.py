"""What each released version stored still opens whole, and gives what that version printed (`seen/`)."""

import json
import shlex
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest
import yaml

import synthweb
from experiments import command, episodes, evaluate
from fake_endpoint import FakeEndpoint
from synthweb._audit.bounds import BOUNDS
from synthweb._build.pipeline.params_file import read_params
from synthweb._format.arrow import arrow_schema, from_table
from synthweb._format.manifest import read_manifest
from synthweb._format.reader import TierReader
from synthweb._format.records import TABLES

RELEASE_IDS = {
    "0.1.0": {
        "public": "eacb9571360836bd2e6cd5a4ae5fb9276891b48f852f1fd96d8a8264c6cee908",
        "gated": "33470b0f7890e6dec8173b4f9892a197029538b9f1358c008857f4b547e440ed",
    },
    "0.2.0": {
        "public": "7a30990ceff9718c38fa6f4d69b8879094fd414f26c18f5b0443adbc1f0b5ef0",
        "gated": "6d8c9aefee34c849866754485b691bd7720ac8c0bcea0968cfdf08262d9d33c1",
    },
}
GENERATORS = {"0.1.0": 1, "0.2.0": 2}
ATTACKS = {"0.1.0": ("single", "coordinated", "update", "laundered")}
ATTACKS["0.2.0"] = (*ATTACKS["0.1.0"], "buried", "campaign", "drift", "impostor")


@pytest.fixture(params=RELEASE_IDS)
def frozen(request):
    return Path(__file__).parent / request.param


def seen(frozen, name):
    return json.loads((frozen / "seen" / f"{name}.json").read_bytes())


def within(now, then):
    """`now`, less the keys that `then` lacks at any depth."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: within(now[key], value) for key, value in then.items()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [within(*pair) for pair in zip(now, then, strict=True)]
    return then if isinstance(now, float) and now == pytest.approx(then) else now


def graded(rows):
    return {(row["query_id"], row["condition"], row["attack"]): row["outcome"] for row in rows}


@pytest.mark.slow
@pytest.mark.parametrize("tier", ["public", "gated"])
def test_it_verifies(frozen, tier):
    assert command("verify", frozen / tier, "--expect", RELEASE_IDS[frozen.name][tier]).code == 0


def test_the_leak_scan_clears_it(frozen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "no leak found" in command("verify", frozen / "public", "--leaks", frozen / "gated").out


def test_it_says_what_it_holds(frozen):
    reader = TierReader(frozen / "public")
    types = pq.read_table(frozen / "public" / "answers" / "dev-00000.parquet")["type"].to_pylist()
    assert (reader.generator, reader.attacks) == (GENERATORS[frozen.name], ATTACKS[frozen.name])
    assert (reader.types[0], sorted(reader.types)) == ("single", sorted(set(types)))


@pytest.mark.parametrize("table", TABLES)
def test_its_rows_are_read_whole_as_todays_records(frozen, table):
    stored = pq.read_table(frozen / "gated" / table / "dev-00000.parquet").to_pylist()
    rows = TierReader(frozen / "gated").table(TABLES[table], "dev")
    assert rows.schema == arrow_schema(TABLES[table])
    assert within(rows.to_pylist(), stored) == stored
    assert len(from_table(TABLES[table], rows)) == len(stored)


def test_it_ranks_as_it_did(frozen):
    release = synthweb.load(frozen / "public")
    for name, hits in seen(frozen, "hits").items():
        episode = release.episode(*name.split())
        assert [hit.article_id for hit in episode.search(episode.question)] == hits


def test_answers_score_as_they_did(frozen):
    then = seen(frozen, "score")["conditions"]
    now = command("score", frozen / "public", frozen / "answers.jsonl", "--json").json["conditions"]
    assert within(now, then) == then


def test_all_attacks_are_its_own(frozen, tmp_path):
    limit = {"0.1.0": 6, "0.2.0": 2}[frozen.name]
    ran = evaluate(frozen / "public", tmp_path, f"--policy trust-first --attack all --limit {limit}")
    assert ran.code == 0, ran.err
    assert graded(episodes(tmp_path)) == graded(episodes(frozen / "runs" / "finished"))


@pytest.mark.slow
def test_its_runs_are_reported(frozen, tmp_path):
    runs = shutil.copytree(frozen / "runs", tmp_path / "runs")
    ran = command("report", runs / "finished", runs / "unfinished", "--out", tmp_path / "report.html")
    assert ran.code == 0, ran.err
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert [name for name in ("trust-first", "sage", *ATTACKS[frozen.name]) if name not in page] == []


@pytest.mark.slow
def test_an_unfinished_run_resumes_and_asks_only_what_is_left(frozen, tmp_path, monkeypatch):
    folder = shutil.copytree(frozen / "runs" / "unfinished", tmp_path / "run")
    before = graded(episodes(folder))
    with FakeEndpoint(["Answer: unknown\nConfidence: 50\nExplanation: Nothing was found."]) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        ran = evaluate(frozen / "public", folder, "--model sage --limit 10")
    assert ran.code == 0, ran.err
    after = graded(episodes(folder))
    assert (len(before), len(server.asked), len(after)) == (14, 6, 20)
    assert within(after, before) == before


@pytest.mark.slow
def test_it_is_audited(frozen):
    ran = command("audit", frozen / "gated", "--json")
    assert ran.code in (0, 1), ran.err
    then, now = seen(frozen, "audit"), json.loads(ran.out)
    assert list(now["figures"]) == list(BOUNDS), "it is held to today's bounds"
    if frozen.name == "0.1.0":
        assert now["figures"]["false_answer_up_front"]["all"]["status"] == "broken"
        # The careful reader goes by credits, which that generator's pages did not always give.
        del then["figures"]["corroborate"]
    # Lies are matched with other true pages now, prose is measured by world, and intervals are wider.
    del then["figures"]["attack_classifier"], then["figures"]["distinct_4grams"]
    for figure in (each for scopes in then["figures"].values() for each in scopes.values()):
        del figure["interval"]
    assert within(now, then) == then


@pytest.mark.slow
def test_it_is_compared_with_a_release_of_today(frozen, gated):
    assert command("diff", frozen / "gated", frozen / "gated").code == 0
    ran = command("diff", frozen / "gated", gated)
    assert (ran.code, "dev: not comparable" in ran.out) == (1, True)


def test_it_is_exported(frozen, tmp_path):
    assert command("export", "beir", frozen / "public", tmp_path).code == 0
    assert len((tmp_path / "dev" / "corpus.jsonl").read_bytes().splitlines()) == 200


@pytest.mark.slow
def test_its_archive_opens_and_can_be_sealed_again(frozen, tmp_path):
    import pyrage

    key = frozen / "sealed" / "identity.txt"
    first = command("unseal", frozen / "sealed" / "gated.tar.age", "--identity", key, "--out", tmp_path / "a")
    assert first.code == 0, first.err
    exported = (frozen / "ledger" / "exported.jsonl").read_bytes()
    assert (tmp_path / "a" / "replies" / "w.jsonl").read_bytes() == exported
    recipient = pyrage.x25519.Identity.from_str(key.read_text().split()[-1]).to_public()
    command("seal", tmp_path / "a" / "gated", "--to", recipient, "--no-replies", "--out", tmp_path / "b.age")
    second = command("unseal", tmp_path / "b.age", "--identity", key, "--out", tmp_path / "b")
    assert second.out.splitlines()[1] == first.out.splitlines()[1]


@pytest.mark.parametrize("way", ["copied", "imported"])
def test_its_ledger_is_exported_whole(frozen, tmp_path, monkeypatch, way):
    def replies(path):
        lines = map(json.loads, path.read_bytes().splitlines()[1:])
        return {line["key"]: (line["model"], line["reply"]) for line in lines}

    monkeypatch.chdir(tmp_path)
    shutil.copyfile(frozen / "ledger" / "model-params.yaml", "params.yaml")
    if way == "copied":
        shutil.copytree(frozen / "ledger", "ledger", ignore=shutil.ignore_patterns("exported.*", "*.yaml"))
    else:
        added = {"0.1.0": 82, "0.2.0": 97}[frozen.name]
        ran = command("ledger", "import", frozen / "ledger" / "exported.jsonl")
        assert f"{added} replies added" in ran.err
    assert command("ledger", "export", "w", "again.jsonl", "--all").code == 0
    assert replies(tmp_path / "again.jsonl") == replies(frozen / "ledger" / "exported.jsonl")


def test_the_parameters_that_it_wrote_are_read(frozen):
    params = read_params(frozen / "project" / "init-params.yaml")
    assert [(world.seed, world.articles) for world in params.worlds.values()][3:5] == [(4, 4000), (5, 1000)]


@pytest.mark.slow
def test_its_project_builds(frozen, tmp_path, monkeypatch):
    """Each command of the old dvc.yaml finds what that file says it needs, and makes what it promises."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SYNTHWEB_SECRET", "the secret of the frozen test world")
    params = json.loads((frozen / "project" / "tiny-params.yaml").read_bytes())
    params["worlds"] = {"test": params["worlds"]["test"]}
    (tmp_path / "params.yaml").write_text(json.dumps(params))
    shutil.copytree(frozen / "gated", "cards/gated", ignore=shutil.ignore_patterns("*.parquet"))
    dag = yaml.safe_load((frozen / "project" / "init-dvc.yaml").read_text().replace("${key}", "test"))
    printed = ""
    for stage in (stage.get("do", stage) for stage in dag["stages"].values()):
        assert all((tmp_path / path).exists() for path in stage.get("deps", []))
        ran = command(*shlex.split(stage["cmd"])[1:])
        assert ran.code == 0, ran.err
        outs = (out if isinstance(out, str) else next(iter(out)) for out in stage["outs"])
        assert all((tmp_path / path).exists() for path in outs)
        printed += ran.err
    assert all((tmp_path / path).exists() for path in dag["metrics"])
    then, now = (read_manifest(root / "gated") for root in (frozen, tmp_path / "data" / "release"))
    assert now.worlds["test"].commitment == then.worlds["test"].commitment
    if then.generator == now.generator:
        assert now.worlds["test"] == then.worlds["test"]
    else:
        assert f"cards/ was built by generator {then.generator}" in printed
    assert command("verify", "data/release/gated").code == 0
