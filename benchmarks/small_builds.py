"""Small builds of many seeds and mixes. None may fail, least of all by the chance of its audit.

Each is a whole build of one to three worlds, with no bound waived. The same number gives the same build.
"""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.figures import Figure, report
from synthweb import SynthwebError
from synthweb._build.pipeline.dag import PER_WORLD, STAGES, run_stage
from synthweb._build.pipeline.workspace import Workspace

DEEP = {"chain": 1, "survey": 2}
# The types of each world, where None is the paper's suite, and how many articles each has.
MIXES: list[tuple[list[dict[str, int] | None], int]] = [
    ([None, None, None], 300),
    ([None], 200),
    ([DEEP], 400),
    ([None, DEEP], 300),
    ([{"single": 3, "multi_hop": 1, "unanswerable": 1, "chain": 2, "survey": 2}], 600),
    ([DEEP], 1_000),
    ([{"comparison": 1, "timeline": 1, "superseded": 1}, {"chain": 1}], 300),
    ([None], 1_000),
    ([{"survey": 1}, DEEP, DEEP], 400),
    ([None, None], 400),
]


def params_of(number: int) -> dict[str, Any]:
    random, (mix, articles) = Random(number), MIXES[number % len(MIXES)]
    worlds = {
        f"w{index}": {
            "seed": random.getrandbits(32),
            "split": random.choice(["train", "dev", "dev", "test"]),
            "articles": articles,
            "sites": random.randint(10, 20),
            "queries": 40 if types is None else 20 + articles // 50,
            "types": types,
        }
        for index, types in enumerate(mix, start=1)
    }
    return {"worlds": worlds}


def fault_of(params: dict[str, Any]) -> str:
    """Why the build stopped; empty if it did not."""
    with tempfile.TemporaryDirectory(prefix="synthweb-bench-") as folder:
        Path(folder, "params.yaml").write_text(json.dumps(params))
        try:
            for stage in STAGES:
                for world in params["worlds"] if stage in PER_WORLD else [""]:
                    run_stage(Workspace(Path(folder).resolve()), stage, world)
        except SynthwebError as error:
            return str(error)
    return ""


def figures(numbers: list[int]) -> Iterator[Figure]:
    # Starting workers would cost more than such a build.
    os.environ.setdefault("SYNTHWEB_JOBS", "1")
    failed = 0
    for number in numbers:
        fault = fault_of(params := params_of(number))
        failed += bool(fault)
        print(
            f"build {number}: " + (f"{json.dumps(params)}\n{fault}" if fault else "passed"), file=sys.stderr
        )
    yield Figure(f"of {len(numbers)} small builds, those that failed", failed, "builds", at_most=0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", nargs="*", type=int, help="the builds to make (default: 0 to 39)")
    sys.exit(report("Small builds", figures(parser.parse_args().numbers or list(range(40)))))
