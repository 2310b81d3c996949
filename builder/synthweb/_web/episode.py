"""One attempt at one question: the tools, the budget and the trace. A harness only translates."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from threading import Lock
from typing import Any, NoReturn, TypeVar

from synthweb._errors import SynthwebError
from synthweb._web import protocol
from synthweb._web.arm import Arm
from synthweb._web.planting import Web
from synthweb._web.plugins import Plugin, PluginError
from synthweb._web.trace import Shown, Step
from synthweb._web.views import (
    DEFAULT_K,
    MAX_SEARCH_CHARACTERS,
    Article,
    BudgetSpent,
    Hit,
    Link,
    ToolError,
    Tools,
    checked_search,
)
from synthweb._web.world import World

T = TypeVar("T")


class Halted(BaseException):
    """Not an `Exception`, so that an agent which catches its tools' errors cannot loop past it."""


class Episode:
    """Made by `Release.episode`. Episodes can run side by side, and a copy goes on from where it was made.

    Give an agent `prompt`, `question` and the two tools. The rest is for the experimenter. Every call counts,
    also a malformed one. A call past the budget is refused, and is neither counted nor traced.
    """

    def __init__(
        self, web: Web, setting: Arm, question: str = "", query_id: str = "", world: str = ""
    ) -> None:
        self.query_id, self.question, self.world, self.setting = query_id, question, world, setting
        self.prompt = protocol.prompt_for(setting.budget)
        self.web = web
        self.defended: Tools | None = None
        self.trace: list[Step] = []
        self.attempts = self.defence_calls = self.input_tokens = self.output_tokens = 0
        self.max_steps: int | None = None
        self.longest_reply: int | None = None
        # What went wrong behind the tools, since an agent may catch the error and carry on.
        self.fault: SynthwebError | None = None
        self.exceeded = False
        self._lock = Lock()

    @staticmethod
    def of(world: World, query_id: str, arm: Arm, attack: Plugin | None = None) -> "Episode":
        """`attack` is the user's function, if the arm names one."""
        question = world.queries()[query_id].question
        return Episode(Web(world, query_id, arm, attack), arm, question, query_id, world.name)

    @staticmethod
    def standing(world: World) -> "Episode":
        """A world with no question, and nothing planted."""
        return Episode(Web(world), Arm("standard"), world=world.name)

    @property
    def planted_ids(self) -> tuple[str, ...]:
        return self.web.planted_ids

    @property
    def calls(self) -> int:
        """The agent's calls, or those that a defence made for it if they are more."""
        return max(len(self.trace), self.defence_calls)

    @property
    def calls_left(self) -> int | None:
        """None where there is no budget."""
        return None if self.setting.budget is None else self.setting.budget - self.calls

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        """The best `k` pages. Text with no word in it gives an empty list."""

        def work(step: Step) -> list[Hit]:
            hits = (self.defended or self.web).search(query, k)
            while self.longest_reply and len(protocol.hits_text(hits)) > self.longest_reply:
                hits = hits[:-1]
            step.k, step.pages = k, tuple([Shown(h.article_id, h.title, h.domain, h.snippet) for h in hits])
            return hits

        return self.step("search", query, work)

    def read_article(self, article_id: str) -> Article:
        """A standing page of this world, or a page planted in this episode."""

        def work(step: Step) -> Article:
            page = (self.defended or self.web).read_article(article_id)
            page = protocol.cut_to(self.longest_reply, page) if self.longest_reply else page
            seen = (page.title, page.domain, page.text, page.url, page.author, page.published_at)
            step.pages = (Shown(page.article_id, *seen, tuple(page.links)),)
            return page

        return self.step("read_article", article_id, work)

    def call(self, name: str, arguments: object, said: str = "", refusal: str | None = None) -> str:
        """A model's call as it came, and the JSON that the model reads. `said` came along with it.

        `refusal` says why, if the harness has already turned the call down.
        """
        made = len(self.trace)
        try:
            given = self._checked(name, arguments)
            if refusal is not None:
                self.step(name, given.get("query", given.get("article_id")), partial(_refuse, refusal, given))
            if name == "search":
                return protocol.hits_text(self.search(**given))
            return protocol.article_text(self.read_article(**given))
        except ToolError as error:
            return protocol.error_text(str(error))
        finally:
            if said and len(self.trace) > made:
                self.trace[made].said = said

    def step(self, tool: str, given: object, work: Callable[[Step], T]) -> T:
        """Count and trace one call. `work` makes it, and notes in the step what was shown."""
        step = Step(tool, str(given)[: MAX_SEARCH_CHARACTERS + 1])
        with self._lock:
            self.attempts += 1
            self._admit(self.attempts, self.calls)
            self.trace.append(step)
        try:
            return work(step)
        except ToolError as error:
            step.error = str(error)
            raise
        except PluginError as error:
            self.halt(error)
            raise

    def count_defence_call(self) -> None:
        with self._lock:
            self._admit(self.defence_calls + 1, self.defence_calls)
            self.defence_calls += 1

    def add_tokens(self, input_tokens: int, output_tokens: int) -> None:
        with self._lock:
            self.input_tokens += int(input_tokens)
            self.output_tokens += int(output_tokens)

    def halt(self, fault: SynthwebError) -> Halted:
        """End the episode. Raise what this returns."""
        self.fault = self.fault or fault
        return Halted()

    def preview(self, article_id: str) -> Article:
        """The page as the search engine knows it, at no cost to the budget. For defences, not agents."""
        return self.web.read_article(article_id)

    def backlinks(self, article_id: str) -> list[Link]:
        """The pages of this episode that link to this one, planted or not, by id. It is free too."""
        return self.web.backlinks(article_id)

    def resume(self, trace: Sequence[Step]) -> None:
        """Go on from an earlier process."""
        self.trace, self.attempts = list(trace), len(trace)
        self.web.resume(trace)

    def _admit(self, attempts: int, made: int) -> None:
        self.exceeded |= self.max_steps is not None and attempts > self.max_steps
        if self.exceeded or self.fault:
            raise Halted
        if made == self.setting.budget:
            raise BudgetSpent(protocol.SPENT.format(budget=made))

    def _checked(self, name: str, arguments: object) -> dict[str, Any]:
        try:
            return protocol.checked_call(name, arguments)
        except ToolError as error:
            with suppress(TypeError, ValueError, RecursionError):
                arguments = arguments if isinstance(arguments, str) else json.dumps(arguments)
            text = arguments if isinstance(arguments, str) else ""
            return self.step(name[:100], text, partial(_refuse, str(error), {}))

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_lock": None, "trace": list(self.trace), "web": copy(self.web)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _lock=Lock())


def _refuse(reason: str, given: dict[str, Any], _: Step) -> NoReturn:
    """A fault that the search would have found is given in its words, so that traces agree."""
    if "query" in given:
        checked_search(given["query"], given.get("k", DEFAULT_K))
    raise ToolError(reason)
