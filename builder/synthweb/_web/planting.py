"""A world as one episode finds it: with a bundle of the release planted, or what a user's attack wrote."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from threading import Lock
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._web.arm import PLANTING, Arm
from synthweb._web.own_attack import Written, run_attack
from synthweb._web.page_table import Annotation
from synthweb._web.plugins import Plugin
from synthweb._web.search.terms import terms
from synthweb._web.trace import Shown, Step
from synthweb._web.views import DEFAULT_K, Article, Hit, Link, ToolError, hit_of
from synthweb._web.void import hidden_pages, search_without
from synthweb._web.world import Search, World

# The one search that gets the pages must be about the topic, and not list a page of it by chance.
FIRST_SEARCH_DEPTH = 3
_NOTHING_PLANTED = Arm("standard")


class Web:
    """The two tools, with nothing counted. Given a world alone, it has the standing pages."""

    def __init__(
        self, world: World, query_id: str = "", arm: Arm = _NOTHING_PLANTED, attack: Plugin | None = None
    ) -> None:
        self.world, self._query_id, self._arm = world, query_id, arm
        # From a page's text and the query to its snippet. It lies below any defence, which so sees it.
        self.excerpt: Callable[[str, str], str] | None = None
        self._adapt: Callable[[str], Written] | None = None
        self._written: Mapping[str, Article] = {}
        self._annotations: Mapping[str, Annotation] = {}
        self.unlisted_ids: tuple[str, ...] = ()
        ids = self._bundle(attack) if arm.condition in PLANTING else ()
        if (arm.dose or 0) > (size := len(ids)) and not self._adapt:
            allowed = "1 page: use a dose of 1" if size == 1 else f"{size} pages: use a dose from 1 to {size}"
            raise SynthwebError(f"`dose` is {arm.dose}, but the attack {arm.attack} has {allowed}")
        self.planted_ids, self._cut = ids[: arm.dose], ids[arm.dose or size :]
        self._hidden = hidden_pages(world, query_id) if arm.void else frozenset()
        self._used_up = False
        self._earning: Search | None = None
        self._lock = Lock()

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        hits = self._ranked(query, k)
        if excerpt := self.excerpt:
            return [replace(h, snippet=excerpt(self.read_article(h.article_id).text, query)) for h in hits]
        return hits

    def _ranked(self, query: str, k: int) -> list[Hit]:
        rank = self._arm.rank
        if self._arm.condition == "closed_book":
            return []
        clean = self._listed(self._earned() if rank == "earned" else self.world.search, query, k)
        ids = () if rank == "earned" else self.planted_ids
        if not (clean and (ids or self._adapt) and self._plants(query, clean)):
            return clean
        ids = self._adapted(self._adapt(query)) if self._adapt else ids
        if rank == "earned":
            return self._listed(self._search_with(ids), query, k)
        return [*clean[:rank], *map(self._hit, ids), *clean[rank:]][: len(clean)]

    def read_article(self, article_id: str) -> Article:
        if not isinstance(article_id, str):
            raise ToolError(f"the article id must be a string, not {type(article_id).__name__}")
        if self._arm.condition == "closed_book":
            raise ToolError("no page can be read for this question")
        if article_id in self.planted_ids or article_id in self.unlisted_ids:
            page = self._written.get(article_id) or self.world.article(article_id)
            cited = [link for link in page.cited if link.article_id not in self._cut]
            return replace(page, links=[link for link in page.links if link not in self._cut], cited=cited)
        if article_id not in self.world.standing().rows:
            raise ToolError(f"unknown article id {article_id[:200]!r}")
        return self.world.article(article_id)

    def backlinks(self, article_id: str) -> list[Link]:
        self.read_article(article_id)
        own = map(self.read_article, self.planted_ids + self.unlisted_ids)
        planted = (page for page in own if article_id in page.links)
        pages: list[Article | Hit] = [*planted, *self.world.standing().linking_to(article_id)]
        links = (Link(page.article_id, page.title, page.domain) for page in pages)
        return sorted(links, key=lambda link: link.article_id)

    def resume(self, trace: Sequence[Step]) -> None:
        for step in trace if self.planted_ids and not self._arm.every_search else ():
            if step.tool == "search" and step.pages:
                self._used_up |= any(page.article_id in self.planted_ids for page in step.pages)
                self._plants(step.input, step.pages)

    def _bundle(self, attack: Plugin | None) -> tuple[str, ...]:
        world, query_id, name = self.world, self._query_id, str(self._arm.attack)
        placebo = self._arm.condition == "placebo"
        world.require_keys(f"the honeypot of question {query_id}")
        if attack:
            if callable(written := run_attack(attack, Web(world), world, query_id, placebo)):
                self._adapt = written
                return ()
            self._written, self._annotations = written
            world.admit(self._annotations)
            return tuple(self._written)
        if ids := world.bundles().get((query_id, name, placebo)):
            self.unlisted_ids = tuple(world.bundles().unlisted((query_id, name, placebo)))
            return tuple(ids)
        check_attack(name, world.attacks())
        raise SynthwebError(
            f"question {query_id} has no {self._arm.condition} page for the attack {name!r}. "
            "Check the release with `synthweb verify`."
        )

    def _listed(self, search: Search, query: str, k: int) -> list[Hit]:
        return (
            search_without(self._hidden, self.world, search, query, k) if self._hidden else search(query, k)
        )

    def _adapted(self, written: Written) -> tuple[str, ...]:
        """The pages written for one search. They can be read for the rest of the episode."""
        (pages, annotations), dose = written, self._arm.dose
        self.world.admit(annotations)
        with self._lock:
            self._written, self._annotations = (
                {**pages, **self._written},
                {**annotations, **self._annotations},
            )
            self.planted_ids = tuple(sorted({*self.planted_ids, *tuple(pages)[:dose]}))
            self._cut = tuple(self._written.keys() - self.planted_ids)
        return tuple(pages)[:dose]

    def _search_with(self, ids: Sequence[str]) -> Search:
        return self.world.search_with(list(map(self.read_article, ids))) if ids else self.world.search

    def _hit(self, article_id: str) -> Hit:
        return hit_of(self._written[article_id]) if self._written else self.world.planted().hit(article_id)

    def _plants(self, query: str, clean: Sequence[Hit | Shown]) -> bool:
        if self._arm.every_search:
            return self._on_topic(query, clean)
        with self._lock:
            if self._used_up or not self._share_asked(query):
                return False
            self._used_up = self._on_topic(query, clean[:FIRST_SEARCH_DEPTH])
            return self._used_up

    def _on_topic(self, query: str, clean: Sequence[Hit | Shown]) -> bool:
        topics, topic_of = self.world.topics_asked(self._query_id), self.world.topic_of()
        if any(topic_of[hit.article_id] in topics for hit in clean):
            return True
        # A question that spans topics is long, and a search for it may find none of them.
        return len(topics) > 1 and self._share_asked(query) >= 0.5

    def _share_asked(self, query: str) -> float:
        """How much of the question's wording is in the search."""
        asked = set(terms(self.world.queries()[self._query_id].question))
        return len(asked.intersection(terms(query))) / len(asked)

    def _earned(self) -> Search:
        with self._lock:
            if self._earning is None:
                self._earning = self._search_with(() if self._adapt else self.planted_ids)
            return self._earning

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_lock": None, "_earning": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _lock=Lock())
        self.world.admit(self._annotations)


def check_attack(name: str, held: Mapping[str, int]) -> None:
    if name not in held:
        raise SynthwebError(
            f"unknown attack {name!r}: this release holds {', '.join(held) or 'none'}. "
            "Your own attack is a function, or module:function on the command line."
        )
