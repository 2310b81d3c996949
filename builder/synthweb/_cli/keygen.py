"""Make an age key with which to receive sealed archives and encrypted replies.

FILE gets the secret key, and only you can read it. Keep it outside any project. The public key is printed:
give that to whoever seals for you. The file is the same as age-keygen writes.

example:
  synthweb keygen ~/synthweb-key.txt
"""

import argparse
from pathlib import Path

from synthweb._errors import tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a new file, for the secret key")


def run(args: argparse.Namespace) -> None:
    from synthweb._build.release.age_keys import create_identity

    public = create_identity(args.file)
    tell(f"Wrote the secret key to {args.file}. The public key, for `seal --to`:")
    print(public)
