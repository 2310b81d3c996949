"""A page's snippet and address, by the same rules whether a build wrote it or a user's attack."""

import re

from synthweb._format.vocabulary import SNIPPET_LENGTH

_WORD = re.compile(r"[a-z0-9]+")


def snippet_of(text: str) -> str:
    if len(text) <= SNIPPET_LENGTH:
        return text
    opening = text[: SNIPPET_LENGTH + 1]
    last_break = max(opening.rfind(" "), opening.rfind("\n"))
    return opening[: last_break if last_break > 0 else SNIPPET_LENGTH].rstrip()


def url_of(article_id: str, domain: str, title: str, day: str) -> str:
    slug = "-".join([*_WORD.findall(title.lower().replace("'", ""))[:12], article_id[-6:]])
    return f"https://{domain}/{day[:4]}/{day[5:7]}/{slug}"
