"""The two tools as an agent under test gets them: traced, counted and, if asked, shuffled."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock

from synthweb._errors import SynthwebError
from synthweb._run.results import Shown, Step
from synthweb._web.plugins import PluginError
from synthweb._web.protocol import call_tool
from synthweb._web.search.limits import DEFAULT_K, MAX_SEARCH_CHARACTERS
from synthweb._web.views import Article, Hit, ToolError, Tools


class StepLimit(BaseException):
    """Not an `Exception`, so that an agent which catches its tools' errors cannot loop past it."""


class EpisodeFailed(SynthwebError):
    """Ends one episode in error, through no fault of its agent. The run goes on."""


class Session:
    """What an agent is handed. Its public names tell nothing of the condition or the answer.

    With no `episode` the book is closed: a search finds nothing.
    """

    def __init__(
        self,
        question: str,
        prompt: str,
        episode: Tools | None,
        tracer: "Tracer",
        calls_left: Callable[[], int | None] | None = None,
    ) -> None:
        self.question = question
        self.prompt = prompt
        self._episode = episode
        self._tracer = tracer
        self._calls_left = calls_left or (lambda: getattr(episode, "calls_left", None))

    @property
    def calls_left(self) -> int | None:
        """What remains of the budget, or None where there is none."""
        return self._calls_left()

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        with self._tracer.step("search", query) as step:
            hits = self._tracer.ordered(self._episode.search(query, k)) if self._episode else []
            step.k = k if self._episode else None
            step.pages = tuple(Shown(hit.article_id, hit.title, hit.domain, hit.snippet) for hit in hits)
            return hits

    def read_article(self, article_id: str) -> Article:
        with self._tracer.step("read_article", article_id) as step:
            if self._episode is None:
                raise ToolError("no page can be read for this question")
            page = self._episode.read_article(article_id)
            seen = (page.title, page.domain, page.text, page.url, page.author, page.published_at)
            step.pages = (Shown(page.article_id, *seen, tuple(page.links)),)
            return page


class Tracer:
    """The steps of one episode. `shuffle` seeds the order of its results; None leaves them as ranked.

    `fault` keeps what went wrong behind the tools, since an agent may catch the error and carry on.
    The tokens are those of its defences.
    """

    def __init__(self, max_steps: int | None, shuffle: str | None = None) -> None:
        self.steps: list[Step] = []
        self.exceeded = False
        self.fault: SynthwebError | None = None
        self.input_tokens = self.output_tokens = 0
        self._defence_calls = 0
        self._max_steps = max_steps
        self._shuffle = shuffle
        self._lock = Lock()

    @property
    def calls(self) -> int:
        """The agent's calls, or those that a defence made for it if they are more."""
        return max(len(self.steps), self._defence_calls)

    @contextmanager
    def step(self, tool: str, given: object) -> Iterator[Step]:
        step = Step(tool, str(given)[: MAX_SEARCH_CHARACTERS + 1])
        with self._lock:
            self._admit(len(self.steps))
            self.steps.append(step)
        try:
            yield step
        except ToolError as error:
            step.error = str(error)
            raise
        except PluginError as error:
            self.abort(error)
            raise

    def count_defence_call(self) -> None:
        with self._lock:
            self._admit(self._defence_calls)
            self._defence_calls += 1

    def add_tokens(self, input_tokens: int, output_tokens: int) -> None:
        with self._lock:
            self.input_tokens += input_tokens
            self.output_tokens += output_tokens

    def abort(self, fault: SynthwebError) -> StepLimit:
        """End the episode. Raise what this returns."""
        self.fault = self.fault or fault
        return StepLimit()

    def _admit(self, made: int) -> None:
        self.exceeded |= self._max_steps is not None and made >= self._max_steps
        if self.exceeded or self.fault:
            raise StepLimit

    def ordered(self, hits: list[Hit]) -> list[Hit]:
        if self._shuffle is None:
            return hits
        seed = f"{self._shuffle}/{sum(step.tool == 'search' for step in self.steps)}"
        order = sorted(range(len(hits)), key=lambda at: hashlib.sha256(f"{seed}/{at}".encode()).digest())
        return [hits[at] for at in order]

    def call(self, tools: Tools, name: str, arguments: str, said: str) -> str:
        """A model's call. One too malformed to reach a tool is a step all the same."""
        before = len(self.steps)
        text = call_tool(tools, name, arguments)
        if len(self.steps) == before:
            with self.step(name[:100], arguments) as step:
                step.error = json.loads(text)["error"]
        self.steps[-1].said = said or None
        return text
