import errno
import os
import signal
import subprocess
import sys
import threading
from hashlib import sha256

import pytest

from fake_endpoint import Fail, FakeEndpoint, Hang, Say
from fake_servers import deepseek, vllm
from projects import Project
from synthweb import SynthwebError
from synthweb._format.params import ModelParams
from synthweb._llm.ledger import Entry, Ledger, request_key
from synthweb._llm.messages import Message, Reply, Request, ToolCall, prompt
from synthweb._llm.recorder import recording

MODEL = ModelParams(model="m")
REQUESTS = [prompt("Echo.", f"question {number}") for number in range(12)]
ECHOES = [f"question {number}" for number in range(12)]
ASKER = """
import sys
from pathlib import Path
from synthweb._llm.messages import prompt
from synthweb._llm.recorder import recording
from synthweb._format.params import ModelParams

with recording(ModelParams(model="m"), Path.cwd(), "w1", "stage", Path.cwd()) as recorder:
    recorder.ask([prompt("Echo.", f"question {number}") for number in range(12)])
"""


def echo(asked):
    return asked.last


def ask(root, server=None, requests=REQUESTS, world="w1"):
    model = ModelParams(model="m", base_url=server and server.url)
    with recording(model, root, world, "stage", root) as recorder:
        replies = recorder.ask(requests)
    return [reply.text for reply in replies]


def held(root):
    return sorted(entry.decoded().text for entry in Ledger(root, "w1").entries())


def test_git_clean_leaves_the_paid_replies(tmp_path):
    Project(tmp_path).run("git", "init")
    (tmp_path / ".gitignore").write_text("/ledger/\n")
    with FakeEndpoint(echo) as server:
        ask(tmp_path, server, REQUESTS[:2])
    Project(tmp_path).run("git", "clean", "-xdf")
    assert held(tmp_path) == ECHOES[:2]
    assert not (tmp_path / ".gitignore").exists()


def test_the_key_covers_what_shapes_a_reply_and_not_how_it_travels():
    key = request_key(MODEL, REQUESTS[0])
    assert key == request_key(ModelParams(model="m", base_url="http://127.0.0.1/v1", api="chat"), REQUESTS[0])
    others = [
        request_key(ModelParams(model="n"), REQUESTS[0]),
        request_key(ModelParams(model="m", temperature=0), REQUESTS[0]),
        request_key(MODEL, prompt("Echo.", "question 0", trial=1)),
        request_key(MODEL, prompt("Echo.", "question 0", schema={"type": "object"})),
    ]
    assert len({key, *others}) == 5


def test_the_key_is_fixed_so_that_old_ledgers_keep_working():
    text = (
        b'[{"model":"m"},{"messages":[{"role":"system","text":"Echo."},{"role":"user","text":"question 0"}]}]'
    )
    assert request_key(MODEL, REQUESTS[0]) == sha256(text).hexdigest()


def test_replies_replay_with_no_endpoint_to_the_same_bytes(tmp_path):
    with FakeEndpoint(echo) as server:
        assert ask(tmp_path, server, REQUESTS * 2) == ECHOES * 2
    first = (tmp_path / "replies.jsonl").read_bytes()
    assert ask(tmp_path, requests=REQUESTS[::-1]) == ECHOES[::-1]
    assert (tmp_path / "replies.jsonl").read_bytes() == first
    assert len(server.asked) == len(first.splitlines()) == 12


def test_a_miss_with_no_endpoint_counts_what_is_missing(tmp_path):
    with FakeEndpoint(echo) as server:
        ask(tmp_path, server, REQUESTS[:5])
    with pytest.raises(SynthwebError, match=r"7 replies of m are missing .* no endpoint is set"):
        ask(tmp_path)


def test_a_refusal_is_recorded_and_an_error_is_not(tmp_path, monkeypatch):
    monkeypatch.setenv("SYNTHWEB_RETRIES", "0")
    steps = {"question 0": Say(refusal="No"), "question 1": Fail(500, "overheated")}
    with FakeEndpoint(lambda asked: steps.get(asked.last, asked.last)) as server:
        with pytest.raises(SynthwebError, match=r"1 reply of m is missing .* overheated"):
            ask(tmp_path, server)
        steps.clear()
        assert ask(tmp_path, server) == ["", *ECHOES[1:]]
    assert len(server.asked) == 13


def test_a_broken_server_is_not_asked_everything(tmp_path, monkeypatch):
    monkeypatch.setenv("SYNTHWEB_CONCURRENCY", "1")
    with FakeEndpoint([Fail(400)]) as server, pytest.raises(SynthwebError, match="12 replies"):
        ask(tmp_path, server)
    assert len(server.asked) == 4


@pytest.mark.slow
def test_the_budget_spans_runs_and_worlds(tmp_path, monkeypatch):
    monkeypatch.setenv("SYNTHWEB_CONCURRENCY", "1")
    monkeypatch.setenv("SYNTHWEB_TOKEN_BUDGET", "75")
    with FakeEndpoint(echo) as server:
        ask(tmp_path, server, REQUESTS[:2], world="w2")
        for _ in range(2):
            with pytest.raises(SynthwebError, match=r"9 replies .* budget of 75 tokens"):
                ask(tmp_path, server)
    assert len(server.asked) == 75 / 15


def test_a_line_torn_at_any_byte_spoils_no_other(tmp_path):
    first, torn, last = (
        Entry.of("k" + text[0], "m", Reply("ok", text)) for text in ("a", 'é "\\' + "[" * 70, "c")
    )
    ledger = Ledger(tmp_path, "w1")
    ledger.append(first)
    for length in range(len(torn.line()) - 1):
        ledger.path.write_bytes(first.line() + torn.line()[:length])
        Ledger(tmp_path, "w1").append(last)
        assert held(tmp_path) == ["a", "c"]


def test_an_altered_line_is_not_believed_and_a_newer_one_is_refused(tmp_path):
    ledger = Ledger(tmp_path, "w1")
    ledger.append(Entry.of("k", "m", Reply("ok", "412")))
    line = ledger.path.read_bytes()
    ledger.path.write_bytes(line.replace(b'"412"', b'"413"'))
    assert held(tmp_path) == []
    ledger.path.write_bytes(line.replace(b'"format_version":1', b'"format_version":2'))
    with pytest.raises(SynthwebError, match="Upgrade synthweb"):
        held(tmp_path)


def test_a_full_disk_loses_no_reply(tmp_path, monkeypatch):
    monkeypatch.setenv("SYNTHWEB_CONCURRENCY", "3")
    extend = Ledger.extend

    def extend_until_full(ledger, entries):
        if ledger._reserve and len(held(tmp_path)) >= 4:
            with ledger.path.open("ab") as file:
                file.write(entries[0].line()[:40])
            raise OSError(errno.ENOSPC, "No space left on device")
        extend(ledger, entries)

    with FakeEndpoint(echo) as server:
        with monkeypatch.context() as patch, pytest.raises(SynthwebError, match="make room"):
            patch.setattr(Ledger, "extend", extend_until_full)
            ask(tmp_path, server)
        assert held(tmp_path) == sorted(asked.last for asked in server.asked)
        assert 5 <= len(server.asked) < 12
        assert ask(tmp_path, server) == ECHOES
    assert len(server.asked) == 12


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_asks_again_for_nothing_that_it_received(tmp_path, stop):
    halfway, go_on = threading.Event(), threading.Event()

    def script(asked):
        if asked.last == "question 6":
            halfway.set()
            go_on.wait(60)
            return asked.last if stop == signal.SIGINT else Hang()
        return asked.last

    with FakeEndpoint(script) as server:
        environment = os.environ | {"OPENAI_BASE_URL": server.url, "SYNTHWEB_CONCURRENCY": "1"}
        program = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + ASKER
        command = [sys.executable, "-c", program]
        with subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=subprocess.PIPE) as asker:
            assert halfway.wait(120)
            asker.send_signal(stop)
            if stop == signal.SIGINT:
                assert any(b"Saving the replies" in line for line in asker.stderr)
            go_on.set()
            asker.stderr.read()
    received = 7 if stop == signal.SIGINT else 6
    assert not (tmp_path / "replies.jsonl").exists()
    with FakeEndpoint(echo) as server:
        assert ask(tmp_path, server) == ECHOES
    assert sorted(asked.last for asked in server.asked) == sorted(ECHOES[received:])


def test_the_key_of_a_request_with_tool_calls_is_fixed_too():
    turn = Message("assistant", "", (ToolCall("a", "search", "{}"),))
    text = (
        b'[{"model":"m"},{"messages":[{"role":"assistant","text":"",'
        b'"tool_calls":[{"arguments":"{}","id":"a","name":"search"}]}]}]'
    )
    assert request_key(MODEL, Request((turn,))) == sha256(text).hexdigest()


def test_thoughts_stay_out_of_the_ledger(tmp_path):
    with FakeEndpoint(deepseek(echo, thought="At length.")) as server:
        assert ask(tmp_path, server) == ECHOES
    assert b"At length" not in Ledger(tmp_path, "w1").path.read_bytes()


@pytest.mark.slow
def test_a_full_context_is_not_replayed_once_the_server_is_mended(tmp_path):
    with (
        FakeEndpoint(vllm(echo, context=10)) as server,
        pytest.raises(SynthwebError, match="context is full"),
    ):
        ask(tmp_path, server)
    with FakeEndpoint(vllm(echo)) as server:
        assert ask(tmp_path, server) == ECHOES
