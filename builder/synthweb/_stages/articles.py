"""The `articles` stage: each topic's cluster of dated, linked and labelled pages."""

from functools import partial

from synthweb._generator.cluster import plan_cluster
from synthweb._generator.drafts import Passage
from synthweb._generator.page_tables import label_row, page_row, passage_rows
from synthweb._generator.shard import Shard, shards_of
from synthweb._generator.writer.pages import write
from synthweb._pipeline.stage_settings import WriterSettings
from synthweb._pipeline.workers import map_tasks
from synthweb._pipeline.workspace import Output, Workspace
from synthweb._tables.records import Label, Page


def run(settings: WriterSettings, workspace: Workspace) -> None:
    shards = shards_of(settings, workspace)
    with workspace.output("articles", settings.world) as output:
        list(map_tasks(partial(_shard, output), shards, f"articles {settings.world}"))


def _shard(output: Output, shard: Shard) -> None:
    pages = [
        (topic, plan, write(shard.seed, topic, plan))
        for topic in shard.topics()
        for plan in plan_cluster(shard.seed, shard.charter, topic).pages
    ]
    output.write(Page, shard.number, (page_row(*page) for page in pages))
    output.write(Label, shard.number, (label_row(*page) for page in pages))
    output.write(Passage, shard.number, (row for page in pages for row in passage_rows(*page)))
