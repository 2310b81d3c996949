"""The shape and rules of a small storyline: one sort of thing, of which a world holds hundreds."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, field

from synthweb._build.content.forms import Fault, Faults, Form, Scope, check_plain
from synthweb._build.content.storyline import ContentEntry, One, Relation, Two
from synthweb._build.content.storyline_rules import PLACES, check_register, check_relation
from synthweb._format.vocabulary import LISTING

# The kinds of value that are topics themselves. Each has a file in content/directory.
LINKS = ("person", "organisation", "place")
# A class needs room for a clear winner, runner-up and third at both ends of a range.
SURVEY_STEPS = 100
# Each step is tried as the threshold of a count.
MAX_SURVEY_STEPS = 100_000
_SUBJECT = r"\{subject}"

Four = Annotated[list[str], Meta(min_length=4)]
# The words that a storyline gives the themes. content/themes.yaml says what each is.
WORDS = (
    "at",
    "spot",
    "fixture",
    "sight",
    "occasion",
    "crew",
    "folk",
    "kit",
    "nuisance",
    "chore",
    "lore",
    "role",
)


class Theme(ContentEntry, frozen=True, kw_only=True):
    """A kind of local news. It `suits` members of classes, or topics of the directory.

    Its `words` are the details on which a page must agree with itself.
    """

    suits: list[Literal["member", "person", "organisation", "place"]]
    headlines: Two
    leads: Two
    passages: Four
    words: dict[str, One] = field(default_factory=dict)


class MinorStoryline(ContentEntry, frozen=True, kw_only=True):
    """`passages` describe one member, and `overview` all the members of a region together.

    With `words`, its pages also take up the shared themes.
    """

    singular: str
    plural: str
    register: str
    names: list[str] = field(default_factory=list)
    the: bool = False
    facts: Annotated[list[Relation], Meta(min_length=2, max_length=6)]
    headlines: Two
    leads: Two
    entries: One
    passages: Four
    overview: list[str] = field(default_factory=list)
    words: dict[str, One] = field(default_factory=dict)

    def relation(self, key: str) -> Relation:
        return next(relation for relation in self.facts if relation.key == key)


def check_minor(story: MinorStoryline) -> Faults:
    """Of a storyline whose topics form classes."""
    yield from check_listed(story)
    if not story.names:
        yield Fault("names", "needs at least one, such as `{town} Lighthouse`")
    if len(story.overview) < 4:
        yield Fault("overview", "needs at least 4 paragraphs")
    yield from Scope({"region"}).check("overview", story.overview, Form.PROSE)
    if sum(bool(relation.survey) for relation in story.facts) < 2:
        yield Fault("facts", "two numbers need `survey`: pages tally one, and questions ask the other")
    if story.words and set(story.words) != set(WORDS):
        yield Fault("words", f"needs these keys and no others: {', '.join(WORDS)}")


def check_theme(theme: Theme, words: Iterable[str]) -> Faults:
    people = {"subject", "local", "visitor"}
    yield from _check_item(theme, Scope({*PLACES, *words, *people}, people, named={"subject"}))


def _check_item(item: Theme | MinorStoryline, scope: Scope) -> Faults:
    yield from scope.check("headlines", item.headlines, Form.HEADLINE, _SUBJECT)
    yield from scope.check("leads", item.leads, Form.PROSE, _SUBJECT)
    yield from scope.check("passages", item.passages, Form.PROSE)


def check_listed(story: MinorStoryline) -> Faults:
    """The rules that the directory's storylines share."""
    scope = Scope({*PLACES, "subject"}, named={"subject"})
    for key in ("singular", "plural", "register"):
        yield from Scope(set()).check(key, [getattr(story, key)], Form.CLAUSE)
        yield from check_plain(key, [getattr(story, key)])
    yield from check_register("register", story.register)
    yield from Scope({"town"}).check("names", story.names, Form.NAME, r"^\{town}")
    yield from _check_item(story, scope)
    for slot, words in story.words.items():
        yield from check_plain(f"words.{slot}", words)
        yield from Scope(set()).check(f"words.{slot}", words, Form.CLAUSE)
    yield from scope.check("entries", story.entries, Form.PROSE)
    labels = [LISTING, *(relation.label for relation in story.facts)]
    if len(set(labels)) < len(labels) or len({each.key for each in story.facts}) < len(story.facts):
        yield Fault("facts", f"each needs its own `key` and `about`, and `the {LISTING}` is taken")
    if not any(relation.kind in LINKS for relation in story.facts):
        yield Fault("facts", f"one must be of a kind that other topics share: {', '.join(LINKS)}")
    for index, relation in enumerate(story.facts):
        yield from _check_fact(f"facts[{index}]", relation)


def _check_fact(where: str, relation: Relation) -> Faults:
    # Another topic's page may quote these, so they can name nothing but their subject.
    alone = Scope({"subject"}, named={"subject"}, described={"subject"})
    if relation.kind in ("date", "partner") or relation.may_withhold or relation.below or relation.names:
        yield Fault(where, "must be a plain number, year, person, organisation or place")
    yield from check_relation(where, relation, alone, _SUBJECT)
    yield from alone.plus("value").check(f"{where}.say", relation.say, Form.CLAUSE, _SUBJECT)
    if (relation.kind in LINKS) != bool(relation.via):
        yield Fault(f"{where}.via", "people, organisations and places have it, and nothing else has")
    yield from alone.check(f"{where}.via", relation.via, Form.CLAUSE, rf"^the .*{_SUBJECT}")
    if any(via.count("{") > 1 for via in relation.via):
        yield Fault(f"{where}.via", "each must name {subject} once, since a chain puts one into another")
    if survey := relation.survey:
        low, high = relation.range or (0, 0)
        if relation.kind != "number" or not SURVEY_STEPS <= (high - low) / relation.step <= MAX_SURVEY_STEPS:
            yield Fault(
                f"{where}.survey",
                f"needs a number whose range spans {SURVEY_STEPS} to {MAX_SURVEY_STEPS:,} steps",
            )
        yield from Scope(set()).check(f"{where}.survey", [*survey.largest, *survey.smallest], Form.CLAUSE)
        yield from Scope(set()).check(f"{where}.survey.total", survey.total, Form.CLAUSE, "^the ")
        counts = [*survey.above, *survey.below]
        yield from Scope({"threshold"}).check(f"{where}.survey", counts, Form.CLAUSE, r"\{threshold}")
