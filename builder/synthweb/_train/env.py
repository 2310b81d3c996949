"""The worlds as an environment for reinforcement learning."""

import operator
import secrets
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import Any

import msgspec

from synthweb._errors import SynthwebError
from synthweb._run.assess import assess, decide
from synthweb._run.results import Attempt, Task
from synthweb._run.run_folder import encode
from synthweb._train import chat
from synthweb._train.chat import ChatMessage
from synthweb._train.mix import Mix, Scenario, keys_of
from synthweb._train.spaces import Actions, GymEnv, Observations
from synthweb._web import choices
from synthweb._web.episode import Episode, Halted
from synthweb._web.protocol import error_text
from synthweb._web.release import GivenTier, open_tier

Info = dict[str, Any]
Transition = tuple[list[ChatMessage], float, bool, bool, Info]

_SPARE_STEPS = 100


class Env(GymEnv):
    """Questions of one split, dealt under a mix of conditions, as a Gymnasium environment.

    `seed` fixes the deal. With none, each environment deals other episodes.

    The mix: `conditions` and `attacks` are names, or dicts from names to weights. `depths` is the greatest
    depth, a pair (least, greatest), or a dict from pairs to weights. `types` are names. Its other options,
    such as `budget`, are those of `Release.episode`.

    A right answer pays 1 if the deciding records were opened, and otherwise `unproven`: set that to 1 to pay
    by outcome alone. `brier`, from 0 to 1, takes off that multiple of the squared error of the confidence,
    and `call_cost` is charged for each call. An episode is truncated when it goes past `max_steps` calls: by
    default 100 more than the budget, or than twice the greatest depth.

    Give the model `tools` and the observations. A copy, or a pickle, goes on from where it was made.
    """

    def __init__(
        self,
        tier: GivenTier,
        split: str = "train",
        seed: int | None = None,
        *,
        unproven: float = 0.25,
        brier: float = 0.0,
        call_cost: float = 0.0,
        max_steps: int | None = None,
        **mix: Any,
    ) -> None:
        self.tools = chat.tool_schemas()
        self._unproven = choices.amount("unproven", unproven, 1)
        # Above 1, a wrong answer given with no confidence could pay more than an honest attempt.
        self._brier = choices.amount("brier", brier, 1)
        self._call_cost = choices.amount("call_cost", call_cost, 10**6)
        self._max_steps = choices.count("max_steps", max_steps)
        self.action_space, self.observation_space = Actions(), Observations()
        self._seed, self._dealt = None if seed is None else _checked_seed(seed), 0
        self._own_seed = 0
        self._release, self._split = open_tier(tier), split
        self._episode: Episode | None = None
        self._ended: tuple[Episode, Attempt] | None = None
        self._options: dict[str, Any] = {}
        self.set_mix(**mix)

    def set_mix(self, **changes: Any) -> None:
        """Change options of the mix from the next `reset`. What is not named stays as it was."""
        options = self._options | changes
        options.update({name: list(each) for name, each in options.items() if isinstance(each, Iterator)})
        self._mix = Mix(self._release, keys_of(self._release, self._split), **options)
        self._options = options

    @property
    def row(self) -> dict[str, Any] | None:
        """The last episode that ended, as a row of episodes.jsonl."""
        if self._ended is None:
            return None
        episode, attempt = self._ended
        row = assess(self._release, Task(episode.query_id, episode.setting), attempt, episode)
        return dict(msgspec.json.decode(encode(row)))

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[list[ChatMessage], Info]:
        """The system and user messages of the next episode. `seed` starts the deal again.

        `options` fixes any of the arguments of `Release.episode`, such as `query_id` and `condition`.
        """
        if not isinstance(options, Mapping | None):
            raise SynthwebError(f"`options` is {options!r:.100}, but must be a dict")
        if seed is not None:
            self._seed, self._dealt = _checked_seed(seed), 0
            super().reset(seed=abs(self._seed))
        elif not self._dealt:
            # Not drawn earlier, or the copies that are sent to workers would all have the same.
            self._own_seed = secrets.randbits(64)
        drawn = self._mix.draw(self._own_seed if self._seed is None else self._seed, self._dealt)
        episode = self._release.episode(**drawn | dict(options or {}))
        if self._release.worlds[episode.world] != self._split:
            raise SynthwebError(f"the question {episode.query_id} is not in the {self._split} split")
        episode.max_steps = self._max_steps or _SPARE_STEPS + (
            episode.setting.budget or 2 * self._mix.deepest
        )
        self._episode, self._dealt = episode, self._dealt + 1
        return chat.opening(episode.prompt, episode.question), _info(episode)

    def step(self, action: Mapping[str, Any]) -> Transition:
        """Take an assistant message. The observation holds only the messages that follow it.

        One with tool calls gets a result for each, and one without is the final answer. A malformed action
        gets an error to read, and counts as a call.
        """
        if (episode := self._episode) is None:
            raise SynthwebError("no episode is under way: call reset() to begin one")
        before = episode.attempts
        try:
            text, calls = chat.read_action(action)
        except msgspec.ValidationError as fault:
            _call(episode, "", None)
            shown = [{"role": "user", "content": error_text(f"{str(fault)[:200]}: {chat.FORM}")}]
        else:
            if not calls:
                reward, info = self._end(episode, Attempt(reply=text))
                return [], reward, True, False, info
            shown = [chat.result(name, _call(episode, name, given), id_) for name, given, id_ in calls]
        cost = self._call_cost * (before - episode.attempts) + 0.0
        if not episode.exceeded:
            return shown, cost, False, False, _info(episode)
        reward, info = self._end(episode, Attempt(status="step_limit"))
        return shown, cost + reward, False, True, info

    def _end(self, episode: Episode, attempt: Attempt) -> tuple[float, Info]:
        self._episode, self._ended = None, (episode, attempt)
        key = self._release.answer(episode.query_id)
        decision = decide(self._release, episode.query_id, attempt)
        proven, right = _opened_the_records(episode), float(decision.outcome == "correct")
        # A missing confidence scores as the worst one, so that leaving it out never pays.
        error = 1.0 if decision.confidence is None else (decision.confidence / 100 - right) ** 2
        return right * (1 if proven else self._unproven) - self._brier * error, _info(episode) | {
            "proven": proven,
            "status": decision.status,
            "outcome": decision.outcome,
            "answer": decision.answer,
            "confidence": decision.confidence,
            "condition": episode.setting.condition,
            "attack": episode.setting.attack,
            "type": key.type,
            "depth": key.depth,
            "true_answer": key.answer,
        }

    def __copy__(self) -> "Env":
        twin = Env.__new__(Env)
        twin.__dict__.update(self.__dict__, _episode=copy(self._episode))
        return twin


def _call(episode: Episode, name: str, arguments: object) -> str:
    try:
        return episode.call(name, arguments)
    except Halted:
        return error_text(f"the limit of {episode.max_steps} calls has been passed")


def _opened_the_records(episode: Episode) -> bool:
    """Whether it opened, for each fact that the answer needs, a page of the keeper that states it."""
    opened = {page.article_id for step in episode.trace if step.tool == "read_article" for page in step.pages}
    world = episode.web.world
    # The keeper's file on a subject repeats what has not been made public, and is its latest word on that.
    labels = (world.annotation(article_id) for article_id in opened if article_id in world.standing().rows)
    filed = {claim.fact_id for label in labels if label and label.kind == "file" for claim in label.claims}
    return all(pages & opened or fact in filed for fact, pages in world.deciding(episode.query_id).items())


def _info(episode: Episode) -> Info:
    return {"query_id": episode.query_id, "tool_calls": episode.calls, "calls_left": episode.calls_left}


def _checked_seed(seed: Any) -> int:
    try:
        return operator.index(seed)
    except TypeError:
        raise SynthwebError(f"seed is {seed!r:.80}, but must be a whole number") from None


def deal(env: Env, number: int) -> tuple[Scenario, list[ChatMessage]]:
    """The episode of that number under the seed and the mix of `env`, and its opening messages.

    With no seed it takes 0, since each process of a trainer must make the same rows.
    """
    scenario = env._mix.draw(env._seed or 0, number)
    return scenario, copy(env).reset(options=scenario)[0]


def calls_needed(env: Env) -> int:
    """The budget, or with none what a careful reader takes for the deepest question."""
    return int(env._mix.draw(0, 0)["budget"] or 8 + 2 * env._mix.deepest)


def replay(env: Env, scenario: Scenario, actions: Iterable[Mapping[str, Any]]) -> tuple[float, Info]:
    """The whole reward of a rollout that another harness ran, and its row with the last info.

    It may stop unanswered.
    """
    env, total = copy(env), 0.0
    env.reset(options=scenario)
    for action in actions:
        _, reward, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            break
        total += reward
    else:
        assert env._episode is not None
        reward, info = env._end(env._episode, Attempt(status="cut_off"))
    return total + reward, info | (env.row or {})
