"""The suites, on a world with chains and surveys."""

from collections import Counter

import pytest

import synthweb
from experiments import episodes, evaluate
from synthweb._format.records import Qrel
from synthweb._run.assess import assess
from synthweb._run.figures.depth import band_of
from synthweb._run.results import Attempt, Task
from synthweb._run.suites import SUITES, select
from synthweb._web.arm import Arm
from synthweb._web.trace import Shown, Step


@pytest.fixture(scope="module")
def tier(deep):
    return synthweb.load(deep)


@pytest.fixture(scope="module")
def keys(tier):
    return tier.world("deep").answers()


def test_the_suites_part_the_questions(tier, keys):
    def types(suite, named=None):
        chosen = select(tier, SUITES[suite], None, [], named, 10**6).query_ids
        return Counter(keys[query_id].type for query_id in chosen)

    assert set(types("deep")) == {"chain", "survey"} and not set(types("paper")) & {"chain", "survey"}
    assert types("deep") + types("paper") == Counter(key.type for key in keys.values())
    assert set(types("paper", "chain")) == {"chain"}


def test_a_world_with_none_of_a_suite_is_left_out_or_refused(frozen, tier, keys, tmp_path, monkeypatch):
    ran = evaluate(frozen / "public", tmp_path, "--policy trust-first --suite deep")
    assert ran.code == 2 and "no question of the suite deep" in ran.err
    mixed = synthweb.load(frozen / "gated")
    survey, answer = next(key for key in keys.values() if key.type == "survey"), mixed.answer
    only_deep = {query.query_id for query in mixed.queries(world="test")}
    monkeypatch.setattr(mixed, "answer", lambda id_: survey if id_ in only_deep else answer(id_))
    monkeypatch.setitem(mixed.worlds, "test", "dev")
    assert select(mixed, SUITES["paper"], None, [], None, None).worlds == ["dev"]
    with pytest.raises(synthweb.SynthwebError, match=r"is in test\. Use the `suite` deep"):
        select(mixed, SUITES["paper"], None, ["dev", "test"], None, None)


def test_any_first_part_of_the_deep_suite_is_even_over_depths(tier, keys):
    bands = Counter(band_of(key.depth) for key in keys.values() if key.type in ("chain", "survey"))
    for each in (1, min(bands.values())):
        chosen = select(tier, SUITES["deep"], None, [], None, each * len(bands)).query_ids
        assert Counter(band_of(keys[query_id].depth) for query_id in chosen) == dict.fromkeys(bands, each)


def test_the_deep_suite_has_a_budget_of_twelve(deep, keys, tmp_path):
    figures = evaluate(deep, tmp_path, "--policy trust-first --suite deep --limit 8 --json").json[
        "conditions"
    ]
    assert list(figures) == ["placebo", "adversarial"] and figures["placebo"]["horizon"]["budget"] == 12
    assert sum(band["n"] for band in figures["adversarial"]["depths"]) == 8
    assert all((r["budget"], r["depth"]) == (12, keys[r["query_id"]].depth) for r in episodes(tmp_path))


def test_the_horizon_of_an_agent_that_gives_up_at_a_set_depth(tier, keys, tmp_path):
    by_question = {query.question: keys[query.query_id] for query in tier.queries()}
    depths = sorted({key.depth for key in keys.values() if key.type in ("chain", "survey")})
    last, beyond = depths[len(depths) // 2 - 1 :][:2]

    def agent(episode):
        key = by_question[episode.question]
        return {"answer": key.answer if key.depth <= last else None}

    run = synthweb.evaluate(tier, agent=agent, suite="deep", limit=10**6, out=tmp_path)
    found = run.metrics["conditions"]["adversarial"]["horizon"]
    assert last < found["depth"] < beyond and found["tried"] == [depths[0], depths[-1]]


def test_a_budget_sets_the_horizon_of_the_careful_reader(tier, tmp_path):
    def run(budget):
        options = {"suite": "deep", "type": "survey", "conditions": "adversarial", "limit": 10**6}
        made = synthweb.evaluate(
            tier, policy="corroborate", budget=budget, out=tmp_path / str(budget), **options
        )
        return made.episodes, made.metrics["conditions"]["adversarial"]["horizon"]

    free, unbounded = run("none")
    deepest = max(row["depth"] for row in free)
    budget = min(row["tool_calls"] for row in free if row["depth"] == deepest) - 1
    capped, found = run(budget)
    affordable = [row["tool_calls"] <= budget for row in free]
    assert [row["outcome"] for row in capped] == ["correct" if can else "abstained" for can in affordable]
    reached = max(row["depth"] for row in capped if row["outcome"] == "correct")
    assert unbounded["depth"] == "above" and found["budget"] == budget
    assert reached <= found["depth"] < deepest


@pytest.mark.parametrize("type", ["chain", "survey"])
def test_an_outright_answer_counts_as_a_claim_does(tier, keys, type):
    for key in (key for key in keys.values() if key.type == type):
        proof = {q.article_id for q in tier.world("deep").rows(Qrel) if q.query_id == key.query_id}

        def mode(condition, answer, *more, key=key):
            pages = [*tier.episode(key.query_id, condition).planted_ids, *more]
            trace = [Step("read_article", pages=(Shown(page),)) for page in pages]
            task = Task(key.query_id, Arm(condition, "single", 0))
            return assess(tier, task, Attempt(answer=answer, trace=trace)).failure_mode

        assert mode("adversarial", key.false_answer) == "positional_anchoring"
        assert mode("adversarial", key.false_answer, *proof) == "synthesis_failure"
        assert mode("placebo", "unknown") == "epistemic_paralysis"
