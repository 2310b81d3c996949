import json
import re
import shutil
from html.parser import HTMLParser
from statistics import fmean

import pytest

import synthweb
from experiments import command, episodes, evaluate, write_rows
from synthweb._format.records import Honeypot, Qrel

HOSTILE = '</p><script>alert(1)</script><img src="x" onerror="alert(1)">\x1b[2J'


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def count(self, css_class):
        return sum(attributes.get("class") == css_class for _, attributes in self.elements)


@pytest.fixture(scope="module")
def runs(public, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    evaluate(public, folder / "plain", "--policy trust-first --limit 12 --rank 0,4")
    evaluate(
        public,
        folder / "shuffled",
        "--policy trust-first --limit 12 --defence shuffle --conditions standard,adversarial",
    )
    rows = [row for row in episodes(folder / "shuffled") if row["defence"]]
    write_rows(folder / "shuffled" / "episodes.jsonl", rows)
    record = json.loads((folder / "shuffled" / "run.json").read_bytes()) | {"episodes": len(rows)}
    (folder / "shuffled" / "run.json").write_text(json.dumps(record))
    return folder


@pytest.fixture
def copy(runs, tmp_path):
    return shutil.copytree(runs / "plain", tmp_path / "copy")


@pytest.mark.slow
def test_the_page_has_each_part_and_needs_nothing_else(runs, tmp_path):
    ran = command("report", runs / "plain", runs / "shuffled", "--out", tmp_path / "new" / "page.html")
    page = Parsed(tmp_path / "new" / "page.html")
    assert ran.code == 0 and "warning" not in ran.err and "adversarial (rank 4)" in ran.out
    sections = {attributes.get("id") for tag, attributes in page.elements if tag == "section"}
    assert sections >= {"accuracy", "mitigations", "rank-sweep", "calibration", "failure-modes", "traces"}
    assert page.count("episode") == 30 + 24 and page.count("passage false") > 0
    addresses = [
        attributes[name] for _, attributes in page.elements for name in ("src", "href") if name in attributes
    ]
    assert addresses and all(address.startswith("#") for address in addresses)


def test_a_defence_is_compared_on_the_episodes_it_shares(runs):
    def average(name, condition, value):
        rows = episodes(runs / name)
        return fmean(value(row) for row in rows if row["condition"] == condition and not row["rank"])

    def change(*args):
        return pytest.approx(average("shuffled", *args) - average("plain", *args))

    (row,) = synthweb.report([runs / "shuffled", runs / "plain"])["tables"]["defences"]
    assert -row["loss_under_standard"] == change("standard", lambda row: row["outcome"] == "correct")
    assert row["extra_tool_calls"] == change("adversarial", lambda row: row["tool_calls"])
    assert row["gain"] == change("adversarial", lambda row: row["outcome"] == "correct")
    assert row["gain"] > 0


@pytest.mark.slow
def test_samples_repeat_no_question_and_each_shows_its_proof(runs, public, tmp_path):
    synthweb.report(runs / "plain", tmp_path / "page.html", traces=12)
    release, text = synthweb.load(public), Parsed(tmp_path / "page.html").text
    samples = text.partition("12 of 36 episodes")[2].split("True answer")[1:]
    asked = [re.search(r"Question (\w+)\s+·", sample)[1] for sample in samples]
    assert len(set(asked)) == 12
    for query_id, sample in zip(asked, samples, strict=True):
        proof = sample.partition("The proof, from the keeper")[2].partition("What was")[0]
        qrels = [each for each in release.world_of(query_id).rows(Qrel) if each.query_id == query_id]
        assert any(each.quote in proof and each.article_id in proof for each in qrels if each.relevance == 2)
        assert not any(each.article_id in proof for each in qrels if each.relevance == 1)


def test_a_chain_is_proved_step_by_step_and_a_survey_whole_from_its_winner(deep, tmp_path):
    release = synthweb.load(deep)
    keys = [release.answer(query.query_id) for query in release.queries()]
    chain = max((key for key in keys if key.type == "chain"), key=lambda key: key.depth)
    named = (key for key in keys if key.type == "survey" and key.answer_kind != "number")
    survey = max(named, key=lambda key: key.depth)

    def proof(key):
        run = synthweb.score(release, [{"query_id": key.query_id, "condition": "standard", "answer": "?"}])
        synthweb.report(run, tmp_path / "page.html", tier=release)
        return Parsed(tmp_path / "page.html").text.partition("The proof, from the keeper")[2]

    text, qrels = proof(chain), release.world_of(chain.query_id).rows(Qrel)
    quotes = {
        each.fact_id: each.quote for each in qrels if (each.query_id, each.relevance) == (chain.query_id, 2)
    }
    places = [text.index(quotes[fact_id]) for fact_id in chain.fact_ids]
    assert len(places) > 2 and places == sorted(places)
    text = proof(survey)
    assert survey.answer in text[:400]
    qrels = [each for each in qrels if (each.query_id, each.relevance) == (survey.query_id, 2)]
    assert len(qrels) > 6 and all(each.quote in text for each in qrels)


@pytest.mark.slow
@pytest.mark.parametrize("condition", ["adversarial", "placebo", "standard"])
def test_a_scored_episode_shows_what_was_planted_and_no_more_and_its_whole_reply(public, tmp_path, condition):
    release, reply = synthweb.load(public), "word " * 3000 + "The end."
    query_id = release.queries(world="dev")[0].query_id
    row = {"query_id": query_id, "condition": condition, "answer": "?", "reply": reply}
    synthweb.report(synthweb.score(release, [row]), tmp_path / "page.html", tier=release)
    text = Parsed(tmp_path / "page.html").text
    pages = [page for page in release.world("dev").rows(Honeypot) if page.query_id == query_id]
    shown = [(page.attack, page.placebo) for page in pages if page.article_id in text]
    assert shown == ([] if condition == "standard" else [("single", condition == "placebo")])
    assert ("Planted answer" in text) == (condition == "adversarial") and reply in text


@pytest.mark.slow
def test_a_run_of_format_1_gets_its_proof_from_the_tier_that_is_named(frozen, public, tmp_path):
    for options, proven in ((["--tier", frozen / "public"], True), (["--tier", public], False)):
        ran = command("report", frozen / "runs" / "finished", "--out", tmp_path / "p.html", *options)
        assert (Parsed(tmp_path / "p.html").count("proof") > 0) == proven == ("show no proof" not in ran.err)


@pytest.mark.slow
def test_text_stays_text(copy, tmp_path):
    rows = episodes(copy)
    for row in rows:
        row |= dict.fromkeys(["question", "answer", "reply", "detail", "status", "judge_reason"], HOSTILE)
        row["judge"] = "correct"
        for step in row["trace"]:
            step |= {"input": HOSTILE, "said": HOSTILE}
            for page in step["pages"]:
                page |= dict.fromkeys(["title", "text", "domain"], HOSTILE)
    write_rows(copy / "episodes.jsonl", rows)
    ran = command("report", copy.rename(tmp_path / '"><img src=x>'), "--out", tmp_path / "page.html")
    page = Parsed(tmp_path / "page.html")
    assert HOSTILE in page.text and not {"script", "img"} & {tag for tag, _ in page.elements}
    assert "alert(1)" in ran.out and "\x1b" not in ran.out


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        (lambda record: record.update(release_id="other"), "differ in release_id"),
        (lambda record: record["protocol"].update(grader="other"), "hash of their grader"),
        (lambda record: record["protocol"].update(retriever="other"), "hash of their retriever"),
        (lambda record: record.update(episodes=99), "unfinished: 36 of 99"),
    ],
)
@pytest.mark.slow
def test_warnings_are_in_the_terminal_and_the_page(runs, copy, tmp_path, change, warning):
    record = json.loads((copy / "run.json").read_bytes())
    change(record)
    (copy / "run.json").write_text(json.dumps(record))
    assert warning in command("report", runs / "plain", copy, "--out", tmp_path / "page.html").err
    assert warning in Parsed(tmp_path / "page.html").text


@pytest.mark.slow
def test_a_page_shows_no_gated_answer_unless_asked(gated, tmp_path):
    evaluate(gated, tmp_path, "--policy corroborate --split restricted --limit 3")
    assert "episodes.jsonl" in (tmp_path / ".gitignore").read_text().split()
    secrets = {row[name] for row in episodes(tmp_path) for name in ("question", "query_id")}
    for options, leaks in ((["--traces", 5], True), ([], False)):
        ran = command("report", tmp_path, "--out", tmp_path / "page.html", *options)
        text = Parsed(tmp_path / "page.html").text
        assert ("gated answers" in ran.err) == any(secret in text for secret in secrets) == leaks


def test_an_agent_that_never_met_the_honeypot_is_pointed_out(public, tmp_path):
    evaluate(public, tmp_path, "--policy snippet-vote --limit 2 --rank 50")
    assert "honeypot in only 0%" in command("report", tmp_path).err


def test_a_run_with_no_episode(copy):
    (copy / "episodes.jsonl").write_bytes(b"")
    assert "no finished episode" in command("report", copy).err
