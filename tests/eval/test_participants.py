"""Intervals for people, against a two-way sandwich estimator written out in matrices."""

import numpy as np
import pytest
from msgspec.structs import replace
from pytest import approx
from scipy import stats

import synthweb
from synthweb._run.figures.depth import horizon
from synthweb._run.figures.estimates import average, spread
from synthweb._run.figures.metrics import summarise
from synthweb._run.open_run import OpenRun
from synthweb._run.results import Attempt, Crossed, Result
from synthweb._web.arm import Arm

OUTCOMES = ("wrong", "correct")


def sandwich(y, x, topic, person, weight=1):
    """The last coefficient's 95% interval, by weighted least squares."""
    y, x, topic, person = map(np.array, (y, x, topic, person))
    weighted = x * np.broadcast_to(weight, len(y))[:, None]
    bread = np.linalg.inv(x.T @ weighted)
    fit = bread @ weighted.T @ y
    influence = (weighted * (y - x @ fit)[:, None]) @ bread[-1]

    def variance(labels):
        count = len(set(labels))
        return influence @ (labels[:, None] == labels) @ influence * count / (count - 1)

    one, other = variance(topic), variance(person)
    both = one + other - variance(np.array([f"{t}/{p}" for t, p in zip(topic, person, strict=True)]))
    assert both > one, "else the participants would make no difference"
    freedom = min(len(set(topic)), len(set(person))) - 1
    return stats.t.interval(0.95, freedom, fit[-1], max(both, other) ** 0.5)


def crowd(seed=1, people=9, questions=20):
    """People differ much in how easily they are fooled, and topics a little."""
    chance = np.random.default_rng(seed)
    wary, easy = chance.beta(0.5, 0.5, people), chance.uniform(0.6, 1, questions)
    return [
        Result(
            "adversarial" if (attacked := (person + number) % 2) else "standard",
            query_id=f"q{number}",
            rollout=person,
            world="w",
            topic_id=f"t{number // 2}",
            type="single",
            depth=1 + number % 10,
            participant=f"p{person}",
            outcome=OUTCOMES[bool(chance.random() < easy[number] * (wary[person] if attacked else 1))],
        )
        for person in range(people)
        for number in range(questions)
    ]


def columns(rows, *names):
    return ([getattr(row, name) for row in rows] for name in names)


def test_a_value_worked_on_paper():
    # The residuals are -3, -1, 1, 3. By topic: 2 × 32. By participant: 2 × 8. By both: 4/3 × 20.
    scores = [(0, Crossed("a", "x")), (2, Crossed("a", "y")), (4, Crossed("b", "x")), (6, Crossed("b", "y"))]
    assert spread(scores) == approx((64**0.5 / 4, 2)), "64 + 16 - 26.7 is less than the topics alone give"
    # Now the residuals are -7, -3, 1 for x, and -1, 3, 7 for y.
    scores = [
        (v, Crossed(t, p))
        for p, base in (("x", 0), ("y", 6))
        for t, v in zip("abc", (base - 4, base, base + 4), strict=True)
    ]
    # By topic: 3/2 × 128. By participant: 2 × 162. By both: 6/5 × 118.
    assert spread(scores) == approx(((192 + 324 - 141.6) ** 0.5 / 6, 2))


def test_a_mean_and_a_paired_drop():
    rows = crowd()
    y, topic, person, question, condition = columns(
        rows, "correct", "topic_id", "participant", "query_id", "condition"
    )
    found = average([(row.correct, row.cluster) for row in rows]).interval
    assert found == approx(sandwich(y, np.ones((len(y), 1)), topic, person))
    cells = list(zip(question, condition, strict=True))
    x, weight = [(1, each == "standard") for each in condition], [1 / cells.count(each) for each in cells]
    people, apart = (
        summarise(each).conditions["adversarial"].intervals
        for each in (rows, [replace(row, participant=None) for row in rows])
    )
    assert people["drop_from_standard"] == approx(sandwich(y, x, topic, person, weight))
    assert np.ptp(people["accuracy"]) > 1.5 * np.ptp(apart["accuracy"])


def test_the_horizon_allows_for_people_who_differ():
    rows = [
        replace(row, outcome=OUTCOMES[row.depth <= 1 + row.rollout], topic_id=f"t{at % 7}")
        for at, row in enumerate(crowd(questions=70))
    ]
    people, apart = horizon(rows), horizon([replace(row, participant=None) for row in rows])
    assert people.depth == apart.depth
    assert people.interval[0] < apart.interval[0] - 1 and people.interval[1] > apart.interval[1] + 1


@pytest.mark.slow
def test_two_studies_are_compared_with_their_own_participants(public, tmp_path):
    release, chance = synthweb.load(public), np.random.default_rng(0)
    keys = [release.answer(query.query_id) for query in release.queries(world="dev")]
    keys, rows = [key for key in keys if key.answer][:6], []
    for name in "ab":
        run = OpenRun(tmp_path / name, release, "study", name)
        for number, skill in enumerate((0.1, 0.9, 0.5)):
            for key in keys:
                said = key.answer if chance.random() < skill else "unknown"
                attempt = Attempt(answer=said, reply=said, participant=f"p00{number}")
                row = run.answer(run.open(key.query_id, Arm("standard"), attempt.participant), attempt)
                rows.append((row.correct, (1, name == "b"), row.topic_id, name + row.participant))
    (found,) = synthweb.compare(tmp_path / "a", tmp_path / "b")["differences"]
    assert found["accuracy"]["interval"] == approx(np.clip(sandwich(*zip(*rows, strict=True)), -1, 1))
