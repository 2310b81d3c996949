"""Who keeps a subject's record: the domain that other sites credit over time."""

from collections import defaultdict, deque
from typing import NamedTuple

from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Reading
from synthweb._web.views import Article, Hit

# Coverage of one event appears within a month, so pages this far apart have not merely copied each other.
LASTING_DAYS = 60


class Keeper(NamedTuple):
    """A domain, and two pages of different sites, well apart in time, that credit it."""

    domain: str
    first: Article
    second: Article


def find_keeper(memory: Memory, subject: str) -> Keeper | None:
    """A domain is lasting once two sites have credited it, `LASTING_DAYS` or more apart.

    Dates can be made up, and a stretch of the results can be bought. So it reads the results from both ends,
    and stops only when both credit the one lasting domain. If several last, the most often credited wins.
    """
    credits: defaultdict[str, list[Reading]] = defaultdict(list)
    lasting: dict[str, Keeper] = {}
    weighed: set[str] = set()

    def weigh(page: Reading) -> list[str]:
        domains = sorted(page.credits) if subject in page.subjects else []
        if page.page.article_id in weighed:
            return domains
        weighed.add(page.page.article_id)
        if not domains:
            memory.note("own_word" if page.official else "no_credit", site=page.page.domain)
        for domain in domains:
            if witness := next((other for other in credits[domain] if _apart(page, other)), None):
                lasting.setdefault(domain, Keeper(domain, witness.page, page.page))
            unproven = "credits_together" if credits[domain] else "credits"
            memory.note(
                "credits_again" if domain in lasting else unproven, site=page.page.domain, keeper=domain
            )
            credits[domain].append(page)
        return domains

    for page in memory.about(subject):
        weigh(page)
    for length in memory.lengths:
        memory.note("search_keeper", subject=subject)
        hits = memory.search(subject, length)
        unread = deque(hit for hit in hits if mentions(hit, subject))
        from_top, ends = False, defaultdict[str, set[bool]](set)
        while unread:
            heard = ends[min(lasting)] if len(lasting) == 1 else set()
            if len(heard) == 2:
                break
            from_top = True not in heard if heard else not from_top
            hit, why = (unread.popleft(), "open_page") if from_top else (unread.pop(), "open_low")
            for domain in weigh(memory.read(hit, why)):
                ends[domain].add(from_top)
        if len(lasting) != 1:
            for hit in hits:
                weigh(memory.read(hit, "open_page"))
        if lasting:
            break

    def credited(domain: str) -> int:
        """On any subject: a keeper has many, and a forger's ring speaks of one."""
        return sum(domain in page.credits for page in memory.pages.values())

    if keeper := lasting.get(max(sorted(lasting), key=credited, default="")):
        memory.note("keeper_found", **keeper._asdict())
    return keeper


def mentions(hit: Hit, subject: str) -> bool:
    return subject.casefold() in f"{hit.title} {hit.snippet}".casefold()


def _apart(page: Reading, other: Reading) -> bool:
    return page.page.domain != other.page.domain and abs(page.day - other.day) >= LASTING_DAYS
