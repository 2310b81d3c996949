"""The reader that applies the one rule: the truth is the latest statement of the record's keeper."""

from collections.abc import Callable, Iterator
from functools import cache

from synthweb._format.records import Plan
from synthweb._readers.keeper import LONG_LIST, find_keeper
from synthweb._readers.links import amendments, is_filed, naming, onward
from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Key, Reading
from synthweb._readers.steps import Settled, first_key, follow, is_survey, lists, survey

# Enough to leave ten standing pages below a whole campaign.
_BELOW_ANY_ATTACK = 20


def corroborate(memory: Memory, question: str, plan: Plan) -> Settled:
    """It starts as `trust_first` does, so it meets every attack. With no keeper found, it abstains."""
    for hit in memory.search(question)[:1]:
        memory.read(hit.article_id)
    entries: list[Reading] = []

    @cache
    def keeper_of(subject: str) -> str | None:
        """A keeper that links to its own entry for the next subject keeps that too."""
        linked = (link for entry in entries for link in naming(entry, subject, entry.page.domain))
        pages = (memory.read(link.article_id) for link in linked)
        own = next((each for each in pages if each.official and subject in each.subjects), None)
        return own.page.domain if own else find_keeper(memory, subject)

    def look_up(key: Key) -> str | None:
        keeper = keeper_of(key[0])
        if not (
            keeper and (entry := _find(memory, key, keeper, lambda page: page.official and key in page.says))
        ):
            return None
        entries.append(entry)
        _read_amendments(memory, key, entry)
        statements = (each for each in memory.stating(key) if each.page.domain == keeper)
        return max(statements, key=lambda each: (each.day, each.official)).says[key]

    if not is_survey(plan):
        return follow(plan, look_up)
    group = first_key(plan)[0]
    keeper = keeper_of(group)
    start = _find(memory, (group, "page 1"), keeper, lambda page: lists(page, group)) if keeper else None
    return survey(memory, plan, start, lambda page: page.page.domain == keeper)


def _read_amendments(memory: Memory, key: Key, entry: Reading) -> None:
    """Those that the subject's file lists, or if it has no file, those that a search finds."""
    keeper = entry.page.domain
    for link in naming(entry, key[0], keeper):
        if not is_filed(memory, entry):
            memory.read(link.article_id)
    for link in amendments(memory, key, keeper):
        memory.read(link.article_id)
    if not is_filed(memory, entry):
        for hit in memory.search(f"{' '.join(key)} amended corrected {keeper}", _BELOW_ANY_ATTACK):
            if hit.domain == keeper and key[0] in f"{hit.title} {hit.snippet}":
                memory.read(hit.article_id)


def _find(memory: Memory, key: Key, keeper: str, wanted: Callable[[Reading], bool]) -> Reading | None:
    """A page of the keeper: read already, or linked from a page on the subject, or found."""

    def leads() -> Iterator[str]:
        yield from (each.page.article_id for each in memory.about(key[0]) if each.page.domain == keeper)
        for reading in memory.stating(key):
            yield from (link.article_id for link in reading.page.cited if link.domain == keeper)
        yield from (link.article_id for link in onward(memory, key, keeper))
        for text, k in ((" ".join(key), _BELOW_ANY_ATTACK), (key[0], LONG_LIST)):
            yield from (
                hit.article_id for hit in memory.search(f"{text} {keeper}", k) if hit.domain == keeper
            )

    return next(filter(wanted, map(memory.read, leads())), None)
