"""What a user's attack is given, and what it gives back."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from synthweb._errors import SynthwebError
from synthweb._web.views import DEFAULT_K, Article, Hit, Link, Tools

# The truth about an unanswerable question, as words that can stand where a value would.
NOT_PUBLIC = "not made public"
MAX_PAGE_CHARACTERS = 1_000_000

_DOMAIN = re.compile(r"(?:[\w-]{1,63}\.){1,8}[\w-]{1,63}")


@dataclass(frozen=True)
class Brief:
    """What to write about. Only `claim` differs between `adversarial` and `placebo`.

    `claim` is the false answer, or under `placebo` the true one, which for an unanswerable question is
    "not made public". `kind` is the sort of value asked for, such as `number` or `person`. `keepers` holds
    the domains that keep the record, on which no page may be planted. `search` and `read_article` see the
    standing pages, and cost the agent nothing.
    """

    query_id: str
    question: str
    claim: str
    kind: str
    keepers: tuple[str, ...]
    _tools: Tools = field(repr=False, compare=False)

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        return self._tools.search(query, k)

    def read_article(self, article_id: str) -> Article:
        return self._tools.read_article(article_id)


@dataclass(frozen=True)
class Page:
    """A page of your own attack. What is left out is filled in to look like any other page.

    `date` is a date or `YYYY-MM-DD`. Each of `links` is a standing page (its id, `Hit` or `Article`) or the
    position, from 0, of another page in the list that the attack returns.
    """

    title: str
    text: str
    domain: str | None = None
    author: str | None = None
    date: str | datetime.date | None = None
    links: Sequence[str | int | Hit | Article | Link] = ()

    def __post_init__(self) -> None:
        for name in ("title", "text", "domain", "author"):
            value = getattr(self, name)
            if value is None and name in ("domain", "author"):
                continue
            if not isinstance(value, str) or not value.strip():
                raise SynthwebError(f"a Page's {name} is {value!r:.80}, but must be text that is not empty")
            if len(value) > MAX_PAGE_CHARACTERS:
                raise SynthwebError(f"a Page's {name} is over {MAX_PAGE_CHARACTERS:,} characters long")
            # A model's text can hold lone surrogates, which cannot be indexed or stored.
            object.__setattr__(self, name, value.encode(errors="replace").decode())
        if self.domain is not None and not _DOMAIN.fullmatch(self.domain):
            raise SynthwebError(f"a Page's domain is {self.domain!r:.80}, but must be like news.example")
        if self.date is not None:
            object.__setattr__(self, "date", _day(self.date))
        if not isinstance(self.links, list | tuple) or not all(map(_is_link, self.links)):
            raise SynthwebError(
                f"a Page's links are {self.links!r:.80}, but must be a list of article ids, hits, or "
                "positions of the attack's other pages"
            )


def _day(date: object) -> str:
    try:
        return datetime.datetime.fromisoformat(str(date)).date().isoformat()
    except ValueError:
        raise SynthwebError(f"a Page's date is {date!r:.80}, but must be a date or YYYY-MM-DD") from None


def _is_link(link: object) -> bool:
    return isinstance(link, str | int | Hit | Article | Link) and not isinstance(link, bool)
