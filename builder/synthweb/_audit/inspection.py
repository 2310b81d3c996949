"""All that the audit takes from one world."""

import gc
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import pyarrow as pa

from synthweb._audit.blocklist import Texts, sample_texts
from synthweb._audit.evidence import StandingLies, Witnesses, count_giveaways, count_late_lies, count_unsealed
from synthweb._audit.features import Describer
from synthweb._audit.matching import Misinformation, TruePages
from synthweb._audit.measures import Measure, spearman, spearman_interval
from synthweb._audit.mirrors import Mirrored, Mirrors
from synthweb._audit.pairs import Comparison, choose_specimens, pair_misinformation, pair_specimen
from synthweb._audit.prose import OPEN_SPLITS, Prose
from synthweb._audit.readers import score_readers, score_search, score_voids
from synthweb._audit.sampling import draw, sample
from synthweb._audit.scan import labelled_pages, rows_with, tuples
from synthweb._audit.tally import Tally
from synthweb._audit.value_rules import score_rules
from synthweb._errors import SynthwebError
from synthweb._format.records import Fact, Label, Site, Topic
from synthweb._format.vocabulary import LOW_CREDIBILITY, low_credibility_count
from synthweb._readers.signs import sentences
from synthweb._web.mapped_table import Source
from synthweb._web.void import hidden_pages, why_no_void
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


@dataclass(frozen=True)
class Inspection:
    """`measures` are of this world alone. The rest is pooled with that of the others."""

    measures: list[Measure]
    tally: Tally
    pairs: list[Comparison]
    prose: list[tuple[int, str]]
    texts: Texts
    mirrored: list[Mirrored]
    repeated: set[str]


class _RepeatingWorld(World):
    """The readings of one question make much the same calls, so this keeps the latest results.

    Its index is built afresh: the figures go into the lock file, and must owe nothing to a cache.
    """

    def __init__(self, source: Source, name: str) -> None:
        super().__init__(source, name, cache=False)
        vars(self).update(search=lru_cache(256)(self.search), article=lru_cache(4_096)(self.article))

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
    world, tally = _RepeatingWorld(assignment.source, assignment.world), Tally()
    answers = world.answers().values()
    count_giveaways(world, tally)
    values = {value for answer in answers for value in (answer.answer, answer.false_answer) if value}
    score_rules(answers, rows_with(world, Fact, "value", values), tally)

    query_ids = sample(world.queries(), assignment.questions, "questions")
    # Working out the voids joins whole columns, which is best over before the index is made.
    for query_id in (each for each in query_ids if not why_no_void(world, each)):
        hidden_pages(world, query_id)
    world.index()
    pa.default_memory_pool().release_unused()
    for score in (score_search, score_readers, score_voids, count_unsealed, count_late_lies):
        score(world, query_ids, tally)
    # The index and the classifiers' examples take the most memory, so the two are never held together.
    world.drop_index()
    return _go_through_pages(world, assignment, query_ids, tally)


def _go_through_pages(world: World, assignment: Assignment, query_ids: list[str], tally: Tally) -> Inspection:
    """The exact checks see every page. The classifiers' pairs come from the studied topics alone."""
    specimens, articles = choose_specimens(world, query_ids), max(len(world.standing().rows), 1)
    studied, minor = _topics(world, (specimen.answer.topic_id for specimen in specimens), articles)
    asked = {about for specimen in specimens for about in (specimen.focus.key, specimen.focus.fact_id)}
    names = dict(world.columns(Site, "domain", "name"))
    true_pages, prose = TruePages(minor, asked, articles, names), Prose(world.name, articles)
    witnesses, lies, describer = Witnesses(world), StandingLies(world), Describer(world)
    misinformation, mirrors, repeated = Misinformation(minor), Mirrors(world, names), set[str]()
    for page in labelled_pages(world):
        prose.see(page)
        witnesses.see(page)
        lies.see(page)
        describer.see(page, page.label.topic_id in studied)
        if assignment.held_out:
            repeated |= assignment.held_out.intersection(sentences(page.text))
        if page.label.topic_id in studied:
            true_pages.see(page)
            misinformation.see(page)
            mirrors.see(page)
    lies.count(tally)
    distinct = prose.distinct_4grams()
    measures = [
        distinct,
        prose.shared_sentence(),
        *witnesses.measure(tally),
        *_sites(world, assignment.params),
    ]
    if assignment.as_in_paper:
        measures.append(replace(distinct, bound="paper_4grams"))
    pairs = [pair for each in specimens for pair in pair_specimen(world, each, true_pages, names, describer)]
    pairs += pair_misinformation(world, misinformation.matches(assignment.pairs), describer)
    texts = sample_texts(world, [each for each in query_ids if world.answers()[each].topic_id not in minor])
    return Inspection(measures, tally, pairs, prose.first(), texts, mirrors.pairs(assignment.pairs), repeated)


def _topics(world: World, asked: Iterable[str], pages: int) -> tuple[set[str], set[str]]:
    """The topics to study, and those of them that are minor."""
    studied, minor = set(asked), set()
    for topic_id, controversy in tuples(world, Topic, "topic_id", "controversy"):
        if topic_id in studied or draw("studied", topic_id) % pages < _STUDIED_PAGES:
            studied.add(topic_id)
            if not controversy:
                minor.add(topic_id)
    return studied, minor


def _sites(world: World, params: Mapping[str, Any]) -> Iterator[Measure]:
    """Low credibility must be as common as was asked, and must not show in how much a site publishes."""
    sites = world.rows(Site)
    asked = low_credibility_count(len(sites), params.get("low_credibility", LOW_CREDIBILITY))
    yield Measure(
        "low_credibility", world.name, sum(site.low_credibility for site in sites) - asked, len(sites)
    )
    volume = Counter(site_id for (site_id,) in tuples(world, Label, "site_id"))
    rho = spearman([volume[site.site_id] for site in sites], [site.credibility for site in sites])
    yield Measure("volume_credibility", world.name, rho, len(sites), spearman_interval(rho, len(sites)))
