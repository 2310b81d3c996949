import json
import shutil

import pytest

from building import smallest, write_params
from experiments import command
from projects import hashes
from synthweb._format.manifest import GENERATOR

pytestmark = pytest.mark.slow


@pytest.fixture
def settings(tmp_path, monkeypatch):
    def run(**keys):
        write_params(tmp_path, {"worlds": {"w": smallest(1)}} | keys)
        return command("stage", "settings")

    monkeypatch.chdir(tmp_path)
    return run


def give_card(root, tier, **changes):
    shutil.rmtree(root / "cards", ignore_errors=True)
    (root / "cards" / "gated").mkdir(parents=True)
    manifest = json.loads((tier / "manifest.json").read_bytes()) | changes
    (root / "cards" / "gated" / "manifest.json").write_text(json.dumps(manifest))


def test_a_card_of_another_generator_gets_a_notice(settings, tmp_path, frozen):
    assert settings() == (0, "", "")
    give_card(tmp_path, frozen / "gated")
    ran = settings()
    assert (ran.code, "install synthweb 0.1.0" in ran.err, "asked afresh" in ran.err) == (0, True, False)
    give_card(tmp_path, frozen / "gated", models={"articles": "scribe"})
    assert "asked afresh" in settings().err


def test_a_card_of_this_generator_or_a_damaged_one_gets_none(settings, tmp_path, frozen):
    held = {"format_version": 2, "attacks": [], "types": [], "columns": {}}
    give_card(tmp_path, frozen / "gated", generator=GENERATOR, **held)
    assert settings() == (0, "", "")
    (tmp_path / "cards" / "gated" / "manifest.json").write_text("<<<<<<< HEAD")
    assert settings() == (0, "", "")


@pytest.mark.parametrize(("pinned", "version"), [(1, "synthweb 0.1.0"), (GENERATOR + 1, "a later synthweb")])
def test_another_pinned_generator_stops_the_build(settings, tmp_path, pinned, version):
    ran = settings(generator=pinned)
    assert (ran.code, f"Install {version}" in ran.err, (tmp_path / "data").exists()) == (2, True, False)


def test_pinning_this_generator_reruns_nothing(settings, tmp_path):
    settings(format_version=1)
    before = hashes(tmp_path / "data" / "settings")
    assert settings(format_version=2, generator=GENERATOR).code == 0
    assert hashes(tmp_path / "data" / "settings") == before
