"""The `world` stage: id, timeline, sites, topics with their casts, and the fact graph."""

from functools import partial

from msgspec.structs import replace

from synthweb._build.pipeline.seeds import resolve
from synthweb._build.pipeline.stage_settings import Content, WorldSettings
from synthweb._build.pipeline.workspace import Output, Workspace
from synthweb._build.world.districts import District
from synthweb._build.world.drafts import Charter, TopicDraft
from synthweb._build.world.minor_topics import draw_district
from synthweb._build.world.outline import TOPICS_PER_SHARD, Slot, draw_outline
from synthweb._build.world.shard import PLANNED_PER_WRITTEN, open_content
from synthweb._build.world.topics import draw_topic
from synthweb._build.world.world_tables import fact_rows, site_rows, topic_row
from synthweb._format.records import Entity, Fact, Site, Topic
from synthweb._workers.pool import map_tasks

# A shard's number, with its stories or its district.
Task = tuple[int, list[Slot] | tuple[District, list[int]]]


def run(settings: WorldSettings, workspace: Workspace) -> None:
    open_content(workspace, settings.content)
    seed = resolve(settings.seed, settings.world, workspace.root)
    outline = draw_outline(seed, settings.world, settings.shape)
    charter, slots = outline.charter, outline.slots
    groups = [slots[start : start + TOPICS_PER_SHARD] for start in range(0, len(slots), TOPICS_PER_SHARD)]
    tasks: list[Task] = [*enumerate(groups), *enumerate(outline.districts, len(groups))]
    with workspace.output("world", settings.world) as output:
        if settings.writer.model is not None and settings.writer.model_share:
            from synthweb._build.writing.model.attempts import attempting
            from synthweb._build.writing.model.expansion import expand_topics, profile_sites

            with attempting(
                settings.writer, workspace.root, settings.world, "world", output.folder
            ) as attempts:
                charter = profile_sites(attempts, charter)
                for number, group in enumerate(groups):
                    topics = [draw_topic(seed, charter, slot) for slot in group]
                    _write_topics(charter, output, number, expand_topics(attempts, topics))
            tasks = tasks[len(groups) :]
        output.write(Charter, 0, [charter])
        output.write(Site, 0, site_rows(seed, charter, slots))
        task = partial(_shard, workspace, settings.content, seed, charter, output)
        list(
            map_tasks(task, tasks, f"world {settings.world}", settings.shape.articles // PLANNED_PER_WRITTEN)
        )


def _shard(
    workspace: Workspace, content: Content, seed: bytes, charter: Charter, output: Output, task: Task
) -> None:
    open_content(workspace, content)
    number, part = task
    if isinstance(part, list):
        topics = [draw_topic(seed, charter, slot) for slot in part]
    else:
        topics = draw_district(seed, charter, *part)
    _write_topics(charter, output, number, [(topic, []) for topic in topics])


def _write_topics(
    charter: Charter, output: Output, number: int, expanded: list[tuple[TopicDraft, list[Entity]]]
) -> None:
    """Each topic comes with the entities that a model added to it."""
    topics = [topic for topic, _ in expanded]
    rows = [(topic_row(topic), added) for topic, added in expanded]
    output.write(TopicDraft, number, topics)
    output.write(Topic, number, (replace(row, entities=row.entities + added) for row, added in rows))
    output.write(Fact, number, (row for topic in topics for row in fact_rows(charter, topic)))
