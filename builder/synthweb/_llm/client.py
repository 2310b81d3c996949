"""The one client through which writer, filter, agent and judge reach an OpenAI-compatible endpoint."""

import os
import random
import re
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import parse_qsl

import msgspec
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from synthweb._errors import SynthwebError
from synthweb._format.nesting import MAX_NESTING, too_deep
from synthweb._format.params import ModelParams
from synthweb._llm import replies, wire
from synthweb._llm.endpoint import NO_ENDPOINT, TOOLS_ADVICE, Endpoint, Limits, find_endpoint
from synthweb._llm.messages import CONTEXT_FULL, Reply, Request, rough_tokens
from synthweb._llm.server_errors import ServerError

_FIRST_WAIT = 0.5
_LONGEST_BACKOFF = 30.0
_LONGEST_RETRY_AFTER = 600.0


class Stopped(SynthwebError):
    """No further request can succeed: a wrong key or model, an exhausted quota, a spent budget."""


@dataclass
class Usage:
    replies: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __str__(self) -> str:
        return f"{self.replies:,} replies, {self.input_tokens:,} tokens in, {self.output_tokens:,} out"


class _Transient(Exception):
    def __init__(self, detail: str, wait: float = 0.0) -> None:
        self.detail, self.wait = detail, wait


class Client:
    """Safe to share between threads; at most `limits.concurrency` requests are in flight.

    `spent` is the number of tokens that already count against the budget. With `stored`, `model` comes from
    a file, and not from the user's own arguments.
    """

    def __init__(
        self, model: ModelParams, limits: Limits | None = None, *, spent: int = 0, stored: bool = False
    ) -> None:
        endpoint = find_endpoint(model.base_url, stored=stored)
        if endpoint is None:
            raise SynthwebError(f"cannot ask {model.model}: {NO_ENDPOINT}")
        self.model = model
        self.endpoint = endpoint
        self.limits = limits or Limits.from_environment()
        self.usage = Usage()
        self.api = model.api or ("responses" if endpoint.is_openai else "chat")
        self._spent = spent
        self._limit_name = "max_completion_tokens" if endpoint.is_openai else "max_tokens"
        self._takes_schema = True
        self._slots = threading.BoundedSemaphore(self.limits.concurrency)
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._why_stopped = ""
        self._openai = _connection(endpoint, self.limits.timeout)

    def complete(self, request: Request) -> Reply:
        """One reply, after any retries. Raises `Stopped`; any other failure is the reply's `status`."""
        retrying = Retrying(
            retry=retry_if_exception_type(_Transient),
            stop=stop_after_attempt(self.limits.retries + 1),
            wait=_pause,
            sleep=self._stopping.wait,  # type: ignore[arg-type]
            before=lambda _: self._check_may_ask(),
            reraise=True,
        )
        try:
            with self._slots:
                return retrying(self._ask, request)
        except _Transient as failure:
            return Reply("error", detail=self.endpoint.redact_error(failure.detail))

    def stop(self, why: str = "stopped") -> Stopped:
        """Send nothing more, and end every back-off. Requests in flight still return their replies."""
        self._why_stopped = self._why_stopped or why
        self._stopping.set()
        return Stopped(self._why_stopped)

    def _check_may_ask(self) -> None:
        budget = self.limits.token_budget
        if budget is not None and self._spent + self.usage.tokens >= budget:
            self.stop(f"the budget of {budget:,} tokens is spent; raise SYNTHWEB_TOKEN_BUDGET to go on")
        if self._stopping.is_set():
            raise Stopped(self._why_stopped)

    def _count(self, request: Request, reply: Reply) -> Reply:
        if not reply.tokens:
            reply = msgspec.structs.replace(
                reply,
                input_tokens=sum(rough_tokens(message.text) for message in request.messages),
                output_tokens=rough_tokens(reply.text),
            )
        with self._lock:
            self.usage.replies += 1
            self.usage.input_tokens += reply.input_tokens
            self.usage.output_tokens += reply.output_tokens
        return reply

    def _ask(self, request: Request) -> Reply:
        """One try, in the plainest form that this server has been found to need."""
        if request.schema and not self._takes_schema:
            request = wire.with_schema_in_words(request)
        limit_name = self._limit_name
        try:
            return self._count(request, self._send(request, limit_name))
        except ServerError as error:
            failure = error
        # Outside the `except` block, so that no traceback carries the server's own words.
        if failure.meaning != "rejected":
            return self._judge(failure)
        capped = self.api == "chat" and self.model.max_tokens and limit_name == "max_tokens"
        if capped and "max_completion_tokens" in failure.words:
            self._limit_name = "max_completion_tokens"
            return self._ask(request)
        if request.no_calls:
            return self._ask(msgspec.structs.replace(request, no_calls=False))
        if request.schema:
            # Each server has its own words for having no structured outputs, so the test is to ask without.
            reply = self._ask(wire.with_schema_in_words(request))
            if reply.status != "error":
                self._takes_schema = False
            return reply
        return self._judge(failure)

    def _send(self, request: Request, limit_name: str) -> Reply:
        import openai

        try:
            if self.api == "responses":
                body = wire.responses_body(self.model, request)
                content = self._openai.responses.with_raw_response.create(**body).content
            else:
                body = wire.chat_body(self.model, request, limit_name)
                content = self._openai.chat.completions.with_raw_response.create(**body).content
        except openai.APITimeoutError:
            raise _Transient(f"no reply within {self.limits.timeout:g} s (SYNTHWEB_TIMEOUT)") from None
        except openai.APIConnectionError:
            raise _Transient(f"cannot reach {self.endpoint.shown}; is the server running?") from None
        except openai.APIStatusError as error:
            said = self._decoded(error.response.content) or error.response.text
            raise ServerError.of(error.status_code, said, retry_after(error.response.headers)) from None
        if too_deep(content):
            raise _Transient(f"{self.endpoint.shown} sent a reply that nests more than {MAX_NESTING} deep")
        read = replies.responses_reply if self.api == "responses" else replies.chat_reply
        try:
            reply = read(self._decoded(content), self.model.max_tokens)
        except msgspec.MsgspecError:
            raise _Transient(f"{self.endpoint.shown} sent a malformed reply") from None
        # Reasoning is wanted back only where there are tools, and would otherwise swell the ledger.
        return reply if request.tools else msgspec.structs.replace(reply, echo={})

    def _decoded(self, content: bytes) -> object:
        """The JSON of a body, without the API key. None if it is not JSON, or is nested beyond reason."""
        try:
            return None if too_deep(content) else self._redacted(msgspec.json.decode(content))
        except (msgspec.MsgspecError, UnicodeDecodeError):
            return None

    def _redacted(self, node: object) -> object:
        if isinstance(node, dict):
            return {self.endpoint.redact(name): self._redacted(value) for name, value in node.items()}
        if isinstance(node, list):
            return [self._redacted(value) for value in node]
        return self.endpoint.redact(node) if isinstance(node, str) else node

    def _judge(self, failure: ServerError) -> Reply:
        """Stop, try again, or give up on this request alone."""
        where, name = self.endpoint.shown, self.model.model
        detail = f"HTTP {failure.status}: {self.endpoint.redact_error(failure.words)}"
        match failure.meaning:
            case "quota":
                why = f"the quota at {where} is exhausted (insufficient_quota); add credit and run again"
            case "key" if not self.endpoint.trusted:
                why = (
                    f"{where} wants a key, and OPENAI_API_KEY is not sent to an address that only "
                    "params.yaml names; if you trust it, set OPENAI_BASE_URL to the same address"
                )
            case "key":
                # Servers quote part of a wrong key, so their words are left out.
                why = f"{where} did not accept the key (HTTP {failure.status}); check OPENAI_API_KEY"
            case "no_tools":
                why = f"{where} does not let {name} call tools ({detail}). {TOOLS_ADVICE}"
            case "not_served":
                why = (
                    f"{where} does not serve {name} by the {self.api} API ({detail}); check the model's "
                    "name, `api`, and that the address ends as the server expects, often in /v1"
                )
            case "passing" if failure.wait > _LONGEST_RETRY_AFTER:
                why = f"{where} asks for a pause of {failure.wait:,.0f} s ({detail}); run again later"
            case "passing":
                raise _Transient(detail, failure.wait)
            case "refused":
                return Reply("refused", detail=detail)
            case "context":
                return Reply("cut_off", detail=f"{CONTEXT_FULL} ({detail})")
            case "rejected":
                return Reply("error", detail=detail)
        raise self.stop(why)


def _connection(endpoint: Endpoint, timeout: float) -> Any:
    import openai

    url, _, query = endpoint.url.partition("?")
    arguments = dict(parse_qsl(query, keep_blank_values=True))
    # Azure's dated API looks for the key under a name of its own.
    headers: dict[str, Any] = {"api-key": endpoint.key} if "api-version" in arguments and endpoint.key else {}
    if not endpoint.trusted:
        custom = re.findall(r"(?m)^\s*(.+?)\s*:", os.environ.get("OPENAI_CUSTOM_HEADERS", ""))
        headers = dict.fromkeys([*custom, "OpenAI-Organization", "OpenAI-Project"], openai.omit)
    return openai.OpenAI(
        base_url=url,
        api_key=endpoint.key or "none",
        default_query=arguments,
        default_headers=headers,
        timeout=timeout,
        max_retries=0,  # The package's own retries cannot be interrupted, and do not cover a garbled reply.
    )


def _pause(state: Any) -> float:
    backoff = wait_exponential(_FIRST_WAIT, _LONGEST_BACKOFF)(state) * random.uniform(0.75, 1)
    return float(max(state.outcome.exception().wait, backoff))


def retry_after(headers: Mapping[str, str]) -> float:
    """Seconds that the server asks us to wait; 0 if it does not say."""
    for name, scale in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        try:
            return max(0.0, float(headers[name]) * scale)
        except (KeyError, ValueError):
            continue
    try:
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    except (KeyError, ValueError):
        return 0.0
