"""Megabytes of article text per CPU second: `dvc repro queries` for one world, against PhantomWiki.

They take turns, so that a change in the machine's pace falls on all alike.
"""

import argparse
from collections.abc import Iterator
from statistics import mean

from benchmarks import phantomwiki
from benchmarks.commands import WORLD, Cost, measure, project
from benchmarks.figures import Figure, report
from synthweb._build.pipeline.workspace import Workspace
from synthweb._format.records import CorpusPage

TURNS = 3


def generate(articles: int, **variables: str) -> tuple[int, Cost]:
    with project(articles) as root:
        cost = measure("dvc", "repro", "queries", cwd=root, **variables)
        shards = Workspace(root).tables(CorpusPage, WORLD, ["text"])
        return sum(len(text.encode()) for shard in shards for text in shard["text"].to_pylist()), cost


def figures(articles: int, trees: int) -> Iterator[Figure]:
    generators = {
        f"PhantomWiki {phantomwiki.VERSION}, {trees} trees": lambda: phantomwiki.generate(trees),
        f"synthweb, {articles:,} articles": lambda: generate(articles),
        "the same with one worker": lambda: generate(articles, SYNTHWEB_JOBS="1"),
    }
    turns, rates = [[run() for run in generators.values()] for _ in range(TURNS)], []
    for name, runs in zip(generators, zip(*turns, strict=True), strict=True):
        megabytes, seconds = runs[0][0] / 1e6, [cost.cpu for _, cost in runs]
        rates.append(megabytes / mean(seconds))
        each = ", ".join(f"{cpu:.1f}" for cpu in seconds)
        yield Figure(f"{name}: {megabytes:.1f} MB in {each} CPU s", rates[-1], "MB per CPU s")
    yield Figure("synthweb over PhantomWiki", rates[1] / rates[0], "times", at_least=20)
    yield Figure("the same with one worker", rates[2] / rates[0], "times", at_least=20)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.generation", description=__doc__)
    parser.add_argument("--articles", type=int, default=40_000, help="default: %(default)s")
    parser.add_argument("--trees", type=int, default=100, help="PhantomWiki's size; default: %(default)s")
    args = parser.parse_args()
    raise SystemExit(report("Generation", figures(args.articles, args.trees)))
