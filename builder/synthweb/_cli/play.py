"""Play one episode from the shell, a call at a time, with nothing marked.

The experimenter opens an episode in a run folder, and is given its handle. The player needs only the folder
and the handle, and sees what an agent sees. Any number of episodes can be open in one folder at once. Each is
in the run, as a failure until it is answered. The folder holds the conditions and the answer
keys, so a blind player must not look inside it.

examples:
  synthweb play data/release/public --out runs/me --query-id ID --condition adversarial --budget 12
  synthweb play runs/me HANDLE show
  synthweb play runs/me HANDLE search "main span of the bridge" -k 5
  synthweb play runs/me HANDLE read ARTICLE_ID
  synthweb play runs/me HANDLE answer "412 metres" --confidence 80 --explanation "The register says so."
  synthweb play runs/me                  (lists the handles, and which are answered)
"""

import argparse
import shlex
import sys
from pathlib import Path

from synthweb._cli._episode import add_episode_options, episode_options, given
from synthweb._errors import SynthwebError, tell
from synthweb._format.printable import printable, printable_lines
from synthweb._web.arm import EPISODE_OPTIONS
from synthweb._web.protocol import is_error

_TAKES = {"search": "the words to search for", "read": "an article id", "answer": "your answer"}
_OPENING = ("out", "query_id", "agent", "condition", *EPISODE_OPTIONS)
_ONLY_FOR = {"k": "search", "confidence": "answer", "explanation": "answer"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="TIER|RUN", help="a tier, to open an episode; else the run folder")
    parser.add_argument("handle", metavar="HANDLE", nargs="?", help="what opening the episode printed")
    parser.add_argument("action", nargs="?", choices=["show", *_TAKES], help="default: show")
    parser.add_argument("text", metavar="TEXT", nargs="*", help="words, an article id or an answer")
    parser.add_argument("-k", "--k", metavar="N", help="search: how many results (default: 10)")
    parser.add_argument("--confidence", metavar="N", help="answer: from 0 to 100")
    parser.add_argument("--explanation", metavar="TEXT", help="answer: what it rests on")
    group = parser.add_argument_group("opening an episode")
    group.add_argument("--out", type=Path, metavar="RUN", help="the run folder, new or played in before")
    group.add_argument("--query-id", "--query", metavar="ID", help="default: a question drawn at random")
    group.add_argument("--agent", metavar="NAME", help="who plays in this folder (default: player)")
    add_episode_options(parser)


def run(args: argparse.Namespace) -> int:
    for name, action in _ONLY_FOR.items():
        if getattr(args, name) is not None and args.action != action:
            raise SynthwebError(f"--{name} belongs to `{action}`")
    opening = list(given(args, *_OPENING))
    if args.handle is None:
        return _open(args) if opening else _list(Path(args.folder))
    if opening:
        raise SynthwebError(f"`{opening[0]}` is for opening an episode, with no HANDLE")
    return _act(Path(args.folder), args.handle, args.action or "show", " ".join(args.text), args)


def _open(args: argparse.Namespace) -> int:
    from synthweb._run.play import open_game
    from synthweb._web.release import load

    if args.out is None:
        raise SynthwebError("name the run folder that the answer goes to: --out runs/me")
    options = episode_options(args, None)
    handle = open_game(args.out, load(args.folder), args.query_id, options, args.agent)
    print(handle)
    tell(f"Begin with: {_command(args.out, handle)} show")
    return 0


def _list(folder: Path) -> int:
    from synthweb._run.play import games

    for handle, game in games(folder).items():
        print(f"{handle}  {'answered' if game.answered else 'open':8}  calls: {len(game.steps)}")
    return 0


def _act(folder: Path, handle: str, action: str, text: str, args: argparse.Namespace) -> int:
    from synthweb._run.play import answer, call, held

    if action in _TAKES and not args.text:
        raise SynthwebError(f"`{action}` needs {_TAKES[action]}")
    if action == "show":
        with held(folder, handle) as game:
            print(printable_lines(f"{game.prompt}\n\nQuestion: {game.question}\n"))
        command = _command(folder, handle)
        print(f'search:        {command} search "WORDS" [-k N]\nread_article:  {command} read ARTICLE_ID')
        print(f'your reply:    {command} answer "ANSWER" --confidence N --explanation "TEXT"')
        return 0
    if action == "answer":
        answer(folder, handle, sys.stdin.read() if text == "-" else text, args.confidence, args.explanation)
        print("Your answer is recorded.")
        return 0
    if action == "search":
        result = call(folder, handle, "search", {"query": text, "k": args.k})
    else:
        result = call(folder, handle, "read_article", {"article_id": text})
    print(printable(result))
    return int(is_error(result))


def _command(folder: Path, handle: str) -> str:
    return f"synthweb play {shlex.quote(str(folder))} {handle}"
