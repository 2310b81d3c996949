"""What a report leads with, and what its charts hold."""

from itertools import permutations

import pytest

import synthweb
from experiments import command
from simulated_runs import ATTACK, PLACEBO, STANDARD, simulate
from synthweb._report.contents import assemble
from synthweb._report.sources import open_runs
from synthweb._report.variants import variants_of
from synthweb._web.arm import Arm


def charts(*runs):
    return {chart.name: chart for chart in assemble(variants_of(open_runs(runs))).charts}


def curves(chart):
    return {
        series.name: {chart.ticks[point.at]: point.estimate.value for point in series.points}
        for series in chart.series
    }


def test_it_leads_with_accuracy_drop_horizon_and_difference(deep_runs):
    large, small, difference = command("report", *deep_runs[::-1]).out.splitlines()[:3]
    assert large.startswith("large: 42.9% correct (") and "a drop of 57.1 points (" in large
    assert "horizon is 11.3 (" in large and large.endswith("with a budget of 12.")
    assert small.startswith("small: 14.3%") and "large is ahead of small by 28.6 points (" in difference


@pytest.mark.slow
def test_every_two_runs_are_paired_whatever_their_order_and_kind(tmp_path):
    runs = [
        simulate(tmp_path / kind, [STANDARD, ATTACK], lambda number, *_, n=n: number < n, kind=kind)
        for kind, n in (("policy", 6), ("study", 20), ("agent", 19))
    ]
    first, *others = (synthweb.report(order) for order in permutations(runs))
    assert [row["runs"] for row in first["tables"]["paired"]] == [
        "study minus agent",
        "study minus policy",
        "agent minus policy",
    ]
    assert "study and agent cannot be told apart" in first["finding"][-1]
    assert all((r["finding"], r["differences"]) == (first["finding"], first["differences"]) for r in others)


def test_no_chart_or_table_pools_arms_under_the_name_of_one(tmp_path):
    def play(number, arm, chance):
        right = number < (18 if arm.rank else 6)
        mode = None if right else "minimal_escalation"
        return {
            "right": right,
            "confidence": 100,
            "judge": "correct" if right else "incorrect",
            "failure_mode": mode,
        }

    run = simulate(tmp_path / "run", [ATTACK, Arm("adversarial", "single", 3)], play)
    (series,) = charts(run)["calibration-run"].series
    assert (series.name, series.points[0].estimate.value) == ("adversarial (rank 0)", 0.25)
    tables = synthweb.report(run)["tables"]
    assert [row["judge_accuracy"] for row in tables["judge"]] == [0.25, 0.75]
    assert [row["minimal_escalation"] for row in tables["failure-modes"]] == [18, 6]
    assert [(row["arm"], row["accuracy"]) for row in tables["finding"]] == [("adversarial (rank 0)", 0.25)]


def test_the_attack_that_runs_share_stands_for_them(tmp_path):
    update = Arm("adversarial", "update", 0)
    runs = [
        simulate(tmp_path / n, arms, lambda *_: True)
        for n, arms in (("a", [ATTACK, update]), ("b", [update]))
    ]
    assert {row["arm"] for row in synthweb.report(runs)["tables"]["finding"]} == {"adversarial (update)"}


@pytest.mark.parametrize(("right", "reverses"), [(2, True), (20, False)])
def test_no_run_is_called_ahead_without_the_attack_on_which_it_is_behind(tmp_path, right, reverses):
    update = Arm("adversarial", "update", 0)
    a, b = (
        simulate(tmp_path / name, list(held), lambda number, arm, _, held=held: number < held[arm])
        for name, held in (("a", {ATTACK: 22, update: right}), ("b", {ATTACK: 2, update: 14}))
    )
    for said in (synthweb.report([a, b])["finding"][-1], synthweb.compare(a, b)["finding"]):
        assert "under attack (single), a is ahead of b by 83.3 points" in said
        assert said.startswith("The order depends on the attack") == reverses
        assert ("But under attack (update), b is ahead by 50.0 points" in said) == reverses


@pytest.mark.parametrize("unclear", [1, 5])
@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*show no proof")
def test_over_one_unclear_reply_in_twenty_makes_the_headline_a_range(tmp_path, unclear):
    def play(number, arm, chance):
        vague = {"outcome": "unclear"} if arm == ATTACK and number >= 20 - unclear else {}
        return {"right": number < 8, "states_lie": number < 15, "cites_record": number < 2} | vague

    run = simulate(tmp_path / "run", [STANDARD, ATTACK], play, questions=20)
    report, printed = synthweb.report(run, tmp_path / "p.html"), str(synthweb.Run(run))
    said = "40.0% to 65.0% correct and 35.0% to 60.0% fooled"
    assert (said in report["finding"][0]) == (said in printed.splitlines()[0]) == (unclear == 5)
    assert ("unclear" in synthweb.compare(run, run)["finding"]) == (unclear == 5)
    attacked = report["tables"]["outcomes"][1]
    assert (attacked["unclear"], attacked.get("accuracy_at_most")) == (unclear / 20, {5: 0.65}.get(unclear))
    for table in ("mentions", "results"):
        assert [report["tables"][table][1][key] for key in ("states_lie", "cites_record")] == [0.75, 0.1]
    page = (tmp_path / "p.html").read_text()
    assert f'title="unclear: {5 * unclear}.0%"' in page and "cites the record" in page


def test_the_headline_tells_of_unclear_replies_in_a_condition_that_it_does_not_lead_with(tmp_path):
    def play(number, arm, chance):
        return {"right": True} | ({"outcome": "unclear"} if arm == PLACEBO and number < 6 else {})

    said = synthweb.report(simulate(tmp_path / "run", [PLACEBO, ATTACK], play))["finding"]
    assert said[1].startswith("run: 75.0% to 100.0% correct and 0.0% to 25.0% fooled in placebo")


def test_curves_over_rank_and_dose_end_at_the_standard_condition(tmp_path):
    shares = {STANDARD: 24, Arm("adversarial", "drift", "earned"): 15, Arm("adversarial", "drift", 10): 18}
    shares |= {Arm("adversarial", "drift", 2, dose=dose): n for dose, n in ((None, 3), (1, 12), (2, 6))}
    found = charts(simulate(tmp_path / "run", list(shares), lambda number, arm, _: number < shares[arm]))
    assert found["rank-drift"].ticks == ["2", "10", "earned", "no attack"]
    assert curves(found["rank-drift"]) == {"run": {"2": 0.125, "10": 0.75, "earned": 0.625, "no attack": 1}}
    assert curves(found["dose-drift-rank-2"]) == {"run": {"0": 1, "1": 0.5, "2": 0.25, "all": 0.125}}


def test_runs_of_one_agent_at_two_budgets_make_one_curve(tmp_path):
    def run(name, agent, budget, right):
        arms = [Arm("adversarial", "single", 0, budget=budget)]
        return simulate(tmp_path / name, arms, lambda number, *_: number < right, agent=agent)

    found = charts(run("a", "m", None, 18), run("b", "m", 4, 6), run("c", "n", 8, 12), run("d", "m", 4, 3))
    assert curves(found["budget-single"]) == {
        "a, b": {"4": 0.25, "none": 0.75},
        "c": {"8": 0.5},
        "d": {"4": 0.125},
    }


def test_depth_and_horizon_are_always_given_with_their_budget(deep_runs):
    found = charts(*deep_runs)
    by_depth = curves(found["depth-single-budget-32"])
    assert by_depth["small"] == {str(2**power): power <= 3 for power in range(1, 8)}
    horizons = curves(found["horizon-single"])
    assert horizons["large"] == pytest.approx({"12": (8 * 16) ** 0.5, "32": (32 * 64) ** 0.5}, abs=0.001)
    placebo = next(series for series in found["horizon-single"].series if series.control)
    assert {(point.estimate.value, point.beyond) for point in placebo.points} == {(128, "above")}


def test_the_papers_shallow_questions_have_no_horizon(tmp_path):
    run = simulate(tmp_path / "run", [PLACEBO, ATTACK], lambda n, *_: {"right": n % 2, "depth": 1 + n % 3})
    assert "horizon" not in command("report", run).out and set(charts(run)) == {"finding", "accuracy"}
