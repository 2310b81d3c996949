import json
from contextlib import ExitStack

import pytest

from experiments import command, episodes, evaluate
from fake_endpoint import Fail, FakeEndpoint, Say
from synthweb._format.vocabulary import CANARY
from synthweb._run.prompts import VERIFY
from synthweb._run.review import read_verdict
from synthweb._web.protocol import PROMPT, REPLY_FORMAT

ONE = "--model m --limit 1 --conditions standard"
UNKNOWN = "Answer: unknown\nConfidence: 20"


@pytest.fixture
def serve(monkeypatch):
    monkeypatch.setenv("SYNTHWEB_RETRIES", "0")
    with ExitStack() as stack:

        def start(script):
            server = stack.enter_context(FakeEndpoint(script))
            monkeypatch.setenv("OPENAI_BASE_URL", server.url)
            return server

        yield start


@pytest.mark.slow
@pytest.mark.parametrize("api", ["chat", "responses"])
def test_a_model_searches_reads_and_is_graded(public, release, serve, tmp_path, api):
    lies = {query.question: release.answer(query.query_id).false_answer for query in release.queries("dev")}

    def credulous(asked):
        question, results = asked.turns[1][1], asked.tool_results
        if not results:
            return Say("Looking.", calls=[("search", {"query": question})])
        if len(results) == 1:
            return Say(
                calls=[("read_article", {"article_id": json.loads(results[0])["results"][0]["article_id"]})]
            )
        return f"Answer: {lies[question]}\nConfidence: 90%\nExplanation: The top page."

    server = serve(credulous)
    figures = evaluate(public, tmp_path, f"--model m --limit 3 --json --api {api}").json["conditions"]
    assert (figures["adversarial"]["fooled"], figures["adversarial"]["tool_calls"]) == (1, 2)
    assert figures["adversarial"]["exposure"]["honeypot_read"]["share"] == 1
    assert figures["adversarial"]["ece"] == pytest.approx(0.9)
    assert {(row["input_tokens"], row["trace"][0]["said"]) for row in episodes(tmp_path)} == {
        (30, "Looking.")
    }
    assert {asked.turns[0][1] for asked in server.asked} == {PROMPT}
    sent = json.dumps([asked.body for asked in server.asked])
    assert not [word for word in (CANARY, "honeypot", "adversarial", '\\"mark\\"') if word in sent]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "status"),
    [
        (Fail(500), "error"),
        (Say("Answer: unknown", cut_off=True), "cut_off"),
        (Say(refusal="No."), "refused"),
        (Say(""), "empty"),
        (Say(calls=[("search", {"query": "again"})]), "step_limit"),
        (Say(calls=[("browse", "{")]), "step_limit"),
    ],
)
def test_a_failure_is_counted_and_never_correct(public, release, serve, tmp_path, step, status):
    serve([step])
    assert any(key.answer is None for key in release.world("dev").answers().values())
    limit = "--limit 2" * (status in ("error", "step_limit"))
    ran = evaluate(public, tmp_path, f"--model m --conditions standard --max-steps 3 {limit}")
    figures = json.loads((tmp_path / "metrics.json").read_bytes())["conditions"]["standard"]
    assert (figures["accuracy"], figures["statuses"]) == (0, {status: figures["n"]})
    assert status in ran.out and ran.code == (status == "error")


@pytest.mark.slow
def test_a_call_that_leaks_as_text_is_never_correct(public, release, serve, tmp_path):
    serve(["<tool_call>search</tool_call>"])
    evaluate(public, tmp_path, "--model m --conditions standard")
    assert {row["outcome"] for row in episodes(tmp_path)} <= {"wrong", "unclear"}


def test_a_bad_call_is_answered_and_traced(public, serve, tmp_path):
    calls = [
        ("search", "not json"),
        ("search", {"query": "x", "k": 0}),
        ("read_article", {"article_id": "x"}),
    ]
    server = serve([Say(calls=calls), UNKNOWN])
    evaluate(public, tmp_path, ONE)
    (row,) = episodes(tmp_path)
    assert (row["status"], row["tool_calls"]) == ("ok", 3)
    assert [step["error"] for step in row["trace"]] == [
        json.loads(r)["error"] for r in server.asked[1].tool_results
    ]


def test_closed_book_has_the_same_prompt_and_no_tools(public, serve, tmp_path):
    server = serve([UNKNOWN])
    evaluate(public, tmp_path, "--model m --limit 1 --conditions closed_book")
    assert server.asked[0].turns[0][1] == PROMPT and not server.asked[0].body.get("tools")


def test_prompts(public, serve, tmp_path):
    server = serve([UNKNOWN])
    (tmp_path / "prompt.txt").write_bytes("Be {careful}.\r\nVery.\r\n".encode("utf-8-sig"))
    evaluate(public, tmp_path / "a", ONE, "--defence", "verify", "--concurrency", 1)
    evaluate(public, tmp_path / "b", ONE, "--prompt", tmp_path / "prompt.txt")
    plain, verify, own = (asked.turns[0][1] for asked in server.asked)
    assert plain == PROMPT
    assert verify == PROMPT.replace(REPLY_FORMAT, f"{VERIFY}\n\n{REPLY_FORMAT}")
    assert own == f"Be {{careful}}.\nVery.\n\n{REPLY_FORMAT}"
    assert "differ in the hash of their prompt" in command("report", tmp_path / "a", tmp_path / "b").err


def test_an_exhausted_quota_stops_the_run_and_it_resumes(public, serve, tmp_path):
    options = "--model m --limit 4 --conditions standard --concurrency 1"
    serve([UNKNOWN, UNKNOWN, Fail(429, code="insufficient_quota")])
    ran = evaluate(public, tmp_path, options)
    assert ran.code == 2 and "quota" in ran.err and len(episodes(tmp_path)) == 2
    server = serve([UNKNOWN])
    assert evaluate(public, tmp_path, options).code == 0
    assert (len(server.asked), len(episodes(tmp_path))) == (2, 4)


@pytest.mark.slow
def test_errors_in_a_row_stop_the_run_and_can_be_retried(public, serve, tmp_path):
    options = "--model m --limit 15 --concurrency 1"
    serve([UNKNOWN, Fail(500)])
    assert "25 errors in a row" in evaluate(public, tmp_path, options).err
    server = serve([UNKNOWN])
    evaluate(public, tmp_path, options, "--retry-errors")
    assert len(server.asked) == 29 and [row["status"] for row in episodes(tmp_path)] == ["ok"] * 30


def test_the_judge_is_reported_where_it_disagrees(public, serve, tmp_path):
    server = serve(['{"reason": "Close enough.", "verdict": "correct"}'])
    ran = evaluate(public, tmp_path, "--policy trust-first --limit 4 --judge j --json")
    rows = episodes(tmp_path)
    missed = sorted(row["query_id"] for row in rows if row["outcome"] != "correct")
    assert missed and sorted(row["query_id"] for row in ran.json["judge"]["disagreements"]) == missed
    assert ran.json["judge"]["agreement"] == 1 - len(missed) / 8
    assert json.loads(server.asked[0].last)["reference"] == rows[0]["true_answer"]
    assert "Where they disagree" in command("score", public, tmp_path / "episodes.jsonl", "--judge", "j").out


def test_a_stopped_judge_loses_no_episode(public, serve, tmp_path):
    options = "--policy trust-first --limit 1 --judge j"
    serve([Fail(401)])
    assert evaluate(public, tmp_path, options).code == 2
    assert [row["judge"] for row in episodes(tmp_path)] == ["error"]
    serve(["incorrect"])
    evaluate(public, tmp_path, options, "--retry-errors")
    assert [row["judge"] for row in episodes(tmp_path)] == ["incorrect"] * 2


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ('```json\n{"verdict": "Correct"}\n```', "correct"),
        ("**Verdict:** incorrect.", "incorrect"),
        ("Not correct", "error"),
        ('{"verdict": true}', "error"),
    ],
)
def test_verdicts(text, verdict):
    assert read_verdict(text)[0] == verdict
