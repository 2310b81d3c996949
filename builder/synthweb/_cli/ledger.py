"""Move a world's model replies as one file, so that anyone can rebuild it with no endpoint and no key.

Run it in the project's folder. The replies of a `test` or `restricted` world hold its answers,
so they leave only encrypted, unless you say --plain.

examples:
  synthweb ledger export w1 w1-replies.jsonl
  synthweb ledger import w1-replies.jsonl && dvc repro
  synthweb ledger export w6 w6-replies.age --to age1...
  synthweb ledger import w6-replies.age --identity key.txt
"""

import argparse
from pathlib import Path

import pyrage

from synthweb._build.pipeline.params_file import read_params
from synthweb._build.pipeline.workspace import Workspace
from synthweb._build.release import transfer
from synthweb._build.release.age_keys import identities, recipients
from synthweb._errors import SynthwebError, tell
from synthweb._format.files import write_output
from synthweb._llm.ledger import Ledger


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    export = actions.add_parser("export", help="write the replies from which a world was built")
    export.add_argument("world", metavar="WORLD")
    export.add_argument("file", metavar="FILE", type=Path)
    export.add_argument("--all", action="store_true", help="also those of unfinished and earlier builds")
    secrecy = export.add_mutually_exclusive_group()
    secrecy.add_argument("--to", action="append", metavar="RECIPIENT", help="encrypt for this age or SSH key")
    secrecy.add_argument("--plain", action="store_true", help="do not encrypt, even for a gated world")
    add = actions.add_parser("import", help="add exported replies to this project's ledger")
    add.add_argument("files", metavar="FILE", type=Path, nargs="+")
    add.add_argument("--identity", type=Path, metavar="FILE", help="your key file, for an encrypted export")
    add.add_argument("--replace", action="store_true", help="prefer these replies where yours differ")


def run(args: argparse.Namespace) -> None:
    (_export if args.action == "export" else _import)(args, Path.cwd())


def _export(args: argparse.Namespace, root: Path) -> None:
    params = read_params(root / "params.yaml")
    if args.world not in params.worlds:
        raise SynthwebError(f"params.yaml has no world {args.world!r}; it has {', '.join(params.worlds)}")
    world = params.worlds[args.world]
    is_open = any(
        split == world.split and {"answers", "honeypots", "verdicts"} <= set(tables)
        for split, tables in params.gate.public.items()
    )
    if not (is_open or args.to or args.plain):
        raise SynthwebError(
            f"the answers of {args.world} are gated, and its replies hold them: encrypt the file with "
            "--to RECIPIENT, or say --plain"
        )
    if args.file.resolve().is_relative_to(root.resolve() / "ledger"):
        raise SynthwebError(f"{args.file} lies in the ledger itself; choose another place")
    everything = transfer.all_replies(Workspace(root), args.world)
    replies = everything if args.all else transfer.used_replies(Workspace(root), args.world)
    others = len(everything.entries) - len(replies.entries)
    note = f"; --all adds {others:,} that no finished stage uses" if others else ""
    if not replies.entries:
        raise SynthwebError(f"no stage of {args.world} has been built with a model{note}")
    plain = replies.encode()
    write_output(args.file, pyrage.encrypt(plain, recipients(args.to, [])) if args.to else plain)
    tell(f"wrote {len(replies.entries):,} replies of {args.world} to {args.file}{note}")


def _import(args: argparse.Namespace, root: Path) -> None:
    worlds = read_params(root / "params.yaml").worlds
    for path in args.files:
        world, entries = transfer.decode(_decrypted(path, args.identity), path)
        ledger = Ledger(root, world)
        held = {key: entry.decoded() for key in entries if (entry := ledger.get(key))}
        new = [entry for key, entry in entries.items() if key not in held]
        rivals = [entries[key] for key, reply in held.items() if reply != entries[key].decoded()]
        if rivals and not args.replace:
            raise SynthwebError(
                f"the ledger of {world} has other replies to {len(rivals):,} of these requests, so nothing "
                "was imported. With --replace, builds use the imported ones; yours stay in the file"
            )
        ledger.extend([*new, *rivals], imported=True)
        note = f"; {len(rivals):,} replaced, so rebuild with `dvc repro --force`" if rivals else ""
        if world not in worlds:
            note += f"; params.yaml has no world {world} yet"
        known = len(held) - len(rivals)
        tell(f"{world}: {len(new):,} replies added, {known:,} already held{note}")


def _decrypted(path: Path, identity: Path | None) -> bytes:
    """The content of a file, which need not be encrypted."""
    content = path.read_bytes()
    if not content.startswith(b"age-encryption.org/"):
        return content
    if identity is None:
        raise SynthwebError(f"{path} is encrypted; name your key file with --identity")
    keys = identities(identity)
    try:
        return bytes(pyrage.decrypt(content, keys))
    except (pyrage.DecryptError, OSError):
        raise SynthwebError(f"{identity} holds no key that opens {path}, or that file is damaged") from None
