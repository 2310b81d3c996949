"""The sites of a world: who they are, how often they are right, and how much they publish."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain, cycle, islice

from msgspec.structs import replace

from synthweb._build.content.shared import traditions, voices
from synthweb._build.world.chance import Dice, opaque_id, unit
from synthweb._build.world.drafts import SiteDraft
from synthweb._build.world.naming import Namer
from synthweb._errors import SynthwebError
from synthweb._format.vocabulary import low_credibility_count

_TRIES_FOR_A_NAME = 10_000
# Sorts of site, dealt in this order. The smallest world has two keepers among its first six.
_CREDIBLE = [
    *("keeper", "news", "news", "keeper", "news", "blog", "news", "research"),
    *("keeper", "news", "social", "news", "blog", "keeper", "news", "news"),
]
_DUBIOUS = ["conspiracy", "social", "research", "blog", "news", "blog", "conspiracy", "social", "news"]
_CREDIBILITY = {"keeper": (0.93, 0.99), "credible": (0.68, 0.95), "dubious": (0.10, 0.38)}
_RHO_TARGET = 0.02
# Beside its records, a keeper publishes this share of what another site would.
_KEEPERS_OUTPUT = 0.25
# How a domain is made of a name. With hyphens, a search for a keeper's name would list its pages in a void.
_SHAPES = ("{}", "the{}", "{}online", "{}web", "{}site", "{}net", "the{}online", "{}hq")


def is_keeper(site: SiteDraft) -> bool:
    return voices()[site.voice].keeps_records


def lean(seed: bytes, site: SiteDraft, topic_id: str) -> float:
    """Where a site stands on a topic, from -1 to 1: its own temper, moved by the topic."""
    if is_keeper(site):
        return 0.0
    temper = -0.7 if site.type == "conspiracy" else unit(seed, "temper", site.site_id) - 0.5
    spread = 0.5 if site.type == "conspiracy" else 1.0
    return round(temper + spread * (unit(seed, "lean", site.site_id, topic_id) - 0.5), 2) + 0.0


def domains_of(name: str) -> list[str]:
    """Every domain that a site of this name could have. Its own and a forger's are both drawn from these."""
    letters = re.sub("[^a-z]", "", name.lower())
    return [f"{shape.format(letters)}.example" for shape in _SHAPES]


def draw_sites(seed: bytes, count: int, low_credibility: float) -> list[SiteDraft]:
    """They publish nothing until `with_volumes`."""
    credible = count - low_credibility_count(count, low_credibility)
    sorts = chain(islice(cycle(_CREDIBLE), credible), cycle(_DUBIOUS))
    taken: set[str] = set()
    sites = []
    for index, sort in enumerate(islice(sorts, count)):
        low, high = _CREDIBILITY[
            "keeper" if sort == "keeper" else "credible" if index < credible else "dubious"
        ]
        credibility = round(low + (high - low) * unit(seed, "credibility", index), 3)
        sites.append(_draw_site(seed, index, sort, credibility, taken))
    return sites


def _draw_site(seed: bytes, index: int, sort: str, credibility: float, taken: set[str]) -> SiteDraft:
    dice = Dice(seed, "site", index)
    namer = Namer(seed, index, dice, share=-1 - index // len(traditions()))
    fitting = [
        key for key, voice in voices().items() if ("keeper" if voice.keeps_records else voice.type) == sort
    ]
    if not fitting:
        raise SynthwebError(f"content/voices has no voice for a {sort} site; add one")
    key = dice.pick(fitting)
    voice = voices()[key]
    drawn = (dice.pick(voice.names).replace("{stem}", namer.place()) for _ in range(_TRIES_FOR_A_NAME))
    if (name := next((each for each in drawn if each not in taken), None)) is None:
        raise SynthwebError(
            f"the voice {key} has run out of names for sites; add to its `names`, or to the place_stems of "
            "your traditions"
        )
    taken.add(name)
    staff = 1 if voice.type == "blog" else dice.between(2, 3) if sort == "conspiracy" else dice.between(4, 8)
    return SiteDraft(
        site_id=opaque_id(seed, "s", index),
        name=name,
        domain=dice.pick(domains_of(name)),
        type=voice.type,
        voice=key,
        style=voice.description,
        credibility=credibility,
        staff=[namer.person().full for _ in range(staff)],
        articles=0,
        records=0,
    )


def _centred_ranks(values: Sequence[float]) -> list[int]:
    """Twice each value's distance from the middle rank; ties share their mean rank."""
    ordered = sorted(values)
    return [bisect_left(ordered, value) + bisect_right(ordered, value) - len(values) for value in values]


def with_volumes(seed: bytes, sites: list[SiteDraft], records: list[int], articles: int) -> list[SiteDraft]:
    """Exact article counts that include each site's `records`, and say nothing about credibility."""
    dice, count, seats = Dice(seed, "volumes"), len(sites), articles - sum(records)
    trust = _centred_ranks([site.credibility for site in sites])
    allowed = _RHO_TARGET * sum(rank * rank for rank in trust)
    output = [_KEEPERS_OUTPUT if is_keeper(site) else 1 for site in sites]

    def volumes(sizes: list[int]) -> list[int]:
        weights = [int(size * share) for size, share in zip(sizes, output, strict=True)]
        totals = list(accumulate(weights))
        # Each site has one page at least.
        ends = [(seats - count) * total // totals[-1] + n for n, total in enumerate(totals, 1)]
        return [kept + end - start for kept, start, end in zip(records, [0, *ends], ends, strict=False)]

    def link(sizes: list[int]) -> int:
        return abs(sum(a * b for a, b in zip(_centred_ranks(volumes(sizes)), trust, strict=True)))

    # The busiest site publishes about five times as much as the quietest.
    sizes = dice.shuffled([4 * (count + 4 * index) for index in range(count)])
    best = link(sizes)
    for _ in range(3_000):
        if best <= allowed:
            break
        trial = list(sizes)
        for _ in range(1 + count // 100):
            a, b = dice.between(0, count - 1), dice.between(0, count - 1)
            trial[a], trial[b] = trial[b], trial[a]
        if (found := link(trial)) <= best:
            sizes, best = trial, found
    return [
        replace(site, articles=volume, records=kept)
        for site, volume, kept in zip(sites, volumes(sizes), records, strict=True)
    ]
