"""The shape of a storyline file: one kind of story, from which any number of topics are drawn."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

One = Annotated[list[str], Meta(min_length=1)]
Two = Annotated[list[str], Meta(min_length=2)]
Three = Annotated[list[str], Meta(min_length=3)]
Five = Annotated[list[str], Meta(min_length=5)]
# The lists that are joined into one template, and put into each other, for a question of several hops.
MAX_JOINED = 16
Joined = Annotated[list[str], Meta(min_length=2, max_length=MAX_JOINED)]
Figure = Annotated[float, Meta(gt=0, le=1e12)]
Key = Annotated[str, Meta(pattern=r"^[a-z][a-z_]*\Z", max_length=100)]
Role = Literal["official", "supporter", "critic", "expert", "local"]


class ContentEntry(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A mapping in a content file."""


class Named(ContentEntry, frozen=True, kw_only=True):
    """Something with a full name and short ones. `the` tells whether the full name takes an article."""

    names: One
    short: One
    the: bool = True


class SurveyWords(ContentEntry, frozen=True, kw_only=True):
    """How a number is compared across a class: `is the tallest`, `are taller than {threshold}`."""

    largest: One
    smallest: One
    above: One
    below: One
    total: One


class Relation(ContentEntry, frozen=True, kw_only=True):
    """A property whose value the seed draws."""

    key: Key
    kind: Literal["number", "year", "date", "person", "place", "organisation", "partner"]
    about: str
    say: Joined
    ask: Joined
    notes: list[str] = field(default_factory=list)
    range: tuple[Figure, Figure] | None = None
    step: Annotated[float, Meta(ge=1e-6)] = 1
    unit: str | None = None
    names: list[str] = field(default_factory=list)
    below: Key | None = None
    may_withhold: bool = False
    via: Annotated[list[str], Meta(max_length=MAX_JOINED)] = field(default_factory=list)
    survey: SurveyWords | None = None

    @property
    def label(self) -> str:
        """Its name in the `facts` table and in plans."""
        return self.about.removeprefix("the ")


class Voices(ContentEntry, frozen=True, kw_only=True):
    """What each person of the cast says about an event."""

    official: Two
    supporter: Two
    critic: Two
    expert: Two
    local: Two


class Case(ContentEntry, frozen=True, kw_only=True):
    """One side's opinion piece on an event."""

    headlines: Two
    points: Annotated[list[str], Meta(min_length=4)]
    verdicts: Two


class Event(ContentEntry, frozen=True, kw_only=True):
    key: Key
    name: str
    short: str | None = None
    after_days: tuple[Annotated[int, Meta(ge=90)], Annotated[int, Meta(le=1500)]] = (90, 90)
    facts: Annotated[list[Relation], Meta(min_length=4, max_length=5)]
    headlines: Five
    leads: Five
    recaps: Two
    entries: Two
    passages: Annotated[list[str], Meta(min_length=8)]
    analysis: Three
    quotes: Voices
    posts: Annotated[list[tuple[str, str]], Meta(min_length=5)]
    outlook: Three
    support: Case
    oppose: Case


class Partner(ContentEntry, frozen=True, kw_only=True):
    """The firm or person that a multi-hop question passes through. Two are drawn, and one is involved."""

    kind: Literal["organisation", "person"]
    names: list[str] = field(default_factory=list)
    short: list[str] = field(default_factory=list)
    register: str
    via: Annotated[list[str], Meta(min_length=3, max_length=MAX_JOINED)]
    facts: Annotated[list[Relation], Meta(min_length=3, max_length=3)]
    headlines: Three
    leads: Three
    passages: Annotated[list[str], Meta(min_length=8)]
    closings: Three


class Comparison(ContentEntry, frozen=True, kw_only=True):
    larger: Key
    smaller: Key
    ask: Three
    say: list[str] = field(default_factory=list)


class Controversy(ContentEntry, frozen=True, kw_only=True):
    question: str
    support: str
    oppose: str
    summaries: Three


class Storyline(ContentEntry, frozen=True, kw_only=True):
    subtopic: str
    register: str
    subject: Named
    bodies: Annotated[dict[Key, Named], Meta(min_length=1)]
    people: Annotated[dict[Role, Two], Meta(min_length=5)]
    details: dict[Key, Two]
    controversy: Controversy
    background: Annotated[list[tuple[str, str]], Meta(min_length=7)]
    studies: Three
    methods: Three
    events: Annotated[list[Event], Meta(min_length=4, max_length=4)]
    comparisons: Annotated[list[Comparison], Meta(min_length=2)]
    partner: Partner

    def relation(self, key: str) -> Relation:
        groups = [*(event.facts for event in self.events), self.partner.facts]
        return next(relation for group in groups for relation in group if relation.key == key)


class Field(ContentEntry, frozen=True, kw_only=True):
    """field.yaml, beside the storylines of a field of knowledge."""

    name: str
    sensitive: bool
