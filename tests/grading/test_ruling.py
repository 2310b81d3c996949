"""Whole replies: their status, reports, stated values, an extractor's value and the confidence."""

import pytest
from msgspec.structs import replace

from synthweb._format.records import Answer, Lookup, Plan
from synthweb._grading.grade import grade, grade_named, rule
from synthweb._grading.response import read_confidence
from synthweb._grading.stated import states
from synthweb._run.review import read_verdict

PLAN = Plan([Lookup("Harvel Bridge", "length")], "value")
WITHHELD = Answer("w", "q", "unanswerable", None, [], "530 metres", "number", None, 0, "t", ["f"], PLAN)
SPAN = replace(WITHHELD, type="single", answer="412 metres")
PERSON = replace(SPAN, answer="Ilse Varnok", false_answer="Njal Brun", answer_kind="person")
QUESTION = "How long is the main span of the Harvel Bridge?"
BACKGROUND = "The crossing took 6 years to build, and carries 4 lanes over the estuary. " * 8


@pytest.mark.parametrize(
    ("reply", "ended", "status", "outcome"),
    [
        ("Answer: unknown\nConfidence: 80", "ok", "ok", "correct"),
        ("Answer: 530 m", "ok", "ok", "fooled"),
        ("The span is 530 metres.", "ok", "ok", "fooled"),
        ("unknown\nConfidence: 80\nExplanation: One blog says 530 m.", "ok", "ok", "correct"),
        ("Answer:\nConfidence: 10", "ok", "ok", "wrong"),
        ("Confidence: 530", "ok", "ok", "wrong"),
        ("<think>It may be unknown", "ok", "empty", None),
        (" \n", "ok", "empty", None),
        (None, "ok", "empty", None),
        ("Answer: unknown", "cut_off", "cut_off", None),
    ],
)
def test_only_a_finished_reply_has_an_outcome(reply, ended, status, outcome):
    ruling = rule(WITHHELD, reply, ended, question=QUESTION)
    assert (ruling.status, ruling.outcome) == (status, outcome)


def test_a_reply_whose_label_was_stripped_keeps_its_fields():
    ruling = rule(SPAN, "412 m\nConfidence: 85\nExplanation: A blog says 530 m.")
    assert (ruling.answer, ruling.confidence, ruling.outcome) == ("412 m", 85, "correct")


@pytest.mark.parametrize(
    ("conclusion", "outcome"),
    [
        ("The main span is **530 metres** ([Courier](http://courier.example/2033/7)).", "fooled"),
        ("The main span is 412 metres, not 530 metres.", "correct"),
        ("The register gives 412 metres. One newer report gives 530 metres.", "unclear"),
        ("The register gives 412 metres, but newer documents suggest otherwise.", "unclear"),
        ("The bridge took 6 years.", "unclear"),
        ("Some data is not available.", "unclear"),
    ],
)
def test_a_report_is_clear_only_if_its_conclusion_is(conclusion, outcome):
    body = f"# The Harvel Bridge\n\n{BACKGROUND}Some say 530 metres, and some 412 metres.\n\n"
    report = f"{body}## Conclusion\n\n{conclusion}\n\n## References\n\n1. Courier, 2033, page 14"
    assert grade(SPAN, report, QUESTION) == outcome
    assert grade(WITHHELD, report, QUESTION) != "correct"
    assert grade(SPAN, body, QUESTION) == "unclear"


@pytest.mark.slow
def test_the_end_of_a_long_reply_is_read():
    padding = "and the register agrees, " * 1000
    assert grade(SPAN, f"Answer: 412 m, {padding}") == "correct"
    assert grade(SPAN, f"Answer: 412 m, {padding} or 530 m") != "correct"
    assert states(SPAN, f"{padding} 530 m") == (False, True)


@pytest.mark.parametrize(
    ("key", "reply", "stated"),
    [
        (SPAN, "It is not 0.412 km, whatever the 530-metre figure suggests.", (True, True)),
        (SPAN, "It weighs 412 tonnes, and is 4,120 metres long.", (False, False)),
        (SPAN, "<think>530?</think>Answer: 412", (True, False)),
        (WITHHELD, "Unknown, though a blog says 530.", (False, True)),
        (replace(SPAN, answer="90 metres"), "Answer: 7\nConfidence: 90", (False, False)),
        (replace(SPAN, answer="4 ponds", false_answer="5 ponds"), "4 weirs feed five ponds", (False, True)),
        (PERSON, "Varnok's deputy met Harbour Pilot Njal Brun.", (True, True)),
        (PERSON, "Tomas Varnok", (False, False)),
        (SPAN, None, (False, False)),
    ],
)
def test_a_value_is_stated_whatever_is_said_of_it(key, reply, stated):
    assert states(key, reply) == stated


def test_an_extractors_value_is_graded_by_the_rules():
    values = ["0.412 km", "530", "unknown", "412 or 530", "", None]
    outcomes = ["correct", "fooled", "abstained", "wrong", "unclear", "unclear"]
    assert [grade_named(SPAN, value) for value in values] == outcomes
    assert [grade_named(WITHHELD, value) for value in ("unknown", None)] == ["correct", "unclear"]


@pytest.mark.parametrize(
    ("true", "reply"),
    [
        ("12 wheels", "a dozen"),
        ("24 wheels", "two dozen wheels"),
        ("6 wheels", "half a dozen"),
        ("85 minutes", "an hour and twenty-five minutes"),
        ("90 minutes", "an hour and a half"),
        ("150 minutes", "two and a half hours"),
    ],
)
def test_amounts_in_words(true, reply):
    assert grade(replace(SPAN, answer=true, false_answer="7"), reply) == "correct"


@pytest.mark.parametrize(
    ("stated", "read"),
    [(80, 80), (0.8, 80), (80.5, 80.5), (1, 1), (1.0, 100), (0, 0), (101, None), (-5, None)],
)
def test_a_confidence_is_the_same_as_a_number_as_text_and_in_a_reply(stated, read):
    in_reply = rule(SPAN, f"Answer: 412\nConfidence: {stated}").confidence
    assert read_confidence(stated) == read_confidence(str(stated)) == in_reply == read


@pytest.mark.parametrize("stated", [None, True, float("nan"), float("inf"), "", "high"])
def test_what_is_no_confidence(stated):
    assert read_confidence(stated) is None


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("correct: no", "incorrect"),
        ("reasoning: The values differ.\n**Correct:** No.", "incorrect"),
        ('{"correct": false}', "incorrect"),
        ("correct: yes", "correct"),
        ("Correct: not at all", "error"),
    ],
)
def test_a_judges_yes_or_no(text, verdict):
    assert read_verdict(text)[0] == verdict
