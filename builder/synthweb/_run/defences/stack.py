"""Defences by name or as functions, and what stands between an agent and its tools when one is on."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from synthweb._errors import SynthwebError
from synthweb._llm.client import Client, Stopped
from synthweb._llm.messages import Message, Request
from synthweb._run.defences.crag import crag
from synthweb._run.defences.flare import flare
from synthweb._run.defences.self_rag import self_rag
from synthweb._run.defences.wrappers import Diversify, Provenance, Shuffle
from synthweb._web import choices
from synthweb._web.episode import Episode
from synthweb._web.plugins import Plugin, PluginError, Role, describe_error, load_plugin
from synthweb._web.views import DEFAULT_K, Article, Hit, ToolError, Tools, checked_search

DEFENCE = Role("defence", ("tools",), "an object with search(query, k) and read_article(article_id)")
WRAPPERS = {"shuffle": Shuffle, "provenance": Provenance, "diversify": Diversify}
LOOPS = {"crag": crag, "flare": flare, "self-rag": self_rag}
_KNOWN = ["verify", *WRAPPERS, *LOOPS]


class EpisodeFailed(SynthwebError):
    """Ends one episode in error, through no fault of its agent. The run goes on."""


def choose_defences(given: object, kind: str) -> tuple[list[str], dict[str, Plugin]]:
    """The name of each stack, such as `a+b`, and by name the defences in them that wrap the tools."""
    unfit = {"model": (), "policy": (*LOOPS, "verify")}.get(kind, LOOPS)
    wrappers = {name: Plugin(DEFENCE, name, function) for name, function in WRAPPERS.items()}

    def name_of(item: object) -> str:
        if choices.is_plugin(item):
            plugin = load_plugin(item, DEFENCE)
            if plugin.name in _KNOWN:
                raise plugin.fault("has the name of a built-in one, so results would mix. Rename it.")
            if wrappers.setdefault(plugin.name, plugin).function != plugin.function:
                choices.check_distinct("defence", [plugin.name, plugin.name])
            return plugin.name
        name = choices.named("defence", item, _KNOWN, ", all, or your own as module:function")
        if name in unfit and name in LOOPS:
            raise SynthwebError(f"{name} is a loop of prompts, so it needs `model`")
        if name in unfit:
            raise SynthwebError(f"a scripted reader reads no prompt: {name} needs `model` or `agent`")
        return name

    stacks = []
    for item in [] if given is None or given in ([], ()) else choices.listed("defence", given):
        if choices.is_all(item):
            stacks += [name for name in _KNOWN if name not in unfit]
            continue
        parts = choices.listed("defence", item.split("+") if isinstance(item, str) else item)
        choices.check_distinct("defence", names := list(map(name_of, parts)))
        if len(loops := [name for name in names if name in LOOPS]) > 1:
            raise SynthwebError(f"{' and '.join(loops)} cannot be stacked; list them apart, to compare them")
        stacks.append("+".join(names))
    return list(dict.fromkeys(stacks)), wrappers


def defend(episode: Episode, wrappers: Mapping[str, Plugin], client: Client | None, rollout: int) -> None:
    """Put the defences of its arm between an episode's agent and its web."""
    for name in filter(wrappers.__contains__, episode.setting.defences):
        try:
            episode.defended = _Defended(wrappers[name], DefenceTools(episode, client, rollout))
        except ToolError as error:
            raise PluginError(f"setting up {name}, a call was refused: {error}") from error


class DefenceTools:
    """What a defence is handed. `search` and `read_article` count as tool calls, and spend the budget.

    `preview` and `backlinks` are what a search engine knows of its pages, and cost nothing. `add_tokens`
    counts what a model of your own has used. `seed` is the same in a question's paired episodes.
    """

    def __init__(self, episode: Episode, client: Client | None, rollout: int) -> None:
        self.question, self.seed = episode.question, f"{episode.query_id}/{rollout}"
        self.preview, self.backlinks, self.add_tokens = episode.preview, episode.backlinks, episode.add_tokens
        self._inner, self._episode, self._client = episode.defended, episode, client

    @property
    def calls_left(self) -> int | None:
        budget = self._episode.setting.budget
        return budget and budget - self._episode.defence_calls

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        return self._counted().search(query, k)

    def read_article(self, article_id: str) -> Article:
        return self._counted().read_article(article_id)

    def ask(self, prompt: str) -> str:
        """The reply of the run's model. Its tokens count towards the episode."""
        if self._client is None:
            need = "a defence calls tools.ask, which needs `model`"
            raise self._episode.halt(PluginError(f"{need}. With a client of your own, use tools.add_tokens."))
        try:
            reply = self._client.complete(Request((Message("user", prompt),)))
        except Stopped as stopped:
            raise self._episode.halt(stopped) from None
        self.add_tokens(reply.input_tokens, reply.output_tokens)
        if reply.status == "error":
            raise self._episode.halt(EpisodeFailed(f"the defence's call of the model failed: {reply.detail}"))
        return reply.text

    def _counted(self) -> Tools:
        if self._inner is None:
            self._episode.count_defence_call()
        return self._inner or self._episode.web


class _Defended:
    """A bad call is the agent's to hear of, and anything else that goes wrong is the defence's fault."""

    def __init__(self, defence: Plugin, given: DefenceTools) -> None:
        with _blamed(defence):
            self.defence, self.tools = defence, defence.function(given)
        if not all(callable(getattr(self.tools, name, None)) for name in ("search", "read_article")):
            raise defence.wrong_return(self.tools)

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        query = checked_search(query, k)
        with _blamed(self.defence):
            hits = self.tools.search(query, k)
            hits = list(hits) if isinstance(hits, Iterator | tuple) else hits
        if not (isinstance(hits, list) and all(isinstance(hit, Hit) for hit in hits)):
            raise self.defence.fault(f"returned {hits!r:.80} from search, not a list of synthweb.Hit")
        self._check_text(field for h in hits for field in (h.article_id, h.title, h.snippet, h.domain))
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
        if wrong := [type(field).__name__ for field in fields if not isinstance(field, str)]:
            raise self.defence.fault(f"returned a page or hit with {wrong[0]} in place of text")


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
