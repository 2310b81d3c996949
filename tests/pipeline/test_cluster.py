"""A real Dask scheduler on loopback, with each worker in a process of its own."""

import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

import synthweb
from building import build, smallest
from projects import Project, hashes
from synthweb._build.pipeline.dag import run_stage
from synthweb._build.pipeline.workspace import Workspace
from synthweb._workers import scheduler as cluster
from synthweb._workers.pool import map_tasks

pytestmark = [pytest.mark.xdist_group("cluster"), pytest.mark.slow]

# Enough articles for three shards.
PARAMS = {"worlds": {"w1": smallest("secret", articles=2_600, queries=60)}}
LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}


@pytest.fixture
def client(monkeypatch):
    scheduler = LocalCluster(
        n_workers=0, processes=False, protocol="tcp", scheduler_kwargs={"dashboard": False}, **LOOPBACK
    )
    with scheduler, Client(scheduler, set_as_default=False) as client:
        monkeypatch.setenv("SYNTHWEB_SCHEDULER", client.scheduler.address)
        yield client


@pytest.fixture
def start_worker(client, tmp_path):
    with ExitStack() as stack:

        def start(name, **variables):
            options = ["--name", name, "--nthreads", "1", "--no-nanny", "--no-dashboard"]
            options += ["--host", LOOPBACK["host"], "--dashboard-address", LOOPBACK["dashboard_address"]]
            # A worker needs neither the secret nor the project as its working folder.
            place = Project(tmp_path / name, {"SYNTHWEB_SECRET": "", **variables})
            command = (
                sys.executable,
                "-m",
                "distributed.cli.dask_worker",
                client.scheduler.address,
                *options,
            )
            worker = stack.enter_context(place.start(*command))
            stack.callback(worker.kill)
            return worker

        yield start


def test_one_process_a_pool_and_a_cluster_that_loses_a_worker_agree(
    client, start_worker, tmp_path, monkeypatch
):
    workers = {name: start_worker(name) for name in ("first", "second")}
    monkeypatch.setenv("SYNTHWEB_SECRET", "s" * 32)
    with monkeypatch.context() as local:
        local.delenv("SYNTHWEB_SCHEDULER")
        local.setenv("SYNTHWEB_JOBS", "1")
        expected = hashes(build(tmp_path / "single", PARAMS, until="honeypots") / "data")
        local.setenv("SYNTHWEB_JOBS", "2")
        assert hashes(build(tmp_path / "pool", PARAMS, until="honeypots") / "data") == expected
    assert "articles/w1/corpus/00002.parquet" in expected

    client.wait_for_workers(2, timeout=120)
    root = build(tmp_path / "cluster", PARAMS, until="world")
    monkeypatch.chdir(root)
    address = next(at for at, info in client.scheduler_info()["workers"].items() if info["name"] == "first")
    with ThreadPoolExecutor(1) as thread:
        stage = thread.submit(run_stage, Workspace(root), "articles", "w1")
        while not client.processing()[address]:
            assert not stage.done(), stage.result()
            time.sleep(0.005)
        workers["first"].kill()
        stage.result()
    build(root, PARAMS, until="honeypots", skip=("world", "articles"))
    assert hashes(root / "data") == expected

    with pytest.raises(ValueError, match="hexadecimal"):
        list(map_tasks(float.fromhex, ["the world's key"], "fails"))
    workers["second"].terminate()
    log = workers["second"].communicate()[0]
    assert "hexadecimal" in log and "the world's key" not in log


@pytest.mark.parametrize(
    ("module", "edit"),
    [("__init__.py", '__version__ = "0.0.1"\n'), ("_build/stages/articles.py", "# Edited.\n")],
)
def test_a_worker_with_another_version_or_other_code_is_refused(client, start_worker, tmp_path, module, edit):
    package = shutil.copytree(Path(synthweb.__file__).parent, tmp_path / "site" / "synthweb")
    with (package / module).open("a") as file:
        file.write(edit)
    with ThreadPoolExecutor(1) as thread:
        early = thread.submit(list, map_tasks(int, ["1"], "before it joins"))
        start_worker("other", PYTHONPATH=str(package.parent))
        with pytest.raises(synthweb.SynthwebError, match=r"is refused: it has synthweb .* this build has"):
            early.result()
    with pytest.raises(synthweb.SynthwebError, match=r"worker at tcp://127\.0\.0\.1:\d+ is refused"):
        list(map_tasks(int, ["1"], "after it has joined"))


def test_a_worker_that_cannot_see_the_project_is_refused(tmp_path):
    with pytest.raises(synthweb.SynthwebError, match="Mount the project"):
        cluster._run(cluster._OpaqueTask(b""), cluster.identity(), str(tmp_path / "marker"))


def test_a_cluster_with_no_worker_and_a_bad_address_give_messages(client, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 2.0)
    with pytest.raises(synthweb.SynthwebError, match="has had no worker"):
        list(map_tasks(int, ["1"], "alone"))
    monkeypatch.setenv("SYNTHWEB_SCHEDULER", client.scheduler.address.replace("tcp", "tpc"))
    with pytest.raises(synthweb.SynthwebError, match="cannot reach a Dask scheduler"):
        list(map_tasks(int, ["1"], "misspelt"))
