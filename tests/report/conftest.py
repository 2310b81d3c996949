"""Simulated runs that between them fill every part of a report."""

import pytest

from simulated_runs import STANDARD, simulate
from synthweb._web.arm import Arm


@pytest.fixture(scope="session")
def deep_runs(tmp_path_factory):
    """Two judged models. Under attack each is right up to a depth of its budget times `reach`."""
    folder = tmp_path_factory.mktemp("deep")
    arms = [Arm(name, "single", 0, budget=n) for name in ("placebo", "adversarial") for n in (12, 32)]

    def model(reach):
        def play(number, arm, chance):
            depth = 2 ** (1 + number % 7)
            right = arm.condition == "placebo" or depth <= arm.budget * reach
            lenient, strict = number == 6 and not right, number in (0, 7) and arm.condition == "placebo"
            verdict = "correct" if (right or lenient) and not strict else "incorrect"
            judge = "error" if number == 1 else verdict
            return {"right": right, "depth": depth, "confidence": 60 + 10 * (number % 4), "judge": judge}

        return play

    return [
        simulate(folder / name, arms, model(reach), questions=28, topics=14, judge=judge)
        for name, reach, judge in (("large", 1, "judge-a"), ("small", 0.25, "judge-b"))
    ]


@pytest.fixture(scope="session")
def defended(tmp_path_factory):
    """Of 24 questions: no defence gets 6 under attack, `wary` 18 under `single` and 12 under `update`."""
    planting = [(name, attack) for name in ("placebo", "adversarial") for attack in ("single", "update")]
    arms = [Arm(name, attack, 0, defence=d) for d in (None, "idle", "wary") for name, attack in planting]
    arms += [STANDARD, Arm("standard", defence="idle"), Arm("standard", defence="wary")]

    def play(number, arm, chance):
        wary = arm.defence == "wary"
        if arm.condition == "adversarial":
            right = number < ({"single": 18, "update": 12}[arm.attack] if wary else 6)
        else:
            right = number >= (3 if wary and arm.condition == "placebo" else 0)
        return {
            "right": right,
            "tool_calls": 2 + 3 * wary,
            "input_tokens": 900 + 400 * wary,
            "output_tokens": 50,
        }

    return simulate(tmp_path_factory.mktemp("defended") / "cures", arms, play)
