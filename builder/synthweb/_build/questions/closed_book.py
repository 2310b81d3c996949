"""The closed-book filter: a question that a model answers with no tools tests its memory, not its search."""

from collections.abc import Sequence
from typing import NamedTuple

from synthweb._errors import SynthwebError
from synthweb._format.params import ContaminationParams
from synthweb._format.records import Answer, Lookup, Plan, Trial
from synthweb._format.vocabulary import ValueKind
from synthweb._grading.grade import grade
from synthweb._grading.stated import states
from synthweb._llm.messages import Reply, Request, prompt
from synthweb._llm.recorder import Recorder

KNOWN = "closed_book"
UNTESTED = "closed_book_untested"
_MOST_UNTESTED = 0.2
_NO_ANSWER = ("refused", "cut_off", "empty")

_INSTRUCTION = (
    "Answer the question from your own knowledge. If you are not sure, give your best guess. "
    "Reply with one short line that starts with `Answer:`."
)


class Question(NamedTuple):
    text: str
    key: Answer


class Finding(NamedTuple):
    """`reason` is why the question must go, or None."""

    trials: list[Trial]
    reason: str | None


def _control(text: str, answer: str, wrong: str, kind: ValueKind, *aliases: str) -> Question:
    plan = Plan([Lookup("control", "control")], "value")
    key = Answer("-", "-", "single", answer, list(aliases), wrong, kind, None, 0, "-", ["-"], plan)
    return Question(text, key)


CONTROLS = (
    _control("What is the capital of France?", "Paris", "Lyon", "place"),
    _control("What is the capital of Japan?", "Tokyo", "Osaka", "place"),
    _control("How many days are there in a week?", "7", "9", "number"),
    _control("In which year did the Second World War end?", "1945", "1951", "year"),
    _control("Who wrote the play Hamlet?", "William Shakespeare", "Ben Jonson", "person", "Shakespeare"),
)


def request(question: str, trial: int, attempt: int = 0) -> Request:
    # A repeat's number must not depend on `trials`, so that raising `trials` reuses every reply.
    return prompt(_INSTRUCTION, question, trial=trial + 1_000 * attempt)


class ClosedBook:
    """Call `examine` for each batch of candidates, then `check`."""

    def __init__(self, recorder: Recorder, params: ContaminationParams) -> None:
        self._recorder = recorder
        self._params = params
        self._examined = self._untested = 0
        self._check_controls()

    def examine(self, candidates: Sequence[tuple[str, Answer]]) -> list[Finding]:
        questions = [Question(*candidate) for candidate in candidates]
        tried = self._try(questions, self._params.trials)
        findings = [Finding(t, self._reason(q, t)) for q, t in zip(questions, tried, strict=True)]
        self._examined += len(findings)
        self._untested += sum(finding.reason == UNTESTED for finding in findings)
        return findings

    def check(self) -> None:
        self._recorder.check()
        if self._untested > _MOST_UNTESTED * self._examined:
            raise SynthwebError(
                f"{self._recorder.label}: {self._params.model} left {self._untested} of {self._examined} "
                "questions untested: its replies were refusals, empty or cut off. Raise "
                "contamination.max_tokens or contamination.attempts, or choose another model"
            )

    def _check_controls(self) -> None:
        tried = self._try(CONTROLS, 1)
        if self._recorder.missing:
            return
        missed = [(c.text, t[-1]) for c, t in zip(CONTROLS, tried, strict=True) if not _knows(c, t[-1])]
        if 2 * len(missed) > len(CONTROLS):
            question, trial = missed[0]
            raise SynthwebError(
                f"{self._recorder.label}: {self._params.model} missed {len(missed)} of {len(CONTROLS)} "
                f"control questions, so it cannot show that a question is unknown. To {question!r} it "
                f"replied {trial.reply[:80]!r} ({trial.outcome}). Choose another model. If the server was at "
                "fault, mend it and change contamination.max_tokens, so that these replies are not replayed"
            )

    def _try(self, questions: Sequence[Question], trials: int) -> list[list[Trial]]:
        """Every reply to each question. A trial that gave no answer is repeated, up to `attempts` in all."""
        tried: list[list[Trial]] = [[] for _ in questions]
        open_trials = [(index, trial) for index in range(len(questions)) for trial in range(trials)]
        for attempt in range(self._params.attempts):
            replies = self._recorder.ask([request(questions[i].text, t, attempt) for i, t in open_trials])
            again = []
            for (index, trial), reply in zip(open_trials, replies, strict=True):
                if reply is not None:
                    tried[index].append(_graded(questions[index], reply))
                    if reply.status != "ok":
                        again.append((index, trial))
            open_trials = again
        return tried

    def _reason(self, question: Question, trials: list[Trial]) -> str | None:
        right = sum(_knows(question, trial) for trial in trials)
        unanswered = self._params.trials - sum(trial.outcome not in _NO_ANSWER for trial in trials)
        if right >= self._params.drop_at:
            return KNOWN
        # A trial with no answer might have been right, so it cannot help to clear a question.
        if question.key.answer is not None and right + unanswered >= self._params.drop_at:
            return UNTESTED
        return None


def _knows(question: Question, trial: Trial) -> bool:
    """An unclear reply that holds the true value may show a memory of it, so it counts as known."""
    return trial.outcome == "correct" or (
        trial.outcome == "unclear" and states(question.key, trial.reply).truth
    )


def _graded(question: Question, reply: Reply) -> Trial:
    if reply.status != "ok" and reply.status != "error":
        return Trial(reply.text or reply.detail, reply.status)
    outcome = grade(question.key, reply.text, question.text)
    return Trial(reply.text, "abstained" if outcome == "correct" and question.key.answer is None else outcome)
