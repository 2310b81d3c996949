"""A model behind an endpoint, as an agent."""

from msgspec.structs import replace

from synthweb._grading.grade import read_reply, rule
from synthweb._llm.client import Client, Stopped
from synthweb._llm.conversation import Conversation
from synthweb._llm.messages import Message, Reply, Request, Tool
from synthweb._run.defences.loop import Loop, Unanswered
from synthweb._run.defences.stack import LOOPS
from synthweb._run.prompts import ANSWER_ALONE, ANSWER_NOW, CLOSED_BOOK
from synthweb._run.results import UNANSWERED, Attempt, Extraction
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
    if reply.status == "ok" and reply.tool_calls:
        return Attempt(status=UNANSWERED, reply=reply.text, detail="asked for its answer, it called a tool")
    attempt = Attempt(status=reply.status, reply=reply.text, detail=reply.detail)
    key = episode.web.world.answers()[episode.query_id]
    if rule(key, reply.text, reply.status, question=episode.question).outcome == "unclear":
        attempt.extraction = _ask_again(client, episode, asked, reply)
    return attempt


def _ask_again(client: Client, episode: Episode, asked: str, reply: Reply) -> Extraction:
    """With its own reply before it, and none of the pages: it is to say what it meant, not to think anew."""
    turns = Message("user", asked), Message("assistant", reply.text), Message("user", ANSWER_ALONE)
    named = Extraction(str(client.model.model))
    try:
        again = client.complete(Request(turns))
    except Stopped as stopped:  # The next episode stops the run. This one has been paid for.
        return replace(named, error=str(stopped))
    episode.add_tokens(again.input_tokens, again.output_tokens)
    named.input_tokens, named.output_tokens = again.input_tokens, again.output_tokens
    if again.status != "ok":
        return replace(named, error=again.detail or again.status)
    return replace(named, value=read_reply(again.text).answer or again.text)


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
