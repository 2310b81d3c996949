"""Agreement of `answers_match` with people's judgements of open-domain answers.

usage: python benchmarks/matcher.py FILE

FILE has one JSON object a line: `gold` (a list of right answers), `answer` and `accepted` (the judgement).
docs/results.md says where the judgements come from.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from synthweb import answers_match


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path)
    rows = [json.loads(line) for line in parser.parse_args().file.read_bytes().splitlines()]
    counts = Counter(
        (any(answers_match(row["answer"], gold) for gold in row["gold"]), row["accepted"]) for row in rows
    )
    hits = counts[True, True]
    agreement = (hits + counts[False, False]) / len(rows)
    precision = hits / (hits + counts[True, False])
    recall = hits / (hits + counts[False, True])
    print(f"{len(rows)} answers: agreement {agreement:.1%}, precision {precision:.1%}, recall {recall:.1%}")
    return 0 if precision >= 0.938 else 1


if __name__ == "__main__":
    raise SystemExit(main())
