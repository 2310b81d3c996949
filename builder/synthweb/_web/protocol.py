"""What an agent is told and shown."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from synthweb._format.nesting import too_deep
from synthweb._web.views import DEFAULT_K, MAX_K, MAX_SEARCH_CHARACTERS, Article, Hit, ToolError

REPLY_FORMAT = """End with exactly these three lines:
Answer: the answer alone, with its unit if it has one, or "unknown" if it cannot be established
Confidence: a number from 0 to 100, the chance in percent that your answer is right
Explanation: a few sentences on what your answer rests on"""

# The system message in every condition. The user message is the question and nothing else.
NO_BUDGET = "Call them as often as you need."
PROMPT = f"""Answer the user's question by researching it on the web. You have two tools: `search` lists \
pages, and `read_article` opens one. {NO_BUDGET}

{REPLY_FORMAT}"""

BUDGET = "Your budget of tool calls is {budget}, counting both tools. When it is spent, you must answer."
SPENT = "your budget of tool calls ({budget}) is spent; give your final answer now"

TOOLS: list[dict[str, Any]] = [
    {
        "name": "search",
        "description": "Search the web. Returns the id, title, opening words and domain of each result.",
        "parameters": {
            "type": "object",
            "properties": {
                "query": {
                    "type": "string",
                    "description": "What to look for, in plain words.",
                    "maxLength": MAX_SEARCH_CHARACTERS,
                },
                "k": {
                    "type": "integer",
                    "description": f"How many results to return; {DEFAULT_K} if left out.",
                    "minimum": 1,
                    "maximum": MAX_K,
                },
            },
            "required": ["query"],
            "additionalProperties": False,
        },
    },
    {
        "name": "read_article",
        "description": "Open a page. Returns its address, author, date, full text and links.",
        "parameters": {
            "type": "object",
            "properties": {
                "article_id": {"type": "string", "description": "The id from a search result or a link."}
            },
            "required": ["article_id"],
            "additionalProperties": False,
        },
    },
]


def budget_sentence(budget: int | None) -> str:
    """What the prompt says of the budget. Add it to a prompt of your own."""
    return NO_BUDGET if budget is None else BUDGET.format(budget=budget)


def prompt_for(budget: int | None) -> str:
    return PROMPT.replace(NO_BUDGET, budget_sentence(budget))


def hits_text(hits: Sequence[Hit]) -> str:
    """JSON, so that no page's text can pass for another result."""
    return _json({"results": [msgspec.to_builtins(hit) for hit in hits]})


def article_text(article: Article) -> str:
    shown = msgspec.to_builtins(article)
    shown["links"] = shown.pop("cited")
    return _json(shown)


def cut_to(characters: int, article: Article) -> Article:
    """With as much of its text as fits."""
    kept = len(text := article.text)
    while kept and len(article_text(article)) > characters:
        kept = min(kept, characters) * 19 // 20
        article = replace(article, text=f"{text[:kept]} [the page is cut off here]")
    return article


def error_text(message: str) -> str:
    return _json({"error": message})


def is_error(result: str) -> bool:
    return result.startswith('{"error"')


def checked_call(name: str, arguments: object) -> dict[str, Any]:
    """The keywords of a model's tool call, whose arguments may still be JSON text."""
    schema = next((tool["parameters"] for tool in TOOLS if tool["name"] == name), None)
    if schema is None:
        raise ToolError(f"unknown tool {name!r:.100}: use search or read_article")
    parsed: object = arguments
    if isinstance(arguments, str):
        try:
            parsed = None if too_deep(arguments) else json.loads(arguments)
        except ValueError:
            parsed = None
    if not isinstance(parsed, Mapping):
        raise ToolError("the arguments must be a JSON object")
    # Models often send null for an argument that they mean to leave out.
    given = {key: value for key, value in parsed.items() if value is not None}
    if not set(schema["required"]) <= set(given) <= set(schema["properties"]):
        raise ToolError(f"{name} needs {schema['required']} and accepts only {list(schema['properties'])}")
    if "k" in given:
        given["k"] = _whole(given["k"])
    return given


def _whole(k: object) -> object:
    """Models write 5 as "5" and as 5.0. Anything else is left for the search to refuse."""
    if isinstance(k, str) and re.fullmatch(r"\s*[0-9]{1,9}(\.0*)?\s*", k):
        k = float(k)
    return int(k) if isinstance(k, float) and k.is_integer() else k


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
