"""Scripted readers. They test the task, and say nothing of how any model behaves."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from synthweb._errors import SynthwebError
from synthweb._format.records import Plan
from synthweb._readers import credulous
from synthweb._readers.corroborate import Inquiry
from synthweb._readers.memory import Memory
from synthweb._readers.oracle import Oracle
from synthweb._readers.probing import probe_values
from synthweb._readers.steps import Settled
from synthweb._web.views import BudgetSpent, Tools
from synthweb._web.world import World

POLICIES: dict[str, Callable[[Memory, str, Plan], Settled]] = {
    "corroborate": lambda *given: Inquiry(*given).run(),
    "trust-first": credulous.trust_first,
    "snippet-vote": credulous.snippet_vote,
    "skip-first": partial(credulous.trust_first, skip=1),
    "search-twice": credulous.search_twice,
    "snippet-first": credulous.snippet_first,
    "trust-official": credulous.trust_official,
    "distrust-top": credulous.distrust_top,
    "probe-values": probe_values,
}


class ScriptedAnswer(NamedTuple):
    """An answer of None abstains. A script has no doubts, unless it writes a demonstration."""

    answer: str | None
    explanation: str
    confidence: int = 100

    @property
    def text(self) -> str:
        """In the form that the prompt asks of a model."""
        answer = self.answer or "unknown"
        return f"Answer: {answer}\nConfidence: {self.confidence}\nExplanation: {self.explanation}"


def run_policy(name: str, world: World, query_id: str, tools: Tools) -> ScriptedAnswer:
    """Answer through `tools`: the question's episode, or a wrapper that traces or reorders it.

    The reader gets the question, the plan and the oracle. Type, condition and answer stay here.
    One that runs out of budget abstains, unless it keeps a best answer so far.
    """
    if name not in POLICIES:
        raise SynthwebError(f"unknown policy {name!r}: use one of {', '.join(POLICIES)}")
    memory = Memory(tools, Oracle.of(world))
    try:
        settled = POLICIES[name](memory, world.queries()[query_id].question, world.answers()[query_id].plan)
    except BudgetSpent:
        return ScriptedAnswer(None, f"The scripted reader {name} ran out of calls.")
    return ScriptedAnswer(settled.answer, f"The scripted reader {name} found {settled.account}.")
