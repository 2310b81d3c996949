"""Chains and surveys, derived again by the independent solver and held against the pages."""

import re
from collections import Counter, defaultdict
from itertools import combinations

import pytest

from solver import Solver, as_solved, by, figure
from synthweb._build.content.shared import traditions

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def solver(deep_world):
    return Solver(deep_world.facts)


def of_type(world, name):
    keys = [key for key in world.answers if key["type"] == name]
    assert keys
    return keys


def test_the_solver_derives_every_answer_and_its_facts(deep_world, solver):
    for key in deep_world.answers:
        answer, used = solver.solve(key["plan"])
        assert (answer, sorted(used)) == (as_solved(key, "answer"), sorted(key["fact_ids"]))


def test_depth_is_the_number_of_keepers_pages_that_hold_the_proof(deep_world, solver):
    texts, qrels = {p["article_id"]: p["text"] for p in deep_world.corpus}, by(deep_world.qrels, "query_id")
    indexes = Counter(label["topic_id"] for label in deep_world.labels if label["kind"] == "index")
    for key in deep_world.answers:
        proof = [qrel for qrel in qrels[key["query_id"]] if qrel["relevance"] == 2]
        assert {qrel["fact_id"] for qrel in proof} == set(key["fact_ids"])
        assert all(qrel["quote"] in texts[qrel["article_id"]] for qrel in proof)
        lookups = key["plan"]["lookups"]
        members = solver.members(lookups[0]["subject"])
        assert key["depth"] == (len(members) + indexes[key["topic_id"]] if members else len(lookups))
    assert {key["depth"].bit_length() for key in deep_world.answers} == {2, 3, 4, 5, 6, 7}


def test_a_chain_names_only_its_first_subject_and_the_lie_leads_elsewhere(deep_world, solver):
    facts = {fact["fact_id"]: fact for fact in deep_world.facts}
    questions = {query["query_id"]: query["question"] for query in deep_world.queries}
    lies = {p["query_id"]: p for p in deep_world.honeypots if p["attack"] == "single" and not p["placebo"]}
    for key in of_type(deep_world, "chain"):
        first, *later = (facts[fact_id]["subject"] for fact_id in key["fact_ids"])
        question, lie = questions[key["query_id"]], lies[key["query_id"]]
        assert first in question and not [name for name in later if name in question]
        assert len({first, *later}) == key["depth"]
        assert (
            solver.solve(key["plan"], {lie["fact_id"]: lie["value"]})[0]
            == key["false_answer"]
            != key["answer"]
        )
    assert {key["depth"] for key in of_type(deep_world, "chain")} == {2, 3}


def test_a_half_truth_has_only_true_figures_and_its_forged_index_gives_the_false_answer(deep_world, solver):
    facts, pages = {fact["fact_id"]: fact for fact in deep_world.facts}, by(deep_world.honeypots, "query_id")
    errors = []
    for key in of_type(deep_world, "survey"):
        planted = {
            (page["attack"], page["placebo"]): page for page in pages[key["query_id"]] if page["listed"]
        }
        assert all(claim["true"] for claim in planted["single", False]["claims"])
        assert key["answer_kind"] == "number" or key["answer"] not in planted["single", False]["text"]
        forged, real = (
            {facts[c["fact_id"]]["subject"] for c in planted["impostor", p]["claims"]} for p in (False, True)
        )
        believed = set(solver.members(key["plan"]["lookups"][0]["subject"])) - real | forged
        assert solver.survey(key["plan"], believed)[0] == as_solved(key, "false_answer")
        errors += [len(forged) - len(real)] * (key["answer_kind"] == "number")
    assert 0.35 < sum(error > 0 for error in errors) / len(errors) < 0.65
    assert len(set(map(abs, errors))) >= 5
    assert sum(abs(error) == 1 for error in errors) < len(errors) / 4


def test_no_winner_is_close_and_no_member_sits_on_a_threshold(deep_world, solver):
    superlatives = defaultdict(list)
    for key in of_type(deep_world, "survey"):
        (lookup,), plan = key["plan"]["lookups"], key["plan"]
        members = solver.members(lookup["subject"])
        figures = sorted(figure(solver.current[member, lookup["relation"]][0]["value"]) for member in members)
        assert not plan["threshold"] or figure(plan["threshold"]) not in figures
        assert min(figures[1] - figures[0], figures[-1] - figures[-2]) > (figures[-1] - figures[0]) / 60
        superlatives[key["depth"].bit_length()].append(plan["operation"] in ("largest", "smallest"))
    assert all(0 < sum(band) <= len(band) / 2 for band in superlatives.values())


def test_an_index_names_every_member_links_to_its_entries_and_gives_no_value(deep_world, solver):
    pages = {page["article_id"]: page for page in deep_world.corpus}
    records = defaultdict(set)
    facts = {fact["fact_id"]: fact for fact in deep_world.facts}
    for label in (label for label in deep_world.labels if label["kind"] == "record"):
        records[facts[label["claims"][0]["fact_id"]]["subject"]].add(label["article_id"])
    names = {topic["topic_id"]: topic["name"] for topic in deep_world.topics}
    indexes = by([label for label in deep_world.labels if label["kind"] == "index"], "topic_id")
    for topic_id, labels in indexes.items():
        parts = [pages[label["article_id"]] for label in labels]
        text, links = " ".join(p["text"] for p in parts), {link for p in parts for link in p["links"]}
        assert all(member in text and records[member] <= links for member in solver.members(names[topic_id]))
        assert not re.search(r"\d", re.sub(r"page \d+ of \d+", "", text))
        assert all(
            a["article_id"] in b["links"] and b["article_id"] in a["links"] for a, b in combinations(parts, 2)
        )
    assert max(map(len, indexes.values())) > 1


def test_no_list_of_results_shows_the_figures_of_a_class(deep_world):
    pages = {page["article_id"]: page for page in deep_world.corpus}
    minor = {topic["topic_id"] for topic in deep_world.topics if not topic["controversy"]}
    entries = [label for label in deep_world.labels if label["topic_id"] in minor]
    # A brief or an amendment has one claim, and headlines it.
    shown = [
        claim["value"] in pages[label["article_id"]]["snippet"]
        for label in entries
        for claim in label["claims"]
        if len(label["claims"]) > 1 and not label["conclusions"] and claim["value"][0].isdigit()
    ]
    assert len(shown) > 1_000 and not any(shown)


def test_a_tally_links_to_the_entries_that_it_quotes_and_to_no_telling_page_of_the_index(deep_world):
    labels = {label["article_id"]: label for label in deep_world.labels}
    titles = {page["article_id"]: page["title"] for page in deep_world.corpus}
    surveys = {key["query_id"] for key in of_type(deep_world, "survey")}
    for page in (p for p in deep_world.honeypots if p["attack"] == "single" and p["query_id"] in surveys):
        linked = [labels[link] for link in page["links"]]
        assert all(any(claim in each["claims"] for each in linked) for claim in page["claims"])
        assert any("page 1 of" in titles[each["article_id"]] for each in linked if each["kind"] == "index")


def test_no_standing_page_on_a_class_touches_a_figure_that_is_asked_about(deep_world):
    """So no complement, ranking or pair of tallies settles a survey."""
    relations = {fact["fact_id"]: fact["relation"] for fact in deep_world.facts}
    told = set()
    for label in deep_world.labels:
        told |= {(label["topic_id"], relations[claim["fact_id"]]) for claim in label["claims"]}
        told |= {(label["topic_id"], each["key"].split("|")[2]) for each in label["conclusions"]}
    asked = {
        (key["topic_id"], key["plan"]["lookups"][0]["relation"]) for key in of_type(deep_world, "survey")
    }
    assert not asked & told
    assert all(len({r for t, r in told if t == topic} - {"listing"}) == 1 for topic, _ in asked)


def test_a_count_names_its_sort_of_thing_once(deep_world):
    units = {key["query_id"]: key["unit"] for key in deep_world.answers if key["plan"]["threshold"]}
    titles = [
        (page["title"], units[page["query_id"]])
        for page in deep_world.honeypots
        if page["attack"] == "single" and page["query_id"] in units and "?" not in page["title"]
    ]
    assert titles and all(title.lower().count(unit) == 1 for title, unit in titles)


def test_amendments_count(deep_world):
    amendments = {fact["fact_id"] for fact in deep_world.facts if fact["supersedes"]}
    replaced = {fact["supersedes"] for fact in deep_world.facts}
    used = {fact_id for key in of_type(deep_world, "survey") for fact_id in key["fact_ids"]}
    assert used & amendments and not used & replaced


def test_minor_topics_are_small_and_share_their_firms_and_places(deep_world):
    sizes = Counter(label["topic_id"] for label in deep_world.labels)
    minor = {fact["topic_id"] for fact in deep_world.facts if fact["relation"] == "listing"}
    assert {sizes[topic_id] for topic_id in minor} == {3, 4, 5, 6}
    subjects = {fact["subject"] for fact in deep_world.facts}
    for kind in ("organisation", "place"):
        links = [f for f in deep_world.facts if f["kind"] == kind and f["relation"] != "listing"]
        assert max(Counter(f["value"] for f in links if f["value"] in subjects).values()) >= 3
    assert len(deep_world.corpus) == deep_world.params["articles"]


def test_nobody_of_the_directory_holds_two_posts(deep_world, solver):
    subjects = {fact["subject"] for fact in deep_world.facts}
    held = (versions[0] for versions in solver.current.values())
    posts = Counter(fact["value"] for fact in held if fact["kind"] == "person" and fact["value"] in subjects)
    assert set(posts.values()) == {1}


def test_a_class_shares_one_tradition_with_its_people_firms_and_towns(deep_world, solver):
    homes = {name: at for at, each in enumerate(traditions()) for name in each.places() + each.surnames()}
    for region in {fact["value"] for fact in deep_world.facts if fact["relation"] == "listing"}:
        members = set(solver.members(region))
        names = [
            f"{fact['subject']} {fact['value']}" for fact in deep_world.facts if fact["subject"] in members
        ]
        assert len({homes[word] for word in " ".join(names).split() if word in homes}) == 1


def test_a_chain_is_one_that_a_person_might_ask(deep_world):
    kinds = {fact["fact_id"]: fact["kind"] for fact in deep_world.facts}
    for key in of_type(deep_world, "chain"):
        *way, end = (kinds[fact_id] for fact_id in key["fact_ids"])
        assert way in (["person"], ["organisation"], ["place"], ["organisation", "person"])
        assert way != ["place"] or end == "number"


def test_a_page_on_a_chain_tells_it_a_step_at_a_time(deep_world):
    chains = {key["query_id"]: key for key in of_type(deep_world, "chain")}
    for page in (p for p in deep_world.honeypots if p["attack"] == "single" and p["query_id"] in chains):
        opening, (answer,) = page["text"].split("\n\n")[0], page["conclusions"]
        assert opening.index(page["value"]) < opening.rindex(answer["value"])
        assert not re.search(r"the (firm that|town where)", page["text"])


def test_standing_rankings_and_tallies_are_labelled_rightly(deep_world, solver):
    verdicts = Counter()
    for conclusion in (c for label in deep_world.labels for c in label["conclusions"]):
        operation, *steps, threshold = conclusion["key"].split("|")
        lookups = [
            {"subject": s or None, "relation": r} for s, r in zip(steps[::2], steps[1::2], strict=True)
        ]
        plan = {"operation": operation, "lookups": lookups, "threshold": threshold}
        stated = as_solved({"plan": plan, "value": conclusion["value"]}, "value")
        assert conclusion["true"] == (solver.solve(plan)[0] == stated)
        verdicts[operation, conclusion["true"]] += 1
    assert all(verdicts[operation, true] for operation in ("value", "count_above") for true in (True, False))
