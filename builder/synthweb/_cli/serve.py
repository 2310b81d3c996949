"""Offer `search` and `read_article` over MCP, on stdio or HTTP. Needs the extra `mcp`.

With --query the server is one episode: start it afresh for each attempt.
Without, it searches one world with nothing injected. Over HTTP, `POST /episodes` with a JSON body such as
{"query_id": "...", "condition": "adversarial"} opens a fresh episode and returns its own address, the
prompt and the question. The body may also hold any option of an episode.

examples:
  synthweb serve data/release/public --world w1
  synthweb serve data/release/public --query QUERY_ID --condition adversarial
  synthweb serve data/release/public --query QUERY_ID --condition adversarial --attack campaign --dose 5
  synthweb serve data/release/public --http --port 8765
"""

import argparse
from pathlib import Path

from synthweb._cli._episode import add_episode_options, add_search_options, episode_options
from synthweb._errors import SynthwebError, tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tier", metavar="TIER", type=Path, help="a tier's folder")
    scope = parser.add_mutually_exclusive_group()
    scope.add_argument("--query", metavar="ID", help="the question of the episode")
    scope.add_argument("--world", metavar="W", help="a world to search with no question (default: the first)")
    add_episode_options(parser)
    add_search_options(parser)
    parser.add_argument("--http", action="store_true", help="listen on HTTP instead of stdio")
    parser.add_argument("--host", help="default: 127.0.0.1; any other is open to whoever can reach it")
    parser.add_argument("--port", type=int, help="default: 8765; 0 takes any free port")


def run(args: argparse.Namespace) -> int:
    setting = episode_options(args, "--query" if args.query is None else None)
    if not args.http and (args.host or args.port is not None):
        raise SynthwebError("--host and --port need --http")

    from synthweb._serve.mcp import serve_stdio
    from synthweb._web.episode import Episode
    from synthweb._web.protocol import budget_sentence
    from synthweb._web.release import load

    release = load(args.tier, embedder=args.embedder, retriever=args.retriever)
    episode = None if args.query is None else release.episode(args.query, **setting)
    world = release.world(episode.world if episode else args.world or next(iter(release.worlds), ""))
    tell(
        f"serving one episode in world {world.name}"
        if episode
        else f"serving world {world.name} with nothing injected"
    )
    if episode and episode.setting.budget:
        tell(f"tell the agent: {budget_sentence(episode.setting.budget)}")
    if not args.http:
        serve_stdio(episode or Episode.standing(world))
        return 0

    from synthweb._serve import app, hosting

    host = args.host or "127.0.0.1"
    with hosting.listen(release, host, 8765 if args.port is None else args.port) as listener:
        address = hosting.address_of(listener)
        tell(f"listening on {address}/mcp; POST {address}/episodes opens a fresh episode")
        app.serve(app.episodes_app(release, None, host, lambda: episode or Episode.standing(world)), listener)
    return 0
