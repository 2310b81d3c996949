import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import datasets
import mlcroissant
import pyarrow.parquet as pq
import pytest
import yaml

import synthweb
from building import TINY
from synthweb._build.pipeline.dag import PER_WORLD, run_stage
from synthweb._build.release import writer
from synthweb._format.reader import TierReader
from synthweb._format.records import TABLES, Answer, CorpusPage
from synthweb._format.vocabulary import CANARY

pytestmark = pytest.mark.slow

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    return lambda tier, table: datasets.load_dataset(str(tier), table, cache_dir=str(tmp_path / "cache"))


def header(tier):
    return yaml.safe_load((tier.folder / "README.md").read_text(encoding="utf-8").split("---\n")[1])


def hashes(root):
    folders = (root / "data" / "release", root / "data" / "arrow", root / "cards")
    paths = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(root): hashlib.sha256(path.read_bytes()).hexdigest() for path in paths}


@pytest.mark.parametrize("name", ["public", "gated"])
def test_every_table_loads_both_ways(original, load, name):
    tier = getattr(original, name)
    for table in TABLES:
        splits = [world["split"] for world in tier.manifest["worlds"].values() if table in world["tables"]]
        for loaded in (
            load(tier, table),
            datasets.load_from_disk(original.root / "data/arrow" / name / table),
        ):
            assert sorted(loaded) == sorted(splits)
            assert all(loaded[split].to_list() == tier.rows(table, split) for split in splits)


def test_load_dataset_gives_the_new_rows_after_a_rebuild(project, reseeded, load):
    before = load(project.public, "queries")["dev"].to_list()
    shutil.rmtree(project.public)
    shutil.copytree(reseeded.public, project.public.folder)
    assert (
        load(project.public, "queries")["dev"].to_list() == reseeded.public.rows("queries", "dev") != before
    )


def test_the_documented_encoding_gives_the_release_id(original):
    page = (DOCS / "reference.md").read_text(encoding="utf-8")
    (code,) = (block for block in re.findall(r"```python\n(.*?)```", page, re.S) if "sha256" in block)
    printed = subprocess.run([sys.executable, "-c", code], cwd=original.root, capture_output=True, check=True)
    assert printed.stdout.decode().strip() == original.public.manifest["release_id"]


def test_another_place_gives_the_same_bytes(project, original):
    project.run("gate", "release")
    assert hashes(project.root) == hashes(original.root)


def test_shards_and_order_do_not_change_the_id(project, original, load, monkeypatch):
    (path,) = project.workspace.shards(CorpusPage, "dev")
    rows = pq.ParquetFile(path).read().sort_by("title")
    pq.write_table(rows.slice(50), path)
    pq.write_table(rows.slice(0, 50), path.with_name("00001.parquet"))
    monkeypatch.setattr(writer, "SHARD_BYTES", 1)
    project.run("release")
    assert "corpus/dev-00001.parquet" in project.public.manifest["files"]
    assert project.public.manifest["release_id"] == original.public.manifest["release_id"]
    arrow = datasets.load_from_disk(project.root / "data/arrow/public/corpus")
    assert len(load(project.public, "corpus")["dev"]) == len(arrow["dev"]) == 200


def test_a_split_with_no_rows_is_left_out(project, load, cli):
    for table in ("queries", "answers", "qrels", "honeypots"):
        project.edit(table, "train", list.clear)
    project.run("gate", "release")
    assert list(load(project.public, "queries")) == ["dev", "test"]
    assert list(datasets.load_from_disk(project.root / "data/arrow/public/queries")) == ["dev", "test"]
    assert cli("verify", project.public).code == cli("verify", project.gated).code == 0


def test_a_build_with_no_public_world(project, load, cli):
    project.configure(worlds={"restricted": TINY["worlds"]["restricted"]})
    project.run("gate", "release")
    assert cli("verify", project.public).code == 0
    assert list(synthweb.load(project.public.folder).queries()) == []
    assert "This tier has no rows" in (project.public.folder / "README.md").read_text(encoding="utf-8")
    assert list(load(project.gated, "corpus")) == ["restricted"]


def test_the_reader_selects_by_world_and_column(original):
    reader = TierReader(original.public)
    assert reader.has(CorpusPage, "test")
    assert not reader.has(Answer, "test")
    assert reader.table(CorpusPage, "dev").to_pylist() == original.public.rows("corpus", "dev")
    assert reader.table(Answer, "test", columns=["answer"]).to_pydict() == {"answer": []}
    with pytest.raises(synthweb.SynthwebError, match="no world 'restricted'"):
        reader.table(CorpusPage, "restricted")


@pytest.mark.parametrize("name", ["public", "gated"])
def test_the_card_says_what_was_built(original, name):
    tier = getattr(original, name)
    card = (tier.folder / "README.md").read_text(encoding="utf-8")
    assert (original.root / "cards" / name / "README.md").read_text(encoding="utf-8") == card
    assert ("extra_gated_fields" in header(tier)) == (name == "gated")
    for words in (CANARY, "no closed-book test was run", "only a demonstration", "2603.00801", "not models"):
        assert words in card
    assert (
        f"| `queries` | {len(tier.rows('queries', 'train'))} | {len(tier.rows('queries', 'dev'))} |" in card
    )
    assert "| `corroborate` |" in card
    assert not re.search(r"\|  \|", card), "a column has no description"
    assert str(original.root) not in card + str(tier.manifest)


def test_the_card_names_models_and_their_shares_but_no_endpoint(project):
    def credit(rows):
        for row, who in zip(rows, ["model"] * 60 + ["fallback"] * 6, strict=False):
            row["writer"] = who

    project.edit("labels", "dev", credit)
    section = {"base_url": "http://127.0.0.1:9/private"}
    project.configure(articles=section | {"model": "quill"}, contamination=section | {"model": "sieve"})
    project.run("release")
    card = (project.public.folder / "README.md").read_text(encoding="utf-8")
    assert "Of 600 articles, 10.0% are by the model, 1.0% fallbacks and 89.0% by the grammar." in card
    assert "closed-book test of `sieve`" in card
    assert project.public.manifest["models"] == {"articles": "quill", "contamination": "sieve"}
    assert "127.0.0.1" not in card + str(project.public.manifest) + str(project.gated.manifest)


def test_a_secret_world_is_no_demonstration(project, monkeypatch):
    monkeypatch.setenv("SYNTHWEB_SECRET", "a secret of more than thirty-two characters")
    project.configure(worlds={"test": TINY["worlds"]["test"] | {"seed": "secret"}})
    for stage in PER_WORLD:
        run_stage(project.workspace, stage, "test")
    project.run("gate", "release")
    world = project.gated.manifest["worlds"]["test"]
    assert (world["seed"], len(world["commitment"])) == (None, 64)
    assert "demonstration" not in (project.gated.folder / "README.md").read_text(encoding="utf-8")


def test_croissant_validates_and_reads_the_rows(original):
    path = original.public.folder / "croissant.json"
    dataset = mlcroissant.Dataset(path)
    assert not dataset.metadata.issues.errors
    assert {"rai:dataLimitations", "rai:dataBiases", "rai:dataUseCases"} <= set(json.loads(path.read_bytes()))
    read = sorted(record["answers/query_id"].decode() for record in dataset.records("answers"))
    assert read == sorted(row["query_id"] for row in original.public.rows("answers"))
