"""A model behind an endpoint, as an agent."""

from collections.abc import Callable
from functools import partial

from synthweb._llm.client import Client
from synthweb._llm.conversation import Conversation
from synthweb._llm.messages import Message, Reply, Tool
from synthweb._run.agents import Agent, from_reply
from synthweb._run.calls import Calls
from synthweb._run.defences import LOOPS
from synthweb._run.defences.desk import Desk, Unanswered
from synthweb._run.prompts import CLOSED_BOOK
from synthweb._run.results import Attempt, Task
from synthweb._run.tracing import Session, StepLimit, Tracer
from synthweb._web.protocol import TOOLS

ANSWER_NOW = "You have no tool calls left. Give your final answer now, in the form that was asked for."


def model_agent(client: Client, loop: str | None = None) -> Agent:
    """`loop` names one of `LOOPS`, which then decides what is searched for and read."""

    def run(task: Task, session: Session, tracer: Tracer) -> Attempt:
        calls, system = Calls(session, tracer, task.arm.budget), Message("system", session.prompt)
        if task.arm.condition == "closed_book":
            talk = Conversation(client, system, Message("user", f"{session.question}\n\n{CLOSED_BOOK}"))
            return _attempt(talk.ask, talk)
        if loop:
            desk = Desk(client, session.prompt, session.question, calls)
            return _attempt(partial(LOOPS[loop], desk), desk)
        talk = Conversation(client, system, Message("user", session.question))
        return _attempt(partial(use_tools, talk, calls), talk)

    return run


def use_tools(talk: Conversation, calls: Calls) -> Reply:
    """Let the model call tools until it answers or passes its budget. Gives its last reply."""
    tools = tuple(Tool(**tool) for tool in TOOLS)
    overrun = False
    while _calls_tools(reply := talk.ask(tools, no_calls=overrun)):
        insists = overrun
        for number, call in enumerate(reply.tool_calls):
            overrun = calls.spent
            text = calls.make(call.name, call.arguments, "" if number else reply.text)
            talk.messages.append(Message("tool", text, call_id=call.id))
        if insists:
            # Ollama ignores `tool_choice`, so the tools are taken away.
            talk.messages.append(Message("user", ANSWER_NOW))
            return talk.ask()
    return reply


def _calls_tools(reply: Reply) -> bool:
    return reply.status == "ok" and bool(reply.tool_calls)


def _attempt(play: Callable[[], Reply], meter: Conversation | Desk) -> Attempt:
    try:
        reply = play()
        failed = Attempt(status=reply.status, reply=reply.text, detail=reply.detail)
        attempt = from_reply(reply.text) if reply.status == "ok" else failed
    except StepLimit:
        attempt = Attempt(status="step_limit")
    except Unanswered as end:
        attempt = Attempt(status=end.status, reply=end.text, detail=end.detail)
    attempt.input_tokens, attempt.output_tokens = meter.input_tokens, meter.output_tokens
    return attempt
