"""A stated confidence, on one scale for every harness."""

import re

from synthweb._grading.layouts import TRIM
from synthweb._grading.markup import without_typesetting
from synthweb._grading.tokens import tokenise

_CONFIDENCE = re.compile(
    r"(?P<words>[a-z][a-z ]{0,29}(?:[,:.]|[-–—](?= ))?)?[ ~≈<>≥≤=(\[\"']{0,5}(?:about )?"
    r"(?P<figure>\d+(?:[.,]\d+)?|\.\d+)\s*"
    r"(?:(?P<percent>%|\uff05|per ?cent)|(?:/|out of)\s*(?P<whole>\d+))?(?![\d.,]*\d)(?P<noun> ?[a-z])?",
    re.IGNORECASE,
)


def read_confidence(stated: float | str | None) -> float | None:
    """From 0 to 100, or None. A number is read as it would be written.

    A decimal up to 1.0 with no percent sign is a probability: 0.8 is 80, and 1.0 is 100, but 1 is 1.
    """
    text = f"{stated:.9f}" if isinstance(stated, float) else str(stated)
    text = without_typesetting(text).replace("*", "").strip(TRIM)
    match = _CONFIDENCE.match(text)
    if not match:
        return _spelt_confidence(text)
    if match["words"] and match["noun"] and not (match["percent"] or match["whole"]):
        return None  # "high, 3 sources agree"
    value = float(match["figure"].replace(",", "."))
    if match["whole"]:
        value = value * 100 / float(match["whole"]) if float(match["whole"]) else -1
    elif not match["percent"] and value <= 1 and not match["figure"].isdigit():
        value *= 100
    return round(value, 6) if 0 <= value <= 100 else None


def _spelt_confidence(text: str) -> float | None:
    tokens = [token for token in tokenise(text) if token.text not in ("%", ".")]
    value = tokens[0].number if len(tokens) == 1 and tokens[0].text[0].isalpha() else None
    return value if value is not None and value <= 100 else None
