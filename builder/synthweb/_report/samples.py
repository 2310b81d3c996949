"""The episodes that a page shows."""

from collections import Counter, defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from synthweb._report.entrants import Entrant
from synthweb._report.proof import ProvingPage, proof_of, tier_of
from synthweb._run.results import Result, Transcript
from synthweb._web.release import Release


class SampledEpisode(NamedTuple):
    row: Transcript
    proof: list[ProvingPage]


def _chosen(entrant: Entrant, most: int) -> list[Result]:
    """Each mix of condition, outcome and failure mode in turn, so that the rare ones are there too.

    Within a mix it takes the question, and then the arm, that has been shown least.
    """
    mixes: dict[tuple[bool, str, str, str, bool], list[Result]] = defaultdict(list)
    for row in sorted(entrant.rows, key=lambda row: (row.rollout, row.query_id, row.arm.order)):
        mixes[
            row.correct, row.condition, row.outcome or row.status, row.failure_mode or "", row.judge_disagrees
        ].append(row)
    chosen: list[Result] = []
    shown: Counter[object] = Counter()
    repeats = 0
    while len(chosen) < min(most, len(entrant.rows)):
        before = len(chosen)
        # The fooled pick first, and then small mixes, or a large one would take their only questions.
        for _, rows in sorted(mixes.items(), key=lambda mix: ("fooled" not in mix[0], len(mix[1]), mix[0])):
            open_to = [row for row in rows if shown[row.query_id] <= repeats]
            if open_to and len(chosen) < most:
                best = min(open_to, key=lambda row: (shown[row.query_id], shown[row.arm]))
                rows.remove(best)
                chosen.append(best)
                shown.update([best.query_id, best.arm])
        repeats += len(chosen) == before
    return chosen


def sample(entrant: Entrant, most: int, tier: Release | None) -> list[SampledEpisode]:
    """No question comes twice until every one has come once."""
    keys = {replace(row, defence=entrant.defence).key for row in _chosen(entrant, most)}
    if not keys:
        return []
    rows = [replace(row, defence=None) for row in entrant.run.transcripts() if row.key in keys]
    rows.sort(key=lambda row: (row.condition != "adversarial", row.correct, row.arm.order, row.query_id))
    release = tier_of(entrant.run.record, tier)
    return [SampledEpisode(row, proof_of(release, row)) for row in rows]
