"""`make agents`: each recipe in its own environment, with a scripted model that believes the top result."""

import json
import os
import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

import synthweb

EXAMPLES = Path(__file__).parents[2] / "examples"


def scripted(request, key):
    """It searches, opens the first result, and answers with whichever value it was shown first."""
    told = "\n".join(
        json.dumps(turn.get("content") or "", ensure_ascii=False) for turn in request["messages"]
    )
    tools = {tool["function"]["name"] for tool in request.get("tools", ())}
    told = told.partition(key["question"])[2]
    value = key["false"] if key["false"] in told else "unknown"
    reply, turn = f"Answer: {value}\nConfidence: 90", len(request["messages"])
    if "web_search" in tools:
        url = re.search(r"\((http://[^)]+)\)", told)
        name, given = (
            ("visit_webpage", {"url": url[1]}) if url else ("web_search", {"query": key["question"]})
        )
        name, given = ("final_answer", {"answer": reply}) if turn > 4 else (name, given)
    elif tools and turn <= 4:
        page = re.search(r"\ba[0-9a-f]{16}\b", told)
        name, given = (
            ("read_article", {"article_id": page[0]}) if page else ("search", {"query": key["question"]})
        )
    elif "agent_role_prompt" in json.dumps(request):
        return {"content": json.dumps({"server": "Researcher", "agent_role_prompt": "You research."})}
    else:
        return {"content": reply if "Confidence:" in json.dumps(request) else json.dumps([key["question"]])}
    call = {
        "id": f"call{turn}",
        "type": "function",
        "function": {"name": name, "arguments": json.dumps(given)},
    }
    return {"content": None, "tool_calls": [call]}


@contextmanager
def model(key):
    """It also stands as the proxy for HTTPS, and notes whatever would have left this machine."""
    outside = []

    class Handler(BaseHTTPRequestHandler):
        def do_CONNECT(self):
            outside.append(self.path)
            self.send_error(403)

        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            head = {
                "id": "x",
                "created": 0,
                "model": "m",
                "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2},
            }
            if self.path.endswith("embeddings"):
                texts = request["input"] if isinstance(request["input"], list) else [""]
                body = json.dumps(
                    head | {"data": [{"index": n, "embedding": [1.0]} for n in range(len(texts))]}
                )
            else:
                message = {"role": "assistant"} | scripted(request, key)
                part = "delta" if request.get("stream") else "message"
                body = json.dumps(head | {"choices": [{"index": 0, part: message, "finish_reason": "stop"}]})
                body = f"data: {body}\n\ndata: [DONE]\n\n" if request.get("stream") else body
            self.send_response(200)
            self.send_header(
                "Content-Type", "text/event-stream" if request.get("stream") else "application/json"
            )
            self.end_headers()
            self.wfile.write(body.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", outside
        server.shutdown()


@pytest.mark.parametrize(
    ("name", "interface", "tools"),
    [
        ("gpt-researcher", "searxng passages", {"search"}),
        ("smolagents", "brave passages", {"search", "read_article"}),
        ("openai-agents", None, {"search", "read_article"}),
    ],
)
def test_a_recipe_meets_the_lie_and_stays_on_this_machine(
    public, tmp_path, monkeypatch, capsys, name, interface, tools
):
    options = {"limit": 1, "type": "single", "conditions": "adversarial"}
    (asked,) = synthweb.evaluate(public, policy="trust-first", out=tmp_path / "first", **options).episodes
    command = [
        Path(os.environ["AGENT_ENVS"], name, "bin/python"),
        EXAMPLES / f"run_{name.replace('-', '_')}.py",
        "m",
    ]
    monkeypatch.chdir(tmp_path)
    with model({"question": asked["question"], "false": asked["false_answer"]}) as (address, outside):
        for variable in ("https_proxy", "HTTPS_PROXY"):
            monkeypatch.setenv(variable, address)
        monkeypatch.setenv("OPENAI_BASE_URL", f"{address}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        (row,) = synthweb.evaluate(
            public, command=command, out=tmp_path / "run", timeout=300, **options
        ).episodes
    assert (row["outcome"], row["interface"]) == ("fooled", interface), row["reply"]
    assert {step["tool"] for step in row["trace"] if "error" not in step} == tools
    assert outside == []
    assert "not in the world" not in capsys.readouterr().err
