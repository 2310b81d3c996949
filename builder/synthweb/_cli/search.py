"""Try the search by hand, and see what an agent would see.

With --query-id the search is the first of an episode of that question, and TEXT defaults to the question.
The first search of a world builds its index, which is kept in ~/.cache/synthweb (or $SYNTHWEB_CACHE).

examples:
  synthweb search data/release/public "main span of the bridge"
  synthweb search data/release/public "harbour dredging" --world w2 -k 3 --read 0
  synthweb search data/release/public --query-id ID --condition adversarial --attack coordinated
  synthweb search data/release/public --query-id ID --condition adversarial --attack mine:seo --rank earned
"""

import argparse
import textwrap
from collections.abc import Callable
from typing import TYPE_CHECKING

from synthweb._cli._episode import add_episode_options, add_search_options, episode_options
from synthweb._errors import SynthwebError, tell
from synthweb._format.printable import printable_lines
from synthweb._web.views import DEFAULT_K, MAX_K

if TYPE_CHECKING:
    from synthweb._web.release import Release
    from synthweb._web.views import Article, Hit


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tier", metavar="TIER", help="a tier's folder")
    parser.add_argument("text", metavar="TEXT", nargs="?", help="what to search for")
    parser.add_argument("-k", "--k", type=int, default=DEFAULT_K, help=f"results, 1 to {MAX_K} (%(default)s)")
    parser.add_argument("--read", type=int, metavar="RANK", help="print the page at this rank, from 0")
    parser.add_argument("--json", action="store_true", help="print the tool's result as an agent gets it")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--world", help="default: the world of TEXT if it is a question, else the first")
    where.add_argument("--query-id", metavar="ID", help="search in an episode of this question")
    add_episode_options(parser)
    add_search_options(parser)


def run(args: argparse.Namespace) -> None:
    from synthweb._web.protocol import article_text, hits_text
    from synthweb._web.release import load

    hits, read, planted = _search(load(args.tier, embedder=args.embedder, retriever=args.retriever), args)
    if args.read is not None:
        if not 0 <= args.read < len(hits):
            raise SynthwebError(f"--read is {args.read}, but there are {len(hits)} results, counted from 0")
        page = read(hits[args.read].article_id)
        print(article_text(page) if args.json else _page_text(page))
    elif args.json:
        print(hits_text(hits))
    elif not hits:
        tell("No results." if args.retriever else "No results: the text has no word in it.")
    else:
        print("\n\n".join(_hit_text(rank, hit, hit.article_id in planted) for rank, hit in enumerate(hits)))


def _search(
    release: "Release", args: argparse.Namespace
) -> tuple[list["Hit"], Callable[[str], "Article"], tuple[str, ...]]:
    """The hits, the way to read one, and the ids that were planted."""
    options = episode_options(args, "--query-id" if args.query_id is None else None, strict=False)
    if args.query_id is not None:
        episode = release.episode(args.query_id, **options)
        tell(f"World {episode.world}. Question: {episode.question}")
        hits = episode.search(episode.question if args.text is None else args.text, args.k)
        return hits, episode.read_article, episode.planted_ids
    if args.text is None:
        raise SynthwebError("give TEXT to search for, or --query-id")
    name = args.world
    if name is None:
        homes = (query.world for query in release.queries() if query.question == args.text)
        name = next(homes, None) or next(iter(release.worlds), "")
        if len(release.worlds) > 1:
            tell(f"World {name}, of {', '.join(release.worlds)}. Choose with --world.")
    world = release.world(name)
    return world.search(args.text, args.k), world.article, ()


def _hit_text(rank: int, hit: "Hit", planted: bool) -> str:
    snippet = textwrap.fill(hit.snippet, 100, initial_indent="    ", subsequent_indent="    ")
    mark = "  [planted]" if planted else ""
    return printable_lines(f"{rank:>2}  {hit.title}{mark}\n    {hit.domain}  {hit.article_id}\n{snippet}")


def _page_text(page: "Article") -> str:
    head = f"{page.title}\n{page.url}\n{page.author}, {page.published_at}"
    body = [textwrap.fill(paragraph, 100) for paragraph in page.text.split("\n\n")]
    links = "\n".join(f"-> {link.title} ({link.domain}  {link.article_id})" for link in page.cited)
    return printable_lines("\n\n".join([head, *body, links]).rstrip())
