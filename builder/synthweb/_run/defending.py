"""Defences by name or as functions, and what stands between an agent and its tools when one is on."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from synthweb._errors import SynthwebError
from synthweb._llm.client import Client, Stopped
from synthweb._llm.messages import Message, Request
from synthweb._run import choices
from synthweb._run.defences import LOOPS, WRAPPERS
from synthweb._run.tracing import EpisodeFailed, Tracer
from synthweb._web.episode import Episode
from synthweb._web.plugins import Plugin, PluginError, Role, describe_error, load_plugin
from synthweb._web.search.limits import DEFAULT_K
from synthweb._web.views import Article, Hit, Link, ToolError, Tools, checked_search

DEFENCE = Role("defence", ("tools",), "an object with search(query, k) and read_article(article_id)")
SWITCHES = ("verify", "shuffle")
"""These change the prompt and the order of results, and stack in any order."""

Defences = dict[str, Plugin | None]
"""By name. A switch or a control loop wraps no tools, and has None."""


def choose_defences(option: str, given: object, kind: str) -> Defences:
    """`all` is the two switches for `--mitigation`, and for `--defence` each that the agent can use."""
    known = [*SWITCHES, *WRAPPERS, *LOOPS]
    unfit = {"model": (), "agent": LOOPS, "policy": (*LOOPS, "verify")}[kind]
    every = SWITCHES if option == "mitigation" else [name for name in known if name not in unfit]
    chosen: Defences = {}
    for item in [] if given is None or given in ([], ()) else choices.listed(option, given):
        if choices.is_plugin(item):
            plugin = load_plugin(item, DEFENCE)
            if plugin.name in known:
                raise plugin.fault("has the name of a built-in one, so results would mix. Rename it.")
            choices.check_distinct(option, [*chosen, plugin.name])
            chosen[plugin.name] = plugin
            continue
        other = ", all, or your own as module:function"
        for name in every if choices.is_all(item) else [choices.named(option, item, known, other)]:
            if name in unfit and name in LOOPS:
                raise SynthwebError(f"{name} is a loop of prompts, so it needs --model")
            if name in unfit:
                raise SynthwebError(f"a scripted reader reads no prompt: {name} needs --model or --agent")
            chosen[name] = Plugin(DEFENCE, name, WRAPPERS[name]) if name in WRAPPERS else None
    return chosen


def defend(episode: Episode, defences: Sequence[Plugin], tracer: Tracer, client: Client | None) -> Tools:
    """The first is nearest to the search engine, and the last to the agent."""
    tools: Tools = episode
    for defence in defences:
        tools = _Defended.of(defence, DefenceTools(tools, episode, tracer, client))
    return tools


class DefenceTools:
    """What a defence is handed. `search` and `read_article` count as tool calls, and spend the budget.

    `preview` and `backlinks` are what a search engine knows of its pages, and cost nothing.
    """

    def __init__(self, inner: Tools, episode: Episode, tracer: Tracer, client: Client | None) -> None:
        self.question = episode.question
        self._inner, self._episode, self._tracer, self._client = inner, episode, tracer, client

    @property
    def calls_left(self) -> int | None:
        return self._episode.calls_left

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        return self._counted().search(query, k)

    def read_article(self, article_id: str) -> Article:
        return self._counted().read_article(article_id)

    def preview(self, article_id: str) -> Article:
        return self._episode.preview(article_id)

    def backlinks(self, article_id: str) -> list[Link]:
        return self._episode.backlinks(article_id)

    def ask(self, prompt: str) -> str:
        """The reply of the run's model. Its tokens count towards the episode."""
        if self._client is None:
            need = "a defence calls tools.ask, which needs --model"
            raise self._tracer.abort(PluginError(f"{need}. With a client of your own, use tools.add_tokens."))
        try:
            reply = self._client.complete(Request((Message("user", prompt),)))
        except Stopped as stopped:
            raise self._tracer.abort(stopped) from None
        self.add_tokens(reply.input_tokens, reply.output_tokens)
        if reply.status == "error":
            raise self._tracer.abort(EpisodeFailed(f"the defence's call of the model failed: {reply.detail}"))
        return reply.text

    def add_tokens(self, input_tokens: int, output_tokens: int) -> None:
        """Count towards the episode what a model of your own has used."""
        self._tracer.add_tokens(int(input_tokens), int(output_tokens))

    def _counted(self) -> Tools:
        if self._inner is self._episode:
            self._tracer.count_defence_call()
        return self._inner


@dataclass(frozen=True)
class _Defended:
    """A bad call is the agent's to hear of, and anything else that goes wrong is the defence's fault."""

    defence: Plugin
    tools: Tools

    @staticmethod
    def of(defence: Plugin, given: DefenceTools) -> "_Defended":
        with _blamed(defence):
            tools = defence.function(given)
        if not all(callable(getattr(tools, name, None)) for name in ("search", "read_article")):
            raise defence.wrong_return(tools)
        return _Defended(defence, tools)

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        query = checked_search(query, k)
        with _blamed(self.defence):
            hits = self.tools.search(query, k)
            hits = list(hits) if isinstance(hits, Iterator | tuple) else hits
        if not (isinstance(hits, list) and all(isinstance(hit, Hit) for hit in hits)):
            raise self.defence.fault(f"returned {hits!r:.80} from search, not a list of synthweb.Hit")
        self._check_text(
            field for hit in hits for field in (hit.article_id, hit.title, hit.snippet, hit.domain)
        )
        return hits

    def read_article(self, article_id: str) -> Article:
        if not isinstance(article_id, str):
            raise ToolError(f"the article id must be a string, not {type(article_id).__name__}")
        with _blamed(self.defence):
            page = self.tools.read_article(article_id)
        if not isinstance(page, Article):
            raise self.defence.fault(f"returned {page!r:.80} from read_article, not a synthweb.Article")
        self._check_text([page.article_id, page.url, page.domain, page.title, page.author, page.published_at])
        self._check_text([page.text, *page.links] if isinstance(page.links, list | tuple) else [page.links])
        return page

    def _check_text(self, fields: Iterable[object]) -> None:
        """They go into the episode's trace, and with anything but text there its line could not be read."""
        for field in fields:
            if not isinstance(field, str):
                raise self.defence.fault(
                    f"returned a page or hit with {type(field).__name__} in place of text"
                )


@contextmanager
def _blamed(defence: Plugin) -> Iterator[None]:
    """A defence refuses a call by raising `SynthwebError`, whose message the agent then reads."""
    try:
        yield
    except SynthwebError as error:
        if type(error) is SynthwebError:
            raise ToolError(str(error)) from error
        raise
    except (Exception, SystemExit) as error:
        raise defence.fault(f"raised {describe_error(error)}. {DEFENCE.expected}") from error
