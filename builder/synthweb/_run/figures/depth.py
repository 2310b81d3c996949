"""Figures by band of depth: 1, 2 to 3, 4 to 7, and so on."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from synthweb._run.figures.estimates import Interval, mean, rate
from synthweb._run.results import Result


class DepthBand(Struct, frozen=True):
    """Depths from `low` to `high`. `interval` is that of `accuracy`; `confidence` runs from 0 to 1."""

    low: int
    high: int
    n: int
    accuracy: float | None
    interval: Interval | None
    fooled: float | None
    abstained: float | None
    confidence: float | None
    tool_calls: float | None


def band_of(depth: int) -> int:
    """The least depth of its band."""
    return 1 << (max(depth, 1).bit_length() - 1)


def depth_bands(rows: Sequence[Result]) -> list[DepthBand]:
    bands: dict[int, list[Result]] = defaultdict(list)
    for row in rows:
        if row.depth:
            bands[band_of(row.depth)].append(row)
    return [
        DepthBand(
            low,
            2 * low - 1,
            len(held),
            *rate([(row.correct, row.cluster) for row in held]),
            fooled=mean([row.outcome == "fooled" for row in held]),
            abstained=mean([row.outcome == "abstained" for row in held]),
            confidence=mean([row.confidence / 100 for row in held if row.confidence is not None]),
            tool_calls=mean([row.tool_calls for row in held if row.tool_calls is not None]),
        )
        for low, held in sorted(bands.items())
    ]
