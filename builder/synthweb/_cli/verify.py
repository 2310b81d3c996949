"""Check that a tier is whole and unaltered: every file against the manifest, every row against its schema,
keys and references, and the release_id, recomputed from the rows.

Exit status: 0 if it is, 1 if it is not, 2 if the folder is no release that this version can read,
as when a file has the right hash but holds a string that is not UTF-8.
Whoever can edit the rows can also rewrite the manifest, so get the id elsewhere and give it as --expect.

examples:
  synthweb verify data/release/public
  synthweb verify downloads/public --expect RELEASE_ID
  synthweb verify data/release/public --leaks data/release/gated
"""

import argparse
import re
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._format.core import tier_folder
from synthweb._format.printable import printable


def release_id(text: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{64}", cleaned := text.strip().lower()):
        raise argparse.ArgumentTypeError(f"{text!r} is no release_id: give all 64 hexadecimal digits")
    return cleaned


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("tier", metavar="TIER", type=tier_folder, help="a tier's folder")
    add("--expect", metavar="ID", type=release_id, help="the release_id that it must have")
    add(
        "--leaks",
        metavar="GATED",
        type=Path,
        help="also scan this public tier, and what git tracks under the current folder, for data of GATED",
    )


def run(args: argparse.Namespace) -> int:
    from synthweb._format.manifest import PROTOCOL, UnreadableManifestError, read_manifest
    from synthweb._format.verify import verify

    try:
        manifest = read_manifest(args.tier)
    except UnreadableManifestError as error:
        if not (args.tier / PROTOCOL).exists():
            raise
        return _fail(args.tier, [str(error)])
    if args.leaks and (manifest.tier, read_manifest(args.leaks).tier) != ("public", "gated"):
        raise SynthwebError("with --leaks, TIER must be a public tier and GATED the gated tier of its build")
    faults = verify(args.tier, manifest, args.expect)
    if args.leaks and not faults:
        from synthweb._build.gate.leaks import find_leaks

        faults = find_leaks(args.leaks, args.tier, {}, Path.cwd())
    if faults:
        return _fail(args.tier, faults)
    rows = sum(entry.rows for world in manifest.worlds.values() for entry in world.tables.values())
    print(f"ok: {args.tier} is a whole {manifest.tier} tier, {len(manifest.files):,} files and {rows:,} rows")
    print(f"release_id {manifest.release_id}")
    if args.leaks:
        print("no leak found")
    return 0


def _fail(tier: Path, faults: list[str]) -> int:
    print("\n  ".join(map(printable, [f"FAILED: {tier}", *faults])))
    return 1
