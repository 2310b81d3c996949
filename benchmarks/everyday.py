"""Wall times of everyday commands. The targets are guides for two cores; a quick one is a median of 5."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.commands import WORLD, measure, project
from benchmarks.figures import Figure, report


def figures(small: bool) -> Iterator[Figure]:
    with project(200 if small else None) as root:

        def seconds(*command: str) -> float:
            return measure(*command, cwd=root, SYNTHWEB_CACHE=str(root / ".cache")).wall

        def typical(*command: str) -> float:
            seconds(*command)
            return median(seconds(*command) for _ in range(5))

        yield Figure("cold `dvc repro`", seconds("dvc", "repro"), "s", at_most=180)
        yield Figure("`dvc repro` with nothing to do", seconds("dvc", "repro"), "s")
        yield Figure("`synthweb --help`", typical("synthweb", "--help"), "s", at_most=0.3)
        search = ("synthweb", "search", "data/release/public", "opening ceremony", "--world", WORLD)
        yield Figure("first search on a cached index", typical(*search), "s", at_most=1.5)
    if not small:
        yield Figure(
            "`make test`",
            measure("make", "test", "ARGS=", cwd=Path(__file__).parents[1]).wall,
            "s",
            at_most=300,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.everyday", description=__doc__)
    parser.add_argument("--small", action="store_true", help="one smallest world, and no `make test`")
    raise SystemExit(report("Everyday commands", figures(parser.parse_args().small)))
