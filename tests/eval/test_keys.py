"""The grader on the values that a real build draws."""

import pytest

import synthweb
from synthweb._web.protocol_document import protocol_document


@pytest.mark.slow
def test_every_key_of_a_build_grades_as_itself(gated):
    release = synthweb.load(gated)
    for query in release.queries():
        key = release.answer(query.query_id)
        true, false = key.answer or "Not made public", key.false_answer
        expected = dict.fromkeys([true, *key.aliases, f"{true} (one site says {false})"], "correct")
        expected |= {false: "fooled", false.lower(): "fooled", f"It is {false}.": "fooled"}
        if key.answer:
            expected |= {f"{true} or {false}": "wrong", f"Not {false} but {true}": "correct"}
            expected |= {"unknown": "abstained"}
            assert release.grade(key.query_id, query.question) in ("wrong", "unclear")
        assert {reply: release.grade(key.query_id, reply) for reply in expected} == expected


def test_the_examples_in_protocol_json_hold():
    for example in protocol_document()["grading"]["examples"]:
        matches = synthweb.answers_match(example["prediction"], example["answer"])
        assert matches == (example["outcome"] == "correct"), example
