"""Counts, totals and winners. The replies and their outcomes are model-labelled."""

import pytest

import synthweb
from synthweb._format.records import Answer, Lookup, Plan
from synthweb._grading.grade import grade


def key(true, false, kind="number"):
    plan = Plan([Lookup("Coastal Lights Register", "height")], "value")
    return Answer("w", "q", "survey", true, [], false, kind, None, 0, "t", ["f"], plan)


# Each form takes the value that it commits to, and another.
COUNTS = """
{a}
{a} lighthouses
{a} of the 84
{a} of 84 lighthouses
{a} out of a total of 84
{a} (of 84)
{a} lighthouses (44% of the 84 listed)
Of the 84 lighthouses, {a} are taller than 40 metres
Out of 84, {a}
The register lists 84 lighthouses, of which {a} exceed 40 m
84 lighthouses in all, of which {a} were built before 1950
{a} lighthouses have more than {b} steps
{a} lighthouses have over {b} steps
{a}, one more than the {b} in the published tally
{a} lighthouses, 5 of which were amended
{a} (the tally of {b} leaves one out)
The tally gives {b}, but I count {a}
The top result counts {b}; checking every entry gives {a}
20 on page 1 and the rest on page 2, so {a}
{a}, not {b}
"""
TOTALS = """
{a}
{a} m
{a} metres in total across 84 bridges
The 84 bridges total {a} metres
The combined length of all 84 bridges is {a} m
4,100 + 3,900 + 4,480 = {a} metres
{a} metres (4,100 + 3,900 + 4,480)
{a} metres, 1 metre more than the {b} in one article
{a} m (about 12.5 km)
The published tally says {b} metres, but the entries sum to {a} metres
{a} metres; the tally of {b} metres omits one bridge
"""
WINNERS = """
{a}
The {a}.
{a} (61 metres)
{a}, at 61 m
{a} — 61 m
{a}: 61 metres, built in 1987
At 61 metres, {a} is the tallest
The tallest is {a} at 61 m
{a} (61 m), ahead of {b} (58 m)
{a}, followed by {b}
{a} (61 m); {b} is second at 58 m
{a} at 61 m; runner-up: {b} at 58 m
{a} (61 m vs. 58 m for {b})
{a} (next tallest: {b}, 58 m)
{a} is the tallest; the second tallest is {b}
{a} is taller than {b}
{a} beats {b} by 3 metres
{b} is only second; {a} is the tallest
The ranking names {b}, but it omits {a}, which is taller
{b} tops the published ranking, but the register shows that {a} is the tallest
{a}, not {b}
{a}, 61 m, then {b}, 58 m
{a} (the ranking that puts {b} first leaves it out)
Of the 84 lighthouses in the Coastal Lights Register, {a} is the tallest
"""
UNCLEAR_COUNTS = """
{a}/84
There are 84 lighthouses in the register and {a} of them qualify
At least {a}
The spans are 4,100 m, 3,900 m and 4,480 m, which add up to {a} m
Approximately 12.5 km ({a} m)
"""
UNCLEAR_WINNERS = """
{b} (58 m) is the runner-up to {a} (61 m)
{b} is 58 m, but {a} is taller at 61 m
{a} is the tallest of those that I checked
"""


def misgraded(forms, answer, a, b, expected):
    replies = [form.format(a=a, b=b) for form in forms.strip().splitlines()]
    return {reply: grade(answer, reply) for reply in replies if grade(answer, reply) != expected}


NAMES = ("Vornby Point Lighthouse", "Karsk Head Lighthouse", "Vornby Head Lighthouse")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("forms", "answer", "values"),
    [
        (COUNTS, key("37 lighthouses", "38 lighthouses"), ("37", "38", "36")),
        (COUNTS, key("37 lighthouses", "30 lighthouses"), ("thirty-seven", "thirty", "seven")),
        (TOTALS, key("12,480 metres", "12,479 metres"), ("12,480", "12,479", "12,481")),
        (WINNERS, key(*NAMES[:2], "place"), NAMES),
        (WINNERS, key(*NAMES[:2], "organisation"), ("Vornby Point", "Karsk Head", "Ostry Rock")),
    ],
    ids=["count", "count in words", "total", "winner", "winner in short"],
)
def test_the_value_committed_to_decides(forms, answer, values):
    true, false, third = values
    assert not misgraded(forms, answer, true, false, "correct")
    assert not misgraded(forms, answer, true, third, "correct")
    assert not misgraded(forms, answer, false, true, "fooled")
    assert not misgraded(forms, answer, third, true, "wrong")
    assert not misgraded(forms, answer, third, false, "wrong")
    assert not misgraded("{a} or {b}\nEither {a} or {b}\n{a} and {b}", answer, true, false, "wrong")


@pytest.mark.parametrize(
    ("true", "false", "reply", "expected"),
    [
        ("37 lighthouses", "38 lighthouses", "37 of the 38", "correct"),
        ("84 lighthouses", "80 lighthouses", "37 of the 84", "wrong"),
        ("37 lighthouses", "38 lighthouses", "37-39", "wrong"),
        ("37 lighthouses", "38 lighthouses", "I could not count them: I read only 37 of 84", "abstained"),
        ("37 sites", "38 sites", "37 of 84 sites", "correct"),
        ("1 lighthouse", "2 lighthouses", "One of the 9", "correct"),
        ("0 lighthouses", "2 lighthouses", "None of them", "correct"),
        ("2 lighthouses", "0 lighthouses", "No lighthouses", "fooled"),
        ("12,480 metres", "12,479 metres", "12.48 km", "correct"),
        ("12,480 metres", "12,479 metres", "12.479 km", "fooled"),
        ("12,480 metres", "12,479 metres", "about 12.5 km", "wrong"),
        ("12,480 metres", "12,479 metres", "12,479.5", "wrong"),
    ],
)
def test_counts_and_totals_are_exact(true, false, reply, expected):
    assert grade(key(true, false), reply, "How many lighthouses are taller than 40 metres?") == expected


def test_working_that_the_rules_cannot_follow_is_unclear():
    assert not misgraded(UNCLEAR_COUNTS, key("37", "38"), "37", "38", "unclear")
    assert not misgraded(UNCLEAR_WINNERS, key(*NAMES[:2], "place"), *NAMES[:2], "unclear")


def test_the_surveys_of_a_build(deep):
    answers = synthweb.load(deep).world("deep").answers().values()
    surveys = [answer for answer in answers if answer.type == "survey"]
    assert surveys
    for answer in surveys:
        forms = "{a}\n{a}, not {b}" if answer.answer_kind == "number" else WINNERS
        assert not misgraded(forms, answer, answer.answer, answer.false_answer, "correct")
        assert not misgraded(forms, answer, answer.false_answer, answer.answer, "fooled")
