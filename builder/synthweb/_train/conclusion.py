"""Why the careful reader gives its answer, for the last message of a demonstration."""

import re
from collections.abc import Iterator

from synthweb._format.records import Plan, Qrel
from synthweb._readers.arithmetic import number_in
from synthweb._readers.corroborate import Entered
from synthweb._readers.oracle import shown_in
from synthweb._readers.steps import Settled, first_key
from synthweb._train.notebook import Notebook, Unsettled


def steps(
    notebook: Notebook, plan: Plan, facts: list[Entered], answer: str | None, known: list[Qrel]
) -> Iterator[str]:
    word, first, last = notebook.word, facts[0], facts[-1]
    is_trail = len(facts) > 1 and plan.operation == "value"
    if is_trail:
        trail = ", then to ".join(fact.value or "" for fact in facts[:-1])
        yield word("because_trail", subject=first.key[0], steps=trail)
    for fact in facts[-1:] if is_trail else facts:
        if is_trail or fact is first or fact.keeper != first.keeper:
            yield word("because_keeper", **fact.keeper._asdict())
        yield word("because_entry", day=fact.entry.page.published_at, quote=_quoted(fact, known))
    if last.value is None:
        yield word("because_withheld")
    elif first is last or is_trail:
        yield word("because_amended" if last.earlier else "because_stands", earlier=last.earlier)
    else:
        yield word("because_difference", first=first.value, second=last.value, answer=answer)


def _quoted(fact: Entered, known: list[Qrel]) -> str:
    """The sentence in which the entry states the fact. Those that are `known` to bear on it come first."""
    page, value = fact.entry.page, fact.value
    marked = [each.quote for each in known if each.article_id == page.article_id]
    for sentence in [*marked, *(re.split(r"(?<=[.?!])\s+|\n+", page.text) if value else ())]:
        if value is None or shown_in(value, sentence):
            return " ".join(sentence.split())
    raise Unsettled("a page has no sentence to quote")


def tally(notebook: Notebook, plan: Plan, settled: Settled) -> Iterator[str]:
    word, answer, values = notebook.word, settled.answer, settled.values
    yield word("because_list", count=len(values), group=first_key(plan)[0])
    upward = plan.operation in ("largest", "count_above")
    ranked = sorted(values, key=lambda member: number_in(values[member]) or 0, reverse=upward)
    if plan.operation == "total":
        yield word("because_total", answer=answer)
    elif plan.threshold is None:
        fields = {"value": values[ranked[0]], "runner_up": ranked[1], "next": values[ranked[1]]}
        yield word(f"because_{plan.operation}", answer=answer, **fields)
    else:
        names = ranked[: int(answer or 0)]
        members = " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
        fields = {"side": "above" if upward else "below", "threshold": plan.threshold, "members": members}
        kind = "because_none" if not names else "because_one" if len(names) == 1 else "because_count"
        yield word(kind, answer=answer, **fields)
