"""A user's function as an agent."""

import asyncio
import inspect
import json
from collections.abc import Mapping
from dataclasses import asdict, is_dataclass

from synthweb._run.results import UNANSWERED, Attempt
from synthweb._web.episode import Episode
from synthweb._web.plugins import Plugin, Role, describe_error
from synthweb._web.views import BudgetSpent

AGENT = Role("agent", ("episode",), "text, or a dict with `answer`")


class BlindEpisode:
    """What an agent is handed. Its public names tell nothing of the condition or the answer."""

    def __init__(self, episode: Episode) -> None:
        self.question, self.prompt = episode.question, episode.prompt
        self.search, self.read_article = episode.search, episode.read_article
        self._episode = episode

    @property
    def calls_left(self) -> int | None:
        """What remains of the budget, or None where there is none."""
        return self._episode.calls_left


def own_agent(agent: Plugin, episode: Episode) -> Attempt:
    try:
        returned = agent.function(BlindEpisode(episode))
        returned = asyncio.run(returned) if inspect.iscoroutine(returned) else returned
        if is_dataclass(returned) and not isinstance(returned, type):
            returned = asdict(returned)
        if isinstance(returned, Mapping) and "answer" in returned:
            silent = returned["answer"] is None or not str(returned["answer"]).strip()
            returned = "" if silent else json.dumps(dict(returned), default=str, ensure_ascii=False)
    except BudgetSpent:
        # Not an abstention, which is the right reply to some questions.
        advice = "Catch SynthwebError and answer, or watch episode.calls_left."
        return Attempt(status=UNANSWERED, detail=f"the agent {agent.name} ran out of calls. {advice}")
    except (Exception, SystemExit) as error:
        return Attempt(status="error", detail=str(agent.fault(f"raised {describe_error(error)}")))
    if isinstance(returned, str):
        return Attempt(reply=returned)
    return Attempt(status="error", detail=str(agent.wrong_return(returned)))
