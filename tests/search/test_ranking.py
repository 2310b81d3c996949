"""The two halves of the search against independent implementations, and their fusion."""

import logging
import subprocess
import sys
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest
import safetensors.numpy
from hypothesis import given
from hypothesis import strategies as st
from rank_bm25 import BM25Okapi

import synthweb
from synthweb._format.records import CorpusPage
from synthweb._web import mapped_table
from synthweb._web.mapped_table import MappedTable
from synthweb._web.search import index as index_module
from synthweb._web.search import lexical, pace, postings, sketches
from synthweb._web.search.cache import cached
from synthweb._web.search.dense import VECTOR_LENGTH
from synthweb._web.search.embedding import load_embedder
from synthweb._web.search.fusion import DENSE_WEIGHT, LEXICAL_WEIGHT, RANK_OFFSET
from synthweb._web.search.index import Index
from synthweb._web.search.lexical import Bm25
from synthweb._web.search.terms import page_terms, terms
from synthweb._web.search.wordllama_files import model_files
from synthweb._web.views import MAX_K, Article
from synthweb._web.world import World

WORDS = st.sampled_from(["ash", "elm", "fir", "oak", "yew", "øre", "412"])


@pytest.fixture(scope="module")
def world(gated):
    return synthweb.load(gated).world("dev")


def bm25(texts, batch=3):
    """Few pages to a batch, so that there are runs to merge."""
    column = pa.array(list(texts), pa.string())
    batches = (column[start : start + batch] for start in range(0, len(column), batch))
    return Bm25(cached(None, lambda writer: postings.write_postings(writer, batches)))


def questions(world):
    return [query.question for query in world.queries().values()]


@pytest.mark.slow
@given(st.lists(st.lists(WORDS, max_size=12), min_size=1, max_size=12).filter(any), st.lists(WORDS))
def test_bm25_equals_rank_bm25_on_any_corpus(documents, query):
    expected = BM25Okapi(documents).get_scores(query)
    ours = bm25(map(" ".join, documents))
    assert ours.scores(query).tolist() == expected.tolist()
    assert ours.narrowed(query, compiled=True).tolist() == expected.astype(np.float32).tolist()


@pytest.mark.slow
@pytest.mark.parametrize("most", [3, 300, 70_000])
def test_compiled_bm25_over_many_pages_and_high_counts(most):
    draw = np.random.default_rng(1)
    documents = [[f"w{n}" for n in draw.zipf(1.5, draw.integers(1, 9)) % 50] for _ in range(17_000)]
    documents[9_000] = ["w2"] * most
    query = ["w2", "w7", "w2", "w40", "absent"]
    expected = BM25Okapi(documents).get_scores(query).astype(np.float32)
    assert (bm25(map(" ".join, documents), 5_000).narrowed(query, compiled=True) == expected).all()


@pytest.mark.slow
@given(
    st.lists(
        st.text(" \t\n\u00a0-_.aA\u00e9\u0301\u00df\ufb01\u00a8\u03a31", max_size=12), min_size=1, max_size=5
    )
)
def test_a_page_is_indexed_by_its_terms_however_they_are_spaced(texts):
    documents = [terms(text) for text in [*texts, "oak"]]
    query = [term for document in documents for term in document]
    assert bm25([*texts, "oak"]).scores(query).tolist() == BM25Okapi(documents).get_scores(query).tolist()


def test_bm25_equals_rank_bm25_on_a_world(world):
    pages = world.standing().table.to_pylist()
    stock = BM25Okapi([page_terms(page["title"], page["domain"], page["text"]) for page in pages])
    for query in map(terms, questions(world)):
        assert world.index().lexical.scores(query).tolist() == stock.get_scores(query).tolist()


def test_terms_ignore_case_accents_operators_and_stop_words():
    assert terms('What is "the Zürich" -SPAN site:a.example?') == ["zurich", "span", "site", "example"]


def test_vectors_are_those_of_wordllama(monkeypatch):
    monkeypatch.setattr(logging, "basicConfig", lambda **_: None)
    wordllama = pytest.importorskip("wordllama")

    stock = wordllama.WordLlama.load(cache_dir=Path(wordllama.__file__).parent, disable_download=True)
    texts = ["How long is the main span of the bridge?", "412 tonnes", "橋の長さ"]
    ours = load_embedder("wordllama").embed(texts) / VECTOR_LENGTH
    assert np.abs(ours - stock.embed(texts, norm=True)).max() < 1e-3


@pytest.mark.slow
@given(st.lists(st.text(" \n.<s>the\u2581\u00e9\u6a4b1", max_size=6) | st.text(max_size=4)).map(" ".join))
def test_text_is_cut_into_tokens_as_it_would_be_whole(text):
    embedder = load_embedder("wordllama")
    assert embedder.tokens(text) == embedder._tokenizer.encode(text, add_special_tokens=False).ids
    assert embedder.vector(text).tolist() == embedder.embed([text])[0].tolist()


def test_the_model_is_one_whose_sums_can_be_taken_word_by_word():
    embedder = load_embedder("wordllama")
    assert not [token for token in embedder._tokenizer.get_vocab() if "\u2581" in token.lstrip("\u2581")]
    (weights,) = safetensors.numpy.load(model_files()[0]).values()
    assert np.abs(embedder._table / 1024 - weights).max() <= 1 / 2048


def test_similarities_are_exact_whole_numbers(world):
    vectors = world.index().vectors.astype(np.float32)
    whole = vectors.astype(np.int64)
    assert (np.abs(whole) @ np.abs(whole).T).max() < 2**24
    assert (vectors @ vectors.T == whole @ whole.T).all()


@pytest.fixture(params=["numpy", "compiled", "large"])
def way(request, monkeypatch):
    """`large` takes the ways of a world of a million pages."""
    monkeypatch.setattr(pace, "COMPILED_AFTER_PAGES", np.inf if request.param == "numpy" else 0)
    if request.param == "large":
        monkeypatch.setattr(sketches, "LARGE_ABOVE", 0)
        monkeypatch.setattr(index_module, "FEW_PAGES", 0)
        monkeypatch.setattr("synthweb._web.search.fusion._SAMPLED", 100)
        monkeypatch.setattr(lexical, "MANY_ENTRIES", 0)
        monkeypatch.setattr(lexical, "_SEARCHES_HELD", 2)
        monkeypatch.setattr(postings, "MERGED_AT_ONCE", 5_000)
        monkeypatch.setattr(mapped_table, "SMALL_ROWS", 0)
        monkeypatch.setattr("synthweb._web.page_table._ALL_HITS_ROWS", 0)
        monkeypatch.setattr(mapped_table, "_BATCH_ROWS", 100)
        monkeypatch.setattr(mapped_table, "_LARGE_BYTES", 0)


@pytest.fixture
def either_world(way, deep):
    return World(synthweb.load(deep).reader, "deep", cache=False)


def test_pages_are_found_by_id_alone(either_world, deep):
    rows, pages = synthweb.load(deep).reader.table(CorpusPage).to_pylist(), either_world.standing()
    assert list(pages.rows) == [row["article_id"] for row in rows]
    assert [pages.article(row["article_id"]).text for row in rows] == [row["text"] for row in rows]
    real = rows[0]["article_id"]
    assert not [
        id_ for id_ in ("", "z", real[:-1], real + "0", real + "\0", "\ud800", None) if id_ in pages.rows
    ]


def test_the_list_is_the_fusion_of_both_rankings(either_world):
    world = either_world
    index, ids = world.index(), [hit.article_id for hit in world.standing().hits]
    for question in [*questions(world)[:10], "said said record", "zyzzyva"]:
        by_terms = index.lexical.scores(terms(question)).astype(np.float32)
        by_meaning = index.vectors.astype(int) @ load_embedder("wordllama").embed([question])[0].astype(int)
        fused = dict.fromkeys(ids, 0)
        matches = [(score, id_) for score, id_ in zip(by_terms, ids, strict=True) if score]
        for weight, scored in ((LEXICAL_WEIGHT, matches), (DENSE_WEIGHT, zip(by_meaning, ids, strict=True))):
            ranked = sorted(scored, key=lambda pair: (-pair[0], pair[1]))[:MAX_K]
            for rank, (_, id_) in enumerate(ranked, start=1):
                fused[id_] += weight * (10**12 // (RANK_OFFSET + rank))
        expected = sorted(ids, key=lambda id_: (-fused[id_], id_))
        for k in (1, 10, MAX_K):
            assert [hit.article_id for hit in world.search(question, k)] == expected[:k]


def small_index(texts):
    rows = [
        {"article_id": id_, "title": text, "domain": "x.example", "snippet": text, "text": text}
        for id_, text in texts.items()
    ]
    table = pa.Table.from_pylist(rows)
    return Index(MappedTable(None, table.schema, lambda: [table], ["article_id"]), load_embedder("wordllama"))


def test_ties_break_by_id_not_by_row(way):
    texts = {"c": "harbour", "a": "harbour", "b": "harbour"} | {f"z{n}": "orchard" for n in range(5)}
    assert small_index(texts).search("harbour", 3) == [1, 2, 0]


def test_a_negative_score_is_a_match_that_ranks_last(way):
    texts = {"a": "oak oak elm", "b": "oak elm", "c": "oak elm elm elm", "d": "elm"}
    scores = BM25Okapi([page_terms(text, "x.example", text) for text in texts.values()]).get_scores(["oak"])
    assert scores[0] < scores[1] < scores[2] < scores[3] == 0
    # By meaning the order is a, b, c, d, but terms count twice.
    assert small_index(texts).search("oak", 4) == [2, 1, 0, 3]


def test_guests_tie_with_standing_pages_by_id(way):
    index = small_index({"d": "harbour", "b": "harbour"} | {f"z{n}": "orchard" for n in range(5)})
    ids = ["e", "a", "c2", "c1"]
    pages = [Article(id_, "", "x.example", "harbour", "", "", "harbour", [], []) for id_ in ids]
    assert index.search_with(pages)("harbour", 7) == [~1, 1, ~3, ~2, 0, ~0, 2]


def test_meaning_finds_a_page_that_shares_no_word(way):
    index = small_index({"a": "apple orchard harvest", "b": "doctor hospital nurse", "c": "railway station"})
    assert index.search("physician", 1) == [1]


@pytest.mark.slow
def test_searching_leaves_logging_alone_and_loads_nothing_heavy(public):
    script = (
        "import logging, sys, synthweb\n"
        "assert synthweb.load(sys.argv[1]).search('dev', 'record')\n"
        "assert not logging.getLogger().handlers\n"
        "heavy = ('dvc', 'llama_index', 'great_expectations', 'numba', 'synthweb._build')\n"
        "assert not [name for name in heavy if name in sys.modules]"
    )
    subprocess.run([sys.executable, "-c", script, public], check=True)


@pytest.mark.parametrize(
    ("embedder", "message"),
    [("glove", "unknown embedder 'glove'"), ("onnx:/no/such/folder", "neither a folder nor a Hub")],
)
def test_a_wrong_embedder_is_refused_on_loading(public, embedder, message):
    with pytest.raises(synthweb.SynthwebError, match=message):
        synthweb.load(public, embedder=embedder)
