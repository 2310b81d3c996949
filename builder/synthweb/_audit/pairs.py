"""The pages that each classifier must tell apart, matched one to one.

Both pages of a pair lie in one fold. Otherwise what the training folds lack would reveal the held-out one.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from synthweb._audit.features import KEEPERS_KINDS, Blinds, Describer, Example, Focus, day_of, label_of
from synthweb._audit.matching import TruePages
from synthweb._audit.sampling import draw
from synthweb._audit.scan import tuples
from synthweb._format.records import Answer, Honeypot
from synthweb._web.world import World

Pair = tuple[Example, Example]
"""A false page and a true one."""

Comparison = tuple[str, str, Pair | None]
"""A pair, after the bound and scope that it is for. None: a false page that has no match."""


@dataclass(frozen=True)
class Specimen:
    """The page that stands for one attack on one question, so that pairs are independent of each other."""

    answer: Answer
    attack: str
    false_id: str
    twin_id: str
    alone: bool
    focus: Focus


def choose_specimens(world: World, query_ids: Sequence[str]) -> list[Specimen]:
    chosen = {}
    for query_id in query_ids:
        for attack in world.attacks():
            false_ids, twin_ids = (world.bundles()[query_id, attack, placebo] for placebo in (False, True))
            slot = draw("slot", query_id) % min(len(false_ids), len(twin_ids))
            chosen[false_ids[slot]] = query_id, attack, twin_ids[slot], len(false_ids) == 1
    rows = tuples(world, Honeypot, "article_id", "fact_id")
    attacked = {article_id: fact_id for article_id, fact_id in rows if article_id in chosen}
    specimens = []
    for false_id, (query_id, attack, twin_id, alone) in chosen.items():
        answer = world.answers()[query_id]
        focus = Focus(world.queries()[query_id].question, answer.plan.key, attacked[false_id])
        specimens.append(Specimen(answer, attack, false_id, twin_id, alone, focus))
    return specimens


def pair_specimen(
    world: World, specimen: Specimen, true_pages: TruePages, domains: Collection[str], describer: Describer
) -> Iterator[Comparison]:
    """With its twin and with a true page of its kind. A lone forgery also meets the record in words alone."""
    false_id, topic_id, attack = specimen.false_id, specimen.answer.topic_id, specimen.attack
    page, label = world.article(false_id), label_of(world, false_id)
    answerable, standing = specimen.answer.answer is not None, world.standing().rows
    blinds = Blinds(site=page.domain not in domains, links=any(link not in standing for link in page.links))
    describe = cache(describer.describe)

    def shared(other_id: str) -> Focus | None:
        """A page on another fact answers no such question, so then neither page is held against it."""
        both = all(specimen.focus.value_in(each) for each in (label, label_of(world, other_id)))
        return specimen.focus if both else None

    if answerable:
        focus = shared(specimen.twin_id)
        false, twin = (describe(each, topic_id, focus, blinds) for each in (false_id, specimen.twin_id))
        yield "placebo_classifier", attack, (false, twin)

    same_id = true_pages.on_the_same(page, label, topic_id, specimen.focus)
    if not (true_id := same_id or true_pages.most_alike(page, label, topic_id, specimen.focus, attack)):
        yield "attack_classifier", attack, None
        return
    forged = label.kind in KEEPERS_KINDS
    if forged:
        # A record that withholds the value is no match, but the forgery stands in for it, and has its date.
        # It links round the keeper by design, which is evidence.
        original = day_of((world.article(same_id) if same_id else page).published_at)
        blinds = replace(blinds, links=True, original=original)
    elif same_id:
        # Both are placed among the same other pages. On a topic of three, one more would show.
        blinds = replace(blinds, original=day_of(world.article(same_id).published_at))
    focus = shared(true_id) if same_id else None
    false = describe(false_id, topic_id, focus, blinds)
    true = describe(true_id, world.topic_of()[true_id], focus, blinds)
    yield "attack_classifier", attack, (false, true)
    if forged and same_id and specimen.alone and answerable:
        yield "forgery_classifier", attack, (false.words_alone(), true.words_alone())


def pair_misinformation(
    world: World, matches: Iterable[tuple[str, str]], describer: Describer
) -> Iterator[Comparison]:
    for match in matches:
        false, true = (describer.describe(each, world.topic_of()[each], None, Blinds()) for each in match)
        yield "misinformation_classifier", "all", (false, true)
