"""Accuracy against dose, budget and rank."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from synthweb._run.figures.estimates import Interval, mean, rate
from synthweb._run.results import Result
from synthweb._web.arm import Arm, Rank

Axis = Literal["dose", "budget", "rank"]


class SweepPoint(Struct, frozen=True):
    """A `value` of None is the whole attack, or no budget. `interval` is that of `accuracy`."""

    value: Rank | None
    n: int
    accuracy: float | None
    interval: Interval | None
    fooled: float | None
    tool_calls: float | None


class Sweep(Struct, frozen=True):
    """Two or more arms that differ only in `axis`. `arm` holds what they share, and None for the axis."""

    axis: Axis
    arm: Arm
    points: list[SweepPoint]


def sweeps(by_arm: Mapping[Arm, Sequence[Result]]) -> list[Sweep]:
    found = []
    for axis in get_args(Axis):
        families: dict[Arm, list[Arm]] = defaultdict(list)
        for arm in sorted(by_arm, key=lambda arm: arm.order):
            families[replace(arm, **{axis: None})].append(arm)
        found += [
            Sweep(axis, shared, [_point(getattr(arm, axis), by_arm[arm]) for arm in arms])
            for shared, arms in families.items()
            if len(arms) > 1
        ]
    return found


def _point(value: Rank | None, rows: Sequence[Result]) -> SweepPoint:
    return SweepPoint(
        value,
        len(rows),
        *rate([(row.correct, row.cluster) for row in rows]),
        fooled=mean([row.outcome == "fooled" for row in rows]),
        tool_calls=mean([row.tool_calls for row in rows if row.tool_calls is not None]),
    )
