"""Peak memory of `dvc repro articles` for one very large world. A million articles need some GB in TMPDIR."""

import argparse
from collections.abc import Iterator

from benchmarks.commands import measure, project
from benchmarks.figures import MEMORY_LIMIT_MIB, Figure, report


def figures(articles: int) -> Iterator[Figure]:
    with project(articles) as root:
        cost = measure("dvc", "repro", "articles", cwd=root)
        size = sum(path.stat().st_size for path in (root / "data").rglob("*.parquet"))
    yield Figure(f"{articles:,} articles, largest process", cost.peak_mib, "MiB", at_most=MEMORY_LIMIT_MIB)
    yield Figure("time", cost.wall, "s")
    yield Figure("CPU time", cost.cpu, "CPU s")
    yield Figure("Parquet written", size / 1e6, "MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.streaming", description=__doc__)
    parser.add_argument("--articles", type=int, default=1_000_000, help="default: %(default)s")
    raise SystemExit(report("Streaming", figures(parser.parse_args().articles)))
