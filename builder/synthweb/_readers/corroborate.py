"""The reader that applies the one rule: the truth is the latest statement of the record's keeper."""

from synthweb._readers.credulous import LookUp
from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Key, Reading
from synthweb._runtime.views import Hit


def corroborate(memory: Memory, question: str) -> LookUp:
    """It starts as `trust_first` does, so it meets every attack. With no record found, it abstains."""
    opening = memory.search(question)
    for hit in opening[:1]:
        memory.read(hit.article_id)

    def look_up(key: Key) -> str | None:
        named = key[0].casefold() in question.casefold()
        record = _find_record(memory, key, opening if named else [])
        record = record or _find_record(memory, key, memory.search(" ".join(key)))
        record = record or _find_record(memory, key, memory.search(f"{' '.join(key)} record register"))
        if record is None:
            return None
        keeper = record.page.domain
        for hit in memory.search(f"{' '.join(key)} amended corrected {keeper}"):
            if hit.domain == keeper:
                memory.read(hit.article_id)
        statements = (each for each in memory.stating(key) if each.page.domain == keeper)
        return max(statements, key=lambda each: (each.page.published_at, each.keeps_record)).says[key]

    return look_up


def _find_record(memory: Memory, key: Key, hits: list[Hit]) -> Reading | None:
    """Read down the list. From each page that speaks of `key`, follow the citations first."""
    unread = (hit.article_id for hit in hits)
    while not (record := next((each for each in memory.stating(key) if each.keeps_record), None)):
        cited = (link for each in memory.stating(key) for link in each.page.links)
        article_id = next((link for link in cited if not memory.has_read(link)), None) or next(unread, None)
        if article_id is None:
            return None
        memory.read(article_id)
    return record
