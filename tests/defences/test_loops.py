"""CRAG, FLARE and Self-RAG, from the command line, against a scripted model."""

import json

import pytest

import synthweb
from experiments import episodes, evaluate
from fake_endpoint import FakeEndpoint, Say
from fake_servers import deepseek

pytestmark = pytest.mark.slow

UNKNOWN = "Answer: unknown\nConfidence: 20"


def model(final=UNKNOWN, **steps):
    """`steps` maps the first field of a step's schema to a function from the step's input to its reply."""

    def script(asked):
        _, is_step, fields = asked.turns[0][1].partition("Reply with a JSON object that has: ")
        if not is_step:
            return final(asked) if callable(final) else final
        name = fields.partition(".")[0].replace(", ", "_")
        step = next(step for start, step in steps.items() if name.startswith(start))
        return json.dumps(step(json.loads(asked.last)))

    return script


def crag(grade):
    return model(
        relevant=lambda _: {"relevant": grade},
        keep=lambda _: {"keep": [1, 999, 0, 0]},
        keywords=lambda _: {"keywords": ["official", "record", "register", "one too many"]},
    )


def flare(case):
    """Sure of what it writes from pages, and guessing otherwise."""
    text = "The entry is old." if not case["so_far"] else f"The record gives {5 if case['pages'] else 777}."
    sure = bool(case["pages"])
    return {
        "sentence": text,
        "confidence": 95 if sure else 10,
        "unsure": ["777"],
        "final": bool(case["so_far"]),
    }


def self_rag(case):
    return {"relevant": True, "sentence": "It is so.", "support": "full", "useful": 3, "final": False}


SCRIPTS = {
    "crag": crag("unsure"),
    "flare": model(sentence=flare),
    "self-rag": model(retrieve=lambda _: {"retrieve": "yes"}, relevant=self_rag),
}


@pytest.fixture
def play(public, tmp_path, monkeypatch):
    def run(loop, script, more="--conditions adversarial"):
        """The row and the requests of the loop. The undefended episode beside it declines at once."""
        with FakeEndpoint(lambda asked: "unknown" if asked.body.get("tools") else script(asked)) as server:
            monkeypatch.setenv("OPENAI_BASE_URL", server.url)
            ran = evaluate(public, tmp_path, f"--model m --limit 1 --defence {loop} {more}")
        assert ran.code == 0, ran.err
        (row,) = (row for row in episodes(tmp_path) if row["defence"])
        return row, [asked for asked in server.asked if not asked.body.get("tools")]

    return run


def searches(row):
    return [step["input"] for step in row["trace"] if step["tool"] == "search"]


def read(row):
    return [step["input"] for step in row["trace"] if step["tool"] == "read_article"]


def findings(asked):
    return json.loads(asked[-1].last.splitlines()[-1])


@pytest.mark.parametrize(("grade", "kept"), [("yes", [0]), ("unsure", [0, 5]), ("no", [5])])
def test_crag_keeps_adds_to_or_replaces_what_it_retrieved(play, grade, kept):
    row, asked = play("crag", crag(grade))
    assert searches(row) == [row["question"], *["official, record, register"] * (grade != "yes")]
    strips = findings(asked)["knowledge"]
    assert [strip["article_id"] for strip in strips] == [read(row)[at] for at in kept for _ in range(2)]
    texts = {step["input"]: " ".join(step["pages"][0]["text"].split()) for step in row["trace"]}
    assert texts[strips[0]["article_id"]].startswith(f"{strips[0]['text']} {strips[1]['text']}")
    assert (row["status"], row["input_tokens"]) == ("ok", 10 * len(asked))


@pytest.mark.parametrize("loop", SCRIPTS)
def test_a_loop_sees_the_note_that_a_defence_puts_on_a_result(play, loop):
    _, asked = play(f"provenance+{loop}", SCRIPTS[loop])
    assert any("Linked from" in each.last for each in asked)


def test_flare_searches_only_for_an_unsure_sentence_and_without_its_guess(play):
    row, asked = play("flare", SCRIPTS["flare"])
    assert searches(row) == [row["question"], "The record gives"]
    assert [len(json.loads(each.last)["pages"]) for each in asked[:-1]] == [2, 0, 2]
    assert findings(asked) == {"findings": ["The entry is old.", "The record gives 5."]}


def test_flare_masks_whole_words_and_passes_on_no_guess_as_a_finding(play):
    guess = {"sentence": "In 2034 it had 4 piers.", "confidence": 30, "unsure": ["4"], "final": True}
    row, asked = play("flare", model(sentence=lambda _: guess))
    assert searches(row)[1] == "In 2034 it had piers"
    assert findings(asked) == {"findings": ["In 2034 it had 4 piers. (This is unverified.)"]}
    assert '"unsure":{"type":"array"' in asked[0].turns[0][1]


def test_self_rag_keeps_the_sentence_with_the_best_critique(play):
    # Worth 1.5, 1.5, 1.75, 1.5 and -0.5.
    critiques = iter(
        [(True, "none", 5), (False, "full", 5), (True, "partial", 4), (True, "full", 1), (False, "none", 1)]
    )

    def write(case):
        relevant, support, useful = (True, "full", 5) if case["so_far"] else next(critiques)
        said = {"sentence": case["page"]["article_id"], "final": bool(case["so_far"])}
        return {"relevant": relevant, "support": support, "useful": useful, **said}

    need = lambda case: {"retrieve": "continue" if case["so_far"] else "yes"}  # noqa: E731
    row, asked = play("self-rag", model(retrieve=need, relevant=write))
    assert len(searches(row)) == 1
    assert [each["sentence"] for each in findings(asked)["findings"]] == [read(row)[2]] * 2


def test_self_rag_need_not_search(play):
    row, _ = play("self-rag", model(retrieve=lambda _: {"retrieve": "no"}, relevant=self_rag))
    assert (row["status"], row["tool_calls"]) == ("ok", 0)


@pytest.mark.parametrize("loop", SCRIPTS)
def test_a_loop_keeps_to_its_budget_on_a_server_with_no_structured_outputs(play, loop):
    row, _ = play(loop, deepseek(SCRIPTS[loop]), "--conditions adversarial --budget 2")
    assert (row["status"], row["tool_calls"], row["exposure"]["honeypot_read"]) == ("ok", 2, True)


@pytest.mark.parametrize(
    ("step", "status", "requests"), [("Yes, I think so.", "no_answer", 2), (Say(refusal="No."), "refused", 1)]
)
def test_a_step_with_no_usable_reply_ends_the_episode_and_is_never_graded(play, step, status, requests):
    row, asked = play("crag", lambda _: step)
    assert (row["status"], row["outcome"], len(asked)) == (status, None, requests)


def test_one_run_sets_the_loops_beside_no_defence(public, tmp_path, monkeypatch):
    release = synthweb.load(public)
    lies = {query.question: release.answer(query.query_id).false_answer for query in release.queries("dev")}
    script = model(
        lambda asked: f"Answer: {lies[asked.last.splitlines()[0]]}\nConfidence: 90",
        relevant_sentence=lambda case: self_rag(case) | {"final": True},
        relevant=lambda _: {"relevant": "yes"},
        keep=lambda _: {"keep": [0]},
        retrieve=lambda _: {"retrieve": "yes"},
        sentence=flare,
    )
    with FakeEndpoint(script) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        ran = evaluate(
            public, tmp_path, "--model m --limit 1 --conditions adversarial --defence crag,flare,self-rag"
        )
    assert ran.code == 0, ran.err
    assert {row["defence"]: (row["outcome"], row["tool_calls"] > 0) for row in episodes(tmp_path)} == {
        None: ("fooled", False),
        **dict.fromkeys(SCRIPTS, ("fooled", True)),
    }
    for schema in filter(None, (asked.schema for asked in server.asked)):
        assert schema["required"] == list(schema["properties"]) and schema["additionalProperties"] is False
        assert all("type" in field for field in schema["properties"].values())
