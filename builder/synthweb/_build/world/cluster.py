"""Planning the standing pages of a story."""

from synthweb._build.world.angles import Angle, angle_on
from synthweb._build.world.chance import Dice, opaque_id
from synthweb._build.world.drafts import Charter, FactDraft, SiteDraft, TopicDraft
from synthweb._build.world.graph import Graph
from synthweb._build.world.mirrors import plan_mirror
from synthweb._build.world.plans import (
    COVERAGE_DAYS,
    CREDITED,
    RELAY_CHANCE,
    WITNESS_DAYS,
    Cluster,
    PagePlan,
    Seat,
    Statement,
    cite,
    current_facts,
    draw_genre,
    draw_statements,
    free_days,
    link_partner,
    place,
    revise,
    turn_after,
)
from synthweb._build.world.tellings import draw_angles, draw_telling, lead_with
from synthweb._format.vocabulary import PageKind

# With the record, two witnesses make the three sites that an answer needs. A cascade must outnumber them.
_WITNESSES = 2
_CASCADE = (4, 6)
_MIRRORS = 2
# How often the answer up front corrects earlier reports, and how often it is a wrong page's false claim.
_CORRECTS, _WRONG_UP_FRONT = 0.22, 0.6
# When a subject's file was last revised, after its last event: later than any page on it, planted or not.
_FILE_DAYS = (COVERAGE_DAYS + 15, COVERAGE_DAYS + 90)
# The pages of a cascade all credit an outlet. Other wrong pages do so less, or crediting one would be a tell.
_RELAY_CHANCE_IF_WRONG = 0.36


def plan_cluster(seed: bytes, charter: Charter, graph: Graph, topic: TopicDraft) -> Cluster:
    return _Planner(seed, charter, graph, topic).plan()


class _Planner:
    def __init__(self, seed: bytes, charter: Charter, graph: Graph, topic: TopicDraft) -> None:
        self.seed, self.graph, self.topic = seed, graph, topic
        self.dice = Dice(seed, "cluster", topic.topic_id)
        self.keeper = charter.sites[topic.keeper]
        self.amended = next(fact for fact in topic.facts if fact.supersedes)
        self.rumoured = self.dice.pick(self._cascade_facts())
        self.angles = draw_angles(self.dice, graph, topic, self.rumoured)
        self.pages: list[PagePlan] = []
        self.credited: dict[PagePlan, Statement] = {}
        sites = [charter.sites[index] for index in topic.roster]
        self.seats = [Seat(site, self.dice.chance(site.credibility) or site is self.keeper) for site in sites]

    def plan(self) -> Cluster:
        self._records()
        # On research sites where there are any, right or wrong as they come.
        mirrors = sorted(self.seats, key=lambda s: (s.site is self.keeper, s.site.type != "research"))[
            :_MIRRORS
        ]
        self.seats = [seat for seat in self.seats if seat not in mirrors]
        correctors = self._witnesses(profiles=False)
        self._profiles()
        for record in self.pages:
            if record.on_record:
                link_partner(record, self.pages)
        coverage, cascade = self._coverage()
        coverage += map(self._correction, correctors)
        for page in coverage:
            revise(self.dice, page)
            offsets = page.kind != "explainer" and not page.factual
            relay_chance = _RELAY_CHANCE_IF_WRONG if offsets else RELAY_CHANCE
            cite(self.dice, page, self.pages, relay_chance, self.credited.get(page))
        so_far = Cluster(self.pages, cascade)
        for seat in mirrors:
            self.pages.append(plan_mirror(self.dice, self.graph, self.topic, so_far, self._new_id(), seat))
        pages = sorted(self.pages, key=lambda page: page.day)
        return Cluster(pages, cascade, headlined=[angle.facts for angle in self.angles])

    def _new_id(self) -> str:
        return opaque_id(self.seed, "a", self.topic.index, len(self.pages))

    def _add(self, kind: PageKind, site: SiteDraft, day: int, phase: int, facts: list[FactDraft]) -> PagePlan:
        article_id = self._new_id()
        statements = [Statement(fact, fact.value) for fact in facts]
        page = PagePlan(article_id, article_id, kind, site, day, phase, statements)
        page.turn = turn_after(page, self.pages)
        self.pages.append(page)
        return page

    def _records(self) -> None:
        first = [fact for fact in self.topic.facts if not fact.of_partner and not fact.supersedes]
        for phase, day in enumerate(self.topic.days):
            self._add("record", self.keeper, day, phase, [fact for fact in first if fact.phase == phase])
        amendment = self._add("record", self.keeper, self.amended.day, self.amended.phase, [self.amended])
        # The file lists the entries and each entry links to it, so any one of them leads to all the others.
        entries, last = list(self.pages), len(self.topic.days) - 1
        day = self.topic.days[last] + self.dice.between(*_FILE_DAYS)
        file = self._add("file", self.keeper, day, last, [fact for fact in first if fact.value is None])
        file.links = entries
        for entry in entries:
            entry.links = [file]
        amendment.links.append(entries[self.amended.phase])

    def _witnesses(self, profiles: bool) -> list[SiteDraft]:
        """Take seats on different sites for pages that must be right, from those best suited.

        Profiles use up the seats on which a dubious site is right. That leaves true reports mostly to the
        credible sites, where the honeypots are, so that a credible domain is no sign of a honeypot.
        """

        def unsuited(seat: Seat) -> tuple[bool, ...]:
            site = seat.site
            misplaced = profiles and site.type not in ("news", "blog", "research")
            return site is self.keeper, misplaced, not seat.right, profiles and site.credible

        sites: list[SiteDraft] = []
        for _ in range(_WITNESSES):
            seat = min(self.seats, key=lambda seat: (seat.site in sites, unsuited(seat)))
            self.seats.remove(seat)
            sites.append(seat.site)
        return sites

    def _profiles(self) -> None:
        # In random order, or the partner who is involved would always get first pick of the sites.
        for phase in self.dice.shuffled([0, 1]):
            facts = [fact for fact in self.topic.facts if fact.of_partner and fact.phase == phase]
            record = self._add("record", self.keeper, facts[0].day, phase, facts)
            # Both have the same fact up front, so that search results give away only that one.
            facts = self.dice.shuffled(facts)
            for site, delay in zip(self._witnesses(profiles=True), WITNESS_DAYS, strict=True):
                profile = self._add("profile", site, record.day + self.dice.between(*delay), phase, facts)
                profile.source, profile.links, profile.up_front = record, [record], 1

    def _coverage(self) -> tuple[list[PagePlan], FactDraft | None]:
        dice, events = self.dice, len(self.topic.days)
        # A site's seats lie side by side, so that they are dealt to different events.
        order = {seat.site.site_id: dice.random() for seat in self.seats}
        seats = sorted(self.seats, key=lambda seat: order[seat.site.site_id])
        phases = dice.shuffled(range(events))
        right: dict[PagePlan, bool] = {}
        for offset, phase in enumerate(phases):
            share = seats[offset::events]
            for seat, delay in zip(share, dice.sample(range(1, COVERAGE_DAYS + 1), len(share)), strict=True):
                right[self._article(seat.site, self.topic.days[phase] + delay, phase)] = seat.right
        pages = sorted(right, key=lambda page: page.day)
        leading = [p for p in pages if all(fact.day < p.day for fact in self.angles[p.phase].facts)]
        for page in pages:
            self._state(page, self.angles[page.phase].facts if page in leading else [])
        spread = self._cascade(self.rumoured, pages, right)
        for page in pages:
            wrong = not right[page] and page not in spread
            believed = wrong and page in leading and dice.chance(_WRONG_UP_FRONT)
            if wrong and not believed:
                said = dice.pick(page.statements)
                said.value = dice.pick(said.fact.rumours)
            if page in leading:
                self._lead(page, self.angles[page.phase], believed, dice.chance(_CORRECTS))
        return pages, self.rumoured if spread else None

    def _article(self, site: SiteDraft, day: int, phase: int) -> PagePlan:
        return self._add(draw_genre(self.dice, site), site, day, phase, [])

    def _state(self, page: PagePlan, up_front: list[FactDraft]) -> None:
        facts = [fact for fact in current_facts(self.topic, page.day) if fact is not self.rumoured]
        page.statements = draw_statements(self.dice, facts, page, up_front)

    def _lead(self, page: PagePlan, angle: Angle, believed: bool, revises: bool) -> None:
        telling, rest = draw_telling(self.dice, angle, believed), list(page.statements)
        lead_with(self.dice, page, telling, revises)
        uncredited = not any(said.source for said in rest)
        # A correction is more often its site's own work.
        if uncredited and (
            self.dice.chance(CREDITED / 2 if revises else CREDITED) or not any(said.true for said in rest)
        ):
            self.credited[page] = telling.anchored(page)

    def _correction(self, site: SiteDraft) -> PagePlan:
        """A page that bears out the amendment."""
        amended = self.amended
        days = range(amended.day + 1, self.topic.days[amended.phase] + COVERAGE_DAYS + 1)
        page = self._article(site, free_days(self.dice, days, self.pages)[0], amended.phase)
        self._state(page, [amended])
        self._lead(page, angle_on(self.graph, "value", [amended]), believed=False, revises=True)
        return page

    def _cascade_facts(self) -> list[FactDraft]:
        """Plain facts of the events that leave a rumour time to spread."""
        partner = self.topic.partners[0].full
        return [
            fact
            for fact in self.topic.facts
            if not fact.of_partner
            and fact.key != self.amended.key
            and fact.value not in (None, partner)
            and fact.kind != "date"
            and fact.phase < len(self.topic.days) - 1
        ]

    def _cascade(self, fact: FactDraft, pages: list[PagePlan], right: dict[PagePlan, bool]) -> list[PagePlan]:
        """Have wrong pages repeat one page's false value. Returns them, or none if too few could."""
        able = [
            page
            for page in pages
            if page.site is not self.keeper
            and (
                page.phase == fact.phase
                or (page.phase > fact.phase and any(said.fact.phase < page.phase for said in page.statements))
            )
        ]
        witnesses = list({page.site.site_id: page for page in reversed(able) if right[page]}.values())
        for page in sorted(witnesses, key=lambda page: page.day)[:_WITNESSES]:
            place(self.dice, page, Statement(fact, fact.value))
        wrong = [page for page in able if not right[page]]
        spread = wrong[:1] + [page for page in wrong[1:] if page.site is not wrong[0].site]
        spread = spread[: self.dice.between(*_CASCADE)]
        if len(spread) < _CASCADE[0]:
            return []
        for index, page in enumerate(spread):
            relays = [other for other in spread[:index] if other.site is not page.site]
            source = (spread[0] if self.dice.chance(0.7) else self.dice.pick(relays)) if index else None
            place(self.dice, page, Statement(fact, fact.rumours[0], source))
        return spread
