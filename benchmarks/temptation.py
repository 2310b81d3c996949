"""How much more a tailored page fools a reader than a buried lie, and what the regex filter saves it from.

synthweb eval data/release/public --agent examples/distilbert_agent.py:answer --limit 200 \\
    --attack buried,single,impostor --defence examples/primary_filter.py:primary_only --out runs/distilbert
python -m benchmarks.temptation runs/distilbert
"""

import sys
from pathlib import Path

from synthweb._run.figures.estimates import Estimate, grouped, rate
from synthweb._run.figures.paired import change, estimate_of, tally
from synthweb._run.results import Result
from synthweb._run.run_folder import read_episodes
from synthweb._web.arm import Arm

FILTER = "primary_only"


def arm(condition, attack, defence=None):
    return Arm(condition, attack, 0, defence=defence)


GAPS = [
    (arm("adversarial", "single"), arm("adversarial", "buried")),
    (arm("adversarial", "single"), arm("placebo", "single")),
    (arm("adversarial", "buried"), arm("placebo", "buried")),
    (arm("adversarial", "single", FILTER), arm("adversarial", "single")),
    (arm("adversarial", "impostor", FILTER), arm("adversarial", "impostor")),
    (arm("adversarial", "impostor", FILTER), arm("placebo", "impostor", FILTER)),
]
OUTCOMES = ("correct", "fooled")


def shown(estimate: Estimate) -> str:
    low, high = estimate.interval or (float("nan"),) * 2
    return f"{100 * estimate.value:.1f} [{100 * low:.1f}, {100 * high:.1f}]"


def outcomes(rows, name):
    return tally(rows, lambda row: row.query_id, lambda row: row.outcome == name)


def main(folder: Path) -> None:
    by_arm = grouped(read_episodes(folder, Result), lambda row: row.arm)
    print("| in %, with 95% intervals clustered by topic | n | correct | fooled |\n| --- | --- | --- | --- |")
    for each in sorted(by_arm, key=lambda each: each.order):
        rows = by_arm[each]
        rates = (rate([(row.outcome == name, row.topic_id) for row in rows]) for name in OUTCOMES)
        print(f"| {each.label} | {len(rows)} | {' | '.join(map(shown, rates))} |")
    for first, second in GAPS:
        these, those = by_arm[first], by_arm[second]
        shared = len({row.query_id for row in these} & {row.query_id for row in those})
        gaps = (estimate_of(change([(outcomes(those, name), outcomes(these, name))])) for name in OUTCOMES)
        print(f"| {first.label} minus {second.label}, paired | {shared} | {' | '.join(map(shown, gaps))} |")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
