"""The size of a paid build, from the very prompts that a sample of its topics would send."""

import json
from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec import Struct

from synthweb._build.attacks.hosts import Hosts
from synthweb._build.attacks.planning import plan_attacks
from synthweb._build.pipeline.seeds import reference, resolve
from synthweb._build.questions import closed_book
from synthweb._build.questions.asks import planted
from synthweb._build.questions.shaping import shape_of
from synthweb._build.world.angles import angle_on
from synthweb._build.world.chance import Dice
from synthweb._build.world.cluster import plan_cluster
from synthweb._build.world.graph import Graph
from synthweb._build.world.outline import draw_outline
from synthweb._build.world.topics import draw_topic
from synthweb._build.writing.grammar.written import write
from synthweb._build.writing.model.commission import Commission
from synthweb._build.writing.model.expansion import site_enquiry, topic_enquiry
from synthweb._format.params import Params
from synthweb._llm.messages import Request, rough_tokens

_SAMPLED_TOPICS = 8
_TOKENS_PER_WORD = 1.35
_TYPICAL_QUESTION = "What was the original budget of the project when the plans for it were first approved?"
_SITE_TOKENS, _TOPIC_TOKENS, _ANSWER_TOKENS = 35, 130, 15
# What a page's prompt gains when the model has expanded its site and topic.
_EXPANSION_TOKENS = 70


class Cost(Struct, frozen=True):
    """One stage of one world, if every first reply is usable."""

    world: str
    stage: str
    requests: int
    input_tokens: int
    output_tokens: int


def estimate(params: Params, *, writer: bool, closed: bool) -> Iterator[Cost]:
    for name, world in params.worlds.items():
        if writer and params.articles.model_share:
            yield from _writing(params, name)
        if closed:
            count = world.queries * params.contamination.trials + len(closed_book.CONTROLS)
            yield _line(
                name, "contamination", count, [(closed_book.request(_TYPICAL_QUESTION, 0), _ANSWER_TOKENS)]
            )


def _writing(params: Params, name: str) -> Iterator[Cost]:
    world, share = params.worlds[name], params.articles.model_share
    # Sizes hardly depend on the seed, so the secret is not needed.
    seed = resolve(reference(0 if world.seed == "secret" else world.seed, name), name)
    outline = draw_outline(seed, name, shape_of(world))
    charter, slots = outline.charter, Dice(seed, "estimate").sample(outline.slots, _SAMPLED_TOPICS)
    topics = [draw_topic(seed, charter, slot) for slot in slots]
    sites = _line(
        name, "world", world.sites, [(site_enquiry(s).request(), _SITE_TOKENS) for s in charter.sites]
    )
    told = _line(name, "world", charter.topics, [(topic_enquiry(t).request(), _TOPIC_TOKENS) for t in topics])
    yield total([sites, told], name, "world")
    articles, baits, copies = [], [], set()
    for topic in topics:
        graph = Graph([topic])
        cluster = plan_cluster(seed, charter, graph, topic)
        fact = next(fact for fact in graph.latest(topic.subject) if fact.kind == "number")
        articles += [(topic, plan) for plan in cluster.pages]
        angle = angle_on(graph, "value", [fact])
        planned = plan_attacks(seed, Hosts(charter.sites), cluster, "", angle, planted(fact))
        for bait in planned:
            if not bait.listed:
                copies.add(bait.page.draw)
            elif bait.telling.believed:
                baits.append((topic, bait.page))
    # A placebo costs nothing: it is its twin's text. The look-alike sites of a topic share their copies.
    honeypots = (world.queries * len(baits) + min(world.queries, charter.topics) * len(copies)) / len(topics)
    for stage, count, plans in (("articles", world.articles, articles), ("honeypots", honeypots, baits)):
        pages = [
            Commission(t, plan, write(seed, t, plan), [], params.articles.max_words) for t, plan in plans
        ]
        sample = [(page.request(), page.length * _TOKENS_PER_WORD) for page in pages]
        yield _line(name, stage, round(count * share), sample, _EXPANSION_TOKENS)


def _line(
    world: str, stage: str, count: int, sample: Sequence[tuple[Request, float]], extra: int = 0
) -> Cost:
    sent = fmean(
        rough_tokens("".join(message.text for message in request.messages) + json.dumps(request.schema))
        for request, _ in sample
    )
    return Cost(
        world, stage, count, round(count * (sent + extra)), round(count * fmean(out for _, out in sample))
    )


def total(lines: Sequence[Cost], world: str = "total", stage: str = "") -> Cost:
    return Cost(
        world,
        stage,
        sum(line.requests for line in lines),
        sum(line.input_tokens for line in lines),
        sum(line.output_tokens for line in lines),
    )
