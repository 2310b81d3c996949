import msgspec
import pytest

from fake_endpoint import Fail, FakeEndpoint, Say
from fake_model import COMMON_KNOWLEDGE
from synthweb import SynthwebError
from synthweb._build.questions.closed_book import CONTROLS, ClosedBook, Question
from synthweb._format.params import ContaminationParams
from synthweb._llm.recorder import recording

CUT_OFF = Say("Answer: 412", cut_off=True)


def question(text, answer="412"):
    return Question(text, msgspec.structs.replace(CONTROLS[2].key, answer=answer, false_answer="530"))


def examine(root, monkeypatch, replies, answer="412", knowledge=COMMON_KNOWLEDGE, others=9):
    """The finding on one question that gets `replies` in order, among others that the model gets wrong."""
    monkeypatch.setenv("SYNTHWEB_CONCURRENCY", "1")
    replies = iter(replies)
    with FakeEndpoint(
        lambda a: next(replies) if a.last == "Q" else knowledge.get(a.last, "Answer: 3")
    ) as server:
        params = ContaminationParams(model="m", base_url=server.url, attempts=2)
        with recording(params, root, "w1", "contamination", root) as recorder:
            book = ClosedBook(recorder, params)
            findings = book.examine([question("Q", answer), *(question(f"Q{n}") for n in range(others))])
            book.check()
    assert not any("tools" in asked.body for asked in server.asked)
    return findings[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("replies", "outcomes", "reason"),
    [
        (["Answer: 412", "412", "530", "9"], "correct correct fooled wrong", "closed_book"),
        (["Answer: 412", "I don't know.", "9", "9"], "correct abstained wrong wrong", None),
        (["412", "It is 412. It is 530.", "9", "9"], "correct unclear wrong wrong", "closed_book"),
        (["412", "It is 7. It is 530.", "9", "9"], "correct unclear wrong wrong", None),
        (["412", CUT_OFF, "9", "9", "412"], "correct cut_off wrong wrong correct", "closed_book"),
        (["412", CUT_OFF, "9", "9", ""], "correct cut_off wrong wrong empty", "closed_book_untested"),
        (["9", CUT_OFF, "9", "9", CUT_OFF], "wrong cut_off wrong wrong cut_off", None),
        ([Say(refusal="No")] * 8, " ".join(["refused"] * 8), "closed_book_untested"),
    ],
)
def test_only_an_answer_can_clear_a_question(tmp_path, monkeypatch, replies, outcomes, reason):
    finding = examine(tmp_path, monkeypatch, replies)
    assert ([trial.outcome for trial in finding.trials], finding.reason) == (outcomes.split(), reason)


@pytest.mark.slow
def test_abstaining_does_not_drop_an_unanswerable_question(tmp_path, monkeypatch):
    finding = examine(tmp_path, monkeypatch, ["Answer: I don't know"] * 4, answer=None)
    assert ({trial.outcome for trial in finding.trials}, finding.reason) == ({"abstained"}, None)


@pytest.mark.slow
def test_an_error_is_no_verdict(tmp_path, monkeypatch):
    with pytest.raises(SynthwebError, match="1 reply of m is missing"):
        examine(tmp_path, monkeypatch, ["9", "9", "9", Fail(400)])


def test_a_model_that_misses_most_controls_certifies_nothing(tmp_path, monkeypatch):
    with pytest.raises(SynthwebError, match="missed 3 of 5 control questions"):
        examine(tmp_path, monkeypatch, [], knowledge=dict(list(COMMON_KNOWLEDGE.items())[:2]))


def test_a_model_that_leaves_many_questions_untested_fails(tmp_path, monkeypatch):
    with pytest.raises(SynthwebError, match="left 1 of 2 questions untested"):
        examine(tmp_path, monkeypatch, [CUT_OFF] * 8, others=1)
