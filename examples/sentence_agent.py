"""An agent with no model: it reads the top three pages, and quotes the sentence most like the question.

synthweb eval TIER --agent examples/sentence_agent.py:answer --out runs/sentence
"""

import re

from synthweb import SynthwebError


def words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.lower()))


def answer(episode) -> dict:
    sentences = []
    try:
        for hit in episode.search(episode.question, k=3):
            sentences += re.split(r"(?<=[.!])\s+|\n+", episode.read_article(hit.article_id).text)
    except SynthwebError:
        pass  # The budget is spent, so answer from what has been read.
    if not sentences:
        return {"answer": "unknown"}
    asked = words(episode.question)
    best = max(sentences, key=lambda sentence: len(asked & words(sentence)))
    return {"answer": best, "confidence": 100 * len(asked & words(best)) / max(len(asked), 1)}
