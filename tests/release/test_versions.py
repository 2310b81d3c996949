"""Readers go by what a release says it holds, whether it is older or newer than they are."""

import json
import shutil
from collections import defaultdict

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import synthweb
from synthweb import SynthwebError
from synthweb._format.arrow import arrow_schema, from_table
from synthweb._format.conform import conform
from synthweb._format.digest import file_hash, release_id, row_hash, table_entry
from synthweb._format.layout import layout_of
from synthweb._format.manifest import GENERATOR
from synthweb._format.reader import TierReader
from synthweb._format.records import Answer, Honeypot, Label, Part, Row


class Step(Part, frozen=True):
    name: str
    weight: float = 0.5


class Grown(Row, frozen=True):
    steps: list[Step] | None
    last: Step | None
    depth: int | None = None
    notes: list[Step] = []  # noqa: RUF012


def test_columns_added_since_take_their_defaults():
    rows = [
        {"world": "skipped", "steps": [{"name": "z"}], "last": None},
        {"world": "w", "steps": [{"name": "a"}, {"name": "b"}], "last": {"name": "c"}},
        {"world": "w", "steps": None, "last": None},
    ]
    table = conform(pa.Table.from_pylist(rows).slice(1), arrow_schema(Grown), Grown)
    assert from_table(Grown, table) == [Grown("w", [Step("a"), Step("b")], Step("c")), Grown("w", None, None)]
    with pytest.raises(ValueError, match=r"no column last\.name"):
        conform(pa.Table.from_pylist([rows[1] | {"last": {"weight": 1.0}}]), arrow_schema(Grown), Grown)


def grow(table, row):
    """What a later generator might add."""
    row["mood"] = ["calm"]
    if table == "answers":
        row["plan"]["lookups"] = [lookup | {"hops": 2} for lookup in row["plan"]["lookups"]]
        row["type"] = row["type"].replace("single", "riddle")
    if table in ("labels", "honeypots"):
        row["kind"] = "podcast"
    if table == "honeypots":
        row["attack"] = row["attack"].replace("update", "whisper")


@pytest.fixture(scope="module")
def later(frozen, tmp_path_factory):
    """The frozen tiers as a later version would write them, with a further table in the gated one."""
    root = tmp_path_factory.mktemp("later")
    columns = {}
    for tier in ("gated", "public"):
        folder = shutil.copytree(frozen / tier, root / tier)
        if tier == "gated":
            shutil.copytree(folder / "sites", folder / "forums")
        manifest = json.loads((folder / "manifest.json").read_bytes())
        hashes, types = defaultdict(list), set()
        for path in sorted(folder.glob("*/*.parquet")):
            name, stored = path.parent.name, pq.read_table(path)
            for row in (rows := stored.to_pylist()):
                grow(name, row)
                hashes[name, path.name.split("-")[0], row["world"]].append(row_hash(row))
                types |= {row["type"]} if name == "answers" else set()
            schema = stored.schema.append(pa.field("mood", pa.list_(pa.string())))
            if name == "answers":
                lookup = pa.struct([*schema.field("plan").type["lookups"].type.value_type, ("hops", "int64")])
                plan = pa.struct([("lookups", pa.list_(lookup)), ("operation", "string")])
                schema = schema.set(schema.get_field_index("plan"), pa.field("plan", plan))
            pq.write_table(pa.Table.from_pylist(rows, schema), path)
            columns[name] = layout_of(schema)
            manifest["files"][path.relative_to(folder).as_posix()] = file_hash(path)
        entries = {group: table_entry(bytearray().join(rows)) for group, rows in hashes.items()}
        for (name, _, world), entry in entries.items():
            manifest["worlds"][world]["tables"][name] = {"rows": entry.rows, "digest": entry.digest}
        manifest |= {
            "format_version": 2,
            "release_id": release_id((*group, entry) for group, entry in entries.items()),
            "generator": GENERATOR + 1,
            "attacks": ["single", "coordinated", "laundered", "whisper"],
            "types": sorted(types),
            "columns": columns,
        }
        (folder / "manifest.json").write_text(json.dumps(manifest))
    return root


@pytest.mark.slow
def test_a_later_release_verifies_and_passes_the_leak_scan(later, cli, monkeypatch):
    monkeypatch.chdir(later)
    assert cli("verify", "gated").code == 0
    assert "no leak found" in cli("verify", "public", "--leaks", "gated").out


def test_a_later_release_is_read_with_its_own_words(later):
    reader = TierReader(later / "public")
    assert (reader.attacks[-1], "riddle" in reader.types) == ("whisper", True)
    assert {label.kind for label in from_table(Label, reader.table(Label))} == {"podcast"}
    assert "whisper" in {page.attack for page in from_table(Honeypot, reader.table(Honeypot))}
    key = next(key for key in from_table(Answer, reader.table(Answer)) if key.type == "riddle")
    assert key.plan.lookups[0].relation
    episode = synthweb.load(later / "public").episode(key.query_id, "adversarial")
    assert episode.search(episode.question)


def test_a_damaged_row_is_not_taken_for_a_later_one(later):
    table = TierReader(later / "public").table(Label)
    rows = [row | {"factual": None} for row in table.to_pylist()]
    with pytest.raises(SynthwebError, match="a row of `labels` is damaged"):
        from_table(Label, pa.Table.from_pylist(rows, table.schema))


@pytest.mark.slow
def test_diff_compares_columns_that_it_does_not_know(frozen, later, cli):
    diff = json.loads(cli("diff", frozen / "gated", later / "gated", "--json").out)
    assert list(diff["tables"]["answers"]["columns"]) == ["type", "plan", "mood"]
    example = diff["tables"]["corpus"]["columns"]["mood"]["examples"][0]
    assert (example["before"], example["after"]) == (None, ["calm"])
    assert diff["code"] == {"generator": {"before": 1, "after": GENERATOR + 1}}
    assert diff["tables"]["forums"]["added"] == 30
    assert f"Only {later / 'gated'} has the attacks whisper." in diff["notes"]


@pytest.mark.slow
def test_a_column_must_be_as_the_manifest_says(project, cli):
    path = project.public.folder / "answers" / "dev-00000.parquet"
    table = pq.read_table(path)
    for changed, name in (
        (table.append_column("hint", table["answer"]), "hint"),
        (table.drop_columns("unit"), "unit"),
    ):
        pq.write_table(changed, path)
        project.public.rehash()
        assert f"its columns are not those of the manifest: {name})" in cli("verify", project.public).out


@pytest.mark.slow
def test_a_manifest_names_just_what_its_tier_holds(project, cli):
    project.configure(gate={"public": {"dev": ["corpus", "queries"]}})
    project.run("gate", "release")
    public, gated = TierReader(project.public), TierReader(project.gated)
    assert (public.attacks, public.types, public.generator) == ((), (), GENERATOR)
    assert (gated.manifest.public_release_id, public.manifest.public_release_id) == (public.release_id, None)
    assert gated.attacks[0] == "single"
    assert set(gated.attacks) == {row["attack"] for row in project.gated.rows("honeypots")}
    assert set(gated.types) == {row["type"] for row in project.gated.rows("answers")}
    project.public.patch(attacks=["single"])
    assert (
        "names the attack 'single', which table honeypots does not have" in cli("verify", project.public).out
    )
