"""Measure a tier against the validity bounds. Exit 0 if none is broken, 1 if one is.

The public tier has no keys for its test worlds, so those are skipped. What a build waived is not waived here.

examples:
  synthweb audit data/release/gated
  synthweb audit data/release/public --all
  synthweb audit data/release/gated --json --waive vocabulary
"""

import argparse

from synthweb._audit.bounds import BOUNDS
from synthweb._errors import SynthwebError, tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tier", metavar="TIER", help="a tier's folder")
    parser.add_argument("--all", action="store_true", help="list every figure, not the worst of each bound")
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")
    parser.add_argument(
        "--waive", action="append", default=[], metavar="BOUND", help="do not enforce this bound (repeatable)"
    )


def run(args: argparse.Namespace) -> int:
    from tabulate import tabulate

    from synthweb._format.files import json_bytes
    from synthweb._format.reader import TierReader

    if unknown := [name for name in args.waive if name not in BOUNDS]:
        raise SynthwebError(f"--waive: unknown bound {unknown[0]!r}. The bounds are {', '.join(BOUNDS)}.")
    reader = TierReader(args.tier)

    from synthweb._audit.run import audit

    result = audit(reader, args.waive, params=reader.manifest.params.get("worlds", {}))
    report = result.report
    if args.json:
        print(json_bytes(report).decode(), end="")
    else:
        head = ["bound", "scope" if args.all else "worst scope", "value", "limit", "items", "status"]
        rows = [
            (name, scope, figure.value, BOUNDS[name].text, figure.items, figure.status)
            for name, scope, figure in (report.lines() if args.all else report.worst())
        ]
        print(
            tabulate(rows, head, "plain", intfmt=",", missingval="none", numalign="left"),
            f"\nAudited {', '.join(report.worlds)}: {report.questions:,} questions, "
            f"{report.sampled_questions:,} of them given to the classifiers and readers.",
            "The bounds from corroborate on are of scripted readers, not of models.",
            sep="\n",
        )
        if report.skipped:
            print(f"Skipped {', '.join(report.skipped)}: the keys are only in the gated tier.")
        if any(row[-1] == "inconclusive" for row in rows):
            print("inconclusive: not within the limit, but on too few items to tell. It is no failure.")
    if report.broken:
        tell("\n".join(["synthweb: the audit failed.", *result.failures()]))
    return 1 if report.broken else 0
