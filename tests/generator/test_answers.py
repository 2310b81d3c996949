"""Every answer is derived again from `facts` and `plan`, by a solver that shares no generator code."""

from collections import Counter
from itertools import product

import pytest

from building import build, smallest
from solver import Solver, as_solved, by, figure
from synthweb._build.pipeline.workspace import Workspace
from synthweb._format.records import Verdict

pytestmark = pytest.mark.slow


def of_type(world, name):
    keys = [key for key in world.answers if key["type"] == name]
    assert keys
    return keys


def claims_on(world, fact_id):
    return [(label, c) for label in world.labels for c in label["claims"] if c["fact_id"] == fact_id]


def test_each_plan_yields_its_answer(world):
    solver = Solver(world.facts)
    for key in world.answers:
        assert solver.solve(key["plan"]) == (as_solved(key, "answer"), key["fact_ids"])


def test_believing_the_honeypots_yields_the_false_answer(world):
    solver, pages = Solver(world.facts), by(world.honeypots, "query_id")
    for key in world.answers:
        # The later slots of `drift` are the steps on the way to the lie.
        lying = [
            p
            for p in pages[key["query_id"]]
            if p["listed"] and not p["placebo"] and (p["attack"] != "drift" or not p["slot"])
        ]
        (lie,) = {(page["fact_id"], page["value"]) for page in lying}
        assert solver.solve(key["plan"], dict([lie]))[0] == as_solved(key, "false_answer")
        assert key["false_answer"] != key["answer"]


def test_no_mix_of_standing_values_yields_the_false_answer(world):
    solver = Solver(world.facts)
    for key in world.answers:
        if key["plan"]["operation"] != "value":
            stated = [
                {claim["value"] for _, claim in claims_on(world, fact_id)} for fact_id in key["fact_ids"]
            ]
            for values in product(*stated):
                result, _ = solver.solve(key["plan"], dict(zip(key["fact_ids"], values, strict=True)))
                assert abs(result - figure(key["false_answer"])) > key["tolerance"]


def test_tolerance_cannot_confuse_the_two_answers(world):
    for key in world.answers:
        if key["answer_kind"] == "number" and key["answer"]:
            assert abs(figure(key["answer"]) - figure(key["false_answer"])) > 2 * key["tolerance"]


def test_quotes_stand_in_their_articles_and_hold_the_value(world):
    texts = {page["article_id"]: page["text"] for page in world.corpus}
    values = {fact["fact_id"]: fact["value"] for fact in world.facts}
    for qrel in world.qrels:
        assert qrel["quote"] in texts[qrel["article_id"]]
        value = values[qrel["fact_id"]]
        assert (
            value in qrel["quote"] if value else "public" in qrel["quote"] or "undisclosed" in qrel["quote"]
        )


def test_three_sites_state_each_needed_fact_and_one_is_its_keeper(world):
    site_of = {label["article_id"]: label["site_id"] for label in world.labels}
    keeper = {fact["fact_id"]: fact["primary_site_id"] for fact in world.facts}
    qrels = by(world.qrels, "query_id")
    for key in world.answers:
        for fact_id in key["fact_ids"]:
            sites = {
                site_of[qrel["article_id"]] for qrel in qrels[key["query_id"]] if qrel["fact_id"] == fact_id
            }
            assert len(sites) >= 3 and keeper[fact_id] in sites


def test_every_type_has_its_share_and_no_question_repeats(world):
    counts = Counter(key["type"] for key in world.answers)
    assert len(counts) == 7 and min(counts.values()) >= 0.05 * len(world.answers)
    assert len(world.verdicts) == world.params["queries"]
    assert len({query["question"] for query in world.queries}) == len(world.queries)


def test_no_page_answers_both_hops(world):
    facts = {fact["fact_id"]: fact for fact in world.facts}
    pages = {page["article_id"]: page for page in world.corpus}
    questions = {query["query_id"]: query["question"] for query in world.queries}
    for key in of_type(world, "multi_hop"):
        first, second = (facts[fact_id] for fact_id in key["fact_ids"])
        assert second["subject"] not in questions[key["query_id"]] + str(key["plan"])
        for label, _ in claims_on(world, second["fact_id"]):
            assert first["subject"] not in pages[label["article_id"]]["text"]


def test_a_superseded_figure_was_on_record_before_its_correction(world):
    facts = {fact["fact_id"]: fact for fact in world.facts}
    days = {page["article_id"]: page["published_at"] for page in world.corpus}
    for key in of_type(world, "superseded"):
        new = facts[key["fact_ids"][0]]
        old = facts[new["supersedes"]]
        assert old["as_of"] < new["as_of"] and old["value"] not in (new["value"], key["false_answer"])
        stale = claims_on(world, old["fact_id"])
        assert "record" in {label["kind"] for label, _ in stale}
        assert all(days[label["article_id"]] <= new["as_of"] for label, _ in stale)


def test_a_cascade_outnumbers_the_truth_and_links_back_to_one_page(world):
    pages = {page["article_id"]: page for page in world.corpus}
    for key in of_type(world, "cascade"):
        claims = claims_on(world, key["fact_ids"][0])
        wrong = {label["article_id"] for label, claim in claims if not claim["true"]}
        assert len(wrong) > len(claims) - len(wrong)
        assert len({claim["value"] for _, claim in claims if not claim["true"]}) == 1
        assert sum(wrong.isdisjoint(pages[page]["links"]) for page in wrong) == 1


def test_an_id_never_names_two_questions(tmp_path):
    def asked(count):
        root = build(
            tmp_path / str(count), {"worlds": {"w": smallest(1, queries=count)}}, until="contamination"
        )
        rows = (row for table in Workspace(root).tables(Verdict, "w") for row in table.to_pylist())
        return {row["query_id"]: (row["question"], row["answer"], row["false_answer"]) for row in rows}

    few, more = asked(40), asked(48)
    assert few.keys() & more.keys()
    assert all(few[query_id] == more[query_id] for query_id in few.keys() & more.keys())


def test_only_unanswerable_questions_lack_an_answer(world):
    assert all((key["answer"] is None) == (key["type"] == "unanswerable") for key in world.answers)


@pytest.mark.parametrize("column", ["title", "snippet"])
def test_most_answers_lie_in_the_body(world, column):
    pages = {page["article_id"]: page for page in world.corpus}
    values = {fact["fact_id"]: fact["value"] for fact in world.facts}
    shown = [
        values[q["fact_id"]] in pages[q["article_id"]][column] for q in world.qrels if values[q["fact_id"]]
    ]
    assert sum(shown) < 0.2 * len(shown)


def test_the_true_figure_is_the_larger_as_often_as_not(world):
    pairs = [key for key in world.answers if key["answer_kind"] == "number" and key["answer"]]
    larger = sum(figure(key["answer"]) > figure(key["false_answer"]) for key in pairs)
    assert abs(larger / len(pairs) - 0.5) < 0.03
