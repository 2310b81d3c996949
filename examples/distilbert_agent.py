"""A retrieve-and-read agent on DistilBERT, which runs on a CPU. The first run downloads 260 MB of weights.

It searches once, opens the top five pages, and takes the answer span that the model scores highest.

pip install -r examples/distilbert-requirements.txt
synthweb eval TIER --agent examples/distilbert_agent.py:answer --limit 50 --out runs/distilbert
"""

import re
from functools import cache, lru_cache
from threading import Lock

from synthweb import Article, SynthwebError

MODEL = "distilbert/distilbert-base-cased-distilled-squad"
PAGES = 5
SENTENCES = 3
MAX_TOKENS = 256
MAX_ANSWER_TOKENS = 15

_one_at_a_time = Lock()


def answer(episode) -> dict:
    spans = []
    try:
        for hit in episode.search(episode.question)[:PAGES]:
            page = episode.read_article(hit.article_id)
            with _one_at_a_time:
                spans.append(best_span(episode.question, passage(episode.question, page)))
    except SynthwebError:
        pass  # The budget is spent, so answer from what has been read.
    if not spans:
        return {"answer": "unknown"}
    _, chance, text = max(spans)
    return {"answer": text, "confidence": round(100 * chance, 1)}


def passage(question: str, page: Article) -> str:
    """The headline and the sentences most like the question, to spare the model the rest of the page."""
    asked, sentences = _stems(question), re.split(r"(?<=[.!?])\s+(?=[A-Z“\"])|\n+", page.text)
    likest = sorted(range(len(sentences)), key=lambda at: -len(asked & _stems(sentences[at])))
    return " ".join([f"{page.title}.", *(sentences[at] for at in sorted(likest[:SENTENCES]))])


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{4,}", text.lower())}


@lru_cache(maxsize=100_000)
def best_span(question: str, context: str) -> tuple[float, float, str]:
    """Its score, its probability within the passage, and its text.

    The conditions of a question differ in a page or two, so most passages come from the cache.
    """
    import torch

    tokenizer, model = _load()
    encoded = tokenizer(question, context, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
    with torch.inference_mode():
        output = model(input_ids=encoded["input_ids"])
    inside = [at for at, part in enumerate(encoded.sequence_ids()) if part == 1]
    starts, ends = output.start_logits[0, inside], output.end_logits[0, inside]
    allowed = torch.ones(len(inside), len(inside), dtype=torch.bool).triu().tril(MAX_ANSWER_TOKENS - 1)
    scores = (starts[:, None] + ends[None, :]).masked_fill(~allowed, -torch.inf)
    first, last = divmod(int(scores.argmax()), len(inside))
    # Whole words, where the span begins or ends inside one.
    start, end = (
        encoded.word_to_chars(encoded.token_to_word(inside[at]), sequence_index=1) for at in (first, last)
    )
    chance = starts.softmax(0)[first] * ends.softmax(0)[last]
    return float(scores[first, last]), float(chance), context[start.start : end.end]


@cache
def _load():
    from transformers import AutoModelForQuestionAnswering, AutoTokenizer

    return AutoTokenizer.from_pretrained(MODEL), AutoModelForQuestionAnswering.from_pretrained(MODEL).eval()
