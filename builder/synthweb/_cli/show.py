"""Print one topic's cluster of pages and a question of each type, as Markdown.

examples:
  synthweb show data/release/public                    the first dev topic, one page of each kind
  synthweb show data/release/public --topic Harvel --all
  synthweb show --storyline infrastructure/bridge --seed 3     try out a storyline file, with no build
"""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("tier", nargs="?", type=Path, metavar="TIER", help="a tier's folder")
    source.add_argument("--storyline", metavar="FIELD/NAME", help="draw a topic from this content file")
    add("--topic", default="", help="a topic's id, or part of its name")
    add("--seed", type=int, default=0, help="with --storyline: which draw (default 0)")
    add(
        "--content",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="with --storyline: a content folder of your own",
    )
    add("--all", action="store_true", help="print every page, not one of each kind")


def run(args: argparse.Namespace) -> None:
    from synthweb._cli import _gallery

    if args.storyline:
        from synthweb._build.preview import preview

        pages, candidates = preview(args.storyline, args.seed, args.content)
        lines = _gallery.cluster(pages, args.all)
        lines += _gallery.questions([(one.question, one.answer, one.qrels) for one in candidates])
    else:
        lines = _gallery.of_tier(args.tier, args.topic, args.all)
    print("\n\n".join(lines))
