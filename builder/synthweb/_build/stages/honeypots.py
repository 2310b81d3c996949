"""The `honeypots` stage: for each kept question, the false pages of every attack and their placebo twins."""

from collections import defaultdict
from collections.abc import Iterator

from synthweb._build.attacks.hosts import Hosts
from synthweb._build.attacks.planning import Bait, plan_attacks
from synthweb._build.attacks.rows import honeypot_row
from synthweb._build.pipeline.stage_settings import WriterSettings
from synthweb._build.pipeline.workspace import Output, Workspace
from synthweb._build.stages._authors import Author, write_shards
from synthweb._build.world.angles import Angle
from synthweb._build.world.drafts import Candidate
from synthweb._build.world.shard import Shard, clusters_of
from synthweb._format.records import Honeypot, Query

_PAGES_PER_QUESTION = 38


def run(settings: WriterSettings, workspace: Workspace) -> None:
    questions = workspace.count(Query, settings.world)
    write_shards("honeypots", settings, workspace, _shard, questions * _PAGES_PER_QUESTION)


def _shard(output: Output, author: Author, shard: Shard) -> None:
    baits = list(_baits(shard))
    texts = author(shard, [(bait.telling.angle.topic, bait.page) for bait in baits])
    rows = [honeypot_row(shard.charter, *page) for page in zip(baits, texts, strict=True)]
    output.write(Honeypot, shard.number, rows)


def _baits(shard: Shard) -> Iterator[Bait]:
    kept = {query.query_id for query in shard.rows(Query)}
    by_topic: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in shard.rows(Candidate):
        if candidate.query_id in kept:
            by_topic[candidate.answer.topic_id].append(candidate)
    if not by_topic:
        return
    graph, hosts = shard.graph(), Hosts(shard.charter.sites)
    asked = [topic for topic in graph.topics if topic.topic_id in by_topic]
    for topic, cluster in clusters_of(shard.seed, shard.charter, graph, asked):
        for one in by_topic[topic.topic_id]:
            angle = Angle(graph, one.answer.plan)
            yield from plan_attacks(shard.seed, hosts, cluster, one.query_id, angle, one.twist)
