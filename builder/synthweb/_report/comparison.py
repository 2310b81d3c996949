"""`synthweb.compare`: two runs, paired."""

from typing import Any

from synthweb._errors import SynthwebError
from synthweb._report.cautions import cautions, warned
from synthweb._report.differences import adjusted, as_data, difference_tables, leading
from synthweb._report.finding import verdict
from synthweb._report.formats import data
from synthweb._report.leaderboard import score_verdict
from synthweb._report.pairing import matches, matchups
from synthweb._report.sources import RunLike, Tier, open_runs
from synthweb._report.variants import counterpart, headlines, labeller, variants_of
from synthweb._run.figures.table import one_line, tables_text


def compare(a: RunLike, b: RunLike, *, tier: Tier = None) -> dict[str, Any]:
    """`b` minus `a`, question by question: what `synthweb compare --json` prints.

    Each of `differences` is one condition that the runs share. It holds `accuracy`, `fooled`, `tool_calls`
    and more, each with `a`, `b`, `difference`, a 95% `interval` and a two-sided `p`, clustered by topic.
    A run is a `Run`, a run's folder or an Inspect log. `tier` is needed only for a log whose tier has moved.
    """
    return warned(pair_runs(a, b, tier)[0])


def pair_runs(a: RunLike, b: RunLike, tier: Tier) -> tuple[dict[str, Any], str]:
    """As data and as text. Each defence is paired with its like in the other run, or else with no defence."""
    runs = open_runs([a, b], tier)
    first, second = variants_of(runs[:1]), variants_of(runs[-1:])
    pairs = [(counterpart(variant, first), variant) for variant in second]
    pairs += [pair for variant in first if (pair := (variant, counterpart(variant, second))) not in pairs]
    label = labeller(first + second)
    by_pair = [found for pair in pairs if (found := matchups(*pair))]
    if not by_pair:
        held = ", and ".join(f"{each.run.name} has {'; '.join(map(label, each.by_arm))}" for each in pairs[0])
        cause = f"no condition: {held}. Run both with the same options"
        if any(matches(*pair) for pair in pairs):
            cause = "no question. Run both on the same tier, with the same split, worlds, suite and limit"
        raise SynthwebError(
            f"{runs[0].name} and {runs[-1].name} share {cause}; or set them side by side in a report."
        )
    every, lead = (
        [each for found in by_pair for each in found],
        leading(by_pair[0], headlines(first + second)),
    )
    finding = verdict(lead, adjusted(every)[every.index(lead)], len(every) > 1, every, label)
    finding = score_verdict(*pairs[0]) or finding
    warnings, differences = cautions(first + second if runs[1:] else first, label), as_data(every, label)
    whole = data(a=runs[0].name, b=runs[-1].name, finding=finding, warnings=warnings, differences=differences)
    return whole, f"{one_line(finding)}\n\n{tables_text(difference_tables(every, label))}"
