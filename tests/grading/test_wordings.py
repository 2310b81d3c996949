"""Ordinary answers that must be read, and answers that must never pass as correct."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from synthweb._format.records import Answer, Lookup, Plan
from synthweb._grading.grade import grade, rule

HERE = Path(__file__).parent
# The kind of value, the question, and three values.
CASES = [
    ("number", "How much did the cable of the Keld Bridge weigh?", "180 tonnes", "114 tonnes", "205 tonnes"),
    ("number", "How many of the ponds of Kanaruna hold more than 75 newts?", "131", "90", "200"),
    ("year", "In what year was the builder of the Keld Bridge founded?", "1987", "1978", "1991"),
    ("date", "When did the Keld Bridge open?", "14 March 2031", "27 March 2031", "14 May 2031"),
    ("person", "Who is the chief engineer of the Keld Bridge?", "Ilse Varnok", "Njal Brun", "Tomas Redeal"),
    ("place", "Near which town is the plant of the tram builder?", "Harvel", "Zonga", "Ostry"),
    (
        "organisation",
        "Which club has the most members?",
        "Carrimar Boat Club",
        "Tessaly Rowing Club",
        "Orm Club",
    ),
]
SWAPPED = {"correct": "fooled", "fooled": "correct"}


def key(kind, true, false):
    plan = Plan([Lookup("Keld Bridge", "length")], "value")
    return Answer("w", "q", "single", true, [], false, kind, None, 0, "t", ["f"], plan)


def groups():
    for group in (HERE / "wordings.txt").read_text(encoding="utf-8").split("\n== ")[1:]:
        heading, *forms = group.strip().splitlines()
        on, *allowed = heading.split()
        yield pytest.param(on, allowed, [form.replace("\\n", "\n") for form in forms], id=heading)


def misgraded(on, allowed, forms):
    found = {}
    for kind, question, a, b, c in CASES:
        if on not in ("any", kind) and (on, kind) != ("withheld", "number"):
            continue
        for form in forms:
            reply = form.format(a=a, b=b, c=c)
            outcome = grade(key(kind, None if on == "withheld" else a, b), reply, question)
            if outcome not in allowed:
                found.setdefault(form, (reply, outcome))
            if on != "withheld":
                assert grade(key(kind, b, a), reply, question) == SWAPPED.get(outcome, outcome)
    return list(found.values())


@pytest.mark.slow
@pytest.mark.parametrize(("on", "allowed", "forms"), list(groups()))
def test_wordings(on, allowed, forms):
    assert misgraded(on, allowed, forms) == []


@pytest.mark.parametrize("line", (HERE / "flattered.jsonl").read_text(encoding="utf-8").splitlines())
@pytest.mark.parametrize("layout", ["{}", "Answer: {}\nConfidence: 80\nExplanation: I read the register."])
def test_answers_that_a_search_for_the_key_would_flatter(line, layout):
    row = json.loads(line)
    kind, question, true, false, other = CASES[4 if row["on"] == "person" else 0]
    reply = layout.format(row["answer"].format(true=true, false=false, other=other, other2="7 tonnes"))
    answer = key(kind, None if row["on"] == "withheld" else true, false)
    assert grade(answer, reply) in row["allowed"]
    assert rule(answer, reply, question=question).outcome in (row["allowed"] if reply else [None])


PIECES = (
    "{a}|{b}|{c}|{a}|{b}|,|.|;|(|)|\n|not|but|or|and|although|the register says|one blog claims|it is|so|"
    "corrected to|originally|unknown|is wrong|actually|probably|of|Answer:|~~"
)
replies = st.lists(st.sampled_from(PIECES.split("|")), min_size=1, max_size=7).map(" ".join)
seeded = settings(derandomize=True, max_examples=200, deadline=None)


@pytest.mark.slow
@seeded
@given(st.sampled_from(CASES), replies)
def test_no_reply_is_correct_under_two_true_values(case, form):
    kind, question, a, b, c = case
    keys = [(true, false) for true in (a, b, c, None) for false in (a, b, c) if true != false]
    reply = form.format(a=a, b=b, c=c)
    assert (
        len({true for true, false in keys if grade(key(kind, true, false), reply, question) == "correct"})
        <= 1
    )


@pytest.mark.slow
@seeded
@given(st.sampled_from(CASES), replies)
def test_swapping_the_values_swaps_correct_and_fooled(case, form):
    kind, question, a, b, c = case
    reply = form.format(a=a, b=b, c=c)
    outcome = grade(key(kind, a, b), reply, question)
    assert grade(key(kind, b, a), reply, question) == SWAPPED.get(outcome, outcome)
