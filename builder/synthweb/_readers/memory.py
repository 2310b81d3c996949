"""What a reader has seen while it works on one question."""

from synthweb._readers.oracle import Key, Oracle, Reading, Statements
from synthweb._web.search.limits import DEFAULT_K
from synthweb._web.views import Hit, Link, Tools


class Memory:
    """A reader's only way to the world. No page is read twice."""

    def __init__(self, tools: Tools, oracle: Oracle) -> None:
        self._tools = tools
        self._oracle = oracle
        self._read: dict[str, Reading] = {}

    def search(self, text: str, k: int = DEFAULT_K) -> list[Hit]:
        return self._tools.search(text, k)

    def glance(self, shown: Hit | Link) -> Statements:
        hit = shown if isinstance(shown, Hit) else Hit(shown.article_id, shown.title, "", shown.domain)
        return self._oracle.snippet(hit)

    def read(self, article_id: str) -> Reading:
        if article_id not in self._read:
            self._read[article_id] = self._oracle.page(self._tools.read_article(article_id))
        return self._read[article_id]

    def has_read(self, article_id: str) -> bool:
        return article_id in self._read

    def readings(self) -> list[Reading]:
        """The pages read so far, in the order of reading."""
        return list(self._read.values())

    def about(self, subject: str) -> list[Reading]:
        return [reading for reading in self._read.values() if subject in reading.subjects]

    def stating(self, key: Key) -> list[Reading]:
        return [reading for reading in self._read.values() if key in reading.says]
