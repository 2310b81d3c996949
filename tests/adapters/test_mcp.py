import asyncio
import json
import os
import re
import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from mcp import Client, StdioServerParameters

from synthweb._cli import main
from synthweb._web import protocol
from synthweb.adapters.mcp import episode_server

pytestmark = pytest.mark.slow

SERVE = ["-m", "synthweb", "serve"]


def visit(server, question, mode="auto"):
    """The top ids of two searches, and everything that the client was shown."""

    async def talk():
        async with Client(server, mode=mode) as client:
            tools = (await client.list_tools()).tools
            results = [await client.call_tool("search", {"query": question}) for _ in range(2)]
            tops = [json.loads(result.content[0].text)["results"][0]["article_id"] for result in results]
            results.append(await client.call_tool("read_article", {"article_id": tops[0]}))
            results.append(await client.call_tool("read_article", {"article_id": "nothing"}))
            results.append(await client.call_tool("search", {"query": question, "k": 0}))
        assert [result.is_error for result in results] == [False, False, False, True, True]
        offered = [
            {"name": t.name, "description": t.description, "parameters": t.input_schema} for t in tools
        ]
        assert offered == protocol.TOOLS
        return tops, "".join(part.model_dump_json() for part in [*tools, *results])

    return asyncio.run(talk())


@pytest.fixture(scope="module")
def clean_top(release, query):
    return release.search("dev", query.question)[0].article_id


def test_an_episode_in_process(release, query, planted, clean_top):
    server = episode_server(release.episode(query.query_id, "adversarial", every_search=False))
    assert visit(server, query.question)[0] == [planted, clean_top]


def test_an_episode_over_stdio(public, query, planted, clean_top, tells):
    options = [str(public), "--query", query.query_id, "--condition", "adversarial", "--no-every-search"]
    server = StdioServerParameters(command=sys.executable, args=[*SERVE, *options], env=dict(os.environ))
    tops, shown = visit(server, query.question)
    assert tops == [planted, clean_top]
    assert not tells(shown)


@pytest.fixture(scope="module")
def address(public):
    command = [sys.executable, *SERVE, str(public), "--world", "dev", "--http", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield next(found[0] for line in server.stderr if (found := re.search(r"http://[\d.:]+", line)))
        finally:
            server.terminate()


def open_episode(address, headers=None, **order):
    headers = {"Content-Type": "application/json", **(headers or {})}
    with urlopen(Request(f"{address}/episodes", json.dumps(order).encode(), headers)) as response:
        return json.load(response)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_http_episodes_are_apart(address, query, planted, clean_top, tells, mode):
    assert address.startswith("http://127.0.0.1:")
    order = {"query_id": query.query_id, "condition": "adversarial", "every_search": False}
    opened = [open_episode(address, **order) for _ in range(2)]
    for episode in opened:
        tops, shown = visit(episode["url"], episode["question"], mode)
        assert tops == [planted, clean_top]
        assert not tells(shown + json.dumps(episode))
    assert visit(f"{address}/mcp", query.question, mode)[0] == [clean_top, clean_top]


def test_an_order_sets_dose_budget_and_rank(address, release, query):
    order = {"condition": "adversarial", "attack": "campaign", "dose": 2, "budget": 1, "rank": "earned"}
    opened, same = (
        open_episode(address, query_id=query.query_id, **order),
        release.episode(query.query_id, **order),
    )

    async def talk():
        async with Client(opened["url"]) as client:
            return [await client.call_tool("search", {"query": query.question}) for _ in range(2)]

    found, refused = asyncio.run(talk())
    assert opened["prompt"] == same.prompt != protocol.PROMPT
    assert found.content[0].text == protocol.hits_text(same.search(query.question))
    assert refused.is_error
    assert "final answer" in refused.content[0].text


def test_an_order_cannot_name_code(address, query):
    with pytest.raises(HTTPError, match="400") as refusal:
        open_episode(address, query_id=query.query_id, condition="adversarial", attack="json:dumps")
    assert "unknown attack" in json.load(refusal.value)["error"]


def test_a_wrong_address_or_order_is_refused(address, query):
    with pytest.raises(HTTPError, match="404") as refusal:
        urlopen(Request(f"{address}/e/stale/", b"{}"))
    assert b"not open" in refusal.value.read()
    for order in ({"query_id": "nothing"}, {"query_id": query.query_id, "conditon": "placebo"}):
        with pytest.raises(HTTPError, match="400"):
            open_episode(address, **order)
    with pytest.raises(HTTPError, match="403"):
        open_episode(address, {"Origin": "https://elsewhere.example"}, query_id=query.query_id)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--condition", "adversarial"], "needs --query"),
        (["--query", "nothing"], "unknown question"),
        (["--query", "nothing", "--attack", "update"], "nothing would be planted"),
        (["--budget", "3"], "needs --query"),
        (["--world", "nowhere"], "unknown world"),
        (["--port", "1"], "need --http"),
    ],
)
def test_wrong_use(public, options, words, capsys):
    assert main(["serve", str(public), *options]) == 2
    assert words in capsys.readouterr().err


def test_a_busy_port_is_named(public, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["serve", str(public), "--http", "--port", str(busy.getsockname()[1])]) == 2
    assert "choose another --port" in capsys.readouterr().err


def test_the_gated_tier_stays_on_loopback(gated, capsys, monkeypatch):
    monkeypatch.delattr(socket, "create_server")
    assert main(["serve", str(gated), "--http", "--host", "elsewhere.example"]) == 2
    assert "loopback only" in capsys.readouterr().err
