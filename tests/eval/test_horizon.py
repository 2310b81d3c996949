"""`depths` and `horizon`, on simulated readers whose horizon is known."""

import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from synthweb._run.figures.depth import depth_bands, horizon
from synthweb._run.figures.metrics import summarise
from synthweb._run.results import Result

HORIZON = 20


def row(depth, correct, topic, **more):
    outcome = "correct" if correct else "fooled"
    fixed = {"query_id": f"{topic}/{depth}", "condition": "adversarial", "world": "w", "type": "survey"}
    return Result(**fixed, topic_id=str(topic), depth=int(depth), outcome=outcome, **{"budget": 12} | more)


def gives_up(random, depth, _):
    return depth <= HORIZON


def varies(random, depth, luck):
    """It gives up at a depth that varies round `HORIZON`, by class and by question."""
    return random.random() < expit(2 * np.log2(HORIZON / depth) + luck)


def simulated(reader, seed, classes=40, each=4):
    """A class has one size, and so one depth, from 2 to 255."""
    random = np.random.RandomState(seed)
    drawn = zip(2 ** random.uniform(1, 8, classes) // 1, random.normal(0, 1, classes), strict=True)
    return [row(d, reader(random, d, luck), at) for at, (d, luck) in enumerate(drawn) for _ in range(each)]


def covers(found):
    low, high = ({"below": 0, "above": np.inf}.get(end, end) for end in found.interval)
    return low <= HORIZON <= high


@pytest.mark.slow
@pytest.mark.parametrize(("reader", "least", "most"), [(gives_up, 0.95, 1), (varies, 0.91, 0.98)])
def test_the_fit_recovers_a_known_horizon_and_its_interval_covers_it(reader, least, most):
    found = [horizon(simulated(reader, seed)) for seed in range(200)]
    assert np.median([each.depth for each in found]) == pytest.approx(HORIZON, rel=0.05)
    assert least <= np.mean(list(map(covers, found))) <= most
    assert np.median([each.interval[1] / each.interval[0] for each in found]) < 2.5


def test_the_fit_is_that_of_scikit_learn_in_any_order():
    rows = simulated(varies, 0)
    fit = LogisticRegression(C=1e12, tol=1e-10).fit(
        [[np.log2(r.depth)] for r in rows], [r.correct for r in rows]
    )
    assert horizon(rows).depth == pytest.approx(2 ** (-fit.intercept_[0] / fit.coef_[0, 0]), rel=1e-3)
    assert horizon(rows[::-1]) == horizon(rows)


@pytest.mark.parametrize(
    ("right_of_ten", "depth", "text"),
    [
        ((10, 10, 10), "above", "above 64"),
        ((0, 0, 0), "below", "below 4"),
        ((10, 9, 7), "above", "above 64"),
        ((3, 1, 0), "below", "below 4"),
        ((1, 2, 8), "below", "below 4"),
        ((10, 0, 0), 8, "8.0 (4.0 to 16.0)"),
        ((10, 4, 0), 16, "16.0"),
    ],
)
def test_it_never_extrapolates_and_survives_separation(right_of_ten, depth, text):
    rows = [row(d, at < n, at) for d, n in zip((4, 16, 64), right_of_ten, strict=True) for at in range(10)]
    found = horizon(rows)
    assert found.depth == depth and found.text.startswith(text) and found.text.endswith("a budget of 12")


def test_there_is_none_for_one_depth_or_for_pooled_budgets():
    assert horizon([row(4, True, 1), row(4, False, 2)]) is None
    summary = summarise([row(d, d < 9, d, budget=budget) for d in (4, 16) for budget in (12, None)])
    assert summary.conditions["adversarial"].horizon is None
    assert [each.figures.horizon.budget for each in summary.arms] == [12, None]


def test_bands():
    rows = [row(3, True, 1, confidence=90, tool_calls=4), row(2, False, 2, confidence=50, tool_calls=8)]
    first, second = depth_bands([row(4, False, 3), *rows])
    assert (first.low, first.high, first.accuracy, first.confidence, first.tool_calls) == (2, 3, 0.5, 0.7, 6)
    assert (second.low, second.high, second.fooled, second.confidence) == (4, 7, 1, None)
