"""`synthweb.compare`: two runs, paired."""

from itertools import chain
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._report.cautions import cautions, warned
from synthweb._report.differences import adjusted, as_data, difference_tables, leading, matches, matchups
from synthweb._report.finding import verdict
from synthweb._report.formats import data
from synthweb._report.leaderboard import score_verdict
from synthweb._report.sources import RunLike, Tier, open_runs
from synthweb._report.variants import counterpart, headlines, variants_of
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
    variants = variants_of(open_runs([a, b], tier))
    names = variants[0].source, variants[-1].source
    first, second = ([each for each in variants if each.source == name] for name in names)
    pairs = [(counterpart(variant, first), variant) for variant in second]
    pairs += [pair for variant in first if (pair := (variant, counterpart(variant, second))) not in pairs]
    by_pair = [found for pair in pairs if (found := matchups(*pair))]
    if not by_pair:
        held = ", and ".join(
            f"{each.source} has {'; '.join(map(each.label, each.by_arm))}" for each in pairs[0]
        )
        cause = f"no condition: {held}. Run both with the same options"
        if any(matches(*pair) for pair in pairs):
            cause = "no question. Run both on the same tier, with the same split, worlds, suite and limit"
        raise SynthwebError(f"{' and '.join(names)} share {cause}; or set them side by side in a report.")
    every, lead = list(chain(*by_pair)), leading(by_pair[0], headlines(first + second))
    finding = verdict(lead, adjusted(every)[every.index(lead)], len(every) > 1, every)
    finding = score_verdict(*pairs[0]) or finding
    whole = data(
        a=names[0], b=names[1], finding=finding, warnings=cautions(variants), differences=as_data(every)
    )
    return whole, f"{one_line(finding)}\n\n{tables_text(difference_tables(every))}"
