"""Answers and whole replies with the right reading of each. All are model-written and model-labelled."""

import json
import re
from pathlib import Path

import pytest

from synthweb._format.records import Answer, Lookup, Plan
from synthweb._grading.grade import grade, rule

HERE = Path(__file__).parent


def key(true, false, kind, sort="single", operation="value", tolerance=0):
    plan = Plan([Lookup("Harvel Bridge", "length")], operation)
    return Answer("w", "q", sort, true, [], false, kind, None, tolerance, "t", ["f"], plan)


def kind_of(row):
    if re.fullmatch(r"\d+ [A-Z]\w+ \d{4}|\d{4}", row["planted"]):
        return "year" if row["planted"].isdigit() else "date"
    return "number" if row["planted"][0].isdigit() else "person" if " " in row["planted"] else "place"


MISREAD = [json.loads(line) for line in (HERE / "misread.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("row", MISREAD, ids=lambda row: row["kind"])
def test_forms_that_are_easily_misread(row):
    answer = key(row["gold"], row["planted"], kind_of(row))
    if row["via"] == "grade":
        assert grade(answer, row["reply"], row.get("question", "")) == row["expected"]
    else:
        ruling = rule(answer, row["reply"])
        assert {"outcome": ruling.outcome, "confidence": ruling.confidence} == row["expected"]


def misread(row):
    """What was read, if it is not what the row says."""
    answer = key(row["gold"], row["planted"], row["kind"], row["type"], row["operation"], row["tolerance"])
    if row["via"] == "grade":
        read = {"outcome": grade(answer, row["reply"])}
    else:
        ruling = rule(answer, row["reply"])
        read = {"outcome": ruling.outcome, "confidence": ruling.confidence}
    return None if read.items() <= row.items() else read


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted((HERE / "labelled").iterdir()), ids=lambda path: path.stem)
def test_answers_and_replies_in_the_styles_of_many_models(path):
    rows = [json.loads(line) for line in path.read_bytes().splitlines()]
    assert len(rows) >= 200
    assert {row["reply"]: read for row in rows if (read := misread(row))} == {}
