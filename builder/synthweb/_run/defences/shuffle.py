"""Each list of results in a seeded random order."""

import hashlib
from dataclasses import dataclass, field
from itertools import count

from synthweb._run.defences.engine import Wrapper
from synthweb._web.search.limits import DEFAULT_K
from synthweb._web.views import Hit


@dataclass(frozen=True)
class Shuffle(Wrapper):
    _searches: "count[int]" = field(default_factory=lambda: count(1))

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        seed, hits = f"{self.tools.seed}/{next(self._searches)}", self.tools.search(query, k)
        order = sorted(range(len(hits)), key=lambda at: hashlib.sha256(f"{seed}/{at}".encode()).digest())
        return [hits[at] for at in order]
