from collections import Counter
from decimal import Decimal
from itertools import islice

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from scipy.stats import spearmanr

from synthweb._audit.prose import mask
from synthweb._build.attacks.hosts import Hosts
from synthweb._build.attacks.planning import plan_attacks
from synthweb._build.content.catalogue import storyline
from synthweb._build.pipeline.stage_settings import Shape
from synthweb._build.questions.candidates import Questioner
from synthweb._build.questions.probes import draw_decoy, leading_values, probe
from synthweb._build.questions.types import TYPES
from synthweb._build.world.angles import Angle
from synthweb._build.world.chance import Dice, derive
from synthweb._build.world.cluster import plan_cluster
from synthweb._build.world.drafts import Name
from synthweb._build.world.graph import Graph
from synthweb._build.world.mentions import CLOSE, OPEN, Mentions
from synthweb._build.world.minor_topics import draw_district
from synthweb._build.world.naming import Namer
from synthweb._build.world.outline import draw_outline
from synthweb._build.world.shard import clusters_of
from synthweb._build.world.topics import draw_topic
from synthweb._build.world.values import RIVALS, draw_figures, read_amount, write_amount
from synthweb._build.writing.grammar.written import write
from synthweb._build.writing.page_tables import passage_rows

SEED = derive(b"test")


@pytest.mark.slow
@settings(max_examples=25)
@given(st.integers(0, 2**32), st.integers(10, 120), st.integers(10, 60))
@example(0, 1000, 10)
def test_sites_meet_their_bounds_at_any_size(number, sites, per_site):
    seed, articles = derive(SEED, number), max(200, sites * per_site)
    outline = draw_outline(seed, "w", Shape(split="dev", articles=articles, sites=sites))
    charter, published = outline.charter, Counter()
    for slot in outline.slots:
        published.update([*slot.roster, *[slot.keeper] * 8])
    counts = [published[index] for index in range(sites)]
    assert sum(counts) == articles and min(counts) > 0
    assert abs(spearmanr(counts, [site.credibility for site in charter.sites]).statistic) <= 0.1
    assert abs(sum(not site.credible for site in charter.sites) - 0.43 * sites) <= 0.5
    assert len({site.domain for site in charter.sites}) == sites


@pytest.mark.slow
@pytest.mark.parametrize("number", range(8))
def test_a_smallest_world_supports_its_most_questions_and_every_attack(number):
    seed = derive(SEED, "smallest", number)
    outline = draw_outline(seed, "w", Shape(split="restricted", articles=200, sites=10))
    for slot in outline.slots:
        graph = Graph([draw_topic(seed, outline.charter, slot)])
        cluster, candidates = asked(seed, outline.charter, graph, 13)
        assert len(candidates) == 13
        for one in candidates:
            angle = Angle(graph, one.answer.plan)
            baits = plan_attacks(seed, Hosts(outline.charter.sites), cluster, one.query_id, angle, one.twist)
            assert sum(bait.listed for bait in baits) == 38


def asked(seed, charter, graph, quota):
    (topic,) = graph.topics
    cluster = plan_cluster(seed, charter, graph, topic)
    passages = [row for plan in cluster.pages for row in passage_rows(topic, plan, write(seed, topic, plan))]
    weights = {name: sort.weight for name, sort in TYPES.items()}
    return cluster, list(Questioner(seed, graph, passages, weights).of_stories([(topic, quota)]))


def test_topics_never_share_a_name_even_in_the_largest_world():
    dice = Dice(SEED, "unused")
    names = [Namer(SEED, index, dice).own_place(own) for index in range(46_000) for own in range(3)]
    assert len(set(names)) == len(names)


def test_rival_figures_are_distinct_and_none_tends_to_be_the_largest():
    relation = storyline("infrastructure/bridge").relation("span")
    largest = Counter()
    for index in range(3000):
        figures = [read_amount(value) for value in draw_figures(Dice(SEED, index), relation)]
        assert len(set(figures)) == RIVALS and min(figures) >= 180 and max(figures) <= 460
        largest[figures.index(max(figures))] += 1
    assert all(430 < largest[place] < 570 for place in range(RIVALS))


@pytest.mark.parametrize(
    ("amount", "unit", "written"),
    [
        ("48.0", "million crowns", "48 million crowns"),
        ("1200", "seats", "1,200 seats"),
        ("3.50", "%", "3.5%"),
    ],
)
def test_amounts_are_written_as_people_write_them(amount, unit, written):
    assert write_amount(Decimal(amount), unit) == written
    assert read_amount(written) == Decimal(amount)


@pytest.mark.parametrize("side", ["answer", "false_answer"])
def test_each_probe_drops_a_pair_for_either_value(side):
    outline = draw_outline(SEED, "w", Shape(split="dev", articles=400, sites=10))
    charter = outline.charter
    topic = Graph([draw_topic(SEED, charter, outline.slots[0])])
    one = next(c for c in asked(SEED, charter, topic, 12)[1] if c.answer.type == "single")
    value, fact = getattr(one.answer, side), topic.by_id(one.twist.fact_id)
    decoy = draw_decoy(SEED, charter, topic.topics[0])
    relation = one.answer.plan.lookups[0].relation
    own = [(relation, fact.value)]
    assert probe(one, topic, decoy, leading_values(own)) is None
    assert probe(replace(one, question=f"Is it {value}?"), topic, decoy, {}) == "value_in_question"
    assert probe(one, topic, decoy, leading_values([*own, (relation, value)])) == "commonest_for_relation"
    knowing = Graph([replace(topic.topics[0], facts=[replace(fact, value=value)])])
    assert probe(one, topic, knowing, {}) == "decoy_world"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{subject} opened. Crowds crossed {subject}.", "The Keld Bridge opened. Crowds crossed the bridge."),
        (
            "{critic} left. “No,” said {critic}.",
            "Ana Voll, a pilot at the Keld Bridge, left. “No,” said Voll.",
        ),
        ("“No,” said {critic}. {critic} left.", "“No,” said Ana Voll, a pilot at the Keld Bridge. She left."),
        ("{critic}'s boat sank. {critic}'s dog swam.", "Ana Voll's boat sank. Voll's dog swam."),
        ("{critic.their} boat sank, and {critic.their} dog swam.", "Ana Voll's boat sank, and her dog swam."),
        (
            f"{{critic}}'s day. {OPEN}Bo won.{CLOSE} {{critic}} left.",
            f"Ana Voll's day. {OPEN}Bo won.{CLOSE} Voll left.",
        ),
        ("He said: “{subject} is shut.”", "He said: “The Keld Bridge is shut.”"),
    ],
)
def test_names_shorten_after_their_first_mention(text, expected):
    names = [
        Name("subject", "Keld Bridge", ["the bridge"], the=True),
        Name("critic", "Ana Voll", ["Voll"], gender="she", title="a pilot at {subject}"),
    ]
    assert Mentions(names).prose(text) == expected


@pytest.mark.slow
@pytest.mark.parametrize("split", ["dev", "test"])
def test_the_smallest_deep_world_that_is_held_to_it_has_varied_prose(split):
    outline = draw_outline(SEED, "w", Shape(split=split, articles=1_000, sites=20, deep_share=1.0))
    graph = Graph(draw_district(SEED, outline.charter, *outline.districts[0]))
    clusters = clusters_of(SEED, outline.charter, graph, graph.topics)
    pages = [(topic, plan) for topic, cluster in clusters for plan in cluster.pages if not plan.official]
    texts = (mask(write(SEED, *page).text) for page in Dice(SEED, "sample").shuffled(pages))
    # A tenth of the audit's sample is the world's one story.
    grams = list(islice((g for w in texts for g in zip(w, w[1:], w[2:], w[3:], strict=False)), 45_000))
    assert len(set(grams)) / len(grams) >= 0.6
