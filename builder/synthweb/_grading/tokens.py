"""A reply as words, marks, numbers and dates, with spelling differences removed."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from synthweb._grading.markup import without_typesetting

Day = tuple[int | None, int, int | None]
"""Year, month and day; the year or the day may be missing."""


class Token(NamedTuple):
    text: str
    capital: bool = False
    number: float | None = None
    days: tuple[Day, ...] = ()
    """The readings of a date: two for 03/04/2031."""


SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:3]: number for number, name in enumerate(_MONTHS.split(" "), 1)}
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELT = {word: n for n, word in enumerate(_UNITS.split(" "))} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS.split(" "))
}
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_SPELT_DAYS = {word: n for n, word in enumerate(_ORDINALS.split(" "), 1)}
_SPELT_DAYS |= {f"twenty-{word}": 20 + n for word, n in _SPELT_DAYS.items() if n < 10}
_SPELT_DAYS |= {"thirtieth": 30, "thirty-first": 31}

_MONTH = rf"(?:{'|'.join(_MONTHS.split(' '))}|(?:{'|'.join(_MONTH_NUMBERS)}|sept)\.?)(?![a-z])"
_DAY = rf"(?:\d\d?(?:st|nd|rd|th)?|{'|'.join(_SPELT_DAYS)})\b"
_YEAR = r"\d{4}(?!\d)"
_TOKEN = re.compile(
    rf"""(?P<iso>\d{{4}}(?P<mark>[-/.])\d\d?(?P=mark)\d\d?(?!\d))(?:T\d\d:[\d:.]+Z?)?
    |(?P<slashed>\d\d?[-/.]\d\d?[-/.]{_YEAR}|\d\d?(?P<slash>[/.])\d\d?(?P=slash)\d\d(?![\d/]))
    |(?P<d0>\d\d?)(?P<dash>[-/])(?P<m0>{_MONTH})(?P=dash)(?P<y0>\d\d(?:\d\d)?)(?!\d)
    |(?P<d1>{_DAY})\.?[ -](?:of\ )?(?P<m1>{_MONTH})(?:\ ?,?[ -](?:of\ )?(?P<y1>{_YEAR}))?
    |(?P<m2>{_MONTH})\ (?:the\ )?(?P<d2>{_DAY})(?:\ ?,?\ ?(?P<y2>{_YEAR}))?
    |(?P<m3>{_MONTH}),?\ (?:of\ )?(?P<y3>{_YEAR})
    |(?P<sign>(?<![\w%)])(?<![\w%)]\ )-)?(?:
        (?P<power>\d(?:[.,]\d{{1,15}})?e\+?\d\d?(?!\w))
        |(?P<grouped>\d{{1,3}}(?P<gap>[,'\ ])\d{{3}}(?:(?P=gap)\d{{3}})*(?!\d)(?:\.\d+)?)
        |(?P<dotted>\d{{1,3}}(?:\.\d{{3}}){{2,}}(?!\d))
        |(?P<plain>\d+(?:\.\d+|,\d\d?(?!\d))?|(?<![\w.])\.\d+)
    )(?P<ordinal>(?:st|nd|rd|th|s)\b)?
    |(?P<word>[^\W\d]\w*)
    |'s\b|[-—,;:.!?()=/%+|&\n]""",
    re.VERBOSE | re.IGNORECASE,
)
_SKIPPED = frozenset({"the", "a", "an", "and", *"-—,.:;!?/()&\n"})
_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ð": "d", "þ": "th"}
_MARKS = str.maketrans(
    {"’": "'", "‘": "'", "–": "-", "−": "-", "\u2010": "-", "→": " revised to "}
    | dict.fromkeys("❌✗✘", " is wrong ")
    | {"*": "", "_": " ", "\u0131": "i"}
    | _LETTERS
    | {letter.upper(): plain.title() for letter, plain in _LETTERS.items()}
)
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"[^\S\n]+", " "),
        (r"https?://[^\s)]+|(?<![\w.-])[\w.-]+\.example\b", "site"),
        (r"(?<=\S) ?\[\d{1,2}(?:, ?\d{1,2})*\]|【[^】]{0,80}】|^ ?(?:- |\d[.)] (?=\d))", ""),
        (r"(?:±|\+/-) ?[\d.]+", ""),
        (r"\b(\d{1,3}) ?h ?(\d\d?) ?m(?:ins?)?\b", r"\1 hours \2 minutes"),
        (r"\b(\d{1,3}) ?d ?(\d\d?) ?h\b", r"\1 days \2 hours"),
        (r"(?<![\d:T])(\d{1,3}):([0-5]\d):([0-5]\d)(?![\d:])", r"\1 hours \2 minutes \3 seconds"),
        (r"(?<!\w)(?:#|no\. ?)([12])\b", r"rank\1"),
        (r"\[", "("),
        (r"\]", ")"),
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"n't\b|(?<=\bdo)nt\b", " not"),
        (r"'(?:m|d|ve)\b", ""),
        (r"\b(it|that|there|he|she)'s\b", r"\1 is"),
        (r"\b(?:any|some|every)(?:thing|one|body|where) but\b", "not"),
        (r"\bas well as\b|\balong with\b", "and"),
        (r"\bno doubt\b", "probably"),
        (r"\b(?:otherwise|unless|alternatively)\b", "or"),
        (r"->", " revised to "),
        (r"[<≤](?= ?\d)", " under "),
        (r"(?<!^)>(?= ?\d)|≥|^>(?=\d)", " over "),
        (r"(?<!\d) -+ | -+ (?!\d)|--", " — "),
        (r"\bhalf an hour\b", "30 minutes"),
        (r"\bhalf a dozen\b", "6"),
        (r"\ban? (hour|day|week|year)(?=,? and )|^an? (hour|day|week|year)\W*$", r"1 \1\2"),
        (r"\b(1 \w+) and a half\b", lambda half: "1.5" + half[1][1:]),
        (r"\b(actually|in fact|so|therefore|thus|hence),", r"\1"),
        (r"\bi\.e\.,?", "so"),
        (r"(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?日", r" \1-\2-\3 "),
        (r"(?<=[^\W\d])-(?=[^\W\d])(?!first|second|third|\w+th\b)", " "),
        (r"\bn/a\b|未知|无法确定", "unknown"),
        (r"\bper ?cent(?:age)?(?: points?)?\b|\bpct\b", "%"),
        (r"\b(dr|mrs?|ms|prof|st|approx|ca|vs|est|sq|(?-i:[A-Zc]))\.", r"\1 "),
    )
]


def tokenise(text: str) -> list[Token]:
    plain = unicodedata.normalize("NFKD", without_typesetting(text))
    plain = "".join(c for c in plain if not unicodedata.combining(c))
    plain = plain.translate(_MARKS)
    for pattern, replacement in _REWRITES:
        plain = pattern.sub(replacement, plain)
    return _join_spelt_numbers([_token(match) for match in _TOKEN.finditer(plain)])


def phrase(tokens: Sequence[Token]) -> list[str]:
    """The words that count when two phrases are compared."""
    kept = [token for token in tokens if token.text not in _SKIPPED]
    return [repr(t.days[0]) if t.days else t.text if t.number is None else repr(t.number) for t in kept]


def _token(match: re.Match[str]) -> Token:
    text = match[0].casefold()
    if match["iso"]:
        year, month, day = map(int, re.split(r"\D", match["iso"]))
        return Token(text, days=((year, month, day),))
    if match["slashed"]:
        first, second, year = map(int, re.split(r"\D", text))
        orders = ((second, first), (first, second))
        return Token(text, days=tuple((full, *order) for full in _years(year) for order in orders))
    if name := match["m0"] or match["m1"] or match["m2"] or match["m3"]:
        in_year = match["y0"] or match["y1"] or match["y2"] or match["y3"]
        written = (match["d0"] or match["d1"] or match["d2"] or "").casefold()
        on_day = _SPELT_DAYS.get(written) or int(re.sub(r"\D", "", written) or 0) or None
        in_month = _MONTH_NUMBERS.get(name[:3].casefold(), 0)
        years = _years(int(in_year)) if in_year else (None,)
        return Token(text, days=tuple((full, in_month, on_day) for full in years))
    digits = (
        re.sub(r"[,' ]", "", match["grouped"] or "")
        or (match["dotted"] or "").replace(".", "")
        or (match["plain"] or match["power"] or "").replace(",", ".")
    )
    if digits and not match["ordinal"]:
        return Token(text, number=-float(digits) if match["sign"] else float(digits))
    return Token(text, capital=match[0][0].isupper())


def _years(written: int) -> tuple[int, ...]:
    """A spreadsheet drops the century."""
    return (written,) if written > 99 else (2000 + written, 1900 + written)


def _join_spelt_numbers(tokens: list[Token]) -> list[Token]:
    words = [token.text for token in tokens] + ["", ""]
    joined, start = [], 0
    while start < len(tokens):
        if words[start] in _SPELT or (
            words[start] == "a" and words[start + 1] in ("dozen", "hundred", *SCALES)
        ):
            value, end = _spelt_number(words, start)
            joined.append(Token(" ".join(words[start:end]), number=value))
        else:
            joined.append(tokens[start])
            end = start + 1
        start = end
    return joined


def _spelt_number(words: list[str], start: int) -> tuple[float, int]:
    """The value of the number words from `start` on, and where they end."""
    total, group, end = 0.0, float(_SPELT.get(words[start], 1)), start + 1
    while True:
        at = end + (words[end] == "-" or (words[end] == "and" and group % 100 == 0))
        word = words[at]
        if word in _SPELT and (group % 100 == 0 or (group % 10 == 0 and _SPELT[word] < 10 < group % 100)):
            group += _SPELT[word]
        elif _SPELT.get(word, 0) >= 10 and 10 < group <= 20 and not total:
            group = group * 100 + _SPELT[word]  # a year: nineteen eighty-seven
        elif word in ("dozen", "hundred"):
            group *= 12 if word == "dozen" else 100
        elif words[end : end + 3] == ["and", "a", "half"]:
            at, group = end + 2, group + 0.5
        elif word in SCALES:
            total, group = total + group * SCALES[word], 0
        elif word == "point" and words[at + 1] in _SPELT:
            place = 1.0
            while _SPELT.get(words[at + 1], 10) < 10:
                at, place = at + 1, place / 10
                group += _SPELT[words[at]] * place
        else:
            return total + group, end
        end = at + 1
