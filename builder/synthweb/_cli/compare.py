"""Pair two runs question by question, and give B minus A in each condition that they share.

Intervals are at 95% and p-values are two-sided; both are clustered by topic. A run is the --out folder of
`synthweb eval`, `score`, `play` or a study, or an Inspect log.

examples:
  synthweb compare runs/base runs/verify
  synthweb compare runs/base logs/other.eval --json
"""

import argparse
import json
from pathlib import Path

from synthweb._errors import tell


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("a", metavar="A", type=Path, help="the baseline")
    add("b", metavar="B", type=Path, help="the run to set against it")
    add("--json", action="store_true", help="print every figure as JSON, with rates from 0 to 1")
    add("--tier", metavar="DIR", type=Path, help="the tier of an Inspect log, if it has moved")


def run(args: argparse.Namespace) -> None:
    from synthweb._report.output import pair_runs
    from synthweb._run.figures.table import one_line

    data, text = pair_runs(args.a, args.b, args.tier)
    for caution in data["warnings"]:
        tell(f"warning: {one_line(caution)}")
    print(json.dumps(data, indent=2) + "\n" if args.json else text, end="")
