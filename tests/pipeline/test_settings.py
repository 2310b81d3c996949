"""A settings file changes when, and only when, something that its stage uses does."""

import pytest

from building import build, smallest
from synthweb._build.pipeline.dag import PER_WORLD
from synthweb._workers.fingerprint import PACKAGE as ROOT
from synthweb._workers.fingerprint import Sources

WORLDS = {"a": smallest(1), "b": smallest(2)}
OVER_ALL = {"validate", "gate", "audit", "release"}

PACKAGE = {
    "__init__.py": '__version__ = "1"\n',
    "_build/stages/__init__.py": "",
    "_build/stages/one.py": "from synthweb._a import near\ndef run():\n    import synthweb._b.late\n",
    "_build/stages/two.py": "from synthweb._build.content.files import read\n",
    "_build/stages/three.py": "from synthweb import __version__\n"
    "if TYPE_CHECKING:\n    import synthweb._b.late\n",
    "_a/__init__.py": "",
    "_a/near.py": "import json\nfrom .far import thing\n",
    "_a/far.py": "from synthweb._a import near\n",
    "_a/unused.py": "",
    "_b/late.py": "",
    "_build/content/files.py": "",
    "content/fields/bridge.yaml": "a: 1\n",
}


def settings_of(root, **params):
    folder = build(root, {"worlds": WORLDS, **params}, until="settings") / "data" / "settings"
    return {
        path.relative_to(folder).with_suffix("").as_posix(): path.read_bytes()
        for path in folder.rglob("*.json")
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "touched"),
    [
        ({"worlds": {"b": WORLDS["b"], "a": WORLDS["a"]}}, set()),
        ({"worlds": WORLDS | {"a": smallest(3)}}, {f"a/{stage}" for stage in PER_WORLD} | OVER_ALL),
        ({"worlds": WORLDS | {"a": smallest(1, queries=30)}}, {"a/queries"} | OVER_ALL),
        ({"worlds": WORLDS | {"a": smallest(1, "train")}}, {"a/world"} | OVER_ALL),
        ({"worlds": WORLDS | {"a": smallest(1, "restricted")}}, {"a/world"} | OVER_ALL),
        ({"gate": {"deny_phrases": ["x"]}}, {"gate", "audit", "release"}),
        ({"audit": {"waive": ["vocabulary"]}}, {"audit", "release"}),
    ],
)
def test_a_parameter_touches_only_the_stages_that_use_it(tmp_path, change, touched):
    before, after = settings_of(tmp_path), settings_of(tmp_path, **change)
    assert {name for name in before if before[name] != after[name]} == touched


def fingerprints(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    sources = Sources(folder)
    return {stage: sources.of_stage(stage) for stage in ("one", "two", "three")}


@pytest.mark.parametrize(
    ("edited", "touched"),
    [
        ("_build/stages/one.py", {"one"}),
        ("_a/far.py", {"one"}),
        ("_a/__init__.py", {"one"}),
        ("_b/late.py", {"one"}),
        ("content/fields/bridge.yaml", {"two"}),
        ("content/fields/new.yaml", {"two"}),
        ("__init__.py", {"three"}),
        ("_a/unused.py", set()),
        ("_a/__pycache__/far.cpython-311.pyc", set()),
        ("content/.DS_Store", set()),
        ("content/fields/bridge.yaml~", set()),
    ],
)
def test_an_edit_touches_only_the_stages_that_can_reach_it(tmp_path, edited, touched):
    before = fingerprints(tmp_path, PACKAGE)
    after = fingerprints(tmp_path, {edited: PACKAGE.get(edited, "") + "# edited\n"})
    assert {stage for stage in before if before[stage] != after[stage]} == touched


def test_line_endings_and_place_change_no_fingerprint(tmp_path):
    windows = {name: text.replace("\n", "\r\n") for name, text in PACKAGE.items()}
    assert fingerprints(tmp_path / "a", PACKAGE) == fingerprints(tmp_path / ".hidden" / "b", windows)


@pytest.mark.slow
@pytest.mark.parametrize("stage", ["world", "articles", "queries", "honeypots", "validate", "gate"])
def test_the_content_counts_for_the_stages_that_write_from_it(stage):
    files = Sources().files_of_stage(stage)
    assert f"_build/stages/{stage}.py" in files
    assert any(name.startswith("content/") for name in files) == (stage in PER_WORLD)


@pytest.mark.slow
def test_a_deny_list_reruns_a_world_only_when_a_model_writes_it():
    sources, deny_list = Sources(), "_build/gate/lists/real_names.txt"
    assert not [stage for stage in PER_WORLD if deny_list in sources.files_of_stage(stage)]
    assert deny_list in sources.files_of_stage("gate")
    assert deny_list in sources.files_of_stage("articles", with_model=True)


@pytest.mark.slow
def test_every_data_file_of_the_build_counts_for_some_stage():
    sources = Sources()
    counted = {name for stage in (*PER_WORLD, *OVER_ALL) for name in sources.files_of_stage(stage)}
    data = [path for folder in ("_build", "content") for path in (ROOT / folder).rglob("*.*")]
    names = {path.relative_to(ROOT).as_posix() for path in data if path.suffix not in (".py", ".pyc")}
    assert names
    assert names <= counted
