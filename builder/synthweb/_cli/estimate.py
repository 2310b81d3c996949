"""Count the requests and tokens of the build that params.yaml describes. Nothing is asked or written.

The figures are for an empty ledger and for first replies that all pass. They count four characters to a
token, take every candidate question as kept, and leave out a model's hidden reasoning, which can cost more
than the rest. If params.yaml names no model, they show what naming one would cost.

examples:
  synthweb estimate
  synthweb estimate --price 0.40 1.60     per million tokens in and out
"""

import argparse
import json
import math
from pathlib import Path

from synthweb._errors import SynthwebError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--price", nargs=2, type=float, metavar=("IN", "OUT"), help="of a million tokens")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    import msgspec
    from tabulate import tabulate

    from synthweb._build.costs import estimate, total
    from synthweb._build.pipeline.params_file import read_params

    if not all(0 <= price < math.inf for price in args.price or ()):
        raise SynthwebError("--price takes two prices, each 0 or more")
    params = read_params(Path.cwd() / "params.yaml")
    writer, closed = params.articles.model is not None, params.contamination.model is not None
    unset = not writer and not closed
    lines = list(estimate(params, writer=writer or unset, closed=closed or unset))
    whole = total(lines)
    most = sum(
        line.requests * (params.contamination if line.stage == "contamination" else params.articles).attempts
        for line in lines
    )
    cost = args.price and (whole.input_tokens * args.price[0] + whole.output_tokens * args.price[1]) / 1e6
    if args.json:
        report = {"format_version": 1, "model_set": not unset, "stages": lines, "total": whole}
        print(json.dumps(msgspec.to_builtins(report | {"most_requests": most, "cost": cost}), indent=1))
        return
    if unset:
        print("params.yaml names no model, so a build asks nothing. With a writer and a filter:")
    head = ["world", "stage", "requests", "tokens in", "tokens out"]
    print(tabulate(map(msgspec.structs.astuple, (*lines, whole)), head, "plain", intfmt=","))
    if args.price:
        print(f"cost: about {cost:,.2f}")
    print(f"If every attempt is needed: {most:,} requests. Reasoning tokens come on top.")
    print("SYNTHWEB_TOKEN_BUDGET stops a build at a number of tokens.")
