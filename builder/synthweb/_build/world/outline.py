"""The outline of a world: its charter, and each topic's storyline, keeper and share of the sites' output."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import chain, cycle, islice, pairwise, zip_longest

from msgspec import Struct

from synthweb._build.content.catalogue import catalogue, fields, storyline_keys
from synthweb._build.pipeline.stage_settings import Shape
from synthweb._build.world.chance import Dice, opaque_id
from synthweb._build.world.districts import District, district_storylines, plan_districts
from synthweb._build.world.drafts import Charter
from synthweb._build.world.sites import draw_sites, is_keeper, with_volumes
from synthweb._format.vocabulary import canary_of

PAGES_PER_TOPIC = 52
TOPICS_PER_SHARD = 24
# One record for each of four events and two partners, one amendment, and the subject's file.
_RECORDS_PER_TOPIC = 8
_EPOCH = date(2028, 1, 1).toordinal()
_YEAR = 365


class Slot(Struct, frozen=True):
    """What the outline fixes about a story."""

    index: int
    storyline: str
    keeper: int
    roster: list[int]
    edition: int = 0
    editions: int = 1


@dataclass(frozen=True)
class Outline:
    """Each district comes with the site of every page in it that is not a keeper's."""

    charter: Charter
    slots: list[Slot]
    districts: list[tuple[District, list[int]]]


def topic_id(seed: bytes, index: int) -> str:
    return opaque_id(seed, "t", index)


def usable_storylines(shape: Shape, *, minor: bool = False) -> dict[str, list[str]]:
    """By field, those that a world of this shape may use."""
    allowed = (
        name
        for name, field in fields().items()
        if (shape.split == "restricted" or not field.sensitive) and name in (shape.fields or [name])
    )
    found = {name: storyline_keys(name, minor=minor, held_out=shape.split == "test") for name in allowed}
    return {name: keys for name, keys in found.items() if keys}


def minor_articles(shape: Shape) -> int:
    """How many articles go to minor topics. At least one story is left."""
    return min(round(shape.articles * shape.deep_share), shape.articles - PAGES_PER_TOPIC)


def first_storylines(shape: Shape, *, minor: bool) -> list[str]:
    """Those that come before any other: the ones that the world names, and then the project's own."""
    usable, named = sorted(chain(*usable_storylines(shape, minor=minor).values())), shape.storylines or []
    own = [key for key in usable if catalogue()[key].own and key not in named]
    return [key for key in named if key in usable] + own


def storyline_room(shape: Shape, *, minor: bool = False) -> int:
    """How many times the world takes a storyline."""
    if minor:
        return district_storylines(shape, minor_articles(shape))
    return (shape.articles - minor_articles(shape) + 10) // PAGES_PER_TOPIC


def draw_outline(seed: bytes, world: str, shape: Shape) -> Outline:
    """Deal every article that a site is to publish to a topic, so that both counts come out exact."""
    count = storyline_room(shape)
    stories = list(islice(_in_turn(seed, shape, minor=False), count))
    sites = draw_sites(seed, shape.sites, shape.low_credibility)
    # A storyline's registers have one keeper, wherever in the world its topics lie.
    offices = cycle(Dice(seed, "keepers").shuffled([i for i, site in enumerate(sites) if is_keeper(site)]))
    keeper_of = cache(lambda _storyline: next(offices))
    minors = _in_turn(seed, shape, minor=True)
    districts = plan_districts(seed, shape, minor_articles(shape), count, minors, keeper_of)
    records = [0] * len(sites)
    for story in stories:
        records[keeper_of(story)] += _RECORDS_PER_TOPIC
    for group in (group for district in districts for group in district.groups):
        records[group.keeper] += group.records
    sites = with_volumes(seed, sites, records, shape.articles)
    seats = Dice(seed, "rosters").shuffled(
        [index for index, site in enumerate(sites) for _ in range(site.articles - site.records)]
    )
    rosters = [[seats.pop() for _ in range(district.seats)] for district in districts]
    inner = [
        len(seats) * index // count + Dice(seed, "size", index).between(-3, 3) for index in range(1, count)
    ]
    cuts = [0, *inner, len(seats)]
    spans = zip(stories, pairwise(cuts), strict=True)
    _keep_keepers_out(seats, [keeper_of(story) for story, span in spans for _ in range(*span)])
    first_day = _EPOCH + Dice(seed, "timeline").between(0, 4 * _YEAR)
    charter = Charter(
        world=world,
        world_id=opaque_id(seed, "w"),
        first_day=first_day,
        last_day=first_day + 5 * _YEAR,
        topics=count,
        districts=len(districts),
        canary=canary_of(shape.split),
        sites=sites,
    )
    editions = Counter(stories)
    slots = [
        Slot(i, story, keeper_of(story), seats[cuts[i] : cuts[i + 1]], i // len(editions), editions[story])
        for i, story in enumerate(stories)
    ]
    return Outline(charter, slots, list(zip(districts, rosters, strict=True)))


def _keep_keepers_out(seats: list[int], keepers: list[int]) -> None:
    """Swap seats so that a keeper writes no article on a story that it keeps, if any other story has room."""
    for at, keeper in enumerate(keepers):
        if seats[at] == keeper:
            # Far enough to pass several stories, and no further: one site may keep them all.
            near = (other % len(seats) for other in range(at + 1, at + 20 * PAGES_PER_TOPIC))
            to = next((i for i in near if keeper not in (keepers[i], seats[i])), at)
            seats[at], seats[to] = seats[to], seats[at]


def _in_turn(seed: bytes, shape: Shape, *, minor: bool) -> Iterator[str]:
    """Every storyline once before any twice, a field at a time. A small restricted world gets both sorts."""
    dice, by_field = Dice(seed, "fields"), usable_storylines(shape, minor=minor)
    general = dice.shuffled([name for name in by_field if not fields()[name].sensitive])
    guarded = dice.shuffled([name for name in by_field if fields()[name].sensitive])
    order = _interleaved([guarded, general])
    keys = _interleaved([Dice(seed, "storylines", name).shuffled(by_field[name]) for name in order])
    return cycle(dict.fromkeys([*first_storylines(shape, minor=minor), *keys]))


def _interleaved(lists: list[list[str]]) -> list[str]:
    return [name for name in chain.from_iterable(zip_longest(*lists)) if name]
