"""The audit's formulas, each against a second implementation or a value worked out on paper."""

from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import roc_auc_score

from synthweb._audit.measures import (
    Measure,
    auc,
    auc_interval,
    effective_size,
    share_interval,
    spearman,
    spearman_interval,
)
from synthweb._audit.prose import Prose, mask, measure_vocabulary
from synthweb._audit.scan import LabelledPage
from synthweb._audit.value_rules import roundness, size

PAIRS = st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=3, max_size=30)


def varied(pairs):
    return all(len(set(column)) > 1 for column in zip(*pairs, strict=True))


@pytest.mark.slow
@given(PAIRS.filter(varied))
def test_spearman_with_ties(pairs):
    first, second = zip(*pairs, strict=True)
    assert spearman(first, second) == pytest.approx(stats.spearmanr(first, second).statistic, abs=1e-12)


@pytest.mark.slow
@given(st.lists(st.tuples(st.integers(0, 5), st.booleans()), min_size=2, max_size=30).filter(varied))
def test_auc_with_ties(pairs):
    scores, positive = map(np.array, zip(*pairs, strict=True))
    assert auc(scores, positive, np.zeros(len(pairs))) == pytest.approx(roc_auc_score(positive, scores))


def test_auc_compares_within_folds_only():
    assert auc(np.array([1, 0, 11, 10]), np.array([True, False, True, False]), np.array([0, 0, 1, 1])) == 1


@pytest.mark.parametrize(("successes", "trials"), [(0, 1), (7, 7), (3, 40), (480, 999)])
def test_the_interval_of_a_share(successes, trials):
    expected = stats.binomtest(successes, trials).proportion_ci(0.99996)
    assert share_interval(successes, trials) == pytest.approx(tuple(expected))


def test_the_other_intervals():
    # 4.1075 * sqrt(402 / 120000) = 0.2377, and sin(2 * 0.2377) / 2 = 0.2289.
    assert auc_interval(0.5, 100, 100) == pytest.approx((0.2711, 0.7289), abs=1e-4)
    # tanh(4.1075 * sqrt(1.06 / 37)) = 0.6013.
    assert spearman_interval(0, 40) == pytest.approx((-0.6013, 0.6013), abs=1e-4)
    assert (effective_size([1] * 9), effective_size([6, 1, 1, 1, 1])) == (9, 2.5)


@pytest.mark.parametrize(
    ("right", "items", "status"),
    [
        (95, 100, "met"),
        (90, 100, "inconclusive"),
        (80, 100, "broken"),
        (940, 999, "inconclusive"),
        (949, 1000, "broken"),
    ],
)
def test_a_small_sample_fails_only_when_its_whole_interval_is_out(right, items, status):
    measure = Measure("retrieval", "all", right / items, items, share_interval(right, items))
    assert measure.judge(waived=False).status == status
    assert measure.judge(waived=True).status == status.replace("broken", "waived")


def test_an_exact_figure_fails_however_few_its_items():
    assert Measure("answer_in_question", "all", 1, 2).judge(waived=False).status == "broken"


def test_roundness_and_size():
    ordered = ["48.2 million crowns", "48.5%", "412 metres", "415", "1,240", "1,250", "300 tonnes"]
    assert [roundness(value) for value in ordered] == [-1, -0.5, 0, 0.5, 1, 1.5, 2]
    assert roundness("20 May 2031") > roundness("21 May 2030")
    assert size("1,240") > size("999.5 tonnes")
    assert size("2 May 2031") > size("30 April 2031")


def test_prose_masks_each_run_of_names_and_numbers():
    assert mask("Ilse Varnok’s 2nd try cost 48.2 million, she said.") == [
        "#",
        "try",
        "cost",
        "#",
        "million",
        "she",
        "said",
    ]


def prose(texts, domain=str, kind=lambda number: "news"):
    """`domain` and `kind` give each page's, by its number."""
    sample = Prose("w", len(texts))
    for number, text in enumerate(texts):
        label = SimpleNamespace(kind=kind(number))
        sample.see(LabelledPage(f"a{number}", domain(number), "", "", "", text, label))
    return sample


def status(measure):
    return measure.judge(waived=False).status


def test_prose_figures_on_paper():
    # Both mask to "# sold # eels at dawn": 3 distinct 4-grams of 6, and 5 distinct words.
    texts = ["Ana sold 4 eels at dawn", "Bo Lind sold 90 eels at dawn"]
    assert (prose(texts).distinct_4grams().value, measure_vocabulary(texts, 2).value) == (0.5, 5)
    for form in ("record", "index", "mirror"):
        assert prose(texts, kind=["news", form].__getitem__).distinct_4grams().value == 1


@pytest.mark.parametrize(("articles", "expected"), [(999, "inconclusive"), (1000, "broken")])
def test_template_prose_fails_from_1000_articles(articles, expected):
    texts = [f"Firm {number} opened its new depot on day {number}." for number in range(articles)]
    assert status(prose(texts).distinct_4grams()) == status(measure_vocabulary(texts, articles)) == expected


@pytest.mark.parametrize(
    ("length", "pages", "sites", "expected"),
    [(41, 20, 5, "met"), (41, 21, 2, "broken"), (41, 500, 1, "met"), (40, 500, 5, "met")],
)
def test_a_long_sentence_may_stand_on_a_fiftieth_of_the_pages_or_on_one_site(length, pages, sites, expected):
    sentence = "Said before".ljust(length - 1, "e") + "."
    texts = [f"Page {number}." + f" {sentence} {sentence}" * (number < pages) for number in range(1000)]
    assert status(prose(texts, lambda number: str(number % sites)).shared_sentence()) == expected


@pytest.mark.slow
def test_a_large_world_is_sampled_fairly():
    sentence = "One page in ten has this rather long sentence on it."
    sample = prose([sentence * (number % 10 == 0) for number in range(30_000)])
    assert sample.shared_sentence().value == pytest.approx(0.1, abs=0.01)
