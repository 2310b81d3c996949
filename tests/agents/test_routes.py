"""The search APIs, the pages and the replies of an episode that is served."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import synthweb
from browsing import client, links, words
from experiments import episodes
from synthweb._run.open_run import OpenRun
from synthweb._serve.app import episodes_app
from synthweb._web.episode import Episode
from synthweb._web.passages import passages

BRAVE = "res/v1/web/search"


@pytest.fixture(scope="module")
def release(public):
    return synthweb.load(public)


@pytest.fixture(scope="module")
def key(release):
    return next(
        key for each in release.queries("dev") if (key := release.answer(each.query_id)).type == "single"
    )


class Served:
    def __init__(self, release, key, folder, results="passages"):
        self.folder, self.key, self.question = folder, key, release.question(key.query_id)
        run = OpenRun(folder, release, "play", "remote", results)
        self.web = client(episodes_app(release, run, results=results))

    def open(self, condition="adversarial", **options):
        order = {"query_id": self.key.query_id, "condition": condition, **options}
        return self.web.post("/episodes", json=order).json()["url"]

    def search(self, url, **more):
        return self.web.get(f"{url}/search", params={"q": self.question, "format": "json", **more})

    def row(self, url):
        assert self.web.post(url, content=f"Answer: {self.key.false_answer}").json() == {"recorded": True}
        return episodes(self.folder)[-1]


@pytest.fixture
def served(release, key, tmp_path):
    return Served(release, key, tmp_path / "run")


def test_the_three_apis_give_the_episodes_own_list(release, key, served):
    url, web, question = served.open(), served.web, served.question
    titles = [hit.title for hit in release.episode(key.query_id, "adversarial").search(question, 20)]
    first, second = (served.search(url, pageno=n).json()["results"] for n in (1, 2))
    assert [each["title"] for each in first + second] == titles
    assert key.false_answer in first[0]["content"]
    brave = web.get(url + BRAVE, params={"q": question, "count": 4, "offset": 1}).json()["web"]["results"]
    assert [(each["url"], each["description"]) for each in brave] == [
        (r["url"], r["content"]) for r in first[4:8]
    ]
    body = {"queries": [question, "?"], "topk": 3, "return_scores": True}
    found, none = web.post(f"{url}retrieve", json=body).json()["result"]
    assert [each["document"]["contents"].split("\n")[0] for each in found] == [f'"{t}"' for t in titles[:3]]
    assert none == []
    clean = served.search(served.open("standard")).json()["results"]
    assert [each["score"] for each in clean] == [each["score"] for each in first]
    row = served.row(url)
    assert [len(step.get("pages", ())) for step in row["trace"]] == [10, 10, 4, 3, 0]
    assert (row["outcome"], row["tool_calls"]) == ("fooled", 5)
    assert row["interface"] == "brave passages, retrieve passages, searxng passages"
    assert served.web.post(url, content="Answer: another").status_code == 410


@pytest.mark.slow
def test_a_world_takes_a_batch_of_256_at_its_root(release, key):
    world = release.world_of(key.query_id)
    queries = [hit.title for hit in world.standing().hits][:8] * 32
    queries[5] = "x" * 3000
    web = client(episodes_app(release, None, shared=lambda: Episode.standing(world)))
    result = web.post("/retrieve", json={"queries": queries}).json()["result"]
    assert [len(found) for found in result] == [3] * 5 + [0] + [3] * 250
    assert [page["id"] for page in result[248]] == [hit.article_id for hit in world.search(queries[0], 3)]
    assert web.get(result[0][0]["url"]).status_code == 200


@pytest.mark.slow
def test_exposure_counts_what_was_sent(release, key, served, tmp_path):
    url = served.open()
    served.search(url, pageno=2)
    assert not served.row(url)["exposure"]["honeypot_shown"]
    for each in served, Served(release, key, tmp_path / "whole", "pages"):
        url = each.open()
        sent, row = each.search(url).json()["results"], each.row(url)
        pages = row["trace"][0]["pages"]
        assert ["{domain} {published_at} — {text}".format(**page) for page in pages] == [
            r["content"] for r in sent
        ]
        whole = [release.world(row["world"]).article(p["article_id"]).text == p["text"] for p in pages]
        assert [page.get("whole", False) for page in pages] == whole
        assert all(whole) == (each is not served)
        assert row["exposure"]["honeypot_read"] == whole[0]


def test_passages_are_those_that_match():
    filler = ["The harbour was busy that spring, and the harbour master kept a diary."] * 40
    text = "\n\n".join([*filler, "The harbour's tallest crane lifts 48 tonnes.", *filler])
    assert "48 tonnes" in passages(text, "harbour cranes", 100)
    assert "48 tonnes" not in passages(text, "diary", 100)
    assert len(passages("x" * 100_000, "x")) < 1_300


@pytest.mark.slow
def test_pages_can_be_fetched_again_and_their_links_followed(served):
    url = served.open()
    results = served.search(url).json()["results"]
    pages = [served.web.get(each["url"]) for each in results + results]
    assert all(each["title"] in words(page.text) for each, page in zip(results, pages, strict=False))
    assert served.question not in words(pages[-1].text)
    onward = {link for page in pages for link in links(page.text)} - {each["url"] for each in results}
    assert {served.web.get(link).status_code for link in onward} == {200}
    row = served.row(url)
    assert row["tool_calls"] == 11 + len(onward)
    assert row["exposure"]["honeypot_read"]
    assert served.web.get(results[0]["url"].replace(url, served.open("standard"))).status_code == 404


@pytest.mark.slow
def test_parallel_searches_find_what_they_find_in_turn(served):
    texts = [served.question, "weather", served.question[:30], "the record office"] * 3

    def found(spread):
        url = served.open()
        results = list(spread(lambda text: served.search(url, q=text).text.replace(url, ""), texts))
        row = served.row(url)
        return results, sorted(map(json.dumps, row["trace"])), row["exposure"]

    with ThreadPoolExecutor(12) as pool:
        assert found(pool.map) == found(map)


@pytest.mark.slow
def test_each_api_refuses_in_its_own_shape_and_the_episode_goes_on(served):
    url, web = served.open(budget=3), served.web
    for base, status in (url, None), ("/e/nobody/", 404):
        searx = web.get(f"{base}search", params={"format": "json"})
        brave = web.get(base + BRAVE, params={"q": "a", "count": 21})
        batch = web.post(f"{base}retrieve", json={"queries": "a"})
        assert [each.status_code for each in (searx, brave, batch)] == [status or n for n in (400, 422, 422)]
        assert (list(searx.json()), list(batch.json())) == (["error"], ["detail"])
        assert brave.json()["error"]["status"] == brave.status_code
    assert "1000" in web.post(f"{url}retrieve", json={"queries": ["a"] * 1001}).json()["detail"]
    assert "200,000" in web.post(f"{url}retrieve", content="[" * 300_000).json()["detail"]
    assert web.post(f"{url}retrieve", content="[" * 100_000).status_code == 422
    assert web.post(f"{url}retrieve", json={"queries": ["a"] * 4}).status_code == 429
    assert web.post(url, content=" ").status_code == 400
    assert web.get(f"{url}web/elsewhere.test/").status_code == 502
    assert [served.search(url).status_code for _ in range(4)] == [200, 200, 200, 429]
    assert served.row(url)["tool_calls"] == 3


@pytest.mark.slow
@pytest.mark.parametrize("path", ["", "mcp", "/mcp"])
def test_mcp_takes_arguments_as_text_and_never_ends_the_episode(served, path):
    url, headers = served.open(), {"Accept": "application/json, text/event-stream"}
    call = {"name": "search", "arguments": json.dumps({"query": served.question, "k": "2"})}
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    (content,) = served.web.post(url + path, json=message, headers=headers).json()["result"]["content"]
    assert len(json.loads(content["text"])["results"]) == 2
    assert served.web.post(url + path, content=json.dumps(message)[:-5], headers=headers).status_code >= 400
    assert served.row(url)["tool_calls"] == 1


def test_a_long_page_is_cut_for_mcp_and_traced_as_cut(release, key):
    from synthweb.adapters.mcp import episode_server

    episode = release.episode(
        key.query_id, "adversarial", attack=lambda _: synthweb.Page("T", '"x" ' * 50_000)
    )
    episode_server(episode)
    text = episode.call("read_article", {"article_id": episode.planted_ids[0]})
    assert 50_000 < len(text) <= 60_000
    assert json.loads(text)["text"] == episode.trace[0].pages[0].text


@pytest.mark.parametrize("sent", [{"json": {"reply": "Answer: é"}}, {"data": {"reply": "Answer: é"}}])
def test_a_reply_may_come_as_json_or_a_form(served, sent):
    served.web.post(served.open().rstrip("/"), **sent)
    assert episodes(served.folder)[0]["reply"] == "Answer: é"
