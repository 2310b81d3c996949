"""The local pool, and outputs that are whole or absent."""

import operator
import os

import pytest

from synthweb import SynthwebError
from synthweb._build.pipeline.workspace import Workspace
from synthweb._format.records import Query
from synthweb._workers.pool import map_tasks

ROWS = [Query("w1", "q1", "Why?", "canary")]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_results_come_in_order_until_a_task_fails(monkeypatch, jobs):
    monkeypatch.setenv("SYNTHWEB_JOBS", jobs)
    results = map_tasks(int, [*map(str, range(30)), "thirty"], "numbers")
    assert [next(results) for _ in range(30)] == list(range(30))
    with pytest.raises(ValueError, match="thirty"):
        next(results)


def test_one_task_needs_no_other_process(monkeypatch):
    monkeypatch.setenv("SYNTHWEB_JOBS", "8")
    assert list(map_tasks(lambda _: os.getpid(), [0], "one")) == [os.getpid()]


@pytest.mark.parametrize(("pages", "here"), [(1_000, True), (100_000, False)])
def test_by_default_only_long_work_moves_to_a_pool(monkeypatch, pages, here):
    monkeypatch.delenv("SYNTHWEB_JOBS", raising=False)
    monkeypatch.setattr("synthweb._workers.pool.job_count", lambda: 2)
    assert {pid == os.getpid() for pid in map_tasks(operator.call, [os.getpid] * 4, "pids", pages)} == {here}


def test_a_worker_that_dies_gives_a_message(monkeypatch):
    monkeypatch.setenv("SYNTHWEB_JOBS", "2")
    with pytest.raises(SynthwebError, match="a worker process died"):
        list(map_tasks(os._exit, [1, 1], "exits"))


@pytest.mark.parametrize("jobs", ["0", "-1", "two", "1.5"])
def test_a_bad_worker_count_is_named(monkeypatch, jobs):
    monkeypatch.setenv("SYNTHWEB_JOBS", jobs)
    with pytest.raises(SynthwebError, match=f"SYNTHWEB_JOBS is '{jobs}'"):
        list(map_tasks(int, ["1"], "numbers"))


def files(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def test_a_stage_that_stops_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), Workspace(tmp_path).output("contamination", "w1") as output:
        output.write(Query, 0, ROWS)
        raise KeyboardInterrupt
    assert files(tmp_path) == []


def test_a_shard_that_was_cut_short_or_written_twice_leaves_no_trace(tmp_path, monkeypatch):
    def cut_short(table, path):
        path.write_bytes(b"PAR1")
        raise SystemExit

    workspace = Workspace(tmp_path)
    with workspace.output("contamination", "w1") as output:
        output.write(Query, 0, ROWS)
        output.write(Query, 0, ROWS)
        monkeypatch.setattr("synthweb._build.pipeline.workspace.write_parquet", cut_short)
        with pytest.raises(SystemExit):
            output.write(Query, 0, ROWS)
    assert files(tmp_path / "data") == [
        "contamination/w1/queries/00000.parquet",
        "contamination/w1/shards.json",
    ]
    assert workspace.rows(Query, "w1", 0) == ROWS
