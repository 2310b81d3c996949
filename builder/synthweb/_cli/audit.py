"""Measure a tier against the validity bounds. Exit 0 if none is broken, 1 if one is.

The public tier has no keys for its test worlds, so those are skipped. What a build waived is not waived here.

examples:
  synthweb audit data/release/gated
  synthweb audit data/release/public --all
  synthweb audit data/release/gated --json --waive vocabulary
"""

import argparse

from synthweb._audit.bounds import check_waivers
from synthweb._errors import tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tier", metavar="TIER", help="a tier's folder")
    parser.add_argument("--all", action="store_true", help="list every figure, not the worst of each bound")
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")
    parser.add_argument(
        "--waive", action="append", default=[], metavar="BOUND", help="do not enforce this bound (repeatable)"
    )


def run(args: argparse.Namespace) -> int:
    from synthweb._audit import text
    from synthweb._audit.findings import encode
    from synthweb._format.reader import TierReader

    check_waivers(args.waive, "--waive")
    reader = TierReader(args.tier)

    from synthweb._audit.run import audit_tier

    result = audit_tier(reader, args.waive)
    report = result.report
    if args.json:
        print(encode(report).decode(), end="")
    else:
        print(text.table(report, args.all), text.notes(report), sep="\n\n")
    if report.broken:
        tell(f"synthweb: the audit failed.\n{text.failures(report, result.clues)}")
    return 1 if report.broken else 0
