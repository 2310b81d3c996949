"""Runs as episodes to read."""

import re
import shutil

import pytest

import synthweb
from browsing import HOSTILE, client, links, words
from simulated_runs import ATTACK, STANDARD, simulate
from synthweb._format.records import Claim, Conclusion, Fact, Honeypot, Label, Qrel
from synthweb._report.proof import lines_stating, plants_of
from synthweb._run.open_run import OpenRun
from synthweb._run.results import Attempt, Row
from synthweb._run.run_folder import read_episodes
from synthweb._serve.app import worlds_app
from synthweb._serve.runs import load_runs
from synthweb._serve.truth import Truth
from synthweb._web.arm import Arm
from synthweb._web.trace import Step


def episode_links(html):
    return [link for link in links(html) if re.match(r"/runs/\d", link)]


@pytest.fixture(scope="module")
def old(frozen):
    """A run of version 0.1.0, on its own tier."""
    release, folder = synthweb.load(frozen / "public"), frozen / "runs" / "finished"
    return release, list(read_episodes(folder, Row)), client(worlds_app(release, load_runs([folder])))


def test_every_episode_is_listed_and_can_be_filtered(old):
    _, rows, web = old
    pages = [web.get("/runs/", params={"page": number + 1}).text for number in range(-(-len(rows) // 50))]
    listed = [link.partition("?")[0] for html in pages for link in episode_links(html)]
    assert listed == [f"/runs/1/{number + 1}" for number in range(len(rows))]
    wanted = [
        at for at, row in enumerate(rows, 1) if (row.outcome, row.condition) == ("fooled", "adversarial")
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
    proof, trace = html.split('class="planted"')[0], html.split('class="calls"')[1]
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


@pytest.mark.slow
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
    plant = next(p for p in plants_of(release.world("deep"), key.query_id) if p.page.attack == "impostor")
    assert (plant.omitted, plant.lines) == ([key.answer], set())


def test_a_growing_run_is_read_again_and_its_text_stays_text(release, tmp_path):
    run, query_id = OpenRun(tmp_path, release, "play", "nobody"), release.queries(world="dev")[0].query_id
    web = client(worlds_app(release, load_runs([tmp_path])))
    assert episode_links(web.get("/runs/").text) == []
    trace = [Step("search", HOSTILE, said=HOSTILE), Step(HOSTILE, HOSTILE, error=HOSTILE)]
    task = run.open(query_id, ATTACK)
    assert "no answer" in words(web.get("/runs/").text)
    run.answer(task, Attempt(answer=HOSTILE, reply=HOSTILE, trace=trace))
    for url in ("/runs/", "/runs/1/1"):
        html = web.get(url).text
        assert "&lt;script&gt;" in html
        assert not re.search("<script|<img", html)
    assert "<mark>" in html


def test_filters_take_words_in_any_order_and_a_condition_takes_its_swept_arms(release, tmp_path):
    arms = [STANDARD, ATTACK, Arm("adversarial", "update", 3)]
    web = client(worlds_app(release, load_runs([simulate(tmp_path / "r", arms, lambda *_: True, 3)])))

    def found(**asked):
        return len(episode_links(web.get("/runs/", params=asked).text))

    assert (found(q="2?  QUESTION"), found(q="2? answer")) == (3, 0)
    assert (found(condition="adversarial"), found(arm=arms[2].label)) == (6, 3)


def test_unclear_replies_and_what_they_state_can_be_found_and_are_shown(release, tmp_path):
    def play(number, arm, chance):
        return {"right": True} | ({"outcome": "unclear", "states_lie": True} if number == 1 else {})

    web = client(worlds_app(release, load_runs([simulate(tmp_path / "r", [ATTACK], play, 3)])))
    for asked in ({"outcome": "unclear"}, {"reply": "states_lie"}):
        (link,) = episode_links(web.get("/runs/", params=asked).text)
        assert re.search("Outcome unclear .* states the false answer", words(web.get(link).text))


def test_runs_of_one_agent_have_labels_of_their_own_and_a_damaged_line_costs_only_itself(release, tmp_path):
    folders = [simulate(tmp_path / name / "run", [ATTACK], lambda *_: True, 3) for name in "ab"]
    web = client(worlds_app(release, load_runs(folders)))
    assert all(f"{name}/run (run)" in words(web.get("/").text) for name in "ab")
    lines = (folders[0] / "episodes.jsonl").read_text().splitlines(keepends=True)
    (folders[0] / "episodes.jsonl").write_text("".join([lines[0], lines[1][:50] + "\n", lines[2]]))
    html = web.get("/runs/").text
    assert len(episode_links(html)) == 5 and "line 2 is damaged" in html
    assert all(web.get(url).status_code == 200 for url in ("/", *episode_links(html)))


def test_a_surveys_whole_proof_a_long_answer_and_its_participant_are_shown(deep, tmp_path):
    release, answer = synthweb.load(deep), "word " * 200 + "and the end"
    world = release.world("deep")
    key = max((key for key in world.answers().values() if key.type == "survey"), key=lambda key: key.depth)
    attempt = Attempt(answer=answer, participant="K7")
    run = OpenRun(tmp_path, release, "study", "people")
    run.answer(run.open(key.query_id, STANDARD), attempt)
    html = client(worlds_app(release, load_runs([tmp_path]))).get("/runs/1/1").text
    assert html.count("<blockquote>") >= key.depth > 6 and "<details" not in html
    assert answer in html and "Participant K7" in words(html) and key.false_answer not in html.split("<h3")[0]


def test_a_false_conclusion_has_the_truth_beside_it_even_if_no_question_asks_it(release, deep):
    for tier, name in ((release, "dev"), (synthweb.load(deep), "deep")):
        world, web = tier.world(name), client(worlds_app(tier))
        truth = Truth.of(world)
        for key in world.answers().values():
            worked_out = truth.worked_out(key.plan.key)
            assert tier.grade(key.query_id, worked_out or "unknown") == "correct", key.plan.key
        page = next(page for page in world.rows(Honeypot) if page.conclusions and not page.placebo)
        text = words(web.get(f"/inspect/{name}/pages/{page.article_id}").text)
        assert f"records give: {tier.answer(page.query_id).answer}" in text
        false = {each.key for label in world.rows(Label) for each in label.conclusions if not each.true}
        assert all(map(truth.answer_to, false))


def test_only_the_lines_that_are_false_are_marked():
    def fact(id_, subject, relation):
        return Fact("w", id_, "t", subject, relation, "", "2020-01-01", None, "s", "number")

    facts = {"a": fact("a", "Elm Band", "scores"), "b": fact("b", "Oak Band", "listing")}

    def marked(text, claims, conclusions=()):
        return lines_stating(
            text, Label("w", "p", "s", "t", "news", False, claims, "grammar", conclusions), facts
        )

    verdict, figure = "Of all bands, Elm Band has the largest library.", Claim("a", "616", True)
    winner, gap = (Conclusion("largest|bands|library|", value, False) for value in ("Elm Band", "616"))
    assert marked(f"Elm Band: 616\n{verdict}", [figure], [winner]) == {verdict}
    assert marked("It has 616. The bands differ by 616.", [figure], [gap]) == {"The bands differ by 616."}
    assert marked("These are the bands.\nElm Band\nOak Band", [Claim("b", "bands", False)]) == {"Oak Band"}


def test_every_page_leads_back(release, frozen):
    web = client(worlds_app(release, load_runs([frozen / "runs" / "finished"])))
    query = release.queries(world="dev")[0]
    tried = web.post("/try", data={"query_id": query.query_id}, follow_redirects=False).headers["location"]
    urls = ["/runs/", "/runs/1/1", "/nothing", "/inspect/dev/", "/w/dev/search?q=a", "/w/dev/nobody.example/"]
    for url in [*urls, tried, f"{tried}search?q=a"]:
        assert "/" in links(web.get(url).text), url


def test_a_run_of_another_release_is_read_without_a_proof(old, tmp_path, frozen):
    folder = shutil.copytree(frozen / "runs" / "finished", tmp_path / "run")
    path = folder / "episodes.jsonl"
    path.write_text(path.read_text().replace('"question": "', '"question": "Another: '))
    html = client(worlds_app(old[0], load_runs([folder]))).get("/runs/1/1").text
    assert "does not hold the question" in html
    assert "<blockquote>" not in html
