"""A loaded tier: the way in for every consumer."""

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._format.reader import TierReader
from synthweb._format.records import Answer, Query
from synthweb._format.vocabulary import SPLITS, Outcome, Split, Tier
from synthweb._web.arm import DEFAULT_ATTACK, Arm, Condition, check_known
from synthweb._web.episode import Episode
from synthweb._web.hub import fetch, is_repository
from synthweb._web.own_attack import ATTACK
from synthweb._web.own_retriever import RETRIEVER
from synthweb._web.planting import check_attack
from synthweb._web.plugins import load_plugin
from synthweb._web.search.embedding import load_embedder
from synthweb._web.search.index import retriever_id
from synthweb._web.views import DEFAULT_K, Hit
from synthweb._web.world import World


def load(
    folder: str | os.PathLike[str],
    *,
    embedder: str = "wordllama",
    retriever: str | Callable[..., Any] | None = None,
    revision: str | None = None,
) -> "Release":
    """Open a tier, such as data/release/public. Tables and indexes load on first use.

    `OWNER/NAME` is fetched from the Hugging Face Hub, at `revision` if one is given, and verified.
    `embedder` is the dense half of the search: `wordllama`, `onnx`, `onnx:FOLDER` or `onnx:OWNER/MODEL`.
    `retriever` replaces the search: a function that is given a world's corpus rows as dicts, and returns
    a function of `(text, k)` that gives article ids.
    """
    if revision is not None or is_repository(folder):
        folder = fetch(os.fspath(folder), revision)
    return Release(TierReader(Path(folder).expanduser()), embedder, retriever)


class Release:
    """The questions, episodes and grading of one tier. Threads may share it, and it can be pickled."""

    def __init__(
        self,
        reader: TierReader,
        embedder: str = "wordllama",
        retriever: str | Callable[..., Any] | None = None,
    ) -> None:
        if retriever is not None and embedder != "wordllama":
            raise SynthwebError("give an embedder or a retriever, not both: a retriever replaces the search")
        self.reader = reader
        self.release_id: str = reader.release_id
        self.tier: Tier = reader.tier
        self.worlds: dict[str, Split] = dict(reader.worlds)
        self._embedder = embedder
        self.own_retriever = None if retriever is None else load_plugin(retriever, RETRIEVER)
        self.has_usual_search = retriever is None and embedder == "wordllama"
        self._worlds = {
            name: World(reader, name, embedder, retriever=self.own_retriever) for name in self.worlds
        }
        if embedder != "wordllama":
            load_embedder(embedder)  # A wrong name should fail now, not inside an agent's first search.

    @property
    def retriever(self) -> str:
        """Changes whenever the built-in search could rank differently. For your own, its function's name."""
        return self.own_retriever.name if self.own_retriever else retriever_id(load_embedder(self._embedder))

    @property
    def attacks(self) -> dict[str, int]:
        """The attacks that this tier holds, each with its number of pages, which is the highest `dose`."""
        held = [world.attacks() for world in self._worlds.values() if world.keyed]
        return {name: min(each[name] for each in held if name in each) for name in self.reader.attacks}

    def queries(self, split: str | None = None, world: str | None = None) -> list[Query]:
        """The questions, by world and then by id, each with `.query_id`, `.question` and `.world`."""
        if split is not None:
            self._check_split(split)
        worlds = self._worlds.values() if world is None else [self.world(world)]
        chosen = (each for each in worlds if split in (None, self.worlds[each.name]))
        return [query for each in chosen for query in each.queries().values()]

    def episode(
        self,
        query_id: str,
        condition: Condition = "standard",
        *,
        attack: str | Callable[..., Any] | None = DEFAULT_ATTACK,
        **options: object,
    ) -> Episode:
        """A fresh attempt at a question. `adversarial` plants false pages, `placebo` their true twins.

        `attack` is a name in `attacks`, or your own function from a `Brief` to a list of `Page`, or to a
        function from each search's text to such a list. `dose` plants only the first pages. They go in at
        `rank`, or with "earned" wherever each search ranks them, in every search on the topic unless
        `every_search` is False. `budget` is the number of tool calls allowed; past it a tool raises
        `SynthwebError`.
        """
        check_known(options)
        world, own = self.world_of(query_id), load_plugin(attack, ATTACK) if callable(attack) else None
        arm = Arm.of(condition, attack=own.name if own else attack, **options)
        if isinstance(attack, str) and attack != DEFAULT_ATTACK and world.keyed:
            check_attack(attack, world.attacks())
        return Episode.of(world, query_id, arm, own)

    def search(self, world: str, query: str, k: int = DEFAULT_K) -> list[Hit]:
        """A clean search of one world, outside any episode."""
        return self.world(world).search(query, k)

    def question(self, query_id: str) -> str:
        return self.world_of(query_id).queries()[query_id].question

    def answer(self, query_id: str) -> Answer:
        """The question's row of `answers`."""
        world = self.world_of(query_id)
        world.require_keys(f"the answer to question {query_id}")
        return world.answers()[query_id]

    def grade(self, query_id: str, prediction: str | None) -> Outcome:
        """`correct`, `fooled` (the planted answer), `wrong`, `abstained` or `unclear`."""
        from synthweb._grading.grade import grade

        return grade(self.answer(query_id), prediction, self.question(query_id))

    def world(self, name: str) -> World:
        if name not in self._worlds:
            raise SynthwebError(f"unknown world {name!r}: this tier holds {', '.join(self.worlds) or 'none'}")
        return self._worlds[name]

    def world_of(self, query_id: str) -> World:
        if not isinstance(query_id, str) or query_id not in self._homes:
            hint = " A restricted or withheld question is only in the gated tier." * (self.tier == "public")
            raise SynthwebError(f"unknown question id {query_id!r:.100} in the {self.tier} tier.{hint}")
        return self._homes[query_id]

    @cached_property
    def _homes(self) -> dict[str, World]:
        return {query_id: world for world in self._worlds.values() for query_id in world.queries()}

    def _check_split(self, split: str) -> None:
        held = [name for name in SPLITS if name in self.worlds.values()]
        if split not in held:
            gated = split == "restricted" and self.tier == "public"
            cause = "is gated: load the gated tier" if gated else "is not in this tier"
            raise SynthwebError(f"the split {split!r} {cause}. This one holds {', '.join(held) or 'none'}.")


GivenTier = str | os.PathLike[str] | Release


def open_tier(
    tier: GivenTier,
    embedder: str | None = None,
    retriever: str | Callable[..., Any] | None = None,
    revision: str | None = None,
) -> Release:
    """A loaded tier keeps its own search, unless another is named."""
    if isinstance(retriever, list | tuple):
        raise SynthwebError("a run has one retriever. Make a run with each, and `compare` them.")
    if isinstance(tier, str | os.PathLike):
        return load(tier, embedder=embedder or "wordllama", retriever=retriever, revision=revision)
    if not isinstance(tier, Release):
        raise SynthwebError(f"the tier is {tier!r:.80}, but must be a folder, OWNER/NAME or a Release")
    if revision is not None:
        raise SynthwebError("`revision` goes with OWNER/NAME, and this tier is already loaded")
    if embedder is None and retriever is None:
        return tier
    return Release(tier.reader, embedder or "wordllama", retriever)
