"""The `world` stage: id, timeline, sites, topics with their casts, and the fact graph."""

from functools import partial

from synthweb._generator.content.files import check_storylines
from synthweb._generator.drafts import Charter, TopicDraft
from synthweb._generator.outline import TOPICS_PER_SHARD, Slot, draw_charter, draw_slots
from synthweb._generator.topics import draw_topic
from synthweb._generator.world_tables import fact_rows, site_rows, topic_row
from synthweb._pipeline.seeds import resolve
from synthweb._pipeline.stage_settings import WorldSettings
from synthweb._pipeline.workers import map_tasks
from synthweb._pipeline.workspace import Output, Workspace
from synthweb._tables.records import Fact, Site, Topic


def run(settings: WorldSettings, workspace: Workspace) -> None:
    seed = resolve(settings.seed, settings.world)
    charter = draw_charter(seed, settings.world, settings.articles, settings.sites)
    slots = draw_slots(seed, charter, settings.sensitive)
    check_storylines({slot.storyline for slot in slots})
    groups = [slots[start : start + TOPICS_PER_SHARD] for start in range(0, len(slots), TOPICS_PER_SHARD)]
    with workspace.output("world", settings.world) as output:
        output.write(Charter, 0, [charter])
        output.write(Site, 0, site_rows(seed, charter, slots))
        list(map_tasks(partial(_shard, seed, charter, output), groups, f"world {settings.world}"))


def _shard(seed: bytes, charter: Charter, output: Output, slots: list[Slot]) -> None:
    number = slots[0].index // TOPICS_PER_SHARD
    topics = [draw_topic(seed, charter, slot) for slot in slots]
    output.write(TopicDraft, number, topics)
    output.write(Topic, number, map(topic_row, topics))
    output.write(Fact, number, (row for topic in topics for row in fact_rows(charter, topic)))
