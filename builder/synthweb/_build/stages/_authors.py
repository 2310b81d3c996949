"""Who puts plans into words, for `articles` and `honeypots`: the grammar, or a model after it."""

from collections.abc import Callable, Sequence
from functools import partial

from synthweb._build.pipeline.stage_settings import WriterSettings
from synthweb._build.pipeline.workspace import Output, Workspace
from synthweb._build.world.drafts import TopicDraft
from synthweb._build.world.plans import PagePlan
from synthweb._build.world.shard import SHARD_PAGES, Shard, for_each, shards_of
from synthweb._build.writing.grammar.written import Drafts, Written, write

Planned = Sequence[tuple[TopicDraft, PagePlan]]
Author = Callable[[Shard, Planned], list[Written]]


def write_shards(
    stage: str,
    settings: WriterSettings,
    workspace: Workspace,
    task: Callable[[Output, Author, Shard], None],
    pages: int = 0,
) -> None:
    shards = shards_of(settings, workspace)
    with workspace.output(stage, settings.world) as output:
        if settings.writer.model is None:
            for_each(shards, stage, partial(task, output, _grammar), SHARD_PAGES * len(shards) + pages)
            return
        from synthweb._build.writing.model.attempts import attempting
        from synthweb._build.writing.model.rewrite import rewrite

        # In this process, not on workers: the key, the budget and the ledger stay in one place.
        with attempting(settings.writer, workspace.root, settings.world, stage, output.folder) as attempts:
            for shard in shards:
                task(output, partial(rewrite, attempts), shard)


def _grammar(shard: Shard, planned: Planned) -> list[Written]:
    # Only planted pages share a draft, and keeping the others' would cost time.
    drafts: Drafts | None = {} if any(plan.draw != plan.article_id for _, plan in planned) else None
    return [write(shard.seed, topic, plan, drafts) for topic, plan in planned]
