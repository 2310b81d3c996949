"""Play the benchmark, core-1, which comes with the package: 100 questions, each under its attack and under
that attack's placebo, with 8 tool calls. The score is the share answered correctly both times.

Writes DIR/episodes.jsonl, run.json and metrics.json. Run the same command again to resume.
A model is reached through OPENAI_BASE_URL and OPENAI_API_KEY; what it will cost is said first.
A run with --limit, --fresh, --prompt or another search has a score, but it is no core-1 score.

examples:
  synthweb bench --policy trust-first
  synthweb bench --model NAME --dry-run
  synthweb bench --model NAME --out runs/bench
  synthweb bench --model NAME --budget 4,8,16,none --out runs/effort
  synthweb bench --model NAME --defence verify,provenance --out runs/defended
  synthweb bench --agent my_agent:answer --fresh 7 --out runs/fresh
"""

import argparse

from synthweb._cli import eval as evaluation
from synthweb._cli._episode import PLAN_OPTIONS

_HELP = {
    "budget": "the calls allowed (default: 8); none is the open track, and a list gives a score for each",
    "limit": "only so many questions, from every level: a partial run",
    "out": "the run's folder (default: a new temporary one)",
    "defence": "give each a score beside that with no defence; a+b stacks two",
    "max_steps": "stop an episode as failed after N calls",
    "check": "only try the model's endpoint",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fresh", metavar="SEED", help="draw a new set by the same recipe, and play that")
    evaluation.add_options(parser)
    # What would change the set is still parsed, so that it can be refused with the command that does it.
    for action in parser._actions:
        action.help = _HELP.get(
            action.dest, argparse.SUPPRESS if action.dest in PLAN_OPTIONS else action.help
        )


def run(args: argparse.Namespace) -> int:
    from synthweb._bench import bench

    return evaluation.run_with(bench, args)
