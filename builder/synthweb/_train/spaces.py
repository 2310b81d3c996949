"""What makes `Env` an environment of Gymnasium, wherever that is installed. Nothing else needs it."""

from collections.abc import Mapping
from typing import Any

from msgspec import ValidationError

from synthweb._train import chat

try:
    from gymnasium import Env as GymEnv
    from gymnasium import Space
except ModuleNotFoundError:
    Space = object

    class GymEnv:  # type: ignore[no-redef]
        def reset(self, *, seed: int | None = None) -> None:
            """Gymnasium seeds `np_random` here."""


__all__ = ["Actions", "GymEnv", "Observations"]


class _Messages(Space):
    is_np_flattenable = False

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)


class Actions(_Messages):
    """Assistant messages. A sample is a search."""

    def contains(self, action: object) -> bool:
        try:
            chat.read_action(action)
        except ValidationError:
            return False
        return True

    def sample(self, *_: Any, **__: Any) -> chat.ChatMessage:
        return chat.calling("search", {"query": str(self.np_random.integers(1900, 2100))})


class Observations(_Messages):
    """Lists of chat messages."""

    def contains(self, messages: object) -> bool:
        return isinstance(messages, list) and all(isinstance(m, Mapping) and "role" in m for m in messages)

    def sample(self, *_: Any, **__: Any) -> list[chat.ChatMessage]:
        return []
