"""Randomness and ids, each from a hash of the world's seed, a purpose and an item's key."""

import hashlib
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


def derive(seed: bytes, *key: str | int) -> bytes:
    """32 bytes that tell nothing about `seed`, or about any other key."""
    return hashlib.blake2b("\x1f".join(map(str, key)).encode(), key=seed, digest_size=32).digest()


def opaque_id(seed: bytes, prefix: str, *key: str | int) -> str:
    return prefix + derive(seed, "id", prefix, *key)[:8].hex()


def unit(seed: bytes, *key: str | int) -> float:
    """One number from 0 up to 1, for an item that needs no more."""
    return int.from_bytes(derive(seed, *key)[:6]) / 2**48


class Dice:
    """One item's draws. All are built on `Random.random`, the only method that Python keeps stable."""

    def __init__(self, seed: bytes, *key: str | int) -> None:
        self.random = Random(int.from_bytes(derive(seed, *key))).random

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + int(self.random() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def weighted(self, items: Sequence[T], weights: Iterable[float]) -> T:
        totals = list(accumulate(weights))
        return items[bisect(totals, self.random() * totals[-1])]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """Up to `count` of the items, in random order."""
        pool, random = list(items), self.random
        size = len(pool)
        for index in range(count if count < size else size):
            other = index + int(random() * (size - index))
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))

    def subset(self, items: Sequence[T], count: int) -> list[T]:
        """Up to `count` of the items, in their own order."""
        return [items[index] for index in sorted(self.sample(range(len(items)), count))]
