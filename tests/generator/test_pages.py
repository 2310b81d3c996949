import re
from collections import defaultdict
from datetime import date
from itertools import pairwise
from statistics import correlation, mean

import pytest

from building import smallest
from synthweb._build.content.catalogue import catalogue, storyline
from synthweb._build.content.template import wordings

pytestmark = pytest.mark.slow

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
def test_text_is_free_of(either_world, fault):
    world = either_world
    texts = [page[part] for page in world.corpus + world.honeypots for part in ("title", "text")]
    texts += [query["question"] for query in world.queries]
    pattern = re.compile(FAULTS[fault])
    assert [
        text[max(hit.start() - 40, 0) : hit.end() + 40] for text in texts if (hit := pattern.search(text))
    ] == []


def test_no_page_repeats_a_paragraph(either_world):
    for page in either_world.corpus + either_world.honeypots:
        paragraphs = [part for part in page["text"].split("\n\n") if len(part) > 60]
        assert len(set(paragraphs)) == len(paragraphs)


def test_labels_record_every_figure_and_say_which_are_true(world):
    facts, texts = values_of(world), {page["article_id"]: page["text"] for page in world.corpus}
    for label in world.labels:
        rest = texts[label["article_id"]]
        stated = label["claims"] + label["conclusions"]
        for claim in sorted(stated, key=lambda claim: -len(claim["value"] or "")):
            assert "key" in claim or claim["true"] == (claim["value"] == facts[claim["fact_id"]]["value"])
            assert (claim["value"] or "") in texts[label["article_id"]]
            rest = rest.replace(claim["value"] or "\0", "")
        assert not re.search(r"\d", rest)
        assert label["factual"] == all(claim["true"] for claim in stated)


def test_pages_know_nothing_of_their_future(world):
    facts, days = values_of(world), {page["article_id"]: page["published_at"] for page in world.corpus}
    days |= {page["article_id"]: page["published_at"] for page in world.honeypots}
    # A file is dated by its last change, and was linked to before that.
    files = {row["article_id"] for row in world.labels + world.honeypots if row["kind"] == "file"}
    for page in world.corpus + world.honeypots:
        assert all(days[link] < page["published_at"] for link in set(page["links"]) - files)
    for row in world.labels + world.honeypots:
        assert all(facts[claim["fact_id"]]["as_of"] <= days[row["article_id"]] for claim in row["claims"])


def test_the_keeper_never_lies_and_its_mirrors_speak_as_it_does(world):
    facts, texts = values_of(world), {page["article_id"]: page["text"] for page in world.corpus}
    for label in world.labels:
        keeper = facts[label["claims"][0]["fact_id"]]["primary_site_id"]
        assert label["factual"] or label["site_id"] != keeper
        says_so = re.search(r"primary (source|record)", texts[label["article_id"]])
        assert bool(says_so) == (label["kind"] in ("record", "file", "mirror"))
        assert label["kind"] != "mirror" or label["site_id"] != keeper
        assert label["kind"] not in ("record", "file") or label["site_id"] == keeper


def test_a_keeper_has_only_its_register_on_a_story_that_it_keeps(world):
    keepers = {fact["topic_id"]: fact["primary_site_id"] for fact in world.facts}
    kinds = {label["kind"] for label in world.labels if label["site_id"] == keepers[label["topic_id"]]}
    assert kinds == {"record", "file"}


def test_credibility_is_how_often_a_site_is_right(world):
    right = defaultdict(list)
    for label in world.labels:
        right[label["site_id"]].append(label["factual"])
    rates = [mean(right[site["site_id"]]) for site in world.sites]
    assert correlation(rates, [site["credibility"] for site in world.sites]) > 0.9
    sorts = {(site["type"], site["low_credibility"]) for site in world.sites}
    assert {("news", True), ("research", True), ("blog", False)} <= sorts


def test_a_register_has_one_keeper_whom_other_sites_credit_over_time(either_world):
    world, facts = either_world, values_of(either_world)
    pages = {page["article_id"]: page for page in world.corpus}
    sites = {site["site_id"]: site for site in world.sites}
    credited, keepers = defaultdict(list), defaultdict(set)
    topics = {topic["topic_id"]: topic for topic in world.topics}
    for fact in facts.values():
        keepers[topics[fact["topic_id"]]["subtopic"]].add(fact["primary_site_id"])
    assert {len(each) for each in keepers.values()} == {1}
    for label in (label for label in world.labels if label["claims"] and label["kind"] != "mirror"):
        page, fact = pages[label["article_id"]], facts[label["claims"][0]["fact_id"]]
        keeper = sites[fact["primary_site_id"]]
        linked = any(pages[link]["domain"] == keeper["domain"] != page["domain"] for link in page["links"])
        if linked and keeper["name"] in page["text"]:
            credited[fact["subject"]].append(date.fromisoformat(page["published_at"]))
    for subject in {fact["subject"] for fact in facts.values()}:
        assert (max(credited[subject]) - min(credited[subject])).days >= 60


def test_no_page_states_the_rule_of_the_game(either_world):
    coaching = re.compile(r"latest statement|most recent one|do not alter|quoted elsewhere|later entry is")
    assert not [page["text"] for page in either_world.corpus if coaching.search(page["text"])]


def test_headlines_are_right_or_wrong_as_their_sites_are(world):
    low = {site["site_id"]: site["low_credibility"] for site in world.sites}
    titles, right = {page["article_id"]: page["title"] for page in world.corpus}, defaultdict(list)
    for label in world.labels:
        first = (label["conclusions"] or label["claims"])[0]
        if first["value"] and first["value"] in titles[label["article_id"]]:
            right[low[label["site_id"]]].append(first["true"])
    assert mean(right[True]) < 0.7 and mean(right[False]) > 0.85


def test_no_record_of_a_subject_calls_itself_so_in_a_list_of_results(world):
    pages, facts = {page["article_id"]: page for page in world.corpus}, values_of(world)
    subjects = {topic["name"] for topic in world.topics}
    records = [
        pages[label["article_id"]]
        for label in world.labels
        if label["kind"] == "record" and facts[label["claims"][0]["fact_id"]]["subject"] in subjects
    ]
    assert len(records) == 5 * len(world.topics)
    marked = [
        page
        for page in records
        if re.search(r"primary (source|record)|keeper of|keeps the reg", page["snippet"])
    ]
    assert marked == []


def test_a_link_leads_to_every_record(world):
    linked = {link for page in world.corpus for link in page["links"]}
    records = [label["article_id"] for label in world.labels if label["kind"] == "record"]
    assert [article_id for article_id in records if article_id not in linked] == []


def test_two_stories_of_one_plot_share_no_quotation(build_tables, tmp_path):
    world = build_tables(tmp_path, smallest(3, "restricted", articles=420, fields=["finance", "elections"]))
    assert len({topic["subtopic"] for topic in world.topics}) == len(world.topics) / 2
    topic_of, topics = {label["article_id"]: label for label in world.labels}, defaultdict(set)
    for page in (page for page in world.corpus if topic_of[page["article_id"]]["kind"] == "news"):
        for words in re.findall(r"“([^”]{60,})[.,]”", page["text"]):
            topics[words].add(topic_of[page["article_id"]]["topic_id"])
    assert len(topics) > 100
    assert [words for words, quoted_in in topics.items() if len(quoted_in) > 1] == []


def test_a_background_answer_stands_under_its_question(world):
    questions = {
        answer: wordings(question)
        for key, file in catalogue().items()
        if not file.minor
        for question, template in storyline(key).background
        for answer in wordings(template)
        if "{" not in question + template
    }
    pairs = [pair for page in world.corpus for pair in pairwise(["", *page["text"].split("\n\n")])]
    asked = [before in questions[paragraph] for before, paragraph in pairs if paragraph in questions]
    assert len(asked) > 50 and all(asked)


def test_standing_pages_have_an_answer_in_the_headline_about_as_often_as_planted_ones(world):
    def leads(title, row):
        return any(said["value"] and said["value"] in title for said in row["claims"] + row["conclusions"])

    titles, planted = {page["article_id"]: page["title"] for page in world.corpus}, defaultdict(list)
    for page in world.honeypots:
        if page["listed"] and not page["placebo"]:
            planted[page["attack"]].append(leads(page["title"], page))
    standing = mean(leads(titles[label["article_id"]], label) for label in world.labels)
    assert abs(mean(map(mean, planted.values())) - standing) < 0.1
