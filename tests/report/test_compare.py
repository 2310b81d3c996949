"""Paired differences, against scipy, a sandwich estimator and simulation."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import synthweb
from experiments import command, episodes, write_rows
from simulated_runs import ATTACK, STANDARD, simulate
from synthweb._run.figures.estimates import average
from synthweb._run.figures.paired import holm, p_value
from synthweb._web.arm import Arm


def coin(share):
    return lambda number, arm, chance: {"right": chance.random() < share, "tool_calls": chance.randint(1, 9)}


def by_question(folder, condition, value):
    rows = [row for row in episodes(folder) if row["condition"] == condition]
    ids = sorted({row["query_id"] for row in rows})
    return np.array([np.mean([value(row) for row in rows if row["query_id"] == each]) for each in ids])


def is_correct(row):
    return row["outcome"] == "correct"


def test_with_a_topic_to_each_question_it_is_the_paired_t_test(tmp_path):
    a, b = (
        simulate(tmp_path / n, [ATTACK], coin(s), 40, 40, rollouts=3) for n, s in (("a", 0.4), ("b", 0.6))
    )
    (found,) = synthweb.compare(a, b)["differences"]
    for name, value in (("accuracy", is_correct), ("tool_calls", lambda row: row["tool_calls"])):
        before, after = (by_question(run, "adversarial", value) for run in (a, b))
        test = stats.ttest_rel(after, before)
        assert (found[name]["a"], found[name]["b"]) == pytest.approx((before.mean(), after.mean()))
        assert found[name]["p"] == pytest.approx(test.pvalue)
        assert found[name]["interval"] == pytest.approx(test.confidence_interval())


def test_unequal_topics_agree_with_the_sandwich_estimator(tmp_path):
    a, b = (simulate(tmp_path / n, [STANDARD, ATTACK], coin(s), 45, 7) for n, s in (("a", 0.4), ("b", 0.6)))
    drops = [
        by_question(r, "standard", is_correct) - by_question(r, "adversarial", is_correct) for r in (a, b)
    ]
    y, x, topic = drops[1] - drops[0], np.ones((45, 1)), np.arange(45) % 7
    bread = np.linalg.inv(x.T @ x)
    centre = (bread @ x.T @ y).item()
    scores = np.array([x[topic == each].T @ (y - centre)[topic == each] for each in range(7)])
    error = np.sqrt(7 / 6 * (bread @ scores.T @ scores @ bread).item())
    found = synthweb.compare(a, b)["differences"][1]["drop_from_standard"]
    assert (found["difference"], found["topics"]) == (pytest.approx(centre), 7)
    assert found["interval"] == pytest.approx(stats.t.interval(0.95, 6, centre, error))
    assert found["p"] == pytest.approx(2 * stats.t.sf(abs(centre) / error, 6))


def test_equal_agents_that_differ_by_topic_are_told_apart_one_time_in_twenty():
    chance, topic = np.random.default_rng(0), np.arange(200) % 20
    clustered = naive = 0
    for _ in range(600):
        first, second = (chance.random(200) < chance.beta(1, 1, 20)[topic] for _ in "ab")
        differences = second.astype(float) - first
        clustered += p_value(list(zip(differences.tolist(), topic.tolist(), strict=True)), (-1, 1)) < 0.05
        naive += abs(differences.mean()) > 1.972 * differences.std(ddof=1) / 200**0.5
    assert 0.025 < clustered / 600 < 0.075 and naive / 600 > 0.2


@given(
    st.lists(st.tuples(st.sampled_from([-1, -0.5, 0, 0.25, 1]), st.integers(0, 9)), min_size=1, max_size=12),
    st.booleans(),
)
def test_p_is_small_just_when_the_interval_leaves_out_zero(differences, unanimous):
    differences = [(differences[0][0] if unanimous else value, topic) for value, topic in differences]
    interval, p = average(differences, (-1, 1)).interval, p_value(differences, (-1, 1))
    assert p is None if interval is None else (p < 0.05) == (interval[0] > 0 or interval[1] < 0)


def test_holm():
    # Sorted: 0.005 × 4, 0.01 × 3, 0.03 × 2, and 0.04 × 1, which may not fall below the one before.
    assert holm([0.01, 0.04, None, 0.03, 0.005]) == pytest.approx([0.03, 0.06, None, 0.06, 0.02])


def test_the_command_gives_b_minus_a(deep_runs):
    large, small = deep_runs
    data = command("compare", large, small, "--json").json
    with pytest.warns(UserWarning, match="judge-a, judge-b"):
        assert synthweb.compare(str(large), small) == data
    # Of 7 depths, large is right at 2, 4 and 8, and small at 2.
    attacked = next(each for each in data["differences"] if each["label"] == "adversarial (budget 12)")
    assert attacked["accuracy"]["difference"] == pytest.approx(-2 / 7) and len(data["differences"]) == 4
    assert "small minus large" in (text := command("compare", large, small).out) and "-28.6 [" in text
    assert "large minus small" in (text := command("compare", small, large).out) and "+28.6 [" in text


def test_only_shared_questions_are_paired_and_an_id_alone_does_not_share_one(tmp_path):
    a = simulate(tmp_path / "a", [ATTACK], lambda number, *_: number >= 10, questions=20)
    b = simulate(tmp_path / "b", [ATTACK], lambda *_: True, questions=10)
    rows = episodes(b)
    rows[0]["question"] = "Another question under the same id?"
    write_rows(b / "episodes.jsonl", rows)
    ran = command("compare", a, b, "--json")
    found = ran.json["differences"][0]["accuracy"]
    assert (found["a"], found["difference"], found["questions"]) == (0, 1, 9)
    assert "differ in their questions" in ran.err
    write_rows(b / "episodes.jsonl", rows[:1])
    assert "share no question" in command("compare", a, b).err


def test_runs_of_two_budgets_are_paired_and_say_so(tmp_path):
    def run(*budgets):
        arms = [Arm("adversarial", "single", 0, budget=each) for each in budgets]
        return simulate(tmp_path / str(budgets[0]), arms, coin(0.5))

    (found,) = synthweb.compare(run(4), eight := run(8))["differences"]
    assert found["label"] == "adversarial (budget 8) minus adversarial (budget 4)"
    ran = command("compare", eight, run(16, 32))
    assert ran.code == 2 and "share no condition" in ran.err and "budget 32" in ran.err


def test_a_run_against_itself_pairs_each_defence_with_itself(defended):
    found = synthweb.compare(defended, defended)["differences"]
    assert len(found) == 15 and all(each["a"] == each["b"] for each in found)
    assert {(each["accuracy"]["difference"], each["accuracy"]["p"]) for each in found} == {(0, 1)}


def test_one_topic_has_no_p(tmp_path):
    a, b = (simulate(tmp_path / name, [ATTACK], coin(0.5), topics=1) for name in "ab")
    data = json.loads(command("compare", a, b, "--json").out)
    assert data["differences"][0]["accuracy"]["p"] is None and "too few" in data["finding"]
