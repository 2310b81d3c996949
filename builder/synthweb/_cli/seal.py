"""Verify the gated tier, then encrypt it and the model replies behind it as one archive, for the holders of
the given age or SSH keys. Name yourself as a recipient too, or you cannot open it.
`synthweb keygen` makes a key.

examples:
  synthweb seal data/release/gated --to age1... --out gated.tar.age
  synthweb seal data/release/gated --to-file recipients.txt --out gated.tar.age
"""

import argparse
from pathlib import Path

from synthweb._errors import SynthwebError, tell
from synthweb._format.files import check_output
from synthweb._format.manifest import Manifest


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("tier", metavar="TIER", type=Path, help="the gated tier's folder")
    add("--to", action="append", default=[], metavar="RECIPIENT", help="a public key; repeatable")
    add("--to-file", action="append", default=[], type=Path, metavar="FILE", help="public keys, one a line")
    add("--out", required=True, type=Path, metavar="FILE", help="the archive to write")
    add("--no-replies", action="store_true", help="leave out the model replies")
    add("--force", action="store_true", help="replace FILE if it exists")


def run(args: argparse.Namespace) -> None:
    from synthweb._build.release.age_keys import recipients
    from synthweb._build.release.sealed import seal
    from synthweb._format.verify import verified

    keys = recipients(args.to, args.to_file)
    if not keys:
        raise SynthwebError("name at least one recipient, with --to or --to-file.")
    if args.out.is_dir():
        raise SynthwebError(f"{args.out} is a folder. Give --out the name of a file.")
    if args.out.exists() and not args.force:
        raise SynthwebError(f"{args.out} exists. Name another file, or say --force.")
    check_output(args.out)
    manifest = verified(args.tier)
    if manifest.tier != "gated":
        raise SynthwebError(f"{args.tier} is the public tier, which needs no seal. Name the gated one.")
    replies = {} if args.no_replies else _replies(args.tier, manifest)
    seal(args.tier, manifest, replies, keys, args.out)
    also = f" and the model replies of {', '.join(replies)}" if replies else ""
    tell(f"sealed the gated tier{also} for {len(keys)} recipient(s) in {args.out}")
    print(f"release_id {manifest.release_id}")


def _replies(tier: Path, manifest: Manifest) -> dict[str, bytes]:
    from synthweb._build.pipeline.workspace import Workspace
    from synthweb._build.release.transfer import used_replies

    if not any(manifest.models.values()):
        return {}
    folder = tier.resolve()
    if folder.parts[-3:-1] != ("data", "release"):
        raise SynthwebError(
            f"a model took part in this build, and {tier} is not in the project that holds its replies. "
            "Seal the project's data/release/gated, or say --no-replies."
        )
    workspace = Workspace(folder.parents[2])
    if lost := [world for world in manifest.worlds if not workspace.folder("honeypots", world).is_dir()]:
        raise SynthwebError(
            f"the stage outputs of {', '.join(lost)}, which hold the model's replies, are missing. "
            "Run `dvc repro`, or say --no-replies."
        )
    used = (used_replies(workspace, world) for world in manifest.worlds)
    return {each.world: each.encode() for each in used if each.entries}
