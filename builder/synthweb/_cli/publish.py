"""Verify a tier, then upload it to a dataset repository on the Hugging Face Hub, as one commit.

The gated tier goes only to a repository that is gated with manual approval. A new one is made private and
gated, and a private one is gated first. The token comes from HF_TOKEN or `hf auth login`.

examples:
  synthweb publish data/release/public OWNER/synthweb --dry-run
  synthweb publish data/release/gated OWNER/synthweb-gated
"""

import argparse
import sys

from synthweb._errors import SynthwebError
from synthweb._format.core import tier_folder


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("tier", metavar="TIER", type=tier_folder, help="a tier's folder")
    add("repository", metavar="OWNER/NAME", help="the dataset repository")
    add("--dry-run", action="store_true", help="make every check, and change nothing")
    add("--private", action="store_true", help="require a private repository for any tier")
    add(
        "--allow-public-seed",
        action="store_true",
        help="publish although anyone can regenerate a `test` or `restricted` world from its seed",
    )
    add("--endpoint", metavar="URL", help="another Hub (default: HF_ENDPOINT, or the public one)")


def run(args: argparse.Namespace) -> int:
    from synthweb._build.release.hub import Repository
    from synthweb._build.release.statements import demonstration_worlds
    from synthweb._format.verify import verified

    manifest = verified(args.tier)
    repository = Repository(args.repository, args.endpoint, args.tier, manifest)
    if not manifest.worlds:
        raise SynthwebError(f"{args.tier} has no rows, so there is nothing to publish.")
    if (worlds := demonstration_worlds(manifest)) and not args.allow_public_seed:
        raise SynthwebError(
            f"the manifest gives the seed of the gated world(s) {', '.join(worlds)}, from which anyone can "
            "regenerate the answers. Rebuild with `seed: secret`, or say --allow-public-seed."
        )
    plan = repository.plan(private=args.private)
    size = sum((args.tier / name).stat().st_size for name in plan.upload) / 1e6
    steps = [
        *([f"create {repository.url} ({plan.create})"] if plan.create else []),
        *([f"gate {repository.url} with manual approval"] if plan.gate else []),
        *(f"delete {name}" for name in plan.delete),
        f"upload the {manifest.tier} tier, {len(plan.upload):,} files, {size:,.1f} MB, to {repository.url}",
    ]
    if args.dry_run:
        print("\n".join([*(f"would {step}" for step in steps), *(f"  {name}" for name in plan.upload)]))
        return 0
    print("\n".join(steps), file=sys.stderr)
    repository.publish(plan)
    print(f"published {repository.url}\nrelease_id {manifest.release_id}")
    return 0
