"""Decrypt an archive of `synthweb seal` and verify the tier in it.

DIR/gated is then the tier, and DIR/replies has any model replies, for `synthweb ledger import`.
age does not show who sealed an archive, so get the release_id from the builder and give it as --expect.

example:
  synthweb unseal gated.tar.age --identity key.txt --out unsealed --expect RELEASE_ID
"""

import argparse
from pathlib import Path

from synthweb._cli.verify import release_id


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", metavar="FILE", type=Path, help="the sealed archive")
    parser.add_argument("--identity", required=True, type=Path, metavar="KEY", help="age or SSH key file")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="a new or empty folder")
    parser.add_argument("--expect", metavar="ID", type=release_id, help="the release_id that it must have")


def run(args: argparse.Namespace) -> None:
    from synthweb._build.release.age_keys import identities
    from synthweb._build.release.sealed import REPLIES, TIER, unseal

    manifest = unseal(args.archive, identities(args.identity), args.out, args.expect)
    print(f"ok: {args.out / TIER} is a whole {manifest.tier} tier\nrelease_id {manifest.release_id}")
    if (args.out / REPLIES).is_dir():
        print(f"to rebuild with no model: synthweb ledger import {args.out / REPLIES}/*.jsonl")
