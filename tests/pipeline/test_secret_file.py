"""A new project's gated worlds come from a secret that stays on its owner's disk."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from building import UNENFORCED, smallest, write_params
from experiments import command
from projects import Project

CHECKOUT = Path(__file__).parents[2]


def worlds(root):
    return yaml.safe_load((root / "params.yaml").read_text())["worlds"]


def commitment(root, world="w5"):
    return json.loads((root / "data" / "settings" / world / "world.json").read_bytes())["seed"]["commitment"]


@pytest.fixture
def new(tmp_path, monkeypatch):
    assert command("init", tmp_path / "new").code == 0
    monkeypatch.chdir(tmp_path / "new")
    return tmp_path / "new"


def test_only_the_gated_worlds_of_a_new_project_are_secret(new):
    ours = worlds(CHECKOUT)
    gated = [name for name, world in ours.items() if world["split"] in ("test", "restricted")]
    assert gated and all(isinstance(world["seed"], int) for world in ours.values())
    assert worlds(new) == ours | {name: ours[name] | {"seed": "secret"} for name in gated}


def test_the_secret_is_the_projects_own_and_its_owners_alone(new, tmp_path):
    printed = command("init", tmp_path / "other").err
    first, second = ((root / "synthweb.secret").read_text().strip() for root in (new, tmp_path / "other"))
    assert (len(first), first == second, second in printed) == (64, False, False)
    assert (new / "synthweb.secret").stat().st_mode & 0o777 == 0o600
    Project(new).commit()
    assert "synthweb.secret" not in Project(new).run("git", "ls-files")


def test_a_secret_that_git_does_not_ignore_stops_the_build(new):
    shutil.copy(new / ".gitattributes", new / ".gitignore")
    assert "git would commit synthweb.secret" in command("stage", "settings").err


def test_an_exported_secret_is_used_and_not_written_down(tmp_path, monkeypatch):
    monkeypatch.setenv("SYNTHWEB_SECRET", "k" * 32)
    assert "SYNTHWEB_SECRET" in command("init", tmp_path).err
    assert not (tmp_path / "synthweb.secret").exists()


@pytest.mark.slow
def test_a_clone_is_told_what_it_lacks_and_can_export_it(new, monkeypatch):
    assert command("stage", "settings").code == 0
    before, secret = commitment(new), (new / "synthweb.secret").read_text()
    (new / "synthweb.secret").unlink()
    assert "copy it from the original project" in command("stage", "settings").err
    monkeypatch.setenv("SYNTHWEB_SECRET", secret)
    assert (command("stage", "settings").code, commitment(new)) == (0, before)


@pytest.mark.slow
def test_the_file_never_silently_replaces_the_secret_of_a_build(new, monkeypatch):
    shutil.copytree(CHECKOUT / "tests/frozen/0.2.0/gated", "cards/gated")
    write_params(new, {"worlds": {"test": smallest("secret", "test")}})
    assert "synthweb.secret is not the secret" in command("stage", "settings").err
    monkeypatch.setenv("SYNTHWEB_SECRET", "the secret of some other project altogether")
    assert "SYNTHWEB_SECRET is not the secret" in command("stage", "settings").err
    monkeypatch.setenv("SYNTHWEB_SECRET", "the secret of the frozen test world")
    assert command("stage", "settings").code == 0
    assert commitment(new, "test") in Path("cards/gated/manifest.json").read_text()


@pytest.mark.slow
def test_an_experiment_in_a_copy_draws_the_same_world(new):
    write_params(new, {"worlds": {"w5": smallest("secret", "test")}} | UNENFORCED)
    project = Project(new)
    project.commit()
    project.run("dvc", "exp", "run", "--temp", "--name", "trial", "world")
    project.run("dvc", "repro", "world")
    commit = project.run("git", "for-each-ref", "--format=%(objectname)", "refs/exps/*/*/trial").strip()
    assert yaml.safe_load(project.run("git", "show", f"{commit}:dvc.lock"))["stages"] == project.lock()
    assert "synthweb.secret" not in project.run("git", "ls-tree", "-r", commit)
