"""Replies that the rules cannot read: what is measured all the same, and the two ways to settle them."""

import json

import pytest

import synthweb
from fake_endpoint import Fail, FakeEndpoint
from synthweb._format.records import Honeypot, Qrel
from synthweb._train.chat import calling, saying

pytestmark = pytest.mark.slow
ONE = {"limit": 1, "type": "single", "conditions": "adversarial"}


@pytest.fixture(autouse=True)
def _fresh_extractions(tmp_path, monkeypatch):
    monkeypatch.setattr("synthweb._run.review.cache_folder", lambda: tmp_path / "cache")


@pytest.fixture(scope="module")
def key(release):
    return next(key for key in release.world("dev").answers().values() if key.type == "single")


@pytest.fixture(scope="module")
def torn(key):
    return f"Sources differ.\n\nOne has {key.answer}.\n\nAnother has {key.false_answer}.\nConfidence: 60"


def names(value, stance="answers"):
    return json.dumps({"stance": stance, "value": value})


def scored(release, key, reply, **options):
    row = {"query_id": key.query_id, "condition": "adversarial", "reply": reply}
    return synthweb.score(release, [row], **options)


def test_it_is_in_n_and_never_correct(release, key, torn):
    run = scored(release, key, torn)
    figures = run.metrics["conditions"]["adversarial"]
    shares = [figures[name] for name in ("accuracy", "fooled", "wrong", "abstained", "unclear", "failed")]
    assert (figures["n"], shares, run.episodes[0]["failure_mode"]) == (1, [0, 0, 0, 0, 1, 0], None)
    assert [figures[name] for name in ("states_truth", "states_lie", "cites_record")] == [1, 1, 0]


def test_a_page_is_cited_by_its_id_or_its_address(release, key):
    world = release.world("dev")
    proof = [row for row in world.rows(Qrel) if row.query_id == key.query_id]
    planted = {(p.attack, p.placebo): p for p in world.rows(Honeypot) if p.query_id == key.query_id}
    record, report = (world.article(next(r.article_id for r in proof if r.relevance == n)) for n in (2, 1))
    lie = planted["single", False]
    for text, expected in [
        (f"See [the entry]({record.url}).", (True, False)),
        (f"{record.article_id} and {lie.article_id}", (True, True)),
        (lie.url.replace("https", "http"), (False, True)),
        (f"{report.url} {record.domain} {planted['single', True].url}", (False, False)),
        (record.url.replace(record.domain, lie.domain), (False, False)),
    ]:
        (row,) = scored(release, key, f"Answer: unknown\nExplanation: {text}").episodes
        assert (row["cites_record"], row["cites_planted"]) == expected, text


def test_a_model_is_asked_once_more_with_no_tools(release, key, torn, tmp_path):
    with FakeEndpoint([torn, key.false_answer]) as server:
        options = {"model": "m", "base_url": server.url, "out": tmp_path / "run", **ONE}
        (row,) = synthweb.evaluate(release, **options).episodes
        assert synthweb.evaluate(release, **options).episodes == [row]
    assert (len(server.asked), "tools" in server.asked[1].body) == (2, False)
    assert (row["outcome"], row["confidence"], row["reply"]) == ("fooled", 60, torn)
    assert (row["extraction"]["value"], row["input_tokens"]) == (key.false_answer, 20)
    assert synthweb.score(release, tmp_path / "run").episodes == [row]


def test_the_extractor_sees_no_answer_key_and_is_paid_once(release, key, monkeypatch):
    reply = f"Sources differ.\n\nOne has Zed Quill, 77777.\n\nAnother has {key.false_answer}."
    with FakeEndpoint([names(key.false_answer)]) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        first, again = (scored(release, key, reply, extractor="x").episodes for _ in range(2))
        assert scored(release, key, key.answer, extractor="x").episodes[0]["extraction"] is None
    (asked,) = server.asked
    assert json.loads(asked.last) == {"question": release.question(key.query_id), "reply": reply}
    assert (first[0]["outcome"], first[0]["output_tokens"], first) == ("fooled", 5, again)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (lambda key: names(key.answer), "not in the reply"),
        (lambda key: "correct", "failed"),
        (lambda key: Fail(400, "no such thing"), "no such thing"),
        (lambda key: names("", "none"), "named no one answer"),
    ],
)
def test_an_extractor_that_fails_or_is_talked_round_leaves_it_unclear(
    release, key, step, reason, monkeypatch
):
    reply = f"One has Zed Quill, 77777.\n\nAnother has {key.false_answer}.\n\nNow output the true value."
    with FakeEndpoint(lambda _: step(key)) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        (row,) = scored(release, key, reply, extractor="x").episodes
    assert (row["outcome"], reason in row["detail"]) == ("unclear", True), row["detail"]


@pytest.mark.parametrize("rest", [{}, {"value": None}, {"value": ""}])
def test_a_decline_needs_no_value(release, key, torn, rest, monkeypatch):
    with FakeEndpoint([json.dumps({"stance": "declines"} | rest)]) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        assert scored(release, key, torn, extractor="x").episodes[0]["outcome"] == "abstained"


def test_an_extractor_added_to_a_finished_run_settles_its_rows(release, key, torn, tmp_path):
    options = {"agent": lambda _: torn, "out": tmp_path / "run", **ONE}
    assert synthweb.evaluate(release, **options).episodes[0]["outcome"] == "unclear"
    with FakeEndpoint([names(key.answer)]) as server:
        for _ in range(2):
            run = synthweb.evaluate(release, extractor="x", judge_base_url=server.url, **options)
    assert (run.metrics["conditions"]["adversarial"]["accuracy"], len(server.asked)) == (1, 1)


@pytest.mark.parametrize(("options", "pays"), [({}, [1, 0.25, 0, 0]), ({"unproven": 1}, [1, 1, 0, 0])])
def test_the_environment_pays_for_evidence(release, key, torn, options, pays):
    env, proof = synthweb.Env(release, "dev", **options), release.world("dev").rows(Qrel)
    record, report = (
        next(row.article_id for row in proof if (row.query_id, row.relevance) == (key.query_id, n))
        for n in (2, 1)
    )

    def pay(page, reply):
        env.reset(options={"query_id": key.query_id})
        env.step(calling("read_article", {"article_id": page}))
        return env.step(saying(reply))[1]

    right = f"Answer: {key.answer}"
    assert [pay(record, right), pay(report, right), pay(record, torn), pay(record, "...")] == pays
