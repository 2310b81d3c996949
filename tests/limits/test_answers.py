"""An answers file, and the answers in it."""

import json

import pytest

from capping import nested, refused
from experiments import episodes, write_rows
from synthweb._format.nesting import MAX_NESTING

ROW = {"query_id": "q35607d552b32e92d", "condition": "adversarial", "answer": "607 trees"}


@pytest.fixture
def score(frozen, tmp_path, capped_in_turn):
    """Scores each text as a file of its own."""

    def run(*texts):
        paths = [tmp_path / f"{number}.jsonl" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        results = capped_in_turn(*(("score", frozen / "public", path) for path in paths))
        for path in paths:
            path.unlink()
        return results

    return run


def test_the_length_of_a_line(score):
    line = json.dumps(ROW)
    longest, longer = score(line.ljust(64_000_000) + "\n", "\n" + line.ljust(64_000_001) + "\n")
    assert longest.code == 0
    refused(longer, "line 2: longer than the limit of 64,000,000")


def test_nesting(score):
    depths = (MAX_NESTING - 1, MAX_NESTING, 900, 200_000)
    rows = [f'{json.dumps(ROW)[:-1]}, "reply": {nested(depth)}}}' for depth in depths]
    bare, listed, *deeper = score(*(form.format(row) for row in rows for form in ("{}", "[\n{}\n]")))
    assert (bare.code, listed.code) == (0, 0)
    for ran in deeper:
        refused(ran, "more than 64 deep")


def test_the_name_of_an_attack_or_defence(score):
    rows = [ROW | {column: "n" * length} for length in (100, 101) for column in ("attack", "defence")]
    attack, defence, *longer = score(*map(json.dumps, rows))
    assert (attack.code, defence.code) == (0, 0)
    for ran in longer:
        refused(ran, "a name of up to 100 characters")


def test_a_long_answer_is_read_to_its_end(frozen, tmp_path, capped):
    padding = "~" * 200_000
    answers = (padding + ROW["answer"], f"{ROW['answer']} {padding} or 608 trees")
    write_rows(tmp_path / "a.jsonl", [ROW | {"answer": each, "rollout": n} for n, each in enumerate(answers)])
    assert capped("score", frozen / "public", "a.jsonl", "--out", "run").code == 0
    assert [row["outcome"] == "correct" for row in episodes(tmp_path / "run")] == [True, False]
