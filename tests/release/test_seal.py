import io
import json
import tarfile

import pyrage
import pytest

from synthweb._llm.ledger import USED_REPLIES, Entry, Ledger
from synthweb._llm.messages import Reply

pytestmark = pytest.mark.slow


@pytest.fixture
def key(tmp_path):
    identity = pyrage.x25519.Identity.generate()
    (tmp_path / "key.txt").write_text(f"# public key: {identity.to_public()}\n{identity}\n")
    return identity


@pytest.fixture
def unseal(cli, tmp_path):
    def run(*words):
        result = cli(
            "unseal",
            tmp_path / "a.age",
            "--identity",
            tmp_path / "key.txt",
            "--out",
            tmp_path / "out",
            *words,
        )
        if result.code:
            assert not list(tmp_path.glob("out")) + list(tmp_path.glob(".*.partial*"))
        return result

    return run


def test_the_tier_and_its_replies_arrive(project, key, tmp_path, cli, unseal, monkeypatch):
    entry = Entry.of("k", "quill", Reply("ok", text="A recorded reply."))
    (project.workspace.folder("articles", "test") / USED_REPLIES).write_bytes(entry.line())
    project.gated.patch(models={"articles": "quill", "contamination": None})
    other = pyrage.x25519.Identity.generate().to_public()
    (tmp_path / "team.txt").write_text(f"# the team\n\n{key.to_public()}\n")
    sealing = (
        "seal",
        project.gated,
        "--to",
        other,
        "--to-file",
        tmp_path / "team.txt",
        "--out",
        tmp_path / "a.age",
    )
    assert cli(*sealing).code == 0
    assert b"A recorded reply." not in (tmp_path / "a.age").read_bytes()
    assert "--force" in cli(*sealing).err

    assert "not the expected" in unseal("--expect", "0" * 64).err
    assert unseal("--expect", project.gated.manifest["release_id"]).code == 0
    assert cli("diff", project.gated, tmp_path / "out" / "gated").code == 0
    monkeypatch.chdir(project.root)
    assert cli("ledger", "import", tmp_path / "out" / "replies" / "test.jsonl").code == 0
    assert Ledger(project.root, "test").get("k").decoded().text == "A recorded reply."
    assert (
        "is not empty"
        in cli("unseal", tmp_path / "a.age", "--identity", tmp_path / "key.txt", "--out", tmp_path).err
    )


def test_what_seal_refuses(project, key, tmp_path, cli):
    out = ("--out", tmp_path / "a.age")
    assert "at least one recipient" in cli("seal", project.gated, *out).err
    slip = cli("seal", project.gated, "--to", key, *out).err
    assert "is no recipient" in slip
    assert str(key) not in slip
    assert "needs no seal" in cli("seal", project.public, "--to", key.to_public(), *out).err
    (project.gated.folder / "README.md").write_text("edited")
    assert "does not verify" in cli("seal", project.gated, "--to", key.to_public(), *out).err
    assert not (tmp_path / "a.age").exists()


def test_a_damaged_archive_and_a_wrong_key(gated, key, tmp_path, cli, unseal):
    archive = tmp_path / "a.age"
    cli("seal", gated, "--to", key.to_public(), "--out", archive)
    whole = archive.read_bytes()
    for content, message in (
        (whole[:-1], "truncated or damaged"),
        (whole[:50], "truncated or damaged"),
        (whole[:9000] + bytes([whole[9000] ^ 1]) + whole[9001:], "truncated or damaged"),
        (b"plain", "not encrypted with age"),
        (pyrage.encrypt(b"no tar", [key.to_public()]), "not an archive of"),
        (pyrage.encrypt(b"", [pyrage.x25519.Identity.generate().to_public()]), "not sealed for this key"),
    ):
        archive.write_bytes(content)
        result = unseal()
        assert (result.code, message in result.err) == (2, True), result.err
    (tmp_path / "key.txt").write_text(str(key.to_public()))
    assert "no usable key" in unseal().err


@pytest.mark.parametrize(
    ("name", "kind", "version", "message"),
    [
        ("gated/../../escaped", tarfile.REGTYPE, 1, "points outside its folder"),
        ("{folder}/escaped", tarfile.REGTYPE, 1, "points outside its folder"),
        ("gated/link", tarfile.SYMTYPE, 1, "points outside its folder"),
        ("gated/manifest.json", tarfile.REGTYPE, 2, "has format_version 2"),
    ],
)
def test_an_archive_that_must_be_refused(key, tmp_path, unseal, name, kind, version, message):
    header = json.dumps({"format": "synthweb-sealed", "format_version": version}).encode()
    with tarfile.open(fileobj=(plain := io.BytesIO()), mode="w") as tar:
        first, second = tarfile.TarInfo("sealed.json"), tarfile.TarInfo(name.format(folder=tmp_path))
        first.size, second.type, second.linkname = len(header), kind, str(tmp_path)
        tar.addfile(first, io.BytesIO(header))
        tar.addfile(second)
    (tmp_path / "a.age").write_bytes(pyrage.encrypt(plain.getvalue(), [key.to_public()]))
    result = unseal()
    assert (result.code, len(result.err.splitlines()), message in result.err) == (2, 1, True)
    assert not (tmp_path / "escaped").exists()
