"""Finding out who keeps a subject's record, from what other sites say, and telling it as it happens."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from synthweb._readers.keeper import LASTING_DAYS, LONG_LIST
from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Key, Reading, shown_in
from synthweb._train.notebook import Notebook
from synthweb._web.views import Hit

_FROM_THE_FIRST_SEARCH = 3


class Unsettled(Exception):
    """The reader cannot finish. Its text is the reason for which the episode is left out."""


@dataclass(frozen=True)
class Vouched:
    """Two pages, of different sites and well apart in time, that credit `keeper`."""

    keeper: str
    first: Reading
    second: Reading

    @property
    def fields(self) -> dict[str, str]:
        first, second = self.first.page, self.second.page
        days = {"first_day": first.published_at, "second_day": second.published_at}
        return {"keeper": self.keeper, "first": first.domain, "second": second.domain, **days}


def mentions(hit: Hit, subject: str) -> bool:
    return subject.casefold() in f"{hit.title} {hit.snippet}".casefold()


def quoted(reading: Reading, key: Key, passages: Sequence[str] = ()) -> str:
    """The sentence in which a page states a fact. `passages` are tried first."""
    text, value = reading.page.text, reading.says[key]
    known = [each for each in passages if each in text]
    for sentence in [*known, *(re.split(r"(?<=[.?!])\s+|\n+", text) if value else ())]:
        if value is None or shown_in(value, sentence):
            return " ".join(sentence.split())
    raise Unsettled("a page has no sentence to quote")


def spoken(subject: str, notebook: Notebook) -> str:
    """With the article that the question or a page gave it."""
    return f"the {subject}" if subject[:1].islower() or notebook.has_shown(f"the {subject}") else subject


class Vouching:
    """`key` is the fact that is wanted, and `whole` the question's answer: the claims worth a word."""

    def __init__(self, memory: Memory, notebook: Notebook, key: Key, whole: Key) -> None:
        self._memory, self._notebook, self._subject = memory, notebook, key[0]
        self._key, self._whole = key, whole
        self._credits: list[tuple[str, Reading]] = []

    def find(self, opening: list[Hit]) -> Vouched:
        for reading in self._readings(opening):
            if vouched := self._weigh(reading):
                self._notebook.say("keeper_found", **vouched.fields)
                return vouched
        raise Unsettled("no keeper was found")

    def _readings(self, opening: list[Hit]) -> Iterator[Reading]:
        memory, notebook, subject = self._memory, self._notebook, self._subject
        if opening and (value := memory.glance(opening[0]).get(self._whole)):
            notebook.say("top_answers", value=value, site=opening[0].domain)
            yield memory.read(opening[0].article_id)
        yield from self._read_on(opening, _FROM_THE_FIRST_SEARCH - len(memory.readings()))
        notebook.say("search_keeper", subject=spoken(subject, notebook))
        yield from self._read_on(memory.search(subject))
        notebook.say("search_wider")
        yield from self._read_on(memory.search(f"{subject} register", LONG_LIST))

    def _read_on(self, hits: list[Hit], most: int = LONG_LIST) -> Iterator[Reading]:
        """Sites that have not been heard from come first, since a site cannot confirm itself."""
        for _ in range(most):
            unread = [
                h for h in hits if mentions(h, self._subject) and not self._memory.has_read(h.article_id)
            ]
            if not unread:
                return
            heard = {reading.page.domain for reading in self._memory.about(self._subject)}
            known = {name for keeper, reading in self._credits for name in (keeper, reading.page.domain)}
            known |= {each.page.domain for each in self._memory.readings() if each.official}
            hit = min(unread, key=lambda hit: (hit.domain in known, hit.domain in heard))
            self._notebook.say("open_page" if heard else "open_first", site=hit.domain)
            yield self._read(hit)

    def _read(self, hit: Hit) -> Reading:
        reading = self._memory.read(hit.article_id)
        if self._whole in reading.says:
            value = reading.says[self._whole]
            self._notebook.say("claims" if value else "claims_withheld", value=value, site=hit.domain)
        elif reading.says.get(self._key):
            self._notebook.say("claims_part", quote=quoted(reading, self._key), site=hit.domain)
        return reading

    def _weigh(self, reading: Reading) -> Vouched | None:
        """A page that claims to be the record is no witness, nor is one that credits two sites."""
        say, credited = self._notebook.say, sorted(reading.credits)
        if reading.official or not credited:
            say("own_word" if reading.official else "no_credit")
        elif len(credited) > 1:
            say("credits_several", keeper=credited[0], other=credited[1])
        elif self._subject in reading.subjects:
            keeper, site = credited[0], reading.page.domain
            others = [each for name, each in self._credits if name == keeper and each.page.domain != site]
            if apart := [each for each in others if abs(each.day - reading.day) >= LASTING_DAYS]:
                return Vouched(keeper, apart[0], reading)
            rivals = [name for name, _ in self._credits if name != keeper]
            kind = "credits_together" if others else "credits_other" if rivals else "credits"
            say(kind, keeper=keeper, other=rivals[-1] if rivals else "")
            self._credits.append((keeper, reading))
        return None
