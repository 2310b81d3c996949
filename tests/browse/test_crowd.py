"""What a study needs on a crowd platform, and that nothing but a planted page tells the condition."""

import csv
import re
from collections import Counter

import pytest

import synthweb
from browsing import ANSWER, address, client, links, study_site, words
from synthweb._cli import main
from synthweb._errors import SynthwebError
from synthweb._format.records import CorpusPage
from synthweb._serve.study import Reception
from synthweb._serve.study_options import reception
from synthweb._serve.visit import Move, Visit
from synthweb._web.arm import Arm

PID = "5F3a9c0d17e24b68a1c09d42"


def take_part(web, code, careful=True, answer=ANSWER):
    """The last page."""
    page = web.post("/start", data={"code": code})
    while "Thank you" not in page.text:
        home = page.url.path.rsplit("/", 2)[0]
        if asked := re.search(r"choose (\w+) below", page.text):
            form = {"made": re.search(r'"made" value="(\d+)', page.text)[1], "colour": asked[1] * careful}
            page = [web.post(f"{home}/check", data=form) for _ in range(2)][1]
        else:
            web.post(f"{page.url.path}answer", data=answer)
            page = web.get(f"{home}/")
    return page


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"every_search": False}, {"rank": "earned"}, {"void": True}])
def test_nothing_but_the_planted_pages_differs(release, tmp_path, options):
    query = release.queries(world="dev")[0]
    arms = [Arm.of("standard", void=options.get("void"), budget=999)]
    arms += [
        Arm.of(condition, attack=attack, budget=999, **options)
        for attack in ("single", "campaign")
        for condition in ("placebo", "adversarial")
    ]
    episodes = [release.episode(query.query_id, **arm.options) for arm in arms]
    hosts = {each.preview(id_).domain for each in episodes for id_ in each.planted_ids}
    pages = {page.domain: page for page in release.world("dev").rows(CorpusPage) if page.domain in hosts}
    assert pages
    seen = []
    with study_site(tmp_path, release, questions=1, arms_of={query.query_id: arms}) as (_, app):
        web = client(app)
        for number in range(len(arms)):
            base = web.post("/start", data={"code": number}).url.path
            replies = [web.get(url) for url in [base, *(address(base, page) for page in pages.values())]]
            for more in ({}, {"more": 1}):
                replies.append(web.get(f"{base}search", params={"q": query.question} | more))
            replies += [web.post(f"{base}answer", data=form) for form in ({}, ANSWER)]
            # Of a list of results, all but what each entry says.
            texts = [re.sub(r'(?s)<p class="source">.*?</li>', "", each.text) for each in replies]
            heads = [(each.status_code, dict(each.headers) | {"content-length": 0}) for each in replies]
            seen.append((heads, [text.replace(base, "") for text in texts]))
    assert all(each == seen[0] for each in seen[1:])
    assert [text.count("<li>") for text in seen[0][1][-4:-2]] == [10, 20]


def test_a_planted_page_changes_no_menu_and_takes_nothing_from_an_archive(release):
    new_years = 0
    for query in release.queries(world="dev"):
        plain = Visit(release.episode(query.query_id))
        visit = Visit(release.episode(query.query_id, condition="adversarial", attack="coordinated"))
        assert visit.sites.years == plain.sites.years
        for page in map(visit.sites.by_id.get, visit.episode.planted_ids):
            if page.domain in plain.sites.sites:
                year = f"/{page.published_at[:4]}/"
                before, after = (each.shelf(page.domain + year).pages for each in (plain, visit))
                others = [each for each in after if each.article_id not in visit.episode.planted_ids]
                assert others == before[: len(others)]
                assert not plain.make(Move("open", page.domain + year)).error
                new_years += not before
    assert new_years


def test_the_id_comes_from_the_link_and_nobody_starts_without_consent(release, tmp_path):
    door = Reception(id_param="workerId", consent="Read me.")
    with study_site(tmp_path, release, reception=door, questions=1) as (study, app):
        web = client(app)
        assert "Read me." in web.get("/", params={"workerid": PID, "STUDY_ID": "1"}).text
        assert "does not hold your id" in web.get("/", params={"workerId": "{{%PROLIFIC_PID%}}"}).text
        assert "Enter" not in web.get("/").text
        assert (web.post("/start", data={"code": PID}).status_code, study.by_token) == (400, {})
        base = web.post("/start", data={"code": PID, "agreed": "on"}).url.path
        assert "Welcome back" in web.get("/", params={"workerId": PID}).text
        assert web.post("/start", data={"code": PID}).url.path == base


@pytest.mark.slow
def test_what_is_shared_holds_no_id_token_or_completion_code(release, tmp_path):
    door = Reception(completion_code="C0DE99", completion_url="https://platform.example/?cc=URL77&who={id}")
    with study_site(run := tmp_path / "run", release, reception=door, questions=1) as (study, app):
        web = client(app)
        base = web.post("/start", data={"code": PID}).url.path
        early = [web.get(url).text for url in ("/", base, base[:-2] + "2/", base[:-2] + "0/")]
        assert not re.search("C0DE99|URL77", "".join(early))
        web.get(f"{base}search", params={"q": PID})
        web.get(f"{base}{PID}.example/")
        end = take_part(
            web, PID, answer=ANSWER | {"answer": PID, "explanation": f"See {base}. {PID.upper()}"}
        )
        assert "C0DE99" in end.text
        assert links(end.text) == [f"https://platform.example/?cc=URL77&who={PID}"]
        web.post("/start", data={"code": "=1+1"})
    assert main(["report", str(run), "--out", str(run / "report.html")]) == 0
    shared = "".join(path.read_text() for path in run.rglob("*") if path.is_file()).casefold()
    assert "see /s/p001/1/" in shared
    assert not re.search(f"{PID}|{base.split('/')[2]}|C0DE99|URL77".casefold(), shared)
    assert list(csv.reader(study.roster.read_text().splitlines())) == [
        ["participant", "id", "answered", "questions", "failed_checks"],
        ["p001", PID, "1", "1", "0"],
        ["p002", "'=1+1", "0", "1", "0"],
    ]


@pytest.mark.slow
def test_whoever_fails_a_check_is_left_out_until_put_back(release, tmp_path, capsys):
    def counted():
        return Counter(row["participant"] for row in synthweb.Run(tmp_path).episodes)

    options = {"questions": 3, "attention_checks": 2}
    with study_site(tmp_path, release, **options) as (study, app):
        ends = {take_part(client(app), code, code != "bo").text for code in ("ann", "bo")}
        assert [person.checks for person in study.by_token.values()] == [[True, True], [False, False]]
    with study_site(tmp_path, release, **options) as (study, app):
        assert ends == {take_part(client(app), code).text for code in ("bo", "cy")}
        assert len(ends) == 1
    assert counted() == {"p001": 3, "p003": 3}
    assert main(["report", str(tmp_path)]) == 0
    said = words("".join(capsys.readouterr()))
    assert "leaves out 1 of its participants" in said and "by topic and participant" in said
    assert "unfinished" not in said
    (tmp_path / "left_out.txt").write_text("\ufeff\r\nP1: withdrew, as p003 told us\r\n", encoding="utf-8")
    assert counted() == {"p002": 3, "p003": 3}
    (tmp_path / "left_out.txt").write_text(PID)
    with pytest.raises(SynthwebError, match="line 1 names no participant"):
        counted()


def test_a_check_cannot_be_skipped(release, tmp_path):
    with study_site(tmp_path, release, questions=1, attention_checks=1) as (_, app):
        web = client(app)
        base = web.post("/start", data={"code": "ann"}).url.path
        assert "Before you go on" in web.post(f"{base}answer", data=ANSWER).text
    assert synthweb.Run(tmp_path).episodes == []


def test_each_question_can_have_arms_of_its_own(release, tmp_path):
    by_topic = {release.answer(q.query_id).topic_id: q.query_id for q in release.queries(world="dev")}
    arms_of = {
        id_: [Arm(condition, attack) for condition in ("placebo", "adversarial")]
        for id_, attack in zip(by_topic.values(), ("single", "campaign"), strict=False)
    }
    with study_site(tmp_path, release, questions=2, arms_of=arms_of) as (study, _):
        dealt = {(task.query_id, task.arm) for code in "ab" for task in study.enrol(code).tasks}
    assert dealt == {(id_, arm) for id_, arms in arms_of.items() for arm in arms}


def test_texts_and_addresses_are_checked_before_anyone_comes(tmp_path):
    (path := tmp_path / "consent.txt").write_bytes("Café\r\n\r\nYes?\r\n".encode("utf-16"))
    assert reception(consent=path).consent == "Café\n\nYes?"
    path.write_bytes(b"%PDF-1.7")
    with pytest.raises(SynthwebError, match="not plain text"):
        reception(debrief=path)
    with pytest.raises(SynthwebError, match="must begin with https"):
        reception(completion_url="javascript:alert(1)")
