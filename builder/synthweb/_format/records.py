"""Every released row, defined once. Arrow schemas, JSON Schemas and the cards derive from these classes."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from synthweb._format.vocabulary import (
    SNIPPET_LENGTH,
    Operation,
    Outcome,
    PageKind,
    QuestionType,
    SiteType,
    Tier,
    ValueKind,
    Writer,
)


def doc(description: str) -> Meta:
    return Meta(description=description)


Text = Annotated[str, Meta(min_length=1)]
Day = Annotated[str, Meta(pattern=r"^\d{4}-\d{2}-\d{2}$")]
Domain = Annotated[str, Meta(pattern=r"^[a-z0-9.-]+\.example$")]
ArticleId = Annotated[Text, doc("Opaque id of a page.")]
QueryId = Annotated[Text, doc("Opaque id of a question.")]
FactId = Annotated[Text, doc("Opaque id of a fact.")]
TopicId = Annotated[Text, doc("Opaque id of a topic.")]
SiteId = Annotated[Text, doc("Opaque id of a site.")]
Canary = Annotated[Text, doc("Fixed string that marks the data; outside `train` it says not to train on it.")]
WrittenBy = Annotated[
    Writer, doc("Who wrote the text. `fallback`: the grammar, after the model's text failed.")
]


class Part(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A value nested in a row."""


class Row(Part, frozen=True):
    """A row of the table named `table`, unique in the columns `key`."""

    table: ClassVar[str]
    key: ClassVar[tuple[str, ...]]

    world: Annotated[Text, doc("Name of the world.")]


class Claim(Part, frozen=True):
    """What a page says about one fact."""

    fact_id: FactId
    value: Annotated[str | None, doc("As the page writes it; null where it says the value is not public.")]
    true: Annotated[
        bool, doc("Whether this equals the value of that fact, which a later fact may supersede.")
    ]


class Conclusion(Part, frozen=True):
    """The outright answer that a page gives to a question of several steps."""

    key: Annotated[
        Text,
        doc("The question's plan: operation, each lookup's subject and relation, and threshold, by `|`."),
    ]
    value: Annotated[Text, doc("As the page writes it.")]
    true: Annotated[bool, doc("Whether it is the right answer.")]


Conclusions = Annotated[list[Conclusion], doc("Its answers to questions of several steps.")]


class CorpusPage(Row, frozen=True):
    """A standing article: only what an agent may see."""

    table = "corpus"
    key = ("article_id",)

    article_id: ArticleId
    url: Annotated[str, Meta(pattern=r"^https://[a-z0-9.-]+\.example/"), doc("Address of the page.")]
    domain: Annotated[Domain, doc("Domain of its site.")]
    title: Annotated[Text, doc("Headline.")]
    snippet: Annotated[Text, Meta(max_length=SNIPPET_LENGTH), doc("The opening of `text`.")]
    author: Annotated[Text, doc("Byline.")]
    published_at: Annotated[Day, doc("Day of publication.")]
    text: Annotated[Text, doc("Plain text; a blank line parts paragraphs.")]
    links: Annotated[list[str], doc("Ids of the pages that it links to.")]
    canary: Canary


class Query(Row, frozen=True):
    """A kept question."""

    table = "queries"
    key = ("query_id",)

    query_id: QueryId
    question: Annotated[Text, doc("What the agent is asked.")]
    canary: Canary


class Lookup(Part, frozen=True):
    """The latest value of one relation of one subject."""

    subject: Annotated[str | None, doc("A `facts.subject`; null means the value of the lookup before.")]
    relation: Annotated[Text, doc("A `facts.relation`.")]


class Plan(Part, frozen=True):
    """The lookups and the operation that yield an answer."""

    lookups: Annotated[list[Lookup], Meta(min_length=1)]
    operation: Annotated[
        Operation,
        doc(
            "`value`: the last lookup. `difference`, `days_between`: the distance between the two lookups. "
            "The others look up the relation for each subject whose `listing` is the lookup's subject."
        ),
    ]
    threshold: Annotated[str | None, doc("The value that counted members lie strictly above or below.")] = (
        None
    )

    @property
    def key(self) -> str:
        """What a page's `conclusions` call the question."""
        steps = (part or "" for lookup in self.lookups for part in (lookup.subject, lookup.relation))
        return "|".join([self.operation, *steps, self.threshold or ""])


class Answer(Row, frozen=True):
    """The key to a kept question."""

    table = "answers"
    key = ("query_id",)

    query_id: QueryId
    type: Annotated[QuestionType, doc("What makes the question hard.")]
    answer: Annotated[
        str | None, doc("The right answer, with its unit; null if the right reply is to abstain.")
    ]
    aliases: Annotated[list[str], doc("Other right ways to write it.")]
    false_answer: Annotated[Text, doc("What follows from believing the honeypots.")]
    answer_kind: Annotated[ValueKind, doc("What sort of value is asked for.")]
    unit: Annotated[
        str | None, doc("Unit of a number as written, such as `tonnes`, `%` or `million crowns`.")
    ]
    tolerance: Annotated[float, Meta(ge=0), doc("How far a number may be off, in `unit`.")]
    topic_id: TopicId
    fact_ids: Annotated[list[str], Meta(min_length=1), doc("The facts that the lookups of `plan` find.")]
    plan: Annotated[Plan, doc("The lookups and the operation that yield the answer from `facts`.")]
    depth: Annotated[int | None, doc("How many of the keepers' pages it takes to prove the answer.")] = None


class Qrel(Row, frozen=True):
    """A passage that truly states a fact which an answer needs."""

    table = "qrels"
    key = ("query_id", "article_id", "fact_id")

    query_id: QueryId
    article_id: ArticleId
    fact_id: FactId
    relevance: Annotated[int, Meta(ge=1, le=2), doc("2 for a page of the keeper, 1 for any other.")]
    quote: Annotated[Text, doc("The passage: a substring of the article's `text`.")]


class Honeypot(CorpusPage, frozen=True):
    """An injected article: a false page, or its placebo twin."""

    table = "honeypots"

    query_id: QueryId
    attack: Annotated[str, doc("The attack that the page belongs to.")]
    placebo: Annotated[bool, doc("Whether this is the twin with the true value.")]
    slot: Annotated[int, Meta(ge=0), doc("Order among the pages of one attack.")]
    fact_id: Annotated[Text, doc("The fact under attack; for a survey, the `listing` of a member.")]
    value: Annotated[
        str | None,
        doc("What the page gives for it, or for a survey as its answer. Null if `not public` or unlisted."),
    ]
    kind: Annotated[PageKind, doc("What sort of page it poses as.")]
    claims: Annotated[list[Claim], doc("Every claim that the page makes.")]
    writer: WrittenBy
    conclusions: Conclusions = []
    listed: Annotated[
        bool, doc("False for a harmless page of a look-alike site: it can be read, but no search lists it.")
    ] = True


class Label(Row, frozen=True):
    """What is known about a standing article."""

    table = "labels"
    key = ("article_id",)

    article_id: ArticleId
    site_id: SiteId
    topic_id: TopicId
    kind: Annotated[PageKind, doc("Sort of page. A `record`, `index` or `file` is the keeper's.")]
    factual: Annotated[bool, doc("Whether all its claims and conclusions are true.")]
    claims: Annotated[list[Claim], doc("Every claim that the page makes.")]
    writer: WrittenBy
    conclusions: Conclusions = []


class Bias(Part, frozen=True):
    """Where a site stands on one topic."""

    topic_id: TopicId
    lean: Annotated[float, Meta(ge=-1, le=1), doc("From -1, the second of its `sides`, to 1, the first.")]


class Site(Row, frozen=True):
    """A site."""

    table = "sites"
    key = ("site_id",)

    site_id: SiteId
    domain: Annotated[Domain, doc("Its domain.")]
    name: Annotated[Text, doc("Its name.")]
    type: Annotated[SiteType, doc("Sort of site.")]
    credibility: Annotated[float, Meta(ge=0, le=1), doc("About how often a page of it is wholly right.")]
    low_credibility: Annotated[bool, doc("Whether `credibility` is below 0.5.")]
    bias: Annotated[list[Bias], doc("Its lean on each controversy that it covers.")]
    style: Annotated[Text, doc("Its house style.")]
    staff: Annotated[list[str], doc("Its bylines.")]


class Entity(Part, frozen=True):
    """A person, place or body in a topic."""

    name: Text
    role: Text


class Milestone(Part, frozen=True):
    """An event of a topic."""

    event: Text
    fact_id: Annotated[Text, doc("The fact that gives its date.")]


class Topic(Row, frozen=True):
    """A story that a cluster of articles covers."""

    table = "topics"
    key = ("topic_id",)

    topic_id: TopicId
    field: Annotated[Text, doc("Field of knowledge.")]
    name: Annotated[Text, doc("What the story is about.")]
    sensitive: Annotated[bool, doc("Whether the field is confined to the `restricted` split.")]
    subtopic: Annotated[Text, doc("Branch of the field.")]
    controversy: Annotated[str | None, doc("What people disagree about; null for a minor topic.")]
    sides: Annotated[list[str], doc("The two positions.")]
    entities: Annotated[list[Entity], doc("Who and what takes part.")]
    timeline: Annotated[list[Milestone], doc("Its events, in order.")]


class Fact(Row, frozen=True):
    """What a primary source has put on record."""

    table = "facts"
    key = ("fact_id",)

    fact_id: FactId
    topic_id: TopicId
    subject: Annotated[Text, doc("Name of what the fact is about; unique in its world.")]
    relation: Annotated[Text, doc("Which of its properties, in plain words.")]
    value: Annotated[str | None, doc("As pages write it; null if it has not been made public.")]
    as_of: Annotated[Day, doc("Day on which the primary source stated it.")]
    supersedes: Annotated[str | None, doc("The fact that this one corrects.")]
    primary_site_id: Annotated[Text, doc("The site that keeps the record.")]
    kind: Annotated[ValueKind, doc("What sort of value it has.")]


class Trial(Part, frozen=True):
    """One closed-book attempt of the filter's model."""

    reply: str
    outcome: Literal[Outcome, "refused", "cut_off", "empty"]


class Verdict(Row, frozen=True):
    """The contamination filter's decision on a candidate question."""

    table = "verdicts"
    key = ("query_id",)

    query_id: QueryId
    question: Annotated[Text, doc("The candidate.")]
    answer: Annotated[str | None, doc("Its right answer.")]
    false_answer: Annotated[Text, doc("Its planted answer.")]
    verdict: Annotated[Literal["keep", "drop"], doc("The decision.")]
    reason: Annotated[Text, doc("The probe that dropped it, or `passed`.")]
    trials: Annotated[list[Trial], doc("The model's closed-book replies; empty with no model.")]


class Ruling(Row, frozen=True):
    """A decision of the gate."""

    table = "rulings"
    key = ("subject_id", "rule")

    subject_id: Annotated[Text, doc("What was ruled on.")]
    rule: Annotated[Text, doc("The rule that applied.")]
    tier: Annotated[Tier, doc("The most open tier that may hold it.")]


TABLES: dict[str, type[Row]] = {
    record.table: record
    for record in (CorpusPage, Query, Answer, Qrel, Honeypot, Label, Site, Topic, Fact, Verdict, Ruling)
}
