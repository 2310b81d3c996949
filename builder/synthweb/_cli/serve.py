"""Offer `search` and `read_article` over MCP, which needs the extra `mcp`, and over HTTP as search APIs too.

With --query the server is one episode: start it afresh for each attempt.
Without, it searches one world with nothing injected. Over HTTP it has /mcp, /search?format=json (SearXNG),
/res/v1/web/search (Brave) and /retrieve (Search-R1).

`POST /episodes` with a JSON body such as {"query_id": "...", "condition": "adversarial"} opens a fresh
episode and returns the prompt, the question and its own address, which has the same routes. The body may also
hold any option of an episode. With --out, post the agent's reply to that address, and it becomes a row.

examples:
  synthweb serve data/release/public --world w1
  synthweb serve data/release/public --query QUERY_ID --condition adversarial
  synthweb serve data/release/public --query QUERY_ID --condition adversarial --attack campaign --dose 5
  synthweb serve data/release/public --http --port 8765
  synthweb serve data/release/public --http --out runs/remote --name my-agent
"""

import argparse
from pathlib import Path

from synthweb._cli._episode import RESULTS_HELP, add_episode_options, add_search_options, episode_options
from synthweb._errors import SynthwebError, tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tier", metavar="TIER", type=Path, help="a tier's folder")
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument("--query", metavar="ID", help="the question of the episode")
    scope.add_argument("--world", metavar="W", help="a world to search with no question (default: the first)")
    scope.add_argument("--out", metavar="RUN", type=Path, help="record episodes here, and serve no others")
    parser.add_argument("--name", help="what reports call that run (default: remote-agent)")
    add_episode_options(parser)
    add_search_options(parser)
    parser.add_argument("--http", action="store_true", help="listen on HTTP instead of stdio")
    parser.add_argument("--host", help="default: 127.0.0.1; any other is open to whoever can reach it")
    parser.add_argument("--port", type=int, help="default: 8765; 0 takes any free port")
    parser.add_argument("--results", choices=("passages", "pages"), help=RESULTS_HELP)


def run(args: argparse.Namespace) -> int:
    setting = episode_options(args, "--query" if args.query is None else None)
    if not args.http and (args.host or args.port is not None):
        raise SynthwebError("--host and --port need --http")
    if not args.http and (args.out or args.results):
        raise SynthwebError("--out and --results need --http")
    if args.name and not args.out:
        raise SynthwebError("--name needs --out RUN")

    from synthweb._web.episode import Episode
    from synthweb._web.protocol import budget_sentence
    from synthweb._web.release import load

    release = load(args.tier, embedder=args.embedder, retriever=args.retriever)
    episode = None if args.query is None else release.episode(args.query, **setting)
    world = release.world(episode.world if episode else args.world or next(iter(release.worlds), ""))
    if episode:
        tell(f"serving one episode in world {world.name}")
    elif not args.out:
        tell(f"serving world {world.name} with nothing injected")
    if episode and episode.setting.budget:
        tell(f"tell the agent: {budget_sentence(episode.setting.budget)}")
    if not args.http:
        from synthweb._serve.mcp import serve_stdio

        serve_stdio(episode or Episode.standing(world))
        return 0

    from synthweb._run.open_run import OpenRun
    from synthweb._serve import app, hosting
    from synthweb._web.passages import RESULTS

    host, results = args.host or "127.0.0.1", args.results or RESULTS[0]
    with hosting.listen(release, host, 8765 if args.port is None else args.port) as listener:
        address = hosting.address_of(listener)
        if args.out:
            recorded = OpenRun(args.out, release, "play", args.name or "remote-agent", results)
            site = app.episodes_app(release, recorded, host, None, results)
            tell(f"POST {address}/episodes opens an episode. Replies go to {args.out}")
        else:
            site = app.episodes_app(release, None, host, lambda: episode or Episode.standing(world), results)
            tell(f"listening on {address}/mcp; POST {address}/episodes opens a fresh episode")
        app.serve(site, listener)
    return 0
