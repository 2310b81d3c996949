"""The closed sets of values that the tables use."""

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
Writer = Literal["grammar", "model", "fallback"]

SPLITS: tuple[Split, ...] = get_args(Split)
SURVEY_OPERATIONS: tuple[SurveyOperation, ...] = get_args(SurveyOperation)
TIERS: tuple[Tier, ...] = get_args(Tier)
# The order in which tables show the types. A release may hold others.
QUESTION_TYPES = (
    "single", "timeline", "multi_hop", "comparison", "superseded", "cascade", "unanswerable",
    "chain", "survey",
)  # fmt: skip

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


def canary_of(split: Split) -> str:
    return TRAIN_CANARY if split == "train" else CANARY
