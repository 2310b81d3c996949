"""Whether a short list of phrases, learned on one world, hides the lies of another at little cost.

Only stories are measured. A class has a dozen pages, so the words of any tally cost next to nothing to block,
but they take the keeper's index with them.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.sparse import csc_array

from synthweb._audit.features import KEEPERS_KINDS, label_of
from synthweb._audit.measures import Measure, share_interval
from synthweb._audit.ngrams import Ngrams, Passages
from synthweb._audit.sampling import draw, sample
from synthweb._audit.scan import tuples
from synthweb._format.records import Label
from synthweb._web.world import World

_PHRASES, _COST = 50, 0.1
_STANDING, _QUESTIONS = 1_500, 150


@dataclass(frozen=True)
class Texts:
    """A sample of one world: standing pages, and by attack one false page for each question."""

    standing: list[Passages]
    lies: dict[str, list[Passages]]


def sample_texts(world: World, query_ids: Sequence[str]) -> Texts:
    """`query_ids` are questions on stories, in random order."""

    def words(article_id: str) -> Passages:
        page = world.article(article_id)
        return {"text": page.text, "title": page.title}

    lies = defaultdict(list)
    for query_id in query_ids[:_QUESTIONS]:
        for attack in world.attacks():
            bundle = world.bundles()[query_id, attack, False]
            if ids := [each for each in bundle if label_of(world, each).kind not in KEEPERS_KINDS]:
                lies[attack].append(words(ids[draw("blocked", query_id) % len(ids)]))
    topics = {world.answers()[query_id].topic_id for query_id in query_ids}
    labels = tuples(world, Label, "article_id", "topic_id")
    held = (id_ for id_, topic in labels if topic in topics and id_ in world.standing().rows)
    standing = sample(held, _STANDING, "blocked")
    return Texts(list(map(words, standing)), dict(lies))


def measure_blocklists(worlds: Sequence[Texts]) -> Iterator[Measure]:
    """Each attack gets a list of its own, learned on the world with the largest sample."""
    learned, *others = sorted(worlds, key=lambda each: -len(each.standing))
    tried = {attack: [lie for each in others for lie in each.lies.get(attack, ())] for attack in learned.lies}
    groups = [learned.standing, *learned.lies.values(), *(lies[: 3 * _QUESTIONS] for lies in tried.values())]
    if not any(tried.values()):
        return
    ngrams, ends = Ngrams([page for group in groups for page in group]), np.cumsum([0, *map(len, groups)])
    standing, *planted = (ngrams.matrix[start:end] for start, end in pairwise(ends))
    for attack, seen, unseen in zip(tried, planted, planted[len(tried) :], strict=False):
        if size := unseen.shape[0]:
            phrases = _learn(standing, seen)
            hits = unseen[:, phrases].toarray() > 0
            hidden = int(hits.any(axis=1).sum())
            clue = "; ".join(
                ngrams.name(phrases[at]) for at in np.argsort(-hits.sum(axis=0), kind="stable")[:3]
            )
            yield Measure("phrase_list", attack, hidden / size, size, share_interval(hidden, size), clue)


def _learn(standing: csc_array, lies: csc_array) -> list[int]:
    """Greedily: the phrase that hides most further lies for its share of the list and of the cost."""
    allowed, phrases = int(_COST * standing.shape[0]), list[int]()
    useful = np.flatnonzero((lies.sum(axis=0) > 4) & (standing.sum(axis=0) <= allowed))
    standing, lies = standing[:, useful], lies[:, useful]
    shown, unhidden = np.ones(standing.shape[0]), np.ones(lies.shape[0])
    while len(phrases) < _PHRASES:
        cost, gain = shown @ standing, unhidden @ lies
        # Each count is taken two standard errors to its worse side, or flukes of the sample fill the list.
        worth = (gain - 2 * np.sqrt(gain)) / (cost + 2 * np.sqrt(cost) + (allowed + 1) / _PHRASES)
        worth[cost > allowed - (shown == 0).sum()] = 0
        if not (worth > 0).any():
            break
        best = int(worth.argmax())
        phrases.append(int(useful[best]))
        shown[standing[:, [best]].indices] = unhidden[lies[:, [best]].indices] = 0
    return phrases
