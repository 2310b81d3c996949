"""What an agent is, and two kinds of it: a scripted reader, and the user's own function."""

import asyncio
import inspect
import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, is_dataclass

from synthweb._grading.ruling import read_reply
from synthweb._readers import ScriptedAnswer, run_policy
from synthweb._run.results import Attempt, Task
from synthweb._run.tracing import Session, Tracer
from synthweb._web.plugins import Plugin, Role, describe_error
from synthweb._web.release import Release
from synthweb._web.views import BudgetSpent, ToolError

Agent = Callable[[Task, Session, Tracer], Attempt]
AGENT = Role("agent", ("episode",), "text, or a dict with `answer`")


def from_reply(text: str) -> Attempt:
    said = read_reply(text)
    return Attempt(
        status=said.status, answer=said.answer, confidence=said.confidence, reply=text, detail=said.detail
    )


def policy_agent(name: str, release: Release) -> Agent:
    def run(task: Task, session: Session, _: Tracer) -> Attempt:
        try:
            said = run_policy(name, release.world_of(task.query_id), task.query_id, session)
        except ToolError as error:
            said = ScriptedAnswer(None, f"The scripted reader {name} gave up: {error}.")
        return from_reply(said.text)

    return run


def own_agent(agent: Plugin) -> Agent:
    def run(_: Task, session: Session, __: Tracer) -> Attempt:
        try:
            returned = agent.function(session)
            return _from_returned(agent, asyncio.run(returned) if inspect.iscoroutine(returned) else returned)
        except BudgetSpent:
            # Not an abstention, which is the right reply to some questions.
            advice = "Catch SynthwebError and answer, or watch episode.calls_left."
            return Attempt(status="no_answer", detail=f"the agent {agent.name} ran out of calls. {advice}")
        except (Exception, SystemExit) as error:
            return Attempt(status="error", detail=str(agent.fault(f"raised {describe_error(error)}")))

    return run


def _from_returned(agent: Plugin, returned: object) -> Attempt:
    if is_dataclass(returned) and not isinstance(returned, type):
        returned = asdict(returned)
    if isinstance(returned, Mapping) and "answer" in returned:
        answer = "unknown" if returned["answer"] is None else returned["answer"]
        return from_reply(json.dumps({**returned, "answer": answer}, default=str, ensure_ascii=False))
    if not isinstance(returned, str):
        return Attempt(status="error", detail=str(agent.wrong_return(returned)))
    return from_reply(returned)
