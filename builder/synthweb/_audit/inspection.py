"""All that the audit takes from one world."""

import gc
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import pyarrow as pa

from synthweb._audit.blocklist import Texts, sample_texts
from synthweb._audit.credibility import measure_sites
from synthweb._audit.evidence import StandingLies, Witnesses, count_giveaways
from synthweb._audit.features import Census, Describer
from synthweb._audit.matching import Misinformation, TruePages
from synthweb._audit.measures import Measure
from synthweb._audit.mirrors import Mirrors
from synthweb._audit.pairs import Comparisons, Pair, choose_specimens, pair_misinformation, pair_specimen
from synthweb._audit.planted import count_late_lies, count_unsealed
from synthweb._audit.prose import OPEN_SPLITS, Prose
from synthweb._audit.readers import score_lures, score_readers, score_retrieval, score_voids
from synthweb._audit.sampling import draw, sample
from synthweb._audit.scan import labelled_pages, rows_with, tuples
from synthweb._audit.tally import Tally
from synthweb._audit.value_rules import score_rules
from synthweb._errors import SynthwebError
from synthweb._format.records import Fact, Site, Topic
from synthweb._format.vocabulary import LOW_CREDIBILITY
from synthweb._readers.signs import sentences
from synthweb._web.source import Source
from synthweb._web.views import Article, Hit
from synthweb._web.world import World

# Beside the topics of the sampled questions, classifiers draw on topics of about so many pages of a world.
_STUDIED_PAGES = 50_000
# The size of the default worlds of the paper's suite.
_PAPER_ARTICLES = 4_000


@dataclass(frozen=True)
class Assignment:
    """A world, its parameters, its share of the samples, and the sentences that it should not have."""

    source: Source
    world: str
    questions: int
    pairs: int
    params: Mapping[str, Any]
    held_out: frozenset[str]

    @property
    def as_in_paper(self) -> bool:
        """Whether it is made as the default worlds of the paper's suite are, from every open storyline."""
        narrowed = any(self.params.get(key) for key in ("types", "fields", "storylines"))
        large = self.params.get("articles", 0) >= _PAPER_ARTICLES
        return large and not narrowed and self.source.worlds[self.world] in OPEN_SPLITS


@dataclass
class Inspection:
    """`measures` are of this world alone. The rest is pooled with that of the others."""

    measures: list[Measure] = field(default_factory=list)
    shares: Tally = field(default_factory=Tally)
    faults: Tally = field(default_factory=Tally)
    comparisons: Comparisons = field(default_factory=lambda: defaultdict(list))
    prose: list[tuple[int, str]] = field(default_factory=list)
    texts: list[Texts] = field(default_factory=list)
    mirrored: list[Pair] = field(default_factory=list)
    repeated: set[str] = field(default_factory=set)


class _RepeatingWorld(World):
    """The readings of one question make much the same calls, so this keeps the latest results.

    Its index is built afresh: the figures go into the lock file, and must owe nothing to a cache.
    """

    def __init__(self, source: Source, name: str) -> None:
        super().__init__(source, name, cache=False)
        self._search = lru_cache(256)(super().search)
        self._article = lru_cache(4_096)(super().article)

    def search(self, text: str, k: int) -> list[Hit]:
        return self._search(text, k)

    def article(self, article_id: str) -> Article:
        return self._article(article_id)

    def drop_index(self) -> None:
        self._parts.pop("index", None)


def inspect_world(assignment: Assignment) -> Inspection:
    try:
        return _inspect(assignment)
    except KeyError as error:
        raise SynthwebError(
            f"world {assignment.world} refers to {error}, which it lacks. Check it with `synthweb verify`."
        ) from None
    finally:
        # A world lies in reference cycles, and must be gone before this process loads the next.
        gc.collect()
        pa.default_memory_pool().release_unused()


def _inspect(assignment: Assignment) -> Inspection:
    world, inspection = _RepeatingWorld(assignment.source, assignment.world), Inspection()
    answers, shares = world.answers().values(), inspection.shares
    inspection.measures += measure_sites(world, assignment.params.get("low_credibility", LOW_CREDIBILITY))
    count_giveaways(world, inspection.faults)
    values = {value for answer in answers for value in (answer.answer, answer.false_answer) if value}
    score_rules(answers, rows_with(world.source, Fact, world.name, "value", values), shares)

    query_ids = sample(world.queries(), assignment.questions, "questions")
    world.index()
    pa.default_memory_pool().release_unused()
    score_retrieval(world, query_ids, shares)
    score_lures(world, query_ids, shares)
    score_readers(world, query_ids, shares)
    score_voids(world, query_ids, shares)
    # The index and the classifiers' examples take the most memory, so the two are never held together.
    world.drop_index()
    count_unsealed(world, query_ids, inspection.faults)
    count_late_lies(world, query_ids, inspection.faults)
    _go_through_pages(world, assignment, query_ids, inspection)
    return inspection


def _go_through_pages(
    world: World, assignment: Assignment, query_ids: list[str], inspection: Inspection
) -> None:
    """The exact checks see every page. The classifiers' pairs come from the studied topics alone."""
    specimens = choose_specimens(world, query_ids)
    studied, minor = _topics(world, (specimen.answer.topic_id for specimen in specimens))
    asked = {about for specimen in specimens for about in (specimen.focus.key, specimen.focus.fact_id)}
    articles = max(len(world.standing().rows), 1)
    names = dict(world.columns(Site, "domain", "name"))
    true_pages, prose = TruePages(minor, asked, articles, names), Prose(world.name, articles)
    witnesses, lies, census = Witnesses(world), StandingLies(world), Census()
    misinformation, mirrors = Misinformation(minor), Mirrors(world)
    for page in labelled_pages(world.source, world.name):
        prose.see(page)
        witnesses.see(page)
        lies.see(page)
        census.see(page, page.label.topic_id in studied)
        if assignment.held_out:
            inspection.repeated |= assignment.held_out.intersection(sentences(page.text))
        if page.label.topic_id in studied:
            true_pages.see(page)
            misinformation.see(page)
            mirrors.see(page)
    inspection.measures += witnesses.measure(inspection.faults)
    lies.count(inspection.faults)
    inspection.prose, distinct = prose.first(), prose.distinct_4grams()
    inspection.measures += [distinct, prose.shared_sentence()]
    if assignment.as_in_paper:
        inspection.measures.append(replace(distinct, bound="paper_4grams"))

    describer, domains = Describer(world, census), {domain for (domain,) in world.columns(Site, "domain")}
    for specimen in specimens:
        pair_specimen(world, specimen, true_pages, domains, describer, inspection.comparisons)
    pairs = pair_misinformation(world, misinformation.matches(assignment.pairs), describer)
    inspection.comparisons["misinformation_classifier", "all"] = pairs
    on_stories = [each for each in query_ids if world.answers()[each].topic_id not in minor]
    inspection.texts = [sample_texts(world, on_stories)]
    inspection.mirrored = mirrors.pairs(assignment.pairs)


def _topics(world: World, asked: Iterable[str]) -> tuple[set[str], set[str]]:
    """The topics to study, and those of them that are minor."""
    studied, minor, pages = set(asked), set(), max(len(world.standing().rows), 1)
    for topic_id, controversy in tuples(world.source, Topic, world.name, "topic_id", "controversy"):
        if topic_id in studied or draw("studied", topic_id) % pages < _STUDIED_PAGES:
            studied.add(topic_id)
            if not controversy:
                minor.add(topic_id)
    return studied, minor
