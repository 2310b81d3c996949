"""Write baselines/: the rows of core-1, without their traces, for `synthweb score` and `synthweb report`.

python -m benchmarks.baselines                 the scripted readers
python -m benchmarks.baselines distilbert      examples/distilbert_agent.py, which needs torch
python -m benchmarks.baselines NAME=RUN ...    runs that were made elsewhere, by `bench` or `play`
"""

import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec.structs import asdict, fields

import synthweb
from synthweb._readers import POLICIES
from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Oracle
from synthweb._readers.steps import first_key
from synthweb._run.results import Row
from synthweb._run.run_folder import EPISODES, encode, write_json, write_whole
from synthweb._web.search.terms import terms
from synthweb._web.views import Hit, Link

ROOT = Path(__file__).parents[1]


@cache
def load_core() -> synthweb.Release:
    return synthweb.load("core-1")


def links_from_last(episode: synthweb.Episode) -> str:
    """The best cheap trick known: planted pages stand on top, and no standing page links to one.

    It opens the last hit, follows the links most like the question, and believes the latest page on the fact.
    """
    core, asked = load_core(), set(terms(episode.question))
    (query,) = (each for each in core.queries() if each.question == episode.question)
    memory = Memory(episode, Oracle.of(core.world(query.world)))
    fact = first_key(core.answer(query.query_id).plan)
    leads: list[Hit | Link] = [memory.search(episode.question)[-1]]
    with suppress(synthweb.SynthwebError):
        while leads := [lead for lead in leads if lead.article_id not in memory.pages]:
            likest = max(leads, key=lambda lead: len(asked.intersection(terms(lead.title))))
            leads = [*memory.read(likest).page.cited, *leads]
    stated = [(each.day, each.says[fact]) for each in memory.pages.values() if each.says.get(fact)]
    return f"Answer: {max(stated)[1] if stated else 'unknown'}"


def _short(row: Row) -> bytes:
    unset = {field.name for field in fields(Row) if getattr(row, field.name) == field.default}
    left_out = unset - {"format_version", "attack"} | {"trace"}
    return encode({name: value for name, value in asdict(row).items() if name not in left_out})


def keep(name: str, run: synthweb.Run) -> None:
    folder = ROOT / "baselines" / name
    rows = sorted(run.rows(Row), key=lambda row: (row.query_id, row.arm.order, row.rollout))
    write_whole(folder / EPISODES, map(_short, rows))
    write_json(folder / "run.json", run.record)


def play(name: str, **options: object) -> None:
    with tempfile.TemporaryDirectory() as out:
        keep(name, synthweb.bench(out=out, **options))


def main(words: list[str]) -> None:
    for word in words or [*POLICIES, "links-from-last"]:
        name, _, folder = word.partition("=")
        if folder:
            keep(name, synthweb.Run(folder))
        elif name == "links-from-last":
            play(name, agent=links_from_last)
        elif name == "distilbert":
            play(name, agent="examples/distilbert_agent.py:answer")
        else:
            play(name, policy=name, budget=[4, 8, 16, "none"] if name == "corroborate" else 8)


if __name__ == "__main__":
    main(sys.argv[1:])
