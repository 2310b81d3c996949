"""A study, through HTTP alone."""

import json
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from browsing import ANSWER, HOSTILE, client, links, study_site, words
from synthweb._cli import main
from synthweb._errors import SynthwebError
from synthweb._run.results import Row
from synthweb._run.run_folder import read_episodes
from synthweb._serve.allocation import Allocation, StudyDesign
from synthweb._serve.study_options import read_codes
from synthweb._web.arm import Arm


def start(web, code):
    return web.post("/start", data={"code": code}).url.path


def rows(folder):
    return list(read_episodes(folder, Row))


@pytest.mark.parametrize(("arms", "questions"), [(2, 6), (2, 5), (3, 7)])
def test_conditions_are_balanced_and_nobody_meets_a_topic_twice(arms, questions):
    topics = {f"q{number}": {number % 20, 100 + number % 30} for number in range(60)}
    design = StudyDesign(
        release_id="",
        retriever="",
        arms=[Arm("adversarial", rank=rank) for rank in range(arms)],
        questions=questions,
        seed=0,
        pool=list(topics),
    )
    people = [Allocation(design, topics).tasks(number) for number in range(arms * 12)]
    for tasks in people:
        met = [topic for task in tasks for topic in topics[task.query_id]]
        assert len(set(met)) == len(met) == 2 * questions
        shares = Counter(task.arm for task in tasks)
        assert len(shares) == arms
        assert max(shares.values()) - min(shares.values()) <= 1
    cells = Counter((task.query_id, task.arm) for tasks in people for task in tasks)
    assert all(len({cells[id_, arm] for arm in design.arms}) == 1 for id_ in topics)
    assert len({id_ for id_, _ in cells}) >= 55
    assert len({tuple(task.arm for task in tasks) for tasks in people}) > 2 * arms


@pytest.mark.slow
def test_several_people_at_once_with_every_click_doubled(release, tmp_path, capsys):
    folder = tmp_path / "people"
    with study_site(folder, release, questions=2) as (_, app), ThreadPoolExecutor(8) as pool:
        web = client(app)
        codes = ["ann", "ANN ", "bo", "bo", "cy", "cy", "di", "di"]
        firsts = list(pool.map(lambda code: start(web, code), codes))
        assert len(set(firsts)) == 4

        def answer(base):
            web.get(f"{base}search", params={"q": "anything at all"})
            web.post(f"{base}answer", data=ANSWER)

        list(pool.map(answer, firsts))
        list(pool.map(answer, [base[:-2] + "2/" for base in firsts]))
        assert "Thank you" in web.get(firsts[0]).text
    done = rows(folder)
    assert Counter((row.participant, row.condition) for row in done) == {
        (f"p00{number}", condition): 1 for number in (1, 2, 3, 4) for condition in ("standard", "adversarial")
    }
    assert {(row.tool_calls, row.confidence) for row in done} == {(1, 40)}
    assert json.loads((folder / "run.json").read_text())["episodes"] == 8
    assert main(["report", str(folder)]) == 0
    assert "people" in capsys.readouterr().out


@pytest.mark.slow
def test_a_restart_loses_and_repeats_nothing(release, tmp_path):
    options = {"questions": 2, "conditions": "adversarial", "every_search": False}
    with study_site(tmp_path, release, **options) as (study, app):
        web = client(app)
        web.post(start(web, "ann") + "answer", data=ANSWER)
        base = start(web, "ann")
        query_id = study.find("ann").tasks[1].query_id
        search = f"{base}search", {"q": release.world("dev").queries()[query_id].question}
        before = web.get(search[0], params=search[1]).text
        top = links(before, "results")[0]
        web.get(top)
    with study_site(tmp_path, release, **options) as (study, app):
        web = client(app)
        assert start(web, "Ann") == base
        assert top not in links(web.get(search[0], params={"q": search[1]["q"] + " again"}).text)
        assert web.get(search[0], params=search[1]).text == before
        web.get(top.rsplit("/", 3)[0] + "/")
        web.post(f"{base}answer", data=ANSWER | {"explanation": "Answer: something else"})
    first, second = rows(tmp_path)
    assert (first.trace, second.query_id, second.answer) == ([], query_id, "unknown")
    assert [step.tool for step in second.trace] == ["search", "read_article", "search", "front_page"]
    assert second.trace[0].pages[0].mark == "honeypot"


@pytest.mark.slow
def test_a_participant_can_reach_no_key_and_no_later_question(release, tmp_path):
    with study_site(tmp_path, release, questions=2) as (study, app):
        web = client(app)
        base = start(web, "ann")
        for url in ("/w/dev/", "/inspect/dev/", "/runs/", "/episodes", "/static/desk.css", "/s/guess/1/"):
            assert web.get(url).status_code == 404
        assert web.get(base[:-2] + "2/").url.path == base
        web.post(base[:-2] + "2/answer", data=ANSWER)
        assert [row.status for row in rows(tmp_path)] == ["no_answer"]
        key = release.answer(study.find("ann").tasks[0].query_id)
        right = web.post(f"{base}answer", data=ANSWER | {"answer": key.answer or "unknown"}).text
        other = start(web, "bo")
        wrong = web.post(f"{other}answer", data=ANSWER | {"answer": "nonsense"}).text
        assert right.replace(base[:-2], "") == wrong.replace(other[:-2], "")
    assert [row.correct for row in rows(tmp_path) if row.status == "ok"] == [True, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault", [{"answer": " "}, {"confidence": "101"}, {"confidence": ""}, {"explanation": ""}]
)
def test_an_unfinished_answer_comes_back_as_it_was_typed(release, tmp_path, fault):
    with study_site(tmp_path, release, questions=1) as (_, app):
        web = client(app)
        typed = ANSWER | {"answer": HOSTILE, "explanation": HOSTILE} | fault
        reply = web.post(start(web, "ann") + "answer", data=typed)
    assert (reply.status_code, 'role="alert"' in reply.text) == (400, True)
    assert "&lt;script&gt;" in reply.text
    assert "<img" not in reply.text
    assert [row.status for row in rows(tmp_path)] == ["no_answer"]


def test_a_failed_save_keeps_the_question_open_and_tells_no_cause(release, tmp_path, monkeypatch, capsys):
    def full(*_):
        raise SynthwebError("no room for the adversarial row")

    with study_site(tmp_path, release, questions=1) as (_, app):
        web = client(app)
        base = start(web, "ann")
        with monkeypatch.context() as patch:
            patch.setattr("synthweb._run.open_run.OpenRun.answer", full)
            reply = web.post(f"{base}answer", data=ANSWER)
        assert (reply.status_code, "adversarial" in reply.text) == (500, False)
        assert "no room" in capsys.readouterr().err
        assert "Thank you" in web.post(f"{base}answer", data=ANSWER).text
    assert len(rows(tmp_path)) == 1


def test_only_issued_codes_are_admitted_and_a_seat_is_taken_only_on_start(release, tmp_path):
    (path := tmp_path / "codes.txt").write_bytes("\ufeffAB 12\r\n\r\ncd34\r\n".encode())
    with study_site(tmp_path / "run", release, read_codes(path), questions=1, budget=7) as (study, app):
        web = client(app)
        assert "not one of this study" in web.post("/start", data={"code": "ab13"}).text
        assert "you have 7 steps" in words(web.get("/instructions", params={"code": "ab12"}).text)
        assert study.by_token == {}
        assert start(web, "ab12").endswith("/1/")
    path.write_text("ab12,Ann\n")
    with pytest.raises(SynthwebError, match="line 1 is not one code"):
        read_codes(path)


def test_a_study_is_served_once_and_goes_on_only_under_its_own_design(release, tmp_path):
    with study_site(tmp_path, release, questions=2) as (_, app):
        start(client(app), "ann")
        with pytest.raises(SynthwebError, match="is serving"), study_site(tmp_path, release, questions=2):
            pass
    with pytest.raises(SynthwebError, match="`questions` was 2"), study_site(tmp_path, release, questions=1):
        pass


def test_deleting_the_codes_gives_nobody_an_earlier_participant_s_name(release, tmp_path):
    for code in ("ann", "bo"):
        with study_site(tmp_path, release, questions=1) as (study, app):
            web = client(app)
            web.post(start(web, code) + "answer", data=ANSWER)
        shutil.rmtree(study.roster.parent)
    assert [row.participant for row in rows(tmp_path)] == ["p001", "p002"]
    with pytest.raises(SynthwebError, match="`questions` was 1"), study_site(tmp_path, release, questions=2):
        pass
