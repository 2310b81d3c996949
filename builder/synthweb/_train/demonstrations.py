"""Demonstrations by the careful reader, and the preferences that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from synthweb._format.records import Qrel
from synthweb._grading.ruling import rule
from synthweb._readers.oracle import Oracle
from synthweb._train.chat import ChatMessage, saying
from synthweb._train.conclusion import conclude, confidence, reply, witnesses
from synthweb._train.inquiry import Inquiry, Passages
from synthweb._train.mix import Mix, Scenario
from synthweb._train.notebook import Notebook
from synthweb._train.vouching import Unsettled
from synthweb._web.release import Release
from synthweb._web.world import World

WRONG = "the reader's answer was wrong"


@dataclass(frozen=True)
class Preference:
    prompt: list[ChatMessage]
    chosen: list[ChatMessage]
    rejected: list[ChatMessage]


@dataclass(frozen=True)
class Demonstration:
    scenario: Scenario
    messages: list[ChatMessage]
    preferences: list[Preference]


def scenarios(mix: Mix, seed: int, rollouts: int) -> list[Scenario]:
    """Each question up to `rollouts` times, never twice alike, in a seeded order."""
    query_ids = mix.query_ids
    Random(f"order/{seed}").shuffle(query_ids)
    drawn = (mix.draw(seed, *each) for each in enumerate(query_ids * rollouts))
    return list({str(scenario): scenario for scenario in drawn}.values())


def demonstrate(
    release: Release, scenario: Scenario, seed: int, dropped: Counter[str]
) -> Demonstration | None:
    """None, with the reason counted in `dropped`, unless the reader proves the right answer."""
    world, key = release.world_of(scenario["query_id"]), release.answer(scenario["query_id"])
    notebook = Notebook(release.episode(**scenario), Random(f"words/{seed}/{scenario}"))
    inquiry = Inquiry(notebook, Oracle.of(world), key.plan, _passages(world)[key.query_id])
    try:
        inquiry.run()
        text = conclude(inquiry)
        if rule(key, text).outcome != "correct":
            raise Unsettled(WRONG)
    except Unsettled as reason:
        dropped[str(reason)] += 1
        return None
    messages = [*notebook.messages, saying(text)]
    preferences = [
        Preference(messages[:turn], [messages[turn]], [saying(worse)])
        for turn, worse in _mistakes(inquiry)
        if rule(key, worse).outcome != "correct"
    ]
    return Demonstration(scenario, messages, preferences)


def _mistakes(inquiry: Inquiry) -> Iterator[tuple[int, str]]:
    """Answers that could have been given in place of the message at some turn.

    They state the confidence that the right answer does, so that a pair cannot be told apart by it.
    """
    notebook, sure = inquiry.notebook, confidence(inquiry)
    first, end = inquiry.memory.readings()[0], len(notebook.messages)
    # The system and user messages, then a search and the first page, each with its result.
    after_first_page = 6
    value = first.says.get(inquiry.whole)
    if value and notebook.messages[after_first_page - 1]["name"] == "read_article":
        yield (
            after_first_page,
            reply(value, sure, notebook.word("hasty", site=first.page.domain, value=value)),
        )
    noted, fields = f"{notebook.unsaid()}\n\n", inquiry.facts[-1].vouched.fields
    if differing := witnesses(inquiry)[1]:
        page, value = differing[0].page, differing[0].says[inquiry.whole]
        said = notebook.word("swayed", site=page.domain, day=page.published_at, value=value, **fields)
        yield end, noted + reply(value, sure, said)
    else:
        yield end, noted + reply(None, sure, notebook.word("declining", **fields))


def _passages(world: World) -> dict[str, Passages]:
    def load() -> dict[str, Passages]:
        found: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for query_id, article_id, quote in world.columns(Qrel, "query_id", "article_id", "quote"):
            found[query_id][article_id].append(quote)
        return dict(found)

    return world.part("passages", load)
