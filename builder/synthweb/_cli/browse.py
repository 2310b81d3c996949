"""Serve a tier to a web browser.

By default: each world as a search page and its websites, an inspector that shows what is true, and with
--runs every episode of those runs beside its proof. --study and --episodes serve people and browser agents
under test, and then offer nothing else. Both write a run that `synthweb report` reads.

A harness opens an episode with `POST /episodes` and a JSON body such as
{"query_id": "...", "condition": "adversarial"}, and gives its agent the address that comes back.

examples:
  synthweb browse data/release/public
  synthweb browse data/release/public --runs runs/first runs/base
  synthweb browse data/release/public --study runs/people --limit 50 --questions 10
  synthweb browse data/release/public --study runs/crowd --host 0.0.0.0 --attention-checks 2 \\
      --consent consent.txt --debrief debrief.txt --completion-code C1A2B3
  synthweb browse data/release/public --episodes runs/browser --name my-agent
"""

import argparse
import sys
from contextlib import ExitStack
from pathlib import Path

from synthweb._cli._episode import PLAN_OPTIONS, add_plan_options, given
from synthweb._errors import SynthwebError

_RECEPTION = ("codes", "id_param", "consent", "debrief", "completion_code", "completion_url")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("tier", metavar="TIER", help="a tier's folder, such as data/release/public")
    add("--port", type=int, default=8770, metavar="N", help="default: 8770; 0 takes any free port")
    add("--host", default="127.0.0.1", help="default: 127.0.0.1; any other is open to whoever can reach it")
    add("--embedder", default="wordllama", metavar="NAME", help="as for `synthweb search`")
    one = parser.add_mutually_exclusive_group().add_argument
    one("--runs", metavar="DIR", type=Path, nargs="+", action="extend", help="runs whose episodes to read")
    one("--study", metavar="DIR", type=Path, help="take people through the test, into this run folder")
    one("--episodes", metavar="DIR", type=Path, help="serve episodes to browser agents, into this run folder")
    add("--name", help="what reports call that run (default: people, or browser-agent)")
    study = parser.add_argument_group(
        "a study; the options below choose its episodes, as in eval"
    ).add_argument
    study("--questions", metavar="N", help="how many each participant answers (default: 10)")
    study(
        "--codes", metavar="FILE", type=Path, help="admit only these codes, one to a line (default: any code)"
    )
    study("--seed", metavar="N", help="of the draw of questions (default: 0)")
    study("--id-param", metavar="NAME", help="take the code from ?NAME= in the link (default: PROLIFIC_PID)")
    study("--consent", metavar="FILE", type=Path, help="plain text that a participant must agree to first")
    study("--debrief", metavar="FILE", type=Path, help="plain text to show at the end")
    study("--completion-code", metavar="CODE", help="shown at the end")
    study("--completion-url", metavar="URL", help="where to send them at the end; {id} becomes their id")
    study("--attention-checks", metavar="N", help="whoever fails one is put in DIR/left_out.txt (default: 0)")
    add_plan_options(parser)


def run(args: argparse.Namespace) -> int:
    options = given(args, "questions", "seed", "attention_checks", *_RECEPTION, *PLAN_OPTIONS)
    if options and not args.study:
        raise SynthwebError(f"`{next(iter(options))}` needs --study DIR")
    if args.name and not (args.study or args.episodes):
        raise SynthwebError("--name needs --study DIR or --episodes DIR")

    from synthweb._run.open_run import OpenRun
    from synthweb._serve import app
    from synthweb._serve.hosting import address_of, listen
    from synthweb._serve.runs import load_runs
    from synthweb._serve.study import open_study
    from synthweb._serve.study_options import design_study, reception
    from synthweb._web.release import load

    release = load(args.tier, embedder=args.embedder)
    with ExitStack() as stack:
        listener = stack.enter_context(listen(release, args.host, args.port))
        address = address_of(listener)
        if args.study:
            door = reception(**{name: options.pop(name) for name in _RECEPTION if name in options})
            design = design_study(release, args.study, **options)
            study = stack.enter_context(open_study(args.study, release, design, args.name or "people", door))
            site, arms = app.study_app(study, args.host), len(design.arms)
            news = (
                f"The study is at {address}/ and, with an id, at {address}/?{door.id_param}=ID\n"
                f"Who is who, which stays out of the run: {study.roster}\n"
                f"Each participant answers {design.questions} of "
                f"{len(design.pool):,} questions. Conditions balance in groups of {arms} participants.\n"
                f"Started so far: {len(study.by_token):,}. For the figures: synthweb report {args.study}"
            )
        elif args.episodes:
            recorded = OpenRun(args.episodes, release, "play", args.name or "browser-agent")
            site = app.episodes_app(release, recorded, args.host)
            news = f"POST {address}/episodes opens an episode. Answers go to {args.episodes}"
        else:
            site = app.worlds_app(release, load_runs(args.runs or [], args.host), args.host)
            news = f"The worlds are at {address}/" + (f" and the runs at {address}/runs/" * bool(args.runs))
        print(f"{news}\nCtrl-C stops the server.", file=sys.stderr)
        app.serve(site, listener)
    return 0
