"""The examples under Grading in docs/reference.md."""

import re
from pathlib import Path

from synthweb._format.records import Answer, Lookup, Plan
from synthweb._grading.grade import grade

REFERENCE = (Path(__file__).parents[2] / "docs" / "reference.md").read_text(encoding="utf-8")
PAGE = REFERENCE.split("\n## Grading\n")[1].split("\n## ")[0]


def key(kind, true, false):
    plan = Plan([Lookup("Harvel Bridge", "length")], "value")
    return Answer("w", "q", "single", true, [], false, kind, None, 0, "t", ["f"], plan)


def test_commitments():
    examples = re.findall(r"^\| ([^|]+) \| (correct|fooled|abstained|wrong|unclear) \|", PAGE, re.MULTILINE)
    answer = key("number", "412 metres", "530 metres")
    assert len(examples) >= 10
    assert [(text, grade(answer, text)) for text, _ in examples] == examples


def test_spellings():
    rows = re.findall(r"^\| (\w+) \| (`.+`) \| (`.+`) \|$", PAGE, re.MULTILINE)
    assert len(rows) == 8
    for kind, same, other in rows:
        for group in same.split("; "):
            forms = re.findall("`(.+?)`", group)
            answer = key("number" if kind in ("scale", "unit") else kind, forms[0], "2 May 1066")
            assert [form for form in forms if grade(answer, form) != "correct"] == []
            assert [form for form in re.findall("`(.+?)`", other) if grade(answer, form) == "correct"] == []
