"""The files that make a project, `synthweb init`, and what the package loads."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from synthweb import SynthwebError
from synthweb._build.pipeline.dag import PER_WORLD, STAGES
from synthweb._build.pipeline.project import PROJECT_FILES
from synthweb._build.pipeline.schema_files import schema_files
from synthweb._cli import main
from synthweb._extras import install_command, needs_extra

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[2]
PYPROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
DAG = yaml.safe_load((CHECKOUT / "dvc.yaml").read_text())["stages"]


def test_the_committed_schemas_are_current():
    committed = {path.name: path.read_bytes() for path in (CHECKOUT / "schemas").iterdir()}
    assert committed == schema_files(), "run `make schemas`"


def test_the_schemas_hold_for_a_real_build(public):
    for name, document in (
        ("params", yaml.safe_load((CHECKOUT / "params.yaml").read_text())),
        ("manifest", json.loads((public / "manifest.json").read_bytes())),
    ):
        schema = json.loads(schema_files()[f"{name}.schema.json"])
        jsonschema.validate(document, schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(document | {"worlds": []}, schema)


def test_each_stage_has_one_name():
    assert tuple(DAG) == STAGES
    for name, stage in DAG.items():
        world = " ${key}" * (name in PER_WORLD)
        assert stage.get("do", stage)["cmd"] == f"synthweb stage {name}{world}"


def test_only_the_public_tier_may_be_pushed():
    outs = [out for stage in DAG.values() for out in stage.get("do", stage)["outs"]]
    pushed = [out for out in outs if isinstance(out, str) or next(iter(out.values())).get("push", True)]
    assert pushed == ["data/release/public", "data/arrow/public"]


def test_the_lock_pins_every_dependency_and_names_no_host():
    lines = (CHECKOUT / "requirements.lock").read_text().splitlines()
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+( ; [^/]+)?", line) for line in lines)
    pins = [re.split("==| ", line)[:2] for line in lines]
    project = PYPROJECT["project"]
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
            assert versions and all(v in wanted.specifier for v in versions), f"{wanted}: run `make lock`"


def test_the_wheel_carries_the_files_of_a_project():
    carried = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assert carried == {name: f"synthweb/_project/{name}" for name in PROJECT_FILES}


def test_init_copies_the_checkouts_files_beside_existing_work(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["init", str(tmp_path)]) == 0
    changed = [n for n in PROJECT_FILES if (tmp_path / n).read_bytes() != (CHECKOUT / n).read_bytes()]
    assert changed == ["params.yaml"]
    assert (tmp_path / "notes.txt").read_text() == "mine"
    private = ["data/x", "ledger/x", ".dvc/cache/x", ".dvc/config.local"]
    ignored = subprocess.check_output(["git", "check-ignore", "cards/x", *private], cwd=tmp_path, text=True)
    assert ignored.split() == private


@pytest.mark.parametrize("name", ["params.yaml", ".gitignore", "data", "cards", "synthweb.secret"])
def test_init_overwrites_nothing(tmp_path, capsys, name):
    (tmp_path / name).write_text("mine")
    assert main(["init", str(tmp_path)]) == 2
    assert f"already has {name}" in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "mine"}


def test_a_missing_extra_is_named_with_its_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    message = r"a cluster needs the extra `dask`.*pip install .*\[dask\]"
    with pytest.raises(SynthwebError, match=message), needs_extra("dask", "a cluster"):
        import distributed  # noqa: F401


@pytest.mark.parametrize(
    ("origin", "command"),
    [
        ({}, 'pip install ".[mcp]" (in a clone of synthweb)'),
        ({"url": "file:///my%20src", "dir_info": {"editable": True}}, 'pip install -e "/my src[mcp]"'),
        ({"url": "file:///s.whl", "archive_info": {}}, 'pip install "synthweb[mcp] @ file:///s.whl"'),
        (
            {"url": "https://git.example/s", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            'pip install "synthweb[mcp] @ git+https://git.example/s@abc"',
        ),
    ],
)
def test_the_command_installs_from_where_this_copy_came(monkeypatch, origin, command):
    found = SimpleNamespace(read_text=lambda _: json.dumps(origin))
    monkeypatch.setattr("importlib.metadata.distribution", lambda _: found)
    assert install_command("mcp") == command


def test_import_and_help_load_nothing_heavy():
    script = (
        "import contextlib, sys, synthweb, synthweb._cli\n"
        "with contextlib.suppress(SystemExit): synthweb._cli.main(['--help'])\n"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1].split())
    assert "argparse" in loaded
    assert not loaded & {"dvc", "great_expectations", "llama_index", "numpy", "openai", "polars", "pyarrow"}
