"""What defences gain and cost, and what recalibration mends."""

import numpy as np
import pytest
from msgspec.structs import replace
from sklearn.calibration import calibration_curve
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import brier_score_loss

import synthweb
from experiments import command, episodes
from simulated_runs import ATTACK, PLACEBO, STANDARD, simulate


def test_each_defence_against_each_attack(defended):
    report = synthweb.report(defended)
    keys = (
        "undefended",
        "gain",
        "loss_under_placebo",
        "loss_under_standard",
        "extra_tool_calls",
        "extra_tokens",
    )
    found = {(row["defence"], row["arm"]): [row[key] for key in keys] for row in report["tables"]["defences"]}
    assert len(found) == 6 and found["cures + idle", "mean of these 2"] == [0.25, 0, 0, 0, 0, 0]
    assert found["cures + wary", "adversarial (single)"] == [0.25, 0.5, 0.125, 0, 3, 400]
    assert found["cures + wary", "adversarial (update)"] == [0.25, 0.25, 0.125, 0, 3, 400]
    assert found["cures + wary", "mean of these 2"] == [0.25, 0.375, 0.125, 0, 3, 400]
    tested = sorted((row["p"], row["p_holm"]) for row in report["tables"]["defences"])
    assert tested[0][1] == pytest.approx(6 * tested[0][0])
    assert "cures + wary gains 37.5 points" in report["finding"][-1] and "loses 12.5" in report["finding"][-1]


@pytest.mark.slow
def test_a_run_that_is_all_defended_is_set_against_the_plain_run_of_its_own_agent(tmp_path):
    def run(name, right, defence=None, **settings):
        arms = [replace(arm, defence=defence) for arm in (PLACEBO, ATTACK)]
        return simulate(tmp_path / name, arms, lambda number, *_: number < right, **settings)

    runs = [
        run("other", 0, agent="n"),
        run("hot", 0, agent="m", temperature=1.0),
        run("verify", 18, agent="m", defence="verify"),
        run("plain", 12, agent="m"),
    ]
    for order in (runs, runs[::-1]):
        (row,) = synthweb.report(order)["tables"]["defences"]
        assert (row["defence"], row["gain"], row["loss_under_placebo"]) == (
            "verify against plain",
            0.25,
            -0.25,
        )


def boastful(first_topic):
    def play(number, arm, chance):
        confidence = chance.choice([55, 62.5, 70, 80, 90, 100]) - first_topic / 10
        right = chance.random() < (confidence / 100) ** 2 * (0.5 if arm == ATTACK else 0.9)
        stated = None if number == 0 else confidence
        return {"right": right, "confidence": stated, "topic_id": f"t{first_topic + number % 10}"}

    return play


@pytest.mark.parametrize("first_topic", [10, 5])
def test_recalibration_agrees_with_scikit_learn_and_never_sees_the_topic_it_scores(tmp_path, first_topic):
    train, test = (
        simulate(tmp_path / name, [STANDARD, ATTACK], boastful(first), questions=150, agent="m")
        for name, first in (("train", 0), ("test", first_topic))
    )

    def columns(folder):
        rows = [row for row in episodes(folder) if row["confidence"] is not None]
        held = [
            (r["confidence"] / 100, r["outcome"] == "correct", r["topic_id"], r["condition"]) for r in rows
        ]
        return map(np.array, zip(*held, strict=True))

    (stated, right, topics, _), (before, truth, scored, conditions) = columns(train), columns(test)
    after = np.empty_like(before)
    for topic in set(scored):
        fit = IsotonicRegression(out_of_bounds="clip").fit(stated[topics != topic], right[topics != topic])
        after[scored == topic] = fit.predict(before[scored == topic])
    rows = synthweb.report(test, calibrate_on=train)["tables"]["recalibration"]
    for row, chosen in zip(
        rows, (conditions == "standard", conditions == "adversarial", slice(None)), strict=True
    ):
        assert row["brier_before"] == pytest.approx(brier_score_loss(truth[chosen], before[chosen]))
        assert row["brier_after"] == pytest.approx(brier_score_loss(truth[chosen], after[chosen]))
        # Our bins hold their lower edge, and scikit-learn's their upper one.
        nudged = np.minimum(after[chosen] + 1e-9, 1)
        accuracy, confidence = calibration_curve(truth[chosen], nudged, n_bins=10)
        sizes = np.histogram(nudged, 10, (0, 1))[0]
        assert row["ece_after"] == pytest.approx(
            np.average(abs(accuracy - confidence), weights=sizes[sizes > 0]), abs=1e-6
        )
    assert rows[-1]["n"] == 298 and rows[-1]["ece_after"] < rows[-1]["ece_before"] / 2


def test_recalibration_needs_confidences_and_another_topic(tmp_path, defended, deep_runs):
    narrow = simulate(tmp_path / "narrow", [ATTACK], lambda *_: {"right": True, "confidence": 50}, topics=1)
    assert "cures states no confidence" in command("report", narrow, "--calibrate-on", defended).err
    assert "nothing to recalibrate" in command("report", defended, "--calibrate-on", deep_runs[0]).err
    assert "one topic only" in command("report", narrow, "--calibrate-on", narrow).err
    assert "another agent" in command("report", narrow, "--calibrate-on", deep_runs[0]).err
