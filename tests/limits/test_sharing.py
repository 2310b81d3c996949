"""Keys, sealed archives and uploads."""

import io
import json
import shutil
import tarfile

import pyrage
import pytest

from capping import DEEP, refused
from fake_hub import CLIENT_VARIABLES, stand_in_hub
from projects import hashes


def member(name, content=b"", kind=tarfile.REGTYPE, size=None):
    header = tarfile.TarInfo(name)
    header.type, header.size = kind, len(content) if size is None else size
    return header.tobuf(tarfile.GNU_FORMAT) + content + bytes(-len(content) % 512)


def many_members(count):
    """The digits of a name and their complements have one sum, so one checksum serves every header."""
    header, complement = member("0" * 6 + "9" * 6), bytes.maketrans(b"0123456789", b"9876543210")
    names = (b"%06d" % number for number in range(count))
    return b"".join(name + name.translate(complement) + header[12:] for name in names)


def listing(plain, name):
    """The archive's header and manifest alone, the manifest with one more file."""
    with tarfile.open(fileobj=io.BytesIO(plain)) as tar:
        header, manifest = (tar.extractfile(each).read() for each in ("sealed.json", "gated/manifest.json"))
    manifest = manifest.replace(b'"files": {', f'"files": {{"{name}": "{"0" * 64}",'.encode())
    return member("sealed.json", header) + member("gated/manifest.json", manifest) + member(f"gated/{name}")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda plain: member("gated/.git/config", b"[core]") + plain,
            "'gated/.git/config', which its manifest",
        ),
        (lambda plain: member("replies/other.jsonl") + plain, "does not list"),
        (lambda plain: listing(plain, "a/" * 1_500 + "b"), "does not list"),
        (lambda plain: member("gated/README.md") + plain, "twice"),
        (lambda _: member("sealed.json", f'{{"a": {DEEP}}}'.encode()), "more than 64 deep"),
        (lambda _: many_members(100_001), "more than 100,000 files"),
        (lambda _: member("sealed.json", bytes(33 * 2**20)), "larger than 33,554,432 bytes"),
        (lambda plain: member("x", b"a\0", tarfile.GNUTYPE_LONGNAME) * 5_000 + plain, "not an archive of"),
        (lambda plain: member("x", kind=tarfile.XHDTYPE, size=2**40) + plain, "not an archive of"),
    ],
)
def test_a_sealed_archive(frozen, tmp_path, capped, change, message):
    key = frozen / "sealed" / "identity.txt"
    identity = pyrage.x25519.Identity.from_str(key.read_text().split()[-1])
    plain = pyrage.decrypt((frozen / "sealed" / "gated.tar.age").read_bytes(), [identity])
    (tmp_path / "a.age").write_bytes(pyrage.encrypt(change(plain), [identity.to_public()]))
    refused(capped("unseal", "a.age", "--identity", key, "--out", "out"), message)
    assert [path.name for path in tmp_path.iterdir()] == ["a.age"]


def test_a_key_is_made_with_no_other_program(tmp_path, capped_in_turn):
    made, again = capped_in_turn(("keygen", "key.txt"), ("keygen", "key.txt"), PATH="")
    assert (made.code, "SECRET" in made.out + made.err) == (0, False)
    assert (tmp_path / "key.txt").stat().st_mode & 0o077 == 0
    refused(again, "never overwritten")


@pytest.fixture
def hub():
    with stand_in_hub() as server:
        yield server


def publishing(tier, hub):
    return ("publish", tier, "o/n", "--endpoint", hub.url, "--allow-public-seed")


def test_a_file_managers_litter_is_never_shipped(frozen, tmp_path, capped, capped_in_turn, hub):
    tier = shutil.copytree(frozen / "gated", tmp_path / "tier")
    for name in (".DS_Store", "corpus/Thumbs.db", "corpus/._dev-00000.parquet", "desktop.ini"):
        (tier / name).write_bytes(b"litter")
    *noting, unsealed = capped_in_turn(
        ("verify", tier),
        publishing(tier, hub),
        ("seal", tier, "--to", capped("keygen", "key.txt").out.strip(), "--out", "a.age"),
        ("unseal", "a.age", "--identity", "key.txt", "--out", "out"),
        **CLIENT_VARIABLES,
    )
    assert [(ran.code, "passed over .DS_Store and 3 more" in ran.err) for ran in noting] == [(0, True)] * 3
    listed = {*json.loads((tier / "manifest.json").read_bytes())["files"], "manifest.json"}
    assert (unsealed.code, set(hashes(tmp_path / "out" / "gated")), set(hub.files)) == (0, listed, listed)


def test_a_repository_that_was_created_but_not_gated_is_gated_before_any_upload(frozen, capped_in_turn, hub):
    publish = publishing(frozen / "gated", hub)
    hub.broken = "/settings"
    first, dry, again = capped_in_turn(publish, (*publish, "--dry-run"), publish, **CLIENT_VARIABLES)
    assert (first.code, "would gate" in dry.out, again.code) == (2, True, 2)
    assert (hub.repository, hub.files) == ({"private": True, "gated": False}, {})
    hub.broken, hub.obeys = None, False
    refused(*capped_in_turn(publish, **CLIENT_VARIABLES), "is not gated")
    assert hub.files == {}
    hub.obeys = True
    (last,) = capped_in_turn(publish, **CLIENT_VARIABLES)
    assert (last.code, hub.repository["gated"], bool(hub.files)) == (0, "manual", True)
