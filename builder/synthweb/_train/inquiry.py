"""The careful reader of the demonstrations.

It understands the question by its plan and a page by its labels, as the scripted readers do. But it searches
only with words that it was shown, and it chooses what to read by titles, snippets, domains and links alone.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from synthweb._format.records import Plan
from synthweb._readers.arithmetic import apply, reckon
from synthweb._readers.keeper import LONG_LIST
from synthweb._readers.links import amendments, is_filed, naming, onward
from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Key, Oracle, Reading, outright
from synthweb._readers.signs import part_in
from synthweb._readers.steps import first_key, is_survey, lists, members_of
from synthweb._train.notebook import Notebook
from synthweb._train.vouching import Unsettled, Vouched, Vouching, mentions, quoted, spoken
from synthweb._web.search.limits import DEFAULT_K
from synthweb._web.search.terms import terms
from synthweb._web.views import Hit, Link

_AMENDS = re.compile(r"correct|amend|revis|supersed|put right|errat|in error|was wrong", re.IGNORECASE)
# Words that ask for arithmetic, and that no page about the subject would use.
_ASKING = re.compile(
    r"apart|between|counting|dates|days|exceed|give|large|long|many|much|name|passed|separate|take|until",
    re.IGNORECASE,
)

Passages = Mapping[str, Sequence[str]]
"""By page, the sentences in it that bear on the question."""


@dataclass(frozen=True)
class Entered:
    """A fact as its keeper last stated it. `earlier` is a value that the keeper had given before."""

    key: Key
    entry: Reading
    vouched: Vouched
    earlier: str | None = None

    @property
    def value(self) -> str | None:
        return self.entry.says[self.key]


@dataclass
class Inquiry:
    """After `run`, `facts` holds a step or a survey's member each, and `answer` is None if it is withheld."""

    notebook: Notebook
    oracle: Oracle
    plan: Plan
    passages: Passages
    facts: list[Entered] = field(default_factory=list)
    answer: str | None = None

    def __post_init__(self) -> None:
        self.memory = Memory(self.notebook, self.oracle)
        self._results: dict[tuple[str, int], list[Hit]] = {}
        one_step = len(self.plan.lookups) == 1 and not is_survey(self.plan)
        self.whole = first_key(self.plan) if one_step else outright(self.plan)

    def run(self) -> None:
        self.notebook.say("begin")
        opening = self.memory.search(self.notebook.question)
        if is_survey(self.plan):
            return self._survey(self._vouch(first_key(self.plan), opening))
        for lookup in self.plan.lookups:
            last = self.facts[-1] if self.facts else None
            key = lookup.subject or ((last and last.value) or "").removeprefix("the "), lookup.relation
            if last and last.key[0] == key[0]:
                self.notebook.say("second_fact")
                vouched = last.vouched
            else:
                if last:
                    self.notebook.say("next_subject", subject=spoken(key[0], self.notebook))
                if last and naming(last.entry, key[0], last.vouched.keeper):
                    vouched = last.vouched
                else:
                    vouched = self._vouch(key, [] if last else opening)
            self.facts.append(self._look_up(key, vouched))
            if self.facts[-1].value is None:
                return None
        self.answer = apply(self.plan.operation, [fact.value or "" for fact in self.facts])
        if self.answer and self.plan.operation != "value":
            self.answer = re.sub(r"(?<![.\d])\d{4,}", lambda found: f"{int(found[0]):,}", self.answer)
        return None

    def quote(self, entry: Reading, key: Key) -> str:
        return quoted(entry, key, self.passages.get(entry.page.article_id, ()))

    def _search(self, why: str, text: str, k: int = DEFAULT_K, **fields: str) -> list[Hit]:
        """No search is made twice."""
        if (text, k) not in self._results:
            self.notebook.say(why, **fields)
            self._results[text, k] = self.memory.search(text, k)
        return self._results[text, k]

    def _vouch(self, key: Key, opening: list[Hit]) -> Vouched:
        if not self.notebook.has_shown(key[0]):
            raise Unsettled("the subject's name was never shown")
        return Vouching(self.memory, self.notebook, key, self.whole).find(opening)

    def _asked(self, subject: str) -> list[str]:
        """The question's own words for what it asks. In a trail they would mix up the steps."""
        if any(lookup.subject is None for lookup in self.plan.lookups):
            return []
        words = re.findall(r"\w[\w'’-]*", re.sub(re.escape(subject), "", self.notebook.question))
        return list(dict.fromkeys(word for word in words if terms(word) and not _ASKING.fullmatch(word)))

    def _look_up(self, key: Key, vouched: Vouched) -> Entered:
        memory, notebook, keeper = self.memory, self.notebook, vouched.keeper
        keywords = " ".join([key[0], *self._asked(key[0])])
        entry = self._first(self._entries(key, keeper, keywords), lambda each: key in each.says)
        value, day = entry.says[key], entry.page.published_at
        if value and key != self.whole:
            notebook.say("entry_quoted", quote=self.quote(entry, key), day=day, keeper=keeper)
        else:
            notebook.say("entry" if value else "entry_withheld", value=value, day=day, keeper=keeper)
        opened = list(map(self._open, self._amendments(key, entry, keywords)))
        stated = [each for each in memory.stating(key) if each.page.domain == keeper and each.official]
        latest = max(stated, key=lambda each: each.day)
        if latest.says[key] != value:
            notebook.say("amended", value=latest.says[key], day=latest.page.published_at)
        else:
            notebook.say("other_correction" if opened else "stands")
        older = (each.says[key] for each in stated if each.says[key] != latest.says[key])
        return Entered(key, latest, vouched, next(older, None))

    def _amendments(self, key: Key, entry: Reading, keywords: str) -> Sequence[Hit | Link]:
        """Those that the subject's file lists, or if it has no file, those that a search finds."""
        memory, keeper = self.memory, entry.page.domain
        for link in naming(entry, key[0], keeper)[:1]:
            if not (is_filed(memory, entry) or memory.has_read(link.article_id)):
                self.notebook.say("open_file", title=link.title)
                memory.read(link.article_id)
        if is_filed(memory, entry):
            return amendments(memory, key, keeper)
        hits = self._search("search_amendment", f"{keywords} correction amended {keeper}")
        unread = [hit for hit in hits if hit.domain == keeper and not memory.has_read(hit.article_id)]
        return [hit for hit in unread if self._may_amend(hit, key)]

    def _may_amend(self, hit: Hit, key: Key) -> bool:
        """Not if its headline shows that it corrects something else."""
        shown, amends = self.memory.glance(hit), bool(_AMENDS.search(f"{hit.title} {hit.snippet}"))
        return mentions(hit, key[0]) and (key in shown or (not shown and amends))

    def _entries(self, key: Key, keeper: str, keywords: str) -> Iterator[Reading | Hit | Link]:
        memory, asked = self.memory, set(terms(" ".join(self._asked(key[0]))))

        def promise(hit: Hit) -> tuple[bool, bool, int]:
            shared = asked.intersection(terms(f"{hit.title} {hit.snippet}"))
            return key not in memory.glance(hit), bool(_AMENDS.search(hit.title)), -len(shared)

        yield from (each for each in memory.readings() if each.page.domain == keeper)
        for fact in self.facts[-1:]:
            yield from naming(fact.entry, key[0], keeper) if fact.key[0] != key[0] else ()
        links = [link for each in memory.stating(key) for link in each.page.cited if link.domain == keeper]
        yield from sorted(links, key=lambda link: -len(asked.intersection(terms(link.title))))[:1]
        for why, k in (("search_entry", 2 * DEFAULT_K), ("search_wider", LONG_LIST)):
            hits = self._search(why, f"{keywords} {keeper}", k, keeper=keeper)
            ranked = sorted((h for h in hits if h.domain == keeper and mentions(h, key[0])), key=promise)
            yield from ranked[:1]
            yield from onward(memory, key, keeper)
            yield from ranked

    def _open(self, lead: Hit | Link) -> Reading:
        kind = "follow_link" if isinstance(lead, Link) else "open_keeper"
        self.notebook.say(kind, site=lead.domain, title=lead.title)
        return self.memory.read(lead.article_id)

    def _first(self, leads: Iterator[Reading | Hit | Link], wanted: Callable[[Reading], bool]) -> Reading:
        for lead in leads:
            if not isinstance(lead, Reading) and self.memory.has_read(lead.article_id):
                continue
            reading = lead if isinstance(lead, Reading) else self._open(lead)
            if reading.official and wanted(reading):
                return reading
            if reading is not lead and not wanted(reading):
                self.notebook.say("not_there")
        raise Unsettled("the keeper's entry was not found")

    def _index_pages(self, group: str, keeper: str) -> Iterator[Reading | Hit | Link]:
        yield from (each for each in self.memory.readings() if each.page.domain == keeper)
        for reading in self.memory.about(group):
            yield from (link for link in reading.page.cited if link.domain == keeper and part_in(link.title))
        self.notebook.say("search_index", subject=spoken(group, self.notebook))
        hits = self.memory.search(f"list of {group} page 1 {keeper}", 2 * DEFAULT_K)
        yield from (hit for hit in hits if hit.domain == keeper and part_in(hit.title))

    def _survey(self, vouched: Vouched) -> None:
        (group, relation), keeper, notebook = first_key(self.plan), vouched.keeper, self.notebook
        index = [self._first(self._index_pages(group, keeper), lambda each: lists(each, group))]
        for link in index[0].page.cited:
            if link.domain == keeper and part_in(link.title) not in (None, *(each.part for each in index)):
                if not self.memory.has_read(link.article_id):
                    notebook.say("index_next")
                index.append(self.memory.read(link.article_id))
        members, latest = members_of(index, group), dict[str, Entered]()
        notebook.say("index_read", count=len(members))
        links = (link for page in index for link in page.page.cited if not part_in(link.title))
        for entry in map(self.memory.read, dict.fromkeys(link.article_id for link in links)):
            member = next((name for name in members if (name, relation) in entry.says), None)
            if member is None:
                notebook.say("member_other")
                continue
            before = latest.get(member)
            if before is None or entry.day > before.entry.day:
                latest[member] = Entered((member, relation), entry, vouched)
            notebook.say("member_amended" if before else "member", member=member, value=latest[member].value)
        self.facts = list(latest.values())
        if len(latest) < len(members) or not all(fact.value for fact in self.facts):
            raise Unsettled("a member's entry was not found")
        self.answer = reckon(self.plan, {fact.key[0]: fact.value or "" for fact in self.facts})
