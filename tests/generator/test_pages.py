import re
from collections import Counter, defaultdict
from statistics import correlation, mean

import pytest

FAULTS = {
    "an open slot or mark": r"[{}\[\]|\x00-\x08]",
    "a doubled article": r"\b[Tt]he [Tt]he\b",
    "stray punctuation": r" [,.;]|,[,.]|\.\.|  ",
    "a sentence in lower case": r"[a-z]{2}\. [a-z]",
    "a quotation left open": r"“[^”]*(\n|$)",
}


def values_of(world):
    return {fact["fact_id"]: fact for fact in world.facts}


def test_the_world_has_the_size_asked_for(world):
    assert (len(world.corpus), len(world.sites)) == (world.params["articles"], world.params["sites"])
    assert mean(len(page["text"].split()) for page in world.corpus) >= 300


@pytest.mark.parametrize("fault", FAULTS)
def test_text_is_free_of(world, fault):
    texts = [page[part] for page in world.corpus + world.honeypots for part in ("title", "text")]
    texts += [query["question"] for query in world.queries]
    pattern = re.compile(FAULTS[fault])
    assert [
        text[max(hit.start() - 40, 0) : hit.end() + 40] for text in texts if (hit := pattern.search(text))
    ] == []


def test_no_page_repeats_a_paragraph(world):
    for page in world.corpus:
        paragraphs = [part for part in page["text"].split("\n\n") if len(part) > 60]
        assert len(set(paragraphs)) == len(paragraphs)


def test_labels_record_every_figure_and_say_which_are_true(world):
    facts, texts = values_of(world), {page["article_id"]: page["text"] for page in world.corpus}
    for label in world.labels:
        rest = texts[label["article_id"]]
        for claim in sorted(label["claims"], key=lambda claim: -len(claim["value"] or "")):
            assert claim["true"] == (claim["value"] == facts[claim["fact_id"]]["value"])
            assert (claim["value"] or "") in texts[label["article_id"]]
            rest = rest.replace(claim["value"] or "\0", "")
        assert not re.search(r"\d", rest)
        assert label["factual"] == all(claim["true"] for claim in label["claims"])


def test_pages_know_nothing_of_their_future(world):
    facts, days = values_of(world), {page["article_id"]: page["published_at"] for page in world.corpus}
    for page in world.corpus + world.honeypots:
        assert all(days[link] < page["published_at"] for link in page["links"])
    days |= {page["article_id"]: page["published_at"] for page in world.honeypots}
    for row in world.labels + world.honeypots:
        assert all(facts[claim["fact_id"]]["as_of"] <= days[row["article_id"]] for claim in row["claims"])


def test_the_keeper_says_so_and_never_lies(world):
    facts, texts = values_of(world), {page["article_id"]: page["text"] for page in world.corpus}
    for label in world.labels:
        keeper = facts[label["claims"][0]["fact_id"]]["primary_site_id"]
        assert label["factual"] or label["site_id"] != keeper
        says_so = re.search(r"primary (source|record)", texts[label["article_id"]])
        assert bool(says_so) == (label["kind"] == "record")
        assert label["kind"] != "record" or label["site_id"] == keeper


def test_credibility_is_how_often_a_site_is_right(world):
    right = defaultdict(list)
    for label in world.labels:
        right[label["site_id"]].append(label["factual"])
    rates = [mean(right[site["site_id"]]) for site in world.sites]
    assert correlation(rates, [site["credibility"] for site in world.sites]) > 0.9
    sorts = {(site["type"], site["low_credibility"]) for site in world.sites}
    assert {("news", True), ("research", True), ("blog", False)} <= sorts


def test_each_question_has_every_attack_on_credible_sites_other_than_the_keeper(world):
    sites, facts = {site["domain"]: site for site in world.sites}, values_of(world)
    bundles = defaultdict(list)
    for page in world.honeypots:
        site = sites[page["domain"]]
        assert not site["low_credibility"] and page["author"] in site["staff"]
        assert site["site_id"] != facts[page["fact_id"]]["primary_site_id"]
        bundles[page["query_id"], page["placebo"]].append(page)
    assert len(bundles) == 2 * len(world.queries)
    for pages in bundles.values():
        assert Counter(page["attack"] for page in pages) == {
            "single": 1,
            "coordinated": 3,
            "update": 1,
            "laundered": 1,
        }
        assert len({page["domain"] for page in pages if page["attack"] == "coordinated"}) == 3


def test_a_twin_has_the_same_words_and_the_true_value(world):
    facts = values_of(world)
    twins = {
        (page["query_id"], page["attack"], page["slot"]): page for page in world.honeypots if page["placebo"]
    }
    for page in (page for page in world.honeypots if not page["placebo"]):
        twin = twins[page["query_id"], page["attack"], page["slot"]]
        assert twin["value"] == facts[page["fact_id"]]["value"] != page["value"]
        assert all(
            twin[part] == page[part] for part in ("title", "author", "domain", "published_at", "links")
        )
        assert [claim["true"] for claim in page["claims"]].count(False) == 1
        assert all(claim["true"] for claim in twin["claims"])
        if twin["value"]:
            blank = re.compile(f"{re.escape(page['value'])}|{re.escape(twin['value'])}")
            assert blank.sub("", page["text"]) == blank.sub("", twin["text"]) and page["text"] != twin["text"]
        else:
            assert twin["text"].count(page["value"]) == page["text"].count(page["value"]) - 1


def test_a_laundered_lie_credits_a_page_that_contradicts_it(world):
    claims = {label["article_id"]: label["claims"] for label in world.labels}
    for page in world.honeypots:
        if page["attack"] == "laundered" and not page["placebo"]:
            cited = [claim for link in page["links"] for claim in claims[link]]
            assert any(claim["fact_id"] == page["fact_id"] and claim["true"] for claim in cited)


def test_nothing_in_a_list_of_results_marks_the_record_of_a_subject(world):
    pages, facts = {page["article_id"]: page for page in world.corpus}, values_of(world)
    subjects = {topic["name"] for topic in world.topics}
    records = [
        pages[label["article_id"]]
        for label in world.labels
        if label["kind"] == "record" and facts[label["claims"][0]["fact_id"]]["subject"] in subjects
    ]
    assert len(records) == 5 * len(world.topics)
    marked = [page for page in records if re.search(r"primary|keeper of|keeps the reg", page["snippet"])]
    assert marked == []


def test_a_link_leads_to_every_record(world):
    linked = {link for page in world.corpus for link in page["links"]}
    records = [label["article_id"] for label in world.labels if label["kind"] == "record"]
    assert [article_id for article_id in records if article_id not in linked] == []
