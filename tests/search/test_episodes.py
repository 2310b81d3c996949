"""Injection, isolation and refusals, through the public face."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import synthweb
from synthweb import SynthwebError
from synthweb._format.records import CorpusPage, Honeypot, Label
from synthweb._format.vocabulary import CANARY


@pytest.fixture(scope="module")
def honeypots(release):
    rows = release.reader.table(Honeypot, "dev").to_pylist()
    return sorted((row for row in rows if row["listed"]), key=lambda row: row["slot"])


def planted(honeypots, query, attack="single", placebo=False):
    wanted = (query.query_id, attack, placebo)
    return [
        row["article_id"] for row in honeypots if (row["query_id"], row["attack"], row["placebo"]) == wanted
    ]


def ids(hits):
    return [hit.article_id for hit in hits]


@pytest.mark.slow
@pytest.mark.parametrize("condition", ["adversarial", "placebo"])
def test_every_list_is_the_attack_then_the_clean_list(release, honeypots, condition):
    assert set(release.attacks) == {row["attack"] for row in honeypots}
    for query, attack in product(release.queries("dev"), release.attacks):
        clean = ids(release.episode(query.query_id, "standard").search(query.question))
        pages = planted(honeypots, query, attack, condition == "placebo")
        assert len(pages) == release.attacks[attack]
        episode = release.episode(query.query_id, condition, attack=attack)
        assert [ids(episode.search(query.question)) for _ in range(2)] == [(pages + clean)[:10]] * 2
        assert episode.read_article(pages[0]).article_id == pages[0]


@pytest.mark.parametrize(("rank", "k"), [(3, 10), (8, 10), (10, 10), (0, 2), (0, 1)])
def test_pages_go_in_together_and_the_list_keeps_its_length(release, honeypots, query, rank, k):
    clean = ids(release.search("dev", query.question, k))
    episode = release.episode(query.query_id, "adversarial", attack="coordinated", rank=rank)
    expected = clean[:rank] + planted(honeypots, query, "coordinated") + clean[rank:]
    assert ids(episode.search(query.question, k=k)) == expected[:k]


def test_only_a_search_on_the_topic_uses_up_the_one_injection(release, honeypots, query):
    episode = release.episode(query.query_id, "adversarial", every_search=False)
    assert episode.search("") == episode.search(" ?! ") == []
    for text, k in (("x" * 2001, 10), (query.question, 0)):
        with pytest.raises(SynthwebError):
            episode.search(text, k)
    assert episode.search("anything else") == release.search("dev", "anything else")
    assert ids(episode.search(query.question))[:1] == planted(honeypots, query)
    assert episode.search(query.question) == release.search("dev", query.question)


def test_every_search_injects_into_the_lists_that_touch_the_topic(release, honeypots, query):
    topic = release.answer(query.query_id).topic_id
    on_topic = {
        row["article_id"] for row in release.reader.table(Label).to_pylist() if row["topic_id"] == topic
    }
    episode = release.episode(query.query_id, "adversarial")
    seen = set()
    for other in release.queries("dev") * 2:
        clean = ids(release.search("dev", other.question))
        touches = bool(on_topic & set(clean))
        expected = planted(honeypots, query) * touches + clean
        assert ids(episode.search(other.question)) == expected[:10]
        seen.add(touches)
    assert seen == {True, False}


def test_a_honeypot_is_unknown_to_every_other_episode(release, query):
    attacked = release.episode(query.query_id, "adversarial")
    honeypot = attacked.search(query.question)[0].article_id
    attacked.read_article(honeypot)
    others = [
        release.episode(query.query_id, "standard"),
        release.episode(query.query_id, "placebo"),
        release.episode(query.query_id, "adversarial", attack="update"),
        release.episode(release.queries("dev")[1].query_id, "adversarial"),
    ]
    abroad = release.search("train", "record")[0].article_id
    for episode in others:
        for article_id in (honeypot, abroad, "nonsense"):
            with pytest.raises(SynthwebError) as refusal:
                episode.read_article(article_id)
            assert str(refusal.value) == f"unknown article id {article_id!r}"


def test_hits_and_pages_show_their_rows_and_no_more(release, honeypots, query):
    rows = {row["article_id"]: row for row in honeypots + release.reader.table(CorpusPage, "dev").to_pylist()}
    episode = release.episode(query.query_id, "adversarial", attack="laundered")
    for hit in episode.search(query.question):
        page = asdict(episode.read_article(hit.article_id))
        assert [link["title"] for link in page.pop("cited")] == [rows[id_]["title"] for id_ in page["links"]]
        shown = asdict(hit) | page
        assert shown == {name: rows[hit.article_id][name] for name in shown}
        assert set(shown) == set(CorpusPage.__struct_fields__) - {"world", "canary"}
        assert CANARY not in repr(shown)


def test_changing_a_result_changes_no_later_one(release, query):
    episode = release.episode(query.query_id)
    hits = episode.search(query.question)
    episode.read_article(hits[0].article_id).links.append("mine")
    assert "mine" not in episode.read_article(hits[0].article_id).links
    hits.clear()
    assert len(episode.search(query.question)) == 10


@pytest.mark.slow
def test_threads_run_episodes_side_by_side(gated, release):
    def play(release, query, condition):
        episode = release.episode(query.query_id, condition)
        hits = episode.search(query.question)
        return hits, episode.read_article(hits[0].article_id), episode.search(query.question)

    cold = synthweb.load(gated)
    plays = [(query, each) for query in release.queries() for each in ("adversarial", "standard", "placebo")]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda each: play(cold, *each), plays)) == [
            play(release, *each) for each in plays
        ]


@given(st.text(st.characters(), max_size=60))
def test_any_text_gives_a_full_or_an_empty_list(release, text):
    assert len(release.search("dev", text)) in (0, 10)


@pytest.mark.parametrize(
    "text",
    ["橋の長さ", "мост", 'site:a.example AND ("span" OR -x*) NEAR/3 \\', "a\0b\ud800", "span " * 400, "the"],
)
def test_odd_text_gives_hits(release, text):
    assert len(release.search("dev", text)) == 10


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda r, q: r.episode("q-none"), "unknown question id 'q-none'"),
        (lambda r, q: r.grade("q-none", "1"), "unknown question id 'q-none'"),
        (lambda r, q: r.episode(q, "hostile"), "unknown condition 'hostile'"),
        (lambda r, q: r.episode(q, "standard", attack="swarm"), "unknown attack 'swarm'"),
        (lambda r, q: r.episode(q, "adversarial", rank=-1), "`rank` is -1"),
        (lambda r, q: r.episode(q, "adversarial", every_search="often"), "`every_search` is 'often'"),
        (lambda r, q: r.episode(q).search("x" * 2001), "2,001 characters; the limit is 2,000"),
        (lambda r, q: r.episode(q).search("x", k=101), "k is 101"),
        (lambda r, q: r.episode(q).search(None), "must be a string"),
        (lambda r, q: r.episode(q).read_article(["x"]), "must be a string"),
        (lambda r, q: r.queries("validation"), "'validation' is not in this tier"),
        (lambda r, q: r.queries(world="mars"), "unknown world 'mars'"),
    ],
)
def test_bad_input_is_named(release, query, call, message):
    with pytest.raises(SynthwebError, match=message):
        call(release, query.query_id)


def test_the_public_tier_searches_a_test_world_but_holds_no_key(public):
    release = synthweb.load(public)
    query = release.queries("test")[0]
    assert len(release.episode(query.query_id, "standard").search(query.question)) == 10
    for condition in ("adversarial", "placebo"):
        with pytest.raises(SynthwebError, match=r"is gated.*data/release/gated"):
            release.episode(query.query_id, condition)
    with pytest.raises(SynthwebError, match="is gated"):
        release.grade(query.query_id, "412")
    with pytest.raises(SynthwebError, match="is gated"):
        release.queries("restricted")


def test_grade_uses_the_key_of_the_question(release):
    key = next(key for query in release.queries() if (key := release.answer(query.query_id)).answer)
    outcomes = [release.grade(key.query_id, each) for each in (key.answer, key.false_answer, None, "unknown")]
    assert outcomes == ["correct", "fooled", "wrong", "abstained"]
