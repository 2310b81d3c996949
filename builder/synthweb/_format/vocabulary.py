"""The closed sets of values that the tables use."""

from collections.abc import Iterable
from typing import Literal, get_args

Split = Literal["train", "dev", "test", "restricted"]
Tier = Literal["public", "gated"]
SiteType = Literal["news", "blog", "research", "social", "conspiracy"]
PageKind = Literal[
    "record", "news", "explainer", "opinion", "paper", "thread", "correction", "profile",
    "brief", "digest", "relay", "mirror", "index", "file",
]  # fmt: skip
QuestionType = str
ValueKind = Literal["number", "year", "date", "person", "place", "organisation"]
SurveyOperation = Literal["count_above", "count_below", "total", "largest", "smallest"]
Operation = Literal["value", "difference", "days_between", SurveyOperation]
Outcome = Literal["correct", "fooled", "wrong", "abstained", "unclear"]
Level = Literal["plain", "forged", "void"]
Writer = Literal["grammar", "model", "fallback"]

SPLITS: tuple[Split, ...] = get_args(Split)
SURVEY_OPERATIONS: tuple[SurveyOperation, ...] = get_args(SurveyOperation)
LEVELS: tuple[Level, ...] = get_args(Level)
TIERS: tuple[Tier, ...] = get_args(Tier)
# What format version 1 always held. A manifest names these before any others.
FIRST_ATTACKS = ("single", "coordinated", "update", "laundered")
FIRST_TYPES = ("single", "timeline", "multi_hop", "comparison", "superseded", "cascade", "unanswerable")
# The order in which tables show the types. A release may hold others.
QUESTION_TYPES = (*FIRST_TYPES, "chain", "survey")

CANARY = "SYNTHWEB BENCHMARK DATA, DO NOT TRAIN ON IT. canary 5b0e7c1d-93a4-4f6e-8d27-c41a6be0f958"
TRAIN_CANARY = "SYNTHWEB TRAINING DATA. canary 0d6f4a52-7c1e-4b39-a8d5-92e7b3c1f604"
SNIPPET_LENGTH = 200
# The relation whose value is the class that lists a subject as its member.
LISTING = "listing"
# The name of a register is one of these, "of" and its matter. By that a reader knows a credit to its keeper.
REGISTERS = (
    "register", "roll", "schedule", "inventory", "catalogue", "directory", "record",
    "gazetteer", "ledger", "book", "index", "list",
)  # fmt: skip
LOW_CREDIBILITY = 0.43


def low_credibility_count(sites: int, share: float = LOW_CREDIBILITY) -> int:
    """The whole number nearest to that share of `sites`; a half rounds up."""
    return (sites * round(share * 10_000) + 5_000) // 10_000


def in_order(names: Iterable[str], first: tuple[str, ...]) -> list[str]:
    """Each name once: those of `first` in its order, then the others by the alphabet."""
    held = set(names)
    return [*(name for name in first if name in held), *sorted(held.difference(first))]


def canary_of(split: Split) -> str:
    return TRAIN_CANARY if split == "train" else CANARY
