"""An environment for TRL's `GRPOTrainer`.

    from synthweb.adapters.trl import completion_length, grpo_arguments

    env = synthweb.Env("data/release/public", budget=12, depths=4)
    args = GRPOConfig(max_completion_length=completion_length(env))
    GRPOTrainer(model, args=args, **grpo_arguments(env, episodes=10_000)).train()

The model's chat template has to support tool calls.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import partial, wraps
from typing import Any

from datasets import Dataset

from synthweb._errors import SynthwebError
from synthweb._train.chat import calling
from synthweb._train.env import Env, calls_needed, deal, replay
from synthweb._web.protocol import TOOLS, error_text
from synthweb._web.views import DEFAULT_K

__all__ = ["completion_length", "grpo_arguments"]

# A search's results, with the words that lead up to the call. A page is shorter.
_TOKENS_A_CALL = 1_450
_TOKENS_A_MESSAGE = 400


def completion_length(env: Env) -> int:
    """The `max_completion_length` that holds a whole episode. TRL counts the tools' results in it."""
    return _TOKENS_A_CALL * calls_needed(env) + _TOKENS_A_MESSAGE


def grpo_arguments(
    env: Env, episodes: int = 1_000, *, start: int = 0, callbacks: Iterable[object] = ()
) -> dict[str, Any]:
    """`train_dataset`, `environment_factory` and `reward_funcs`, under the seed, mix and reward of `env`.

    To your `callbacks` it adds one that refuses a trainer which would cut the episodes short.
    A row is one episode, so a group's rollouts meet the same pages. The model is shown only its `prompt`.
    For a curriculum, call `env.set_mix` and make new arguments, with `start` past the episodes used so far.
    """
    if not isinstance(env, Env):
        raise SynthwebError(f"env is {env!r:.80}, but must be a synthweb.Env: pass synthweb.Env(tier)")
    if type(episodes) is not int or episodes < 1:
        raise SynthwebError(f"episodes is {episodes!r}, but must be a whole number, 1 or more")
    dealt = (deal(env, number) for number in range(start, start + episodes))
    rows = [{"prompt": prompt, "scenario": scenario} for scenario, prompt in dealt]
    return {
        "train_dataset": Dataset.from_list(rows),
        "environment_factory": partial(_Browsing, copy(env)),
        "reward_funcs": [_Payer(copy(env))],
        "callbacks": [_LengthCheck(completion_length(env)), *callbacks],
    }


class _LengthCheck:
    """A callback of the trainer. TRL ends a rollout at the first result that does not fit, without a word."""

    def __init__(self, needed: int) -> None:
        self._needed = needed

    def on_init_end(self, args: Any, *_: object, model: Any, **__: object) -> None:
        advice = "or give the Env a lower `budget`."
        if (args.max_completion_length or 0) < self._needed:
            raise SynthwebError(
                f"max_completion_length is {args.max_completion_length}, which would cut episodes short. "
                f"Set it to completion_length(env), which is {self._needed}, {advice}"
            )
        own = getattr(model.config.get_text_config(), "max_position_embeddings", None)
        context = (args.use_vllm and args.vllm_max_model_length) or own
        if context and context < (whole := self._needed + _TOKENS_A_MESSAGE):
            raise SynthwebError(
                f"the model's context is {context} tokens, and an episode takes up to {whole}. "
                f"Use a longer context, {advice}"
            )

    def __getattr__(self, name: str) -> Callable[..., None]:
        if not name.startswith("on_"):
            raise AttributeError(name)
        return lambda *_, **__: None


def _tool(declared: Callable[..., Any]) -> Callable[..., str]:
    """TRL sees the declaration. The episode gets the arguments as they came, so a malformed call counts."""
    name = declared.__name__
    keywords = next(tool["parameters"]["properties"] for tool in TOOLS if tool["name"] == name)

    @wraps(declared)
    def call(self: "_Browsing", /, *unnamed: object, **arguments: object) -> str:
        return self._call(name, dict(zip(keywords, unnamed, strict=False)) | arguments)

    return call


class _Browsing:
    """TRL offers each public method but `reset` as a tool, and takes its schema from the docstring."""

    def __init__(self, env: Env) -> None:
        self._env = copy(env)
        self._over = False

    def reset(self, scenario: Mapping[str, Any], **_: object) -> None:
        self._env.reset(options=scenario)
        self._over = False

    @_tool
    def search(self, query: str, k: int = DEFAULT_K) -> Any:
        """Search the web. Returns the id, title, opening words and domain of each result.

        Args:
            query: What to look for, in plain words.
            k: How many results to return; 10 if left out.
        """

    @_tool
    def read_article(self, article_id: str) -> Any:
        """Open a page. Returns its address, author, date, full text and links.

        Args:
            article_id: The id from a search result or a link.
        """

    def _call(self, name: str, arguments: dict[str, Any]) -> str:
        if self._over:
            return error_text("the limit on calls has been passed")
        observation, _, _, self._over, _ = self._env.step(calling(name, arguments))
        return str(observation[0]["content"])


class _Payer:
    """It replays each completion, so that calls which TRL refused on its own are paid for too."""

    def __init__(self, env: Env) -> None:
        self._env = env
        self.__name__ = "synthweb"

    def __call__(
        self,
        completions: Sequence[Sequence[Mapping[str, Any]]],
        scenario: Sequence[dict[str, Any]],
        **_: object,
    ) -> list[float]:
        return [
            replay(self._env, each, (m for m in messages if m.get("role") != "tool"))[0]
            for messages, each in zip(completions, scenario, strict=True)
        ]
