"""The records that pass between stages. They hold the lies to come, and are never released."""

from typing import Literal

from msgspec import field

from synthweb._format.records import Answer, Part, Qrel, Row
from synthweb._format.vocabulary import PageKind, SiteType, ValueKind


class SiteDraft(Part, frozen=True):
    """A site, which publishes exactly `articles` pages, `records` of them as the keeper of a topic."""

    site_id: str
    name: str
    domain: str
    type: SiteType
    voice: str
    style: str
    credibility: float
    staff: list[str]
    articles: int
    records: int

    @property
    def credible(self) -> bool:
        return self.credibility >= 0.5


class Charter(Row, frozen=True):
    """What all topics of a world share. Days are ordinals; topics begin between the first and the last.

    `topics` counts the stories. Each of the `districts` of minor topics is a shard after theirs.
    """

    table = "charter"
    key = ("world_id",)

    world_id: str
    first_day: int
    last_day: int
    topics: int
    districts: int
    canary: str
    sites: list[SiteDraft]


class Name(Part, frozen=True):
    """What fills one slot of a storyline in one topic."""

    slot: str
    full: str
    short: list[str]
    the: bool = False
    gender: Literal["she", "he"] | None = None
    title: str | None = None


class FactDraft(Part, frozen=True):
    """A fact, with the wrong values that were drawn together with it.

    `planted` is kept for honeypots and `rumours` for standing pages. `phase` is the index of the fact's
    event, or for a partner's fact the index of that partner.
    """

    fact_id: str
    key: str
    label: str
    kind: ValueKind
    subject: str
    of_partner: bool
    phase: int
    day: int
    value: str | None
    planted: str
    rumours: list[str]
    supersedes: str | None = None


class TopicDraft(Row, frozen=True):
    """A topic before any page is planned.

    `keeper` and `roster` index the charter's sites: the roster has one entry for each page but the records.
    `days` holds the day of each event's record. The first of the two `partners` is the one involved.
    A `story` has a full storyline, a `minor` topic a small one. A `class` lists minor topics as its
    `members`, by the page of its index that names them. Of the world's `editions` of its storyline, a story
    is number `edition`.
    """

    table = "drafts"
    key = ("index",)

    index: int
    topic_id: str
    storyline: str
    subtopic: str
    controversy: str
    sides: list[str]
    keeper: int
    roster: list[int]
    days: list[int]
    names: list[Name]
    partners: list[Name]
    facts: list[FactDraft]
    scholars: list[Name] = field(default_factory=list)
    form: Literal["story", "minor", "class"] = "story"
    members: list[list[str]] = field(default_factory=list)
    edition: int = 0
    editions: int = 1

    @property
    def subject(self) -> str:
        return self.name("subject").full

    def name(self, slot: str) -> Name:
        for name in self.names:
            if name.slot == slot:
                return name
        raise KeyError(slot)


class Passage(Row, frozen=True):
    """How a standing page words a claim, or a conclusion, which has its key for `fact_id`.

    `repeated`: it passes on another page's false value.
    """

    table = "passages"
    key = ("article_id", "fact_id")

    article_id: str
    fact_id: str
    site_id: str
    kind: PageKind
    value: str | None
    true: bool
    repeated: bool
    quote: str


class Twist(Part, frozen=True):
    """A falsehood: another `value` for a fact, or members `left_out` of a class or `added` to it.

    For a class, `fact_id` is the listing of a member on the page of the index that the change touches.
    """

    fact_id: str
    value: str | None = None
    left_out: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)


class Candidate(Row, frozen=True):
    """A question before the filter. `twist` is what its honeypots would have believed."""

    table = "candidates"
    key = ("query_id",)

    query_id: str
    question: str
    answer: Answer
    qrels: list[Qrel]
    twist: Twist
