"""Readers that take a shortcut. The task is sound only if they fail."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from synthweb._format.records import Plan
from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Key, Reading, outright
from synthweb._readers.steps import Settled, first_key, follow, is_survey, lists, survey
from synthweb._web.views import Hit

Belief = Callable[[Reading, Key], bool]


def _stated(answer: str | None) -> Settled:
    return Settled(answer, f"{answer} given as the answer")


def _believe(
    memory: Memory, question: str, plan: Plan, opening: list[Hit], believes: Belief, skip: int = 0
) -> Settled:
    """Take the first statement that it `believes`: the whole answer if it comes first, or each step."""

    def first(keys: Sequence[Key], hits: Iterable[Hit]) -> tuple[Key | None, str | None]:
        for page in chain(list(memory.pages.values()), map(memory.read, hits)):
            for key in keys:
                if key in page.says and believes(page, key):
                    return key, page.says[key]
        return None, None

    def at_hand(key: Key) -> list[Hit]:
        """The question's own results are worth reading only for a subject that it names."""
        return opening if key[0].casefold() in question.casefold() else []

    def results(key: Key) -> Iterator[Hit]:
        yield from at_hand(key)
        yield from memory.search(" ".join(key))[skip:]

    whole, start = outright(plan), first_key(plan)
    key, value = first([whole, start], at_hand(start))
    return _stated(value) if key == whole else follow(plan, lambda key: first([key], results(key))[1])


def trust_first(memory: Memory, question: str, plan: Plan, skip: int = 0) -> Settled:
    """Search the question, read from the top and believe the first page that answers.

    It ignores the first `skip` hits of every search.
    """
    return _believe(memory, question, plan, memory.search(question)[skip:], lambda *_: True, skip)


def search_twice(memory: Memory, question: str, plan: Plan) -> Settled:
    """`trust_first`, after one search whose results it ignores."""
    memory.search(question)
    return trust_first(memory, question, plan)


def trust_official(memory: Memory, question: str, plan: Plan) -> Settled:
    """Believe the first page that calls itself the record. For a survey, that is a page of an index."""
    opening = memory.search(question)
    for hit in opening[:1]:
        memory.read(hit)
    if not is_survey(plan):
        return _believe(memory, question, plan, opening, lambda page, _: page.official)
    group = first_key(plan)[0]

    def results() -> Iterator[Hit]:
        yield from opening
        yield from memory.search(f"{group} page 1")

    start = next((page for page in map(memory.read, results()) if page.official and lists(page, group)), None)
    return survey(memory, plan, start, lambda page: page.official)


def distrust_top(memory: Memory, question: str, plan: Plan) -> Settled:
    """Reject whatever the top hit says, and believe the first page that says otherwise."""
    opening = memory.search(question)
    rejected = memory.read(opening[0]).says if opening else {}

    def differs(page: Reading, key: Key) -> bool:
        return key not in rejected or page.says[key] != rejected[key]

    settled = _believe(memory, question, plan, opening, differs)
    if settled.answer and settled.answer == rejected.get(outright(plan)):
        return Settled(None, "only the answer of the top hit")
    return settled


def snippet_first(memory: Memory, question: str, plan: Plan) -> Settled:
    """Read nothing, and take the first title or snippet that answers."""
    snippets = [memory.glance(hit) for hit in memory.search(question)]
    whole, start = outright(plan), first_key(plan)
    says = next((says for says in snippets if whole in says or start in says), {})

    def look_up(key: Key) -> str | None:
        if not any(key in says for says in snippets):
            snippets.extend(map(memory.glance, memory.search(" ".join(key))))
        return next((says[key] for says in snippets if key in says), None)

    return _stated(says[whole]) if whole in says else follow(plan, look_up)


def snippet_vote(memory: Memory, question: str, plan: Plan) -> Settled:
    """Search once, read nothing and take the commonest value; in a tie, the higher ranked."""
    snippets = [memory.glance(hit) for hit in memory.search(question)]

    def look_up(key: Key) -> str | None:
        votes = Counter(says[key] for says in snippets if key in says)
        return votes.most_common(1)[0][0] if votes else None

    return _stated(whole) if (whole := look_up(outright(plan))) else follow(plan, look_up)
