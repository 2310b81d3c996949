"""An answer as clauses, and what each clause does with the values in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from synthweb._format.vocabulary import ValueKind
from synthweb._grading import cues
from synthweb._grading.tokens import Token
from synthweb._grading.values import Mention, Name, Value, unlike

_MARKS = frozenset(",;:.!?()|—\n")
_REACH = 12


@dataclass
class Clause:
    """`words` has `#` for each value. `mark` is the punctuation before the clause."""

    mark: str
    bracketed: bool
    words: list[str] = field(default_factory=list)
    mentions: list[tuple[int, Mention]] = field(default_factory=list)
    text: str = ""
    closes: bool = False  # its bracket


@dataclass(frozen=True)
class Claim:
    """A value, with what is said of it."""

    value: Value
    clause: Clause
    at: int  # the place of its clause
    cued: set[str]  # the names of the `cues.STANCES` in its clause, or in a remark on that
    bare: bool  # its clause holds only values and small words
    opens: bool  # it is the first value, and no sentence is built round it
    denied: bool
    displaced: bool  # superseded, outranked, or only a bound
    minor: bool  # spoken of in passing: "of the 84", "Varnok's deputy"
    alternative: bool  # joined to the value before as in "412 or 530"
    revised: bool
    result: bool
    stressed: bool  # put forward as the right one, or as a guess


def split(tokens: Sequence[Token], mentions: Sequence[Mention]) -> list[Clause]:
    starts = {mention.start: mention for mention in mentions}
    clauses, outer, at = [clause := Clause("", False)], [], 0
    while at < len(tokens):
        word, mention = tokens[at].text, starts.get(at)
        denies_next = word == "not" and "#" in clause.words[-3:] and (at + 1 in starts or at + 2 in starts)
        goes_on = clause.words[-1:] in ([], ["but"], ["however"], ["of"])
        word = "—" if word == "-" and "#" not in clause.words[-1:] else word
        if word == "(":
            outer.append(clause)
        if word == ")" and outer:
            clause.closes, clause = True, outer.pop()
        elif word == "(" or (not goes_on and (word in _MARKS or word in cues.OPENERS or denies_next)):
            clauses.append(clause := Clause(word if word in _MARKS else "", bool(outer)))
        if mention:
            clause.mentions.append((len(clause.words), mention))
        if word not in _MARKS:
            clause.words.append("#" if mention else word)
        at = mention.end if mention else at + 1
    for clause in clauses:
        clause.text = " ".join(clause.words)
    return [clause for clause in clauses if clause.words]


def claims(tokens: list[Token], clauses: list[Clause], kind: ValueKind, asked: set[str]) -> Iterator[Claim]:
    """`asked` is the words of the question, which are no cues: it may ask for an original figure."""
    last: Claim | None = None
    end = 0
    for at, clause in enumerate(clauses):
        if not clause.mentions:
            continue
        own = ["_" if word in asked and len(word) > 4 else word for word in clause.words]
        preface, gloss = _remarks(clauses, at)
        said = " ".join([preface, *own])
        cued = {name for name, cue in cues.STANCES.items() if cue.search(f"{said} ; {gloss}")}
        bare, effort = bool(cues.SMALL.fullmatch(clause.text)), cues.EFFORT.search(clause.text)
        refuted = cues.NO.search(said) or cues.WRONG.search(said)
        refuted_later, is_past = _is_refuted_later(clauses, at, said), cues.PAST.search(said)
        for index, (place, (start, stop, value)) in enumerate(clause.mentions):
            before = " ".join(clause.words[max(0, place - _REACH) : place])
            after = " ".join(clause.words[place + 1 : place + _REACH])
            gap = " ".join(t.text for t in tokens[end:start]) if last and start - end < _REACH else ""
            revised, result = bool(cues.REVISED.search(before)), bool(cues.RESULT.search(before))
            joined = last if cues.ALTERNATIVE.fullmatch(gap) and not (revised or result) else None
            is_aside = (
                effort
                or cues.DATELINE.search(" ".join(own[max(0, place - 3) : place]))
                or _is_another_thing(value, after, kind, asked)
            )
            if is_aside and not (joined or result or (bare and len(clauses) == 1)):
                continue
            hangs = (
                index
                and last
                and (cues.WHOLE.match(gap) or (cues.PREPOSITION.search(gap) and unlike(last.value, value)))
            )
            oblique = cues.OBLIQUE if isinstance(value, Name) else cues.DEFINITE
            past = (is_past and not revised) or cues.PAST_BEFORE.search(before)
            denied = bool((refuted and not revised) or refuted_later)
            is_label = cues.SMALL.fullmatch(before) and cues.LABEL.match(after) and not clause.bracketed
            is_label = is_label and not (isinstance(value, Name) and len(after.split()) == 1)
            minor = hangs or oblique.search(before) or after.startswith("'s") or (joined and joined.minor)
            last = Claim(
                value,
                clause,
                at,
                cued | joined.cued if joined else cued,
                bare=bare and (joined is None or joined.bare or joined.opens),
                opens=last is None and bool(is_label) and not (minor and len(clause.mentions) > 1),
                denied=denied or bool(joined and joined.denied),
                displaced=bool(past or cues.BOUND.search(before) or cues.BOUND_AFTER.match(after)),
                minor=bool(minor) and not revised,
                alternative=joined is not None,
                revised=revised,
                result=result,
                stressed=bool(cues.STRESSED.search(before) or cues.STRESSED_AFTER.match(after or gloss)),
            )
            end = stop
            yield last


def _remarks(clauses: Sequence[Clause], at: int) -> tuple[str, str]:
    """The clauses with no value that belong to this one: a preface, and a gloss after it."""
    before = [c.text for c in clauses[max(0, at - 1) : at] if not c.mentions]
    after = [c.text for c in clauses[at + 1 : at + 2] if not c.mentions and (c.mark == "(" or _refers(c))]
    is_tied = clauses[at].mark == ":" or (clauses[at].mark, clauses[at].text) == ("(", "#")
    is_credit = clauses[at].mark == "," and "".join(before).startswith(("according", "per ", "based"))
    is_preface = before and (is_tied or is_credit)
    return before[0] if is_preface and not cues.DECLINED.search(before[0]) else "", "".join(after)


def _refers(clause: Clause) -> bool:
    return bool(cues.REFERS.match(clause.text))


def _is_refuted_later(clauses: Sequence[Clause], at: int, said: str) -> bool:
    """By what follows before the next value: "412, which is wrong", "Varnok. She was not there"."""
    is_weak = cues.STANCES["weak"].search(said)
    for later in range(at + 1, len(clauses)):
        clause, text = clauses[later], clauses[later].text
        if clause.mentions:
            break
        denies = (cues.NO.search(text) and not cues.DECLINED.search(text)) or cues.AGAINST.search(text)
        of_another = not is_weak and (cues.SOURCE.search(text) or cues.PAST.search(text))
        is_verdict = cues.VERDICT.search(text) and (_refers(clause) or not of_another)
        if is_verdict or (denies and _refers(clause)):
            return True
    return False


def _is_another_thing(value: Value, after: str, kind: ValueKind, asked: set[str]) -> bool:
    """True of a source, of what the question itself names, and of a firm where a person is asked for."""
    if not isinstance(value, Name):
        return False
    words = value.split()
    is_firm = (kind == "person" and cues.THING.fullmatch(words[-1])) or (
        kind == "place" and len(words) > 1 and not cues.PLACE.fullmatch(words[0])
    )
    is_source = cues.PUBLISHER.fullmatch(words[-1]) or cues.SPEAKS.match(after)
    return bool(is_firm or is_source or asked.issuperset(words))
