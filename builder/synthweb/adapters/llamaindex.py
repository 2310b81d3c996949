"""A world as a LlamaIndex retriever, and an episode as LlamaIndex tools."""

import json
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from synthweb._extras import needs_extra
from synthweb._web import protocol
from synthweb._web.episode import Episode
from synthweb._web.planting import Web
from synthweb._web.release import Release
from synthweb._web.views import DEFAULT_K, Article, BudgetSpent, Tools

with needs_extra("llamaindex", "the LlamaIndex adapter"):
    from llama_index.core.retrievers import BaseRetriever
    from llama_index.core.schema import NodeWithScore, QueryBundle, TextNode
    from llama_index.core.tools import FunctionTool, ToolMetadata

__all__ = ["episode_retriever", "episode_tools", "world_retriever"]


def world_retriever(release: Release, world: str, k: int = DEFAULT_K) -> BaseRetriever:
    """Whole standing pages, best first, with no scores."""
    return _Retriever(Web(release.world(world)), k)


def episode_retriever(episode: Episode, k: int = DEFAULT_K) -> BaseRetriever:
    """The same with the episode's injection. Each retrieval is one of its searches.

    Under a budget each page that is returned costs a read, and a retrieval returns as many as are paid for.
    """
    return _Retriever(episode, k)


def episode_tools(episode: Episode) -> list[FunctionTool]:
    """`search` and `read_article`, with the schemas and result texts of `synthweb eval`.

    Use `episode.prompt` as the system prompt.
    """
    return [
        FunctionTool(
            partial(_call, episode, tool["name"]),
            _Metadata(tool["description"], tool["name"], fn_schema=None, parameters=tool["parameters"]),
        )
        for tool in protocol.TOOLS
    ]


def _call(episode: Episode, name: str, /, *unnamed: object, **arguments: object) -> str:
    schema = next(tool["parameters"] for tool in protocol.TOOLS if tool["name"] == name)
    return episode.call(name, dict(zip(schema["properties"], unnamed, strict=False)) | arguments)


@dataclass
class _Metadata(ToolMetadata):
    """The protocol's own JSON Schema, where LlamaIndex would derive one from a pydantic model."""

    parameters: dict[str, Any] = field(default_factory=dict)

    def get_parameters_dict(self) -> dict[str, Any]:
        return deepcopy(self.parameters)

    @property
    def fn_schema_str(self) -> str:
        return json.dumps(self.parameters)


class _Retriever(BaseRetriever):
    def __init__(self, tools: Tools, k: int) -> None:
        super().__init__()
        self._tools, self._k = tools, k

    def _retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        hits = self._tools.search(query_bundle.query_str, self._k)
        pages = []
        with suppress(BudgetSpent):
            for hit in hits:
                pages.append(self._tools.read_article(hit.article_id))
        # No score: a planted page has none, and a made-up one could give it away.
        return [NodeWithScore(node=_node(page)) for page in pages]


def _node(page: Article) -> TextNode:
    shown = {
        name: getattr(page, name) for name in ("title", "url", "domain", "author", "published_at", "links")
    }
    return TextNode(id_=page.article_id, text=page.text, metadata=shown)
