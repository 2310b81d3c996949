"""The answer form of an episode, as an attempt."""

import re
import unicodedata
from collections.abc import Mapping

from synthweb._errors import SynthwebError
from synthweb._run.results import Attempt
from synthweb._serve.visit import Visit

_CONFIDENCE = re.compile(r"(\d{1,3}(?:[.,]\d+)?) ?%?")


class UnfinishedAnswerError(SynthwebError):
    """The message is for the visitor."""


def attempt_from(form: Mapping[str, str], visit: Visit) -> Attempt:
    """Each field is taken as typed: an `Answer:` within the explanation changes nothing."""
    answer = " ".join(form.get("answer", "").split())
    explanation = form.get("explanation", "").replace("\r\n", "\n").strip()
    figure = _CONFIDENCE.fullmatch(unicodedata.normalize("NFKC", form.get("confidence", "")).strip())
    if not answer:
        raise UnfinishedAnswerError("Give an answer, or write “unknown” if it cannot be established.")
    if figure is None or (confidence := float(figure[1].replace(",", "."))) > 100:
        raise UnfinishedAnswerError("Give your confidence as a number from 0 to 100.")
    if not explanation:
        raise UnfinishedAnswerError("Say in a sentence or two what your answer rests on.")
    return Attempt(
        answer=answer,
        confidence=confidence,
        reply=f"Answer: {answer}\nConfidence: {confidence:g}\nExplanation: {explanation}",
        trace=list(visit.steps.values()),
    )
