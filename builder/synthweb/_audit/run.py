"""The audit of a build or a tier: inspect each world, pool the inspections, and judge each figure."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from synthweb._audit.blocklist import measure_blocklists
from synthweb._audit.bounds import BOUNDS
from synthweb._audit.classifier import Contrast, measure_comparison
from synthweb._audit.findings import Figure, Report
from synthweb._audit.inspection import Assignment, Inspection, inspect_world
from synthweb._audit.measures import Measure
from synthweb._audit.mirrors import measure_phrases
from synthweb._audit.prose import OPEN_SPLITS, long_sentences, measure_held_out, measure_vocabulary
from synthweb._errors import SynthwebError
from synthweb._format.reader import TierReader
from synthweb._format.records import CorpusPage, Label, Query, Row
from synthweb._web.source import Source
from synthweb._workers.pool import map_tasks

# Readers and classifiers see at most this many questions, and pairs of standing pages, of the whole build.
SAMPLE = 2_500


@dataclass(frozen=True)
class Audit:
    """The report, and by bound and scope the clues that must stay out of it."""

    report: Report
    clues: dict[tuple[str, str], str]


def audit_tier(reader: TierReader, waive: Collection[str] = ()) -> Audit:
    """By the parameters that its manifest names."""
    return audit(reader, waive, params=reader.manifest.params.get("worlds", {}))


def audit(
    source: Source,
    waive: Collection[str] = (),
    *,
    params: Mapping[str, Mapping[str, Any]] | None = None,
) -> Audit:
    """Audit the worlds whose keys the source holds. `params` gives the parameters of each."""
    worlds = sorted(name for name in source.worlds if source.has(Label, name))
    if not worlds:
        raise SynthwebError("no world here has its labels and answers: they are gated. Audit the gated tier.")
    questions, articles = _sizes(source, Query, worlds), _sizes(source, CorpusPage, worlds)
    asked, paired = _quotas(questions), _quotas(articles)
    learnable = [name for name in worlds if source.worlds[name] in OPEN_SPLITS]
    tests = [
        name for name, split in source.worlds.items() if split == "test" and source.has(CorpusPage, name)
    ]
    held_out = {name: long_sentences(source, name) for name in tests if learnable}
    sentences = frozenset(sentence for sample in held_out.values() for sentence in sample)
    assignments = [
        Assignment(
            source,
            name,
            asked[name],
            paired[name],
            (params or {}).get(name, {}),
            sentences if name in learnable else frozenset(),
        )
        for name in worlds
    ]
    measures = _pool(assignments, sum(articles.values()), held_out)

    figures: dict[str, dict[str, Figure]] = {name: {} for name in BOUNDS}
    for measure in sorted(measures, key=lambda each: each.scope):
        figures[measure.bound][measure.scope] = measure.judge(measure.bound in waive)
    unmeasured = {"all": Figure(None, 0, None, "inconclusive")}
    report = Report(
        worlds=worlds,
        skipped=sorted(set(source.worlds) - set(worlds)),
        waived=sorted(set(waive)),
        questions=sum(questions.values()),
        sampled_questions=sum(asked.values()),
        figures={name: scopes or unmeasured for name, scopes in figures.items()},
    )
    return Audit(report, {(each.bound, each.scope): each.clue for each in measures})


def _sizes(source: Source, record: type[Row], worlds: list[str]) -> dict[str, int]:
    return {name: sum(map(len, source.tables(record, name, columns=["world"]))) for name in worlds}


def _quotas(sizes: Mapping[str, int]) -> dict[str, int]:
    """Each world's share of the sample, in proportion to its size and rounded up."""
    total = max(sum(sizes.values()), SAMPLE)
    return {name: -(-size * SAMPLE // total) for name, size in sizes.items()}


def _pool(assignments: list[Assignment], articles: int, held_out: Mapping[str, list[str]]) -> list[Measure]:
    pooled = Inspection()
    for inspection in map_tasks(inspect_world, assignments, "audit: worlds"):
        pooled.measures += inspection.measures
        pooled.shares.merge(inspection.shares)
        pooled.faults.merge(inspection.faults)
        pooled.prose += inspection.prose
        pooled.texts += inspection.texts
        pooled.mirrored += inspection.mirrored
        pooled.repeated |= inspection.repeated
        for key, pairs in inspection.comparisons.items():
            pooled.comparisons[key] += pairs
    comparisons = [Contrast(*key, pairs) for key, pairs in sorted(pooled.comparisons.items())]
    return [
        *pooled.measures,
        *pooled.shares.shares(),
        *pooled.faults.totals(),
        measure_vocabulary((text for _, text in sorted(pooled.prose)), articles),
        *measure_blocklists(pooled.texts),
        measure_phrases(pooled.mirrored, articles),
        *(measure_held_out(name, sample, pooled.repeated) for name, sample in held_out.items()),
        *map_tasks(measure_comparison, comparisons, "audit: classifiers"),
    ]
