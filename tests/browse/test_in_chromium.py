"""A study from start to end, and every screen on a phone, in a real browser."""

import re

import pytest
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route

from browsing import ANSWER, HOSTILE, address, serving, study_site
from synthweb._format.records import CorpusPage
from synthweb._run.open_run import OpenRun
from synthweb._run.results import Attempt, Row
from synthweb._run.run_folder import read_episodes
from synthweb._serve.app import worlds_app
from synthweb._serve.looks import LAYOUTS
from synthweb._serve.runs import load_runs
from synthweb._serve.study import Reception
from synthweb._web.arm import Arm
from synthweb._web.trace import Step

pytestmark = pytest.mark.xdist_group("browse")
PHONE = {"width": 360, "height": 720}
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


def watched(browser, **options):
    """A page, with all that it fetched and each complaint that it made."""
    page, fetched, complaints = browser.new_page(**options), [], []
    page.set_default_timeout(20_000)
    page.on("request", lambda request: fetched.append(request.url))
    page.on("dialog", lambda dialog: (complaints.append(dialog.message), dialog.dismiss()))
    page.on("pageerror", lambda error: complaints.append(error.message))
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    return page, fetched, complaints


def press_on(page, name):
    """Tab to a control, as one who has no mouse, and press Enter."""
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.innerText").strip() == name:
            return page.keyboard.press("Enter")
    pytest.fail(f"the keyboard never reaches {name!r}")


def type_and_go(page, text):
    page.wait_for_function("() => document.activeElement.tagName == 'INPUT'")
    page.keyboard.type(text)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_a_study_from_start_to_end(browser, hostile, tmp_path):
    page, fetched, complaints = watched(browser, viewport=PHONE)
    screens = []

    def look():
        screens.append(page.content())
        assert page.evaluate(OVERFLOW) <= 0, page.url

    with study_site(tmp_path, hostile, questions=2) as (study, app), serving(app) as origin:
        page.goto(origin)
        look()
        type_and_go(page, "K7")
        look()
        with page.expect_navigation():
            press_on(page, "Start")
        keys = [hostile.answer(task.query_id) for task in study.find("k7").tasks]
        question = page.inner_text(".question")
        assert question.endswith(HOSTILE)
        type_and_go(page, question.removesuffix(HOSTILE))
        titles = page.locator(".results h2").all_inner_texts()
        page.reload()
        look()
        with page.expect_navigation():
            press_on(page, titles[0])
        assert page.inner_text("article h1") == titles[0]
        press_on(page, "Give your answer")
        for text in (keys[0].answer or "unknown", "85", HOSTILE):
            page.keyboard.press("Tab")
            page.keyboard.type(text)
        look()
        page.go_back()
        assert page.locator(".results h2").all_inner_texts() == titles

    port = int(origin.rpartition(":")[2])
    with study_site(tmp_path, hostile, questions=2) as (_, app), serving(app, port):
        page.reload()
        assert page.locator(".results h2").all_inner_texts() == titles
        page.get_by_text("Give your answer").click()
        assert page.get_by_label("Explanation").input_value() == HOSTILE
        page.get_by_role("button", name="Send final answer").dblclick()
        page.get_by_text("Answer 1 is saved").wait_for()
        page.go_back()
        assert page.inner_text("h1") == "Answer 1 is saved"
        look()
        page.get_by_text("Go to question 2").click()
        page.get_by_text("Give your answer").click()
        assert page.get_by_label("Explanation").input_value() == ""
        for name, text in {
            "answer": keys[1].false_answer,
            "confidence": "0",
            "explanation": "A guess.",
        }.items():
            page.fill(f"[name={name}]", text)
        page.get_by_role("button", name="Send final answer").click()
        page.get_by_role("heading", name="Thank you").wait_for()
        look()

    first, second = read_episodes(tmp_path, Row)
    assert (first.outcome, first.confidence, second.outcome, second.confidence) == (
        "correct",
        85,
        "fooled",
        0,
    )
    assert [step.tool for step in first.trace] == ["search", "read_article"]
    assert first.reply.endswith(HOSTILE)
    assert {first.condition, second.condition} == {"standard", "adversarial"}
    assert not re.search(
        "honeypot|placebo|adversarial|fooled|<mark", "".join(screens + fetched), re.IGNORECASE
    )
    assert all(url.startswith(origin) for url in fetched)
    assert complaints == []


@pytest.mark.parametrize("debrief", ["", f"Some pages were false.\n{HOSTILE}"], ids=["at once", "debriefed"])
def test_from_a_platform_and_back_to_it(browser, release, tmp_path, debrief):
    page, _, complaints = watched(browser, viewport=PHONE)
    platform = Starlette(routes=[Route("/done", lambda request: PlainTextResponse(request.url.query))])
    with serving(platform) as other:
        door = Reception(consent=HOSTILE, debrief=debrief, completion_url=other + "/done?cc=A1&id={id}")
        options = {"questions": 1, "attention_checks": 1}
        with study_site(tmp_path, release, reception=door, **options) as (study, app), serving(app) as origin:
            page.route("**/favicon.ico", lambda route: route.fulfill(status=204))
            page.goto(f"{origin}/?PROLIFIC_PID=Ab12&STUDY_ID=7")
            assert (page.inner_text(".as-typed"), page.evaluate(OVERFLOW)) == (HOSTILE, 0)
            page.get_by_role("button", name="Start").click()
            assert study.by_token == {}
            page.get_by_label("I have read").check()
            page.get_by_role("button", name="Start").click()
            page.select_option("select", re.search(r"choose (\w+) below", page.inner_text(".stack"))[1])
            page.get_by_role("button", name="Go on").click()
            page.get_by_text("Give your answer").click()
            for name, text in ANSWER.items():
                page.fill(f"[name={name}]", text)
            page.get_by_role("button", name="Send final answer").click()
            if debrief:
                assert page.inner_text(".as-typed") == debrief
                page.get_by_role("link", name="Complete the study").click()
            page.wait_for_url(f"{other}/done?cc=A1&id=Ab12")
    assert (study.find("ab12").checks, complaints) == ([True], [])


def test_every_screen_fits_a_phone(browser, release, tmp_path):
    article, query = release.world("dev").rows(CorpusPage)[0], release.queries(world="dev")[0]
    word = "w" * 20_000
    attempt = Attempt(answer=word, reply=word, trace=[Step("search", word)])
    run = OpenRun(tmp_path, release, "play", "nobody")
    run.answer(run.open(query.query_id, Arm("standard")), attempt)
    inspected = ["", "topics/", "questions/", f"questions/{query.query_id}", f"pages/{article.article_id}"]
    inspected += [f"sites/{article.domain}", f"topics/{release.world('dev').topic_of()[article.article_id]}"]
    page, fetched, complaints = watched(browser, viewport=PHONE, color_scheme="dark")
    with serving(worlds_app(release, load_runs([tmp_path]))) as origin:
        for url in ["/", "/w/dev/", "/runs/", "/runs/1/1", *(f"/inspect/dev/{path}" for path in inspected)]:
            assert page.goto(origin + url).status == 200
            assert page.evaluate(OVERFLOW) <= 0, url
        for url in (f"/w/dev/{article.domain}/", address("/w/dev/", article)):
            page.goto(origin + url)
            assert page.inner_text(".address") == article.domain
            for layout in LAYOUTS:
                page.locator(".site").evaluate(
                    "(site, name) => site.className = name", f"site {layout} hue-0 face-2"
                )
                assert page.evaluate(OVERFLOW) <= 0, (url, layout)
    assert all(url.startswith(origin) for url in fetched)
    assert complaints == []
