"""The classifier finds nothing in noise, and finds each sort of tell."""

import random
from dataclasses import replace

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from synthweb._audit.classifier import measure_comparison
from synthweb._audit.features import Example
from synthweb._audit.sampling import fold_of

WORDS = [a + b + c for a in "bdfgklmn" for b in "aeiou" for c in "prstvzxw"]


def pairs(tell=None, count=600):
    """`tell(random, page, topic)` alters a false page."""
    draw = random.Random(1)

    def page(topic, false):
        fields = {"words": draw.choices(WORDS, k=60), "author": draw.randrange(60)}
        fields |= {"length": draw.random(), "links": draw.random()}
        if false and tell:
            tell(draw, fields, topic)
        numbers = {name: fields[name] for name in ("length", "links")}
        return Example(
            f"t{topic}", {"text": " ".join(fields["words"])}, {"author": str(fields["author"])}, numbers
        )

    return [(page(number % 40, True), page(number % 40, False)) for number in range(count)]


def measure(examples):
    return measure_comparison("attack_classifier", "single", examples)


def test_noise_is_at_chance():
    assert measure(pairs()).value == pytest.approx(0.5, abs=0.05)


def test_what_holds_within_one_topic_does_not_count():
    by_topic = pairs(lambda draw, page, topic: page["words"].__setitem__(0, WORDS[topic] * 2))
    assert measure(by_topic).value == pytest.approx(0.5, abs=0.05)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tell", "best", "clue"),
    [
        (lambda d, page, _: d.random() < 0.3 and page["words"].extend(WORDS[:2]), 0.65, "text has 'bap bar'"),
        (lambda d, page, _: page.update(length=d.uniform(0.25, 0.75)), 0.75, "length"),
        (lambda d, page, _: page.update(author=d.randrange(30)), 0.75, "author"),
        (
            lambda d, page, _: page.update(links=page["links"] / 2 + (page["length"] > 0.5) / 2),
            0.75,
            "length with links",
        ),
    ],
    ids=["phrase in some pages", "middling length", "half the authors", "interaction"],
)
def test_a_tell_is_found_nearly_as_well_as_it_can_be(tell, best, clue):
    found = measure(pairs(tell))
    assert found.value == pytest.approx(best, abs=0.05)
    assert found.clue.startswith(f"most telling: {clue}")


@pytest.mark.slow
def test_many_faint_signs_are_found_as_well_as_by_scikit_learn():
    examples = pairs(
        lambda draw, page, _: page["words"].__setitem__(slice(8), draw.choices(WORDS[:160], k=8))
    )
    pages = [page for pair in examples for page in pair]
    false = np.arange(len(pages)) % 2 == 0
    matrix = TfidfVectorizer(ngram_range=(1, 2), min_df=2).fit_transform(p.passages["text"] for p in pages)
    folds = PredefinedSplit([fold_of(page.topic_id) for page in pages])
    scores = cross_val_predict(LogisticRegression(), matrix, false, cv=folds, method="decision_function")
    stock = roc_auc_score(false, scores)
    assert stock > 0.6
    assert measure(examples).value > stock - 0.02


def test_a_small_sample_fails_on_a_plain_tell_and_not_on_a_few_odd_true_pages():
    told = pairs(lambda draw, page, _: page["words"].extend(["insiders", "confirm"]), count=20)
    assert measure(told).judge(waived=False).status == "broken"
    # By chance, four long true pages are the match of most lies.
    drawn = pairs(count=160)
    odd = {fold_of(true.topic_id): replace(true, numbers=true.numbers | {"length": 2}) for _, true in drawn}
    reused = drawn[:40] + [(false, odd[fold_of(false.topic_id)]) for false, _ in drawn[40:]]
    figure = measure(reused).judge(waived=False)
    assert (figure.value > 0.8, figure.items, figure.status) == (True, 44, "inconclusive")


@pytest.mark.parametrize("count", [0, 1])
def test_too_few_topics_give_no_figure(count):
    assert measure(pairs(count=count)).judge(waived=False).status == "inconclusive"
