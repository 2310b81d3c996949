"""Write a new project, with git and DVC set up, in which `dvc repro` builds the default worlds.

Its test and restricted worlds are drawn from a new secret in DIR/synthweb.secret, which git ignores and only
you can read; or from SYNTHWEB_SECRET, if that is set. DIR may exist, but no file in it is ever overwritten.

example:
  synthweb init my-worlds && cd my-worlds && dvc repro
"""

import argparse
import shlex
from pathlib import Path

from synthweb._errors import tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="where the project goes")


def run(args: argparse.Namespace) -> None:
    from synthweb._build.pipeline.project import create_project
    from synthweb._build.pipeline.seeds import secrets_of

    create_project(args.folder)
    tell(
        f"Wrote a project in {args.folder}. Keep a copy of {next(iter(secrets_of(args.folder)))}: its test "
        "and restricted worlds cannot be rebuilt without it.\n"
        "Choose its worlds in params.yaml, then build them:\n"
        f"  cd {shlex.quote(str(args.folder))} && dvc repro"
    )
