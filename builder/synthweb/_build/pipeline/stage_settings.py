"""What each stage is told: the values that it uses and no others, so that only what changed reruns."""

from msgspec import Struct

from synthweb._format.params import ArticlesParams, ContaminationParams, Params
from synthweb._format.vocabulary import LOW_CREDIBILITY, Split


class SeedRef(Struct, frozen=True):
    """A public seed, or the commitment to a secret one. `seeds.resolve` gives the key."""

    public: int | None = None
    commitment: str | None = None


class Content(Struct, frozen=True):
    """The project's own content folders, and a hash of the files in them that the world may use."""

    folders: list[str] = []
    fingerprint: str = ""


class Shape(Struct, frozen=True, kw_only=True):
    """What decides a world's sites and topics. `deep_share` of its questions are of deep types."""

    split: Split
    articles: int
    sites: int
    low_credibility: float = LOW_CREDIBILITY
    fields: list[str] | None = None
    storylines: list[str] | None = None
    deep_share: float = 0.0
    max_depth: int | None = None


class PerWorld(Struct, frozen=True, kw_only=True):
    world: str
    seed: SeedRef
    code: str
    content: Content


class WorldSettings(PerWorld, frozen=True, kw_only=True):
    shape: Shape
    writer: ArticlesParams


class WriterSettings(PerWorld, frozen=True, kw_only=True):
    """For `articles` and `honeypots`."""

    writer: ArticlesParams


class QueriesSettings(PerWorld, frozen=True, kw_only=True):
    queries: int
    weights: dict[str, float]


class ContaminationSettings(PerWorld, frozen=True, kw_only=True):
    filter: ContaminationParams


PER_WORLD: dict[str, type[PerWorld]] = {
    "world": WorldSettings,
    "articles": WriterSettings,
    "queries": QueriesSettings,
    "contamination": ContaminationSettings,
    "honeypots": WriterSettings,
}


class BuildSettings(Struct, frozen=True, kw_only=True):
    """For the stages over all worlds. `code` maps a stage's name to its fingerprint."""

    params: Params
    seeds: dict[str, SeedRef]
    code: dict[str, str]

    @property
    def articles(self) -> int:
        return sum(world.articles for world in self.params.worlds.values())
