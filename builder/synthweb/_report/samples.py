"""The episodes that a page shows."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from synthweb._errors import SynthwebError
from synthweb._format.reader import TierReader
from synthweb._report.proof import Trace, trace_of
from synthweb._report.variants import Variant
from synthweb._run.results import Asked, Row
from synthweb._run.run_record import RunRecord
from synthweb._web.release import Release

_BUILT = ("data/release/public", "data/release/gated")


def _tier_of(record: RunRecord, given: Release | None) -> Release | None:
    """The run's own tier, where the run was made or where a build puts it; failing that, the one given."""
    if given is None or given.release_id != record.release_id:
        for folder in filter(None, (record.tier, *_BUILT)):
            with suppress(SynthwebError, OSError):
                if (reader := TierReader(Path(folder))).release_id == record.release_id:
                    return Release(reader)
    return given


def _chosen(variant: Variant, most: int) -> Iterator[Asked]:
    """Each mix of condition, outcome and failure mode in turn, so that the rare ones are there too.

    The fooled pick first, and then small mixes, or a large one would take their only questions.
    """
    rows = sorted(variant.rows, key=lambda row: (row.rollout, row.query_id, row.arm.order))
    left = [(r, (r.condition, r.outcome or r.status, r.failure_mode, r.judge_disagrees), r.arm) for r in rows]
    sizes, shown = Counter(mix for _, mix, _ in left), Counter[object]()
    for _ in range(min(most, len(rows))):
        turns = [(shown[r.query_id], shown[m], "fooled" not in m, sizes[m], shown[arm]) for r, m, arm in left]
        row, mix, arm = left.pop(turns.index(min(turns)))
        shown.update([row.query_id, mix, arm])
        yield row


def sample(variant: Variant, most: int, tier: Release | None) -> list[Trace]:
    """No question comes twice until every one has come once."""
    keys = {replace(row, defence=variant.defence).key for row in _chosen(variant, most)}
    rows = [replace(row, defence=None) for row in variant.run.rows(Row) if row.key in keys]
    rows.sort(key=lambda row: (row.condition != "adversarial", row.correct, row.arm.order, row.query_id))
    release = _tier_of(variant.run.record, tier)
    return [trace_of(row, release) for row in rows]
