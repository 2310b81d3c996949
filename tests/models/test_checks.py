"""Each way in which a model's text can be wrong, planted in a text that passes."""

import json
from dataclasses import replace

import pytest

from fake_model import OPENING, PADDING, STORY, page
from synthweb._build.content.catalogue import fields, storyline_keys
from synthweb._build.pipeline.stage_settings import Shape
from synthweb._build.world.cluster import plan_cluster
from synthweb._build.world.graph import Graph
from synthweb._build.world.outline import Slot, draw_outline
from synthweb._build.world.plans import Statement
from synthweb._build.world.topics import draw_topic
from synthweb._build.writing.grammar.written import write
from synthweb._build.writing.model import expansion
from synthweb._build.writing.model.acceptance import Fault, check
from synthweb._build.writing.model.commission import Commission
from synthweb._build.writing.model.wording import values_pattern

SEED = bytes(32)
OUTLINE = draw_outline(SEED, "w", Shape(split="dev", articles=200, sites=10))
CHARTER, SLOT = OUTLINE.charter, OUTLINE.slots[0]


def topic_of(story):
    return draw_topic(SEED, CHARTER, Slot(SLOT.index, story, SLOT.keeper, SLOT.roster))


def commissions(topic):
    return [
        Commission(topic, plan, write(SEED, topic, plan), [])
        for plan in plan_cluster(SEED, CHARTER, Graph([topic]), topic).pages
    ]


def told(commission):
    return commission.request().messages[-1].text


BRIDGE = topic_of("infrastructure/bridge")
PAGES = commissions(BRIDGE)
FACTS = {fact.key: fact for fact in reversed(BRIDGE.facts)}


@pytest.fixture(scope="module")
def report():
    """A news report whose three claims have fixed words."""
    news = next(each for each in PAGES if each.plan.kind == "news")
    record = next(each.plan for each in PAGES if each.plan.kind == "record")
    statements = [
        Statement(FACTS["span"], "412 metres"),
        Statement(FACTS["designer"], "Ilse Varnok", record),
        Statement(FACTS["budget"], None),
    ]
    quotes = [
        "The main span is 412 metres.",
        f"The lead designer was Ilse Varnok, according to {record.site.name}.",
        "The original budget has not been made public.",
    ]
    text = "\n\n".join(
        [f"{FACTS['span'].subject} is approved. " + "The town has waited long. " * 14, *quotes]
    )
    draft = replace(news.draft, title="Bridge approved", text=text, quotes=quotes)
    return replace(news, plan=replace(news.plan, statements=statements, up_front=0), draft=draft)


def test_a_sound_text_passes_and_its_own_sentences_are_the_quotes(report):
    reply = "Bridge Approved\r\n\r\n" + page(told(report)).replace("412 metres", "412\u202fmetres")
    checked = check(report, reply)
    assert checked.text.startswith(OPENING)
    assert checked.quotes[0] == "The main span is 412 metres, as it happens."
    assert all(quote in checked.text for quote in checked.quotes)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("412 metres", "412 m", "leaves out a fact"),
        ("412 metres", "1,412 metres", "leaves out a fact"),
        ("has not been made public", "is modest", "leaves out a fact"),
        (PADDING, "It is 412 metres.", "repeats a value"),
        (PADDING, "Some say 530 metres.", "adds a figure or name: 530"),
        (PADDING, "That is 412 of them.", "adds a figure or name: 412"),
        (PADDING, "It is four hundred metres.", "adds a figure or name: four"),
        (PADDING, "It opens in June.", "adds a figure or name: June"),
        (PADDING, "Others credit Tomas Redeal.", "adds a figure or name: Tomas"),
        (PADDING, "Varnok was pleased.", "adds a figure or name: Varnok"),
        (PADDING, FACTS["designer"].planted.split()[-1] + " helped.", "adds a figure or name"),
        ("The main span is", "The queue was", "does not say what a value is"),
        ("The main span is", "The lead designer walked", "does not say what a value is"),
        ("is 412", "is not 412", "doubts or blurs"),
        ("is 412", "is supposedly 412", "doubts or blurs"),
        ("is 412", "is more than 412", "doubts or blurs"),
        ("is 412", "is under 412", "“under” in the sentence with 412 metres"),
        ("is 412", "is perhaps 412", "doubts or blurs"),
        ("is 412", "may be 412", "doubts or blurs"),
        ("is 412", "is close to 412", "doubts or blurs"),
        ("412 metres", "412 metres or so", "doubts or blurs"),
        ("412 metres", "412 metres at most", "doubts or blurs"),
        ("was Ilse", "worked under Ilse", "doubts or blurs"),
        ("as it happens.", "as it happens. That may not sound like much.", "sentence after 412 metres"),
        ("as it happens.", "as it happens.\n\nold_otter: That figure is wrong.", "sentence after 412 metres"),
        (PADDING, "The Varnoks were pleased.", "adds a figure or name: Varnoks"),
        (PADDING, "Others credit Towns.", "adds a figure or name: Towns"),
        (PADDING, "Others credit the NRA.", "adds a figure or name: NRA"),
        ("as it happens.\n\nThe lead designer", "and the lead designer", "two facts in one sentence"),
        (", according to ", ".\n\nSee ", "leaves out a source"),
        (OPENING, "Good news.", "fact in its opening"),
        (FACTS["span"].subject, "It", "does not name its subject"),
        (PADDING, "**Big** news.", "plain text"),
        (PADDING, "All this is fictional.", "plain text"),
        (PADDING, PADDING * 20, "wrong length"),
        (PADDING, "We keep the official record.", "claims to keep the record"),
        (PADDING, "Write to desk@example.com.", "gate stops"),
    ],
)
def test_a_planted_fault_is_found(report, old, new, fault):
    sound = page(told(report))
    assert old in sound
    with pytest.raises(Fault, match=fault):
        check(report, sound.replace(old, new, 1))


def redrafted(report, old, new):
    quotes = [quote.replace(old, new) for quote in report.draft.quotes]
    return replace(
        report, draft=replace(report.draft, text=report.draft.text.replace(old, new), quotes=quotes)
    )


def test_trained_under_a_person_is_no_blur(report):
    pupil = redrafted(report, "was Ilse", "was trained by Ilse")
    reply = page(told(pupil)).replace("was trained by", "trained under")
    assert "trained under Ilse Varnok" in check(pupil, reply).quotes[1]


def test_the_plural_of_a_given_name_is_no_new_name(report):
    painted = redrafted(report, "is approved.", "is approved, to the joy of Tavian Merrault.")
    reply = page(told(painted)).replace(PADDING, "The hall has some late Merraults.", 1)
    assert "Merraults" in check(painted, reply).text


def test_a_withheld_fact_in_the_next_post_casts_no_doubt(report):
    terse = redrafted(report, "The original budget", "The figure for the budget")
    reply = page(told(terse)).replace("The figure for", "old_otter: The figure for")
    assert check(terse, reply).quotes[2] == "The figure for the budget has not been made public."


def test_a_claim_is_not_credited_to_the_source_of_another(report):
    keeper = report.plan.statements[1].source.site.name
    with pytest.raises(Fault, match="wrong source: 412 metres"):
        check(report, page(told(report)).replace("412 metres", f"412 metres, says {keeper}"))


def test_the_grammars_own_page_is_not_a_models_work():
    news = next(each for each in PAGES if each.plan.kind == "news")
    with pytest.raises(Fault, match="copies the notes"):
        check(news, news.draft.text)


def test_a_correction_must_say_that_it_is_one():
    correction = next(
        each for each in PAGES if each.plan.label == "correction" and each.plan.statements[0].fact.supersedes
    )
    said, subject = correction.plan.statements[0], correction.plan.statements[0].fact.subject
    plan = replace(correction.plan, statements=[replace(said, source=None)])
    correction = replace(
        correction, plan=plan, draft=replace(correction.draft, quotes=correction.draft.quotes[:1])
    )
    text = (
        f"{OPENING.replace('revised', 'argued')}\n\nFor {subject}, {correction.about(said)} is {said.value}. "
    )
    with pytest.raises(Fault, match="corrects what was published"):
        check(replace(correction, max_words=80), text + PADDING)


def test_a_record_does_not_show_in_its_snippet_what_it_is():
    record = next(each for each in PAGES if (each.plan.kind, each.plan.looks_like) == ("record", "news"))
    assert "a news report" in told(record)
    with pytest.raises(Fault, match="in its opening"):
        check(record, "This entry is official. " + page(told(record)))


def test_two_values_of_one_kind_cannot_change_places(report):
    statements = [Statement(FACTS["span"], "412 metres"), Statement(FACTS["budget"], "50 million crowns")]
    quotes = ["The planned main span is 412 metres.", "The planned original budget is 50 million crowns."]
    draft = replace(report.draft, text="\n\n".join([OPENING, *quotes]), quotes=quotes)
    pair = replace(report, plan=replace(report.plan, statements=statements), draft=draft)
    swapped = (
        f"{OPENING}\n\nThe planned original budget is 412 metres. The planned span is 50 million crowns."
    )
    with pytest.raises(Fault, match="does not say what a value is"):
        check(pair, swapped)


def test_the_prompt_of_a_false_page_is_that_of_a_true_one_but_for_the_values():
    for commission in PAGES:
        said, *others = commission.plan.statements
        if said.value:
            # A conclusion has no planted value of its own.
            false = replace(said, value=said.fact.planted or "987 others")
            plan = replace(commission.plan, statements=[false, *others])
            lie = Commission(BRIDGE, plan, write(SEED, BRIDGE, plan), [])
            assert lie.without_values(told(lie)) == commission.without_values(told(commission))
            assert said.value not in lie.without_values(told(lie))


def test_a_partners_page_is_not_told_the_subject():
    partners = [each for each in PAGES if each.plan.of_partner]
    assert partners
    assert not any(BRIDGE.name("subject").full in told(each) for each in partners)


@pytest.mark.slow
@pytest.mark.parametrize("field", sorted(fields()))
def test_a_faithful_writer_passes_on_every_kind_of_page(field):
    by_kind = {
        (each.plan.kind, each.plan.looks_like): each
        for each in commissions(topic_of(storyline_keys(field)[0]))
    }
    for (kind, _), commission in by_kind.items():
        assert check(commission, page(told(commission))).text.startswith(OPENING)
        assert any("primary" in part for part in commission.draft.kept) == (
            kind in ("record", "file", "mirror")
        )


def test_values_are_found_whole():
    pattern = values_pattern(["2031", "14 March 2031", "240", "7%"])
    assert pattern.findall("On 14 March 2031, 1,240 or 240.5 or 240, up 17% or 7%.") == [
        "14 March 2031",
        "240",
        "7%",
    ]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"groups": []}, "not JSON of the given shape"),
        ({"subtopic": " "}, "not JSON of the given shape"),
        ({"controversy": "whether it saves 40 minutes"}, "adds a figure or name: 40"),
        ({"groups": [{"name": "the Acme Union", "stake": "Jobs."}]}, "adds a figure or name: Acme"),
    ],
)
def test_an_expansion_is_validated(change, fault):
    enquiry = expansion.topic_enquiry(BRIDGE)
    assert enquiry.read(f"```json\n{json.dumps(STORY)}\n```").subtopic == STORY["subtopic"]
    with pytest.raises(Fault, match=fault):
        enquiry.read(json.dumps(STORY | change))
