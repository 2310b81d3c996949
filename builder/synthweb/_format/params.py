"""The shape of params.yaml."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from synthweb._format.vocabulary import LOW_CREDIBILITY, Split

ARTICLES_PER_QUERY = 4
ARTICLES_PER_SITE = 10

# A world's name becomes a folder and part of a DVC stage's name.
WorldName = Annotated[
    str,
    Meta(
        pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,39}$",
        description="a letter, then up to 39 letters, digits, `_` or `-`",
    ),
]


class Section(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A mapping in params.yaml."""


class WorldParams(Section, frozen=True, kw_only=True):
    """One world. It has at least 4 articles for each query and 10 for each site.

    By default it uses every field that its split allows, the seven types of the `paper` suite, and for deep
    types the greatest depth up to 256 that its articles can hold. `storylines` names those that it must use.
    """

    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] | Literal["secret"]
    split: Split
    articles: Annotated[int, Meta(ge=200, le=2_000_000)]
    sites: Annotated[int, Meta(ge=10, le=1_000)]
    queries: Annotated[int, Meta(ge=20, le=100_000)]
    low_credibility: Annotated[float, Meta(ge=0, le=0.8)] = LOW_CREDIBILITY
    fields: Annotated[list[str], Meta(min_length=1)] | None = None
    storylines: Annotated[list[str], Meta(min_length=1)] | None = None
    types: dict[str, Annotated[float, Meta(ge=0, le=1_000_000)]] | None = None
    max_depth: Annotated[int, Meta(ge=4, le=2_048)] | None = None


class ModelParams(Section, frozen=True, kw_only=True):
    """A section that can name a model."""

    model: str | None = None
    base_url: str | None = None
    api: Literal["chat", "responses"] | None = None
    max_tokens: Annotated[int, Meta(ge=16)] | None = None
    temperature: Annotated[float, Meta(ge=0, le=2)] | None = None
    reasoning_effort: str | None = None
    attempts: Annotated[int, Meta(ge=1, le=10)] = 3


class ArticlesParams(ModelParams, frozen=True, kw_only=True):
    """Who writes the pages. With no model, the built-in grammar does."""

    model_share: Annotated[float, Meta(ge=0, le=1)] = 1.0
    max_fallback: Annotated[float, Meta(ge=0, le=1)] = 0.1
    max_words: Annotated[int, Meta(ge=80)] | None = None


class ContaminationParams(ModelParams, frozen=True, kw_only=True):
    """The closed-book filter. With no model, only the model-free probes run."""

    trials: Annotated[int, Meta(ge=1, le=100)] = 4
    drop_at: Annotated[int, Meta(ge=1, le=100)] = 2


OpenSplit = Literal["train", "dev", "test"]
TableName = Literal[
    "corpus", "queries", "answers", "qrels", "honeypots", "labels",
    "sites", "topics", "facts", "verdicts", "rulings",
]  # fmt: skip
Phrase = Annotated[str, Meta(pattern=r"\w")]


def _default_allow_list() -> dict[OpenSplit, list[TableName]]:
    every_table = get_args(TableName)
    return {"train": list(every_table), "dev": list(every_table), "test": ["corpus", "queries"]}


class GateParams(Section, frozen=True, kw_only=True):
    """What may be public. A table that `public` does not name for a split is gated; `restricted` always is.

    The text screens also stop each of `deny_phrases`, and pass over each of `allow_phrases`.
    """

    public: dict[OpenSplit, list[TableName]] = field(default_factory=_default_allow_list)
    deny_phrases: list[Phrase] = field(default_factory=list)
    allow_phrases: list[Phrase] = field(default_factory=list)


class AuditParams(Section, frozen=True, kw_only=True):
    """Bounds that are measured but not enforced, by name."""

    waive: list[str] = field(default_factory=list)


class Params(Section, frozen=True, kw_only=True):
    """All of params.yaml."""

    format_version: Literal[1, 2, 3] = 3
    generator: Annotated[int, Meta(ge=1, description="If given, no other generator may build.")] | None = None
    worlds: Annotated[dict[WorldName, WorldParams], Meta(min_length=1, max_length=200)]
    content: list[str] = field(default_factory=list)
    articles: ArticlesParams = field(default_factory=ArticlesParams)
    contamination: ContaminationParams = field(default_factory=ContaminationParams)
    gate: GateParams = field(default_factory=GateParams)
    audit: AuditParams = field(default_factory=AuditParams)
