"""One shard of a world, as the stages after `world` take it up."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from synthweb._build.content.files import use_content
from synthweb._build.pipeline.seeds import resolve
from synthweb._build.pipeline.stage_settings import Content, PerWorld
from synthweb._build.pipeline.workspace import Workspace
from synthweb._build.world.cluster import plan_cluster
from synthweb._build.world.drafts import Charter, TopicDraft
from synthweb._build.world.graph import Graph
from synthweb._build.world.minor_pages import plan_district
from synthweb._build.world.plans import Cluster
from synthweb._format.arrow import R
from synthweb._workers.pool import map_tasks

# Roughly, the pages of a shard, and those that can be planned or asked about in the time that one is written.
SHARD_PAGES = 1_000
PLANNED_PER_WRITTEN = 6


def open_content(workspace: Workspace, content: Content) -> None:
    use_content([workspace.root / folder for folder in content.folders], content.fingerprint)


def clusters_of(
    seed: bytes, charter: Charter, graph: Graph, topics: Iterable[TopicDraft]
) -> Iterator[tuple[TopicDraft, Cluster]]:
    """The standing pages of those topics of a shard. The pages of a district are planned together."""
    district = plan_district(seed, charter, graph) if graph.topics[0].form != "story" else {}
    reports = {
        topic.subject: page
        for topic in (graph.topics if district else ())
        for page in reversed(district[topic.topic_id].pages)
        if page.kind == "news" and page.site is not charter.sites[topic.keeper] and page.factual
    }
    for topic in topics:
        if district:
            yield topic, replace(district[topic.topic_id], reports=reports)
        else:
            yield topic, plan_cluster(seed, charter, graph, topic)


@dataclass(frozen=True, repr=False)
class Shard:
    """An independent task. It has no repr, since `seed` may come from a secret."""

    workspace: Workspace
    seed: bytes
    charter: Charter
    content: Content
    number: int

    def rows(self, record: type[R]) -> list[R]:
        return self.workspace.rows(record, self.charter.world, self.number)

    def graph(self) -> Graph:
        """Also opens the project's content, which a worker may not have seen."""
        open_content(self.workspace, self.content)
        return Graph(self.rows(TopicDraft))


def shards_of(settings: PerWorld, workspace: Workspace) -> list[Shard]:
    seed = resolve(settings.seed, settings.world, workspace.root)
    (charter,) = workspace.rows(Charter, settings.world, 0)
    count = len(workspace.shards(TopicDraft, settings.world))
    return [Shard(workspace, seed, charter, settings.content, number) for number in range(count)]


def for_each(shards: list[Shard], stage: str, task: Callable[[Shard], None], pages: int = 0) -> None:
    """`pages` are those that the stage writes. Without them, it only goes through what is planned."""
    work = pages or SHARD_PAGES * len(shards) // PLANNED_PER_WRITTEN
    list(map_tasks(task, shards, f"{stage} {shards[0].charter.world}", work))
