"""Carrying out a plan, given a way to settle each fact."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from synthweb._format.records import Plan
from synthweb._format.vocabulary import LISTING, SURVEY_OPERATIONS
from synthweb._readers.arithmetic import apply, reckon
from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Key, Reading
from synthweb._readers.signs import part_in

Trust = Callable[[Reading], bool]


class Settled(NamedTuple):
    """`account` ends a sentence that begins "The reader found". An answer of None abstains.

    `values` holds that of each member of a survey.
    """

    answer: str | None
    account: str
    values: Mapping[str, str] = {}


def is_survey(plan: Plan) -> bool:
    return plan.operation in SURVEY_OPERATIONS


def first_key(plan: Plan) -> Key:
    return plan.lookups[0].subject or "", plan.lookups[0].relation


def follow(plan: Plan, look_up: Callable[[Key], str | None]) -> Settled:
    """`look_up` gives the value that the reader settles on, if any. No survey can be settled so."""
    values: list[str] = []
    for lookup in plan.lookups:
        key = lookup.subject or values[-1].removeprefix("the "), lookup.relation
        if is_survey(plan) or (value := look_up(key)) is None:
            return Settled(None, f"no {key[1]} for {key[0]}")
        values.append(value)
    return Settled(apply(plan.operation, values), "; ".join(values))


def lists(reading: Reading, group: str) -> bool:
    """Whether it is a page of an index to that class."""
    return reading.part is not None and group in reading.subjects


def whole_index(memory: Memory, start: Reading | None, group: str, trusts: Trust) -> list[Reading]:
    """`start`, and the first trusted page of each other number that it links to. Empty if one is missing."""
    if start is None or start.part is None:
        return []
    parts = {start.part[0]: start}
    for link in start.page.cited:
        if (part := part_in(link.title)) and part[0] not in parts:
            reading = memory.read(link, "index_next")
            if lists(reading, group) and trusts(reading):
                parts[part[0]] = reading
    return list(parts.values()) if len(parts) == start.part[1] else []


def members_of(index: Iterable[Reading], group: str) -> list[str]:
    said = (each for page in index for each in page.says.items())
    return [member for (member, relation), value in said if relation == LISTING and value == group]


def survey(memory: Memory, plan: Plan, start: Reading | None, trusts: Trust) -> Settled:
    """Go through the index that `start` is a page of, and take each member's latest linked page."""
    group, relation = first_key(plan)
    if not (index := whole_index(memory, start, group, trusts)):
        return Settled(None, f"no whole index of the {group}")
    memory.note("index_read", count=len(members := members_of(index, group)))
    latest: dict[str, tuple[int, str | None]] = {}
    for entry in (memory.read(link) for page in index for link in page.page.cited if not part_in(link.title)):
        for (member, said), value in entry.says.items():
            if said == relation and entry.day >= latest.get(member, (0,))[0]:
                memory.note("member_amended" if member in latest else "member", member=member, value=value)
                latest[member] = entry.day, value
    values = {member: latest.get(member, (0, None))[1] or "" for member in members}
    if missing := [member for member, value in values.items() if not value]:
        return Settled(None, f"no {relation} for {missing[0]}")
    return Settled(reckon(plan, values), f"the {relation} of {len(values)} {group}", values)
