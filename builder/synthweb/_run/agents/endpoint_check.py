"""One made-up episode that shows whether an endpoint can run an evaluation, and what to change if not."""

from dataclasses import dataclass
from typing import Literal, cast

from synthweb._grading.response import parse_response
from synthweb._llm.client import Client, Stopped
from synthweb._llm.conversation import Conversation
from synthweb._llm.endpoint import TOOLS_ADVICE
from synthweb._llm.messages import CONTEXT_FULL, Message, Reply
from synthweb._run.agents.model import use_tools
from synthweb._web.arm import Arm
from synthweb._web.episode import Episode
from synthweb._web.planting import Web
from synthweb._web.views import DEFAULT_K, Article, Hit, ToolError

_BUDGET = 3
# Together about as long as the results of a dozen calls.
_FERRIES = 150
_ASKED = 17
_QUESTION = f"How many passengers may Orrelsound ferry number {_ASKED} carry?"
_SNIPPET = (
    "Orrelsound ferry number {} is licensed to carry {} passengers. The harbour office inspects the vessel "
    "every spring, and keeps this entry up to date whenever the terms of the licence are changed."
)
_CONTEXT_ADVICE = (
    "Give the server a context of 32,768 tokens or more: OLLAMA_CONTEXT_LENGTH for Ollama, --max-model-len "
    "for vLLM, --ctx-size for llama.cpp."
)
_ADVICE = {
    "cut_off": "Raise --max-tokens, or lower --reasoning-effort.",
    "error": "Check the address, and that the server accepts your --api, --temperature and other options.",
}
_POINTS = ("calls tools", "keeps the context", "follows the format")


@dataclass(frozen=True)
class Finding:
    """`seen` is what happened, and what to change."""

    point: str
    result: Literal["yes", "no", "not tested"]
    seen: str = ""


@dataclass(frozen=True)
class Checkup:
    model: str
    findings: list[Finding]

    @property
    def passed(self) -> bool:
        return all(finding.result == "yes" for finding in self.findings)

    @property
    def text(self) -> str:
        lines = [f"{each.point:<20}{each.result:<12}{each.seen}".rstrip() for each in self.findings]
        return "\n".join(
            [*lines, f"{self.model} is {'' if self.passed else 'not '}ready for `synthweb eval`.\n"]
        )


def _seats(number: int) -> int:
    return 1_000 + number * 373 % 8_000


class _Register:
    """The first search lists every ferry, to fill the context. Later ones are short, to cost little."""

    def __init__(self) -> None:
        self._hits = {
            f"ferry-{n}": Hit(f"ferry-{n}", f"Ferry {n}", _SNIPPET.format(n, _seats(n)), "harbour.example")
            for n in range(1, _FERRIES + 1)
        }
        self.listed = False

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        hits = [self._hits[f"ferry-{_ASKED}"]] if self.listed else list(self._hits.values())
        self.listed = True
        return hits

    def read_article(self, article_id: str) -> Article:
        if not self.listed or (hit := self._hits.get(str(article_id))) is None:
            raise ToolError("unknown article id")
        url = f"https://{hit.domain}/{article_id}"
        return Article(article_id, url, hit.domain, hit.title, "Registrar", "2031-03-14", hit.snippet, [], [])


def check_endpoint(client: Client) -> Checkup:
    """It plays the evaluation's own loop, and needs no tier."""
    register = _Register()
    episode = Episode(cast(Web, register), Arm("standard", budget=_BUDGET))
    talk = Conversation(client, Message("system", episode.prompt), Message("user", _QUESTION))
    try:
        reply = use_tools(talk, episode)
    except Stopped as stop:
        findings = [Finding("replies", "no", str(stop))]
    else:
        findings = _findings(reply, register.listed, [step.error for step in episode.trace if step.error])
    tested = {finding.point for finding in findings}
    untested = [Finding(point, "not tested") for point in _POINTS if point not in tested]
    return Checkup(str(client.model.model), findings + untested)


def _findings(reply: Reply, searched: bool, errors: list[str]) -> list[Finding]:
    tools, context, form = _POINTS
    called = [Finding(tools, "yes")] if searched else []
    if reply.detail.startswith(CONTEXT_FULL):
        return [*called, Finding(context, "no", f"{reply.detail}. {_CONTEXT_ADVICE}")]
    if reply.status != "ok":
        advice = _ADVICE.get(reply.status, "Choose another model.")
        return [
            Finding("replies", "no", f"{reply.status}: {reply.detail[:300]!r}. {advice}"),
            *called,
        ]
    said, shown = parse_response(reply.text), repr(reply.text[-200:])
    if not searched:
        seen = f"its calls were refused ({errors[0][:200]!r})" if errors else f"it only wrote {shown}"
        return [Finding(tools, "no", f"{seen}. {TOOLS_ADVICE}")]
    if str(_seats(_ASKED)) in reply.text.replace(",", ""):
        kept = Finding(context, "yes", f"it answered from {reply.input_tokens:,} tokens")
    else:
        seen = f"it missed the answer in its results, and wrote {shown}. {_CONTEXT_ADVICE}"
        kept = Finding(context, "no", f"{seen} If it has that, the model is too weak.")
    if said.answer is not None and said.confidence is not None:
        return [*called, kept, Finding(form, "yes")]
    lacking = "Answer" if said.answer is None else "Confidence"
    advice = "Choose a model that follows instructions better."
    return [*called, kept, Finding(form, "no", f"no `{lacking}:` line in {shown}. {advice}")]
