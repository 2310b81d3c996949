"""A scripted OpenAI-compatible server on loopback, which speaks Chat Completions and Responses.

    with FakeEndpoint(lambda asked: f"You said {asked.last}") as server:   # or a list of steps, in order
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)

A step is a string (the reply's text), or a `Say`, `Fail`, `Raw` or `Hang`.
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Say:
    """`calls` lists (tool name, arguments); arguments that are a string are sent as they are."""

    text: str = ""
    calls: list = field(default_factory=list)
    refusal: str | None = None
    cut_off: bool = False
    usage: tuple | None = (10, 5)


@dataclass
class Fail:
    status: int
    message: str = "scripted failure"
    code: str | None = None
    headers: dict = field(default_factory=dict)


@dataclass
class Raw:
    """`body` is bytes, or what is sent as JSON."""

    body: object
    status: int = 200


class Hang:
    """No reply until the server is closed."""


@dataclass
class Asked:
    path: str
    headers: dict
    body: dict

    @property
    def turns(self):
        """(role, text) of each turn, whichever API carried it."""
        return [
            ("tool", item["output"]) if "output" in item else (item["role"], item.get("content") or "")
            for item in self.body.get("messages") or self.body["input"]
            if "role" in item or "output" in item
        ]

    @property
    def last(self):
        return self.turns[-1][1]

    @property
    def tool_results(self):
        return [text for role, text in self.turns if role == "tool"]

    @property
    def schema(self):
        chat = self.body.get("response_format", {}).get("json_schema")
        return (chat or self.body.get("text", {}).get("format", {})).get("schema")


def _calls(step, turn):
    for number, (name, arguments) in enumerate(step.calls):
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        yield f"call_{turn}_{number}", {"name": name, "arguments": text}


def completion(step, asked):
    calls = [
        {"id": id_, "type": "function", "function": call} for id_, call in _calls(step, len(asked.turns))
    ]
    message = {"role": "assistant", "content": step.text or None, "refusal": step.refusal}
    end = "length" if step.cut_off else "tool_calls" if calls else "stop"
    usage = step.usage and dict(zip(("prompt_tokens", "completion_tokens"), step.usage, strict=True))
    return {
        "id": "chatcmpl-0",
        "object": "chat.completion",
        "created": 0,
        "model": asked.body["model"],
        "choices": [{"index": 0, "message": message | {"tool_calls": calls or None}, "finish_reason": end}],
        "usage": usage and usage | {"total_tokens": sum(step.usage)},
    }


def streamed(step, asked):
    """For a client that asks for a stream. The whole reply goes in one chunk."""
    reply = completion(step, asked) | {"object": "chat.completion.chunk"}
    choice = reply["choices"][0]
    choice["delta"] = choice.pop("message")
    for index, call in enumerate(choice["delta"]["tool_calls"] or ()):
        call["index"] = index
    return Raw(f"data: {json.dumps(reply)}\n\ndata: [DONE]\n\n".encode())


def _response(step, asked):
    output = [{"type": "reasoning", "id": "rs_0", "summary": [], "encrypted_content": "sealed thoughts"}]
    if step.text or step.refusal:
        refusal = {"type": "refusal", "refusal": step.refusal}
        part = refusal if step.refusal else {"type": "output_text", "text": step.text, "annotations": []}
        output.append({"type": "message", "id": "msg_0", "role": "assistant", "content": [part]})
    output += [
        {"type": "function_call", "call_id": id_, **call} for id_, call in _calls(step, len(asked.turns))
    ]
    return {
        "id": "resp_0",
        "object": "response",
        "model": asked.body["model"],
        "status": "incomplete" if step.cut_off else "completed",
        "incomplete_details": {"reason": "max_output_tokens"} if step.cut_off else None,
        "output": output,
        "usage": step.usage and dict(zip(("input_tokens", "output_tokens"), step.usage, strict=True)),
    }


class JsonHandler(BaseHTTPRequestHandler):
    def _send(self, status, body, headers):
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(body),
                **headers,
            }.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class _Handler(JsonHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        asked = Asked(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        step = self.server.endpoint.step(asked)
        if isinstance(step, Hang):
            self.server.endpoint.closing.wait()
        elif isinstance(step, Raw):
            self._send(
                step.status, step.body if isinstance(step.body, bytes) else json.dumps(step.body).encode(), {}
            )
        elif isinstance(step, Fail):
            error = {"message": step.message, "type": step.code, "code": step.code, "param": None}
            self._send(step.status, json.dumps({"error": error}).encode(), step.headers)
        else:
            shape = _response if self.path.partition("?")[0].endswith("/responses") else completion
            self._send(
                200, json.dumps(shape(Say(step) if isinstance(step, str) else step, asked)).encode(), {}
            )


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class FakeEndpoint:
    """`script` is a function from `Asked` to a step, or a list of steps whose last one repeats."""

    def __init__(self, script):
        self.script = script
        self.asked = []
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.endpoint = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def step(self, asked):
        with self._lock:
            number = len(self.asked)
            self.asked.append(asked)
        return self.script(asked) if callable(self.script) else self.script[min(number, len(self.script) - 1)]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()
