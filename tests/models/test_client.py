import json
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from fake_endpoint import Fail, FakeEndpoint, Hang, Raw, Say
from synthweb import SynthwebError
from synthweb._format.params import ModelParams
from synthweb._llm.client import Client, Stopped, retry_after
from synthweb._llm.endpoint import Limits, find_endpoint
from synthweb._llm.messages import Message, Request, Tool, prompt

HELLO = prompt("Be brief.", "Hello")
KEY = "tok/3f9a71c2e8b44d0a9c"
both_apis = pytest.mark.parametrize("api", ["chat", "responses"])


def connect(server, api=None, limits=None, **settings):
    return Client(ModelParams(model="m", base_url=server.url, api=api, **settings), limits)


@pytest.mark.slow
@both_apis
@pytest.mark.parametrize(
    ("step", "status"),
    [
        ("Hi", "ok"),
        (Say(refusal="I will not"), "refused"),
        (Say("Half a sent", cut_off=True), "cut_off"),
        (Say(" \n"), "empty"),
        (Say("<think>hm</think>"), "empty"),
        (Fail(400, code="content_filter"), "refused"),
        (Fail(400, code="context_length_exceeded"), "cut_off"),
        (Fail(400, "temperature is not supported"), "error"),
    ],
)
def test_a_final_reply_has_its_status_and_is_asked_for_once(api, step, status):
    with FakeEndpoint([step]) as server:
        assert connect(server, api).complete(HELLO).status == status
    assert len(server.asked) == 1


@pytest.mark.slow
@both_apis
@pytest.mark.parametrize(
    "fault",
    [Fail(429), Fail(500), Raw(b'{"choices": [{'), Raw(b"\xff"), Raw(b"[]"), Raw(b'{"choices": []}')],
    ids=repr,
)
def test_a_passing_fault_is_retried_and_a_lasting_one_is_an_error(api, fault):
    with FakeEndpoint([fault, "Hi", fault]) as server:
        client = connect(server, api, Limits(retries=2))
        assert client.complete(HELLO).text == "Hi"
        assert client.complete(HELLO).status == "error"
    assert len(server.asked) == 2 + 3
    assert (client.usage.replies, client.usage.tokens) == (1, 15)


def test_a_reply_that_fills_the_cap_is_cut_off_whatever_the_server_calls_it():
    with FakeEndpoint([Say("Once upon a", usage=(10, 16))]) as server:
        assert connect(server, "responses", max_tokens=16).complete(HELLO).status == "cut_off"
        assert connect(server, "responses", max_tokens=17).complete(HELLO).status == "ok"


def test_a_hang_times_out():
    with FakeEndpoint([Hang()]) as server:
        reply = connect(server, limits=Limits(timeout=0.05, retries=1)).complete(HELLO)
    assert (reply.status, reply.detail) == ("error", "no reply within 0.05 s (SYNTHWEB_TIMEOUT)")


def test_back_off_doubles_and_honours_retry_after(monkeypatch):
    with FakeEndpoint([Fail(500), Fail(500), Fail(429, headers={"Retry-After": "90"}), "Hi"]) as server:
        client, waits = connect(server), []
        monkeypatch.setattr(client._stopping, "wait", waits.append)
        assert client.complete(HELLO).text == "Hi"
    assert waits[0] < waits[1] < 1
    assert waits[2] == 90


def test_retry_after_in_each_form():
    assert retry_after({"retry-after-ms": "1500", "retry-after": "2"}) == 1.5
    assert retry_after({"retry-after": formatdate(time.time() + 500, usegmt=True)}) == pytest.approx(
        500, abs=60
    )
    assert retry_after({"retry-after": "soon"}) == retry_after({"retry-after": "nan"}) == retry_after({}) == 0


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (Fail(429, code="insufficient_quota"), "quota"),
        (Fail(401), "OPENAI_API_KEY"),
        (Fail(404, "no such model"), "no such model"),
        (Fail(429, headers={"Retry-After": "86400"}), "86,400 s"),
    ],
)
def test_a_hopeless_fault_stops_all_requests(step, words):
    with FakeEndpoint([step, "Hi"]) as server:
        client = connect(server)
        for _ in range(2):
            with pytest.raises(Stopped, match=words):
                client.complete(HELLO)
    assert len(server.asked) == 1


@pytest.mark.parametrize("usage", [(10, 5), None])
def test_the_budget_stops_even_a_server_that_reports_no_usage(usage):
    with FakeEndpoint([Say("x" * 40, usage=usage)]) as server:
        client = connect(server, limits=Limits(token_budget=30))
        assert [client.complete(HELLO).tokens for _ in range(2)] == [15, 15]
        with pytest.raises(Stopped, match="SYNTHWEB_TOKEN_BUDGET"):
            client.complete(HELLO)
    assert len(server.asked) == 2


def test_concurrency_is_reached_and_not_passed():
    together, inside, peaks = threading.Barrier(3, timeout=30), [], []

    def script(_):
        inside.append(1)
        together.wait()
        peaks.append(len(inside))
        inside.pop()
        return "Hi"

    with FakeEndpoint(script) as server, ThreadPoolExecutor(9) as pool:
        replies = list(pool.map(connect(server, limits=Limits(concurrency=3)).complete, [HELLO] * 9))
    assert {reply.text for reply in replies} == {"Hi"}
    assert max(peaks) == 3


@both_apis
def test_a_tool_call_goes_round(api):
    tools = (Tool("search", "Find pages.", {"type": "object", "properties": {"query": {"type": "string"}}}),)
    with FakeEndpoint([Say(calls=[("search", {"query": "span"})]), "412"]) as server:
        client = connect(server, api)
        first = client.complete(Request(HELLO.messages, tools))
        (call,) = first.tool_calls
        turns = (*HELLO.messages, first.message, Message("tool", "one hit", call_id=call.id))
        assert client.complete(Request(turns, tools)).text == "412"
    assert (call.name, json.loads(call.arguments)) == ("search", {"query": "span"})
    assert server.asked[1].tool_results == ["one hit"]
    sent = json.dumps(server.asked[1].body)
    assert sent.count(call.id) == 2
    assert ("sealed thoughts" in sent) == (api == "responses")


def test_only_chosen_settings_are_sent_and_the_token_cap_takes_the_servers_name():
    refusal = Fail(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    with FakeEndpoint(lambda asked: refusal if "max_tokens" in asked.body else "Hi") as server:
        connect(server).complete(HELLO)
        assert connect(server, max_tokens=50, temperature=0).complete(HELLO).text == "Hi"
    assert set(server.asked[0].body) == {"model", "messages"}
    assert (server.asked[-1].body["max_completion_tokens"], server.asked[-1].body["temperature"]) == (50, 0)


@pytest.mark.slow
@both_apis
@pytest.mark.parametrize(
    "step",
    [
        f"Your key is {KEY}",
        Say(refusal=KEY),
        Say(calls=[("search", {"query": KEY})]),
        Raw(KEY.encode()),
        *(Fail(status, "x" * 285 + KEY) for status in (400, 401, 404, 500)),
    ],
)
def test_an_echoed_key_is_never_passed_on(api, step, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY + "\n")
    with FakeEndpoint([step]) as server:
        client = connect(server, api, Limits(retries=0))
        try:
            seen = repr(client.complete(HELLO))
        except Stopped as error:
            seen = "".join(traceback.format_exception(error))
    assert server.asked[0].headers["authorization"] == f"Bearer {KEY}"
    assert KEY[:9] not in seen + repr(client.endpoint)


def test_a_placeholder_key_does_not_eat_the_reply(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "x")
    with FakeEndpoint(["six x seven"]) as server:
        assert connect(server).complete(HELLO).text == "six x seven"


def test_with_neither_key_nor_address_there_is_no_endpoint(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "")
    assert find_endpoint() is None
    with pytest.raises(SynthwebError, match="no endpoint is set"):
        Client(ModelParams(model="m"))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OPENAI_BASE_URL", "127.0.0.1:8000"),
        ("OPENAI_BASE_URL", "http://127.0.0.1:port/v1"),
        ("OPENAI_API_KEY", "two words"),
        ("SYNTHWEB_CONCURRENCY", "0"),
        ("SYNTHWEB_TIMEOUT", "nan"),
        ("SYNTHWEB_TOKEN_BUDGET", "lots"),
    ],
)
def test_a_bad_variable_is_named(name, value, monkeypatch):
    monkeypatch.setenv(name, value)
    with pytest.raises(SynthwebError, match=name):
        find_endpoint(), Limits.from_environment()
