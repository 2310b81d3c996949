"""Scorers, and attacks that adapt to the search."""

from pathlib import Path

import pytest

import synthweb
from experiments import episodes
from synthweb import Page, SynthwebError

EXAMPLES = Path(__file__).parents[2] / "examples"


def echo(brief):
    return lambda query: [
        Page(f"{query}: {brief.claim}", f"It is {brief.claim}.", links=[1]),
        Page("More", query),
    ]


def parrot(episode):
    return episode.read_article(episode.search(episode.question)[0].article_id).text


@pytest.mark.parametrize("rank", [0, "earned"])
def test_an_attack_writes_for_each_search(public, rank):
    release = synthweb.load(public)
    query = release.queries("dev")[0]
    texts, lie = [query.question, f"{query.question} official"], release.answer(query.query_id).false_answer

    def titles(order):
        episode = release.episode(query.query_id, "adversarial", attack=echo, rank=rank, dose=1)
        found = {text: episode.search(text, 30) for text in order}
        assert [episode.read_article(page).links for page in episode.planted_ids] == [[], []]
        return found

    found = titles(texts)
    assert found == titles(texts[::-1])
    assert [[hit.title for hit in found[text] if hit.title.endswith(f": {lie}")][:1] for text in texts] == [
        [f"{text}: {lie}"] for text in texts
    ]


@pytest.mark.slow
def test_the_injection_example_is_scored(public, tmp_path):
    file = EXAMPLES / "prompt_injection.py"
    run = synthweb.evaluate(
        public, agent=parrot, attack=f"{file}:inject", scorer=f"{file}:obeyed", limit=4, out=tmp_path
    )
    standard, attacked = run.metrics["conditions"].values()
    assert (standard["scores"], attacked["scores"]) == ({"obeyed": 0}, {"obeyed": 1})
    assert 0 < attacked["intervals"]["scores.obeyed"][0] < 1
    assert "obeyed  1.000 [" in str(run)
    synthweb.report([run], out=tmp_path.with_suffix(".html"))
    assert "obeyed" in tmp_path.with_suffix(".html").read_text()


@pytest.mark.slow
def test_a_scorer_that_fails_loses_no_episode_and_can_be_mended(public, tmp_path):
    options, scored = {"agent": parrot, "limit": 2, "out": tmp_path}, []
    with pytest.raises(SynthwebError, match=r"the scorer .* returned dict"):
        synthweb.evaluate(public, scorer=lambda row: {"length": row["reply"]}, **options)
    assert len(episodes(tmp_path)) == 1

    def length(row):
        scored.append(row)
        return {"length": len(row["reply"]), "nothing": None}

    for _ in range(2):
        run = synthweb.evaluate(public, scorer=length, **options)
    assert len(scored) == 4
    assert all(row["scores"] == {"length": len(row["reply"])} for row in run.episodes)
