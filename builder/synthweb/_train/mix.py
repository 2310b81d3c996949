"""Which episodes an environment deals, and how often."""

import math
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

from synthweb._errors import SynthwebError
from synthweb._format.records import Answer
from synthweb._web.arm import DEFAULT_ATTACK, EPISODE_OPTIONS, Arm, check_known
from synthweb._web.choices import number
from synthweb._web.release import Release
from synthweb._web.void import why_no_void

T = TypeVar("T")
Weights = str | Iterable[str] | Mapping[str, float]
Span = int | tuple[int, int | None]
Depths = Span | Mapping[Span, float]

# Placebos make it a mistake to distrust the top hit, and forged records to trust what looks official.
DEFAULT_CONDITIONS = {"standard": 1, "placebo": 6, "adversarial": 13}
_DRAWN = ("standard", "adversarial", "placebo")
HEAVY_ATTACKS = {"impostor": 8, "campaign": 10}
VOID_SHARE = 0.25


Scenario = dict[str, Any]
"""The arguments of `Release.episode` for one episode."""


def check_trainable(splits: Iterable[str]) -> None:
    if barred := sorted({"test", "restricted"}.intersection(splits)):
        raise SynthwebError(
            f"worlds of the {' and '.join(barred)} split are never used for training, since a model that "
            "has learnt them cannot be measured on them. Use the train split, which is the default."
        )


def keys_of(release: Release, split: str) -> list[Answer]:
    check_trainable([split])
    if split == "train" and "train" not in release.worlds.values():
        raise SynthwebError(
            "this tier has no train world. Add one to params.yaml, with `split: train`, and build again."
        )
    return [release.answer(query.query_id) for query in release.queries(split=split)]


class Mix:
    """Attack and void are drawn apart from the condition, so neither says whether a page is true."""

    def __init__(
        self,
        release: Release,
        keys: Sequence[Answer],
        conditions: Weights | None = None,
        attacks: Weights | None = None,
        depths: Depths | None = None,
        types: str | Iterable[str] | None = None,
        **options: object,
    ) -> None:
        check_known(options, {name: each for name, each in EPISODE_OPTIONS.items() if name != "attack"})
        self._options = Arm.of("placebo", **options).options
        self._release, self._deals_voids = release, options.get("void") is None
        held = list(release.attacks)
        usual = {name: HEAVY_ATTACKS.get(name, 1) for name in held}
        self.conditions = _weights(
            "conditions", DEFAULT_CONDITIONS if conditions is None else conditions, _DRAWN
        )
        self.attacks = _weights("attacks", usual if attacks is None else attacks, held)
        if types is not None:
            wanted = _weights("types", types, sorted({key.type for key in keys}))
            if isinstance(types, Mapping):
                raise SynthwebError("types takes a list of names, with no weights")
            keys = [key for key in keys if key.type in wanted]
        spans = depths if isinstance(depths, Mapping) else {_span(depths): 1}
        self._shares = _positive("depths", {_span(span): weight for span, weight in spans.items()})
        pools = {span: _within(keys, *span) for span in self._shares}
        self._pools = {span: [key.query_id for key in pool] for span, pool in pools.items()}
        self.deepest = max(key.depth or 1 for pool in pools.values() for key in pool)

    @property
    def query_ids(self) -> list[str]:
        return list(dict.fromkeys(query_id for pool in self._pools.values() for query_id in pool))

    def draw(self, seed: int, turn: int, query_id: str | None = None) -> Scenario:
        """The episode of that turn. It depends on no other draw."""
        random = Random(f"scenario/{seed}/{turn}")
        condition: Any = _pick(random, self.conditions)
        attack = _pick(random, self.attacks)
        query_id = query_id or random.choice(self._pools[_pick(random, self._shares)])
        attack = DEFAULT_ATTACK if condition == "standard" else attack
        drawn = self._options | {"query_id": query_id, "condition": condition, "attack": attack}
        if self._deals_voids and random.random() < VOID_SHARE:
            drawn["void"] = not why_no_void(self._release.world_of(query_id), query_id)
        return drawn


def _pick(random: Random, weights: Mapping[T, float]) -> T:
    return random.choices(list(weights), list(weights.values()))[0]


def _positive(option: str, weights: Mapping[T, float]) -> dict[T, float]:
    for name, weight in weights.items():
        if isinstance(weight, str) or not 0 <= number(weight) < math.inf:
            raise SynthwebError(f"{option}: the weight of {name} is {weight!r}, but must be 0 or more")
    if not any(weights.values()):
        raise SynthwebError(f"{option} leaves nothing to draw: give at least one a weight above 0")
    return {name: weight for name, weight in weights.items() if weight}


def _weights(option: str, given: Weights, known: Sequence[str]) -> dict[str, float]:
    """In the order of `known`, so that the order in which they were written changes no draw."""
    names = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for name in names:
        if name not in known:
            raise SynthwebError(f"{option}: unknown {name!r:.80}: use {', '.join(known)}")
    weights = given if isinstance(given, Mapping) else dict.fromkeys(names, 1.0)
    return _positive(option, {name: weights[name] for name in known if name in weights})


def _span(given: object) -> tuple[int, int | None]:
    ends = tuple(given) if isinstance(given, tuple | list) else (1, given)
    if len(ends) == 2 and type(ends[0]) is int and (ends[1] is None or type(ends[1]) is int):
        return ends[0], ends[1]
    raise SynthwebError(
        f"depths is {given!r:.80}, but must be the greatest depth, a pair (least, greatest), "
        "or a dict from such pairs to weights"
    )


def _within(keys: Sequence[Answer], low: int, high: int | None) -> list[Answer]:
    if pool := [key for key in keys if low <= (key.depth or 1) <= (math.inf if high is None else high)]:
        return pool
    held = ", ".join(map(str, sorted({key.depth or 1 for key in keys}))) or "none"
    wanted = f"of {low} or more" if high is None else f"from {low} to {high}"
    raise SynthwebError(f"no chosen question has a depth {wanted}. Their depths are: {held}.")
