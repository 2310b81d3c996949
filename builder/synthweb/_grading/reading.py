"""The first step: what an answer commits to. Nothing here sees the answer key.

A value that opens the answer stands, unless what follows contests it. In other prose, one value must be left
once those that the writer sets aside are gone. A decline competes as a value does. All else is unclear.
"""

from collections.abc import Sequence
from enum import Enum

from synthweb._format.vocabulary import ValueKind
from synthweb._grading import cues
from synthweb._grading.clauses import Claim, Clause, claims, split
from synthweb._grading.tokens import Token, tokenise
from synthweb._grading.values import Name, Value, find, same, unlike


class NoValue(Enum):
    DECLINED = "declined"
    NOTHING = "plainly no one value: a blank, a hedge or a denial"
    UNCLEAR = "unclear"


class Readings:
    """An answer's reading as each kind of value, worked out when it is looked up.

    With `strict`, as in a report, no value outranks another by its place or its source.
    """

    def __init__(self, text: str, question: str = "", *, strict: bool = False) -> None:
        self._text, self._strict = text, strict
        self._asked = {token.text for token in tokenise(question)}
        self.tokens = tokenise(text)
        first, second, third, *_ = [token.text for token in self.tokens[:3]] + [""] * 3
        counted = second in self._asked and not cues.COMMON.fullmatch(second)
        is_zero = (first == "no" and counted) or (first == "none" and (counted or second in ".(—;"))
        if (is_zero and "many" in self._asked) or (first, third) == ("none", "them"):
            self.tokens[0] = Token("0", number=0)

    def __getitem__(self, kind: ValueKind) -> Value | NoValue:
        if not any(token.text[0].isalnum() for token in self.tokens) or cues.ECHO.search(self._text):
            return NoValue.NOTHING
        if cues.WITHDRAWN.search(self._text):
            return NoValue.UNCLEAR
        clauses = split(self.tokens, find(self.tokens, kind))
        return self._choose(clauses, list(claims(self.tokens, clauses, kind, self._asked)))

    def _choose(self, clauses: Sequence[Clause], found: Sequence[Claim]) -> Value | NoValue:
        live = [claim for claim in found if not (claim.denied or claim.displaced)]
        declines = [at for at, clause in enumerate(clauses) if _declines(clause)]
        firm = [at for at in declines if not cues.MILD.search(clauses[at].text)]
        head = next((c for c in live[:1] if c.opens and not (c.clause.bracketed or self._strict)), None)
        if declines and (not live or (firm and not (head and head.at < firm[0]))):
            stands = all(_is_passed_on(claim, declines[0], max(firm, default=0)) for claim in found)
            return NoValue.DECLINED if stands and not _turns(clauses, declines[0]) else NoValue.UNCLEAR
        if not live:
            return (
                NoValue.NOTHING
                if cues.DENIAL.fullmatch(" ".join(c.text for c in clauses))
                else NoValue.UNCLEAR
            )
        rest = [claim for claim in live if not (claim.clause.bracketed or claim.minor or _is_weak(claim))]
        is_hedge = head and any(c.alternative and c.bare and not same(head.value, c.value) for c in live[1:2])
        if rest and (rest[-1].revised or (rest[-1].result and (is_hedge or not (head and head.bare)))):
            chosen: Claim | None = rest[-1]
        elif is_hedge:
            return NoValue.NOTHING
        else:
            chosen = head or _in_prose(live)
        if chosen is None or _is_undone(chosen, clauses, found, firm) or not self._answers(chosen):
            return NoValue.UNCLEAR
        rivals = [claim for claim in live if not same(chosen.value, claim.value)]
        is_list = not isinstance(chosen.value, Name) and all(clause.text == "#" for clause in clauses)
        if any(
            self._strict or _contests(r, chosen) or (is_list and not unlike(r.value, chosen.value))
            for r in rivals
        ):
            return NoValue.UNCLEAR
        return chosen.value

    def _answers(self, claim: Claim) -> bool:
        """A sentence about a name must be about what was asked: "Varnok drove the van" names no engineer."""
        if not self._asked or not isinstance(claim.value, Name) or claim.opens or claim.bare or claim.revised:
            return True
        stems = {word[:4] for word in self._asked if len(word) > 3}
        on_topic = any(word[:4] in stems or word.endswith(("est", "most")) for word in claim.clause.words)
        return on_topic or bool(claim.cued & {"record", "preferred", "guess"})


def _declines(clause: Clause) -> bool:
    return clause.words[0] not in ("if", "or") and bool(cues.DECLINED.search(clause.text))


def _is_weak(claim: Claim) -> bool:
    """Credited to a source that the writer keeps at a distance."""
    return "doubted" in claim.cued or ("weak" in claim.cued and "record" not in claim.cued)


def _is_passed_on(claim: Claim, first_decline: int, last_decline: int) -> bool:
    """Whether a value beside a decline is rejected, or is only what somebody else says."""
    opener, is_followed = claim.clause.words[0], claim.at < last_decline
    if claim.denied and opener not in cues.CONTRASTS:
        return True
    if claim.cued & {"vouched", "guess", "preferred"}:
        return False
    if claim.at > first_decline and opener in cues.CONTRASTS | cues.CONCESSIONS:
        return "doubted" in claim.cued and (claim.denied or is_followed or opener in cues.CONCESSIONS)
    return _is_weak(claim) or (is_followed and "cited" in claim.cued and "record" not in claim.cued)


def _turns(clauses: Sequence[Clause], at: int) -> bool:
    """Whether a "but" before the next value is more than a caveat."""
    for clause in clauses[at + 1 :]:
        if clause.words[0] in cues.CONTRASTS and not cues.CAVEAT.search(clause.text):
            is_harmless = cues.STANCES["weak"].search(clause.text) or cues.WRONG.search(clause.text)
            return not (_declines(clause) or (clause.mentions and is_harmless))
        if clause.mentions:
            break
    return False


def _in_prose(live: Sequence[Claim]) -> Claim | None:
    """The first value that a main clause asserts, or failing that, reports."""
    main = [c for c in live if not (c.clause.bracketed or c.minor or c.clause.words[0] in cues.CONCESSIONS)]
    asserted = [c for c in main if not _is_weak(c) and not cues.PREPOSITION.match(c.clause.text)]
    return next(iter(asserted or [claim for claim in main if "doubted" not in claim.cued]), None)


def _is_undone(chosen: Claim, clauses: Sequence[Clause], found: Sequence[Claim], firm: Sequence[int]) -> bool:
    """Whether the answer goes on to deny the value, to turn from it, or to decline after all."""
    later = [clause for clause in clauses[chosen.at + 1 :] if not clause.mentions]
    return (
        any(claim.denied and claim.at > chosen.at and same(claim.value, chosen.value) for claim in found)
        or any(at > chosen.at and cues.GIVES_UP.fullmatch(clauses[at].text) for at in firm)
        or any(cues.SIDES_ELSEWHERE.search(clause.text) for clause in later)
        or any(clause.words[0] == "or" and clause.text != "or so" for clause in later[:1])
        or _turns(clauses, chosen.at)
    )


def _contests(rival: Claim, chosen: Claim) -> bool:
    """Whether another value keeps `chosen` from being the one answer."""
    opener, weak = rival.clause.words[0], _is_weak(rival)
    is_detail = rival.minor or (rival.clause.mark in ",—" and bool(cues.DETAIL.match(rival.clause.text)))
    if rival.at <= chosen.at and (chosen.revised or chosen.result):
        return rival.revised or (rival.result and not rival.clause.bracketed)
    if unlike(chosen.value, rival.value) and (chosen.opens or is_detail or rival.clause.bracketed):
        return opener == "or"
    if rival.cued & {"guess", "preferred"} and "doubted" not in rival.cued and rival.at != chosen.at:
        return True
    if rival.at < chosen.at:
        return not (weak or is_detail or opener in cues.CONCESSIONS or rival.clause.bracketed)
    if opener == "or" or (rival.revised and not weak):
        return True
    if rival.clause.bracketed and (chosen.opens or chosen.result or weak or rival.bare):
        return False
    if rival.alternative or rival.result or "vouched" in rival.cued or (rival.bare and not is_detail):
        return not (weak and "record" in chosen.cued and "vouched" not in rival.cued)
    if is_detail or "doubted" in rival.cued or (weak and (chosen.opens or opener in cues.CONCESSIONS)):
        return False
    # Only an answer given alone outranks a value that a later sentence asserts, and not one from the record.
    is_alone = chosen.opens and chosen.bare and rival.at > chosen.at
    return not (is_alone and (opener in cues.CONCESSIONS or "record" not in rival.cued))
