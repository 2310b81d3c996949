"""Searches per CPU second: ours against stock rank-bm25 plus a stock LlamaIndex index, and bm25s.

Every engine gets the same terms, vectors and questions, is asked one question at a time for 10 hits, and sees
no question twice. The time includes tokenising and embedding the question, but not building an index or
loading compiled code. The engines take turns, so that a change in the machine's pace falls on all alike.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product

import bm25s
import numpy as np
from llama_index.core import VectorStoreIndex
from llama_index.core.embeddings import BaseEmbedding
from llama_index.core.schema import TextNode
from rank_bm25 import BM25Okapi

from benchmarks.commands import WORLD, measure, project
from benchmarks.figures import Figure, report
from synthweb._build.pipeline.workspace import Workspace
from synthweb._format.records import CorpusPage
from synthweb._web.search.embedding import load_embedder
from synthweb._web.search.fusion import RANK_OFFSET
from synthweb._web.search.index import Index
from synthweb._web.search.pace import compile_now
from synthweb._web.search.terms import page_terms, terms
from synthweb._web.world import World

K = 10
TURNS = 4
Engine = Callable[[str], Sequence[object]]


class SameEmbedding(BaseEmbedding):
    def _get_query_embedding(self, query: str) -> list[float]:
        return load_embedder("wordllama").embed([query])[0].astype(float).tolist()

    def _get_text_embedding(self, text: str) -> list[float]:
        return self._get_query_embedding(text)

    async def _aget_query_embedding(self, query: str) -> list[float]:
        return self._get_query_embedding(query)


def stock_hybrid(documents: list[list[str]], titles: list[str], vectors: np.ndarray) -> Engine:
    lexical = BM25Okapi(documents)
    rows = [str(row) for row in range(len(documents))]
    nodes = [
        TextNode(id_=row, text=title, embedding=vector.tolist())
        for row, title, vector in zip(rows, titles, vectors, strict=True)
    ]
    dense = VectorStoreIndex(nodes, embed_model=SameEmbedding()).as_retriever(similarity_top_k=K)

    def search(text: str) -> list[tuple[str, int]]:
        fused: Counter[str] = Counter()
        for ranking in (
            lexical.get_top_n(terms(text), rows, K),
            [hit.node_id for hit in dense.retrieve(text)],
        ):
            fused.update({row: 1 / (RANK_OFFSET + rank) for rank, row in enumerate(ranking, start=1)})
        return fused.most_common(K)

    return search


def stock_bm25s(documents: list[list[str]]) -> Engine:
    engine = bm25s.BM25()
    engine.index(documents, show_progress=False)
    return lambda text: engine.retrieve([terms(text)], k=K, show_progress=False).documents[0]


def lexical_half(index: Index) -> Engine:
    def search(text: str) -> np.ndarray:
        scores = index.lexical.narrowed(terms(text), compiled=True)
        rows = np.flatnonzero(scores >= np.partition(scores, -K)[-K])
        return rows[np.argsort(-scores[rows])[:K]]

    return search


def rates(engines: list[Engine], questions: list[str], seconds: float) -> list[float]:
    """In each turn, one question warms an engine up. The rest are timed until they or the seconds run out."""
    done, spent = np.zeros(len(engines)), np.zeros(len(engines))
    for turn, (number, search) in product(range(TURNS), enumerate(engines)):
        first, *timed = questions[turn::TURNS]
        if len(search(first)) != K:
            raise SystemExit(f"an engine gave fewer than {K} hits for {first!r}")
        start, count = time.process_time(), 0
        while count < len(timed) and time.process_time() - start < seconds / TURNS:
            search(timed[count])
            count += 1
        spent[number] += time.process_time() - start
        done[number] += count
    return (done / spent).tolist()


def figures(articles: int, seconds: float) -> Iterator[Figure]:
    compile_now()
    with project(articles) as root:
        measure("dvc", "repro", "contamination", cwd=root)
        world = World(Workspace(root, {WORLD: "dev"}), WORLD, cache=False)
        questions = [query.question for query in world.queries().values()]
        pages, index = world.columns(CorpusPage, "title", "domain", "text"), world.index()
    documents = [page_terms(*page) for page in pages]
    engines = {
        "our hybrid search": lambda text: world.search(text, K),
        "rank-bm25 and LlamaIndex": stock_hybrid(documents, [page[0] for page in pages], index.vectors),
        "our lexical half": lexical_half(index),
        "bm25s": stock_bm25s(documents),
    }
    size, measured = f"{articles:,} articles", rates(list(engines.values()), questions, seconds)
    yield from (
        Figure(f"{size}: {name}", rate, "per CPU s") for name, rate in zip(engines, measured, strict=True)
    )
    ours, stock = measured[:2]
    yield Figure(f"{size}: ours over rank-bm25 and LlamaIndex", ours / stock, "times", at_least=250)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.search", description=__doc__)
    parser.add_argument(
        "--articles", type=int, nargs="+", default=[4_000, 40_000], help="default: %(default)s"
    )
    parser.add_argument(
        "--seconds", type=float, default=20, help="most CPU time per engine; default: %(default)s"
    )
    args = parser.parse_args()
    raise SystemExit(
        report("Search", (each for size in args.articles for each in figures(size, args.seconds)))
    )
