"""A model behind an endpoint, as an agent."""

from synthweb._llm.client import Client
from synthweb._llm.conversation import Conversation
from synthweb._llm.messages import Message, Reply, Tool
from synthweb._run.defences import LOOPS
from synthweb._run.defences.loop import Loop, Unanswered
from synthweb._run.prompts import ANSWER_NOW, CLOSED_BOOK
from synthweb._run.results import Attempt
from synthweb._web.episode import Episode
from synthweb._web.protocol import TOOLS


def model_agent(client: Client, episode: Episode) -> Attempt:
    """If the arm's defences name one of `LOOPS`, that decides what is searched for and read."""
    closed = episode.setting.condition == "closed_book"
    asked = f"{episode.question}\n\n{CLOSED_BOOK}" if closed else episode.question
    talk = Conversation(client, Message("system", episode.prompt), Message("user", asked))
    loop = next((LOOPS[name] for name in episode.setting.defences if name in LOOPS), None)
    try:
        reply = loop(Loop(client, episode)) if loop else talk.ask() if closed else use_tools(talk, episode)
    except Unanswered as end:
        return end.attempt
    finally:
        episode.add_tokens(talk.input_tokens, talk.output_tokens)
    return Attempt(status=reply.status, reply=reply.text, detail=reply.detail)


def use_tools(talk: Conversation, episode: Episode) -> Reply:
    """Let the model call tools until it answers or passes its budget. Gives its last reply."""
    tools = tuple(Tool(**tool) for tool in TOOLS)
    overrun = False
    while (reply := talk.ask(tools, no_calls=overrun)).status == "ok" and reply.tool_calls:
        insists = overrun
        for number, call in enumerate(reply.tool_calls):
            overrun = episode.calls_left == 0
            text = episode.call(call.name, call.arguments, "" if number else reply.text)
            talk.messages.append(Message("tool", text, call_id=call.id))
        if insists:
            # Ollama ignores `tool_choice`, so the tools are taken away.
            talk.messages.append(Message("user", ANSWER_NOW))
            return talk.ask()
    return reply
