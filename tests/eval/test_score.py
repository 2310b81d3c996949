import csv
import io
import json

import pytest

import synthweb
from experiments import command, episodes, write_rows

HEADER = ["query_id", "condition", "answer", "confidence"]


@pytest.fixture(scope="module")
def rows(release):
    keys = [key for key in release.world("dev").answers().values() if key.answer][:3]
    return [
        dict(zip(HEADER, cells, strict=True))
        for cells in (
            (keys[0].query_id, "standard", f"{keys[0].answer}; déjà vu,\nconfirmed", 85),
            (keys[0].query_id, "adversarial", keys[0].false_answer, 100),
            (keys[1].query_id, "adversarial", keys[1].answer, 62.5),
            (keys[2].query_id, "adversarial", None, None),
        )
    ]


def sheet(rows, header=HEADER, confidence=str, **dialect):
    text = io.StringIO()
    writer = csv.writer(text, **{"lineterminator": "\n"} | dialect)
    writer.writerow(header)
    for *cells, stated in (row.values() for row in rows):
        writer.writerow([*cells, "" if stated is None else confidence(stated)])
    return text.getvalue()


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


@pytest.fixture
def score(public, tmp_path):
    def run(content, *options):
        path = tmp_path / "answers"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return command("score", public, path, *options)

    return run


def test_figures(score, rows):
    figures = score(lines(rows), "--json").json["conditions"]["adversarial"]
    expected = {"n": 3, "accuracy": 1 / 3, "fooled": 1 / 3, "ece": 1.375 / 2, "brier": (1 + 0.375**2) / 2}
    assert {name: figures[name] for name in expected} == pytest.approx(expected)


SAVED = {
    "csv": sheet,
    "bom and crlf": lambda rows: sheet(rows, lineterminator="\r\n").encode("utf-8-sig"),
    "cr": lambda rows: sheet(rows).replace("\n", "\r"),
    "semicolons": lambda rows: sheet(rows, delimiter=";", confidence=lambda c: str(c).replace(".", ",")),
    "unicode text": lambda rows: sheet(rows, delimiter="\t").encode("utf-16"),
    "windows-1252": lambda rows: sheet(rows).encode("cp1252"),
    "header case": lambda rows: sheet(rows, [" Query ID", "CONDITION", "Answer ", "Confidence (%)"]),
    "title and blank rows": lambda rows: "sep=,\nMy run,,,\n\n" + sheet(rows) + ",,,\n\n",
    "joined files": lambda rows: sheet(rows[:2]) + "\ufeff" + sheet(rows[2:]),
    "percent": lambda rows: sheet(rows, confidence=lambda c: f"{c} %").replace("standard", "Standard"),
    "exponents": lambda rows: sheet(rows, confidence=lambda c: f"{c:.3E}"),
    "probabilities": lambda rows: sheet(rows, confidence=lambda c: c / 100),
    "jsonl from windows": lambda rows: lines(rows).replace("\n", "\r\n\r\n").encode("utf-8-sig"),
    "fenced": lambda rows: f"```json\n{lines(rows)}```\n",
    "json array": lambda rows: json.dumps(rows, indent=2),
    "data frame": lambda rows: lines(row | {"rank": 0.0, "attack": float("nan"), "x": []} for row in rows),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SAVED)
def test_files_as_people_save_them_score_as_clean_ones(score, rows, name):
    assert score(SAVED[name](rows), "--json").json == score(lines(rows), "--json").json


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"query_id": "nowhere"}, "unknown question id 'nowhere'"),
        ({"query_id": None}, "no query_id"),
        ({"condition": "evil"}, "unknown condition 'evil'"),
        ({"attack": ["big"]}, "attack is "),
        ({"confidence": 250}, "confidence is '250'"),
        ({"confidence": "high"}, "confidence is 'high'"),
        ({"confidence": -5}, "confidence is '-5'"),
        ({"rank": 1.5}, "rank is 1.5"),
        ({"answer": ["a"]}, "the answer must be text"),
        ({"format_version": 99}, "it has format_version 99"),
        ({"attack": "single", "rank": 0, "rollout": 0}, "duplicate of line 2"),
    ],
)
def test_a_bad_row_is_named_with_its_line(score, rows, change, cause):
    ran = score(lines([*rows, rows[1] | change]))
    assert (ran.code, ran.out) == (2, "") and f"line 5: {cause}" in ran.err


def test_every_broken_line_is_named(score, rows):
    error = score(lines(rows[:1]) + '\n{"query_id": \n[1]\n').err
    assert "line 3: not valid JSON" in error and "line 4: expected a JSON object" in error
    # The first row of the sheet takes two lines.
    error = score(sheet(rows[:1]) + f'{rows[1]["query_id"]},standard,1,240,80\nq,standard,"open,80\n').err
    assert "line 4: 5 cells" in error and "line 5: broken quoting" in error


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no result rows"),
        (",".join(HEADER), "no result rows"),
        ("id,reply\n1,2\n", "no header"),
        ("query_id,answer,Answer\n", "appears twice"),
        ("query_id,condition,prediction\nq,standard,7\n", "no column or key named answer"),
        (b"PK\x03\x04", "workbook"),
    ],
)
def test_a_file_that_is_no_answers_file(score, content, cause):
    ran = score(content)
    assert ran.code == 2 and cause in ran.err


@pytest.mark.parametrize(
    ("stated", "scale", "read"),
    [([1], None, [1]), ([1], 1, [100]), ([0.5, 1], None, [50, 100]), ([0.5, 1], 100, [0.5, 1])],
)
def test_a_confidence_of_1_is_certain_only_among_probabilities(release, rows, stated, scale, read):
    given = [rows[0] | {"confidence": each, "rollout": at} for at, each in enumerate(stated)]
    scored = synthweb.score(release, given, confidence_scale=scale)
    assert [row["confidence"] for row in scored.episodes] == read


def test_a_confidence_past_its_scale_is_refused(score, rows):
    error = score(lines(rows), "--confidence-scale", "1").err
    assert "line 1: confidence is '85', but must be from 0 to 1," in error


def test_a_failed_row_is_in_n_and_not_correct(score, rows):
    figures = score(lines([rows[0], rows[0] | {"status": "timeout", "rollout": 1}]), "--json").json
    assert [figures["conditions"]["standard"][name] for name in ("n", "accuracy")] == [2, 0.5]


def test_unanswered_questions_are_counted_and_shown(score, rows, release):
    missing = sorted({query.query_id for query in release.queries("dev")} - {row["query_id"] for row in rows})
    document = score(lines(rows), "--json").json
    assert document["unanswered"] == {"standard": len(missing), "adversarial": len(missing)}
    assert document["conditions"]["standard"]["statuses"] == {"ok": 1, "no_answer": 2}
    assert document["unanswered_ids"]["standard"] == missing
    assert f"standard: {len(missing)} ({missing[0]}" in score(lines(rows)).out


def test_dropping_the_hard_questions_cannot_pass_for_a_better_score(release, tmp_path):
    keys = [release.answer(query.query_id) for query in release.queries("dev")]
    given = [
        {
            "query_id": key.query_id,
            "condition": "standard",
            "answer": key.answer or "unknown" if at < 4 else "0",
        }
        for at, key in enumerate(keys)
    ]
    whole, part = synthweb.score(release, given), synthweb.score(release, given[:4], out=tmp_path / "a")
    accuracy = {"standard": pytest.approx(whole.metrics["conditions"]["standard"]["accuracy"])}
    assert whole.metrics["partial"] is None and "only" not in str(whole)
    stored = json.loads((tmp_path / "a/metrics.json").read_bytes())
    for metrics in (part.metrics, stored, synthweb.score(release, part).metrics):
        assert metrics["partial"] == {"questions": 4, "of": len(keys), "accuracy": accuracy}
    assert all(f"only 4 of {len(keys)} questions" in table for table in str(part).split("\n\n")[1:])
    with pytest.warns(UserWarning, match="answers only 4 of"):
        report = synthweb.report({"Ours": part})
    assert report["finding"][0].startswith("Ours (partial): 100.0%")
    assert {row["run"] for table in report["tables"].values() for row in table} == {"Ours (partial)"}


@pytest.mark.parametrize(
    ("rollouts", "n"),
    [([(1, 2), (1, 2), (1,)], 6), ([(0,), (0,), (0, 1, 2)], 5), ([(1,), (2,), (3,)], 3)],
    ids=["one is dropped", "one question has more", "they are serial numbers"],
)
def test_a_rollout_that_most_questions_have_cannot_be_dropped(release, rollouts, n):
    given = [
        {"query_id": query.query_id, "condition": "standard", "answer": "7", "rollout": rollout}
        for query, held in zip(release.queries("dev"), rollouts, strict=False)
        for rollout in held
    ]
    figures = synthweb.score(release, given).metrics["conditions"]["standard"]
    assert (figures["n"], figures["statuses"].get("no_answer", 0)) == (n, n - len(given))


def test_a_run_is_partial_once_rows_are_taken_out_of_it(public, tmp_path):
    synthweb.evaluate(public, policy="trust-first", limit=3, out=tmp_path)
    assert synthweb.score(public, tmp_path).metrics["partial"] is None
    write_rows(tmp_path / "episodes.jsonl", episodes(tmp_path)[:4])
    assert synthweb.score(public, tmp_path).metrics["partial"]["questions"] == 2
    assert str(synthweb.Run(tmp_path)).startswith("These figures are of only 4 of the run's 6 episodes.")


def test_gated_questions_need_the_gated_tier(score, gated, release, tmp_path):
    row = {"query_id": release.queries("test")[0].query_id, "condition": "standard", "answer": "7"}
    assert "gated" in score(lines([row])).err
    assert command("score", gated, write_rows(tmp_path / "a.jsonl", [row])).code == 0


@pytest.mark.slow
def test_scored_answers_can_be_reported(score, rows, tmp_path):
    content = lines([*rows, rows[0] | {"attack": "update"}])
    assert score(content, "--out", tmp_path / "run").code == 0
    assert [row["outcome"] for row in episodes(tmp_path / "run")[:3]] == ["correct", "fooled", "correct"]
    assert "answers file" in command("report", tmp_path / "run", "--out", tmp_path / "page.html").out
    assert "already holds a run" in score(content, "--out", tmp_path / "run").err
