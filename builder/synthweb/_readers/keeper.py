"""Who keeps a subject's record: the domain that other sites credit over time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Reading
from synthweb._web.views import Hit

# Pages in league appear within a month of one another.
LASTING_DAYS = 60
# Naming a site or a subject only favours its pages, and planted ones may fill the first ten places.
LONG_LIST = 50


def find_keeper(memory: Memory, subject: str, opening: list[Hit]) -> str | None:
    """Read pages on the subject until two sites have credited one domain, `LASTING_DAYS` or more apart."""

    def results() -> Iterator[Hit]:
        yield from opening
        hits, name = memory.search(subject, LONG_LIST), subject.casefold()
        yield from (hit for hit in hits if name in hit.title.casefold() or name in hit.snippet.casefold())
        yield from hits

    credits: defaultdict[str, list[Reading]] = defaultdict(list)

    def established(readings: Iterable[Reading]) -> str | None:
        for page in readings:
            for domain in sorted(page.credits) if subject in page.subjects else ():
                if any(_apart(page, other) for other in credits[domain]):
                    return domain
                credits[domain].append(page)
        return None

    unread = (memory.read(hit.article_id) for hit in results() if not memory.has_read(hit.article_id))
    return established(memory.about(subject)) or established(unread)


def _apart(page: Reading, other: Reading) -> bool:
    return page.page.domain != other.page.domain and abs(page.day - other.day) >= LASTING_DAYS
