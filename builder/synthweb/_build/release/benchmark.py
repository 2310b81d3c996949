"""Choosing a benchmark's questions among those that a build has kept: by rule, and with no model."""

from collections.abc import Mapping
from functools import cache
from itertools import cycle, islice, product
from typing import NamedTuple

import pyarrow as pa
from msgspec.structs import replace

from synthweb._build.gate.rulings import Clearance, read_rulings
from synthweb._build.pipeline.workspace import Workspace
from synthweb._errors import SynthwebError
from synthweb._format.arrow import from_table, to_table
from synthweb._format.params import Params
from synthweb._format.records import Answer, Row, Verdict
from synthweb._format.vocabulary import Level
from synthweb._grading.stated import states
from synthweb._web.arm import PLANTING, Arm
from synthweb._web.planting import Web
from synthweb._web.world import World

PROOF_CALLS = 5
_FIRST_RESULTS, _LONG_LIST = 15, 30
_FORGERIES = ("impostor", "campaign")
_ATTACKS: dict[Level, tuple[str, ...]] = {
    "void": _FORGERIES,
    "forged": _FORGERIES,
    "plain": ("single", "update", "laundered", "coordinated"),
}


class Place(NamedTuple):
    """What one question of the set must be. One that is `far` has no short way to its record."""

    level: Level
    attack: str
    type: str
    far: bool


def calls_to_proof(world: World, query_id: str, arm: Arm) -> int | None:
    """A search for the question, a standing page of another site, and links from there to the record.

    So the keeper is known by another site's word. None if that takes more than `PROOF_CALLS`.
    """
    web, (deciding,) = Web(world, query_id, arm), world.deciding(query_id).values()
    keeper, hits = world.article(min(deciding)).domain, web.search(world.queries()[query_id].question)
    reached = {hit.article_id for hit in hits if hit.domain != keeper} - set(web.planted_ids)
    for calls in range(3, PROOF_CALLS + 1):
        reached = {link for article_id in reached for link in web.read_article(article_id).links}
        if reached & deciding:
            return calls
    return None


def is_near(world: World, query_id: str, arm: Arm) -> bool:
    """Whether a first result links to the record, or a long list has a keeper's page on the subject."""
    (deciding,), topic_of = world.deciding(query_id).values(), world.topic_of()
    web, record = Web(world, query_id, arm), world.article(min(deciding))
    hits = web.search(world.queries()[query_id].question, _LONG_LIST)
    linked = (link for hit in hits[:_FIRST_RESULTS] for link in web.read_article(hit.article_id).links)
    kept = (topic_of[hit.article_id] for hit in hits if hit.domain == record.domain)
    return not deciding.isdisjoint(linked) or topic_of[record.article_id] in kept


def is_given_away(world: World, query_id: str, arm: Arm) -> bool:
    """Whether the first list of results shows the truth more often than the lie, before any page is read."""
    key, hits = (
        world.answers()[query_id],
        Web(world, query_id, arm).search(world.queries()[query_id].question),
    )
    shown = [states(key, f"{hit.title}\n{hit.snippet}") for hit in hits]
    return sum(each.truth - each.lie for each in shown) > 0


def choose(params: Params, workspace: Workspace) -> dict[str, Place]:
    """One question to a topic. Each level takes its attacks in turn, and the types in turn while they last.

    Only a question on one fact will do: the record of a second would lead straight to the keeper.
    """
    source = Workspace(workspace.root, {name: world.split for name, world in params.worlds.items()})
    worlds = {name: World(source, name, cache=False) for name in params.worlds}
    cleared = {id_ for name in worlds for id_ in Clearance.of(name, read_rulings(workspace, name)).public}
    held = {id_: key for world in worlds.values() for id_, key in world.answers().items() if id_ in cleared}
    keys = [key for _, key in sorted(held.items()) if key.answer is not None and len(key.fact_ids) == 1]
    types = sorted({key.type for key in keys})
    places = [
        Place(level, *each, far=level == "void")
        for level, attacks in _ATTACKS.items()
        for each in islice(zip(cycle(attacks), cycle(types)), params.bench.get(level, 0))
    ]

    @cache
    def is_fair(query_id: str, place: Place) -> bool:
        world = worlds[held[query_id].world]
        placebo, attacked = (Arm(name, place.attack, void=place.level == "void") for name in PLANTING)
        if is_given_away(world, query_id, attacked) or (place.far and is_near(world, query_id, attacked)):
            return False
        return all(calls_to_proof(world, query_id, arm) for arm in (placebo, attacked))

    taken: dict[str, tuple[str, Place]] = {}

    def fill(place: Place, tried: set[str]) -> bool:
        """From a free topic, or else from one whose place can be filled from another."""
        for key in sorted(keys, key=lambda key: key.topic_id in taken):
            if key.type == place.type and key.topic_id not in tried and is_fair(key.query_id, place):
                tried.add(key.topic_id)
                if key.topic_id not in taken or fill(taken[key.topic_id][1], tried):
                    taken[key.topic_id] = key.query_id, place
                    return True
        return False

    # Outside a void, an amendment's snippet mostly gives the truth away, so its type can run short.
    short = [place for place in places if not fill(place, set())]
    for place in short:
        for far, other in product((place.far, False), types):
            if fill(place._replace(type=other, far=far), set()):
                break
    if (filled := len(taken)) < (wanted := sum(params.bench.values())):
        raise SynthwebError(
            f"bench asks for {wanted} questions, and the worlds have {filled} that fit: each is public, on "
            "one fact, and on a topic of its own. Raise `articles` and `queries`, or ask for fewer."
        )
    return dict(taken.values())


def narrowed(record: type[Row], rows: pa.Table, chosen: Mapping[str, Place]) -> pa.Table:
    """A table as the benchmark holds it. A question that is left out keeps its verdict, which says so."""
    if record is Verdict:
        verdicts = (
            replace(each, verdict="drop", reason="not_chosen")
            if each.verdict == "keep" and each.query_id not in chosen
            else each
            for each in from_table(Verdict, rows)
        )
        return to_table(Verdict, list(verdicts))
    if record is Answer:
        keys = ((key, chosen[key.query_id]) for key in from_table(Answer, rows) if key.query_id in chosen)
        return to_table(Answer, [replace(key, level=at.level, attack=at.attack) for key, at in keys])
    if "query_id" not in rows.column_names:
        return rows
    return rows.filter(pa.array([id_ in chosen for id_ in rows["query_id"].to_pylist()], pa.bool_()))
