"""A demonstration as it is written: each call, with what the reader says before making it."""

from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

import yaml

from synthweb._train import chat
from synthweb._web.episode import Episode
from synthweb._web.protocol import article_text, hits_text
from synthweb._web.search.limits import DEFAULT_K
from synthweb._web.views import Article, Hit


@cache
def phrases() -> dict[str, list[str]]:
    text = files("synthweb._train").joinpath("phrases.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text))


class Notebook:
    """The two tools. Whatever was `say`-ed since the last call goes into the next one's message."""

    def __init__(self, episode: Episode, random: Random) -> None:
        self.question = episode.question
        self.messages = chat.opening(episode.prompt, episode.question)
        self._episode, self._random = episode, random
        self._said: list[str] = []
        self._last: dict[str, str] = {}

    def word(self, kind: str, **fields: object) -> str:
        """Never the same wording twice running, where there is a choice."""
        fresh = [each for each in phrases()[kind] if each != self._last.get(kind)]
        self._last[kind] = self._random.choice(fresh or phrases()[kind])
        return self._last[kind].format(**fields)

    def say(self, kind: str, **fields: object) -> None:
        self._said.append(self.word(kind, **fields))

    def unsaid(self) -> str:
        """What has been noted since the last call."""
        return " ".join(self._said)

    def has_shown(self, words: str) -> bool:
        shown = (each["content"] for each in self.messages if each["role"] != "assistant")
        return any(words.casefold() in text.casefold() for text in shown)

    def search(self, query: str, k: int = DEFAULT_K) -> list[Hit]:
        hits = self._episode.search(query, k)
        self._record("search", {"query": query} | ({} if k == DEFAULT_K else {"k": k}), hits_text(hits))
        return hits

    def read_article(self, article_id: str) -> Article:
        page = self._episode.read_article(article_id)
        self._record("read_article", {"article_id": article_id}, article_text(page))
        return page

    def _record(self, name: str, arguments: dict[str, Any], text: str) -> None:
        self.messages += [chat.calling(name, arguments, self.unsaid()), chat.result(name, text)]
        self._said.clear()
