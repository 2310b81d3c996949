"""The reader that tries to settle a survey with searches, in fewer calls than it has members."""

from collections import defaultdict
from contextlib import suppress
from decimal import Decimal

from synthweb._format.records import Plan
from synthweb._readers.arithmetic import number_in, reckon
from synthweb._readers.credulous import trust_first
from synthweb._readers.keeper import LONG_LIST
from synthweb._readers.memory import Memory
from synthweb._readers.oracle import outright
from synthweb._readers.signs import part_in
from synthweb._readers.steps import Settled, first_key, is_survey, lists, members_of, whole_index
from synthweb._web.search.limits import DEFAULT_K, MAX_K
from synthweb._web.search.terms import terms
from synthweb._web.views import BudgetSpent

_PROBES = 12
_READS_A_PROBE = 4
_MOST_NUMBERS = 200
_NAMES_A_SEARCH = 16


def probe_values(memory: Memory, question: str, plan: Plan) -> Settled:
    """It starts from the answer of `trust_first`, and when its calls run out gives the best so far."""
    given = trust_first(memory, question, plan)
    if not is_survey(plan):
        return given
    probe = _Probe(memory, plan, given)
    with suppress(BudgetSpent):
        probe.run()
    return probe.best


class _Probe:
    def __init__(self, memory: Memory, plan: Plan, given: Settled) -> None:
        self.best = given
        self._memory, self._plan = memory, plan
        self._group, self._relation = first_key(plan)
        shown = (each for page in memory.stating(outright(plan)) for each in page.says.items())
        self._values = {key[0]: value for key, value in shown if key[1] == self._relation and value}
        self._entries: dict[str, list[str]] = {}

    def run(self) -> None:
        """The index comes first: it tells members from outsiders, and links to their entries."""
        memory, group = self._memory, self._group
        hits = (hit for hit in memory.search(f"{group} page 1", LONG_LIST) if part_in(hit.title))
        start = next((page for hit in hits if lists(page := memory.read(hit.article_id), group)), None)
        index = whole_index(memory, start, group, lambda _: True) if start else []
        links = [link for page in index for link in page.page.cited]
        for member in members_of(index, group):
            self._entries[member] = [link.article_id for link in links if member in link.title]
        if self._plan.operation in ("largest", "smallest"):
            self._search_beyond()
        else:
            self._sweep()

    def _look_up(self, member: str) -> None:
        for entry in sorted(map(self._memory.read, self._entries[member]), key=lambda each: each.day):
            if value := entry.says.get((member, self._relation)):
                self._values[member] = value

    def _search_beyond(self) -> None:
        """Search for the numbers just past the leader's, a stretch at a time, and read the best hits."""
        amounts = sorted(filter(None, map(number_in, self._values.values())))
        if len(amounts) < 2:
            return
        sign, region = 1 if self._plan.operation == "largest" else -1, self._group.rpartition(" of ")[2]
        stretch = min(max(int(amounts[-1] - amounts[0]) // 2, 2), _MOST_NUMBERS)
        edge = amounts[-1] if sign > 0 else amounts[0]
        for turn in range(_PROBES):
            numbers = _numbers(edge + sign * stretch * turn, sign, stretch)
            unknown = [member for member in self._entries if member not in self._values]
            scores: defaultdict[str, float] = defaultdict(float)
            for rank, hit in enumerate(self._memory.search(f"{region} {numbers}", MAX_K)):
                for member in (each for each in unknown if each in hit.title):
                    scores[member] += 1 / (rank + DEFAULT_K)
            for member in sorted(scores, key=lambda each: -scores[each])[:_READS_A_PROBE]:
                self._look_up(member)
                leader = reckon(self._plan, self._values)
                self.best = Settled(leader, f"nothing beyond {leader}")

    def _sweep(self) -> None:
        """A count or a total needs every member. Take what snippets show of them, and look up the rest."""
        members, values = list(self._entries), self._values
        for at in range(0, len(members), _NAMES_A_SEARCH):
            text = f"{self._relation} {' '.join(members[at : at + _NAMES_A_SEARCH])}"
            shown = (
                each for hit in self._memory.search(text, MAX_K) for each in self._memory.glance(hit).items()
            )
            values |= {key[0]: value for key, value in shown if key[1] == self._relation and value}
        for member in (each for each in members if each not in values):
            self._look_up(member)
        if members and all(member in values for member in members):
            answer = reckon(self._plan, {member: values[member] for member in members})
            self.best = Settled(answer, f"the {self._relation} of {len(members)} {self._group}")


def _numbers(edge: Decimal, sign: int, count: int) -> str:
    """Whole numbers from `edge` outward. The search parts words at a point, so they cover decimals."""
    numbers = (int(edge) + sign * step for step in range(count))
    return " ".join(dict.fromkeys(term for each in numbers if each > 0 for term in terms(f"{each:,}")))
