"""Run one stage of the build, in the project's folder, whether or not it is up to date.

dvc.yaml calls this. To build, use `dvc repro`, which runs only the stages that need it.

examples:
  synthweb stage settings       check params.yaml
  synthweb stage articles w1    write one world's articles again
"""

import argparse
import os
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import quote


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="a stage of dvc.yaml")
    parser.add_argument(
        "world", metavar="WORLD", nargs="?", default="", help="the world of a per-world stage"
    )


def run(args: argparse.Namespace) -> None:
    # Only in a process of the stage's own, since these settings hold for whatever else runs in it.
    if alone := sys.argv[1:2] == ["stage"]:
        # No stage gains by BLAS's threads, and each of them spins for a while once numpy is imported.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from filelock import FileLock

    from synthweb._build.pipeline.dag import STAGES, run_stage
    from synthweb._build.pipeline.workspace import Workspace
    from synthweb._errors import SynthwebError
    from synthweb._workers.pool import collect_seldom
    from synthweb._workers.turns import ending_with_dvc, in_turn

    if args.name not in STAGES:
        raise SynthwebError(f"there is no stage {args.name!r}; the stages are {', '.join(STAGES)}")
    if alone:
        collect_seldom()
    workspace, label = Workspace(Path.cwd()), f"{args.name} {args.world}".strip()
    with ending_with_dvc(), ExitStack() as held:
        # DVC's own lock ends with `dvc`, and a stage can outlive it. Two runs would share a scratch folder.
        locks = workspace.folder(".locks")
        if locks.parent.is_dir():
            lock = FileLock(locks / quote(label.replace(" ", "@"), safe="@"))
            held.enter_context(in_turn(lock, f"{label}: waiting for an earlier run of this stage to end"))
        run_stage(workspace, args.name, args.world)
