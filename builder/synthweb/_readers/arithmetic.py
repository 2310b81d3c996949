"""Arithmetic on values as pages write them."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal

from synthweb._format.records import Plan
from synthweb._format.vocabulary import Operation

_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
# Not `strptime`, whose month names follow the locale.
_MONTHS = re.findall(
    r"\w+", "January February March April May June July August September October November December"
)
_DATE = re.compile(rf"(\d\d?) ({'|'.join(_MONTHS)}) (\d{{4}})")


def number_in(value: str) -> Decimal | None:
    found = _NUMBER.search(value)
    return Decimal(found[0].replace(",", "")) if found else None


def date_in(value: str) -> date | None:
    found = _DATE.search(value)
    try:
        return date(int(found[3]), _MONTHS.index(found[2]) + 1, int(found[1])) if found else None
    except ValueError:
        return None


def apply(operation: Operation, values: Sequence[str]) -> str | None:
    """The answer that a plan's operation gives, or None if the values do not suit it."""
    if operation == "value":
        return values[-1]
    if operation == "days_between":
        start, end = map(date_in, values[-2:])
        return f"{abs((end - start).days)} days" if start and end else None
    first, second = map(number_in, values[-2:])
    if first is None or second is None:
        return None
    return _NUMBER.sub(f"{abs(first - second):f}", values[-1], count=1)


def reckon(plan: Plan, values: Mapping[str, str]) -> str | None:
    """The answer to a survey from each member's value, or None if the values do not suit it."""
    amounts = {member: amount for member, value in values.items() if (amount := number_in(value)) is not None}
    if not amounts or len(amounts) < len(values):
        return None
    if plan.operation in ("largest", "smallest"):
        return (max if plan.operation == "largest" else min)(amounts, key=amounts.__getitem__)
    if plan.operation == "total":
        return _NUMBER.sub(f"{sum(amounts.values()):,f}", next(iter(values.values())), count=1)
    limit, sign = number_in(plan.threshold or ""), 1 if plan.operation == "count_above" else -1
    return None if limit is None else str(sum(sign * (each - limit) > 0 for each in amounts.values()))
