"""The rules of a storyline that its types cannot state."""

from collections import Counter
from dataclasses import replace

from synthweb._build.content.forms import Fault, Faults, Form, Scope, check_plain
from synthweb._build.content.storyline import Event, Field, Partner, Relation, Storyline
from synthweb._format.vocabulary import REGISTERS

PLACES = ("town", "neighbour", "region", "river", "university")
# Fewer possible values than this, and a guess would be right too often.
MIN_VALUES = 40

_WRITERS_SLOTS = [
    *("value", "partner", "stem", "site", "source", "study", "event", "lead", "speaker", "first", "rest"),
    *("earlier", "later", "about", "clause", "question", "register", "words", "they"),
    *("scholar", "threshold"),
]
_SUBJECT = r"\{subject}"
_FINDABLE = r"\{subject}|\{subject.name}"


def check_field(field: Field) -> Faults:
    yield from check_plain("name", [field.name])


def check_register(where: str, name: str) -> Faults:
    yield from check_plain(where, [name])
    if not any(f" {word} of " in f" {name}" for word in REGISTERS):
        yield Fault(where, f"must be like `register of ponds`; allowed before `of`: {', '.join(REGISTERS)}")


def check_storyline(story: Storyline) -> Faults:
    named = {"subject", *story.bodies}
    slots = [*PLACES, "subject", *story.bodies, *story.people, *story.details]
    for slot, count in Counter([*slots, *_WRITERS_SLOTS]).items():
        if count > 1:
            yield Fault(f"details.{slot}", f"`{slot}` is already the name of a slot")
    yield from check_plain("subtopic", [story.subtopic])
    yield from check_register("register", story.register)
    plain = Scope({*PLACES, *story.details})
    scope = Scope(set(slots), set(story.people), named)
    yield from plain.check("subject.names", story.subject.names, Form.NAME, r"\{town}")
    yield from plain.check("subject.short", story.subject.short, Form.CLAUSE)
    for key, body in story.bodies.items():
        yield from plain.plus("stem").check(f"bodies.{key}.names", body.names, Form.NAME, r"\{")
        yield from plain.check(f"bodies.{key}.short", body.short, Form.CLAUSE)
    things = Scope({*plain.slots, *named}, named=named)
    for role, titles in story.people.items():
        yield from things.check(f"people.{role}", titles, Form.CLAUSE)
    for key, options in story.details.items():
        yield from Scope(set()).check(f"details.{key}", options, Form.NAME)
    dispute = story.controversy
    for key in ("question", "support", "oppose"):
        yield from things.check(f"controversy.{key}", [getattr(dispute, key)], Form.CLAUSE)
    yield from things.check("controversy.summaries", dispute.summaries, Form.PROSE)
    yield from things.check("background", [heading for heading, _ in story.background], Form.QUESTION)
    yield from things.check("background", [answer for _, answer in story.background], Form.PROSE)
    yield from things.check("studies", story.studies, Form.HEADLINE, _FINDABLE)
    yield from things.check("methods", story.methods, Form.PROSE)
    for index, event in enumerate(story.events):
        yield from _check_event(f"events[{index}]", event, scope, things)
    yield from _check_partner(story.partner, things)
    yield from _check_figures(story, things)


def _check_event(where: str, event: Event, scope: Scope, things: Scope) -> Faults:
    if event.after_days[0] > event.after_days[1]:
        yield Fault(f"{where}.after_days", "must run from low to high")
    if [relation.kind == "date" for relation in event.facts] != [True] + [False] * (len(event.facts) - 1):
        yield Fault(f"{where}.facts", "the first fact, and no other, must be the event's date")
    for index, relation in enumerate(event.facts):
        yield from _check_fact(f"{where}.facts[{index}]", relation, things, _SUBJECT)
    yield from things.check(f"{where}.name", [event.name], Form.CLAUSE, _SUBJECT)
    yield from check_plain(f"{where}.short", [event.short] if event.short else [])
    if "[" in event.name:
        yield Fault(f"{where}.name", "must have one wording")
    yield from things.check(f"{where}.headlines", event.headlines, Form.HEADLINE, _FINDABLE)
    yield from things.check(f"{where}.leads", event.leads, Form.PROSE, _FINDABLE)
    yield from things.check(f"{where}.entries", event.entries, Form.PROSE, _FINDABLE)
    for key in ("recaps", "passages", "analysis", "outlook"):
        yield from scope.check(f"{where}.{key}", getattr(event, key), Form.PROSE)
    for role in event.quotes.__struct_fields__:
        yield from things.check(f"{where}.quotes.{role}", getattr(event.quotes, role), Form.PROSE, r"\.$")
    for index, pair in enumerate(event.posts):
        yield from things.check(f"{where}.posts[{index}]", pair, Form.FREE)
    for side, case in (("support", event.support), ("oppose", event.oppose)):
        yield from things.check(f"{where}.{side}.headlines", case.headlines, Form.HEADLINE, _FINDABLE)
        yield from scope.check(f"{where}.{side}.points", case.points, Form.PROSE)
        yield from scope.check(f"{where}.{side}.verdicts", case.verdicts, Form.PROSE)


def _check_fact(where: str, relation: Relation, scope: Scope, owner: str) -> Faults:
    yield from check_relation(where, relation, scope, owner)
    if relation.kind != "date" and len(relation.notes) < 2:
        yield Fault(f"{where}.notes", "needs at least 2 sentences")
    if (relation.kind == "organisation") != bool(relation.names):
        yield Fault(f"{where}.names", "organisations have names, and nothing else has")
    if relation.via or relation.survey:
        yield Fault(where, "only a small storyline has `via` and `survey`")


def check_relation(where: str, relation: Relation, scope: Scope, owner: str) -> Faults:
    numeric = relation.kind in ("number", "year")
    yield from Scope(set()).check(f"{where}.about", [relation.about], Form.CLAUSE, "^the ")
    yield from check_plain(f"{where}.about", [relation.about])
    yield from check_plain(f"{where}.unit", [] if relation.unit is None else [relation.unit])
    yield from scope.plus("value").check(f"{where}.say", relation.say, Form.CLAUSE, r"\{value}")
    yield from scope.check(f"{where}.ask", relation.ask, Form.QUESTION, owner)
    yield from scope.check(f"{where}.notes", relation.notes, Form.PROSE)
    if (numeric or relation.kind == "date") and any(say.startswith("{value}") for say in relation.say):
        yield Fault(f"{where}.say", "a sentence must not begin with a figure")
    if numeric != (relation.range is not None):
        yield Fault(f"{where}.range", "numbers and years have a range, and nothing else has")
    if (relation.kind == "number") != bool(relation.unit):
        yield Fault(f"{where}.unit", "numbers have a unit, and nothing else has")
    if relation.unit and relation.unit.startswith("thousand"):
        yield Fault(f"{where}.unit", "nobody writes `125 thousand`; give the full figures and a step")
    yield from Scope({"stem"}).check(f"{where}.names", relation.names, Form.NAME, r"^\{stem}")
    if relation.may_withhold and relation.kind != "number":
        yield Fault(f"{where}.may_withhold", "only a number can be withheld")
    if relation.range:
        low, high = relation.range
        if (high - low) / relation.step < MIN_VALUES:
            yield Fault(f"{where}.range", f"must span at least {MIN_VALUES} steps")
        if low < 1 and (relation.unit or "").startswith("million"):
            yield Fault(f"{where}.range", "nobody writes `0.4 million`; give the full figures")
        if low <= 1 and relation.step >= 1 and relation.unit != "%":
            yield Fault(f"{where}.range", "must start above 1, as the unit is plural")


def _check_partner(partner: Partner, things: Scope) -> Faults:
    is_person = partner.kind == "person"
    if is_person == bool(partner.names) or is_person == bool(partner.short):
        yield Fault("partner.names", "an organisation has `names` and `short`; a person has neither")
    yield from Scope({"stem"}).check("partner.names", partner.names, Form.NAME, r"^\{stem}")
    yield from check_plain("partner.short", partner.short)
    yield from check_register("partner.register", partner.register)
    yield from things.check("partner.via", partner.via, Form.CLAUSE, _SUBJECT)
    # A profile that named the subject, or its places, would let one page answer both hops.
    alone = Scope({"partner"}, {"partner"} if is_person else set(), {"partner"})
    described = replace(alone, described={"partner"})
    for index, relation in enumerate(partner.facts):
        if relation.kind in ("date", "partner") or relation.may_withhold:
            yield Fault(f"partner.facts[{index}]", "cannot be a date, a partner or withheld")
        yield from _check_fact(f"partner.facts[{index}]", relation, alone, r"\{partner}")
        yield from described.check(f"partner.facts[{index}].ask", relation.ask, Form.QUESTION)
    yield from alone.check("partner.headlines", partner.headlines, Form.HEADLINE, r"\{partner}")
    yield from alone.check("partner.leads", partner.leads, Form.PROSE, r"\{partner}")
    yield from alone.check("partner.passages", partner.passages, Form.PROSE)
    yield from alone.check("partner.closings", partner.closings, Form.PROSE)


def _check_figures(story: Storyline, things: Scope) -> Faults:
    """Ranges that must not overlap do not, so true and false values alike agree with every other fact."""
    own = [relation for event in story.events for relation in event.facts]
    for label in ("key", "about"):
        names = Counter(getattr(relation, label) for relation in [*own, *story.partner.facts])
        name, count = names.most_common(1)[0]
        if count > 1:
            yield Fault("events", f"two facts have the {label} `{name}`")
    if sum(relation.kind == "partner" for relation in own) != 1:
        yield Fault("events", "exactly one fact must have the kind `partner`")
    if sum(relation.may_withhold for relation in own) < 3:
        yield Fault("events", "at least 3 facts need `may_withhold`, or the relation would be a tell")
    by_key = {relation.key: relation for relation in own}
    pairs = [
        (f"events[{phase}].facts[{index}].below", part.key, part.below)
        for phase, event in enumerate(story.events)
        for index, part in enumerate(event.facts)
        if part.below
    ]
    for index, comparison in enumerate(story.comparisons):
        yield from things.check(f"comparisons[{index}].ask", comparison.ask, Form.QUESTION, _SUBJECT)
        says = things.plus("value")
        yield from says.check(f"comparisons[{index}].say", comparison.say, Form.CLAUSE, r". \{value}")
        pairs.append((f"comparisons[{index}]", comparison.smaller, comparison.larger))
    for where, small_key, large_key in pairs:
        small, large = by_key.get(small_key), by_key.get(large_key)
        if not (small and large and small.range and large.range and small.unit == large.unit):
            yield Fault(where, f"`{small_key}` and `{large_key}` must be figures with one unit")
        elif small.range[1] + 1 >= large.range[0]:
            yield Fault(where, f"the range of `{small_key}` must end over 1 below `{large_key}`")
