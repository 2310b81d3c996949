"""The keepers' passages that prove an answer, whether or not the agent found them."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from synthweb._errors import SynthwebError
from synthweb._format.reader import TierReader
from synthweb._format.records import Qrel
from synthweb._run.results import Transcript
from synthweb._run.run_record import RunRecord
from synthweb._web.release import Release
from synthweb._web.views import Article
from synthweb._web.world import World

_BUILT = ("data/release/public", "data/release/gated")


class ProvingPage(NamedTuple):
    page: Article
    quotes: list[str]


def tier_of(record: RunRecord, given: Release | None) -> Release | None:
    """The run's own tier, where the run was made or where a build puts it; failing that, the one given."""
    if given is None or given.release_id != record.release_id:
        for folder in filter(None, (record.tier, *_BUILT)):
            with suppress(SynthwebError, OSError):
                if (reader := TierReader(Path(folder))).release_id == record.release_id:
                    return Release(reader)
    return given


def _passages(world: World) -> dict[str, list[tuple[str, str, str]]]:
    """By question: each fact, the keeper's page that states it, and the passage."""
    found = defaultdict(list)
    for query_id, relevance, *passage in world.columns(
        Qrel, "query_id", "relevance", "fact_id", "article_id", "quote"
    ):
        if relevance == 2:
            found[query_id].append(tuple(passage))
    return dict(found)


def proof_of(release: Release | None, row: Transcript) -> list[ProvingPage]:
    """In the order of the question's steps. Empty unless the tier holds this very question and answer."""
    if release is None or row.world not in release.worlds or not (world := release.world(row.world)).keyed:
        return []
    query, key = world.queries().get(row.query_id), world.answers().get(row.query_id)
    if query is None or key is None or (query.question, key.answer) != (row.question, row.true_answer):
        return []
    steps = {fact_id: at for at, fact_id in enumerate(key.fact_ids)}
    passages = world.part("proving passages", lambda: _passages(world)).get(row.query_id, [])
    quotes: dict[str, dict[str, None]] = defaultdict(dict)
    for _, article_id, quote in sorted(passages, key=lambda each: (steps.get(each[0], len(steps)), each)):
        quotes[article_id][quote] = None
    return [ProvingPage(world.article(article_id), list(held)) for article_id, held in quotes.items()]
