"""Screens over the text itself: sensitive subjects, real names, real domains and contact details.

The word lists are the files in `lists/`. Patterns run in polars, whose regular expressions take linear time.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import polars as pl

from synthweb._format.params import GateParams

_LISTS = Path(__file__).parent / "lists"
_HINTS_FOR_A_HIT = 3
# The Unicode-aware boundary is many times slower on text that has any character outside ASCII.
_EDGE = r"(?-u:\b)"
_INVISIBLE = r"[\u00ad\u200b-\u200f\u2060\ufeff]"
_UNUSUAL = r"[^\x00-\x7fÀ-ÿ‘’“”–—]"
_DOMAINS = r"(?i-u:[a-z]+://[a-z0-9._:@%-]+|(?:[a-z0-9-]+\.)+[a-z]{2}[a-z0-9-]*(?:\.[a-z0-9-]+)*)"
# Every page has such addresses. They are set aside in bulk, and `_first_real_domain` judges the rest.
_OUR_DOMAIN = r"^(?:https://)?[a-z0-9.-]+\.example$"
_CONTACTS = "|".join(
    [
        r"(?i-u:[a-z0-9._%+-]+@[a-z0-9-]+(?:\.[a-z0-9-]+)+)",
        r"\+[0-9]{1,3}[ .-]?\(?[0-9]{1,4}\)?(?:[ .-]?[0-9]){6,11}",
        r"\([0-9]{3,5}\) ?[0-9]{3,4}[ .-]?[0-9]{3,4}",
        rf"{_EDGE}[0-9]{{3}}[.-][0-9]{{3}}[.-][0-9]{{4}}{_EDGE}",
        rf"{_EDGE}0[0-9]{{2,4}} [0-9]{{3,4}} ?[0-9]{{3,4}}{_EDGE}",
        rf"{_EDGE}(?i-u:(?:tele)?phone|tel|fax|call|hotline)[.:]? [0-9](?:[ -]?[0-9]){{6,}}",
        rf"{_EDGE}(?i-u:p\.? ?o\.? box) [0-9]+",
        rf"{_EDGE}[0-9]{{1,5}} (?:[A-Z][a-z]+ ){{1,2}}(?:Street|Avenue|Boulevard|Road|Lane), [A-Z][a-z]+",
    ]
)


class Flag(NamedTuple):
    """The rule that a text broke, and the words that broke it."""

    rule: str
    words: str


def screen_text(text: str, *, sensitive: bool = False, policy: GateParams | None = None) -> list[Flag]:
    """What the gate would hold against one text. `sensitive` admits what the `restricted` split may say."""
    return screen_texts([text], sensitive=sensitive, policy=policy).get(0, [])


def screen_texts(
    texts: Iterable[str] | pl.Series, *, sensitive: bool = False, policy: GateParams | None = None
) -> dict[int, list[Flag]]:
    """The first hit of each rule, by the position of each text that has any."""
    policy = policy or GateParams()
    plain = pl.Series("text", texts, pl.String)
    # Normalising costs more than all the screens together, and few texts need it.
    if len(odd := plain.str.contains(_UNUSUAL).arg_true()):
        normal = plain.gather(odd).str.replace_all(_INVISIBLE, "").str.normalize("NFKC")
        plain = plain.clone().scatter(odd, normal)
    plain = plain.str.replace_all(_any_case([*_lines(_LISTS / "harmless.txt"), *policy.allow_phrases]), "|")
    screens: list[tuple[str, str, Callable[[list[str]], str | None]]] = [
        ("real-name", _names_pattern(), itemgetter(0)),
        ("real-domain", _DOMAINS, _first_real_domain),
        ("contact-details", _CONTACTS, itemgetter(0)),
    ]
    if policy.deny_phrases:
        screens.append(("denied-phrase", _any_case(policy.deny_phrases), itemgetter(0)))
    if not sensitive:
        screens.append(("sensitive-subject", _subjects_pattern(), _sensitive_words))
    hits = defaultdict(list)
    # Nearly every text has a domain, and nearly none has any of the rest, which one pass rules out together.
    rare = "|".join(f"(?:{pattern})" for _, pattern, _ in screens if pattern != _DOMAINS)
    suspects = plain.str.contains(rare).arg_true()
    for rule, pattern, decide in screens:
        for index, matches in _matches(plain, pattern, None if pattern == _DOMAINS else suspects):
            if words := decide(matches):
                hits[index].append(Flag(rule, words))
    return dict(sorted(hits.items()))


@cache
def real_names() -> frozenset[str]:
    """The names that a world must not invent."""
    return frozenset(_lines(_LISTS / "real_names.txt"))


def _matches(texts: pl.Series, pattern: str, among: pl.Series | None) -> Iterator[tuple[int, list[str]]]:
    rows = texts.to_frame().with_row_index()
    matches = pl.col("text").str.extract_all(pattern)
    if pattern == _DOMAINS:
        matches = matches.list.filter(~pl.element().str.contains(_OUR_DOMAIN))
    found = (rows if among is None else rows[among]).with_columns(matches)
    return found.filter(pl.col("text").list.len() > 0).iter_rows()


def _first_real_domain(matches: list[str]) -> str | None:
    for match in matches:
        scheme, _, address = match.rpartition("://")
        host = address.rpartition("@")[2].partition(":")[0].rstrip(".")
        ending = host.rpartition(".")[2]
        # "the end.It was" lacks a space and names no domain, so a capitalised ending does not count.
        listed = ending.lower() in _lines(_LISTS / "domain_endings.txt") and not ending.istitle()
        if ending.lower() != "example" and (scheme or listed or host.lower().startswith("www.")):
            return match
    return None


def _sensitive_words(matches: list[str]) -> str | None:
    hints: dict[str, dict[str, str]] = defaultdict(dict)
    for match in matches:
        for subject, line in _entries_matching(match.lower()):
            if not line.startswith("~"):
                return match
            hints[subject].setdefault(line, match)
    return next((", ".join(seen.values()) for seen in hints.values() if len(seen) >= _HINTS_FOR_A_HIT), None)


@cache
def _entries_matching(words: str) -> list[tuple[str, str]]:
    words = " ".join(words.split())
    return [(subject, line) for subject, line in _subjects() if re.fullmatch(line.removeprefix("~"), words)]


@cache
def _subjects() -> list[tuple[str, str]]:
    return [(path.stem, line) for path in sorted(_LISTS.glob("sensitive/*.txt")) for line in _lines(path)]


@cache
def _subjects_pattern() -> str:
    # Hints go last, so that "bomb threat" is matched before "bomb".
    lines = sorted((line for _, line in _subjects()), key=lambda line: line.startswith("~"))
    choices = "|".join(line.removeprefix("~").replace(r"\d", "[0-9]") for line in lines)
    choices = re.sub(r"(?<!\[) ", "[[:space:]]", choices)
    return f"(?i){_EDGE}(?:{choices}){_EDGE}"


@cache
def _names_pattern() -> str:
    return _whole(sorted(real_names() | {name.upper() for name in real_names()}))


def _any_case(phrases: Iterable[str]) -> str:
    return f"(?i){_whole(sorted(phrases, key=len, reverse=True))}"


def _whole(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, taken literally, as whole words."""

    def edge(character: str) -> str:
        return _EDGE if character.isascii() and character.isalnum() else ""

    groups = defaultdict(list)
    for words in map(str.split, phrases):
        literal = "[[:space:]]+".join(pl.escape_regex(word) for word in words)
        groups[edge(words[0][0]), edge(words[-1][-1])].append(literal)
    return "|".join(f"{start}(?:{'|'.join(group)}){end}" for (start, end), group in groups.items())


@cache
def _lines(path: Path) -> tuple[str, ...]:
    lines = map(str.strip, path.read_text(encoding="utf-8").splitlines())
    return tuple(line for line in lines if line and not line.startswith("#"))
