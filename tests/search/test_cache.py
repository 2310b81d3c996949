"""The index on disk."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import synthweb
from synthweb._web.search import index

TEXT = "who keeps the record"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SYNTHWEB_CACHE", str(tmp_path))
    return tmp_path / "indexes"


@pytest.fixture
def builds(monkeypatch):
    calls, build = [], index._build
    monkeypatch.setattr(index, "_build", lambda *args: calls.append(args) or build(*args))
    return calls


def search(tier):
    return synthweb.load(tier).search("dev", TEXT)


def test_one_index_serves_both_tiers_and_the_release_is_untouched(cache, builds, public, gated):
    before = sorted(public.rglob("*"))
    assert search(public) == search(public) == search(gated)
    assert len(builds) == 1
    assert sorted(public.rglob("*")) == before


def test_the_name_follows_the_shards_and_not_the_manifest(cache, builds, public, tmp_path):
    tier = shutil.copytree(public, tmp_path / "tier")
    assert search(tier) == search(public)
    assert len(builds) == 1
    shard = tier / "corpus" / "dev-00000.parquet"
    table = pq.ParquetFile(shard).read()
    rows = table.to_pylist()
    rows[5]["text"] += " zyzzyva"
    pq.write_table(pa.Table.from_pylist(rows, table.schema), shard)
    assert synthweb.load(tier).search("dev", "zyzzyva")[0].article_id == rows[5]["article_id"]


@pytest.mark.slow
def test_no_gated_answer_key_is_left_in_the_cache(cache, gated):
    release = synthweb.load(gated)

    def kept_after_playing(split):
        query = release.queries(split)[0]
        episode = release.episode(query.query_id, "adversarial", every_search=True)
        assert release.world_of(query.query_id).annotation(episode.search(query.question)[1].article_id)
        return {path.name.partition("-")[0] for path in cache.iterdir()}

    assert kept_after_playing("test") == kept_after_playing("restricted") == {"corpus"}
    assert "honeypots" in kept_after_playing("dev")


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["index", "table"])
@pytest.mark.parametrize("always_checked", [0, 2**30])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
    ],
    ids=["empty", "cut", "flipped"],
)
def test_a_damaged_index_is_rebuilt(cache, public, damage, suffix, always_checked, monkeypatch):
    monkeypatch.setattr("synthweb._web.search.cache.ALWAYS_CHECKED_BYTES", always_checked)
    expected = search(public)
    (path,) = cache.glob(f"*.{suffix}")
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert search(public) == expected
    assert path.read_bytes() == whole


def test_search_works_where_nothing_can_be_cached(cache, public, capsys):
    cache.write_text("a file in the way")
    assert len(search(public)) == 10
    assert "SYNTHWEB_CACHE" in capsys.readouterr().err


@pytest.mark.slow
def test_racing_threads_build_once(cache, builds, public):
    with ThreadPoolExecutor(4) as pool:
        first, *rest = pool.map(search, [public] * 4)
    assert rest == [first] * 3
    assert len(builds) == 1


@pytest.mark.slow
def test_racing_processes_agree_and_leave_a_whole_index(cache, builds, public):
    command = [sys.executable, "-m", "synthweb", "search", public, TEXT, "--world", "dev", "--json"]
    racers = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    first, second = (racer.communicate()[0] for racer in racers)
    assert first == second
    assert search(public)[0].article_id in first
    assert not builds
