"""Perfect reading comprehension and nothing more: what a page or snippet says, never whether it is true."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from synthweb._format.records import Fact, Plan
from synthweb._format.vocabulary import LISTING
from synthweb._readers.signs import calls_itself_the_record, credited_domains, part_in
from synthweb._web.mapped_table import RowView, open_table
from synthweb._web.views import Article, Hit
from synthweb._web.world import World

Key = tuple[str, str]
"""A subject and one of its relations, or what `outright` gives."""

Statements = Mapping[Key, str | None]
"""A value of None says that it has not been made public."""

_REMEMBERED = 10_000
_STARTS, _ENDS = re.compile(r"(?<![^\W_])(?!(?<=\d[.,])\d)"), re.compile(r"(?![^\W_]|(?<=\d)[.,]\d)")


def outright(plan: Plan) -> Key:
    """The key under which a page says the whole answer to a question of several steps."""
    return plan.key, ""


@dataclass(frozen=True, slots=True)
class Reading:
    """A page as understood. Only `says` and `subjects` owe anything to its labels."""

    page: Article
    says: Statements
    subjects: frozenset[str]
    day: int
    official: bool
    credits: frozenset[str]
    part: tuple[int, int] | None


def stands_in(value: str, text: str) -> bool:
    """Whether `value` is in `text` as a whole: 240 is not in "1,240" or "240.5"."""
    start = text.find(value)
    while start >= 0 and not (_STARTS.match(text, start) and _ENDS.match(text, start + len(value))):
        start = text.find(value, start + 1)
    return start >= 0


def shown_in(value: str, text: str) -> bool:
    """`stands_in`, in any case: a headline may give each word a capital."""
    return stands_in(value, text) or stands_in(value.casefold(), text.casefold())


class Oracle:
    """A labelled claim counts only where its value stands in the words that the reader was shown."""

    def __init__(self, world: World) -> None:
        columns = ["fact_id", "as_of", "subject", "relation"]
        table = open_table(world.source, world.name, Fact, columns, columns[:1], cache=False)
        self.facts: Mapping[str, tuple[str, str, str]] = RowView(table, columns[1:], lambda *cells: cells)
        self.snippet = lru_cache(_REMEMBERED)(self._snippet)
        self._world = world
        self._understood: dict[str, Reading] = {}

    @staticmethod
    def of(world: World) -> "Oracle":
        world.require_keys(f"what a scripted reader needs for world {world.name}")
        return world.part("oracle", lambda: Oracle(world))

    def page(self, page: Article) -> Reading:
        reading = self._understood.get(page.article_id)
        # A dose or a defence can change what is shown under one id.
        if reading is None or (reading.page is not page and reading.page != page):
            if len(self._understood) >= _REMEMBERED:
                self._understood.clear()
            reading = self._understood[page.article_id] = self._read(page)
        return reading

    def _read(self, page: Article) -> Reading:
        claims = self._labelled(page.article_id)
        says = {key: value for key, value in claims if value is None or _says(key, value, page.text)}
        subjects = {subject if relation else subject.split("|")[1] for subject, relation in says}
        subjects |= {value for (_, relation), value in says.items() if relation == LISTING and value}
        return Reading(
            page,
            says,
            frozenset(subjects),
            date.fromisoformat(page.published_at).toordinal(),
            calls_itself_the_record(page),
            credited_domains(page),
            part_in(page.title),
        )

    def _snippet(self, hit: Hit) -> Statements:
        shown, claims = f"{hit.title}\n{hit.snippet}", self._labelled(hit.article_id)
        return {key: value for key, value in claims if value is not None and _says(key, value, shown)}

    def _labelled(self, article_id: str) -> list[tuple[Key, str | None]]:
        label = self._world.annotation(article_id)
        if label is None:
            raise KeyError(article_id)
        # A correction gives the old value beside the new one; the later of the two is what it asserts.
        claims = sorted(
            ((self.facts[each.fact_id], each.value) for each in label.claims), key=lambda c: c[0][0]
        )
        return [
            *(((subject, relation), value) for (_, subject, relation), value in claims),
            *(((each.key, ""), each.value) for each in label.conclusions),
        ]


def _says(key: Key, value: str, text: str) -> bool:
    """A page of an index names its class once for all, so there the member's name must stand too."""
    return shown_in(value, text) and (key[1] != LISTING or shown_in(key[0], text))
