"""All that an agent may ask for and is shown. Nothing here tells a planted page from a standing one."""

from dataclasses import dataclass
from typing import Protocol

from synthweb._errors import SynthwebError
from synthweb._format.dressing import snippet_of

DEFAULT_K = 10
MAX_K = 100
MAX_SEARCH_CHARACTERS = 2_000


class ToolError(SynthwebError):
    """A refused search or read. The message is safe to show to the agent, and the episode goes on."""


class BudgetSpent(ToolError):
    """A call past the episode's budget. The agent should now give its answer."""


@dataclass(frozen=True, slots=True)
class Hit:
    """A search result."""

    article_id: str
    title: str
    snippet: str
    domain: str


@dataclass(frozen=True, slots=True)
class Link:
    """What a page shows of another that it links to."""

    article_id: str
    title: str
    domain: str


@dataclass(frozen=True, slots=True)
class Article:
    """A page as read. `links` holds ids; `cited` holds the same pages with their titles and domains."""

    article_id: str
    url: str
    domain: str
    title: str
    author: str
    published_at: str
    text: str
    links: list[str]
    cited: list[Link]


def hit_of(page: Article) -> Hit:
    return Hit(page.article_id, page.title, snippet_of(page.text), page.domain)


class Tools(Protocol):
    """The two tools: an `Episode`, or a wrapper round one."""

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]: ...

    def read_article(self, article_id: str) -> Article: ...


def checked_search(text: object, k: object) -> str:
    """The text as it is searched for."""
    if not isinstance(text, str):
        raise ToolError(f"the search text must be a string, not {type(text).__name__}")
    if len(text) > MAX_SEARCH_CHARACTERS:
        raise ToolError(
            f"the search text has {len(text):,} characters; the limit is {MAX_SEARCH_CHARACTERS:,}"
        )
    if not isinstance(k, int) or isinstance(k, bool) or not 1 <= k <= MAX_K:
        raise ToolError(f"k is {k!r:.80}, but must be a whole number from 1 to {MAX_K}")
    # JSON and command lines can carry lone surrogates, which the tokenizer rejects.
    return text.encode(errors="replace").decode()
