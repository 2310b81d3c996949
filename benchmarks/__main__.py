"""Run every benchmark, and print one Markdown table for each. Exit 1 if a target is missed.

Each also runs alone and takes its own sizes: python -m benchmarks.generation --help
"""

import argparse
import subprocess
import sys

from benchmarks.figures import hardware

# The options with which each proves that it runs. At these sizes, start-up costs outweigh the work.
SMALL = {
    "generation": ["--articles", "1000", "--trees", "5"],
    "search": ["--articles", "400", "--seconds", "1"],
    "scaling": ["--articles", "200"],
    "streaming": ["--articles", "4000"],
    "everyday": ["--small"],
    "env": ["--articles", "400", "--episodes", "50"],
    "rewards": ["--episodes", "200"],
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SMALL, default=list(SMALL), help="run just these")
    parser.add_argument("--small", action="store_true", help="small sizes, whose figures mean little")
    args = parser.parse_args()
    print(hardware(), flush=True)
    # A process each, because a child's peak memory starts from its parent's.
    commands = (
        [sys.executable, "-m", f"benchmarks.{name}", *(SMALL[name] * args.small)] for name in args.only
    )
    return max(abs(subprocess.run(command).returncode) for command in commands)


if __name__ == "__main__":
    raise SystemExit(main())
