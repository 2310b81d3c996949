"""The audit of a build or a tier: inspect each world, pool the inspections, and judge each figure."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from operator import call
from typing import Any, NamedTuple

from synthweb._audit.blocklist import measure_blocklists
from synthweb._audit.bounds import BOUNDS
from synthweb._audit.classifier import measure_comparison
from synthweb._audit.findings import Figure, Report
from synthweb._audit.inspection import Assignment, Inspection, inspect_world
from synthweb._audit.measures import Measure
from synthweb._audit.mirrors import measure_phrases
from synthweb._audit.pairs import Pair
from synthweb._audit.prose import OPEN_SPLITS, long_sentences, measure_held_out, measure_vocabulary
from synthweb._audit.tally import Tally
from synthweb._errors import SynthwebError
from synthweb._format.printable import first_of
from synthweb._format.records import CorpusPage, Label, Query, Row
from synthweb._web.mapped_table import Source
from synthweb._web.world import World
from synthweb._workers.pool import map_tasks

# Readers and classifiers see at most this many questions, and pairs of standing pages, of the whole build.
SAMPLE = 2_500
_SHOWN_PER_BOUND = 3
# The audit does about so many times the work on a page that writing it took.
_PASSES = 4


class Audit(NamedTuple):
    """The report, and by bound and scope the clues that must stay out of it."""

    report: Report
    clues: dict[tuple[str, str], str]

    def failures(self) -> Iterator[str]:
        """Lines on each broken bound, with what points at its cause."""
        found = defaultdict(list)
        for name, scope in self.report.broken:
            figure, clue = self.report.figures[name][scope], self.clues[name, scope]
            found[name].append(f"{scope}: {figure.value:g} on {figure.items:,} items{clue and '; '}{clue}")
        for name, lines in found.items():
            yield f"  {name} ({BOUNDS[name].measures}) must be {BOUNDS[name].text}:"
            yield from (f"    {line}" for line in first_of(lines, _SHOWN_PER_BOUND))


def audit(source: Source, waive: Collection[str] = (), *, params: Mapping[str, Any] = {}) -> Audit:
    """Audit the worlds whose keys the source holds. `params` gives the parameters of each."""
    worlds = sorted(name for name in source.worlds if source.has(Label, name))
    if not worlds:
        raise SynthwebError("no world here has its labels and answers: they are gated. Audit the gated tier.")
    (questions, asked), (articles, paired) = (
        _quotas(source, Query, worlds),
        _quotas(source, CorpusPage, worlds),
    )
    learnable = [name for name in worlds if source.worlds[name] in OPEN_SPLITS]
    tests = (
        name for name, split in source.worlds.items() if split == "test" and source.has(CorpusPage, name)
    )
    held_out = {name: long_sentences(World(source, name)) for name in tests if learnable}
    barred = dict.fromkeys(learnable, frozenset[str]().union(*held_out.values()))
    assignments = [
        Assignment(
            source, name, asked[name], paired[name], params.get(name, {}), barred.get(name, frozenset())
        )
        for name in worlds
    ]
    inspections = list(map_tasks(inspect_world, assignments, "audit: worlds", _PASSES * articles))
    measures = sorted(_pooled(inspections, articles, held_out), key=lambda each: each.scope)

    figures: dict[str, dict[str, Figure]] = {name: {} for name in BOUNDS}
    for measure in measures:
        figures[measure.bound][measure.scope] = measure.judge(measure.bound in waive)
    unmeasured = {"all": Figure(None, 0, None, "inconclusive")}
    report = Report(
        worlds=worlds,
        skipped=sorted(set(source.worlds) - set(worlds)),
        waived=sorted(set(waive)),
        questions=questions,
        sampled_questions=sum(asked.values()),
        figures={name: scopes or unmeasured for name, scopes in figures.items()},
    )
    return Audit(report, {(each.bound, each.scope): each.clue for each in measures})


def _quotas(source: Source, record: type[Row], worlds: list[str]) -> tuple[int, dict[str, int]]:
    """The number of rows, and each world's share of the sample, in proportion to its size and rounded up."""
    sizes = {name: sum(map(len, source.tables(record, name, columns=["world"]))) for name in worlds}
    total = sum(sizes.values())
    return total, {name: -(-size * SAMPLE // max(total, SAMPLE)) for name, size in sizes.items()}


def _pooled(worlds: list[Inspection], articles: int, held_out: Mapping[str, list[str]]) -> Iterator[Measure]:
    tally, pairs = Tally(), defaultdict[tuple[str, str], list[Pair]](list)
    for world in worlds:
        yield from world.measures
        tally.merge(world.tally)
        for bound, scope, pair in world.pairs:
            pairs[bound, scope] += [pair] if pair else []
    yield from tally.measures()
    prose = sorted(page for world in worlds for page in world.prose)
    yield measure_vocabulary((text for _, text in prose), articles)
    repeated = {sentence for world in worlds for sentence in world.repeated}
    yield from (measure_held_out(name, sample, repeated) for name, sample in held_out.items())
    yield from measure_blocklists([world.texts for world in worlds])
    yield measure_phrases([pair for world in worlds for pair in world.mirrored], articles)
    tasks = [partial(measure_comparison, *key, each) for key, each in pairs.items()]
    yield from map_tasks(call, tasks, "audit: classifiers", _PASSES * articles)
