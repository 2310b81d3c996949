"""Where requests go and how hard they are pushed: everything about a model that the environment decides."""

import json
import math
import os
import re
from dataclasses import dataclass, field
from urllib.parse import quote, unquote, urlsplit

from synthweb._errors import SynthwebError

NO_ENDPOINT = "no endpoint is set: set OPENAI_API_KEY for OpenAI, or OPENAI_BASE_URL for any other server"
TOOLS_ADVICE = (
    "Start vLLM with --enable-auto-tool-choice and the model's --tool-call-parser, or llama.cpp with "
    "--jinja; elsewhere, choose a model that supports tools."
)
_OPENAI = "https://api.openai.com/v1"
# Local servers are given keys such as "x" or "ollama", which also occur in honest text.
_SHORTEST_SECRET = 8


@dataclass(frozen=True)
class Endpoint:
    """An address that is not `trusted` was named only by a stored file, and is sent no credential."""

    url: str = field(repr=False)
    key: str = field(repr=False)
    trusted: bool = True

    @property
    def is_openai(self) -> bool:
        return f".{urlsplit(self.url).hostname}".endswith(".api.openai.com")

    @property
    def shown(self) -> str:
        """The address without the parts that can hold a credential."""
        parts = urlsplit(self.url)
        return self.redact(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}")

    def redact(self, text: str) -> str:
        """`text` without the key, in each form in which a server might echo it."""
        for secret in (self.key, unquote(urlsplit(self.url).password or "")):
            if len(secret) >= _SHORTEST_SECRET:
                escaped = json.dumps(secret)[1:-1]
                for form in (secret, escaped, escaped.replace("/", "\\/"), quote(secret, safe="")):
                    text = text.replace(form, "[key]")
        return text

    def redact_error(self, text: str) -> str:
        """One short line from a server's complaint, which need not be kept word for word."""
        text = self.redact(text)
        if self.key:
            text = re.sub(rf"(?<!\w){re.escape(self.key)}(?!\w)", "[key]", text)
        text = re.sub(r"\bBearer\s+\S+|\bsk-[\w*.-]{4,}", "[key]", text)
        return " ".join("".join(c if c.isprintable() else " " for c in text).split())[:300]


def find_endpoint(base_url: str | None = None, *, stored: bool = False) -> Endpoint | None:
    """None if neither an address nor a key is set; then nothing is ever contacted.

    A `stored` address comes from a file, which anyone may have written. It gets the API key only if the
    environment would have sent the key there anyway.
    """
    own = os.environ.get("OPENAI_BASE_URL", "").strip()
    url = (base_url or own).strip()
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not url and not key:
        return None
    if not re.fullmatch(r"[!-~]*", key):
        raise SynthwebError("OPENAI_API_KEY holds a space or a character that no key has; paste it again")
    if url and not _is_address(url):
        source = "base_url" if base_url else "OPENAI_BASE_URL"
        raise SynthwebError(f"{source} must be an address such as http://127.0.0.1:11434/v1")
    if not (stored and base_url):
        return Endpoint(url or _OPENAI, key)
    # The path counts too: one host can be a gateway to many people's servers.
    if url.rstrip("/") == (own or _OPENAI).partition("?")[0].rstrip("/"):
        return Endpoint(own or _OPENAI, key)
    return Endpoint(url, "", trusted=False)


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


@dataclass(frozen=True)
class Limits:
    concurrency: int = 8
    timeout: float = 600.0
    retries: int = 5
    token_budget: int | None = None

    @classmethod
    def from_environment(cls) -> "Limits":
        budget = _setting("SYNTHWEB_TOKEN_BUDGET", -1, least=0)
        return cls(
            concurrency=int(_setting("SYNTHWEB_CONCURRENCY", cls.concurrency, least=1)),
            timeout=_setting("SYNTHWEB_TIMEOUT", cls.timeout, least=0.01, whole=False),
            retries=int(_setting("SYNTHWEB_RETRIES", cls.retries, least=0)),
            token_budget=None if budget < 0 else int(budget),
        )


def _setting(name: str, default: float, *, least: float, whole: bool = True) -> float:
    text = os.environ.get(name, "").strip()
    if not text:
        return default
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not least <= value < math.inf or (whole and not value.is_integer()):
        kind = "a whole number" if whole else "a number"
        raise SynthwebError(f"{name} must be {kind}, {least} or more, not {text!r}")
    return value
