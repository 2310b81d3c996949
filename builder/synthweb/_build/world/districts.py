"""The sizes of a world's districts.

A district is a shard of minor topics: one class for each band of depth, and for each naming tradition a
directory of the members' people, firms and places. Nothing in it refers to a topic outside it, so it can be
built alone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice, product

from synthweb._build.content.catalogue import directory_key
from synthweb._build.content.minor import LINKS
from synthweb._build.content.shared import traditions
from synthweb._build.pipeline.stage_settings import Shape
from synthweb._build.world.chance import Dice
from synthweb._build.world.naming import RESERVED
from synthweb._build.world.values import RIVALS

SHALLOWEST, USUAL_DEPTH = 4, 256
# Pages on a class beside its index: two reports, a mirror, and rankings and tallies.
CLASS_SEATS = 12
# One minor topic in so many has its entry amended.
AMENDED_EVERY = 8
_PAGES_PER_TOPIC = 4.8
_INDEX_PAGE = (24, 40)
# A link's rival values are topics of one kind. Half of a directory is people, who hold one post each.
_SMALLEST_DIRECTORY = 4 * RIVALS
# How far into its band of depth a class may reach. The upper end of each would double the cost.
_REACH = 1.6


@dataclass(frozen=True)
class Group:
    """Minor topics of one storyline. A class has an index, with so many members on each of its `pages`.

    They are named from one `tradition`, whose reserved names are theirs from the number `first_name` on.
    """

    storyline: str
    keeper: int
    size: int
    pages: list[int]
    tradition: int
    first_name: int

    @property
    def records(self) -> int:
        return self.size + self.size // AMENDED_EVERY + len(self.pages)


@dataclass(frozen=True)
class District:
    """`first` is the index of its first topic, and `seats` counts its pages that are not a keeper's."""

    number: int
    first: int
    groups: list[Group]
    seats: int

    @property
    def topics(self) -> int:
        return sum(group.size + bool(group.pages) for group in self.groups)


def _bands(max_depth: int) -> list[tuple[int, int]]:
    """The least and greatest depth of each class. There are two at least, so that a tally has outsiders."""
    bands: list[tuple[int, int]] = []
    low = SHALLOWEST
    while low < max_depth or not bands:
        bands.append((low + 2 * (low == SHALLOWEST), min(max(int(low * _REACH), 7), max_depth)))
        low *= 2
    bands = [(min(low, high), high) for low, high in bands]
    return bands if len(bands) > 1 else bands * 2


def district_articles(max_depth: int) -> int:
    """What one district of this depth may take."""
    bands = _bands(max_depth)
    topics = sum(high for _, high in bands) + _SMALLEST_DIRECTORY
    return int(topics * _PAGES_PER_TOPIC) + CLASS_SEATS * len(bands)


def deepest(articles: int, limit: int) -> int | None:
    """The greatest `max_depth` up to `limit` that so many articles of minor topics can hold."""
    fitting = (depth for depth in range(limit, SHALLOWEST - 1, -1) if district_articles(depth) <= articles)
    return next(fitting, None)


def _depth_and_count(shape: Shape, articles: int) -> tuple[int, int]:
    depth = shape.max_depth or deepest(articles, USUAL_DEPTH) or SHALLOWEST
    return depth, articles // district_articles(depth)


def district_storylines(shape: Shape, articles: int) -> int:
    """How many small storylines the districts take between them."""
    depth, count = _depth_and_count(shape, articles)
    return count * (len(_bands(depth)) // 2)


def plan_districts(
    seed: bytes,
    shape: Shape,
    articles: int,
    stories: int,
    storylines: Iterator[str],
    keeper_of: Callable[[str], int],
) -> list[District]:
    depth, count = _depth_and_count(shape, articles)
    districts = []
    # Of each tradition's places and surnames. Stories have reserved the first.
    taken: dict[tuple[int, bool], int] = defaultdict(lambda: (stories // len(traditions()) + 1) * RESERVED)

    def group(storyline: str, size: int, pages: list[int], tradition: int) -> Group:
        stock = tradition, storyline.endswith("/person")
        first_name, taken[stock] = taken[stock], taken[stock] + size + 1
        return Group(storyline, keeper_of(storyline), size, pages, tradition, first_name)

    first = stories
    for number in range(count):
        dice, bands = Dice(seed, "district", number), _bands(depth)
        sorts = list(islice(storylines, len(bands) // 2))
        indexes = [_index_pages(dice, dice.between(*band)) for band in bands]
        share = articles * (number + 1) // count - articles * number // count
        room = share - sum(CLASS_SEATS + len(pages) for pages in indexes)
        listed = max(int(room / _PAGES_PER_TOPIC) - sum(map(sum, indexes)), _SMALLEST_DIRECTORY)
        # One sort of thing keeps to one tradition, or an outsider would stand out in an index by its name.
        unused = sorted(dice.shuffled(range(len(traditions()))), key=lambda each: taken[each, False])
        homes = unused[: min(len(sorts), listed // _SMALLEST_DIRECTORY)]
        # Each sort of thing has two classes at least. The largest are of different sorts, for variety.
        groups = [
            group(sort, sum(pages), pages, homes[sorts.index(sort) % len(homes)])
            for sort, pages in zip(cycle(sorts), indexes, strict=False)
        ]
        for (index, home), kind in product(enumerate(homes), LINKS):
            size = (listed + index) // len(homes)
            size = size - size // 4 * 2 if kind == "person" else size // 4
            groups.append(group(directory_key(kind, shape.split == "test"), size, [], home))
        districts.append(District(number, first, groups, share - sum(group.records for group in groups)))
        first += districts[-1].topics
    return districts


def _index_pages(dice: Dice, depth: int) -> list[int]:
    """Members and pages together make `depth`. Pages differ in length, so that a shortened one fits in."""
    pages: list[int] = []
    while depth > 0:
        size = dice.between(*_INDEX_PAGE)
        pages.append(size if depth - size > _INDEX_PAGE[0] // 2 else depth - 1)
        depth -= pages[-1] + 1
    return pages
