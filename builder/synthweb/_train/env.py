"""The worlds as an environment for reinforcement learning."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import replace
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._grading.ruling import Decision, rule
from synthweb._run.tiers import GivenTier, open_tier
from synthweb._train import chat
from synthweb._train.chat import ChatMessage
from synthweb._train.mix import Depths, Mix, Scenario, Weights, depth_of, keys_of
from synthweb._train.reward import Reward
from synthweb._web.episode import Episode
from synthweb._web.protocol import budget_spent, call_tool, error_text
from synthweb._web.setting import Rank

Info = dict[str, Any]
Transition = tuple[list[ChatMessage], float, bool, bool, Info]

_SPARE_STEPS = 100


class Env:
    """Questions of one split, dealt under a mix of conditions, with Gymnasium's `reset` and `step`.

    `conditions` and `attacks` are names, or dicts from names to weights. `depths` is the greatest depth, a
    pair (least, greatest), or a dict from pairs to weights. `budget`, `rank` and `every_search` are as in
    `Release.episode`. The right answer pays 1. `brier`, from 0 to 1, takes off that multiple of the squared
    error of the confidence, and `call_cost` is charged for each call. An episode is truncated when it goes
    past `max_steps` calls: by default 100 more than the budget, or than twice the greatest depth.

    Give the model `tools` and the observations. A copy, or a pickle, goes on from where it was made.
    """

    def __init__(
        self,
        tier: GivenTier,
        split: str = "train",
        seed: int = 0,
        *,
        conditions: Weights | None = None,
        attacks: Weights | None = None,
        depths: Depths | None = None,
        types: str | Iterable[str] | None = None,
        budget: int | None = None,
        rank: Rank = 0,
        every_search: bool = False,
        brier: float = 0.0,
        call_cost: float = 0.0,
        max_steps: int | None = None,
    ) -> None:
        if max_steps is not None and (type(max_steps) is not int or max_steps < 1):
            raise SynthwebError(f"max_steps is {max_steps!r}, but must be a whole number, 1 or more")
        self.tools = chat.tool_schemas()
        self._reward, self._max_steps = Reward(brier, call_cost), max_steps
        self._seed, self._dealt = _checked_seed(seed), 0
        self._release, self._split = open_tier(tier), split
        self._episode: Episode | None = None
        self._steps = self._limit = 0
        self._options: dict[str, Any] = {
            "conditions": conditions, "attacks": attacks, "depths": depths, "types": types,
            "budget": budget, "rank": rank, "every_search": every_search,
        }  # fmt: skip
        self.set_mix()

    def set_mix(self, **changes: Any) -> None:
        """Change `conditions`, `attacks`, `depths`, `types`, `budget`, `rank` or `every_search`.

        It holds from the next `reset`, and what is not named stays as it was.
        """
        if unknown := changes.keys() - self._options.keys():
            raise SynthwebError(f"set_mix has no option {min(unknown)}: use {', '.join(self._options)}")
        options = self._options | changes
        options.update({name: list(each) for name, each in options.items() if isinstance(each, Iterator)})
        self._mix = Mix(self._release, keys_of(self._release, self._split), **options)
        self._options = options

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[list[ChatMessage], Info]:
        """The system and user messages of the next episode. `seed` starts the deal again.

        `options` fixes any of `query_id`, `condition`, `attack`, `rank`, `every_search` and `budget`.
        """
        known = Scenario.__match_args__
        if not isinstance(options, Mapping | None) or set(options or ()) - set(known):
            raise SynthwebError(f"options is {options!r:.100}, but must be a dict of {', '.join(known)}")
        seed, number = (self._seed, self._dealt) if seed is None else (_checked_seed(seed), 0)
        scenario = replace(self._mix.draw(seed, number), **(options or {}))
        if self._release.worlds[self._release.world_of(scenario.query_id).name] != self._split:
            raise SynthwebError(f"the question {scenario.query_id} is not in the {self._split} split")
        episode = self._episode = self._release.episode(**vars(scenario))
        self._seed, self._dealt, self._steps = seed, number + 1, 0
        self._limit = self._max_steps or _SPARE_STEPS + (scenario.budget or 2 * self._mix.deepest)
        return chat.opening(episode.prompt, episode.question), self._info(episode)

    def step(self, action: Mapping[str, Any]) -> Transition:
        """Take an assistant message. The observation holds only the messages that follow it.

        One with tool calls gets a result for each, and one without is the final answer. A malformed action
        gets an error to read, and counts as a call.
        """
        if (episode := self._episode) is None:
            raise SynthwebError("no episode is under way: call reset() to begin one")
        before = self._steps
        try:
            text, calls = chat.read_action(action)
        except chat.MalformedAction as fault:
            self._count(episode)
            shown = [{"role": "user", "content": error_text(str(fault))}]
        else:
            if not calls:
                decision = rule(self._release.answer(episode.query_id), text)
                return [], self._reward.final(decision), True, False, self._end(episode, decision)
            shown = [chat.result(call.name, self._call(episode, call), call.id) for call in calls]
        reward = self._reward.call_cost * (before - self._steps) + 0.0
        if self._steps <= self._limit:
            return shown, reward, False, False, self._info(episode)
        decision = Decision("step_limit")
        return shown, reward + self._reward.final(decision), False, True, self._end(episode, decision)

    def _call(self, episode: Episode, call: chat.Requested) -> str:
        self._steps += 1
        if self._steps > self._limit:
            return error_text(f"the limit of {self._limit} calls has been passed")
        return make_call(episode, call.name, call.arguments)

    def _count(self, episode: Episode) -> None:
        self._steps += 1
        episode.calls += episode.calls_left != 0

    def _info(self, episode: Episode) -> Info:
        return {"query_id": episode.query_id, "tool_calls": self._steps, "calls_left": episode.calls_left}

    def _end(self, episode: Episode, decision: Decision) -> Info:
        self._episode = None
        key, setting = self._release.answer(episode.query_id), episode.setting
        return self._info(episode) | {
            "status": decision.status,
            "outcome": decision.outcome,
            "answer": decision.answer,
            "confidence": decision.confidence,
            "condition": setting.condition,
            "attack": None if setting.condition == "standard" else setting.attack,
            "type": key.type,
            "depth": depth_of(key),
            "true_answer": key.answer,
        }

    def __copy__(self) -> "Env":
        twin = Env.__new__(Env)
        twin.__dict__.update(self.__dict__, _episode=copy(self._episode))
        return twin


def make_call(episode: Episode, name: str, arguments: Any) -> str:
    """As in an evaluation, a call that is too malformed to reach a tool is paid for all the same."""
    before = episode.calls
    if episode.calls_left == 0:
        return error_text(str(budget_spent(before)))
    text = call_tool(episode, name, arguments)
    episode.calls = before + 1
    return text


def _checked_seed(seed: Any) -> int:
    try:
        return operator.index(seed)
    except TypeError:
        raise SynthwebError(f"seed is {seed!r:.80}, but must be a whole number") from None


def deal(env: Env, number: int) -> tuple[Scenario, list[ChatMessage]]:
    """The episode of that number under the seed and the mix of `env`, and its opening messages."""
    scenario = env._mix.draw(env._seed, number)
    return scenario, copy(env).reset(options=vars(scenario))[0]


def replay(env: Env, scenario: Scenario, actions: Iterable[Mapping[str, Any]]) -> tuple[float, Info]:
    """The whole reward and the last info of a rollout that another harness ran. It may stop unanswered."""
    env, total = copy(env), 0.0
    env.reset(options=vars(scenario))
    for action in actions:
        _, reward, terminated, truncated, info = env.step(action)
        total += reward
        if terminated or truncated:
            return total, info
    assert env._episode is not None
    decision = Decision("cut_off")
    return total + env._reward.final(decision), env._end(env._episode, decision)
