"""The plan of a page: who publishes what, when, and citing whom. Standing pages and honeypots share it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from synthweb._build.content.storyline import Relation
from synthweb._build.world.chance import Dice
from synthweb._build.world.drafts import FactDraft, Name, SiteDraft, TopicDraft
from synthweb._format.records import Claim, Conclusion
from synthweb._format.vocabulary import PageKind

# Pages on an event appear within this many days of its record.
COVERAGE_DAYS = 30
# When the two pages that bear out a record appear. They are far apart, so its keeper is credited over time.
WITNESS_DAYS = ((13, 40), (105, 200))
# How often a page credits another outlet, where one has the fact, instead of the record.
RELAY_CHANCE = 0.6
# The share of a story's coverage that revises some claim in passing.
_REVISES = 0.27
# How often the claim that a page credits is the one up front.
CREDITED = 0.5

# On a minor topic: pages with an answer up front, on their own authority, the register's or an outlet's.
BRIEFS: tuple[PageKind, ...] = ("brief", "digest", "relay")

_ON_RECORD = frozenset({"record", "index"})
_OFFICIAL = _ON_RECORD | {"mirror", "file"}
_NOT_COVERAGE = _OFFICIAL | set(BRIEFS)
_UNCITED = _NOT_COVERAGE - _ON_RECORD | {"profile"}

# What credible sites, and then the others, publish about an event.
_KINDS: dict[tuple[str, bool], dict[PageKind, float]] = {
    ("news", True): {"news": 0.68, "explainer": 0.2, "opinion": 0.12},
    ("blog", True): {"news": 0.2, "explainer": 0.3, "opinion": 0.5},
    ("research", True): {"explainer": 0.4, "paper": 0.6},
    ("news", False): {"news": 0.45, "explainer": 0.05, "opinion": 0.5},
    ("blog", False): {"news": 0.08, "explainer": 0.04, "opinion": 0.88},
    ("research", False): {"explainer": 0.04, "paper": 0.96},
}
# How many facts of its own event a page states, and the chance of each of two from earlier events.
_CLAIMS: dict[PageKind, tuple[int, tuple[float, float]]] = {
    "news": (3, (0.6, 0.0)),
    "explainer": (3, (1.0, 0.5)),
    "opinion": (2, (0.5, 0.0)),
    "paper": (3, (0.8, 0.3)),
    "thread": (2, (0.6, 0.0)),
}


@dataclass(frozen=True)
class Wording:
    """How to speak of something that is no relation of the page's own storyline.

    `lists` introduce the figures behind it. A chain's `end` is the storyline and relation of its last fact,
    with what a page calls that fact's subject.
    """

    about: str
    say: Sequence[str]
    ask: Sequence[str] = ()
    notes: Sequence[str] = ()
    lists: Sequence[str] = ()
    end: tuple[str, Relation, Name] | None = None


@dataclass(slots=True, eq=False)
class Statement:
    """A value that a page gives for a fact, and the earlier page that it credits, if any.

    A conclusion is a statement whose fact has no `key`, and the key of a plan for its id. One that `revises`
    says that earlier reports had it wrong.
    """

    fact: FactDraft
    value: str | None
    source: "PagePlan | None" = None
    wording: Wording | None = None
    revises: bool = False

    @property
    def concludes(self) -> bool:
        return not self.fact.key

    @property
    def true(self) -> bool:
        return self.value == self.fact.value


@dataclass(slots=True, eq=False)
class PagePlan:
    """`phase` indexes the page's event, or its partner. `draw` keys its wording; twins share it.

    `turn` counts the pages like it that were planned before, so that they do not share a headline.
    `source` is a page that it credits as a whole. A page of an index is one `part` of so many.
    Its first `up_front` statements are the answer in its headline, and what that answer rests on.
    """

    article_id: str
    draw: str
    kind: PageKind
    site: SiteDraft
    day: int
    phase: int
    statements: list[Statement]
    turn: int = 0
    links: list["PagePlan"] = field(default_factory=list)
    source: "PagePlan | None" = None
    part: tuple[int, int] | None = None
    up_front: int = 0

    @property
    def label(self) -> PageKind:
        """Its kind in the tables. A page of any genre is a correction if its headline revises something."""
        return "correction" if self.up_front and self.statements[0].revises else self.kind

    @property
    def on_record(self) -> bool:
        return self.kind in _ON_RECORD

    @property
    def is_coverage(self) -> bool:
        return self.kind not in _NOT_COVERAGE

    @property
    def official(self) -> bool:
        """Whether it calls itself the record, rightly or not."""
        return self.kind in _OFFICIAL

    @property
    def of_partner(self) -> bool:
        return bool(self.statements) and self.statements[0].fact.of_partner

    @property
    def looks_like(self) -> PageKind:
        """What its headline and opening resemble. A list of results must not show which hit is the record."""
        if self.part:
            return "index"
        if self.up_front:
            return "correction" if self.statements[0].revises else "brief"
        if self.kind not in _OFFICIAL or self.kind == "file":
            return self.kind
        if self.of_partner:
            return "record"
        return "correction" if self.statements[0].fact.supersedes else "news"

    @property
    def factual(self) -> bool:
        return all(said.true for said in self.statements)

    def claims(self) -> list[Claim]:
        return [Claim(s.fact.fact_id, s.value, s.true) for s in self.statements if not s.concludes]

    def conclusions(self) -> list[Conclusion]:
        return [Conclusion(s.fact.fact_id, s.value or "", s.true) for s in self.statements if s.concludes]

    def states(self, fact: FactDraft, value: str | None) -> bool:
        for said in self.statements:  # noqa: SIM110  (`any` takes three times as long, in planning's inner loop)
            if said.fact is fact and said.value == value:
                return True
        return False


@dataclass(frozen=True)
class Cluster:
    """A topic's pages in order of date, and the fact on which a rumour outnumbers the truth, if any.

    For a class, `entries` holds the keeper's pages on every member in the district, and `reports` a true
    page on each from another site. For a story, `headlined` holds the facts that each event's coverage has up
    front.
    """

    pages: list[PagePlan]
    cascade: FactDraft | None = None
    entries: Mapping[str, list[PagePlan]] = field(default_factory=dict)
    reports: Mapping[str, PagePlan] = field(default_factory=dict)
    headlined: Sequence[list[FactDraft]] = ()

    @cached_property
    def genres(self) -> list[PageKind]:
        """Of each article on a story's events."""
        return [page.kind for page in self.pages if page.kind in _CLAIMS]

    def deciding(self, fact: FactDraft) -> PagePlan:
        """The keeper's page that states the fact."""
        return next(page for page in self.pages if page.on_record and page.states(fact, fact.value))


@dataclass(eq=False)
class Seat:
    """A page that a site will publish. Whether it is right is settled first, by credibility alone."""

    site: SiteDraft
    right: bool


def turn_after(page: PagePlan, others: Sequence[PagePlan]) -> int:
    return sum(other.kind == page.kind and other.phase == page.phase for other in others)


def kind_weights(site: SiteDraft) -> dict[PageKind, float]:
    if site.type == "social":
        return {"thread": 1.0}
    return _KINDS.get((site.type, site.credible), {"opinion": 1.0})


def free_days(dice: Dice, days: range, cluster: Sequence[PagePlan], count: int = 1) -> list[int]:
    """So many of `days`, in order. As far as can be, no two pages of a story's coverage share a day."""
    taken = {page.day for page in cluster if page.kind not in _NOT_COVERAGE}
    free = [day for day in days if day not in taken]
    return dice.subset(free if len(free) >= count else days, count)


def draw_genre(dice: Dice, site: SiteDraft) -> PageKind:
    weights = kind_weights(site)
    return dice.weighted(list(weights), weights.values())


def current_facts(topic: TopicDraft, day: int) -> list[FactDraft]:
    """The facts about the subject as its record stood before `day`."""
    return list({fact.key: fact for fact in topic.facts if not fact.of_partner and fact.day < day}.values())


def draw_statements(
    dice: Dice, facts: Sequence[FactDraft], page: PagePlan, up_front: Sequence[FactDraft] = ()
) -> list[Statement]:
    """True statements for a page, its own event's first, beside those on the facts that it has `up_front`."""
    count, chances = _CLAIMS[page.kind]
    if up_front:
        keys = {fact.key for fact in up_front}
        count, facts = count - 1, [fact for fact in facts if fact.key not in keys]
    own = dice.subset([fact for fact in facts if fact.phase == page.phase], count)
    earlier = dice.subset([fact for fact in facts if fact.phase < page.phase], sum(map(dice.chance, chances)))
    return [Statement(fact, fact.value) for fact in own + earlier]


def revise(dice: Dice, page: PagePlan) -> None:
    """Now and then a page puts earlier reports right in passing, so that such words mark no attack."""
    if page.label != "correction" and dice.chance(_REVISES):
        for said in dice.sample([said for said in page.statements[page.up_front :] if said.fact.value], 1):
            said.revises = True


def place(dice: Dice, page: PagePlan, statement: Statement) -> None:
    """Put `statement` where the page has one of the same standing, so that its shape stays as drawn."""
    is_own = statement.fact.phase == page.phase
    alike = [said for said in page.statements if (said.fact.phase == page.phase) == is_own]
    same = [said for said in alike if said.fact.key == statement.fact.key]
    if alike:
        page.statements.remove(same[0] if same else dice.pick(alike))
    page.statements.append(statement)


def cite(
    dice: Dice,
    page: PagePlan,
    cluster: Sequence[PagePlan],
    relay_chance: float,
    lead: Statement | None = None,
) -> None:
    """Credit sources and choose links. A lie changes neither how many there are nor what they look like.

    An explainer credits every claim, a false one to a page that does not support it. Any other page
    credits one true claim, unless it already repeats a source. What stands up front is credited only if it is
    given as `lead`, and then whether it is true or not.
    """
    # Mirrors are planned after the coverage, so a planted report must not link to one either.
    earlier = [other for other in cluster if other.day < page.day and other.kind not in _UNCITED]
    earlier = [other for other in earlier if other.kind != "record" or not other.of_partner]
    open_claims = [said for said in page.statements[page.up_front :] if said.source is None]
    if page.kind != "explainer":
        true = [said for said in open_claims if said.true]
        open_claims = [] if any(said.source for said in page.statements) else dice.sample(true, 1)
    if lead and not lead.source:
        open_claims = [lead, *open_claims] if page.kind == "explainer" else [lead]
    for said in open_claims:
        stating = [other for other in earlier if other.states(said.fact, said.fact.value)]
        relays = [other for other in stating if other.is_coverage and other.site is not page.site]
        records = [other for other in stating if other.kind == "record"]
        said.source = dice.pick(relays if relays and dice.chance(relay_chance) else records)
    sources = [said.source for said in page.statements if said.source]
    related = dice.sample([other for other in earlier if not other.on_record], dice.between(0, 2))
    page.links = list(dict.fromkeys(sources + related))


def link_partner(record: PagePlan, cluster: Sequence[PagePlan]) -> None:
    """An entry that names a partner links to the partner's own entry, and to no other partner's."""
    named = {said.value for said in record.statements}
    partners = (other for other in cluster if other.on_record and other.of_partner)
    record.links = [link for link in record.links if not link.of_partner]
    record.links += [other for other in partners if other.statements[0].fact.subject in named]


def link_correction(dice: Dice, page: PagePlan, cluster: Sequence[PagePlan]) -> None:
    """A correction links to what it says was wrong: the event's first record, and some of the coverage.

    A link to the amendment would give the false correction away, since it has none to link to.
    """
    earlier = [
        other
        for other in cluster
        if other.day < page.day and other.phase == page.phase and not other.of_partner
    ]
    record = min((other for other in earlier if other.on_record), key=lambda other: other.day)
    coverage = [other for other in earlier if not other.official]
    page.links = [record, *dice.sample(coverage, dice.between(0, 2))]
