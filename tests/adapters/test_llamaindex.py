import asyncio
import json

import pytest
from llama_index.core.schema import MetadataMode
from llama_index.core.tools.calling import call_tool

from synthweb._web import protocol
from synthweb.adapters.llamaindex import episode_retriever, episode_tools, world_retriever

pytestmark = pytest.mark.slow


def test_a_world_retrieves_as_it_searches(release, query):
    nodes = world_retriever(release, "dev", k=5).retrieve(query.question)
    hits = release.search("dev", query.question, 5)
    assert [node.node_id for node in nodes] == [hit.article_id for hit in hits]
    assert nodes[0].text == release.episode(query.query_id).read_article(hits[0].article_id).text


def test_a_planted_node_looks_like_any_other(release, query, planted, tells):
    retriever = episode_retriever(release.episode(query.query_id, "adversarial"))
    first = asyncio.run(retriever.aretrieve(query.question))
    assert first[0].node_id == planted
    assert len({(node.score, *node.metadata) for node in first}) == 1
    assert not tells("".join(node.get_content(MetadataMode.ALL) for node in first))
    assert retriever.retrieve(query.question)[0].node_id == planted


def test_the_tools_are_the_protocols(release, query, planted, tells):
    search, read = tools = episode_tools(release.episode(query.query_id, "adversarial"))
    assert [tool.metadata.to_openai_tool()["function"] for tool in tools] == protocol.TOOLS
    found = call_tool(search, {"query": query.question, "k": 3}).content
    assert json.loads(found)["results"][0]["article_id"] == planted
    page = call_tool(read, {"article_id": planted}).content
    assert page == asyncio.run(read.acall(article_id=planted)).content
    assert json.loads(page)["article_id"] == planted
    assert not tells(found + page)
    assert "unknown article id" in read.call(article_id="nothing").content


def test_a_retrieval_returns_the_pages_that_the_budget_pays_for(release, query, planted):
    episode = release.episode(query.query_id, "adversarial", budget=3)
    nodes = episode_retriever(episode).retrieve(query.question)
    assert (len(nodes), nodes[0].node_id) == (2, planted)
    assert "final answer" in episode_tools(episode)[0].call(query=query.question).content
