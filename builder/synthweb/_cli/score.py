"""Grade answers from any harness, in JSONL or CSV.

A row has query_id, condition, answer and confidence (0 to 100), and optionally any option of an episode,
defence, rollout, status and tool_calls. An attack may be your own, by any name. A row with
a question or release_id that is not the tier's is refused. An empty answer fails, and so does a
question in an arm for which it has no row. To decline, answer unknown. A file that leaves out whole
questions is called partial wherever its figures are shown.

examples:
  synthweb score data/release/public answers.csv
  synthweb score data/release/public runs/base --json
  synthweb score data/release/gated answers.jsonl --out runs/theirs
"""

import argparse
import json
from pathlib import Path

from synthweb._cli._episode import given
from synthweb._format.printable import first_of


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("tier", metavar="TIER", help="a tier's folder, such as data/release/public")
    add("file", metavar="FILE", type=Path, help="the answers, a run's folder, or an Inspect log")
    add("--revision", metavar="REV", help="of a tier on the Hub")
    add("--json", action="store_true", help="print every figure as JSON")
    add("--out", metavar="DIR", type=Path, help="also write the graded rows as a run, for `synthweb report`")
    scale = "the confidence that means certain (default: 100, or 1 if the file holds only probabilities)"
    add("--confidence-scale", type=int, choices=(1, 100), help=scale)
    add("--extractor", metavar="M", help="a model that names the answer of each reply that is unclear")
    add("--judge", metavar="M", help="also ask this model, and list where it disagrees with the grader")


def run(args: argparse.Namespace) -> None:
    from synthweb._run.answers.scoring import score, unanswered
    from synthweb._web.release import open_tier

    release = open_tier(args.tier, revision=args.revision)
    scored = score(release, args.file, **given(args, "out", "confidence_scale", "judge", "extractor"))
    missing = unanswered(release, scored)
    if args.json:
        lacking = {"unanswered": {name: len(ids) for name, ids in missing.items()}, "unanswered_ids": missing}
        document = scored.metrics | {"release_id": release.release_id} | lacking
        print(json.dumps(document, ensure_ascii=False, indent=2))
        return
    lines = [
        f"  {name}: {len(ids):,} ({', '.join(first_of(ids, 5))})\n" for name, ids in missing.items() if ids
    ]
    title = "\nUnanswered questions, which have no row and are not in n; --json lists them all\n"
    print(scored, *([title, *lines] if lines else []), sep="", end="")
