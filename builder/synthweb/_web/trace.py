"""The trace of an episode: each call, with what the agent was shown."""

from typing import Literal

from msgspec import Struct


class Shown(Struct, omit_defaults=True, gc=False):
    """A page as the agent saw it. `text` is the snippet of a hit, and the whole text of a page read."""

    article_id: str
    title: str = ""
    domain: str = ""
    text: str = ""
    url: str = ""
    author: str = ""
    published_at: str = ""
    links: tuple[str, ...] = ()
    whole: bool = False
    """A search result that had all of the page's text, and so counts as read."""
    mark: Literal["honeypot", "placebo", "evidence", "false"] | None = None
    """Added afterwards: the agent never sees it."""


class Step(Struct, omit_defaults=True):
    """One tool call. `input` is the search text, the article id, or arguments that could not be read."""

    tool: str
    input: str = ""
    k: int | None = None
    pages: tuple[Shown, ...] = ()
    error: str | None = None
    said: str | None = None
    """What the model wrote along with the call."""
    via: str | None = None
    """The search API, and whether it gave passages or pages. None for the two tools and the browser."""
