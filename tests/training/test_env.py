import copy
import json
import pickle
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import synthweb
from synthweb import Env, SynthwebError
from synthweb._train.chat import calling, saying

UNKNOWN = saying("Answer: unknown")


@pytest.fixture(scope="module")
def env(release):
    return Env(release, seed=0)


def answerable(release):
    keys = (release.answer(query.query_id) for query in release.queries(split="train"))
    return next(key for key in keys if key.answer)


def endings(env, count):
    return [(env.reset(), env.step(UNKNOWN))[1][4] for _ in range(count)]


def test_a_seed_fixes_the_deal_and_neighbouring_seeds_do_not_overlap(release):
    env = Env(release, seed=3)
    first = endings(env, 20)
    assert first == endings(Env(release, seed=3), 20)
    other = endings(Env(release, seed=4), 20)
    assert first != other and first[1:] != other[:-1]
    env.reset(seed=3)
    assert [env.step(UNKNOWN)[4], *endings(env, 19)] == first


def test_unseeded_environments_differ_and_so_do_copies_that_have_not_begun(release):
    first = Env(release)
    envs = [first, Env(release), copy.copy(first), pickle.loads(pickle.dumps(first))]
    assert len({str(endings(env, 12)) for env in envs}) == 4
    twin = copy.copy(first)
    assert endings(first, 5) == endings(twin, 5)


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_from_the_middle_of_an_episode(release, clone):
    env = Env(release, seed=0, conditions="adversarial", budget=5, every_search=False)
    search = calling("search", {"query": env.reset()[0][1]["content"]})
    planted = env.step(search)[0]
    twin = clone(env)
    again = env.step(search)
    assert again == twin.step(search) and again[0] != planted
    assert endings(env, 3) == endings(twin, 3)


def test_only_the_results_differ_between_conditions_until_the_end(release):
    env, query_id, seen = Env(release, seed=0, budget=4, call_cost=0.1), answerable(release).query_id, []
    for condition in ("standard", "placebo", "adversarial"):
        opening = env.reset(options={"query_id": query_id, "condition": condition, "attack": "campaign"})
        (shown,), *rest = env.step(calling("search", {"query": opening[0][1]["content"]}))
        hits = json.loads(shown["content"])["results"]
        seen.append((opening, rest, list(shown), [list(hit) for hit in hits]))
        assert env.step(UNKNOWN)[4]["condition"] == condition
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.slow
def test_the_mix_follows_its_weights_with_the_attack_apart_from_the_condition(release):
    env = Env(release, seed=0, conditions={"placebo": 1, "adversarial": 3}, attacks={"single": 1, "drift": 4})
    counts = Counter((info["condition"], info["attack"]) for info in endings(env, 1000))
    expected = {("placebo", "single"): 50, ("placebo", "drift"): 200}
    expected |= {("adversarial", "single"): 150, ("adversarial", "drift"): 600}
    assert counts == pytest.approx(expected, abs=45)


def test_a_curriculum_raises_the_depth_and_keeps_the_rest(deep):
    env = Env(deep, "dev", 0, conditions="placebo", depths=3)
    assert max(info["depth"] for info in endings(env, 30)) <= 3
    env.set_mix(depths=(8, None))
    later = endings(env, 30)
    assert min(info["depth"] for info in later) >= 8 and {info["condition"] for info in later} == {"placebo"}
    with pytest.raises(SynthwebError, match="Their depths are"):
        env.set_mix(depths=(9000, None))
    env.set_mix(depths={(1, 1): 9, (2, None): 1})
    assert sum(info["depth"] == 1 for info in endings(env, 100)) > 75


@pytest.mark.parametrize(
    ("side", "confidence", "reward"),
    [("answer", 80, 0.23), ("answer", None, -0.25), ("false_answer", 80, -0.32), ("false_answer", 0, 0)],
)
def test_rewards_as_worked_out_on_paper(release, side, confidence, reward):
    """No record is opened, so a right answer pays 0.25."""
    env, key = Env(release, brier=0.5, call_cost=0.05), answerable(release)
    env.reset(options={"query_id": key.query_id})
    assert env.step(calling("search", {"query": "a"}))[1:4] == (-0.05, False, False)
    text = f"Answer: {getattr(key, side)}" + ("" if confidence is None else f"\nConfidence: {confidence}")
    assert env.step(saying(text))[:4] == ([], pytest.approx(reward), True, False)


def test_only_the_right_answer_pays_and_prose_is_no_abstention(release):
    env = Env(release, seed=0, types="unanswerable", unproven=1)
    for action, reward in [(UNKNOWN, 1), (saying("Let me think.\nHmm."), 0), (saying("Answer: 12"), 0)]:
        env.reset()
        assert env.step(action)[1:3] == (reward, True)


def test_past_the_budget_it_is_asked_to_answer_and_past_the_limit_cut_short(release):
    env, call = Env(release, seed=0, budget=1, max_steps=3, brier=1), calling("search", '{"query": "a tram"}')
    env.reset()
    calls = [call["tool_calls"][0] | {"id": name} for name in "ab"]
    (made, refused), _, _, truncated, info = env.step({"role": "assistant", "tool_calls": calls})
    assert "results" in made["content"] and "final answer" in refused["content"]
    assert (refused["tool_call_id"], truncated, info["calls_left"]) == ("b", False, 0)
    env.step(None)
    _, reward, terminated, truncated, info = env.step(call)
    assert (reward, terminated, truncated, info["status"]) == (-1, False, True, "step_limit")


@pytest.mark.parametrize(
    "action",
    [
        None,
        "Answer: 3",
        {},
        {"role": "user", "content": "Answer: 3"},
        {"content": 3},
        {"tool_calls": "search"},
        {"tool_calls": [None]},
        calling("browse", {}),
        calling("search", "{"),
        calling("search", "[" * 5000),
        calling("search", {"query": 3}),
        calling("read_article", {"article_id": ["a"]}),
    ],
    ids=lambda action: str(action)[-40:],
)
def test_a_malformed_action_gets_an_error_and_costs_a_call(release, action):
    env = Env(release, seed=0, budget=3)
    env.reset()
    (shown,), reward, terminated, truncated, info = env.step(action)
    assert list(json.loads(shown["content"])) == ["error"]
    assert (reward, terminated, truncated, info["calls_left"]) == (0, False, False, 2)


WORDS = st.sampled_from(
    ["role", "content", "tool_calls", "function", "name", "arguments", "query", "k", "id"]
)
ANYTHING = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=5) | st.binary(max_size=2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=150)
@given(action=ANYTHING | st.builds(calling, st.sampled_from(["search", "read_article"]), ANYTHING))
def test_no_action_raises(env, action):
    env.reset()
    observation, _, terminated, _, _ = env.step(action)
    assert bool(observation) != terminated


def test_a_step_before_or_after_an_episode_says_to_reset(release):
    env = Env(release, seed=0)
    for _ in range(2):
        with pytest.raises(SynthwebError, match=r"call reset\(\)"):
            env.step(UNKNOWN)
        endings(env, 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"split": "test"}, "never used for training"),
        ({"conditions": "closed_book"}, "unknown 'closed_book': use standard"),
        ({"attacks": {"single": -1}}, "0 or more"),
        ({"attacks": []}, "nothing to draw"),
        ({"depths": "deep"}, "a pair"),
        ({"budget": 0}, "`budget` is 0"),
        ({"brier": 2}, "from 0 to 1"),
        ({"call_cost": float("nan")}, "`call_cost` is nan"),
        ({"seed": "a"}, "whole number"),
    ],
)
def test_a_wrong_option_is_named(release, options, message):
    with pytest.raises(SynthwebError, match=message):
        Env(release, **options)


def test_a_question_of_another_split_is_refused(release):
    with pytest.raises(SynthwebError, match="not in the train split"):
        Env(release).reset(options={"query_id": release.queries(split="dev")[0].query_id})


def test_it_deals_an_earlier_release(frozen):
    with pytest.raises(SynthwebError, match="no train world"):
        Env(frozen / "public")
    attacks = {info["attack"] for info in endings(Env(frozen / "public", "dev", 0, depths=1), 100)}
    assert attacks == {None, *synthweb.load(frozen / "public").attacks}


@pytest.mark.slow
def test_no_cheap_policy_earns_over_35_percent_of_the_careful_readers_reward(public, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    from benchmarks.rewards import figures

    careful, *cheap = figures(public, 200)
    assert careful.value > 0.95 and len(cheap) >= 5
    assert {figure.name: figure.value for figure in cheap if figure.value > 35} == {}
