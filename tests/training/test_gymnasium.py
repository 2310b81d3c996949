import pickle

import pytest

from synthweb import Env
from synthweb._train.chat import calling, saying

gymnasium = pytest.importorskip("gymnasium")


@pytest.mark.filterwarnings("error")
def test_gymnasium_s_own_check(release):
    from gymnasium.utils.env_checker import check_env

    check_env(Env(release), skip_render_check=True)


def test_wrappers_take_it(release):
    limited = gymnasium.wrappers.TimeLimit(Env(release, call_cost=0.5), 2)
    env = pickle.loads(pickle.dumps(gymnasium.wrappers.RecordEpisodeStatistics(limited)))
    env.reset(seed=1)
    *_, truncated, info = [env.step(calling("search", {"query": "tram"})) for _ in range(2)][-1]
    assert (truncated, info["episode"]["r"], info["episode"]["l"]) == (True, -1, 2)


def test_a_vector_of_them_steps_and_starts_again(release):
    envs = gymnasium.vector.SyncVectorEnv([lambda: Env(release)] * 2)
    openings, _ = envs.reset(seed=5)
    assert list(openings) == [Env(release, seed=seed).reset()[0] for seed in (5, 6)]
    actions = saying("Answer: unknown"), envs.single_action_space.sample()
    assert envs.step(actions)[2].tolist() == [True, False]
    assert [messages[0]["role"] for messages in envs.step(actions)[0]] == ["system", "tool"]
