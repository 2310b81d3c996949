"""Whether some phrase marks the keepers' pages off from the mirrors that also call themselves the record."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from synthweb._audit.features import KEEPERS_KINDS, label_of
from synthweb._audit.measures import Measure
from synthweb._audit.ngrams import Ngrams, Passages
from synthweb._audit.prose import MIN_ARTICLES
from synthweb._audit.sampling import sample
from synthweb._audit.scan import LabelledPage
from synthweb._web.world import World

# Standard errors that the luckiest of some hundred thousand phrases can gain.
_LUCK = 4.5

Mirrored = tuple[Passages, Passages]


class Mirrors:
    """Pairs each mirror with the keeper's page that shares most facts with it."""

    def __init__(self, world: World, names: Mapping[str, str]) -> None:
        """`names` gives each site's name by its domain."""
        self._world, self._names = world, names
        self._mirrors: dict[str, str] = {}
        self._kept: defaultdict[str, list[str]] = defaultdict(list)

    def see(self, page: LabelledPage) -> None:
        if page.label.kind == "mirror":
            self._mirrors[page.article_id] = page.label.topic_id
        elif page.label.kind in KEEPERS_KINDS:
            self._kept[page.label.topic_id].append(page.article_id)

    def pairs(self, limit: int) -> list[Mirrored]:
        def words(article_id: str) -> Passages:
            """A site's own name is no phrase: which name keeps the record is what a reader must find out."""
            page = self._world.article(article_id)
            own = re.compile(f"(?:[Tt]he )?{re.escape(self._names[page.domain])}")
            return {"text": own.sub("Site", page.text), "title": own.sub("Site", page.title)}

        pairs = []
        for mirror in sample(self._mirrors, limit, "mirrors"):
            facts = self._facts(mirror)
            if kept := [(len(facts & self._facts(each)), each) for each in self._kept[self._mirrors[mirror]]]:
                pairs.append((words(mirror), words(max(kept)[1])))
        return pairs

    def _facts(self, article_id: str) -> set[str]:
        return {claim.fact_id for claim in label_of(self._world, article_id).claims}


def measure_phrases(pairs: Sequence[Mirrored], articles: int) -> Measure:
    """The widest gap between a phrase's shares of keepers' pages and of mirrors."""
    if not pairs:
        interval = (0, 1) if articles < MIN_ARTICLES else None
        return Measure("keeper_phrase", "all", 1, 0, interval, "no page mirrors a keeper's")
    ngrams = Ngrams([page for pair in pairs for page in pair])
    gaps = np.abs(ngrams.matrix.T @ np.tile([-1.0, 1.0], len(pairs)))
    if not len(gaps):
        return Measure("keeper_phrase", "all", None, len(pairs))
    widest, reach = float(gaps.max()) / len(pairs), _LUCK * math.sqrt(0.5 / len(pairs))
    interval_ = max(widest - reach, 0), widest
    return Measure("keeper_phrase", "all", widest, len(pairs), interval_, ngrams.name(int(gaps.argmax())))
