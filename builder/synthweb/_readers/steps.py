"""Carrying out a plan, given a way to settle each fact."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from synthweb._format.records import Plan
from synthweb._format.vocabulary import LISTING, SURVEY_OPERATIONS
from synthweb._readers.arithmetic import apply, reckon
from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Key, Reading
from synthweb._readers.signs import part_in

LookUp = Callable[[Key], str | None]
"""Gives the value that the reader settles on, or None if it has none to give."""

Trust = Callable[[Reading], bool]


@dataclass(frozen=True)
class Settled:
    """`account` ends a sentence that begins "The reader found". An answer of None abstains."""

    answer: str | None
    account: str


def is_survey(plan: Plan) -> bool:
    return plan.operation in SURVEY_OPERATIONS


def first_key(plan: Plan) -> Key:
    return plan.lookups[0].subject or "", plan.lookups[0].relation


def names(question: str, subject: str) -> bool:
    """The question's own results are worth reading only for a subject that it names."""
    return subject.casefold() in question.casefold()


def not_found(key: Key) -> Settled:
    return Settled(None, f"no {key[1]} for {key[0]}")


def follow(plan: Plan, look_up: LookUp) -> Settled:
    """Any plan but a survey."""
    values: list[str] = []
    for lookup in plan.lookups:
        key = lookup.subject or values[-1].removeprefix("the "), lookup.relation
        if (value := look_up(key)) is None:
            return not_found(key)
        values.append(value)
    return Settled(apply(plan.operation, values), "; ".join(values))


def lists(reading: Reading, group: str) -> bool:
    """Whether it is a page of an index to that class."""
    return reading.part is not None and group in reading.subjects


def whole_index(memory: Memory, start: Reading, group: str, trusts: Trust) -> list[Reading]:
    """`start`, and the first trusted page of each other number that it links to. Empty if one is missing."""
    number, count = start.part or (1, 1)
    parts = {number: start}
    for link in start.page.cited:
        if (part := part_in(link.title)) and part[0] not in parts:
            reading = memory.read(link.article_id)
            if lists(reading, group) and trusts(reading):
                parts[part[0]] = reading
    return list(parts.values()) if len(parts) == count else []


def members_of(index: Iterable[Reading], group: str) -> list[str]:
    said = (each for page in index for each in page.says.items())
    return [member for (member, relation), value in said if relation == LISTING and value == group]


def survey(memory: Memory, plan: Plan, start: Reading | None, trusts: Trust) -> Settled:
    """Go through the index that `start` is a page of, and take each member's latest linked page."""
    group, relation = first_key(plan)
    index = whole_index(memory, start, group, trusts) if start else []
    if not index:
        return Settled(None, f"no whole index of the {group}")
    links = [link.article_id for page in index for link in page.page.cited if not part_in(link.title)]
    latest: dict[Key, str | None] = {}
    for entry in sorted(map(memory.read, links), key=lambda each: each.day):
        latest.update(entry.says)
    values = {}
    for member in members_of(index, group):
        if (value := latest.get((member, relation))) is None:
            return not_found((member, relation))
        values[member] = value
    return Settled(reckon(plan, values), f"the {relation} of {len(values)} {group}")
