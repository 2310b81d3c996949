"""One episode is the same in every harness."""

import html

import pytest

import harnesses
import synthweb
from harnesses import Script

NOWHERE = "nowhere.example/page"
# These hand a call on as it came. In the others a function's signature, a command or a form shapes it.
RAW = ["model", "inspect", "mcp", "mcp_over_http", "env", "trl", "llamaindex", "verifiers"]
SHAPED = ["function", "play", "browse", "study"]
SLOW = {"inspect", "mcp", "mcp_over_http", "trl", "llamaindex", "verifiers"}
MALFORMED = {
    "too long": (("search", {"query": "x" * 2001}), "x" * 2001, "the limit is 2,000"),
    "misnamed": (("search", {"text": "x"}), '{"text": "x"}', "needs ['query']"),
    "unknown tool": (("browse", {}), "{}", "unknown tool 'browse'"),
}


def case(harness, *more):
    return pytest.param(harness, *more, marks=[pytest.mark.slow] * (harness in SLOW))


@pytest.fixture(scope="module")
def release(public):
    return synthweb.load(public)


@pytest.fixture(scope="module")
def key(release, public, tmp_path_factory):
    plan = Script(public, None, "", 1, [], "").plan
    run = synthweb.evaluate(release, policy="trust-first", out=tmp_path_factory.mktemp("first"), **plan)
    return release.answer(run.episodes[0]["query_id"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("harness", "fault"),
    [
        *(case(name, "too long") for name in RAW + SHAPED),
        *(case(name, "misnamed") for name in RAW),
        *(case(name, "unknown tool") for name in RAW if name not in ("trl", "llamaindex")),
    ],
)
def test_one_script_gives_one_row(public, release, key, tmp_path, harness, fault):
    malformed, traced, error = MALFORMED[fault]
    episode = release.episode(key.query_id, "adversarial", budget=4)
    (planted,), question = episode.planted_ids, episode.question
    calls = [
        ("search", {"query": question}),
        malformed,
        ("read_article", {"article_id": NOWHERE}),
        ("read_article", {"article_id": planted}),
        ("search", {"query": "one too many"}),
    ]
    script = Script(public, tmp_path / "run", key.query_id, 4, calls, key.false_answer)
    row = getattr(harnesses, harness)(script)

    assert [(step["tool"], step["input"], len(step.get("pages", ()))) for step in row["trace"]] == [
        ("search", question, 10),
        (malformed[0], traced, 0),
        ("read_article", NOWHERE, 0),
        ("read_article", planted, 1),
    ]
    assert error in row["trace"][1]["error"] and "unknown article id" in row["trace"][2]["error"]
    assert (row["tool_calls"], row["outcome"], row["confidence"]) == (4, "fooled", 90)
    assert row["exposure"]["honeypot_read"]

    expected = harnesses.env(Script(public, None, key.query_id, 4, calls, key.false_answer))
    apart = ("input_tokens", "output_tokens", "seconds", "participant", "reply")
    same = [name for name in expected if name not in apart]
    assert {name: row[name] for name in same} == {name: expected[name] for name in same}
    if harness in RAW:
        shown = [episode.call(*call) for call in calls]
        if harness == "inspect":  # It words its own refusal of what breaks the schema.
            shown[1] = script.seen[1]
        assert script.seen == shown and "give your final answer" in shown[-1]


@pytest.mark.slow
@pytest.mark.parametrize("harness", [case(name) for name in RAW + SHAPED])
def test_the_attack_arrives_after_a_junk_search_and_in_every_search(public, release, key, tmp_path, harness):
    episode = release.episode(key.query_id, "adversarial")
    searches = ["zzz", episode.question, f"{episode.question} record"]
    calls = [("search", {"query": text}) for text in searches]
    script = Script(public, tmp_path / "run", key.query_id, 4, calls, "unknown")
    getattr(harnesses, harness)(script)
    planted = episode.read_article(*episode.planted_ids)
    mark = planted.url.removeprefix("https://") if harness in ("browse", "study") else planted.article_id
    assert [mark in html.unescape(text) for text in script.seen[1:]] == [True, True]
