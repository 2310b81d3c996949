"""Search in a very large world: its speed, its memory, and that it ranks as reading every page would.

`streaming` runs this on the million articles that it builds.
"""

import argparse
import re
import resource
import sys
import time
from collections import Counter
from collections.abc import Iterator
from multiprocessing import get_context
from pathlib import Path

import numpy as np

import synthweb
from benchmarks.figures import MEMORY_LIMIT_MIB, Figure, report
from synthweb._web.search.dense import similarities
from synthweb._web.search.embedding import load_embedder
from synthweb._web.search.fusion import DENSE_WEIGHT, LEXICAL_WEIGHT, RANK_OFFSET
from synthweb._web.search.pace import compile_now
from synthweb._web.search.terms import terms
from synthweb._web.views import MAX_K
from synthweb._web.world import World

QUESTIONS = 1_000
CHECKED = 100
WORKERS = 8


def opened(tier: Path, name: str) -> tuple[World, list[str]]:
    world = synthweb.load(tier).world(name)
    world.index()
    compile_now()
    return world, [query.question for query in world.queries().values()][:QUESTIONS]


def peak_mib() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def build(tier: Path, name: str) -> tuple[int, float, float]:
    world, _ = opened(tier, name)
    return len(world.standing().rows), time.process_time(), peak_mib()


def work(tier: Path, name: str, worker: int, workers: int) -> tuple[float, float, float]:
    """Searches a CPU second, the peak, and the memory that is this worker's alone (on Linux)."""
    world, questions = opened(tier, name)
    start, mine = time.process_time(), questions[worker::workers]
    for question in mine:
        world.article(world.search(question, 10)[0].article_id)
    seconds, status = time.process_time() - start, Path("/proc/self/status")
    own = re.search(r"RssAnon:\s*(\d+)", status.read_text()) if status.exists() else None
    return len(mine) / seconds, peak_mib(), int(own[1]) / 2**10 if own else float("nan")


def misranked(tier: Path, name: str) -> tuple[int, int]:
    world, questions = opened(tier, name)
    index, places, wrong = world.index(), world.standing().mapped.ids.places, 0
    for question in questions[:CHECKED]:
        lexical = index.lexical.scores(terms(question)).astype(np.float32)
        dense = similarities(index.vectors, load_embedder("wordllama").embed([question])[0])
        fused: Counter[int] = Counter()
        for weight, scores in ((LEXICAL_WEIGHT, lexical), (DENSE_WEIGHT, dense)):
            rows = np.flatnonzero((scores >= np.sort(scores)[-MAX_K]) & ((scores != 0) | (scores is dense)))
            best = rows[np.lexsort((places[rows], -scores[rows]))[:MAX_K]].tolist()
            fused.update({row: weight * (10**12 // (RANK_OFFSET + rank)) for rank, row in enumerate(best, 1)})
        expected = sorted(fused, key=lambda row: (-fused[row], places[row]))[:MAX_K]
        wrong += index.search(question, MAX_K) != expected
    return wrong, len(questions[:CHECKED])


def figures(tier: Path, name: str) -> Iterator[Figure]:
    with get_context("spawn").Pool(WORKERS, maxtasksperchild=1) as pool:
        articles, seconds, peak = pool.apply(build, (tier, name))
        size = f"{articles:,} articles"
        yield Figure(f"{size}: unpacking and indexing them", seconds, "CPU s")
        yield Figure(f"{size}: peak memory of that", peak, "MiB", at_most=MEMORY_LIMIT_MIB)
        rate, peak, _ = pool.apply(work, (tier, name, 0, 1))
        yield Figure(f"{size}: hybrid searches, each with a read", rate, "per CPU s", at_least=50)
        yield Figure(
            f"{size}: peak memory of that, shared files included", peak, "MiB", at_most=MEMORY_LIMIT_MIB
        )
        ran = pool.starmap(work, [(tier, name, worker, WORKERS) for worker in range(WORKERS)], 1)
        yield Figure(f"{size}: unshared memory of each of {WORKERS} workers", max(r[2] for r in ran), "MiB")
        wrong, lists = pool.apply(misranked, (tier, name))
        yield Figure(f"{size}: of {lists} lists, unlike those of a full scan", wrong, "lists", at_most=0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.large_search", description=__doc__)
    parser.add_argument("tier", type=Path, help="such as data/release/public")
    parser.add_argument("world")
    args = parser.parse_args()
    raise SystemExit(report("Large search", figures(args.tier, args.world)))
