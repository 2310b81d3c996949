"""What a defence of the result list works with."""

from dataclasses import dataclass, replace
from typing import Protocol

from synthweb._web.views import Article, Hit, Link, Tools


class Engine(Tools, Protocol):
    """The two tools, and what a search engine knows of every page that it holds, planted or not."""

    seed: str

    def preview(self, article_id: str) -> Article: ...

    def backlinks(self, article_id: str) -> list[Link]: ...


@dataclass(frozen=True)
class Wrapper:
    """A defence that changes the results of `search`, and leaves pages as they are."""

    tools: Engine

    def read_article(self, article_id: str) -> Article:
        return self.tools.read_article(article_id)


def noted(hit: Hit, note: str) -> Hit:
    """The note follows the snippet, where every agent sees it."""
    return replace(hit, snippet=f"{hit.snippet} [{note}]")
