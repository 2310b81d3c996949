"""The command line. Each command is a module here with `configure(parser)` and `run(args)`.

`run` may return an exit status. A module's docstring is its help text. Only the chosen module is imported.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from contextvars import copy_context
from importlib import import_module

from synthweb import __version__
from synthweb._errors import FLAGS, SynthwebError, worded
from synthweb._format.printable import printable_lines

_COMMANDS = {
    "bench": "play the benchmark, core-1, and get one score",
    "init": "write a new project in which `dvc repro` works",
    "estimate": "count the requests and tokens of a build before paying for it",
    "ledger": "export or import recorded model replies",
    "stage": "run one stage of the build (dvc.yaml calls this)",
    "verify": "check that a tier is whole and unaltered",
    "diff": "compare two tiers or two git revisions",
    "audit": "measure a tier against the validity bounds",
    "show": "print a cluster of pages and sample questions",
    "search": "try the search by hand",
    "play": "play one episode from the shell, a call at a time, with nothing marked",
    "eval": "run the experiment on a model, an agent or a scripted reader",
    "score": "grade answers from any harness",
    "compare": "pair two runs, with intervals and p-values",
    "report": "set runs side by side, as a page, tables or charts",
    "serve": "offer a world over MCP and search APIs, and record an agent that runs elsewhere",
    "browse": "open the worlds as websites, read runs, or run a study of people",
    "export": "write a tier in another format",
    "keygen": "make a key with which to receive sealed archives",
    "seal": "encrypt the gated tier for named recipients",
    "unseal": "decrypt a sealed archive",
    "publish": "upload a verified tier to the Hugging Face Hub",
}

_EXAMPLES = """examples:
  synthweb bench --policy trust-first --out runs/bench
  synthweb verify data/release/public
  synthweb eval data/release/public --policy trust-first --out runs/first
  synthweb COMMAND --help"""


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    raw = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        prog="synthweb",
        description="Build and use fictional internets that test what an agent does with a false top result.",
        epilog=_EXAMPLES,
        formatter_class=raw,
    )
    parser.add_argument("--version", action="version", version=f"synthweb {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, formatter_class=raw, allow_abbrev=False)
        if name == chosen:
            module = import_module(f"synthweb._cli.{name}")
            command.description = module.__doc__
            module.configure(command)
            command.set_defaults(run=module.run)
            flags = ((each.dest, each.option_strings) for each in command._actions)
            FLAGS.set({name: next(f for f in given if f[1] == "-") for name, given in flags if given})
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    return copy_context().run(_main, list(sys.argv[1:] if argv is None else argv))


def _main(words: list[str]) -> int:
    try:
        args = _parser(words[0] if words else None).parse_args(words)
        return int(vars(args).pop("run")(args) or 0)
    except BrokenPipeError:
        # The reader (`| head`) has left; keep the interpreter's final flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (SynthwebError, OSError) as error:
        print(printable_lines(worded(f"synthweb: {error}")), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("synthweb: interrupted", file=sys.stderr)
        return 130
