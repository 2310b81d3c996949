"""Write a tier in another format.

beir: for each world, OUT/WORLD/corpus.jsonl, queries.jsonl and qrels/SPLIT.tsv. The corpus is the
standing one, with no honeypots.

sft: the file OUT, with `messages` and `tools` on each line, as TRL's SFTTrainer takes them. A careful
reader searches, finds who keeps the record, checks for corrections and explains its answer.

preferences: the file OUT, with `prompt`, `chosen`, `rejected` and `tools`, as DPOTrainer takes them.

Both come from the train split; with --run, from what an agent did there.
Test and restricted worlds are refused.

examples:
  synthweb export beir data/release/public beir
  synthweb export beir data/release/gated beir-test --split test
  synthweb export sft data/release/public sft.jsonl --rollouts 4
  synthweb export preferences data/release/public pairs.jsonl --max-depth 2
  synthweb export sft data/release/public own.jsonl --run runs/teacher
"""

import argparse
from pathlib import Path

from synthweb._cli._episode import given
from synthweb._errors import SynthwebError, tell
from synthweb._format.vocabulary import Tier

_MAX_DEPTH = 32
_READERS_OPTIONS = ("seed", "rollouts", "max_depth", "type", "attack", "conditions")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("format", choices=["beir", "sft", "preferences"])
    parser.add_argument("tier", metavar="TIER", type=Path, help="a tier's folder")
    parser.add_argument("out", metavar="OUT", type=Path, help="a folder for beir, and otherwise a file")
    parser.add_argument("--split", metavar="S", help="only the worlds of this split")
    add = parser.add_argument_group("sft and preferences").add_argument
    add("--run", metavar="DIR", dest="runs", type=Path, action="append", help="a run to take; repeatable")
    add("--limit", metavar="N", help="write at most N episodes or pairs")
    add = parser.add_argument_group("sft and preferences, without --run").add_argument
    add("--rollouts", metavar="N", help="draws of a condition and an attack for each question; default: 1")
    add("--seed", metavar="N", type=int, help="of the draws and the wording; default: 0")
    add("--max-depth", metavar="N", help=f"leave out deeper questions; default: {_MAX_DEPTH}")
    add("--type", metavar="T,...", help="only these types of question")
    add("--attack", metavar="A,...", help="only these attacks, evenly; default: the mix of synthweb.Env")
    add("--conditions", metavar="C,...", help="only these conditions, evenly; default: likewise")


def run(args: argparse.Namespace) -> None:
    if (_beir if args.format == "beir" else _training)(args) == "gated":
        tell("This export comes from the gated tier and is not encrypted: do not publish it.")


def _refuse(args: argparse.Namespace, names: tuple[str, ...], beside: str) -> None:
    if stray := list(given(args, *names)):
        raise SynthwebError(f"`{stray[0]}` does not go with {beside}; leave it out")


def _beir(args: argparse.Namespace) -> Tier:
    from synthweb._format.reader import TierReader
    from synthweb.adapters.beir import export

    _refuse(args, ("runs", "limit", *_READERS_OPTIONS), "beir")
    for folder in export(args.tier, args.out, split=args.split):
        note = "" if (folder / "qrels").exists() else " (no qrels: this tier does not hold the world's keys)"
        tell(f"wrote {folder}{note}")
    return TierReader(args.tier).tier


def _training(args: argparse.Namespace) -> Tier:
    from synthweb._train.export import export_demonstrations, export_runs
    from synthweb._web import choices
    from synthweb._web.arm import OPEN_BOOK
    from synthweb._web.release import load

    def names(option: str, typed: str | None, known: tuple[str, ...]) -> list[str] | None:
        return None if typed is None else choices.names(option, typed, known)

    release, limit = load(args.tier), choices.count("limit", args.limit)
    split = args.split or "train"
    if args.runs:
        _refuse(args, _READERS_OPTIONS, "--run")
        done = export_runs(release, args.format, args.out, args.runs, split, limit)
    else:
        done = export_demonstrations(
            release,
            args.format,
            args.out,
            split,
            args.seed or 0,
            choices.count("rollouts", args.rollouts) or 1,
            limit,
            depths=choices.count("max_depth", args.max_depth) or _MAX_DEPTH,
            types=names("type", args.type, release.reader.types),
            attacks=names("attack", args.attack, release.reader.attacks),
            conditions=names("conditions", args.conditions, OPEN_BOOK),
        )
    notes = [f"wrote {done.rows:,} {'row' if done.rows == 1 else 'rows'} to {args.out}", *done.reasons]
    if done.doubled:
        notes.append("The only pair is written twice, so that `datasets` can load other files after it.")
    notes.append("In TRL, set max_length=None: its default of 1,024 tokens cuts a row before its answer.")
    if split == "dev":
        notes.append(
            "These rows come from dev worlds: do not report dev results for a model trained on them."
        )
    tell("\n".join(notes))
    return release.tier
