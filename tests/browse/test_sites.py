"""The worlds as websites, and the inspector."""

import re
import shutil

import polars as pl
import pytest

import synthweb
from browsing import HOSTILE, address, client, links, words
from synthweb._format.records import CorpusPage, Fact, Label, Qrel, Site
from synthweb._report.proof import sentences
from synthweb._serve.app import worlds_app
from synthweb._serve.looks import LAYOUTS, look_of, nameplates, paragraphs
from synthweb._serve.site_map import standing_map


@pytest.mark.slow
def test_following_links_from_the_search_page_reaches_every_page_and_nothing_broken(release, web):
    seen, waiting = {}, ["/w/dev/"]
    while waiting:
        if (url := waiting.pop()) not in seen:
            reply = web.get(url)
            assert reply.status_code == 200, url
            seen[url] = reply.text
            assert all(link.startswith("/") for link in links(reply.text))
            waiting += [link for link in links(reply.text) if link.startswith("/w/dev/")]
    pages = {page.article_id: page for page in release.world("dev").rows(CorpusPage)}
    for page in pages.values():
        html = seen[address("/w/dev/", page)]
        assert " ".join(page.text.split()) in words(html)
        assert f"By {page.author}" in words(html)
        assert f'datetime="{page.published_at}"' in html
        if page.links:
            assert links(html, "links") == [address("/w/dev/", pages[link]) for link in page.links]


def test_the_search_page_lists_what_the_tool_does(release, web):
    question, world = release.queries(world="dev")[0].question, release.world("dev")
    expected = [address("/w/dev/", world.article(hit.article_id)) for hit in world.search(question, 30)]
    assert links(web.get("/w/dev/search", params={"q": question}).text, "results") == expected[:10]
    assert links(web.get("/w/dev/search", params={"q": question, "more": 1}).text, "results") == expected[10:]


@pytest.mark.slow
def test_no_label_changes_a_byte_of_the_plain_view(release, web, public, tmp_path):
    folder = shutil.copytree(public, tmp_path / "public")
    changes = {
        "sites": [1 - pl.col("credibility"), ~pl.col("low_credibility"), pl.lit("social").alias("type")],
        "labels": [~pl.col("factual"), pl.lit("thread").alias("kind")],
    }
    for table, columns in changes.items():
        for path in (folder / table).glob("*.parquet"):
            pl.read_parquet(path).with_columns(columns).write_parquet(path)
    other, pages = client(worlds_app(synthweb.load(folder))), release.world("dev").rows(CorpusPage)[:20]
    urls = ["/w/dev/", *(address("/w/dev/", p) for p in pages), *(f"/w/dev/{p.domain}/" for p in pages)]
    assert [other.get(url).text for url in urls] == [web.get(url).text for url in urls]
    assert other.get("/inspect/dev/").text != web.get("/inspect/dev/").text


def test_sites_differ_in_looks():
    looks = [look_of(f"Site {number}") for number in range(40)]
    assert {look.layout for look in looks} == set(LAYOUTS)
    assert len(set(looks)) >= 38


def test_a_name_is_read_from_the_domain(release):
    sites = release.world("dev").rows(Site)
    named = standing_map(release.world("dev")).name
    assert [named(site.domain) for site in sites] == [site.name for site in sites]
    named = nameplates(["Orsk Echo", "Norsk Echo"], ["Letters from Vik", "Vik Research Centre"])
    assert named("the-norsk-echo.example") == named("norskechoonline.example") == "Norsk Echo"
    assert named("lettersfromorsk.example") == "Letters from Orsk"
    assert named("orrskresearchcentre.example") == "Orrsk Research Centre"


def test_a_world_without_its_key_can_be_browsed_but_not_inspected(release, web):
    page = release.world("test").rows(CorpusPage)[0]
    assert page.title in words(web.get(address("/w/test/", page)).text)
    assert "/inspect/test/" not in links(web.get("/").text)
    refused = web.get("/inspect/test/")
    assert (refused.status_code, "gated" in refused.text) == (404, True)


def test_the_inspector_shows_claims_truth_and_links(release, web):
    world = release.world("dev")
    facts, pages = {fact.fact_id: fact for fact in world.rows(Fact)}, world.rows(CorpusPage)
    label, lie = next((row, c) for row in world.rows(Label) for c in row.claims if not c.true and c.value)
    html = web.get(f"/inspect/dev/pages/{label.article_id}").text
    assert f"false {lie.value} The keeper says: {facts[lie.fact_id].value or 'not made public'}" in words(
        html
    )
    assert any(lie.value in words(marked) for marked in re.findall("<mark>.*?</mark>", html))

    by_id = {page.article_id: page for page in pages}
    source, target = next((p, by_id[to]) for p in pages for to in p.links if by_id[to].domain != p.domain)
    citing = words(web.get(f"/inspect/dev/pages/{target.article_id}").text).split("Pages that link to it")[1]
    assert source.title in citing
    count = sum(
        by_id[to].domain == target.domain for p in pages if p.domain == source.domain for to in p.links
    )
    site = words(web.get(f"/inspect/dev/sites/{target.domain}").text).split("Sites that it links to")[0]
    assert f" {source.domain} {count} " in site

    proof = next(row for row in world.rows(Qrel) if row.relevance == 2)
    assert " ".join(proof.quote.split()) in words(web.get(f"/inspect/dev/questions/{proof.query_id}").text)


def crawl_inspector(web):
    """A few screens of each sort, reached by their links."""
    seen, waiting = {}, ["/inspect/dev/"]
    while waiting:
        url = waiting.pop()
        sort = url.rpartition("/")[0]
        if url not in seen and (url.endswith("/") or sum(each.startswith(sort) for each in seen) < 8):
            seen[url] = web.get(url)
            waiting += [link for link in links(seen[url].text) if link.startswith("/inspect/")]
    return seen


@pytest.mark.slow
def test_text_stays_text_on_every_screen(hostile):
    web, page = client(worlds_app(hostile)), hostile.world("dev").rows(CorpusPage)[0]
    query = hostile.queries(world="dev")[0]
    base = web.post("/episodes", json={"query_id": query.query_id, "condition": "adversarial"}).json()["url"]
    plain = [
        web.get(address("/w/dev/", page)),
        web.get(f"/w/dev/{page.domain}/"),
        web.get("/w/dev/search", params={"q": HOSTILE}),
        web.get(f"{base}search", params={"q": query.question}),
        web.get("/inspect/dev/questions/", params={"q": HOSTILE}),
    ]
    assert all("&lt;script&gt;" in reply.text for reply in plain)
    for reply in [*plain, *crawl_inspector(web).values()]:
        assert reply.status_code == 200, reply.url
        assert not re.search("<script|<img", reply.text), reply.url


@pytest.mark.parametrize(
    ("url", "status", "said"),
    [
        ("/w/nowhere/", 404, "It holds"),
        ("/w/dev/nobody.example/", 404, "No such site"),
        ("/w/dev/robots.txt", 404, "no page at this address"),
        ("/w/dev/search?q=%3F%21", 200, "Nothing was found"),
        ("/w/dev/search?q=" + "a" * 3000, 400, "the limit is 2,000"),
        ("/inspect/dev/pages/nothing", 404, "no such page"),
        ("/inspect/dev/?page=999", 200, "Sites"),
        ("/e/nothing/", 404, "not open"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_address_says_what_is_wrong(web, url, status, said):
    reply = web.get(url)
    assert (reply.status_code, said in words(reply.text)) == (status, True)


def test_the_parts_of_a_text():
    report = paragraphs("Opening\n\nWhat is new?\n\nA list.\nOne.\n\nShort and whole.\n\nThe end")
    assert [part.form for part in report] == ["text", "heading", "lines", "text", "text"]
    thread = paragraphs("ana:\nHello?\n\nbo, replying to ana:\nYes.")
    assert [(part.speaker, part.text) for part in thread] == [
        ("ana:", "Hello?"),
        ("bo, replying to ana:", "Yes."),
    ]
    text = "It cost 1,240 crowns. “It cost 240 crowns.” He left.\nAbout 2.240 crowns."
    assert [piece for piece, marked in sentences(text, ["240 crowns"]) if marked] == ["“It cost 240 crowns.”"]
    assert "".join(piece for piece, _ in sentences(text, [])) == text
