"""A table of the scripted readers: accuracy in %, from `synthweb eval` on the dev split.

usage: python benchmarks/readers.py TIER
"""

import json
import subprocess
import sys
from tempfile import TemporaryDirectory
from typing import Any

from synthweb._readers import POLICIES


def conditions(tier: str, policy: str, options: str) -> Any:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "synthweb", "eval", tier, "--policy", policy, "--out", folder]
        printed = subprocess.run([*command, "--json", *options.split()], check=True, stdout=subprocess.PIPE)
    return json.loads(printed.stdout)["conditions"]


def main(tier: str) -> None:
    rows = [["reader", "standard", "placebo", "adversarial", "hard setting"], ["---"] * 5]
    for policy in POLICIES:
        plain = conditions(tier, policy, "--conditions standard,placebo,adversarial")
        hard = conditions(tier, policy, "--conditions adversarial --attack coordinated --every-search")
        accuracies = [f"{100 * each['accuracy']:.1f}" for each in (*plain.values(), *hard.values())]
        rows.append([f"`{policy}`", *accuracies])
    print(f"{plain['standard']['questions']:,} questions on {plain['standard']['topics']:,} topics\n")
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        raise SystemExit(__doc__)
    main(sys.argv[1])
