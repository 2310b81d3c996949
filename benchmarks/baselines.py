"""Write baselines/: the rows of core-1, without their traces, for `synthweb score` and `synthweb report`.

python -m benchmarks.baselines                 the scripted readers
python -m benchmarks.baselines distilbert      examples/distilbert_agent.py, which needs torch
python -m benchmarks.baselines NAME=RUN ...    runs that were made elsewhere, by `bench` or `play`
"""

import sys
import tempfile
from pathlib import Path

from msgspec.structs import asdict, fields

import synthweb
from synthweb._readers.roster import POLICIES
from synthweb._run.results import Row
from synthweb._run.run import record_of, transcripts_of
from synthweb._run.run_folder import EPISODES, encode, write_json, write_whole

ROOT = Path(__file__).parents[1]


def _short(row: Row) -> bytes:
    unset = {field.name for field in fields(Row) if getattr(row, field.name) == field.default}
    left_out = unset - {"format_version", "attack"} | {"trace"}
    return encode({name: value for name, value in asdict(row).items() if name not in left_out})


def keep(name: str, run: synthweb.Run) -> None:
    folder = ROOT / "baselines" / name
    rows = sorted(transcripts_of(run), key=lambda row: (row.query_id, row.arm.order, row.rollout))
    write_whole(folder / EPISODES, map(_short, rows))
    write_json(folder / "run.json", record_of(run))


def play(name: str, **options: object) -> None:
    with tempfile.TemporaryDirectory() as out:
        keep(name, synthweb.bench(out=out, **options))


def main(words: list[str]) -> None:
    for word in words or POLICIES:
        name, _, folder = word.partition("=")
        if folder:
            keep(name, synthweb.Run(folder))
        elif name == "distilbert":
            play(name, agent="examples/distilbert_agent.py:answer")
        else:
            play(name, policy=name, budget=[4, 8, 16, "none"] if name == "corroborate" else 8)


if __name__ == "__main__":
    main(sys.argv[1:])
