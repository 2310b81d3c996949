"""The options that choose questions, episodes and the search, for the commands that share them."""

import argparse
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._web.arm import CONDITIONS, DEFAULTS, EPISODE_OPTIONS, SWITCH, check_planted

_QUESTIONS = {
    "suite": "paper (the default): every type but chain and survey, standard against adversarial, no budget; "
    "deep: chain and survey, evenly over depths, placebo against adversarial, a budget of 12; "
    "bench: what `synthweb bench` plays",
    "split": "default: dev",
    "world": "only these worlds",
    "type": "these types of question, in place of the suite's",
    "limit": "how many questions, taken from each world in turn",
}
RESULTS_HELP = "what a search API gives: the passages that match (the default), or whole pages"
PLAN_OPTIONS = (*_QUESTIONS, "conditions", *EPISODE_OPTIONS)


def add_episode_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the episode")
    group.add_argument("--condition", metavar="NAME", help=f"{', '.join(CONDITIONS)} (default: standard)")
    _add_arm(group, "VALUE")


def add_plan_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("questions (lists are separated by commas)")
    for name, text in _QUESTIONS.items():
        group.add_argument(f"--{name}", help=text)
    group = parser.add_argument_group("episodes (every combination of lists such as 0,3 or 1-4 is run)")
    group.add_argument("--conditions", metavar="LIST", help=f"of {', '.join(CONDITIONS)}, or all")
    _add_arm(group, "LIST")


def _add_arm(group: Any, metavar: str) -> None:
    for name, option in EPISODE_OPTIONS.items():
        flag, usual = f"--{name.replace('_', '-')}", DEFAULTS[name]
        if option.words is SWITCH:
            text = f"{option.help} (default: {'on' if usual else 'off'})"
            group.add_argument(flag, action=argparse.BooleanOptionalAction, help=text)
        else:
            text = f"{option.help} (default: {next(iter(option.words)) if usual is None else usual})"
            group.add_argument(flag, metavar=metavar, help=text)


def add_search_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the search")
    group.add_argument(
        "--embedder", default="wordllama", metavar="NAME", help="wordllama (default), onnx or onnx:SOURCE"
    )
    group.add_argument("--retriever", metavar="MODULE:FUNCTION", help="your own search, in place of ours")


def given(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: getattr(args, name) for name in names if getattr(args, name) is not None}


def episode_options(args: argparse.Namespace, missing: str | None, *, strict: bool = True) -> dict[str, Any]:
    """Keywords for `Release.episode`. `missing` is the option that names a question, if it was left out.

    Unless `strict`, an option that has no effect is let pass, so that only the condition need be changed.
    """
    options = given(args, "condition", *EPISODE_OPTIONS)
    usual = DEFAULTS | {"condition": "standard"}
    if missing and (used := [name for name, value in options.items() if strict or str(usual[name]) != value]):
        raise SynthwebError(f"`{used[0]}` needs {missing}: an episode has one question")
    if strict:
        check_planted([args.condition], options)
    if ":" in options.get("attack", ""):
        from synthweb._web.own_attack import ATTACK
        from synthweb._web.plugins import load_plugin

        options["attack"] = load_plugin(options["attack"], ATTACK)
    return options
