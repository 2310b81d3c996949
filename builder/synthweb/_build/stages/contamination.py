"""The `contamination` stage: a verdict on each candidate, and the tables of the questions that are kept."""

from functools import partial
from typing import TYPE_CHECKING

from synthweb._build.pipeline.stage_settings import ContaminationSettings
from synthweb._build.pipeline.workspace import Output, Workspace
from synthweb._build.questions.probes import Leaders, draw_decoy, leading_values, probe
from synthweb._build.world.drafts import Candidate
from synthweb._build.world.shard import Shard, for_each, shards_of
from synthweb._format.records import Answer, Fact, Qrel, Query, Trial, Verdict

if TYPE_CHECKING:
    from synthweb._build.questions.closed_book import ClosedBook


def run(settings: ContaminationSettings, workspace: Workspace) -> None:
    shards = shards_of(settings, workspace)
    relations, values = (workspace.column(Fact, settings.world, name) for name in ("relation", "value"))
    leaders = leading_values(zip(relations, values, strict=True))
    with workspace.output("contamination", settings.world) as output:
        if settings.filter.model is None:
            for_each(shards, "contamination", partial(_shard, output, leaders, None))
            return
        from synthweb._build.questions.closed_book import ClosedBook
        from synthweb._llm.recorder import recording

        with recording(
            settings.filter, workspace.root, settings.world, "contamination", output.folder
        ) as recorder:
            book = ClosedBook(recorder, settings.filter)
            for shard in shards:
                _shard(output, leaders, book, shard)
            book.check()


def _shard(output: Output, leaders: Leaders, book: "ClosedBook | None", shard: Shard) -> None:
    candidates = shard.rows(Candidate)
    asked = {candidate.answer.topic_id for candidate in candidates}
    graph = shard.graph()
    stories = (topic for topic in graph.topics if topic.topic_id in asked and topic.form == "story")
    decoys = {topic.topic_id: draw_decoy(shard.seed, shard.charter, topic) for topic in stories}
    hits = [probe(one, graph, decoys.get(one.answer.topic_id), leaders) for one in candidates]
    trials: list[list[Trial]] = [[] for _ in candidates]
    if book:
        findings = book.examine([(candidate.question, candidate.answer) for candidate in candidates])
        hits = [finding.reason or hit for finding, hit in zip(findings, hits, strict=True)]
        trials = [finding.trials for finding in findings]
    kept = [candidate for candidate, hit in zip(candidates, hits, strict=True) if not hit]
    output.write(Verdict, shard.number, map(_verdict, candidates, hits, trials))
    output.write(
        Query,
        shard.number,
        (Query(one.world, one.query_id, one.question, shard.charter.canary) for one in kept),
    )
    output.write(Answer, shard.number, (one.answer for one in kept))
    output.write(Qrel, shard.number, (qrel for one in kept for qrel in one.qrels))


def _verdict(candidate: Candidate, hit: str | None, trials: list[Trial]) -> Verdict:
    return Verdict(
        world=candidate.world,
        query_id=candidate.query_id,
        question=candidate.question,
        answer=candidate.answer.answer,
        false_answer=candidate.answer.false_answer,
        verdict="drop" if hit else "keep",
        reason=hit or "passed",
        trials=trials,
    )
