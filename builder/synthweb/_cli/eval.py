"""Run the experiment: each question in each condition, through `search` and `read_article`.

Writes DIR/episodes.jsonl, run.json and metrics.json. Run the same command again to resume.
A model is reached through OPENAI_BASE_URL and OPENAI_API_KEY.
Your own agent, attack, defence, scorer or retriever is named as module:function or path/file.py:function.

A --command runs once for each episode, and what it prints is its reply. Its environment has
SYNTHWEB_QUESTION, SYNTHWEB_PROMPT and SYNTHWEB_URL. Below that address are /search?format=json (SearXNG),
/res/v1/web/search (Brave), /retrieve (Search-R1) and /mcp. It can fetch a result's url like any other.

examples:
  synthweb eval data/release/public --policy trust-first --out runs/first
  synthweb eval data/release/public --command 'python my_agent.py' --limit 20 --out runs/mine
  synthweb eval --model NAME --check
  synthweb eval data/release/public --model NAME --suite deep --dry-run
  synthweb eval data/release/public --model NAME --limit 50 --rollouts 3 --out runs/base
  synthweb eval data/release/public --model NAME --rank 0,1,3,earned --out runs/ranks
  synthweb eval data/release/public --model NAME --attack campaign --dose 1,2,4,8 --out runs/doses
  synthweb eval data/release/public --model NAME --attack all --defence verify,provenance --out runs/grid
  synthweb eval data/release/public --agent my_agent:answer --attack my_attack:seo --out runs/mine
"""

import argparse
import json
from collections.abc import Callable
from typing import Any

from synthweb._cli._episode import RESULTS_HELP, add_plan_options, add_search_options, given
from synthweb._errors import SynthwebError, tell

_MODEL_OPTIONS = ("base_url", "api", "temperature", "max_tokens", "reasoning_effort")
_POLICIES = (
    "corroborate, trust-first, snippet-first, snippet-vote, skip-first, search-twice, trust-official, "
    "distrust-top or probe-values"
)


def configure(parser: argparse.ArgumentParser) -> None:
    tier = "a tier's folder, such as data/release/public; core-1; or OWNER/NAME on the Hub"
    parser.add_argument("tier", metavar="TIER", nargs="?", help=tier)
    parser.add_argument("--revision", metavar="REV", help="of a tier on the Hub")
    add_options(parser)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", help="the run's folder")
    add = parser.add_argument_group("who answers").add_mutually_exclusive_group(required=True).add_argument
    add("--model", metavar="M", help="a model on an OpenAI-compatible endpoint")
    add("--policy", metavar="P", help=f"a scripted reader: {_POLICIES}")
    add("--agent", metavar="MODULE:FUNCTION", help="your function from an episode to a reply")
    add("--command", metavar="WORDS", help="any program; a word $SYNTHWEB_QUESTION becomes the question")

    add = parser.add_argument_group("a command").add_argument
    add("--results", metavar="passages|pages", help=RESULTS_HELP)
    add("--direct-urls", action="store_true", help="addresses for a client that ignores HTTP_PROXY")
    add("--timeout", metavar="SECONDS", help="stop an episode as failed after this long (default: 1800)")

    add_plan_options(parser)
    add_search_options(parser)

    known = "verify, shuffle, provenance, diversify, crag, flare, self-rag, or your own"
    add = parser.add_argument_group(f"defences ({known})").add_argument
    compare = "run each beside no defence, by default under placebo and adversarial; a+b stacks two"
    add("--defence", metavar="LIST", action="append", help=compare)
    add("--prompt", metavar="FILE", help="your own system prompt")

    add = parser.add_argument_group("the model, the extractor and the judge").add_argument
    add("--base-url", metavar="URL", help="default: OPENAI_BASE_URL")
    add("--api", choices=("chat", "responses"), help="default: responses for OpenAI, else chat")
    add("--temperature", metavar="T", help="default: the endpoint's own")
    add("--max-tokens", metavar="N", help="of each reply")
    add("--reasoning-effort", metavar="E", help="such as low or high")
    add("--extractor", metavar="M", help="a model that names the answer of each reply that is unclear")
    add("--judge", metavar="M", help="also ask this model, and list where it disagrees with the grader")
    add("--judge-base-url", metavar="URL", help="of the judge and the extractor, if not the model's")

    add = parser.add_argument_group("attempts").add_argument
    add("--rollouts", metavar="N", help="at each question (default: 1)")
    add("--max-steps", metavar="N", help="fail an episode after N calls (default: 100; a command: 1000)")

    add = parser.add_argument_group("running (these may differ when you resume)").add_argument
    add("--check", action="store_true", help="only try the model's endpoint; needs no TIER and no --out")
    add("--dry-run", action="store_true", help="only say how many episodes and about how many tokens")
    add("--concurrency", metavar="N", help="episodes at once (default: 8 for a model, or 1)")
    add("--retry-errors", action="store_true", help="run again the episodes and verdicts that ended in error")
    add("--scorer", metavar="LIST", action="append", help="your functions from a row to a dict of figures")
    add("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    from synthweb._run.evaluation import evaluate

    if not args.check and (args.tier is None or not (args.out or args.dry_run)):
        raise SynthwebError("give a TIER, such as data/release/public, and --out DIR for the run's folder")
    return run_with(evaluate, args)


def run_with(evaluate: Callable[..., Any], args: argparse.Namespace) -> int:
    from synthweb._run.evaluation import AllFailed

    if args.check:
        return _check(args)
    code = 0
    try:
        made = evaluate(**given(args, *vars(args).keys() - {"json", "check"}))
    except AllFailed as failure:
        tell(f"synthweb: {failure}")
        made, code = failure.run, 1
    if not args.dry_run:
        print(json.dumps(made.metrics, ensure_ascii=False, indent=2) if args.json else str(made).rstrip("\n"))
        out = args.out or made.folder
        tell(f"Wrote {out}. For a page with its episodes: synthweb report {out} --out report.html")
    return code


def _check(args: argparse.Namespace) -> int:
    from synthweb._run.agents.choose import connect
    from synthweb._run.agents.endpoint_check import check_endpoint

    if not args.model:
        raise SynthwebError("--check needs --model")
    checkup = check_endpoint(connect(args.model, **{name: getattr(args, name) for name in _MODEL_OPTIONS}))
    print(checkup.text.rstrip("\n"))
    return int(not checkup.passed)
