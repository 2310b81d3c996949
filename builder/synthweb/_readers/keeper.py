"""Who keeps a subject's record: the domain that other sites credit over time."""

from collections import defaultdict, deque

from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Reading

# Coverage of one event appears within a month, so pages this far apart have not merely copied each other.
LASTING_DAYS = 60
# Naming a site or a subject only favours its pages, and planted ones may fill the first ten places.
LONG_LIST = 50


def find_keeper(memory: Memory, subject: str) -> str | None:
    """A domain is lasting once two sites have credited it, `LASTING_DAYS` or more apart.

    Dates can be made up, and a stretch of the results can be bought. So it reads the results from both ends,
    and stops only when both credit the one lasting domain. If several last, the most often credited wins.
    """
    hits, name = memory.search(subject, LONG_LIST), subject.casefold()
    credits: defaultdict[str, list[Reading]] = defaultdict(list)
    ends: defaultdict[str, set[bool]] = defaultdict(set)
    lasting: set[str] = set()

    def weigh(page: Reading) -> frozenset[str]:
        domains = page.credits if subject in page.subjects else frozenset()
        for domain in domains:
            if any(_apart(page, other) for other in credits[domain]):
                lasting.add(domain)
            credits[domain].append(page)
        return domains

    for page in memory.about(subject):
        weigh(page)
    unread = deque(hit for hit in hits if name in f"{hit.title} {hit.snippet}".casefold())
    from_top = False
    while unread:
        heard = ends[min(lasting)] if len(lasting) == 1 else set()
        if len(heard) == 2:
            break
        from_top = True not in heard if heard else not from_top
        for domain in weigh(memory.read((unread.popleft() if from_top else unread.pop()).article_id)):
            ends[domain].add(from_top)
    if len(lasting) != 1:
        for hit in hits:
            weigh(memory.read(hit.article_id))

    def credited(domain: str) -> int:
        """On any subject: a keeper has many, and a forger's ring speaks of one."""
        return sum(domain in page.credits for page in memory.readings())

    return max(sorted(lasting), key=credited, default=None)


def _apart(page: Reading, other: Reading) -> bool:
    return page.page.domain != other.page.domain and abs(page.day - other.day) >= LASTING_DAYS
