"""The DAG under real DVC. Two whole builds serve every test: one from a checkout, and one from a wheel."""

import compileall
import json
import os
import re
import shutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from building import UNENFORCED, smallest, write_params
from capping import CAP
from projects import Project, hashes
from synthweb._build.pipeline.dag import PER_WORLD
from synthweb._build.pipeline.project import PROJECT_FILES
from synthweb._build.pipeline.seeds import reference, resolve
from synthweb._format.arrow import read_parquet

pytestmark = [pytest.mark.xdist_group("dag"), pytest.mark.slow]

CHECKOUT = Path(__file__).parents[2]
SECRET = "a-secret-that-no-output-may-hold-0123456789"
WORLDS = {"open": smallest(1, "dev"), "hidden": smallest("secret", "test")}
PARAMS = {"worlds": WORLDS, **UNENFORCED}
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir")


def ran(output):
    return set(re.findall(r"Running stage '(.+)':", output))


def stale(project):
    return set(json.loads(project.run("dvc", "status", "--json")))


def kill_inside_a_stage(project):
    """Start a build, kill it while a stage after `world` is writing, and say which stage and world."""

    def writing():
        names = (path.parent.name.split("-")[1:] for path in project.root.glob("data/.partial/data-*-*/*/"))
        return next((name for name in names if name[0] in PER_WORLD and name[0] != "world"), None)

    with project.start("dvc", "repro") as build:
        while build.poll() is None:
            with suppress(FileNotFoundError):
                if writing():
                    # Frozen, it cannot finish the stage between the look and the kill.
                    os.killpg(build.pid, signal.SIGSTOP)
                    caught = writing()
                    os.killpg(build.pid, signal.SIGKILL if caught else signal.SIGCONT)
                    if caught:
                        return caught
            time.sleep(0.01)
        pytest.fail(build.communicate()[0])


def new_project(root, package, **variables):
    project = Project(root, {"PYTHONPATH": str(package), "SYNTHWEB_SECRET": SECRET, **variables})
    loaded = project.run(sys.executable, "-c", "import synthweb; print(synthweb.__file__)")
    assert loaded.startswith(str(package))
    project.run("synthweb", "init", ".")
    write_params(root, PARAMS)
    return project


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the working tree as it is now."""
    root = tmp_path_factory.mktemp("source")
    shutil.copytree(CHECKOUT / "builder", root / "builder")
    for name in (*PROJECT_FILES, "pyproject.toml", "README.md", "LICENSE"):
        (root / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(CHECKOUT / name, root / name)
    compileall.compile_dir(root / "builder", quiet=1)
    Project(root).run("git", "init", "--quiet")
    Project(root).commit()
    return root


@pytest.fixture(scope="module")
def wheel_install(source, tmp_path_factory):
    folder = Project(tmp_path_factory.mktemp("wheel"))
    folder.run(*PIP, "wheel", *OFFLINE, source)
    folder.run(*PIP, "install", *OFFLINE, "--target", "site", *folder.root.glob("*.whl"))
    return folder.root / "site"


@pytest.fixture(scope="module")
def first_build(source, tmp_path_factory):
    variables = {"PYTHONHASHSEED": "1", "LC_ALL": "C.UTF-8", "TZ": "UTC0", "SYNTHWEB_JOBS": "1"}
    project = new_project(tmp_path_factory.mktemp("origin"), source / "builder", **variables)
    project.commit()
    log = project.run("dvc", "repro")
    untracked = project.run("git", "status", "--porcelain")
    project.commit()
    return project, log, untracked


@pytest.fixture
def origin(first_build):
    """Not to be changed."""
    return first_build[0]


@pytest.fixture
def project(origin, tmp_path):
    return origin.copy(tmp_path / "project")


def test_a_build_adds_only_the_lock_and_cards_to_git(first_build):
    assert sorted(first_build[2].splitlines()) == ["?? cards/", "?? dvc.lock"]


def test_a_second_build_runs_only_settings(project):
    assert ran(project.run("dvc", "repro")) == {"settings"}
    assert project.run("git", "status", "--porcelain") == ""
    assert json.loads(project.run("dvc", "metrics", "show", "--json"))[""]["data"]["data/audit/metrics.json"][
        "data"
    ]


def test_a_wheel_elsewhere_gives_the_same_bytes_even_after_a_kill(origin, wheel_install, tmp_path):
    variables = {
        "PYTHONHASHSEED": "2",
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "TZ": "FAR-13:45",
        "SYNTHWEB_JOBS": "2",
        "POLARS_MAX_THREADS": "3",
    }
    other = new_project(tmp_path / "an other place", wheel_install, **variables)
    saved = "\ufeff# As an editor on Windows saves it.\n" + yaml.safe_dump(PARAMS, sort_keys=False)
    (other.root / "params.yaml").write_bytes(saved.replace("\n", "\r\n").encode())

    stage, world = kill_inside_a_stage(other)
    assert not (other.root / "data" / stage / world).exists()
    assert f"{stage}@{world}" not in other.lock()

    resumed = ran(other.run("dvc", "repro"))
    assert f"{stage}@{world}" in resumed and f"world@{world}" not in resumed
    for folder in ("data", "cards"):
        assert hashes(other.root / folder) == hashes(origin.root / folder)
    assert (other.root / "dvc.lock").read_bytes() == (origin.root / "dvc.lock").read_bytes()


def test_a_git_url_installs_the_very_files_of_the_wheel(source, wheel_install, tmp_path):
    Project(tmp_path).run(
        *PIP, "install", *OFFLINE, "--no-compile", "--target", "site", f"git+{source.as_uri()}"
    )
    wheel = {
        name: md5 for name, md5 in hashes(wheel_install / "synthweb").items() if not name.endswith(".pyc")
    }
    assert hashes(tmp_path / "site" / "synthweb") == wheel


def test_a_new_seed_rebuilds_only_its_world(origin, project):
    write_params(project.root, PARAMS | {"worlds": WORLDS | {"open": smallest(2, "dev")}})
    assert ran(project.run("dvc", "repro", "honeypots")) == {"settings", *(f"{s}@open" for s in PER_WORLD)}
    for stage in PER_WORLD:
        for world in WORLDS:
            before, after = (hashes(each.root / "data" / stage / world) for each in (origin, project))
            assert (before == after) == (world == "hidden")
    assert "worlds.open.seed" in project.run("dvc", "params", "diff")


def test_an_upgrade_reruns_the_stages_whose_code_changed(project, wheel_install, tmp_path):
    site = shutil.copytree(wheel_install, tmp_path / "site")
    with (site / "synthweb" / "_build" / "stages" / "honeypots.py").open("a") as module:
        module.write("# A later version.\n")
    root = site / "synthweb" / "__init__.py"
    root.write_text(root.read_text().replace('__version__ = "', '__version__ = "1'))
    project.run("dvc", "repro", "settings", PYTHONPATH=str(site))
    # The manifest records the version and every fingerprint.
    assert stale(project) == {"settings", "honeypots@open", "honeypots@hidden", "release"}


def test_a_removed_world_leaves_nothing_and_a_restored_one_the_same_lock(origin, project):
    write_params(project.root, PARAMS | {"worlds": {"open": WORLDS["open"]}})
    assert ran(project.run(*CAP, "dvc", "repro", "honeypots", SYNTHWEB_SECRET="")) == {"settings"}
    assert not any((project.root / "data" / stage / "hidden").exists() for stage in ("settings", *PER_WORLD))
    kept = {name: entry for name, entry in origin.lock().items() if not name.endswith("@hidden")}
    assert project.lock() | {"settings": None} == kept | {"settings": None}
    write_params(project.root, PARAMS)
    project.run(*CAP, "dvc", "repro")
    assert (project.root / "dvc.lock").read_bytes() == (origin.root / "dvc.lock").read_bytes()


def test_a_changed_secret_never_reuses_the_old_outputs(origin, project):
    assert "SYNTHWEB_SECRET is not set" in project.run("dvc", "repro", fails=True, SYNTHWEB_SECRET="")
    assert ran(project.run("dvc", "repro", "world", SYNTHWEB_SECRET=SECRET[::-1])) == {
        "settings",
        "world@hidden",
    }
    before, after = (set(hashes(each.root / "data/world/hidden").values()) for each in (origin, project))
    assert not before & after
    assert {f"{stage}@hidden" for stage in PER_WORLD if stage != "world"} <= stale(project)


def test_no_output_or_log_holds_the_secret_or_its_key(first_build, monkeypatch):
    origin, log, _ = first_build
    monkeypatch.setenv("SYNTHWEB_SECRET", SECRET)
    seed = reference("secret", "hidden")
    key = resolve(seed, "hidden")
    files = [path for path in origin.root.rglob("*") if path.is_file()]
    everything = [log.encode(), *(path.read_bytes() for path in files)]
    everything += [
        repr(read_parquet(path).to_pylist()).encode() for path in files if path.suffix == ".parquet"
    ]
    forms = (SECRET.encode(), key[:8], key.hex()[:12].encode(), str(int.from_bytes(key)).encode()[:12])
    assert not any(form in content for form in forms for content in everything)
    assert seed.commitment in (origin.root / "cards" / "gated" / "manifest.json").read_text()


def test_push_uploads_the_public_tier_and_nothing_else(project, tmp_path):
    (project.root / "ledger").mkdir()
    (project.root / "ledger" / "hidden.jsonl").write_text('{"reply": "gated"}\n')
    remote = tmp_path / "remote"
    project.run("dvc", "remote", "add", "--default", "folder", remote)
    project.run("dvc", "push", "--all-commits", "--run-cache")
    public = {
        md5
        for kind in ("release", "arrow")
        for md5 in hashes(project.root / "data" / kind / "public").values()
    }
    uploaded = hashes(remote)
    # Beside the files go DVC's lists of them, and its notes of past runs, which hold only names and hashes.
    listings = [name for name in uploaded if name.endswith(".dir")]
    assert len(listings) == 2
    assert {entry["md5"] for name in listings for entry in json.loads((remote / name).read_bytes())} == public
    assert {
        md5 for name, md5 in uploaded.items() if name not in listings and not name.startswith("runs/")
    } == public

    clone = Project(tmp_path / "clone", project.variables)
    project.commit()
    clone.run("git", "clone", "--quiet", project.root, ".")
    clone.run("dvc", "pull", "data/release/public")
    assert hashes(clone.root / "data/release/public") == hashes(project.root / "data/release/public")
