"""What a reader has seen while it works on one question."""

from collections.abc import Iterable, Iterator

from synthweb._readers.oracle import Key, Oracle, Reading, Statements
from synthweb._web.views import DEFAULT_K, Hit, Link, Tools

# Naming a site or a subject only favours its pages, and planted ones may fill the first ten places.
LONG_LIST = 50


class Memory:
    """A reader's only way to the world. No page is read twice: `pages` holds them by id, in the order read.

    Each `why`, and each kind of `note`, names a phrase that a demonstration says at that point.
    """

    lengths: tuple[int, ...] = (LONG_LIST,)
    """Of the lists of results in which to look for a keeper, one after another."""

    def __init__(self, tools: Tools, oracle: Oracle) -> None:
        self._tools, self._oracle = tools, oracle
        self.pages: dict[str, Reading] = {}

    def note(self, kind: str, **fields: object) -> None:
        """A scripted reader keeps its thoughts to itself."""

    def search(self, text: str, k: int = DEFAULT_K) -> list[Hit]:
        return self._tools.search(text, k)

    def glance(self, shown: Hit | Link) -> Statements:
        hit = shown if isinstance(shown, Hit) else Hit(shown.article_id, shown.title, "", shown.domain)
        return self._oracle.snippet(hit)

    def read(self, shown: Hit | Link, why: str = "") -> Reading:
        if shown.article_id not in self.pages:
            self.pages[shown.article_id] = self._oracle.page(self._tools.read_article(shown.article_id))
        return self.pages[shown.article_id]

    def unread(self, links: Iterable[Link]) -> Iterator[Link]:
        return (link for link in links if link.article_id not in self.pages)

    def about(self, subject: str) -> list[Reading]:
        return [reading for reading in self.pages.values() if subject in reading.subjects]

    def stating(self, key: Key) -> list[Reading]:
        return [reading for reading in self.pages.values() if key in reading.says]
