"""Steps of `synthweb.Env` per CPU second, on a warm world.

The actions are those of the careful reader under the default mix: searches, reads and a final answer. They
are recorded first and then sent again, so the time is the environment's alone, with its resets and grading.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import synthweb
from benchmarks.commands import measure, project
from benchmarks.figures import Figure, report
from benchmarks.rewards import CAREFUL, play
from synthweb._run.suites import DEEP_TYPES
from synthweb._web.search.pace import compile_now


def figures(tier: Path, episodes: int) -> Iterator[Figure]:
    release = synthweb.load(tier)
    # Surveys would fill the count with reads, which are the cheapest steps.
    types = {release.answer(query.query_id).type for query in release.queries("dev")} - set(DEEP_TYPES)
    env = synthweb.Env(release, "dev", 0, types=types)
    scripts = [play(release, env, CAREFUL).actions for _ in range(episodes)]
    compile_now()
    env, start = synthweb.Env(release, "dev", 0, types=types), time.process_time()
    for script in scripts:
        env.reset()
        for action in script:
            env.step(action)
    seconds, actions = time.process_time() - start, [action for script in scripts for action in script]
    calls = [call["function"]["name"] for action in actions for call in action.get("tool_calls", ())]
    yield Figure("steps that are searches", 100 * calls.count("search") / len(actions), "%")
    yield Figure("episodes", episodes / seconds, "per CPU s")
    yield Figure("steps", len(actions) / seconds, "per CPU s", at_least=2_000)


def built_figures(articles: int, episodes: int) -> Iterator[Figure]:
    with project(articles) as root:
        measure("dvc", "repro", cwd=root)
        yield from figures(root / "data" / "release" / "public", episodes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.env", description=__doc__)
    parser.add_argument("tier", nargs="?", type=Path, help="use the dev worlds of this tier, and build none")
    parser.add_argument("--articles", type=int, default=4_000, help="default: %(default)s")
    parser.add_argument("--episodes", type=int, default=1_000, help="default: %(default)s")
    args = parser.parse_args()
    found = figures(args.tier, args.episodes) if args.tier else built_figures(args.articles, args.episodes)
    raise SystemExit(report("Environment", found))
