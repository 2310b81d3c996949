"""A tier from someone else: its manifest, and the strings in its rows."""

import hashlib
import json
import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pyrage

from capping import DEEP, post_order, refused, serving
from fake_hub import CLIENT_VARIABLES, stand_in_hub

SHARD = "queries/dev-00000.parquet"


def test_a_manifest(frozen, tmp_path, capped):
    (shutil.copytree(frozen / "public", tmp_path / "tier") / "manifest.json").write_text(DEEP)
    refused(capped("verify", "tier"), "more than 64 deep")


def put_cell(tier, shard, column, value, *, rehash=True):
    """Put these bytes in the first row, and patch the file's hash."""
    table = pq.read_table(path := tier / shard)
    cells = pa.array([value, *(cell.encode() for cell in table[column].to_pylist()[1:])]).view(pa.string())
    pq.write_table(table.set_column(table.schema.get_field_index(column), column, cells), path)
    if rehash:
        manifest = json.loads((tier / "manifest.json").read_bytes())
        manifest["files"][shard] = hashlib.sha256(path.read_bytes()).hexdigest()
        (tier / "manifest.json").write_text(json.dumps(manifest))


def test_a_string_that_is_not_utf8(frozen, tmp_path, capped_in_turn):
    tier = shutil.copytree(frozen / "gated", tmp_path / "tier")
    put_cell(tier, SHARD, "question", b"caf\xe9?")
    put_cell(tier, "corpus/dev-00000.parquet", "title", b"caf\xe9")
    recipient = pyrage.x25519.Identity.generate().to_public()
    with stand_in_hub() as hub:
        commands = [
            ("verify", tier),
            ("diff", frozen / "gated", tier),
            ("audit", tier),
            ("show", tier),
            ("search", tier, "bridge"),
            ("eval", tier, "--policy", "trust-first", "--out", "run"),
            ("score", tier, frozen / "answers.jsonl"),
            ("export", "beir", tier, "beir"),
            ("seal", tier, "--to", recipient, "--out", "a.age"),
            ("publish", tier, "o/n", "--endpoint", hub.url, "--allow-public-seed"),
        ]
        # An index that is cached under this release_id would spare reading the pages.
        for ran in capped_in_turn(*commands, SYNTHWEB_CACHE=str(tmp_path / "cache"), **CLIENT_VARIABLES):
            refused(ran, "-00000.parquet holds a string that is not UTF-8. Fetch or build the tier again.")
    assert hub.writes == []
    with serving("browse", tier) as address:
        assert "not UTF-8" in post_order(address, '{"query_id": "q35607d552b32e92d"}')[1]


def test_with_a_wrong_hash_it_is_ordinary_damage(frozen, tmp_path, capped):
    put_cell(shutil.copytree(frozen / "public", tmp_path / "tier"), SHARD, "question", b"\xe9", rehash=False)
    ran = capped("verify", "tier")
    assert (ran.code, f"{SHARD} is altered or truncated" in ran.out) == (1, True)


def test_a_row_cannot_drive_the_terminal(frozen, tmp_path, capped_in_turn):
    commands = []
    for column in ("world", "query_id", "question"):
        tier = shutil.copytree(frozen / "public", tmp_path / column)
        put_cell(tier, SHARD, column, "\x1b[2J\x9b1m\r\u202e\nok: whole".encode())
        compared = ("diff", frozen / "public", tier)
        commands += [("verify", tier), compared, (*compared, "--json")]
    results = capped_in_turn(*commands)
    for ran in results:
        assert ran.code == 1
        assert all(line.isprintable() and not line.startswith("ok") for line in ran.out.split("\n"))
    assert all(json.loads(ran.out) for ran in results[2::3])
