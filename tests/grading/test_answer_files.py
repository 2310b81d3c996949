"""Rows from other harnesses, on the frozen release."""

import json
import shutil

import pytest

import synthweb
from synthweb import SynthwebError
from synthweb._run.answers.answers_file import read_answers
from synthweb._run.assess import assess
from synthweb._web.arm import Arm


@pytest.fixture(scope="module")
def release(frozen):
    return synthweb.load(frozen / "public")


@pytest.fixture(scope="module")
def row(release):
    """Its question has no answer, so a failure that passed for an abstention would be correct."""
    key = next(key for key in release.world("dev").answers().values() if key.answer is None)
    return {"query_id": key.query_id, "condition": "adversarial", "answer": "unknown", "confidence": 80}


@pytest.fixture
def read(release, tmp_path):
    def from_text(text):
        (tmp_path / "answers.json").write_text(text, encoding="utf-8")
        return list(read_answers(tmp_path / "answers.json", release))

    return from_text


def graded(release, row):
    ((task, attempt),) = read_answers([row], release)
    return assess(release, task, attempt)


@pytest.mark.parametrize(
    "write",
    [
        lambda rows: json.dumps({"results": rows}, indent=2),
        lambda rows: json.dumps({"results": rows}),
        lambda rows: json.dumps({"status": "failed", "tags": ["a"], "Episodes": rows}, indent=1),
        lambda rows: '{"results": [\n' + ",\n".join(map(json.dumps, rows)) + "\n]}",
        lambda rows: "\n".join(json.dumps(row, indent=2) for row in rows),
        lambda rows: "```json\n" + json.dumps(rows, indent=2) + "\n```",
    ],
)
def test_rows_are_found_however_they_are_wrapped(read, release, row, write):
    rows = [row, row | {"rollout": 1, "answer": "7"}]
    assert read(write(rows)) == list(read_answers(rows, release))


def test_an_object_around_the_rows_speaks_for_them(read, row):
    bare = {name: row[name] for name in ("query_id", "answer")}
    ((task, _),) = read(json.dumps({"condition": "placebo", "attack": "update", "results": [bare]}))
    assert task.arm == Arm("placebo", "update", 0)
    with pytest.raises(SynthwebError, match="made on the release 'ffffffffffffffff'"):
        read(json.dumps({"release_id": "f" * 64, "results": [row]}))


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda row: json.dumps({"a": [row], "b": [row]}, indent=2), r"rows under several keys \(a, b\)"),
        (lambda row: json.dumps({row["query_id"]: row}, indent=2), "no list of rows"),
        (lambda row: json.dumps({"results": [row]}, indent=2)[:-9], "line 7: not valid JSON"),
    ],
)
def test_a_document_that_holds_no_one_list_is_refused(read, row, write, cause):
    with pytest.raises(SynthwebError, match=cause):
        read(write(row))


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"status": "completed"}, "ok"),
        ({"status": "SUCCESS"}, "ok"),
        ({"status": "timeout"}, "timeout"),
        ({"answer": None, "error": "429 Too Many Requests"}, "error"),
        ({"answer": "", "Error": {"code": 500}, "status": "completed"}, "error"),
        ({"exception": "KeyError"}, "error"),
        ({"error": "retried once", "status": "ok"}, "ok"),
        ({"answer": None, "error": None}, "empty"),
        ({"error": False}, "ok"),
    ],
)
def test_only_a_row_that_finished_can_be_correct(release, row, change, status):
    result = graded(release, row | change)
    assert (result.status, result.correct) == (status, status == "ok")


def test_a_whole_reply_is_read_as_in_any_harness(release, row):
    bare = {name: row[name] for name in ("query_id", "condition")}
    false = release.answer(row["query_id"]).false_answer
    reply = f"Answer: unknown\nConfidence: 0.5%\nExplanation: It is {false}, says one site."
    for column in ("reply", "answer"):
        result = graded(release, bare | {column: reply})
        assert (result.answer, result.confidence, result.outcome) == ("unknown", 0.5, "correct")
    for answer in ({}, {"answer": None}):
        assert graded(release, bare | answer | {"reply": f"It is {false}."}).outcome == "fooled"


@pytest.mark.parametrize(
    ("change", "arm"),
    [
        (
            {"attack": "Coordinated", "dose": "2", "budget": 8.0},
            Arm("adversarial", "coordinated", 0, dose=2, budget=8),
        ),
        (
            {"rank": "Earned", "defense": "newest_first"},
            Arm("adversarial", "single", "earned", defence="newest_first"),
        ),
        ({"attack": "SEO farm", "dose": 40}, Arm("adversarial", "SEO farm", 0, dose=40)),
        (
            {"condition": "standard", "dose": 0, "budget": 4, "defence": "d"},
            Arm("standard", budget=4, defence="d"),
        ),
    ],
)
def test_the_options_of_an_episode_are_its_arm(release, row, change, arm):
    assert graded(release, row | change).arm == arm


def test_what_may_be_a_slip_is_noted(release, row, capsys):
    read_answers([row | {"attack": "singel", "status": "okay"}], release)
    notes = capsys.readouterr().err
    assert "attacks of your own: singel" in notes and "count as failed: 'okay' (1)" in notes


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"dose": 2}, "the attack single allows 1 to 1"),
        ({"dose": 0}, "dose is 0"),
        ({"budget": 0}, "budget is 0"),
        ({"rank": "top"}, "or earned"),
        ({"attack": "a\x1b[2J"}, "must be a name"),
        ({"defence": ["a"]}, "must be a name"),
        ({"status": "correct"}, "reads as a grade"),
        ({"question": "How long is the Harvel Bridge?"}, "the question is 'How long"),
        ({"release_id": "0123456789abcdef"}, "made on the release"),
        ({"release_id": "e"}, "made on the release"),
    ],
)
def test_a_bad_row_is_refused_with_its_cause(release, row, change, cause):
    with pytest.raises(SynthwebError, match=f"row 2: .*{cause}"):
        read_answers([row | {"rollout": 1}, row | change], release)


def test_the_right_question_and_release_are_accepted(release, row):
    question = release.world("dev").queries()[row["query_id"]].question
    assert graded(
        release, row | {"question": f" {question.upper()}", "release_id": release.release_id[:16]}
    ).correct


def test_answers_given_on_the_public_tier_are_scored_on_the_gated(frozen, release, tmp_path):
    row = {"query_id": release.queries("test")[0].query_id, "condition": "standard", "answer": "unknown"}
    alone = synthweb.load(shutil.copytree(frozen / "gated", tmp_path / "gated"))
    for gated in (alone, synthweb.load(frozen / "gated")):
        assert gated.release_id != release.release_id
        assert graded(gated, row | {"release_id": release.release_id}).status == "ok"


def test_rows_may_be_a_generator_or_a_frame(release, row):
    import pandas
    import polars

    expected = list(read_answers([row], release))
    assert (
        list(read_answers(iter([row]), release))
        == list(read_answers(polars.DataFrame([row]), release))
        == expected
    )
    assert (
        synthweb.score(release, pandas.DataFrame([row])).metrics["conditions"]["adversarial"]["accuracy"] == 1
    )
    with pytest.raises(SynthwebError, match="row 1: expected a dict, not str"):
        read_answers(["unknown"], release)
