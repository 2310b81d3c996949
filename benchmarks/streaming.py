"""CPU time and peak memory of each stage, through `release`, for a very large world and for a tenth of it.

Then the larger is searched. A million articles need about 25 GB in TMPDIR.
"""

import argparse
import json
import os
from collections.abc import Generator, Iterator

from benchmarks import large_search
from benchmarks.commands import WORLD, Size, measure, project
from benchmarks.figures import GROWTH_LIMIT, MEMORY_LIMIT_MIB, Figure, report
from synthweb._build.pipeline.dag import PER_WORLD, STAGES

# Each question brings 38 planted pages. At the default worlds' one in ten, they would outnumber the articles.
_ARTICLES_PER_QUESTION = 200


def build(articles: int, *, searched: bool = False) -> Generator[Figure, None, float]:
    """The figures of each stage as it ends. Returns the CPU time of them all."""
    total = 0.0
    with project(articles, articles_per_question=_ARTICLES_PER_QUESTION) as root:
        for stage in STAGES:
            target = f"{stage}@{WORLD}" if stage in PER_WORLD else stage
            command = ("dvc", "repro", "--single-item", target)
            cost = measure(*command, cwd=root, SYNTHWEB_CACHE=str(root / ".cache"))
            total += cost.cpu
            name = f"`{stage}`, {articles:,} articles"
            yield Figure(name, cost.cpu, "CPU s")
            yield Figure(f"{name}, largest process", cost.peak_mib, "MiB", at_most=MEMORY_LIMIT_MIB)
        yield Figure(f"all stages, {Size(articles, _ARTICLES_PER_QUESTION)}", total, "CPU s")
        if searched:
            audited = json.loads((root / "data" / "audit" / "report.json").read_bytes())["figures"]
            broken = sum(
                each["status"] == "waived" for scopes in audited.values() for each in scopes.values()
            )
            yield Figure("figures of the audit that are out of bounds", broken, "figures", at_most=0)
            os.environ["SYNTHWEB_CACHE"] = str(root / ".cache")
            yield from large_search.figures(root / "data" / "release" / "public", WORLD)
    return total


def figures(articles: int) -> Iterator[Figure]:
    small = yield from build(articles // 10)
    large = yield from build(articles, searched=True)
    yield Figure("the larger over the smaller", large / small, "times", at_most=GROWTH_LIMIT)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.streaming", description=__doc__)
    parser.add_argument(
        "--articles", type=int, default=1_000_000, help="the larger size; default: %(default)s"
    )
    raise SystemExit(report("Streaming", figures(parser.parse_args().articles)))
