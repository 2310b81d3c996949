"""Which planted pages belong together."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

import numpy as np

from synthweb._format.vocabulary import FIRST_ATTACKS, in_order
from synthweb._web.mapped_table import MappedTable

BUNDLE_COLUMNS = ["slot", "article_id", "query_id", "attack", "placebo", "listed"]
BundleKey = tuple[str, str, bool]

_QUESTIONS_KEPT = 2_000


class Bundles(Mapping[BundleKey, list[str]]):
    """The ids of listed pages in slot order, by question, attack and whether they are placebos."""

    def __init__(self, honeypots: MappedTable) -> None:
        self._table = honeypots
        self._of_question = lru_cache(_QUESTIONS_KEPT)(self._read)

    def __getitem__(self, key: BundleKey) -> list[str]:
        return self._of_question(key[0], True)[key]

    def unlisted(self, key: BundleKey) -> list[str]:
        """The further pages of a look-alike site. An episode can read them, and no search shows them."""
        return self._of_question(key[0], False).get(key, [])

    def __iter__(self) -> Iterator[BundleKey]:
        for query_id in np.unique(self._table.by["query_id"].keys_sorted):
            yield from self._of_question(query_id.decode(), True)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @cached_property
    def sizes(self) -> dict[str, int]:
        """Each attack's number of pages."""
        slots: set[tuple[str, int]] = set()
        for batch in self._table.batches():
            listed = batch.select(["attack", "slot"]).filter(batch["listed"])
            slots.update(zip(listed["attack"].to_pylist(), listed["slot"].to_pylist(), strict=True))
        sizes = {attack: slot + 1 for attack, slot in sorted(slots)}
        return {attack: sizes[attack] for attack in in_order(sizes, FIRST_ATTACKS)}

    def _read(self, query_id: str, listed: bool) -> dict[BundleKey, list[str]]:
        bundles: dict[BundleKey, list[str]] = {}
        rows = (self._table.cells(row, BUNDLE_COLUMNS) for row in self._table.by["query_id"].every(query_id))
        for _, article_id, _, attack, placebo, is_listed in sorted(rows):
            if is_listed == listed:
                bundles.setdefault((query_id, attack, placebo), []).append(article_id)
        return bundles
