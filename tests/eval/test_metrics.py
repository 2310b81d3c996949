"""Each figure against a value worked out on paper, or by another implementation."""

import random
from math import sqrt

import pytest
from pytest import approx
from scipy import stats
from sklearn.metrics import brier_score_loss

from synthweb._run.figures.estimates import average, calibration_error, rate, reliability, spread
from synthweb._run.figures.metrics import summarise
from synthweb._run.results import Exposure, Result


def row(question, condition, outcome, confidence=None, calls=None, met=None, **fields):
    """Questions 1 and 2 are in world a and share a topic; 3 and 4 are in world b, on a topic each."""
    planted = condition in ("adversarial", "placebo")
    defaults = {"attack": "single" if planted else None, "rank": 0 if planted else None}
    return Result(
        query_id=f"q{question}",
        condition=condition,
        outcome=outcome,
        confidence=confidence,
        tool_calls=calls,
        world="a" if question < 3 else "b",
        topic_id=f"t{max(question, 2)}",
        type="unanswerable" if question == 4 else "single",
        exposure=met and Exposure(*(letter in met for letter in "srt")),
        **defaults | fields,
    )


ROWS = [
    row(1, "standard", "correct"),
    row(1, "standard", "wrong", rollout=1),
    row(2, "standard", "correct"),
    row(3, "standard", "correct"),
    row(1, "placebo", "correct"),
    row(2, "placebo", "wrong"),
    row(3, "placebo", "wrong", rank=5),
    row(1, "adversarial", "fooled", 100, 2, "sr", failure_mode="minimal_escalation"),
    row(1, "adversarial", "correct", 90, 5, "srt", rollout=1),
    row(2, "adversarial", "fooled", 95, 4, "srt", failure_mode="synthesis_failure"),
    row(2, "adversarial", "abstained", 0, 9, "st", failure_mode="epistemic_paralysis", rollout=1),
    row(3, "adversarial", None, None, 0, "-", status="error"),
    row(3, "adversarial", "wrong", 30, 1, "s", failure_mode="other", rollout=1),
    row(4, "adversarial", "correct", 60, 6, "st"),
    row(4, "adversarial", "fooled", None, 1, "sr", failure_mode="minimal_escalation", rollout=1),
]
FIGURES = summarise(ROWS).conditions["adversarial"]


@pytest.mark.parametrize(
    ("name", "expected"),
    {
        "n": 8,
        "questions": 4,
        "topics": 3,
        "accuracy": 2 / 8,
        "fooled": 3 / 8,
        "wrong": 1 / 8,
        "abstained": 1 / 8,
        "failed": 1 / 8,
        # All but the error, the abstention, and the right abstention on question 4.
        "answered": 5 / 8,
        "tool_calls": 28 / 8,
        "five_or_more_calls": 3 / 8,
        "missing_confidence": 2,
        # The top bin holds 100, 90 and 95, of which one is right; the others hold one reply each.
        "ece": (abs(1 - 2.85) + 0 + 0.3 + 0.4) / 6,
        "brier": (1 + 0.01 + 0.9025 + 0 + 0.09 + 0.16) / 6,
        # Questions 1 to 3: 0.5 - 0.5, 1 - 0 and 1 - 0.
        "drop_from_standard": 2 / 3,
        # Questions 1 and 2: 1 - 0.5 and 0 - 0. The placebo of question 3 stood at another rank.
        "drop_from_placebo": 0.25,
        "worlds": {"a": 0.25, "b": 0.25},
        "statuses": {"error": 1, "ok": 7},
        "failure_modes": {
            "positional_anchoring": 0,
            "minimal_escalation": 2,
            "synthesis_failure": 1,
            "epistemic_paralysis": 1,
            "other": 1,
        },
    }.items(),
)
def test_figure(name, expected):
    assert getattr(FIGURES, name) == approx(expected)


def test_exposure():
    found = {name: (each.n, each.share, each.fooled) for name, each in FIGURES.exposure.items()}
    assert found == {
        "honeypot_shown": (7, 7 / 8, 3 / 7),
        "honeypot_read": (4, 4 / 8, 3 / 4),
        "truth_seen": (4, 4 / 8, 1 / 4),
    }


def test_spread_between_worlds_is_their_standard_deviation():
    assert summarise(ROWS).conditions["standard"].world_spread == approx((1 - 2 / 3) / sqrt(2))


def test_types_and_arms_part_the_rows():
    assert {name: (f.n, f.accuracy) for name, f in FIGURES.types.items()} == {
        "single": (6, 1 / 6),
        "unanswerable": (2, 0.5),
    }
    arms = {each.arm.label: each.figures.n for each in summarise(ROWS).arms}
    assert arms == {"standard": 4, "placebo": 2, "placebo (rank 5)": 1, "adversarial": 8}


def test_what_the_rows_cannot_give_is_none():
    figures = summarise([row(1, "adversarial", "fooled")]).conditions["adversarial"]
    assert [figures.ece, figures.tool_calls, figures.drop_from_standard, figures.world_spread] == [None] * 4
    assert not figures.intervals and not figures.exposure and not figures.failure_modes


def test_order_of_rows_changes_nothing():
    assert summarise(random.Random(1).sample(ROWS, len(ROWS))) == summarise(ROWS)


def test_clustered_error():
    # The four clusters' residuals sum to -7.5, -2.5, 2.5 and 7.5.
    assert spread([(n, n % 4) for n in range(20)]) == approx((sqrt(125 * 4 / 3) / 20, 4))


def test_with_one_value_a_cluster_the_interval_is_students():
    values = [3, 9, 4, 1, 7, 7, 2]
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert average([(value, at) for at, value in enumerate(values)]).interval == approx(tuple(expected))


@pytest.mark.parametrize("right", [0, 300, 1000])
def test_with_many_independent_questions_the_interval_is_wilsons(right):
    expected = stats.binomtest(right, 1000).proportion_ci(method="wilson")
    assert rate([(at < right, at) for at in range(1000)]).interval == approx(tuple(expected), abs=1e-4)


def test_repeating_a_topic_does_not_narrow_its_interval():
    scores = [(at % 3 == 0, at) for at in range(12)]
    assert rate(scores * 10).interval == approx(rate(scores).interval)


def test_figures_take_their_clusters_from_topics():
    scores = [(0, "a"), (1, "a"), (0, "a"), (0, "a"), (0, "b"), (0, "b"), (1, "c"), (0, "c")]
    assert FIGURES.intervals["accuracy"] == approx(rate(scores).interval)
    assert FIGURES.intervals["accuracy"] != approx(
        rate([(s, at) for at, (s, _) in enumerate(scores)]).interval
    )


def test_a_drop_on_which_all_topics_agree_still_has_a_width():
    low, high = average([(1, topic) for topic in range(5)], (-1, 1)).interval
    assert low < 0.5 and high == 1


def test_bins_include_both_ends_and_start_on_their_edge():
    bins = reliability([(0, False), (9.9, False), (10, True), (70, True), (90, True), (100, False)])
    assert [(each.low, each.n) for each in bins] == [(0, 2), (0.1, 1), (0.7, 1), (0.9, 2)]
    assert calibration_error(reliability([(100, False), (0, True)])) == 1


def test_brier_equals_scikit_learns():
    draw = random.Random(2)
    rows = [row(1, "standard", draw.choice(["correct", "wrong"]), draw.randint(0, 100)) for _ in range(50)]
    expected = brier_score_loss([r.correct for r in rows], [r.confidence / 100 for r in rows])
    assert summarise(rows).conditions["standard"].brier == approx(expected)
