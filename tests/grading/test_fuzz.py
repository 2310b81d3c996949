"""No reply and no answers file crashes or stalls its reader."""

import json
import time
from contextlib import contextmanager, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import synthweb
from synthweb import SynthwebError, answers_match, parse_response
from synthweb._run.answers.answers_file import read_answers
from synthweb._run.assess import assess
from synthweb._run.run_folder import encode

PIECES = [
    *("Answer:", "\nConfidence: ", "<think>", "</think>", "<answer>", "\\boxed{", '{"answer":', "'a':'", "|"),
    *(
        "\n",
        " ",
        "}",
        "(",
        '"',
        "412",
        "9" * 400,
        "1e99",
        " of ",
        "not ",
        "13 days ",
        "/0",
        "%",
        "\ud800",
        "²",
    ),
]
COLUMNS = ["query_id", "condition", "answer", "confidence", "attack", "rank", "dose", "budget", "defence"]
COLUMNS += [
    "status",
    "error",
    "reply",
    "trace",
    "question",
    "release_id",
    "seconds",
    "input_tokens",
    "rollout",
]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["tool", "input", "k"]), inner)
    ),
    max_leaves=4,
)
seeded = settings(derandomize=True, max_examples=100, deadline=None)


@pytest.fixture(scope="module")
def release(frozen):
    return synthweb.load(frozen / "public")


@pytest.fixture(scope="module")
def row(release):
    return {"query_id": release.queries("dev")[0].query_id, "condition": "adversarial", "answer": "7"}


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "answers"


@contextmanager
def within(seconds):
    """Far above what linear work takes on these inputs, and far below quadratic."""
    start = time.process_time()
    yield
    assert time.process_time() - start < seconds


@pytest.mark.slow
@seeded
@given(texts)
def test_any_reply_is_read(reply):
    said = parse_response(reply)
    assert said.confidence is None or 0 <= said.confidence <= 100
    assert not answers_match(said.answer, "Port Keld")


@pytest.mark.slow
@pytest.mark.parametrize("piece", [*PIECES, "[", "a.", "| a ", "answer: 1 ", "confidence is "], ids=ascii)
def test_a_reply_that_repeats_itself_costs_linear_time(piece):
    with within(5):
        said = parse_response("{ Answer: " + piece * (50_000 // len(piece)) + "}")
        assert not answers_match(said.answer, "77 metres")


@pytest.mark.slow
@seeded
@given(st.dictionaries(st.sampled_from(COLUMNS), values, max_size=2))
def test_any_row_is_refused_or_can_be_stored(release, row, path, change):
    path.write_text(json.dumps(row | change))
    with suppress(SynthwebError):
        ((task, attempt),) = read_answers(path, release)
        assert json.loads(encode(assess(release, task, attempt)))["query_id"] == row["query_id"]


@seeded
@given(st.booleans(), st.integers(0, 120), st.integers(0, 5), st.binary(max_size=5))
def test_a_damaged_file_is_refused_or_read(release, row, path, as_json, at, cut, put):
    whole = (
        json.dumps({"results": [row]}, indent=1) if as_json else "\n".join(map(",".join, (row, row.values())))
    )
    path.write_bytes(whole.encode()[:at] + put + whole.encode()[at + cut :])
    with suppress(SynthwebError):
        assert [task.query_id for task, _ in read_answers(path, release)] == [row["query_id"]]


def test_a_row_that_holds_itself_is_refused(release, row):
    looped = dict(row)
    looped |= {"a": looped, "b": looped}
    with within(5), pytest.raises(SynthwebError, match="deep, which is the limit"):
        read_answers([looped], release)


@pytest.mark.parametrize("cell", ["(", '"', "a,", "c%d,"], ids=ascii)
def test_a_huge_header_costs_linear_time(release, path, cell):
    path.write_text("query_id," + "".join(cell.replace("%d", str(n)) for n in range(50_000)) + "\n")
    with within(5), pytest.raises(SynthwebError):
        read_answers(path, release)
