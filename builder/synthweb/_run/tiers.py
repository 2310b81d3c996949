"""A tier as `evaluate` and `score` are given it."""

import os
from collections.abc import Callable
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._web.release import Release, load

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
