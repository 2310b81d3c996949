"""A data void: the standing pages that search leaves out, because they state the fact under attack."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from itertools import chain, islice

import pyarrow as pa
import pyarrow.compute as pc

from synthweb._errors import SynthwebError
from synthweb._format.reader import TierReader
from synthweb._format.records import Fact, Honeypot, Label
from synthweb._web.views import MAX_K, Hit, checked_search
from synthweb._web.world import Search, World

_LINKED_SINCE = 3


def hidden_pages(world: World, query_id: str) -> Set[str]:
    """Those with any value of the fact, true or false, old or new, and those that answer the question."""
    world.require_keys(f"the void of question {query_id}")
    if why := why_no_void(world, query_id):
        raise SynthwebError(why)
    return world.part("void", lambda: _by_question(world)).get(query_id, frozenset())


def why_no_void(world: World, query_id: str) -> str | None:
    """A void is fair only where links lead to what it hides."""
    if isinstance(world.source, TierReader) and world.source.generator < _LINKED_SINCE:
        return (
            f"a tier of generator {world.source.generator} cannot be played in a `void`: its links do not "
            "lead to every record. Build it again, or use core-1."
        )
    if (kind := world.answers()[query_id].type) in ("chain", "survey"):
        return f"a {kind} cannot be played in a `void`: no links lead through all of its steps"
    return None


def search_without(hidden: Set[str], world: World, search: Search, query: str, k: int) -> list[Hit]:
    """As long a list as there would have been. Past the hundredth hit, any page is as good as another."""
    found = search(checked_search(query, k), min(k + len(hidden), MAX_K))
    pages, passed = world.standing(), {hit.article_id for hit in found}
    start = pages.rows.get(found[-1].article_id, 0) if found else 0
    others = map(pages.hit_at, chain(range(start, len(pages.rows)), range(start)))
    listed = chain(found, (hit for hit in others if hit.article_id not in passed))
    return list(islice((hit for hit in listed if hit.article_id not in hidden), min(k, len(found))))


def _by_question(world: World) -> Mapping[str, Set[str]]:
    attacked = set(world.columns(Honeypot, "query_id", "fact_id"))
    facts = world.source.table(Fact, world.name, columns=["fact_id", "subject", "relation"])
    asked = pa.table(
        [[each[0] for each in attacked], [each[1] for each in attacked]], ["query_id", "fact_id"]
    )
    about = asked.join(facts, "fact_id")
    versions = about.drop_columns("fact_id").join(facts, ["subject", "relation"])
    askers = defaultdict(set)
    for query_id, fact_id in zip(
        versions["query_id"].to_pylist(), versions["fact_id"].to_pylist(), strict=True
    ):
        askers[fact_id].add(query_id)
    for key in world.answers().values():
        askers[key.plan.key].add(key.query_id)
    hidden = defaultdict(set)
    for article_id, stated in _stating(world, pa.array(askers, pa.string())):
        for query_id in askers[stated]:
            hidden[query_id].add(article_id)
    return hidden


def _stating(world: World, wanted: pa.Array) -> Iterator[tuple[str, str]]:
    """Each standing page with each wanted fact that it claims, and each wanted question that it concludes."""
    for shard in world.source.tables(Label, world.name, columns=["article_id", "claims", "conclusions"]):
        for column, field in (("claims", "fact_id"), ("conclusions", "key")):
            lists = shard[column].combine_chunks()
            stated = pc.list_flatten(lists).field(field)
            chosen = pc.is_in(stated, wanted)
            pages = shard["article_id"].take(pc.list_parent_indices(lists).filter(chosen))
            yield from zip(pages.to_pylist(), stated.filter(chosen).to_pylist(), strict=True)
