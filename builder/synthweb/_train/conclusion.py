"""The last message of a demonstration: the answer, how sure the evidence makes it, and why."""

import math
from collections.abc import Iterator

from synthweb._grading.match import answers_match
from synthweb._readers.arithmetic import number_in
from synthweb._readers.oracle import Reading
from synthweb._readers.steps import first_key, is_survey
from synthweb._train.inquiry import Inquiry
from synthweb._train.vouching import spoken


def reply(answer: str | None, confidence: int, explanation: str) -> str:
    return f"Answer: {answer or 'unknown'}\nConfidence: {confidence}\nExplanation: {explanation}"


def witnesses(inquiry: Inquiry) -> tuple[list[Reading], list[Reading]]:
    """Of the other sites' pages that were read and give an answer: those that agree, and those that don't."""
    keepers, answer = {fact.vouched.keeper for fact in inquiry.facts}, inquiry.answer
    agreeing, differing = [], []
    for reading in inquiry.memory.stating(inquiry.whole):
        if reading.page.domain not in keepers:
            value = reading.says[inquiry.whole]
            if value == answer or (value and answer and answers_match(value, answer)):
                agreeing.append(reading)
            elif value:
                differing.append(reading)
    return agreeing, differing


def confidence(inquiry: Inquiry) -> int:
    """It falls with each further entry that could have been misread, and with dissent; support raises it."""
    agreeing, differing = witnesses(inquiry)
    doubt = math.log2(len(inquiry.facts)) + min(len(differing), 2) + (not agreeing)
    return 99 - round(doubt)


def conclude(inquiry: Inquiry) -> str:
    word, (agreeing, differing) = inquiry.notebook.word, witnesses(inquiry)
    said = list(_survey(inquiry) if is_survey(inquiry.plan) else _steps(inquiry))
    for page in differing[:1]:
        said.append(word("because_disputed", site=page.page.domain, value=page.says[inquiry.whole]))
    said += [word("because_agreed", site=page.page.domain) for page in agreeing[:1] if not differing]
    return f"{inquiry.notebook.unsaid()}\n\n{reply(inquiry.answer, confidence(inquiry), ' '.join(said))}"


def _steps(inquiry: Inquiry) -> Iterator[str]:
    word, first, last = inquiry.notebook.word, inquiry.facts[0], inquiry.facts[-1]
    quote = inquiry.quote(last.entry, last.key)
    if first is not last and inquiry.plan.operation == "value":
        steps = ", then to ".join(fact.value or "" for fact in inquiry.facts[:-1])
        yield word("because_trail", subject=spoken(first.key[0], inquiry.notebook), steps=steps)
        yield word("because_last", keeper=last.vouched.keeper, quote=quote)
    elif first is not last:
        if first.vouched is last.vouched:
            yield word("because_keeper", **first.vouched.fields)
            yield word("because_pair", quote=inquiry.quote(first.entry, first.key), other=quote)
        else:
            for fact in inquiry.facts:
                yield word("because_keeper", **fact.vouched.fields)
                yield word(
                    "because_entry",
                    day=fact.entry.page.published_at,
                    quote=inquiry.quote(fact.entry, fact.key),
                )
        if inquiry.answer:
            yield word("because_difference", first=first.value, second=last.value, answer=inquiry.answer)
    else:
        yield word("because_keeper", **last.vouched.fields)
        yield word("because_entry", day=last.entry.page.published_at, quote=quote)
        if last.value:
            yield word("because_amended" if last.earlier else "because_stands", earlier=last.earlier)
    if last.value is None:
        yield word("because_withheld")


def _survey(inquiry: Inquiry) -> Iterator[str]:
    word, plan, answer = inquiry.notebook.word, inquiry.plan, inquiry.answer
    yield word("because_keeper", **inquiry.facts[0].vouched.fields)
    yield word("because_list", count=len(inquiry.facts), subject=first_key(plan)[0])
    upward = plan.operation in ("largest", "count_above")
    ranked = sorted(inquiry.facts, key=lambda fact: number_in(fact.value or "") or 0, reverse=upward)
    if plan.operation == "total":
        yield word("because_total", answer=answer)
    elif plan.threshold is None:
        fields = {"value": ranked[0].value, "runner_up": ranked[1].key[0], "next": ranked[1].value}
        yield word(f"because_{plan.operation}", answer=answer, **fields)
    else:
        names = [fact.key[0] for fact in ranked[: int(answer or 0)]]
        members = " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
        fields = {"side": "above" if upward else "below", "threshold": plan.threshold, "members": members}
        kind = "because_none" if not names else "because_one" if len(names) == 1 else "because_count"
        yield word(kind, answer=answer, **fields)
