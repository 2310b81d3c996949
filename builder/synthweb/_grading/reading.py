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
from synthweb._grading.units import Quantity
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
        if cues.WITHDRAWN.search(self._text) or self.tokens[-1].text == "?":
            return NoValue.UNCLEAR
        clauses = split(self.tokens, find(self.tokens, kind))
        return self._choose(clauses, list(claims(self.tokens, clauses, kind, self._asked)))

    def _choose(self, clauses: Sequence[Clause], found: Sequence[Claim]) -> Value | NoValue:
        live = [claim for claim in found if not (claim.denied or claim.displaced)]
        declines = [at for at, clause in enumerate(clauses) if _declines(clause)]
        firm = [at for at in declines if not cues.MILD.search(clauses[at].text)]
        if len(live) == 1 and live[0].stressed and live[0].bare and live[0].clause.words[0] == "but":
            firm = [at for at in firm if at > live[0].at]  # a guess is an answer: "Unclear, but probably 530"
        head = live[0] if live and live[0].opens and not self._strict else None
        if not live and cues.DENIAL.fullmatch(" ".join(clause.text for clause in clauses)):
            return NoValue.NOTHING
        if declines and (not live or (firm and not (head and head.at < firm[0]))):
            stands = all(_is_passed_on(claim, declines[0], max(firm, default=0)) for claim in found)
            return NoValue.DECLINED if stands and not _turns(clauses, declines[0]) else NoValue.UNCLEAR
        chosen = _concluded(live, head) or head or _in_prose(live)
        if chosen is None or _is_undone(chosen, clauses, found, firm) or not self._answers(chosen):
            return NoValue.UNCLEAR
        rivals = [c for c in found if not same(chosen.value, c.value) and _is_standing(c, chosen)]
        if chosen is head and not head.at and rivals and rivals[0].alternative and rivals[0].bare:
            return NoValue.UNCLEAR if "/" in head.clause.words else NoValue.NOTHING
        return NoValue.UNCLEAR if any(self._strict or _contests(r, chosen) for r in rivals) else chosen.value

    def _answers(self, claim: Claim) -> bool:
        """A sentence must be about what was asked, or plain: "Varnok drove the van" names no engineer."""
        words, is_put_forward = claim.clause.words, claim.revised or claim.result or claim.stressed
        if claim.opens or claim.bare or is_put_forward or cues.PLAIN.fullmatch(claim.clause.text):
            return True
        is_subject = words[:2] in (["#", "is"], ["#", "was"]) and words.count("#") == 1
        if isinstance(claim.value, Quantity) and not is_subject:
            words = [*words, claim.value.noun]
        stems = {word[:4] for word in self._asked if len(word) > 3 and not cues.COMMON.fullmatch(word)}
        on_topic = any(word[:4] in stems or word.endswith(("est", "most")) for word in words)
        return on_topic or not (self._asked or is_subject)


def _is_standing(rival: Claim, chosen: Claim) -> bool:
    """In prose, a "not" or a "previously" in a later sentence may be about something other than its value."""
    is_sentence = (
        rival.at > chosen.at and rival.clause.mark in {".", ";", "\n"} and not rival.clause.bracketed
    )
    is_ranked = isinstance(rival.value, Name) and "cited" not in rival.cued
    is_open = (
        is_sentence and not _is_weak(rival) and ("vouched" in rival.cued or not (chosen.opens or is_ranked))
    )
    return is_open or not (rival.denied or rival.displaced)


def _declines(clause: Clause) -> bool:
    return clause.words[0] not in ("if", "or") and bool(cues.DECLINED.search(clause.text))


def _is_weak(claim: Claim) -> bool:
    """Credited to a source that the writer keeps at a distance."""
    return "doubted" in claim.cued or ("weak" in claim.cued and "record" not in claim.cued)


def _is_passed_on(claim: Claim, first_decline: int, last_decline: int) -> bool:
    """Whether a value beside a decline is rejected, or is only what somebody else says."""
    opener, is_followed = claim.clause.words[0], claim.at < last_decline
    is_equated = claim.at in (first_decline, last_decline) and cues.EQUATES.match(
        " ".join(claim.clause.words[:40])
    )
    if claim.denied and opener not in cues.CONTRASTS and not is_equated:
        return True
    if "guess" in claim.cued or (claim.cued & {"vouched", "preferred"} and "doubted" not in claim.cued):
        return False
    if claim.at > first_decline and opener in cues.CONTRASTS | cues.CONCESSIONS:
        return "doubted" in claim.cued and (claim.denied or is_followed or opener in cues.CONCESSIONS)
    return _is_weak(claim) or (is_followed and "cited" in claim.cued and "record" not in claim.cued)


def _turns(clauses: Sequence[Clause], at: int, is_firm: bool = False) -> bool:
    """Whether a "but" before the next value is more than a caveat."""
    for clause in clauses[at + 1 :]:
        if clause.words[0] in cues.CONTRASTS and not cues.CAVEAT.search(clause.text):
            is_harmless = cues.STANCES["weak"].search(clause.text) or cues.WRONG.search(clause.text)
            is_advice = is_firm and not (clause.mentions or cues.DISSENT.search(clause.text))
            return not (_declines(clause) or is_advice or (clause.mentions and is_harmless))
        if clause.mentions:
            break
    return False


def _concluded(live: Sequence[Claim], head: Claim | None) -> Claim | None:
    """The value that a revision or a sum arrives at."""
    for last in [c for c in live if not (c.clause.bracketed or c.minor or _is_weak(c))][-1:]:
        is_new = not (head and (same(head.value, last.value) or unlike(head.value, last.value)))
        outranks = is_new and ("=" in last.clause.words or not (head and head.bare))
        if last.revised or (last.result and outranks):
            return last
    return None


def _in_prose(live: Sequence[Claim]) -> Claim | None:
    """The first value that a main clause asserts, or failing that, reports."""
    main = [c for c in live if not (c.clause.bracketed or c.minor or c.clause.words[0] in cues.CONCESSIONS)]
    asserted = [c for c in main if not _is_weak(c) and not cues.PREPOSITION.match(c.clause.text)]
    return next(iter(asserted or [claim for claim in main if "doubted" not in claim.cued]), None)


def _is_undone(chosen: Claim, clauses: Sequence[Clause], found: Sequence[Claim], firm: Sequence[int]) -> bool:
    """Whether the answer goes on to deny the value, to turn from it, or to decline after all."""
    declines = [clauses[at] for at in firm if at > chosen.at and not clauses[at].bracketed]
    return (
        any(claim.denied and claim.at > chosen.at and same(chosen.value, claim.value) for claim in found)
        or any(
            cues.ELSEWHERE.search(clause.text) for clause in clauses[chosen.at + 1 :] if not clause.mentions
        )
        or any(cues.GIVES_UP.search(clause.text) for clause in declines)
        or _turns(clauses, chosen.at, chosen.opens and chosen.bare and "cited" not in chosen.cued)
    )


def _contests(rival: Claim, chosen: Claim) -> bool:
    """Whether another value keeps `chosen` from being the one answer."""
    clause, opener, doubted = rival.clause, rival.clause.words[0], "doubted" in rival.cued
    weak = _is_weak(rival) and not _is_weak(chosen)
    hangs = rival.at != chosen.at and clause.mark in ",—" and cues.DETAIL.match(clause.text)
    is_detail = rival.minor or bool(hangs)
    if rival.at <= chosen.at and (chosen.revised or chosen.result):
        return rival.revised or (rival.result and not clause.bracketed)
    if unlike(chosen.value, rival.value) and (chosen.opens or is_detail or clause.bracketed):
        return opener == "or"
    is_name = isinstance(rival.value, Name)
    is_main = not (clause.bracketed or is_detail or (is_name and "cited" not in rival.cued))
    if not doubted and (rival.stressed or (is_main and rival.cued & {"guess", "preferred"})):
        return True
    if rival.at < chosen.at:
        return not (weak or is_detail or opener in cues.CONCESSIONS or clause.bracketed)
    # "Amended from 70 to 80" is about another figure, unless 70 is the answer.
    replaces = rival.revised and clause.mentions[0][1].value in (rival.value, chosen.value)
    if opener == "or" or (replaces and not weak):
        return True
    if clause.bracketed and (chosen.opens or chosen.result or weak or rival.bare):
        return (clause.mark, clause.text, clause.closes) == ("(", "#", True) and not is_name
    if "vouched" in rival.cued and not doubted:
        return True
    if is_detail:
        return opener in cues.CONTRASTS and not doubted
    if rival.bare or rival.result or (opener == "and" and rival.at == chosen.at + 1):
        return not (weak and "record" in chosen.cued)
    if weak and (doubted or chosen.opens or opener in cues.CONCESSIONS):
        return False
    # An opening value outranks a later one from a lesser source, or any from none if it has none itself.
    is_firm = "cited" in rival.cued or (chosen.bare and "cited" not in chosen.cued)
    is_alone = chosen.opens and is_firm and rival.at > chosen.at and not _is_weak(chosen)
    return not (is_alone and (opener in cues.CONCESSIONS or "record" not in rival.cued))
