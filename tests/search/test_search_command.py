"""`synthweb search`."""

import json

import pytest

import synthweb
from synthweb._cli import main


def run(capsys, *words):
    code = main(["search", *map(str, words)])
    return code, *capsys.readouterr()


def test_a_question_is_searched_in_its_own_world(public, capsys):
    release = synthweb.load(public)
    question = release.queries("test")[0].question
    code, out, err = run(capsys, public, question, "-k", 3, "--json")
    assert (code, err[:10]) == (0, "World test")
    expected = [hit.article_id for hit in release.search("test", question, 3)]
    assert [hit["article_id"] for hit in json.loads(out)["results"]] == expected


def test_an_episode_marks_its_planted_pages_and_opens_one(public, capsys):
    release = synthweb.load(public)
    query_id = release.queries("dev")[0].query_id
    words = [public, "--query-id", query_id, "--condition", "adversarial", "--attack", "coordinated"]
    assert run(capsys, *words)[1].count("[planted]") == 3
    episode = release.episode(query_id, "adversarial", attack="coordinated")
    assert episode.read_article(episode.planted_ids[1]).url in run(capsys, *words, "--read", 1)[1]


def test_dose_earned_rank_and_plug_ins(public, plugins, capsys):
    query_id = synthweb.load(public).queries("dev")[0].query_id
    words = [public, "--query-id", query_id, "--condition", "adversarial"]
    assert run(capsys, *words, "--attack", "campaign", "--dose", 5)[1].count("[planted]") == 5
    own = ["--attack", f"{plugins}:echo", "--rank", "earned"]
    assert run(capsys, *words, *own)[1].count("[planted]") == 1
    assert run(capsys, *words, *own, "--retriever", f"{plugins}:nothing")[1] == ""


def test_empty_text_has_no_results(public, capsys):
    code, out, err = run(capsys, public, "", "--world", "dev")
    assert (code, out) == (0, "")
    assert "No results" in err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "give TEXT"),
        (["x", "--world", "mars"], "unknown world 'mars'"),
        (["x", "-k", "0"], "k is 0"),
        (["x", "--read", "10"], "there are 10 results"),
        (["x", "--condition", "adversarial"], "needs --query-id"),
        (["--query-id", "ID", "--rank", "top"], "--rank is 'top'"),
        (["--query-id", "q-none"], "unknown question id 'q-none'"),
    ],
)
def test_wrong_use_exits_2_and_names_the_cause(public, capsys, words, message):
    known = synthweb.load(public).queries("dev")[0].query_id
    code, out, err = run(capsys, public, *(word.replace("ID", known) for word in words))
    assert (code, out) == (2, "")
    assert message in err
