import hashlib
import json
import shutil

import pyarrow as pa
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from synthweb._format.digest import row_hash, row_hashes, table_entry

pytestmark = pytest.mark.slow

SHARD = "answers/dev-00000.parquet"


def flip(path, place):
    data = bytearray(path.read_bytes())
    data[place] ^= 1
    path.write_bytes(data)


def test_a_built_tier_verifies(original, cli):
    for tier in (original.public, original.gated):
        result = cli("verify", tier, "--expect", tier.manifest["release_id"])
        assert (result.code, tier.manifest["release_id"] in result.out) == (0, True)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: flip(folder / SHARD, 100), f"{SHARD} is altered"),
        (lambda folder: flip(folder / "README.md", 9), "README.md is altered"),
        (lambda folder: flip(folder / "manifest.json", 0), "manifest.json is damaged"),
        (lambda folder: (folder / SHARD).write_bytes((folder / SHARD).read_bytes()[:99]), "truncated"),
        (lambda folder: (folder / SHARD).unlink(), f"{SHARD} is missing"),
        (lambda folder: (folder / "corpus" / ".notes").touch(), "corpus/.notes is extra"),
        (lambda folder: (folder / "more").symlink_to(folder.parent), "more is extra"),
    ],
)
def test_damage_gets_one_line(project, cli, damage, message):
    damage(project.public.folder)
    result = cli("verify", project.public)
    assert (result.code, len(result.out.splitlines())) == (1, 2)
    assert message in result.out


@pytest.mark.parametrize(
    ("table", "change", "message"),
    [
        ("answers", lambda rows: rows[0].update(answer="7"), "the rows give release_id"),
        (
            "answers",
            lambda rows: rows[0].update(type="riddle"),
            "the type 'riddle', which the manifest does not name",
        ),
        ("sites", lambda rows: rows[0].update(credibility=float("nan")), "credibility: finite"),
        ("answers", lambda rows: rows.append(rows[0]), "key is unique"),
        ("answers", lambda rows: rows.pop(), "query_id names a row of answers"),
        ("corpus", lambda rows: rows[0].update(links=["nowhere"]), "links names a row of corpus"),
        ("qrels", lambda rows: rows[0].update(quote="never said"), "quote stands in its article"),
    ],
)
def test_an_edit_whose_file_hash_was_patched(project, cli, table, change, message):
    project.public.edit(table, "dev", change)
    project.public.rehash()
    result = cli("verify", project.public)
    assert (result.code, message in result.out) == (1, True)


def test_a_truncated_shard_whose_hash_was_patched(project, cli):
    (project.public.folder / SHARD).write_bytes(b"PAR1")
    project.public.rehash()
    result = cli("verify", project.public)
    assert (result.code, result.out.count("truncated or damaged")) == (1, 1)


def test_a_whole_other_release_fails_the_expected_id(original, reseeded, cli):
    result = cli("verify", reseeded.public, "--expect", original.public.manifest["release_id"])
    assert (result.code, "not the expected" in result.out) == (1, True)


def test_a_gated_tier_cannot_pass_as_public(project, cli):
    project.gated.patch(tier="public")
    assert "holds gated tables of world test" in cli("verify", project.gated).out


def test_other_shards_and_a_download_verify(project, cli):
    project.public.reshard()
    (project.public.folder / ".gitattributes").touch()
    shutil.move(project.public.folder / SHARD, project.root / "blob")
    (project.public.folder / SHARD).symlink_to(project.root / "blob")
    assert cli("verify", project.public).code == 0


@pytest.mark.parametrize("command", ["verify", "diff"])
@pytest.mark.parametrize(
    ("patch", "message"),
    [
        ({"format_version": 3, "files": []}, "has format_version 3"),
        ({"files": {"../gated/README.md": "0" * 64}}, "points outside its folder"),
        ({"files": {"/README.md": "0" * 64}}, "points outside its folder"),
        ({"files": {"..\\README.md": "0" * 64}}, "points outside its folder"),
    ],
)
def test_a_manifest_that_must_be_refused(project, cli, command, patch, message):
    project.public.patch(**patch)
    result = cli(command, *[project.public] * (2 if command == "diff" else 1))
    assert (result.code, len(result.err.splitlines()), message in result.err) == (2, 1, True)


def test_a_folder_that_is_no_release(original, tmp_path, cli):
    assert "is not a folder" in cli("verify", tmp_path / "nothing").err
    assert f"Name {original.gated} or {original.public}" in cli("verify", original.public.folder.parent).err
    (tmp_path / "manifest.json").write_text('{"name": "an app"}')
    assert cli("verify", tmp_path).code == 2


@given(
    st.lists(st.dictionaries(st.text(max_size=2), st.none() | st.text(max_size=2)), min_size=1), st.randoms()
)
def test_a_digest_ignores_order_and_counts_every_row(rows, random):
    shuffled = [dict(reversed(row.items())) for row in random.sample(rows, len(rows))]
    assert digest_of(map(row_hash, shuffled)) == digest_of(map(row_hash, rows))
    assert digest_of(map(row_hash, [*rows, rows[0], rows[0]])) != digest_of(map(row_hash, rows))


def digest_of(hashes):
    return table_entry(bytearray().join(hashes)).digest


@given(st.lists(st.lists(st.sampled_from([0, 1, 32, 255]), min_size=32, max_size=32).map(bytes), min_size=1))
def test_hashes_are_sorted_as_bytes(hashes):
    assert digest_of(hashes) == hashlib.sha256(b"".join(sorted(hashes))).hexdigest()


@given(st.text(), st.integers(-(2**63), 2**63 - 1), st.none() | st.floats(allow_nan=False))
@example("".join(map(chr, [*range(0x3000), 0xFEFF, 0xFFFF, 0x1F600])), 0, None)
@example("", 0, 1e-05)
def test_a_table_is_hashed_as_the_manual_says(text, number, fraction):
    row = {"b_": text, "b": [{"z": None, "y": number, "x": fraction}], "a": True}
    encoded = json.dumps(row, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()
    assert row_hashes(pa.Table.from_pylist([row])) == [hashlib.sha256(encoded).digest()]
