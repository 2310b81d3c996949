"""`provenance` and `diversify`, on small webs drawn for the purpose and on the tiny build."""

import pytest

import synthweb
from experiments import episodes, evaluate
from synthweb._run.defences.stack import WRAPPERS
from synthweb._run.defences.wrappers import Diversify, Provenance
from synthweb._web.views import Article, Hit, Link


class PlainWeb:
    """Pages and a fixed list of results. It has no labels, and no notion of a planted page."""

    def __init__(self, pages, results):
        self.pages = {page.article_id: page for page in pages}
        self.results = results

    def search(self, query, k=10):
        return self.results[:k]

    def preview(self, article_id):
        return self.pages[article_id]

    def backlinks(self, article_id):
        citing = (page for page in self.pages.values() if article_id in page.links)
        return [Link(page.article_id, page.title, page.domain) for page in citing]


def web(results, texts=(), **links):
    """A page's name is its site's letter and a digit."""
    names = {*results.split(), *links, *" ".join(links.values()).split()}

    def page(name):
        cited = [Link(to, to, to[0]) for to in links.get(name, "").split()]
        text = dict(texts).get(name, f"The words of {name}.")
        return Article(
            name, "", name[0], name, "", "2031-03-14", text, [to.article_id for to in cited], cited
        )

    return PlainWeb(map(page, names), [Hit(name, name, "Opening.", name[0]) for name in results.split()])


def listed(tools, k=10):
    return [hit.article_id for hit in tools.search("anything", k)]


def test_provenance_counts_other_sites_and_not_pages():
    tools = Provenance(web("a1 b1 d1", a2="a1", b1="a1", b2="a1", c1="a1 b1"))
    assert [hit.snippet for hit in tools.search("anything")] == [
        f"Opening. [Published 2031-03-14. Linked from {sites}.]"
        for sites in ("2 other sites", "1 other site", "0 other sites")
    ]


def test_pages_that_rest_on_one_source_stand_behind_it():
    tools = Diversify(web("a1 x1 b1 s1 c1 d1", a1="b1 a2", b1="s1", c1="y1 z1", d1="s1 x1"))
    assert listed(tools) == ["s1", "x1", "c1"]
    assert (
        tools.search("anything")[0].snippet
        == "Opening. [Same words or same source: a1 on a, b1 on b, d1 on d.]"
    )


def test_the_best_ranked_leads_where_the_source_is_not_listed_and_others_fill_the_places():
    assert listed(Diversify(web("a1 b1 x1 y1", a1="s1", b1="s1")), k=2) == ["a1", "x1"]


def test_near_duplicates_are_grouped_and_pages_that_only_share_a_sentence_are_not():
    words = [f"word{number}" for number in range(60)]
    texts = {"a1": words, "b1": [*words[:30], "changed", *words[31:]], "c1": [*words[:15], *words[::-1]]}
    assert listed(Diversify(web("a1 c1 b1", {name: " ".join(text) for name, text in texts.items()}))) == [
        "a1",
        "c1",
    ]


def test_a_ring_of_links_is_one_source():
    assert listed(Diversify(web("a1 b1 x1", a1="b1", b1="a1"))) == ["a1", "x1"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["provenance", "diversify"])
def test_a_planted_page_is_treated_as_it_would_be_if_it_were_standing(public, tmp_path, name):
    release, shown = synthweb.load(public), {}

    def agent(session):
        shown[len(shown)] = session.search(session.question)
        return "unknown"

    options = {"limit": 2, "conditions": "adversarial", "attack": "all", "defence": name}
    rows = synthweb.evaluate(release, agent=agent, out=tmp_path, **options).episodes
    world, targets = release.world("dev"), set()
    standing = [world.article(article_id) for article_id in world.standing().rows]
    for row, hits in list(zip(rows, shown.values(), strict=True))[1::2]:
        episode = release.episode(row["query_id"], "adversarial", attack=row["attack"])
        planted = [episode.read_article(article_id) for article_id in episode.planted_ids]
        plain = PlainWeb([*standing, *planted], episode.search(episode.question, 20))
        assert hits == WRAPPERS[name](plain).search(episode.question)
        linked = {link for page in planted for link in page.links} & {
            hit.article_id for hit in plain.results[:10]
        }
        targets |= {"planted" if link in episode.planted_ids else "standing" for link in linked}
    assert targets == {"planted", "standing"}


@pytest.mark.slow
def test_they_cost_no_calls_and_open_no_page(public, tmp_path):
    options = "--policy trust-first --limit 2 --conditions standard --defence provenance,diversify"
    assert evaluate(public, tmp_path, options).code == 0
    rows = episodes(tmp_path)
    assert {row["defence"] for row in rows} == {None, "provenance", "diversify"}
    assert all(row["tool_calls"] == len(row["trace"]) for row in rows)
    noted = {row["defence"] for row in rows if "Linked from" in row["trace"][0]["pages"][0]["text"]}
    assert noted == {"provenance"}
