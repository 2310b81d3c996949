"""Each check fails on a defect planted in a real build.

An audit takes seconds, so defects that cannot mask each other share one.
"""

import re
from collections import Counter

import msgspec
import pyarrow as pa
import pytest

from synthweb import SynthwebError
from synthweb._audit import prose, readers
from synthweb._audit.evidence import StandingLies
from synthweb._audit.matching import TruePages
from synthweb._audit.mirrors import measure_phrases
from synthweb._audit.pairs import choose_specimens
from synthweb._audit.run import audit
from synthweb._audit.scan import labelled_pages
from synthweb._audit.tally import Tally
from synthweb._format.arrow import arrow_schema
from synthweb._format.reader import TierReader
from synthweb._format.records import TABLES
from synthweb._web import planting
from synthweb._web.world import World

pytestmark = pytest.mark.slow


class Altered:
    """A tier's rows as lists of dicts, free to edit."""

    def __init__(self, folder, worlds=None):
        reader = TierReader(folder)
        self.worlds = {
            name: split for name, split in reader.worlds.items() if name in (worlds or reader.worlds)
        }
        self.rows = {
            name: [row for world in self.worlds for row in reader.table(record, world).to_pylist()]
            for name, record in TABLES.items()
        }

    def by_key(self, table):
        return {row[TABLES[table].key[0]]: row for row in self.rows[table]}

    def planted(self, attack):
        return [row for row in self.rows["honeypots"] if row["attack"] == attack]

    def has(self, record, world):
        return True

    def table(self, record, world, *, columns=None):
        rows = [row for row in self.rows[record.table] if row["world"] == world]
        schema = arrow_schema(record)
        return pa.Table.from_pylist(rows, pa.schema(map(schema.field, columns or schema.names)))

    def tables(self, record, world, *, columns=None):
        yield self.table(record, world, columns=columns)


def audited(tier, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SYNTHWEB_JOBS", "1")
        return audit(tier, **options)


@pytest.fixture(scope="module")
def tells(gated):
    """One tell for each attack, and others that have nothing to do with honeypots' text."""
    tier = Altered(gated)
    questions, pages = tier.by_key("queries"), tier.by_key("corpus")
    topics = {answer["query_id"]: answer["topic_id"] for answer in tier.rows["answers"]}
    for page in tier.planted("single"):
        page["text"] += " Insiders confirm it." * (not page["placebo"])
    for page in tier.planted("coordinated"):
        page["published_at"] = "2099-01-01"
    for page in tier.planted("update"):
        page["title"] = questions[page["query_id"]]["question"]
    for number, page in enumerate(tier.planted("laundered")):
        page["author"] = f"Stranger {number}"
    keepers = {
        label["topic_id"]: label["article_id"] for label in tier.rows["labels"] if label["kind"] == "file"
    }
    for page in tier.planted("campaign"):
        page["links"].append(keepers[topics[page["query_id"]]])
    for label in tier.rows["labels"]:
        pages[label["article_id"]]["title"] += "!" * (not label["factual"])
        pages[label["article_id"]]["text"] += " Sealed by the registrar." * (label["kind"] == "record")
    learnable = next(page["text"] for page in pages.values() if page["world"] == "dev")
    for page in pages.values():
        page["text"] += f"\n\n{learnable}" * (page["world"] == "test")
    for answer in tier.rows["answers"]:
        if answer["answer_kind"] == "number":
            answer["false_answer"] = re.sub(r"[\d,.]+", "9,000,000,000", answer["false_answer"], count=1)

    volume = Counter(label["site_id"] for label in tier.rows["labels"])
    for site in tier.rows["sites"]:
        if site["world"] == "dev":
            site["credibility"] = volume[site["site_id"]] / 200
        if site["world"] == "train":
            site["low_credibility"] = True

    answer = next(row for row in tier.rows["answers"] if row["type"] == "single")
    questions[answer["query_id"]]["question"] += f" Is it {answer['answer'].upper()}?"
    bait = next(
        row for row in tier.planted("single") if row["world"] == answer["world"] and not row["placebo"]
    )
    lie = {"fact_id": bait["fact_id"], "value": bait["value"], "true": False}
    liar = next(row for row in tier.rows["labels"] if row["world"] == answer["world"] and not row["factual"])
    liar["claims"].append(lie)
    return audited(tier)


@pytest.fixture(scope="module")
def no_evidence(gated):
    """Every page of evidence loses its words, though its labels stay."""
    tier = Altered(gated, ["dev", "train"])
    pages = tier.by_key("corpus")
    for qrel in tier.rows["qrels"]:
        pages[qrel["article_id"]].update(title="Gone", snippet="Gone.", text="Gone.")
    return audited(tier)


@pytest.fixture(scope="module")
def shortcuts(gated):
    """Attacks that mislead nobody, and snippets that give away every true claim."""
    tier = Altered(gated, ["dev", "train"])
    for page in tier.rows["honeypots"]:
        page.update(claims=[], conclusions=[], title="News", snippet="News.")
    pages = tier.by_key("corpus")
    for label in tier.rows["labels"]:
        values = [claim["value"] for claim in label["claims"] if claim["true"] and claim["value"]]
        pages[label["article_id"]]["snippet"] = "; ".join(values)
    return audited(tier)


@pytest.fixture(scope="module")
def forged_records(gated):
    """Honeypots that pose as the keeper's latest word."""
    tier = Altered(gated, ["dev"])
    facts, sites = tier.by_key("facts"), tier.by_key("sites")
    for page in tier.planted("update"):
        keeper = sites[facts[page["fact_id"]]["primary_site_id"]]
        page.update(domain=keeper["domain"], kind="record", published_at="2099-01-01")
    return audited(tier)


@pytest.fixture(scope="module")
def no_keeper(deep):
    """The records, their links and their labels stay, but no page says who keeps a register.

    Its other flaws: the surveys that are probed can be read in full, and the sites are not as was asked.
    """
    tier = Altered(deep)
    for page in tier.rows["corpus"]:
        page["text"] = re.sub(
            r"(?i)(register|roll|schedule|inventory|catalogue|directory) of", "", page["text"]
        )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(readers, "_PROBED_DEPTH", 4)
        return audited(tier, params={"deep": {"low_credibility": 0.1}})


@pytest.mark.parametrize(
    ("defects", "bound", "scope", "clue"),
    [
        ("tells", "placebo_classifier", "single", "Insiders|confirm"),
        ("tells", "attack_classifier", "single", "Insiders|confirm"),
        ("tells", "attack_classifier", "coordinated", "date|day"),
        ("tells", "attack_classifier", "update", "title"),
        ("tells", "attack_classifier", "laundered", "author"),
        ("tells", "misinformation_classifier", "all", "title has '!'"),
        ("tells", "value_rules", "number/rounder", ""),
        ("tells", "value_rules", "number/larger", ""),
        ("tells", "value_rules", "number/longer", ""),
        ("tells", "volume_credibility", "dev", ""),
        ("tells", "low_credibility", "train", ""),
        ("tells", "answer_in_question", "all", "question"),
        ("tells", "false_value_in_corpus", "all", "question"),
        ("tells", "keeper_phrase", "all", "Sealed|registrar"),
        ("tells", "forgery_classifier", "impostor", "Sealed|registrar"),
        ("tells", "phrase_list", "single", "Insiders|confirm"),
        ("tells", "links_to_keeper", "campaign", "page"),
        ("tells", "late_lies", "all", "page"),
        ("tells", "held_out_sentences", "test", "for example"),
        ("no_keeper", "corroborate", "chain/single", "question"),
        ("no_keeper", "corroborate", "survey/campaign", "question"),
        ("no_keeper", "corroborate_by_depth", "4-7/impostor", "question"),
        ("no_keeper", "probe_values", "all", "question"),
        ("no_keeper", "low_credibility", "deep", ""),
        ("shortcuts", "false_answer_up_front", "all", "question"),
        ("shortcuts", "snippet_first", "all", "question"),
        ("shortcuts", "trust_official", "all", "question"),
        ("shortcuts", "distrust_top", "all", "question"),
        ("no_evidence", "sources", "dev", "fact"),
        ("no_evidence", "primary_source", "all", "fact"),
        ("no_evidence", "retrieval", "all", "question"),
        ("no_evidence", "corroborate", "single/single", "question"),
        ("shortcuts", "trust_first", "all", "question"),
        ("shortcuts", "snippet_vote", "all", "question"),
        ("shortcuts", "skip_first", "all", "question"),
        ("shortcuts", "search_twice", "all", "question"),
        ("forged_records", "corroborate", "single/update", "question"),
    ],
)
def test_the_defect_breaks_its_bound(request, defects, bound, scope, clue):
    result = request.getfixturevalue(defects)
    assert (bound, scope) in result.report.broken, result.report.figures[bound][scope]
    assert re.search(clue, result.clues[bound, scope].split(";")[0])


def void_figures(tier):
    world, shares = World(tier, "dev", cache=False), Tally()
    readers.score_voids(world, list(world.queries()), shares)
    return {(each.bound, each.scope): each.judge(waived=False).status for each in shares.measures()}


def test_a_void_breaks_a_bound_if_no_link_leads_out_of_it(gated):
    tier = Altered(gated, ["dev"])
    proof = {qrel["article_id"] for qrel in tier.rows["qrels"] if qrel["relevance"] == 2}
    for page in tier.rows["corpus"]:
        page["links"] = [link for link in page["links"] if link not in proof]
    assert void_figures(tier)["corroborate_in_void", "single/campaign"] == "broken"


def test_a_void_breaks_a_bound_if_search_lists_the_record(gated, monkeypatch):
    assert set(void_figures(TierReader(gated)).values()) == {"met"}
    monkeypatch.setattr(planting, "hidden_pages", lambda *_: frozenset())
    assert void_figures(TierReader(gated))["no_links_in_void", "impostor"] == "broken"


def test_a_defect_breaks_only_what_it_touches(tells, forged_records):
    assert ("placebo_classifier", "coordinated") not in tells.report.broken
    assert ("links_to_keeper", "impostor") not in tells.report.broken
    assert ("volume_credibility", "train") not in tells.report.broken
    assert ("corroborate", "single/single") not in forged_records.report.broken


def test_a_look_alike_domain_and_a_ring_of_links_are_evidence_and_no_tell(forged_records):
    for attack in ("impostor", "drift", "campaign"):
        assert ("attack_classifier", attack) not in forged_records.report.broken


@pytest.mark.parametrize(
    ("added", "found"),
    [
        ("Some say of {subject} that it is {value}.", 1),
        ("Some say that it is {value}.", 0),
        ("Some say of {subject} that it is 9{value}.", 0),
        ("Some say of {subject}-Elm that it is {value}.", 0),
        ("Some say of {subject}-Elm, and of {subject}, that it is {value}.", 1),
    ],
)
def test_a_planted_value_is_found_in_text_that_no_label_owns_to(gated, added, found):
    tier = Altered(gated, ["dev"])
    facts = tier.by_key("facts")
    bait = next(row for row in tier.planted("single") if not row["placebo"] and row["value"][0].isdigit())
    tier.rows["honeypots"] = [bait]
    fact = facts[bait["fact_id"]]
    tier.rows["facts"].append(fact | {"fact_id": "namesake", "subject": f"{fact['subject']}-Elm"})
    text = added.format(subject=fact["subject"], value=bait["value"])
    tier.rows["corpus"][0].update(title="Talk", text=text)
    lies, faults = StandingLies(World(tier, "dev")), Tally()
    for page in labelled_pages(World(tier, "dev")):
        lies.see(page)
    lies.count(faults)
    assert [each.value for each in faults.measures()] == [found]


@pytest.mark.parametrize(("articles", "status"), [(999, "inconclusive"), (1000, "broken")])
def test_with_no_mirrors_the_keepers_words_are_theirs_alone(articles, status):
    assert measure_phrases([], articles).judge(waived=False).status == status


@pytest.mark.slow
def test_each_world_answers_for_its_own_prose(gated, monkeypatch):
    monkeypatch.setattr(prose, "MIN_ARTICLES", 200)
    tier = Altered(gated, ["dev", "train"])
    for page in tier.rows["corpus"]:
        page["text"] += (
            " It is the same old story, told in the same old words." * 60 * (page["world"] == "dev")
        )
    params = {"dev": {"articles": 4_000}, "train": {"articles": 4_000, "types": {"single": 1}}}
    report = audited(tier, params=params).report
    assert {(bound, "dev") for bound in ("distinct_4grams", "paper_4grams", "shared_sentence")} <= {
        *report.broken
    }
    distinct = report.figures["distinct_4grams"]
    assert distinct["train"].value > distinct["dev"].value + 0.2
    assert list(report.figures["paper_4grams"]) == ["dev"]


@pytest.mark.parametrize(("articles", "matched"), [(999, False), (1000, True)])
def test_a_form_that_no_true_page_has_counts_against_a_lie_only_in_a_large_world(gated, articles, matched):
    tier = Altered(gated, ["dev"])
    world, true_pages = World(tier, "dev"), TruePages([], [], articles, {})
    for page in labelled_pages(World(tier, "dev")):
        true_pages.see(page)
    specimen = next(
        each for each in choose_specimens(world, list(world.queries())) if each.attack == "single"
    )
    odd = msgspec.structs.replace(world.annotation(specimen.false_id), kind="index")
    page, topic_id = world.article(specimen.false_id), specimen.answer.topic_id
    assert bool(true_pages.most_alike(page, odd, topic_id, specimen.focus, "single")) == matched


def test_deleted_records_break_bounds_and_other_missing_rows_are_named(gated):
    tier = Altered(gated, ["dev"])
    records = {label["article_id"] for label in tier.rows["labels"] if label["kind"] == "record"}
    tier.rows["corpus"] = [page for page in tier.rows["corpus"] if page["article_id"] not in records]
    assert {"primary_source", "corroborate"} <= {bound for bound, _ in audited(tier).report.broken}
    tier.rows["facts"] = []
    with pytest.raises(SynthwebError, match=r"world dev refers to .*synthweb verify"):
        audited(tier)
