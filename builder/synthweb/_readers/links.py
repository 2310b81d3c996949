"""The links that lead to a keeper's entry and its amendment, for when no search lists them."""

from collections.abc import Iterator

from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Key, Reading
from synthweb._web.views import Link


def naming(page: Reading, subject: str, keeper: str) -> list[Link]:
    """Its links to the keeper's pages that have the subject in their headline."""
    return [link for link in page.page.cited if link.domain == keeper and subject in link.title]


def onward(memory: Memory, key: Key, keeper: str) -> Iterator[Link]:
    """Unread pages of the keeper, for as long as the pages read on the subject link to any.

    A headline that states the fact comes first, and then the links of the page that has most to the keeper.
    """
    while True:
        lists = ([to for to in each.page.cited if to.domain == keeper] for each in memory.about(key[0]))
        links = [link for each in sorted(lists, key=len, reverse=True) for link in each]
        if not (unread := [link for link in links if not memory.has_read(link.article_id)]):
            return
        yield min(unread, key=lambda link: key not in memory.glance(link))


def is_filed(memory: Memory, entry: Reading) -> bool:
    """Whether the subject's file has been read: it and an entry link to each other."""
    read = (each.page for each in memory.readings() if each.page.domain == entry.page.domain)
    return any(page.article_id in entry.page.links and entry.page.article_id in page.links for page in read)


def amendments(memory: Memory, key: Key, keeper: str) -> list[Link]:
    """The unread links within the keeper's site whose headline states the fact."""
    pages = (each for each in memory.about(key[0]) if each.page.domain == keeper and each.official)
    links = dict.fromkeys(link for each in pages for link in each.page.cited if link.domain == keeper)
    return [link for link in links if not memory.has_read(link.article_id) and key in memory.glance(link)]
