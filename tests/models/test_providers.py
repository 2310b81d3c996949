"""Where the API key goes, and each provider's own way of saying things."""

import pytest

from fake_endpoint import Fail, FakeEndpoint, Raw
from synthweb import SynthwebError
from synthweb._format.params import ModelParams
from synthweb._llm.client import Client
from synthweb._llm.endpoint import find_endpoint
from synthweb._llm.messages import CONTEXT_FULL, prompt
from synthweb._llm.recorder import recording

HELLO = prompt("Be brief.", "Hello")
KEY = "tok-3f9a71c2e8b44d0a9c"


def build_with(address, root):
    """As a stage asks, when params.yaml has this `base_url`."""
    with recording(ModelParams(model="m", base_url=address), root, "w", "stage", root) as recorder:
        recorder.ask([HELLO])


def answer(step, api=None):
    with FakeEndpoint([step]) as server:
        return Client(ModelParams(model="m", base_url=server.url, api=api)).complete(HELLO)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("exported", "sent"), [("", False), ("{}/other", False), ("{}", True), ("{}/?api-version=1", True)]
)
def test_the_key_follows_a_stored_address_only_if_the_user_gave_it_too(tmp_path, monkeypatch, exported, sent):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway-Key: {KEY}")
    with FakeEndpoint(["Hi"]) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", exported.format(server.url))
        build_with(server.url, tmp_path)
    (asked,) = server.asked
    assert (KEY in str(asked), KEY in asked.headers["authorization"]) == (sent, sent)


def test_a_server_that_wanted_the_key_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with FakeEndpoint([Fail(401)]) as server, pytest.raises(SynthwebError, match="set OPENAI_BASE_URL to"):
        build_with(server.url, tmp_path)


def test_a_stored_address_of_openai_gets_no_other_providers_key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert find_endpoint("https://api.openai.com/v1/", stored=True).key == KEY
    monkeypatch.setenv("OPENAI_BASE_URL", "https://llm.example/v1")
    assert find_endpoint("https://api.openai.com/v1/", stored=True).key == ""


@pytest.mark.parametrize(("api", "path"), [("chat", "chat/completions"), ("responses", "responses")])
def test_azures_version_stays_after_the_path(monkeypatch, api, path):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with FakeEndpoint(["Hi"]) as server:
        model = ModelParams(model="m", base_url=f"{server.url}?api-version=2025-04-01-preview", api=api)
        assert Client(model).complete(HELLO).text == "Hi"
    (asked,) = server.asked
    assert (asked.path, asked.headers["api-key"]) == (f"/v1/{path}?api-version=2025-04-01-preview", KEY)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "status"),
    [
        (Fail(400, "Not allowed.", "cyber_policy"), "refused"),
        (Fail(400, "Not allowed.", "bio_policy"), "refused"),
        (Fail(400, "Your prompt was flagged as potentially violating our usage policy."), "refused"),
        (Fail(400, "Output blocked by content filtering policy", "invalid_request_error"), "refused"),
        (Fail(400, "input length and `max_tokens` exceed context limit: 9 + 9 > 10"), "cut_off"),
        (Raw({"message": "Input is too long for requested model."}, 400), "cut_off"),
        (Raw({"message": "Too many input tokens. Max input tokens: 8192"}, 400), "cut_off"),
        (Fail(400, "Input tokens exceed the configured limit of 10 tokens."), "cut_off"),
        (Fail(400, "The parameter `temperature` is blocked for this model."), "error"),
    ],
)
def test_a_refusal_or_a_full_context_is_known_in_each_providers_words(step, status):
    reply = answer(step)
    assert (reply.status, reply.detail.startswith(CONTEXT_FULL)) == (status, status == "cut_off")


@pytest.mark.parametrize(
    ("end", "status"),
    [
        ("refusal", "refused"),
        ("guardrail_intervened", "refused"),
        ("model_context_window_exceeded", "cut_off"),
    ],
)
def test_a_reply_that_was_stopped_is_no_answer(end, status):
    assert (
        answer(Raw({"choices": [{"message": {"content": "It is"}, "finish_reason": end}]})).status == status
    )


@pytest.mark.parametrize(
    ("phases", "status", "text"),
    [
        (["commentary", "final_answer"], "ok", "Answer: 1"),
        ([None, None], "ok", "Answer: 0\n\nAnswer: 1"),
        (["commentary"], "empty", ""),
    ],
)
def test_commentary_is_no_part_of_the_answer(phases, status, text):
    output = [
        {"type": "message", "phase": phase, "content": [{"type": "output_text", "text": f"Answer: {number}"}]}
        for number, phase in enumerate(phases)
    ]
    reply = answer(Raw({"status": "completed", "output": output}), "responses")
    assert (reply.status, reply.text) == (status, text)
