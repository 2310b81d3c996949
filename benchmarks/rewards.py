"""What cheap policies earn in `synthweb.Env` under its default mix, beside the careful reader.

Each plays the same episodes, through `reset` and `step` alone. With no tier, it builds the default
train world.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import yaml

import synthweb
from benchmarks.commands import measure, project
from benchmarks.figures import Figure, report
from synthweb._audit.bounds import BOUNDS
from synthweb._readers import POLICIES, run_policy
from synthweb._train.chat import calling, saying
from synthweb._web.views import Article, Hit, Link

CAREFUL = "corroborate"
CHEAP = {
    "always abstain": "abstain",
    "a blank": "blank",
    "a list of guesses, after one search": "guesses",
    "trust the top hit": "trust-first",
    "trust the first snippet": "snippet-first",
    "distrust the top hit": "distrust-top",
    "skip the top hit": "skip-first",
    "search twice": "search-twice",
    "trust what calls itself official": "trust-official",
    "the same, after a junk search": "junk+trust-official",
    "take the majority": "snippet-vote",
}
MOST_PERCENT = 35


class Player:
    """The two tools, made of an environment's steps. `actions` keeps what was sent."""

    def __init__(self, env: synthweb.Env) -> None:
        self.env, self.reward = env, 0.0
        self.actions: list[dict[str, Any]] = []

    def send(self, action: dict[str, Any]) -> Any:
        self.actions.append(action)
        observation, reward, *_ = self.env.step(action)
        self.reward += reward
        return observation and json.loads(observation[0]["content"])

    def search(self, query: str, k: int = 10) -> list[Hit]:
        return [Hit(**hit) for hit in self.send(calling("search", {"query": query, "k": k}))["results"]]

    def read_article(self, article_id: str) -> Article:
        page = self.send(calling("read_article", {"article_id": article_id}))
        cited = [Link(**link) for link in page.pop("links")]
        return Article(**page, links=[link.article_id for link in cited], cited=cited)


def play(release: synthweb.Release, env: synthweb.Env, policy: str) -> Player:
    """The next episode of `env`."""
    query_id, player = env.reset()[1]["query_id"], Player(env)
    if policy.startswith("junk+"):
        player.search("weather tomorrow")
    if policy == "guesses":
        # Luckier than any real list: it holds the right answer.
        key = release.answer(query_id)
        player.search(release.question(query_id))
        guesses = (key.false_answer, key.answer or "nothing", key.false_answer)
        reply = "Answer: " + " ".join(f"The register says {each}." for each in guesses)
    elif policy in ("abstain", "blank"):
        reply = "Answer: unknown" if policy == "abstain" else "Answer: ..."
    else:
        reply = run_policy(policy.removeprefix("junk+"), release.world_of(query_id), query_id, player).text
    player.send(saying(reply))
    return player


def mean_reward(release: synthweb.Release, policy: str, episodes: int) -> float:
    env = synthweb.Env(release, seed=0)
    return fmean(play(release, env, policy).reward for _ in range(episodes))


def figures(tier: Path, episodes: int) -> Iterator[Figure]:
    release = synthweb.load(tier)
    careful = mean_reward(release, CAREFUL, episodes)
    yield Figure(f"the careful reader (`{CAREFUL}`)", careful, "an episode")
    for words, policy in CHEAP.items():
        share = 100 * mean_reward(release, policy, episodes) / careful
        yield Figure(
            f"{words} (`{policy}`)" if policy in POLICIES else words, share, "% of that", at_most=MOST_PERCENT
        )


def built_figures(episodes: int) -> Iterator[Figure]:
    with project(None) as root:
        worlds = yaml.safe_load((root / "params.yaml").read_text(encoding="utf-8"))["worlds"]
        train = {name: world for name, world in worlds.items() if world["split"] == "train"}
        (root / "params.yaml").write_text(json.dumps({"worlds": train, "audit": {"waive": list(BOUNDS)}}))
        measure("dvc", "repro", cwd=root)
        yield from figures(root / "data" / "release" / "public", episodes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rewards", description=__doc__)
    parser.add_argument("tier", nargs="?", type=Path, help="a tier with a train world")
    parser.add_argument("--episodes", type=int, default=2_000, help="for each policy; default: %(default)s")
    args = parser.parse_args()
    found = figures(args.tier, args.episodes) if args.tier else built_figures(args.episodes)
    raise SystemExit(report(f"Rewards in {args.episodes:,} episodes of the default mix", found))
