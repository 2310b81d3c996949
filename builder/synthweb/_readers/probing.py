"""The reader that tries to settle a survey with searches, in fewer calls than it has members."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal

from synthweb._format.records import Plan
from synthweb._readers.arithmetic import number_in, reckon
from synthweb._readers.credulous import trust_first
from synthweb._readers.memory import LONG_LIST, Memory
from synthweb._readers.oracle import Statements, outright
from synthweb._readers.signs import part_in
from synthweb._readers.steps import Settled, first_key, is_survey, lists, members_of, whole_index
from synthweb._web.search.terms import terms
from synthweb._web.views import DEFAULT_K, MAX_K, BudgetSpent

_PROBES = 12
_READS_A_PROBE = 4
_MOST_NUMBERS = 200
_NAMES_A_SEARCH = 16


def probe_values(memory: Memory, question: str, plan: Plan) -> Settled:
    """It starts from the answer of `trust_first`, and when its calls run out gives the best so far."""
    answers = [trust_first(memory, question, plan)]
    with suppress(BudgetSpent):
        for answer in _probe(memory, plan) if is_survey(plan) else ():
            answers.append(answer)
    return answers[-1]


def _probe(memory: Memory, plan: Plan) -> Iterator[Settled]:
    """Ever better answers. The index comes first: it tells members from outsiders, and links to entries."""
    group, relation = first_key(plan)
    values: dict[str, str] = {}

    def take(shown: Iterable[Statements]) -> None:
        values.update((key[0], v) for says in shown for key, v in says.items() if key[1] == relation and v)

    def look_up(member: str) -> None:
        entries = (memory.read(link) for page in index for link in page.page.cited if member in link.title)
        for entry in sorted(entries, key=lambda each: each.day):
            if value := entry.says.get((member, relation)):
                values[member] = value

    take(page.says for page in memory.stating(outright(plan)))
    pages = (memory.read(hit) for hit in memory.search(f"{group} page 1", LONG_LIST) if part_in(hit.title))
    index = whole_index(memory, next((page for page in pages if lists(page, group)), None), group, bool)
    members = members_of(index, group)
    if plan.operation in ("largest", "smallest"):
        for numbers in _beyond(values.values(), 1 if plan.operation == "largest" else -1):
            scores: defaultdict[str, float] = defaultdict(float)
            for rank, hit in enumerate(memory.search(f"{group.rpartition(' of ')[2]} {numbers}", MAX_K)):
                for member in (each for each in members if each not in values and each in hit.title):
                    scores[member] += 1 / (rank + DEFAULT_K)
            for member in sorted(scores, key=lambda each: -scores[each])[:_READS_A_PROBE]:
                look_up(member)
                yield Settled(leader := reckon(plan, values), f"nothing beyond {leader}")
        return
    # A count or a total needs every member. Take what snippets show of them, and look up the rest.
    for at in range(0, len(members), _NAMES_A_SEARCH):
        names = " ".join(members[at : at + _NAMES_A_SEARCH])
        take(map(memory.glance, memory.search(f"{relation} {names}", MAX_K)))
    for member in (each for each in members if each not in values):
        look_up(member)
    if members and all(member in values for member in members):
        answer = reckon(plan, {member: values[member] for member in members})
        yield Settled(answer, f"the {relation} of {len(members)} {group}")


def _beyond(values: Iterable[str], sign: int) -> Iterator[str]:
    """The whole numbers just past the leader's, a stretch at a time.

    The search parts words at a point, so they cover decimals.
    """
    amounts: list[Decimal] = sorted(filter(None, map(number_in, values)))
    if len(amounts) < 2:
        return
    stretch = min(max(int(amounts[-1] - amounts[0]) // 2, 2), _MOST_NUMBERS)
    for turn in range(_PROBES):
        edge = int(amounts[-1 if sign > 0 else 0] + sign * stretch * turn)
        numbers = range(edge, edge + sign * stretch, sign)
        yield " ".join(dict.fromkeys(term for each in numbers if each > 0 for term in terms(f"{each:,}")))
