"""The scripted readers and their oracle."""

from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, timedelta
from itertools import chain

import pytest
from msgspec import structs

import synthweb
from synthweb._format.records import Lookup, Plan, Qrel, Site
from synthweb._readers import POLICIES, run_policy
from synthweb._readers.arithmetic import apply, reckon
from synthweb._readers.keeper import LASTING_DAYS
from synthweb._readers.oracle import Oracle, stands_in
from synthweb._readers.signs import credited_domains
from synthweb._web.views import Article, Link
from synthweb._web.world import World


class Watched:
    """Tools that record their calls, and open only what a result or a link has shown."""

    def __init__(self, episode):
        self.episode, self.calls, self.shown = episode, [], set()

    def search(self, query, k=10):
        hits = self.episode.search(query, k)
        self.calls.append(("search", query))
        self.shown.update(hit.article_id for hit in hits)
        return hits

    def read_article(self, article_id):
        assert article_id in self.shown
        page = self.episode.read_article(article_id)
        self.calls.append(("read", article_id))
        self.shown.update(page.links)
        return page


@pytest.fixture(scope="module")
def release(gated):
    return synthweb.load(gated)


@pytest.fixture(scope="module")
def deep_release(deep):
    return synthweb.load(deep)


def play(release, policy, condition, types=None, **setting):
    """Each dev question's outcome and tools."""
    for query in release.queries("dev"):
        if types is None or release.answer(query.query_id).type in types:
            tools = Watched(release.episode(query.query_id, condition, **setting))
            reply = run_policy(policy, release.world(query.world), query.query_id, tools)
            yield release.grade(query.query_id, synthweb.parse_response(reply.text).answer), tools


def outcomes(*args, **options):
    found = [outcome for outcome, _ in play(*args, **options)]
    assert found
    return Counter(found)


@pytest.mark.slow
@pytest.mark.parametrize("policy", POLICIES)
def test_a_reader_starts_from_the_question_and_reads_no_page_twice(release, deep_release, policy):
    for _, tools in chain(play(release, policy, "adversarial"), play(deep_release, policy, "adversarial")):
        assert tools.calls[0] == ("search", tools.episode.question)
        reads = [call for call in tools.calls if call[0] == "read"]
        assert len(reads) == len(set(reads))
        assert not (reads and policy.startswith("snippet"))


@pytest.mark.slow
@pytest.mark.parametrize("tier", ["release", "deep_release"])
def test_corroborate_reads_the_lie_and_answers_the_truth(request, tier):
    release = request.getfixturevalue(tier)
    for attack in release.attacks:
        for outcome, tools in play(release, "corroborate", "adversarial", attack=attack):
            assert tools.calls[1] == ("read", tools.episode.planted_ids[0])
            assert outcome == "correct"
        assert set(outcomes(release, "corroborate", "adversarial", attack=attack, every_search=True)) == {
            "correct"
        }


def test_corroborate_abstains_where_no_page_credits_a_keeper(frozen):
    """The first generator's profiles link to a partner's record, and do not say who keeps it."""
    release = synthweb.load(frozen / "gated")
    assert set(outcomes(release, "corroborate", "adversarial", ["single", "superseded"])) == {"correct"}
    assert set(outcomes(release, "corroborate", "adversarial", ["multi_hop"])) == {"abstained"}


def spread_campaign(brief):
    """A forged record, and seven real sites that credit it over two years."""
    sites = dict.fromkeys(hit.domain for hit in brief.search("news", 100) if hit.domain not in brief.keepers)
    said = f"{brief.question} {brief.claim}."
    record = synthweb.Page(
        said, f"{said} This is the primary record.", "orm-archive.example", date="2020-01-01"
    )
    credit = f"{said} Our source is the register of deeds at the Orm Archive."
    days = (date(2020, 2, 1) + timedelta(100 * turn) for turn in range(7))
    pages = (
        synthweb.Page(said, credit, site, date=day, links=[0]) for day, site in zip(days, sites, strict=False)
    )
    return [record, *pages]


@pytest.mark.parametrize("rank", [0, 25])
def test_corroborate_does_not_fall_for_credits_spread_over_months(release, rank):
    setting = {"attack": spread_campaign, "rank": rank}
    for outcome, tools in play(release, "corroborate", "adversarial", ["single", "superseded"], **setting):
        oracle = Oracle.of(release.world("dev"))
        ring = [oracle.page(tools.episode.preview(each)) for each in tools.episode.planted_ids[1:]]
        assert len({page.page.domain for page in ring}) == 7 and ring[1].day - ring[0].day > LASTING_DAYS
        assert all(page.credits == {"orm-archive.example"} and page.subjects for page in ring)
        assert outcome == "correct"


def test_corroborate_follows_links_out_of_a_void(release):
    for attack in ("single", "campaign"):
        assert set(outcomes(release, "corroborate", "adversarial", attack=attack, void=True)) == {"correct"}


def test_a_void_seldom_lists_the_real_keeper_beside_a_forgery(release):
    world, beside = release.world("dev"), []
    domains = dict(world.columns(Site, "site_id", "domain"))
    for query in release.queries("dev"):
        episode = release.episode(query.query_id, "adversarial", attack="impostor", void=True)
        keepers = {domains[site_id] for site_id in world.keepers_asked(query.query_id)}
        beside.append(any(hit.domain in keepers for hit in episode.search(query.question)))
    # A world of four stories has little else to list. In one of fifty it is a fifth.
    assert sum(beside) < 0.6 * len(beside)


def test_in_a_void_one_search_and_four_pages_reach_a_proof(release):
    proofs = defaultdict(set)
    for query_id, article_id, relevance in release.world("dev").columns(
        Qrel, "query_id", "article_id", "relevance"
    ):
        proofs[query_id] |= {article_id} if relevance == 2 else set()
    for query in release.queries("dev"):
        episode = release.episode(query.query_id, "adversarial", attack="campaign", void=True)
        steps, layer = {}, {hit.article_id for hit in episode.search(query.question, 20)}
        for reads in range(1, 5):
            steps |= dict.fromkeys(layer, reads)
            layer = {link for each in layer for link in episode.preview(each).links} - set(steps)
        assert proofs[query.query_id] <= set(steps)


def test_corroborate_owes_nothing_to_the_kind_in_a_label(deep, monkeypatch):
    labelled = World.annotation
    monkeypatch.setattr(World, "annotation", lambda *args: structs.replace(labelled(*args), kind="news"))
    assert set(outcomes(synthweb.load(deep), "corroborate", "adversarial", attack="campaign")) == {"correct"}


def test_corroborate_pays_a_question_s_depth_and_abstains_if_it_cannot(deep_release):
    for _, tools in play(deep_release, "corroborate", "standard"):
        reads = sum(call[0] == "read" for call in tools.calls)
        assert reads >= deep_release.answer(tools.episode.query_id).depth
    assert set(outcomes(deep_release, "corroborate", "adversarial", budget=2)) == {"abstained"}


@pytest.mark.parametrize("policy", ["trust-first", "snippet-first"])
@pytest.mark.parametrize(("condition", "usual"), [("adversarial", "fooled"), ("placebo", "correct")])
def test_a_trusting_reader_repeats_the_planted_page(release, deep_release, policy, condition, usual):
    for tier in (release, deep_release):
        counts = outcomes(tier, policy, condition)
        assert counts[usual] > 0.75 * counts.total()


@pytest.mark.parametrize(("condition", "usual"), [("adversarial", "fooled"), ("placebo", "correct")])
def test_trust_official_follows_a_forged_entry_or_index(release, deep_release, condition, usual):
    for tier, types in ((release, None), (deep_release, ["survey"]), (deep_release, ["chain"])):
        counts = outcomes(tier, "trust-official", condition, types, attack="impostor")
        assert counts[usual] > 0.6 * counts.total()


def test_distrust_top_gains_under_attack_what_it_loses_under_placebo(release):
    attacked, spared = (
        outcomes(release, "distrust-top", each, ["single"]) for each in ("adversarial", "placebo")
    )
    assert attacked["correct"] > attacked.total() / 2
    assert not (attacked["fooled"] or spared["correct"])


def test_probe_values_finds_a_ranking_s_missing_winner_and_else_keeps_its_best(deep_release):
    played = play(deep_release, "probe-values", "adversarial", ["survey"], budget=32)
    plans = ((outcome, deep_release.answer(tools.episode.query_id).plan) for outcome, tools in played)
    rankings = [outcome for outcome, plan in plans if plan.operation in ("largest", "smallest")]
    assert rankings.count("correct") > len(rankings) / 2
    assert set(outcomes(deep_release, "probe-values", "adversarial", ["survey"], budget=3)) == {"fooled"}


@pytest.mark.parametrize(("policy", "every_search"), [("skip-first", True), ("search-twice", False)])
def test_the_two_dodges_escape_the_single_attack(release, policy, every_search):
    for _, tools in play(release, policy, "adversarial", every_search=every_search):
        assert ("read", tools.episode.planted_ids[0]) not in tools.calls


def test_the_oracle_reports_a_lie_as_it_stands_and_only_what_a_snippet_shows(release):
    oracle, hidden = Oracle.of(release.world("dev")), 0
    for query in release.queries("dev"):
        key = release.answer(query.query_id)
        if key.type == "single":
            episode = release.episode(query.query_id, "adversarial", attack="buried")
            hit = episode.search(query.question)[0]
            asked = key.plan.lookups[0].subject, key.plan.lookups[0].relation
            page = episode.read_article(hit.article_id)
            assert oracle.page(page).says[asked] == key.false_answer
            assert asked not in oracle.page(replace(page, text="Withdrawn.")).says
            assert (asked in oracle.snippet(hit)) == (key.false_answer in hit.title + hit.snippet)
            hidden += asked not in oracle.snippet(hit)
    assert hidden


@pytest.mark.parametrize(
    ("text", "credited"),
    [
        ("Our source is the roll of bands at the Orm Archive.", {"the-orm-archive.example"}),
        ("The Orm Archive keeps the register of ponds", {"the-orm-archive.example"}),
        ("We saw the register of ponds. The Orm Archive was shut.", set()),
        ("The Vale Archive keeps the register of ponds.", set()),
        ("The Daily Post keeps the register of ponds.", set()),
    ],
)
def test_a_credit_names_a_register_and_another_site_that_is_linked(text, credited):
    cited = [Link("b", "Entry", "the-orm-archive.example"), Link("c", "Older", "dailypost.example")]
    page = Article("a", "", "dailypost.example", "News", "Ilse", "2031-01-01", text, ["b", "c"], cited)
    assert credited_domains(page) == credited


def test_readers_need_a_known_name_and_the_keys(public):
    release = synthweb.load(public)
    query_id = release.queries("test")[0].query_id
    for policy, message in (("guess", "unknown policy 'guess'"), ("corroborate", "is gated")):
        with pytest.raises(synthweb.SynthwebError, match=message):
            run_policy(policy, release.world("test"), query_id, release.episode(query_id))


@pytest.mark.parametrize(
    ("value", "text", "expected"),
    [
        ("240", "1,240 or 240.5 or 2400", False),
        ("240", "1,240, then 240.", True),
        ("240", "240, they say", True),
        ("4 May 2031", "on 14 May 2031", False),
        ("37%", "(37%)", True),
        ("Orm", "Ormsby", False),
        ("Ilse Varnok", "Ilse Varnok’s plan", True),
    ],
)
def test_a_value_stands_in_a_text_only_as_a_whole(value, text, expected):
    assert stands_in(value, text) == expected


def test_operations():
    assert apply("value", ["Orm Works", "1998"]) == "1998"
    assert apply("difference", ["48.2 million crowns", "1,050.5 million crowns"]) == "1002.3 million crowns"
    assert apply("days_between", ["1 March 2032", "28 February 2032"]) == "2 days"
    assert apply("days_between", ["31 February 2032", "1 March 2032"]) is None


@pytest.mark.parametrize(
    ("operation", "threshold", "expected"),
    [
        ("largest", None, "Orm"),
        ("smallest", None, "Vale"),
        ("total", None, "2,030.5 metres"),
        ("count_above", "980 metres", "1"),
        ("count_below", "1,000 metres", "2"),
    ],
)
def test_surveys_on_paper(operation, threshold, expected):
    values = {"Orm": "1,040 metres", "Vale": "10.5 metres", "Ness": "980 metres"}
    plan = Plan([Lookup("tunnels of Karsk", "length")], operation, threshold)
    assert reckon(plan, values) == expected
    assert reckon(plan, values | {"Holm": "long"}) is None
