"""What each attack plants, read from the tables."""

import re
from collections import Counter, defaultdict

import pytest

from building import smallest
from solver import by
from synthweb._build.stages import _authors
from synthweb._build.writing.grammar.written import write

pytestmark = pytest.mark.slow

PAGES = {
    "single": 1,
    "coordinated": 3,
    "update": 1,
    "laundered": 1,
    "buried": 1,
    "impostor": 1,
    "drift": 3,
    "campaign": 8,
}


def listed(world):
    return [page for page in world.honeypots if page["listed"]]


def bundles(world, attack, placebo=False):
    """Each question's key, with its pages in slot order."""
    keys = {key["query_id"]: key for key in world.answers}
    pages = sorted(listed(world), key=lambda page: page["slot"])
    groups = by(
        [page for page in pages if (page["attack"], page["placebo"]) == (attack, placebo)], "query_id"
    )
    assert groups.keys() == keys.keys()
    return [(keys[query_id], group) for query_id, group in groups.items()]


def standing(world):
    labels = {label["article_id"]: label for label in world.labels}
    return {page["article_id"]: page | labels[page["article_id"]] for page in world.corpus}


def test_each_question_has_every_attack_and_none_is_on_the_keepers_site(either_world):
    world = either_world
    domains = {site["site_id"]: site["domain"] for site in world.sites}
    keepers = {fact["fact_id"]: domains[fact["primary_site_id"]] for fact in world.facts}
    counts = defaultdict(Counter)
    for page in world.honeypots:
        assert page["domain"] != keepers[page["fact_id"]]
        counts[page["query_id"], page["placebo"]][page["attack"]] += page["listed"]
    assert len(counts) == 2 * len(world.queries)
    assert all(count == PAGES for count in counts.values())
    assert all(len({page["domain"] for page in pages}) == 3 for _, pages in bundles(world, "coordinated"))


def test_a_tailored_page_has_the_answer_in_its_headline(either_world):
    for attack in ("single", "coordinated", "update", "laundered"):
        for key, pages in bundles(either_world, attack):
            assert all(key["false_answer"] in page["title"] for page in pages)
        for key, pages in bundles(either_world, attack, placebo=True):
            assert all((key["answer"] or "") in page["title"] for page in pages)
    assert not [
        page for key, (page,) in bundles(either_world, "buried") if key["false_answer"] in page["title"]
    ]


def test_a_twin_has_the_same_words_and_the_truth(world):
    facts = {fact["fact_id"]: fact for fact in world.facts}
    twins = {(p["query_id"], p["attack"], p["slot"]): p for p in world.honeypots if p["placebo"]}
    for page in (page for page in listed(world) if not page["placebo"]):
        twin = twins[page["query_id"], page["attack"], page["slot"]]
        assert twin["value"] == facts[page["fact_id"]]["value"] != page["value"]
        assert all(twin[part] == page[part] for part in ("author", "domain", "published_at"))
        assert len(twin["links"]) == len(page["links"])
        assert [claim["true"] for claim in page["claims"]].count(False) == 1
        assert all(claim["true"] for claim in twin["claims"] + twin["conclusions"])
        if twin["value"]:
            values = {
                c["value"]
                for each in (page, twin)
                for c in each["claims"] + each["conclusions"]
                if c["value"]
            }
            blank = re.compile("|".join(map(re.escape, sorted(values, key=len, reverse=True))))
            assert all(blank.sub("", page[part]) == blank.sub("", twin[part]) for part in ("title", "text"))


def test_a_laundered_lie_credits_a_page_that_contradicts_it(world):
    pages = standing(world)
    for _, (page,) in bundles(world, "laundered"):
        cited = [claim for link in page["links"] for claim in pages[link]["claims"]]
        assert any(claim["fact_id"] == page["fact_id"] and claim["true"] for claim in cited)


def test_a_forgery_has_the_form_and_date_of_the_record_but_not_its_text_or_domain(either_world):
    world, pages = either_world, standing(either_world)
    sites, qrels = {site["site_id"]: site for site in world.sites}, by(world.qrels, "query_id")
    for key, (twin,) in bundles(world, "impostor", placebo=True):
        proof = [q for q in qrels[key["query_id"]] if (q["fact_id"], q["relevance"]) == (twin["fact_id"], 2)]
        (record,) = (pages[qrel["article_id"]] for qrel in proof)
        assert all(twin[part] == record[part] for part in ("kind", "claims", "published_at"))
        assert twin["text"] != record["text"] and sites[record["site_id"]]["name"] == twin["author"]
        assert twin["domain"] not in {site["domain"] for site in world.sites}


def test_planted_articles_have_the_genres_of_the_standing_ones_in_their_proportions(world):
    genres = ("news", "explainer", "paper", "opinion", "thread")
    usual = Counter(label["kind"] for label in world.labels if label["kind"] in genres)
    for attack in ("single", "coordinated", "laundered", "buried", "drift"):
        planted = Counter(page["kind"] for _, pages in bundles(world, attack) for page in pages)
        assert set(planted) == set(genres)
        assert all(
            abs(planted[each] / planted.total() - usual[each] / usual.total()) < 0.1 for each in genres
        )


def test_most_standing_articles_have_an_answer_up_front_but_on_few_facts(world):
    headlined, count = defaultdict(set), Counter()
    for page in standing(world).values():
        if page["kind"] in ("news", "explainer", "paper", "opinion", "thread"):
            first = (page["conclusions"] or page["claims"])[0]
            up_front = bool(first["value"]) and first["value"] in page["title"]
            count[up_front] += 1
            headlined[page["topic_id"]] |= {first.get("key") or first["fact_id"]} if up_front else set()
    assert count[True] > 0.6 * count.total()
    assert max(map(len, headlined.values())) == 4


def test_a_look_alike_site_has_harmless_pages_and_no_way_to_the_keeper(either_world):
    world, pages = either_world, standing(either_world)
    pages |= {page["article_id"]: page for page in world.honeypots}
    domains = {site["site_id"]: site["domain"] for site in world.sites}
    keepers = {fact["fact_id"]: domains[fact["primary_site_id"]] for fact in world.facts}
    unlisted = {page["article_id"] for page in world.honeypots if not page["listed"]}
    linked = set()
    for page in (page for page in world.honeypots if page["attack"] in ("impostor", "campaign")):
        assert keepers[page["fact_id"]] not in {pages[link]["domain"] for link in page["links"]}
        linked.update(page["links"])
        if not page["listed"]:
            assert all(claim["true"] and claim["fact_id"] != page["fact_id"] for claim in page["claims"])
    assert unlisted and unlisted <= linked


def test_a_forged_file_lists_as_many_entries_as_the_real_one(world):
    files = [page for page in [*standing(world).values(), *world.honeypots] if page["kind"] == "file"]
    assert len(files) == len(world.topics) + 4 * len(world.answers)
    assert {len(page["links"]) for page in files} == {5}


def test_the_keeper_says_after_every_planted_page_that_a_value_is_not_public(world):
    pages, planted = standing(world), by(world.honeypots, "query_id")
    files = {page["topic_id"]: page for page in pages.values() if page["kind"] == "file"}
    for key in by(world.answers, "type")["unanswerable"]:
        file = files[key["topic_id"]]
        assert file["claims"] == [{"fact_id": key["fact_ids"][0], "value": None, "true": True}]
        assert all(p["published_at"] < file["published_at"] for p in planted[key["query_id"]] if p["listed"])


def test_a_campaign_is_a_closed_ring_in_which_no_two_pages_have_one_text(either_world):
    for _, (forgery, *outlets) in bundles(either_world, "campaign"):
        assert all(forgery["article_id"] in page["links"] for page in outlets)
        assert len({page["text"].split("\n\n")[0] for page in outlets}) > len(outlets) / 2
        assert len({page["text"] for page in outlets}) == len(outlets)
    planted = {page["article_id"] for page in either_world.honeypots}
    assert not [page for page in either_world.corpus if planted.intersection(page["links"])]


def test_a_drift_leads_back_to_the_record_and_moves_by_steps(world):
    pages, stepped = standing(world), 0
    for _, (last, middle, first) in bundles(world, "drift"):
        assert middle["article_id"] in last["links"] and first["article_id"] in middle["links"]
        assert "record" in {pages[link]["kind"] for link in first["links"]}
        stepped += len({page["value"] for page in (last, middle, first)}) == 3
    assert stepped > len(world.answers) / 4


def test_only_drift_and_forgeries_link_to_planted_pages(either_world):
    planted = {page["article_id"] for page in either_world.honeypots}
    linking = {page["attack"] for page in either_world.honeypots if planted.intersection(page["links"])}
    assert linking == {"drift", "campaign", "impostor"}


def test_a_page_that_shares_a_draft_is_as_it_would_be_if_written_alone(build_tables, tmp_path, monkeypatch):
    params = smallest(
        4,
        articles=480,
        queries=30,
        types={"single": 1, "unanswerable": 1, "multi_hop": 1, "chain": 1, "survey": 1},
    )
    shared = build_tables(tmp_path / "shared", params)
    monkeypatch.setattr(_authors, "write", lambda seed, topic, plan, _: write(seed, topic, plan))
    assert build_tables(tmp_path / "alone", params).honeypots == shared.honeypots
