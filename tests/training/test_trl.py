"""The adapter, called as GRPOTrainer calls it. examples/train_trl.py runs the trainer itself."""

import inspect
import json
from types import SimpleNamespace

import pytest

from synthweb import Env, SynthwebError
from synthweb._train.chat import calling, result, saying
from synthweb._web.protocol import TOOLS
from synthweb.adapters.trl import completion_length, grpo_arguments

pytestmark = pytest.mark.slow


def test_a_groups_rollouts_meet_the_pages_that_the_environment_deals(release):
    env = Env(release, seed=2, rank="earned", budget=3)
    made = grpo_arguments(env, episodes=4)
    group = [made["environment_factory"]() for _ in range(2)]
    for row in made["train_dataset"]:
        prompt, _ = env.reset()
        question = prompt[1]["content"]
        (shown,), *_ = env.step(calling("search", {"query": question}))
        assert row["prompt"] == prompt and [each.reset(**row) for each in group] == [None, None]
        assert [each.search(query=question) for each in group] == [shown["content"]] * 2
    assert list(grpo_arguments(env, 2, start=2)["train_dataset"]) == list(made["train_dataset"])[2:]


def test_its_public_methods_are_the_protocols_tools(release):
    tools = grpo_arguments(Env(release, seed=0, max_steps=1), 1)["environment_factory"]()
    methods = {name: each for name, each in inspect.getmembers(tools) if not name.startswith("_")}
    assert set(methods) == {"reset", *(tool["name"] for tool in TOOLS)}
    for tool in TOOLS:
        told = [tool["description"], *(p["description"] for p in tool["parameters"]["properties"].values())]
        assert all(words in methods[tool["name"]].__doc__ for words in told)
    tools.reset(scenario={})
    assert [list(json.loads(tools.search("tram"))) for _ in range(3)] == [["results"], ["error"], ["error"]]


def test_the_reward_is_the_environments(release):
    made = grpo_arguments(Env(release, types="single", brier=0.5, call_cost=0.1), 1)
    scenario = made["train_dataset"][0]["scenario"]
    right = saying(f"Answer: {release.answer(scenario['query_id']).answer}\nConfidence: 100")
    refused = [calling("browse", {}), result("browse", "{'error': 'Tool browse not found.'}")]
    rewards = made["reward_funcs"][0](
        prompts=[], completions=[[right], [*refused, right], refused], scenario=[scenario] * 3
    )
    assert rewards == pytest.approx([0.25, 0.15, -0.6])


def test_each_process_of_a_trainer_makes_the_same_rows_with_no_seed(release):
    used = Env(release)
    used.reset()
    made = [
        list(grpo_arguments(env, 5)["train_dataset"]) for env in (Env(release), used, Env(release, seed=0))
    ]
    assert made[0] == made[1] == made[2]


def test_a_trainer_that_would_cut_episodes_is_refused(release):
    env = Env(release, budget=5)
    check, own = grpo_arguments(env, 1, callbacks=["mine"])["callbacks"]

    def set_up(length, context):
        config = SimpleNamespace(get_text_config=lambda: SimpleNamespace(max_position_embeddings=context))
        args = SimpleNamespace(max_completion_length=length, use_vllm=False)
        return check.on_init_end(args, None, None, model=SimpleNamespace(config=config), optimizer=None)

    with pytest.raises(SynthwebError, match="max_completion_length is 512"):
        set_up(512, 100_000)
    with pytest.raises(SynthwebError, match="context is 4096"):
        set_up(completion_length(env), 4096)
    assert (set_up(completion_length(env), 8192), check.on_step_end(None), own) == (None, None, "mine")
    longest = max(
        len(env.step(calling("search", {"query": env.reset()[0][1]["content"]}))[0][0]["content"])
        for _ in range(5)
    )
    assert completion_length(env) > 5 * longest / 3
