"""Files that users bring are read however they were saved, and no output costs them a file."""

import shutil

import pytest

from experiments import command
from projects import hashes
from synthweb import SynthwebError
from synthweb._format.files import output, read_text, write_output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["é", "It’s €5\r\n", "a+AGE-b", '<?xml encoding="koi8-r"?> Zoë'])
def test_text_is_read_as_it_was_typed(tmp_path, encoding, text):
    (tmp_path / "a").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a") == text


def test_a_file_past_its_limit_is_refused(tmp_path):
    (tmp_path / "a").write_text("four")
    assert read_text(tmp_path / "a", 4) == "four"
    with pytest.raises(SynthwebError, match="larger than 3 bytes"):
        read_text(tmp_path / "a", 3)


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path):
    write_output(tmp_path / "a", b"old")
    with pytest.raises(KeyboardInterrupt), output(tmp_path / "a") as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "old"}


def test_of_two_writers_at_once_the_last_wins_whole(tmp_path):
    with output(tmp_path / "a") as last, output(tmp_path / "a") as first:
        last.write_text("1")
        first.write_text("22")
    assert (tmp_path / "a").read_text() == "1"


@pytest.mark.parametrize("name", ["run/episodes.jsonl", "run/play/a", "link", "tier", "tier/new/a.csv"])
def test_runs_and_tiers_are_never_overwritten(frozen, tmp_path, name):
    shutil.copytree(frozen / "runs" / "unfinished", tmp_path / "run")
    shutil.copytree(frozen / "public", tmp_path / "tier", ignore=shutil.ignore_patterns("*.parquet"))
    (tmp_path / "link").symlink_to(tmp_path / "run" / "run.json")
    with pytest.raises(SynthwebError, match=r"the (run|tier) in"):
        write_output(tmp_path / name, b"")
    write_output(tmp_path / "run" / "report.html", b"")


def test_another_programs_manifest_is_no_tier(tmp_path):
    (tmp_path / "manifest.json").write_text('{"name": "an app"}')
    write_output(tmp_path / "a", b"mine")
    assert (tmp_path / "a").read_bytes() == b"mine"


@pytest.mark.parametrize(
    "line",
    [
        "keygen tier/key.txt",
        "init tier/project",
        "export beir {frozen}/public tier/beir",
        "unseal {frozen}/sealed/gated.tar.age --identity {frozen}/sealed/identity.txt --out tier/new",
        "seal {frozen}/gated --to-file key.txt --force --out run/episodes.jsonl",
        "ledger export w run/episodes.jsonl --all",
    ],
)
def test_no_command_writes_over_a_run_or_into_a_tier(frozen, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(frozen / "runs" / "unfinished", "run")
    shutil.copytree(frozen / "public", "tier", ignore=shutil.ignore_patterns("*.parquet"))
    shutil.copytree(frozen / "ledger", "ledger")
    shutil.copyfile("ledger/model-params.yaml", "params.yaml")
    (tmp_path / "key.txt").write_text(command("keygen", "secret.txt").out)
    before = hashes(tmp_path)
    ran = command(*(word.format(frozen=frozen) for word in line.split()))
    assert (ran.code, hashes(tmp_path)) == (2, before)
    assert "the run in" in ran.err or "the tier in" in ran.err


def test_a_key_and_an_export_that_a_shell_saved_as_utf_16_are_read(frozen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("sealed/identity.txt", "ledger/exported.jsonl", "ledger/model-params.yaml"):
        saved = tmp_path / name.partition("/")[2].removeprefix("model-")
        saved.write_text((frozen / name).read_text("utf-8"), "utf-16", newline="\r\n")
    assert "82 replies added" in command("ledger", "import", "exported.jsonl").err
    archive = frozen / "sealed" / "gated.tar.age"
    assert command("unseal", archive, "--identity", "identity.txt", "--out", "out").code == 0
