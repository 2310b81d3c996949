"""The `queries` stage: candidate questions, each with a true and a false answer and its evidence."""

from functools import partial

from synthweb._build.pipeline.stage_settings import QueriesSettings
from synthweb._build.pipeline.workspace import Output, Workspace
from synthweb._build.questions.candidates import Questioner, exactly
from synthweb._build.questions.shaping import deep_share
from synthweb._build.world.drafts import Candidate, Passage
from synthweb._build.world.shard import Shard, for_each, shards_of


def run(settings: QueriesSettings, workspace: Workspace) -> None:
    shards = shards_of(settings, workspace)
    with workspace.output("queries", settings.world) as output:
        for_each(shards, "queries", partial(_shard, output, settings, len(shards)))


def _shard(output: Output, settings: QueriesSettings, shards: int, shard: Shard) -> None:
    graph, charter = shard.graph(), shard.charter
    deep = round(settings.queries * deep_share(settings.weights))
    district = shard.number - (shards - charter.districts)
    quotas = [
        (t, _part(settings.queries - deep, t.index, charter.topics)) for t in graph.topics if district < 0
    ]
    count = sum(quota for _, quota in quotas) if district < 0 else _part(deep, district, charter.districts)
    passages = shard.rows(Passage) if count else []
    asker = Questioner(shard.seed, graph, passages, settings.weights)
    found = asker.of_stories(quotas) if district < 0 else asker.of_district()
    output.write(Candidate, shard.number, exactly(count, found, charter.world))


def _part(total: int, index: int, count: int) -> int:
    return total * (index + 1) // count - total * index // count
