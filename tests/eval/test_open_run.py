"""Episodes that arrive one at a time."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from experiments import episodes
from synthweb import SynthwebError
from synthweb._run.open_run import OpenRun
from synthweb._run.results import Attempt
from synthweb._web.arm import Arm


def test_writers_that_race_lose_nothing(release, tmp_path):
    query_id = release.queries(split="dev")[0].query_id

    def play(number):
        arm = Arm("adversarial", "single", 0, budget=4) if number % 2 else Arm("standard")
        attempt = Attempt(answer=release.answer(query_id).answer, trace=[], participant=f"p{number}")
        run = OpenRun(tmp_path, release, "study", "pilot")
        run.answer(run.open(query_id, arm), attempt)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(play, range(6)))
    rows = episodes(tmp_path)
    assert sorted(row["rollout"] for row in rows) == [0, 0, 1, 1, 2, 2]
    assert {row["participant"] for row in rows} == {f"p{number}" for number in range(6)}
    assert json.loads((tmp_path / "run.json").read_text())["episodes"] == 6
    assert json.loads((tmp_path / "metrics.json").read_text())["conditions"]["standard"]["accuracy"] == 1
    with pytest.raises(SynthwebError, match="kind was 'study', now 'play'"):
        OpenRun(tmp_path, release, "play", "pilot")
