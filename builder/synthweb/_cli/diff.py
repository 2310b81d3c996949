"""Compare two tiers row by row, name the parameters, code and models that differ, and say for each world
whether scores on the two are comparable.

A and B are each a tier's folder or a git revision. A revision's rows come from the DVC cache or remote;
where they are absent, the manifests are compared. Exit status: 0 same, 1 different, 2 bad input.

examples:
  synthweb diff downloads/public data/release/public
  synthweb diff HEAD~1 HEAD --tier gated
  synthweb diff HEAD data/release/public --json
"""

import argparse
import tempfile
from pathlib import Path

from synthweb._errors import SynthwebError
from synthweb._format.printable import printable_lines
from synthweb._format.vocabulary import TIERS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("before", metavar="A", help="the earlier folder or revision")
    parser.add_argument("after", metavar="B", help="the later folder or revision")
    parser.add_argument("--tier", choices=TIERS, help="of a revision (default: the other side's, or public)")
    parser.add_argument("--json", action="store_true", help="print everything as JSON, gated values too")


def run(args: argparse.Namespace) -> int:
    import msgspec

    from synthweb._format.diff.compare import compare
    from synthweb._format.diff.render import render
    from synthweb._format.diff.sides import folder_side, is_folder, revision_side

    names = (args.before, args.after)
    folders = {name: folder_side(name) for name in names if is_folder(name)}
    for name, side in folders.items():
        if args.tier not in (None, side.manifest.tier):
            raise SynthwebError(f"{name} is a {side.manifest.tier} tier, but --tier says {args.tier}.")
    tier = next((side.manifest.tier for side in folders.values()), args.tier or "public")
    with tempfile.TemporaryDirectory(prefix="synthweb-diff-") as scratch:
        before, after = (
            folders.get(name) or revision_side(name, tier, Path(scratch, str(index)))
            for index, name in enumerate(names)
        )
        diff = compare(before, after)
    as_json = msgspec.json.format(msgspec.json.encode(diff), indent=1).decode()
    print(printable_lines(as_json) if args.json else render(diff))
    return 0 if diff.same else 1
