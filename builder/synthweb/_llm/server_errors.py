"""What a server's error means. Servers agree on neither its shape nor its status, so the words count too."""

import re
from dataclasses import dataclass
from typing import Literal

Meaning = Literal["quota", "key", "refused", "context", "no_tools", "not_served", "passing", "rejected"]

_REFUSAL_CODES = {
    "content_filter",
    "content_policy_violation",
    "invalid_prompt",
    "bio_policy",
    "cyber_policy",
}
_CONTEXT_CODES = {"context_length_exceeded", "exceed_context_size_error"}
_WRONG_KEY = re.compile(r"API key (not valid|expired)|pass a valid API key|Incorrect API key", re.IGNORECASE)
_FLAGGED = re.compile(
    r"requires moderation|(input|prompt|content|request) was flagged|violating our usage polic"
    r"|blocked by (\w+ )?(content filter|guardrail)|content management policy",
    re.IGNORECASE,
)
_CONTEXT_FULL = re.compile(
    r"maximum (context|model|prompt) length|context length is only|(prompt|input) is too long"
    r"|exceeds the (available )?context|exceeds the maximum number of tokens"
    r"|max_tokens must be at least 1, got|exceed context limit|too many input tokens"
    r"|input tokens exceed",
    re.IGNORECASE,
)
_NO_TOOLS = re.compile(
    r"--enable-auto-tool-choice|--jinja|does not support tools|that support tool use", re.IGNORECASE
)


@dataclass
class ServerError(Exception):
    """`words` are the server's own, and may quote the API key. `wait` is the pause that it asks for."""

    status: int
    words: str
    codes: frozenset[str] = frozenset()
    flagged: bool = False
    wait: float = 0.0

    @classmethod
    def of(cls, status: int, body: object, wait: float = 0.0) -> "ServerError":
        """From the decoded body. An error inside a 200 goes by the status that it names, if it names one."""
        # Gemini wraps its error in a list, and older vLLM does not wrap it at all.
        body = body[0] if isinstance(body, list) and body else body
        error = (body.get("error") or body) if isinstance(body, dict) else body
        if not isinstance(error, dict):
            return cls(status, str(error or ""), wait=wait)
        code, more = str(error.get("code")), error.get("metadata")
        more = more if isinstance(more, dict) else {}
        if status == 200 and re.fullmatch(r"[45][0-9][0-9]", code):
            status = int(code)
        # OpenRouter's message may be only "Provider returned error", with the reason in `raw`.
        words = ": ".join(str(part) for part in (error.get("message", error), more.get("raw")) if part)
        return cls(status, words, frozenset({code, str(error.get("type"))}), "flagged_input" in more, wait)

    @property
    def meaning(self) -> Meaning:
        status, words = self.status, self.words
        if status == 402 or "insufficient_quota" in self.codes:
            return "quota"
        if status == 401 or (status == 400 and _WRONG_KEY.search(words)):
            return "key"
        if (
            self.flagged
            or self.codes & _REFUSAL_CODES
            or (status in (200, 400, 403) and _FLAGGED.search(words))
        ):
            return "refused"
        # A rate limit, too, can speak of a maximum number of tokens.
        if self.codes & _CONTEXT_CODES or (status != 429 and _CONTEXT_FULL.search(words)):
            return "context"
        if _NO_TOOLS.search(words):
            return "no_tools"
        if status in (403, 404, 405):
            return "not_served"
        return "passing" if status in (200, 408, 409, 429) or status >= 500 else "rejected"
