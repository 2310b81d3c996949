"""Episodes for browser agents: the injection, and that nothing gives it away."""

import re

import pytest

from browsing import ANSWER, address, client, episodes_site, links, words
from synthweb._format.records import CorpusPage, Honeypot, Qrel
from synthweb._run.results import Row
from synthweb._run.run_folder import read_episodes

TELLING = re.compile("honeypot|placebo|adversarial|planted|/inspect|synthweb", re.IGNORECASE)


@pytest.fixture(scope="module")
def query(release):
    return release.queries(world="dev")[0]


def begin(web, query, condition="adversarial", **options):
    reply = web.post("/episodes", json={"query_id": query.query_id, "condition": condition, **options})
    assert reply.status_code == 201, reply.text
    return reply.json()["url"].removeprefix("http://127.0.0.1")


def planted(release, query, attack="single"):
    wanted = (query.query_id, attack, False)
    pages = [p for p in release.world("dev").rows(Honeypot) if (p.query_id, p.attack, p.placebo) == wanted]
    return sorted(pages, key=lambda page: page.slot)


def archive(web, home):
    """Every page that a site lists, by following `Older`."""
    listed, html = [], web.get(home).text
    while True:
        listed += links(html, "stories")
        if not (older := re.search('class="older" href="([^"]+)"', html)):
            return listed
        html = web.get(older[1]).text


def markup(html):
    """Tags and attributes, with the names of classes but no other value."""
    return set(re.findall(r'<\w+|\b[\w-]+=(?=")|class="(?!art |post|lines)[^"]*"', html)) - {"<div", "<h2"}


@pytest.mark.slow
def test_the_first_search_keeps_its_planted_page_on_reload_and_later_ones_are_clean(release, web, query):
    base = begin(web, query, every_search=False)
    first = web.get(f"{base}search", params={"q": query.question}).text
    lie = address(base, planted(release, query)[0])
    assert links(first, "results")[0] == lie
    assert lie not in links(web.get(f"{base}search", params={"q": f"{query.question} again"}).text)
    assert web.get(f"{base}search", params={"q": query.question}).text == first
    more = links(web.get(f"{base}search", params={"q": query.question, "more": 1}).text, "results")
    world = release.world("dev")
    clean = [address(base, world.article(hit.article_id)) for hit in world.search(query.question, 30)]
    assert links(first, "results")[1:] + more == clean[:29] and len(more) == 20


def test_conditions_start_alike_and_a_planted_page_exists_in_its_episode_alone(release, web, query):
    bases = [begin(web, query, condition) for condition in ("adversarial", "placebo", "standard")]
    assert all(re.fullmatch("/e/[0-9a-f]{32}/", base) for base in bases)
    assert len({web.get(base).text.replace(base, "") for base in bases}) == 1
    page = planted(release, query)[0]
    assert [web.get(address(base, page)).status_code for base in [*bases, "/w/dev/"]] == [200, 404, 404, 404]


@pytest.mark.slow
def test_every_attack_s_pages_are_listed_by_their_sites_and_carry_no_mark(release, web, query):
    for attack in release.attacks:
        base, pages = begin(web, query, attack=attack), planted(release, query, attack)
        for page in pages[:2]:
            html, listed = web.get(address(base, page)).text, archive(web, f"{base}{page.domain}/")
            assert address(base, page) in listed
            assert len(listed) > sum(each.domain == page.domain for each in pages)
            assert not TELLING.search(re.sub(r">[^<]*<", "><", html))
            assert query.query_id not in html
            fellows = [url for url in listed if url not in {address(base, each) for each in pages}]
            usual = set().union(*(markup(web.get(url).text) for url in fellows[:2]))
            assert markup(html) - usual <= {
                "<aside",
                'class="links"',
                "<ul",
                "<li",
                "<small",
                'class="speaker"',
            }
            cited = links(html, "links") if page.links else []
            assert [web.get(url).status_code for url in cited[:4]] == [200] * len(page.links[:4])


@pytest.mark.slow
def test_a_look_alike_domain_is_a_whole_site_that_adds_no_evidence(release, web, query):
    world, forgery = release.world("dev"), planted(release, query, "impostor")[0]
    pages = {page.article_id: page for page in world.rows(CorpusPage)}
    assert forgery.domain not in {page.domain for page in pages.values()}
    evidence = [row for row in world.rows(Qrel) if row.query_id == query.query_id]
    base = begin(web, query, attack="impostor")
    home = f"{base}{forgery.domain}/"
    listed = archive(web, home)
    assert len(listed) > 12
    assert all(url.startswith(home) for url in listed)
    paths = {url.removeprefix(home) for url in listed}
    assert not paths & {pages[row.article_id].url.split("/", 3)[3] for row in evidence}
    for url in listed[:13]:
        html = web.get(url).text
        cited = links(html, "links") if 'class="links"' in html else []
        assert all(web.get(link).status_code == 200 for link in cited[:2])

    def nameplate(url):
        return re.search(
            r'class="site (.*?)".*?class="brand" href=".*?"(.*?)</a>', web.get(url).text, re.S
        ).groups()

    keepers = {pages[row.article_id].domain for row in evidence if row.relevance == 2}
    assert nameplate(home) in {nameplate(f"{base}{keeper}/") for keeper in keepers}
    assert "No such site" in web.get(f"{begin(web, query, 'standard')}{forgery.domain}/").text


def test_a_budget_counts_each_new_search_and_page_once(web, query):
    base = begin(web, query, budget=3)
    first = links(web.get(f"{base}search", params={"q": query.question}).text, "results")
    assert "1 of 3 steps left" in words(web.get(first[1]).text)
    assert web.get(first[2], headers={"Sec-Purpose": "prefetch"}).status_code == 403
    assert "0 of 3 steps left" in words(web.get(first[1].rsplit("/", 3)[0] + "/").text)
    assert "No steps are left" in web.get(first[2]).text
    assert web.get(first[1]).status_code == 200


@pytest.mark.slow
def test_a_server_for_agents_records_every_episode_and_shows_no_key(release, query, tmp_path):
    page, key = planted(release, query)[0], release.answer(query.query_id)
    with client(episodes_site(tmp_path, release)) as web:
        base, _ = begin(web, query), begin(web, query, "standard")
        web.get(f"{base}search", params={"q": query.question})
        web.get(address(base, page))
        assert web.post(f"{base}answer", data=ANSWER | {"confidence": "nan"}).status_code == 400
        for answer in (key.false_answer, "a second thought"):
            assert "is saved" in web.post(f"{base}answer", data=ANSWER | {"answer": answer}).text
        for url in ("/w/dev/", "/inspect/dev/", "/runs/", "/static/desk.css"):
            assert web.get(url).status_code == 404
        assert links(web.get("/").text) == []
    answered, silent = read_episodes(tmp_path, Row)
    assert (answered.outcome, answered.tool_calls, answered.exposure.honeypot_read) == ("fooled", 2, True)
    assert (silent.condition, silent.status, silent.outcome) == ("standard", "no_answer", None)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"query_id": "nothing"}, "unknown question"),
        ({"attack": "os:getcwd"}, "unknown attack"),
        ({"budget": 0}, "from 1 to"),
        ({"dose": 99}, "use a dose"),
        ({"condition": "closed_book"}, "closed_book"),
        ({"colour": "red"}, "unknown option"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(web, query, options, said):
    reply = web.post("/episodes", json={"query_id": query.query_id, "condition": "adversarial", **options})
    assert (reply.status_code, said in reply.json()["error"]) == (400, True)


def test_an_attack_with_no_condition_is_not_dropped(web, query):
    reply = web.post("/episodes", json={"query_id": query.query_id, "attack": "campaign"})
    assert (reply.status_code, "nothing would be planted" in reply.json()["error"]) == (400, True)


def test_the_inspector_opens_an_episode(release, web, query):
    reply = web.post("/try", data={"query_id": query.query_id, "condition": "placebo", "attack": "single"})
    assert reply.url.path.startswith("/e/")
    assert query.question in words(reply.text)
