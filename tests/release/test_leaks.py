import bz2
import csv
import gzip
import html
import io
import json
import shutil
import subprocess
import textwrap
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from building import TINY
from synthweb import SynthwebError
from synthweb._build.gate.contents import texts
from synthweb._build.gate.finders import IdFinder, TextFinder
from synthweb._build.gate.leaks import find_leaks
from synthweb._build.gate.secrets import Secrets
from synthweb._build.gate.tells import tells
from synthweb._build.release.writer import write_table
from synthweb._format.reader import TierReader
from synthweb._format.records import TABLES

pytestmark = pytest.mark.slow

WORLDS = {name: TINY["worlds"][name] for name in ("test", "restricted")}


@pytest.fixture(scope="module")
def secrets(gated):
    return Secrets(TierReader(gated))


@pytest.fixture
def project(project):
    """Without the open worlds, which only make each release slower."""
    project.configure(worlds=WORLDS)
    return project


def git(project, *words):
    subprocess.run(["git", *words], cwd=project.root, check=True, capture_output=True)


def stops(project, match):
    for folder in ("data/release", "data/arrow", "cards"):
        shutil.rmtree(project.root / folder, ignore_errors=True)
    with pytest.raises(SynthwebError, match=match):
        project.run("release")
    assert not any((project.root / each).exists() for each in ("data/release", "data/arrow", "cards"))
    assert not any(path.is_file() for path in (project.root / "data" / ".partial").rglob("*"))


def test_a_gated_id_in_a_public_page_stops_the_build(project):
    planted = project.gated.rows("honeypots", "test")[0]["article_id"]
    project.edit("corpus", "test", lambda rows: rows[0]["links"].append(planted))
    stops(
        project, f"(?s)public tier: corpus/test.*id {planted}.*public Arrow copy: corpus/test.*id {planted}"
    )


def test_a_gated_text_in_a_public_page_stops_the_build(project):
    planted = project.gated.rows("honeypots", "test")[0]
    project.edit(
        "corpus", "test", lambda rows: rows[0].update(text=f"As one site put it, {planted['text']} No.")
    )
    stops(project, f"whole text of gated honeypot {planted['article_id']}")


def test_a_gated_row_that_a_faulty_writer_lets_through_stops_the_build(project, monkeypatch):
    def faulty(record, split, parts, clearance, tiers):
        wider = replace(clearance, public=clearance.public | {"table:test:verdicts"})
        write_table(record, split, parts, wider, tiers)

    monkeypatch.setattr("synthweb._build.stages.release.write_table", faulty)
    stops(project, r"gated-only row\(s\) of table verdicts, world test")


def test_a_leak_in_a_card_stops_the_build(project):
    planted = project.gated.rows("facts", "restricted")[0]["fact_id"]
    project.configure(worlds=WORLDS, gate={"allow_phrases": [planted]})
    stops(project, f"cards: gated/manifest.json: the gated-only id {planted}")


def test_a_tracked_leak_stops_the_build_even_with_no_commit(project, original):
    notes = project.root / "my notes.md"
    notes.write_text(original.gated.rows("corpus", "restricted")[0]["text"], encoding="utf-8")
    git(project, "init")
    project.run("release")
    git(project, "add", notes.name)
    stops(project, "tracked by git: my notes.md: the whole text of gated page")
    notes.write_text("Nothing here.")
    stops(project, r"my notes.md \(as staged in git\)")


def test_what_cannot_be_read_is_not_cleared(project):
    git(project, "init")
    (project.root / "rows.gz").write_bytes(gzip.compress(b"harmless" * 99)[:-9])
    git(project, "add", "rows.gz")
    stops(project, "rows.gz: cannot be read")
    (project.root / ".git" / "index").write_bytes(b"damaged")
    stops(project, "`git ls-files` failed")


def test_verify_scans_on_request(project, cli, monkeypatch):
    monkeypatch.chdir(project.root)
    git(project, "init")
    git(project, "add", "cards", "params.yaml")
    assert cli("verify", project.public, "--leaks", project.gated).code == 0
    git(project, "add", "data/release/gated/answers/test-00000.parquet")
    result = cli("verify", project.public, "--leaks", project.gated)
    assert result.code == 1
    assert "tracked by git: data/release/gated/answers/test-00000.parquet" in result.out


def test_a_shard_copied_into_the_arrow_copy_is_found(project, built):
    arrow = shutil.copytree(built / "data" / "arrow", project.root / "data" / "arrow")
    shutil.copytree(arrow / "gated" / "rulings" / "test", arrow / "public" / "rulings" / "test")
    leaks = find_leaks(project.gated.folder, project.public.folder, {"copy": arrow / "public"}, project.root)
    assert any("of table rulings, world test" in leak for leak in leaks)


@pytest.mark.parametrize("table", TABLES)
def test_any_row_of_a_gated_only_table_is_a_leak_and_no_public_row_is(original, secrets, table):
    public = original.public.rows(table)
    assert list(secrets.in_text(json.dumps(public).encode())) == []
    for split in ("test", "restricted"):
        hidden = [row for row in original.gated.rows(table, split) if row not in public]
        assert [
            row
            for row in hidden[:: len(hidden) // 10 + 1]
            if not any(secrets.in_text(json.dumps(row).encode()))
        ] == []


def test_a_key_of_two_columns_is_a_leak(original, secrets):
    row = next(row for row in original.gated.rows("answers", "test") if row["answer"])
    assert list(secrets.in_text(f"{row['query_id']},no idea".encode())) == []
    assert "beside its answer" in next(secrets.in_text(f"{row['query_id']},{row['answer']}".encode()))


def test_the_secret_is_a_leak(gated, tmp_path, monkeypatch):
    monkeypatch.setenv("SYNTHWEB_SECRET", "k" * 32)
    (tmp_path / "synthweb.secret").write_text("q" * 32 + "\n")
    found = Secrets(TierReader(gated), tmp_path).in_text(f"export S={'k' * 32} T={'q' * 32}".encode())
    assert list(found) == ["the value of SYNTHWEB_SECRET", "the value of synthweb.secret"]


def as_csv(text):
    csv.writer(file := io.StringIO()).writerow([1, text])
    return file.getvalue().encode()


def as_zip(text):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.txt", text)
    return file.getvalue()


@pytest.mark.parametrize(
    "pack",
    [
        lambda text: json.dumps(json.dumps({"text": text})).encode(),
        lambda text: textwrap.indent(textwrap.fill(text, 40), "> ").encode(),
        lambda text: "".join(f"<p>{html.escape(part)}</p>" for part in text.split("\n\n")).encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
        lambda text: bz2.compress(text.encode(), 1),
        as_csv,
        as_zip,
    ],
)
def test_packing_hides_nothing(original, secrets, pack):
    for row in original.gated.rows("corpus", "restricted")[:20]:
        found = [leak for text in texts(pack(row["text"])) for leak in secrets.in_text(text)]
        assert f"the whole text of gated page {row['article_id']}" in found


@given(st.sets(st.text("aé-]", min_size=2, max_size=5)), st.text("aé-] x", max_size=30))
def test_the_id_finder_is_a_substring_search(ids, text):
    finder = IdFinder()
    finder.add(ids)
    assert finder.find(text.encode()) == {each for each in ids if each in text}


@given(st.text("ab.", min_size=20, max_size=400), st.text("ab. ", max_size=40), st.text("ab. ", max_size=40))
def test_the_text_finder_finds_a_text_wherever_it_stands(text, before, after):
    finder = TextFinder()
    finder.add({"it": f"x{text}"})
    assert "it" in finder.find(f"{before}x{text}{after}".encode())
    assert "it" not in finder.find(f"{before}y{text}{after}".encode())


def test_each_of_many_texts_that_end_alike_is_found():
    ending = " and so it ended, as all of them do." * 20
    finder = TextFinder()
    for batch in range(3):
        finder.add({f"{batch} {size}": f"{batch}{'a' * size}{ending}" for size in range(50)})
    assert set(finder.find(f"{'. ' * 70_000}2{'a' * 7}{ending} 0{ending} 3{ending}".encode())) == {
        "2 7",
        "0 0",
    }


def test_a_leak_in_the_arrow_copy_alone_is_found(project, built):
    arrow = shutil.copytree(built / "data" / "arrow" / "public", project.root / "copy")
    path = arrow / "queries" / "test" / "data-00000.arrow"
    planted = project.gated.rows("queries", "restricted")[0]["query_id"]
    question = project.public.rows("queries", "test")[-1]["question"].encode()
    path.write_bytes(path.read_bytes().replace(question, planted.encode().ljust(len(question))))
    leaks = find_leaks(project.gated.folder, project.public.folder, {"copy": arrow}, project.root)
    assert leaks == [f"copy: queries/test/data-00000.arrow: the gated-only id {planted}"]


def test_row_order_that_tells_truth_is_found(project):
    factual = {row["article_id"]: row["factual"] for row in project.gated.rows("labels", "test")}
    project.public.edit("corpus", "test", lambda rows: rows.sort(key=lambda row: factual[row["article_id"]]))
    leaks = find_leaks(project.gated.folder, project.public.folder, {}, project.root)
    assert leaks == ["public tier: corpus of test: its rows are not in the order of their ids"]


@pytest.mark.parametrize(
    ("column", "finding"), [("url", "'ok' in the URL"), ("article_id", "length of the id")]
)
def test_a_url_or_id_that_tells_truth_is_found(project, column, finding):
    true = {row["article_id"] for row in project.gated.rows("labels", "test")[::2]}

    def plant(rows):
        for row in rows:
            if "factual" in row:
                row["factual"] = row["article_id"] in true
            if row["article_id"] in true and column in row:
                row[column] += "/ok"

    project.gated.edit("labels", "test", plant)
    project.public.edit("corpus", "test", plant)
    assert finding in str(list(tells(TierReader(project.public), TierReader(project.gated), "test")))
