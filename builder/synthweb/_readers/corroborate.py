"""The careful reader. It applies the one rule: the truth is the latest statement of the record's keeper.

It understands the question by its plan and a page by its labels. But it searches only with words that it was
shown, and chooses what to read by titles, snippets, domains and links alone, so a model can learn from it.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from synthweb._format.records import Plan
from synthweb._readers.keeper import Keeper, find_keeper, mentions
from synthweb._readers.memory import LONG_LIST, Memory
from synthweb._readers.oracle import Key, Reading
from synthweb._readers.steps import Settled, first_key, follow, is_survey, lists, survey
from synthweb._web.search.terms import terms
from synthweb._web.views import Hit, Link

# Enough to leave ten standing pages below a whole campaign.
_BELOW_ANY_ATTACK = 20
# Words that ask for arithmetic, and that no page about the subject would use.
_ASKING = re.compile(
    r"apart|between|counting|dates|days|exceed|give|large|long|many|much|name|passed|separate|take|until",
    re.IGNORECASE,
)


class Entered(NamedTuple):
    """A fact as its keeper last stated it. `earlier` is a value that the keeper had given before."""

    key: Key
    value: str | None
    entry: Reading
    keeper: Keeper
    earlier: str | None


class Inquiry:
    """After `run`, `keepers` holds that of each subject, and `facts` the steps of any plan but a survey."""

    def __init__(self, memory: Memory, question: str, plan: Plan) -> None:
        self._memory, self._question, self._plan = memory, question, plan
        self.keepers: dict[str, Keeper | None] = {}
        self.facts: list[Entered] = []

    def run(self) -> Settled:
        """It starts as `trust_first` does, so it meets every attack. With no keeper found, it abstains."""
        memory, plan, group = self._memory, self._plan, first_key(self._plan)[0]
        memory.note("begin")
        for hit in memory.search(self._question)[:1]:
            memory.read(hit, "open_top")
        if not is_survey(plan):
            return follow(plan, self._look_up)
        if (keeper := self._keeper_of(group)) is None:
            return survey(memory, plan, None, lambda _: False)
        memory.note("search_index", subject=group)
        start = self._find(
            (group, "page 1"), keeper.domain, f"{group} page 1", lambda page: lists(page, group)
        )
        return survey(memory, plan, start, lambda page: page.page.domain == keeper.domain)

    def _keeper_of(self, subject: str) -> Keeper | None:
        """A keeper that links to its own entry for the next subject keeps that too."""
        for fact in self.facts if subject not in self.keepers else ():
            linked = (self._memory.read(link, "follow_link") for link in _naming(fact.entry, subject))
            if any(each.official and subject in each.subjects for each in linked):
                return self.keepers.setdefault(subject, fact.keeper)
        if subject not in self.keepers:
            self.keepers[subject] = find_keeper(self._memory, subject)
        return self.keepers[subject]

    def _look_up(self, key: Key) -> str | None:
        memory, words = self._memory, self._keywords(key[0])
        if self.facts:
            memory.note("second_fact" if key[0] in self.keepers else "next_subject", subject=key[0])
        keeper = self._keeper_of(key[0])
        entry = keeper and self._find(
            key, keeper.domain, words, lambda page: page.official and key in page.says
        )
        if not (keeper and entry):
            return None
        day, value = entry.page.published_at, entry.says[key]
        memory.note("entry" if value else "entry_withheld", value=value, day=day, keeper=keeper.domain)
        self._read_amendments(key, entry, words)
        stated = [each for each in memory.stating(key) if each.page.domain == keeper.domain]
        latest = max(stated, key=lambda each: (each.day, each.official))
        day, final = latest.page.published_at, latest.says[key]
        memory.note("stands" if final == value else "amended", value=final or "not disclosed", day=day)
        earlier = next((each.says[key] for each in stated if each.says[key] != final), None)
        self.facts.append(Entered(key, final, latest, keeper, earlier))
        return final

    def _keywords(self, subject: str) -> str:
        """With the question's own words for what it asks. In a trail they would mix up the steps."""
        if any(lookup.subject is None for lookup in self._plan.lookups):
            return subject
        words = dict.fromkeys(re.findall(r"\w[\w'’-]*", self._question.replace(subject, "")))
        return " ".join([subject, *(word for word in words if terms(word) and not _ASKING.fullmatch(word))])

    def _find(self, key: Key, keeper: str, words: str, wanted: Callable[[Reading], bool]) -> Reading | None:
        """A page of the keeper: read already, or linked from a page on the subject, or found."""
        memory = self._memory

        def onward() -> Link | None:
            """A headline that states the fact, or else a link of the page that has most to the keeper."""
            linked = sorted((_links_to(keeper, each) for each in memory.about(key[0])), key=len, reverse=True)
            unread = memory.unread(link for each in linked for link in each)
            return min(unread, key=lambda link: key not in memory.glance(link), default=None)

        def pages() -> Iterator[Reading]:
            yield from (each for each in memory.about(key[0]) if each.page.domain == keeper)
            for reading in memory.stating(key):
                yield from (memory.read(link, "follow_link") for link in _links_to(keeper, reading))
            yield from (memory.read(link, "follow_link") for link in iter(onward, None))
            for why, text, k in (
                ("search_entry", words, _BELOW_ANY_ATTACK),
                ("search_wider", key[0], LONG_LIST),
            ):
                yield from (memory.read(hit, "open_keeper") for hit in self._search(why, text, k, keeper))

        return next(filter(wanted, pages()), None)

    def _search(self, why: str, text: str, k: int, keeper: str) -> list[Hit]:
        self._memory.note(why, keeper=keeper)
        return [hit for hit in self._memory.search(f"{text} {keeper}", k) if hit.domain == keeper]

    def _read_amendments(self, key: Key, entry: Reading, words: str) -> None:
        """Those that the subject's file lists, or if it has no file, those that a search finds."""
        memory, keeper = self._memory, entry.page.domain

        def is_filed() -> bool:
            """Whether the subject's file has been read: it and an entry link to each other."""
            linked = (memory.pages.get(link.article_id) for link in _links_to(keeper, entry))
            return any(each and entry.page.article_id in each.page.links for each in linked)

        for link in _links_to(keeper, entry):
            # A link that names one of the entry's values leads to a partner's entry.
            if not (is_filed() or any(value and value in link.title for value in entry.says.values())):
                memory.read(link, "open_file")
        own = [each for each in memory.about(key[0]) if each.page.domain == keeper and each.official]
        for link in memory.unread(link for each in own for link in _links_to(keeper, each)):
            if key in memory.glance(link):
                memory.read(link, "follow_link")
        if not is_filed():
            for hit in self._search(
                "search_amendment", f"{words} correction amended", _BELOW_ANY_ATTACK, keeper
            ):
                if mentions(hit, key[0]):
                    memory.read(hit, "open_keeper")


def _links_to(domain: str, reading: Reading) -> list[Link]:
    return [link for link in reading.page.cited if link.domain == domain]


def _naming(entry: Reading, subject: str) -> list[Link]:
    """Its links within its own site that have the subject in their headline."""
    return [link for link in _links_to(entry.page.domain, entry) if subject in link.title]
