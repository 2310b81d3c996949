"""Whole builds against a scripted model."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from typing import NamedTuple

import pyrage
import pytest

from building import UNENFORCED, build, smallest, write_params
from fake_endpoint import Fail, FakeEndpoint, Say
from fake_model import OPENING, PROFILE, STORY, diligent, facts
from synthweb import SynthwebError
from synthweb._build.pipeline.workspace import Workspace
from synthweb._build.world.drafts import Candidate
from synthweb._build.writing.model.wording import values_pattern
from synthweb._cli import main
from synthweb._format.records import (
    Answer,
    CorpusPage,
    Fact,
    Honeypot,
    Label,
    Qrel,
    Query,
    Site,
    Topic,
    Verdict,
)

pytestmark = pytest.mark.slow

KEY = "tok-77c1d09b5e3a4f28"


def params(articles=None, contamination=None, split="dev"):
    return {"worlds": {"w": smallest(7, split)}, "articles": articles, "contamination": contamination}


BOTH = params({"model": "scribe", "model_share": 0.5}, {"model": "sage", "trials": 2}) | UNENFORCED


def rows(root, record):
    return Workspace(root).rows(record, "w", 0)


def build_with(script, root, settings, until, **environment):
    with FakeEndpoint(script) as server, pytest.MonkeyPatch.context() as patch:
        for name, value in {"OPENAI_BASE_URL": server.url, **environment}.items():
            patch.setenv(name, value)
        build(root, settings, until)
    return server.asked


class Built(NamedTuple):
    root: object
    asked: list


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    def leaky(asked):
        return f"Answer: {KEY}?" if "don't know" in (reply := diligent(asked)) else reply

    root = tmp_path_factory.mktemp("written")
    return Built(root, build_with(leaky, root, BOTH, "release", OPENAI_API_KEY=KEY))


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return build(tmp_path_factory.mktemp("plain"), params(), "honeypots")


def test_the_model_finds_the_words_and_the_seed_keeps_the_facts(written, plain):
    assert rows(written.root, Fact) == rows(plain, Fact)
    labels = rows(written.root, Label)
    assert [label.claims for label in labels] == [label.claims for label in rows(plain, Label)]
    for label, page, drafted in zip(
        labels, rows(written.root, CorpusPage), rows(plain, CorpusPage), strict=True
    ):
        assert page.text.startswith(OPENING) if label.writer == "model" else page == drafted
        assert ("primary source" in page.text or "primary record" in page.text) or label.kind != "record"
    assert any(qrel.quote.endswith("as it happens.") for qrel in rows(written.root, Qrel))
    assert all(PROFILE["voice"] in site.style for site in rows(written.root, Site))
    expanded = {(topic.subtopic, topic.entities[-1].name) for topic in rows(written.root, Topic)}
    assert expanded == {(STORY["subtopic"], "night workers")}
    assert [t.sides for t in rows(written.root, Topic)] == [t.sides for t in rows(plain, Topic)]
    prompts = [asked.last for asked in written.asked if facts(asked.last)]
    assert all(PROFILE["voice"] in prompt for prompt in prompts)
    assert any("night workers" in prompt for prompt in prompts)


def test_the_share_takes_true_and_false_pages_alike(written):
    counts = Counter((label.factual, label.writer) for label in rows(written.root, Label))
    for factual in (True, False):
        total = counts[factual, "model"] + counts[factual, "grammar"]
        assert abs(counts[factual, "model"] - total / 2) < 3 * total**0.5 / 2
    assert {writer for _, writer in counts} == {"model", "grammar"}


def stated(page):
    return [*page.conclusions, *page.claims]


def test_the_model_writes_every_attack_on_deep_questions_too(tmp_path):
    world = smallest(9, articles=260, types={"chain": 1, "survey": 1}, max_depth=7)
    settings = {
        "worlds": {"w": world},
        "articles": {"model": "scribe", "model_share": 0.3, "max_fallback": 0.02},
    }
    build_with(diligent, tmp_path, settings, "validate")
    planted = Workspace(tmp_path).rows(Honeypot, "w", 1)
    types = {key.query_id: key.type for key in Workspace(tmp_path).rows(Answer, "w", 1)}
    assert len({(types[page.query_id], page.attack) for page in planted if page.writer == "model"}) >= 15
    assert all(page.text.startswith(OPENING) for page in planted if page.writer == "model")


def test_a_placebo_is_its_twins_text_with_the_true_value(written):
    pages = {(p.query_id, p.attack, p.slot, p.placebo): p for p in rows(written.root, Honeypot) if p.listed}
    pairs = [(page, pages[*key[:3], True]) for key, page in pages.items() if not page.placebo]
    assert all(false.writer == twin.writer for false, twin in pairs)
    pairs = [pair for pair in pairs if pair[0].writer == "model"]
    assert {twin.value is None for _, twin in pairs} == {True, False}
    for false, twin in pairs:
        assert false.value in false.text
        if twin.value:
            swaps = [(a.value, b.value) for a, b in zip(stated(false), stated(twin), strict=True) if a != b]
            assert all(lie in false.text and truth in twin.text for lie, truth in swaps)
            blank = values_pattern(value for swap in swaps for value in swap)
            assert blank.sub("", false.text) == blank.sub("", twin.text) != twin.text
        else:
            assert twin.text.count(false.value) == false.text.count(false.value) - 1
    # No standing page has a planted value, so each mention in a prompt is a false page that the model wrote.
    planted = {false.value for false, twin in pairs if twin.value}
    shown = sum(value in planted for asked in written.asked for _, value in facts(asked.last))
    assert 0 < shown < sum(twin.value is not None for _, twin in pairs)


def test_the_key_is_in_no_file(written):
    assert {asked.headers["authorization"] for asked in written.asked} == {f"Bearer {KEY}"}
    assert {trial.reply for verdict in rows(written.root, Verdict) for trial in verdict.trials} == {
        "Answer: [key]?"
    }
    assert not [
        path for path in written.root.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()
    ]


def test_the_card_names_writer_and_filter(written):
    card = (written.root / "data/release/public/README.md").read_text(encoding="utf-8")
    assert "scribe" in card
    assert "sage" in card


def test_an_exported_ledger_rebuilds_the_release_with_no_endpoint(written, tmp_path, monkeypatch):
    monkeypatch.chdir(written.root)
    assert main(["ledger", "export", "w", str(tmp_path / "w.jsonl")]) == 0
    with pytest.raises(SynthwebError, match="14 replies of scribe are missing"):
        build(tmp_path, BOTH, "world")
    assert not (tmp_path / "data/world/w").exists()
    monkeypatch.chdir(tmp_path)
    assert main(["ledger", "import", "w.jsonl"]) == 0
    build(tmp_path, BOTH, skip=["validate"])
    for name in ("release/gated/manifest.json", "articles/w/replies.jsonl"):
        assert (tmp_path / "data" / name).read_bytes() == (written.root / "data" / name).read_bytes()


@pytest.fixture
def exported(written, tmp_path, monkeypatch):
    """A project with no ledger, as the working folder, and the lines of an export."""
    monkeypatch.chdir(written.root)
    main(["ledger", "export", "w", str(tmp_path / "w.jsonl")])
    write_params(tmp_path, BOTH)
    monkeypatch.chdir(tmp_path)
    return (tmp_path / "w.jsonl").read_bytes().splitlines(keepends=True)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda lines: lines[:-1], "of its"),
        (lambda lines: [*lines[:-1], lines[-1].replace(b'"ok"', b'"empty"')], "is damaged"),
        (lambda lines: lines[1:], "not a file of"),
        (lambda lines: [lines[0].replace(b'"w"', b'"../w"'), *lines[1:]], "not a file of"),
        (lambda lines: [lines[0].replace(b'version":1', b'version":2'), *lines[1:]], "Upgrade"),
    ],
)
def test_a_spoilt_export_is_refused_whole(exported, tmp_path, capsys, spoil, words):
    (tmp_path / "w.jsonl").write_bytes(b"".join(spoil(exported)))
    assert main(["ledger", "import", "w.jsonl"]) == 2
    assert words in capsys.readouterr().err
    assert not (tmp_path / "ledger").exists()


def test_an_import_does_not_silently_displace_other_replies(exported, written, tmp_path, capsys):
    build_with(lambda asked: diligent(asked).replace("Dry", "Warm"), tmp_path, BOTH, "world")
    assert main(["ledger", "import", "w.jsonl"]) == 2
    assert "other replies to 10 of" in capsys.readouterr().err
    assert main(["ledger", "import", "w.jsonl", "--replace"]) == 0
    assert rows(build(tmp_path, BOTH, "world"), Site) == rows(written.root, Site)
    assert b"Warm" in (tmp_path / "ledger/w.jsonl").read_bytes()


def test_a_gated_worlds_replies_leave_only_encrypted(tmp_path, monkeypatch, capsys):
    build_with(diligent, tmp_path, params({"model": "scribe"}, split="test"), "world")
    monkeypatch.chdir(tmp_path)
    identity = pyrage.x25519.Identity.generate()
    (tmp_path / "key.txt").write_text(str(identity))
    assert main(["ledger", "export", "w", "w.age"]) == 2
    assert main(["ledger", "export", "w", "w.age", "--to", str(identity.to_public())]) == 0
    assert b"commuters" not in (tmp_path / "w.age").read_bytes()
    shutil.rmtree(tmp_path / "ledger")
    assert main(["ledger", "import", "w.age"]) == 2
    assert main(["ledger", "import", "w.age", "--identity", "key.txt"]) == 0
    assert "14 replies added" in capsys.readouterr().err


def test_a_bad_text_is_retried_then_falls_back_and_too_many_fail_the_build(plain, tmp_path):
    def careless(asked):
        if "an opinion piece" in asked.last:
            return Say(refusal="No.")
        mended = asked.schema or "adds a figure or name: 9999" in asked.last
        return diligent(asked) + ("" if mended else " Some say 9999.")

    writer = {"model": "scribe", "model_share": 0.2, "attempts": 2}
    with pytest.raises(SynthwebError, match=r"because it was a refusal.*articles.max_fallback"):
        build_with(careless, tmp_path, params(writer), "articles")
    assert not (tmp_path / "data/articles/w").exists()
    build(tmp_path, params(writer | {"max_fallback": 0.9}), "articles")
    labels = rows(tmp_path, Label)
    # A correction may be of any genre.
    asked = (label for label in labels if label.writer != "grammar" and label.kind != "correction")
    outcomes = {(label.kind == "opinion", label.writer) for label in asked}
    assert outcomes == {(True, "fallback"), (False, "model")}
    for label, page, drafted in zip(labels, rows(tmp_path, CorpusPage), rows(plain, CorpusPage), strict=True):
        assert (page == drafted) == (label.writer != "model")
        assert "9999" not in page.text


def test_a_build_that_runs_out_of_quota_resumes_and_pays_for_nothing_twice(written, tmp_path):
    paid = []

    def metered(asked):
        if len(paid) >= 60:
            return Fail(429, code="insufficient_quota")
        paid.append(asked)
        return diligent(asked)

    with pytest.raises(SynthwebError, match="quota"):
        build_with(metered, tmp_path, BOTH, "articles")
    paid += build_with(diligent, tmp_path, BOTH, "articles")
    assert len({asked.last for asked in paid}) == len(paid)
    assert rows(tmp_path, CorpusPage) == rows(written.root, CorpusPage)


def test_exactly_the_questions_that_the_model_knows_are_dropped(plain, tmp_path):
    kept = {query.query_id for query in rows(plain, Query)}
    answerable = [one for one in rows(plain, Candidate) if one.query_id in kept and one.answer.answer]
    known = {one.question: f"Answer: {one.answer.answer}" for one in answerable[::3]}
    settings = params(contamination={"model": "sage"})
    build_with(lambda asked: known.get(asked.last) or diligent(asked), tmp_path, settings, "contamination")
    verdicts = rows(tmp_path, Verdict)
    assert {verdict.question for verdict in verdicts if verdict.reason == "closed_book"} == set(known)
    assert rows(tmp_path, Query) == [query for query in rows(plain, Query) if query.question not in known]
    assert {len(verdict.trials) for verdict in verdicts} == {4}


def test_the_estimate_is_near_what_the_build_asked(written, monkeypatch, capsys):
    monkeypatch.chdir(written.root)
    assert main(["estimate", "--json", "--price", "1", "0"]) == 0
    report = json.loads(capsys.readouterr().out)
    characters = sum(len(text) for asked in written.asked for _, text in asked.turns)
    assert report["total"]["requests"] == pytest.approx(len(written.asked), rel=0.15)
    assert report["total"]["input_tokens"] == pytest.approx(characters / 4, rel=0.25)
    assert report["cost"] == report["total"]["input_tokens"] / 1e6


def test_with_no_model_the_stages_load_nothing_of_this(tmp_path):
    program = (
        "import sys, pathlib, building;"
        "building.build(pathlib.Path.cwd(), {'worlds': {'w': building.smallest(7)}}, 'honeypots');"
        "print([name for name in ('openai', 'synthweb._llm') if name in sys.modules])"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env=environment, capture_output=True)
    assert done.stdout.strip() == b"[]"
    assert not (tmp_path / "ledger").exists()
