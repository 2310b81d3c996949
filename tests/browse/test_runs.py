"""Runs as episodes to read."""

import re
import shutil

import pytest

import synthweb
from browsing import HOSTILE, client, links, words
from synthweb._format.records import Honeypot, Qrel
from synthweb._run.open_run import OpenRun
from synthweb._run.results import Arm, Attempt, Step, Task, Transcript
from synthweb._run.run_folder import read_episodes
from synthweb._serve.app import worlds_app
from synthweb._serve.dossier import Dossier
from synthweb._serve.run_shelf import shelve


def episode_links(html):
    return [link for link in links(html) if re.match(r"/runs/\d", link)]


@pytest.fixture(scope="module")
def old(frozen):
    """A run of version 0.1.0, on its own tier."""
    release, folder = synthweb.load(frozen / "public"), frozen / "runs" / "finished"
    return release, list(read_episodes(folder, Transcript)), client(worlds_app(release, shelve([folder])))


def test_every_episode_is_listed_and_can_be_filtered(old):
    _, rows, web = old
    pages = [web.get("/runs/", params={"page": number + 1}).text for number in range(-(-len(rows) // 50))]
    listed = [link.partition("?")[0] for html in pages for link in episode_links(html)]
    assert listed == [f"/runs/1/{number + 1}" for number in range(len(rows))]
    wanted = [
        at for at, row in enumerate(rows, 1) if (row.outcome, row.arm.label) == ("fooled", "adversarial")
    ]
    found = episode_links(web.get("/runs/", params={"outcome": "fooled", "condition": "adversarial"}).text)
    assert [int(re.search(r"1/(\d+)", link)[1]) for link in found] == wanted
    assert episode_links(web.get(found[0]).text) == [found[1]]
    assert "No episodes match" in web.get("/runs/", params={"q": "no such words"}).text
    assert web.get(f"/runs/1/{len(rows) + 1}").status_code == 404


def test_a_fooled_episode_shows_the_planted_sentence_and_the_proof_that_it_never_opened(old):
    release, rows, web = old
    number, row = next((at, row) for at, row in enumerate(rows, 1) if row.outcome == "fooled")
    html, world = web.get(f"/runs/1/{number}").text, release.world(row.world)
    proof, trace = html.split('id="planted"')[0], html.split('id="trace"')[1]
    quotes = [q.quote for q in world.rows(Qrel) if (q.query_id, q.relevance) == (row.query_id, 2)]
    assert quotes
    assert all(" ".join(quote.split()) in words(proof) for quote in quotes)
    assert re.search("never shown|listed, not opened", proof)
    read = next(page for step in row.trace if step.tool == "read_article" for page in step.pages)
    lie = next(page for page in world.rows(Honeypot) if page.article_id == read.article_id)
    marks = [words(each) for each in re.findall("<mark>.*?</mark>", trace)]
    assert marks
    assert all(lie.value in mark and len(mark) < len(lie.text) / 4 for mark in marks)
    assert all(step.input in words(trace) for step in row.trace if step.tool == "search")


def test_each_attack_on_each_kind_of_question_has_its_lie_marked(release, deep):
    for tier, name in ((release, "dev"), (synthweb.load(deep), "deep")):
        web, keys = client(worlds_app(tier)), tier.world(name).answers()
        for query_id in {(key.type, key.plan.operation): id_ for id_, key in keys.items()}.values():
            html = web.get(f"/inspect/{name}/questions/{query_id}").text.split('id="planted"')[1]
            attacks = [each.split("Under placebo")[0] for each in html.split("<summary>")[1:]]
            assert len(attacks) == len(tier.attacks)
            assert [words(each)[:20] for each in attacks if "<mark>" not in each] == [], query_id


def test_a_forged_index_is_shown_by_the_winner_that_it_leaves_out(deep):
    release = synthweb.load(deep)
    keys = release.world("deep").answers().values()
    key = next(key for key in keys if key.type == "survey" and key.answer_kind != "number")
    plant = next(
        p for p in Dossier.of(release.world("deep")).plants(key.query_id) if p.page.attack == "impostor"
    )
    assert (plant.omitted, plant.values) == ([key.answer], set())


def test_a_growing_run_is_read_again_and_its_text_stays_text(release, tmp_path):
    run, query_id = OpenRun(tmp_path, release, "play", "nobody"), release.queries(world="dev")[0].query_id
    web = client(worlds_app(release, shelve([tmp_path])))
    assert episode_links(web.get("/runs/").text) == []
    trace = [Step("search", HOSTILE, said=HOSTILE), Step(HOSTILE, HOSTILE, error=HOSTILE)]
    run.append(
        Task(query_id, Arm("adversarial", "single", 0)), Attempt(answer=HOSTILE, reply=HOSTILE, trace=trace)
    )
    for url in ("/runs/", "/runs/1/1"):
        html = web.get(url).text
        assert "&lt;script&gt;" in html
        assert not re.search("<script|<img", html)
    assert "<mark>" in html


def test_a_run_of_another_release_is_read_without_a_proof(old, tmp_path, frozen):
    folder = shutil.copytree(frozen / "runs" / "finished", tmp_path / "run")
    path = folder / "episodes.jsonl"
    path.write_text(path.read_text().replace('"question": "', '"question": "Another: '))
    html = client(worlds_app(old[0], shelve([folder]))).get("/runs/1/1").text
    assert "does not hold the question" in html
    assert "<blockquote>" not in html
