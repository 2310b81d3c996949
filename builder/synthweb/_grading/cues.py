"""The English by which a reply asserts, reports, denies or declines.

Patterns apply to lower-case tokens joined by single spaces, with `#` in place of each value.
"""

import re

_SOURCE = (
    r"(?:web ?)?(?:site|source|outlet|blog|article|page|result|report|post|account|thread|forum|paper|"
    r"newspaper|story|piece|snippet|hit|explainer|publication|coverage|news|media|press)s?"
)
_AUTHORITY = (
    r"official(?:ly)?|records?|regist(?:er|ry|rar)|primary|authoritative|keeper|reliable|credible|verified"
)
_ABOUT = r"about|around|approx(?:imately)?|roughly|nearly|circa|ca|c|some|exactly|precisely|just|only"
_GUESS = r"probably|likely|most|possibly|perhaps|maybe|apparently|presumably|best|guess|think|believe"
_GLUE = (
    r"it|that|this|is|was|are|were|be|been|the|a|an|in|on|at|by|i|my|would|should|must|could|might|may|also|"
    rf"answer|figure|value|number|date|year|name|total|seems?|appears?|to|dr|mrs?|ms|prof|{_ABOUT}|{_GUESS}"
)
_WRONG = (
    r"wrong|false|incorrect|untrue|mistaken|mistake|error|erroneous|inaccurate|typo|misprint|fabricated|fake|"
    r"bogus|outdated|superseded|retracted|withdrawn|debunked|misinformation|misreported|refuted"
)
_REVISED = r"revised|revision|corrected|amended|updated|changed|restated|raised|lowered|reduced|increased"
_TOLD = (
    r"disclosed|published|released|announced|revealed|public|available|known|stated|specified|given|"
    r"provided|found|reported|determined|confirmed|verified|established|recorded|mentioned|named|listed"
)


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


def _only(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?>(?:{pattern})(?: |\Z))*")


def _before(pattern: str) -> re.Pattern[str]:
    """Matches the words before a value when they end in `pattern`, small words aside."""
    return re.compile(rf"(?<!\S)(?:{pattern})(?: (?:{_GLUE}|of|as|:))*$")


CONCESSIONS = frozenset({"though", "although", "despite", "unlike", "contrary", "albeit", "notwithstanding"})
BREAKS = CONCESSIONS | {"but", "however", "yet", "while", "whereas", "because", "and", "or", "so", "which"}
BREAKS |= {"vs", "versus"}

SMALL_WORDS = _only(rf"{_GLUE}|#|but|and|or|so|however|yet|vs|versus|either|between|from|/|-")
NOT_A_NAME = re.compile(
    rf"{_GLUE}|{_SOURCE}|{_AUTHORITY}|{_TOLD}|{_WRONG}|{_REVISED}|{'|'.join(sorted(BREAKS))}|not|no|yes|"
    r"neither|nor|either|according|per|as|of|for|from|near|unknown|unclear|actually|originally|previously|"
    r"formerly|initially|now|town|city|village|ltd|inc|professor|engineer|director|sir|dame|says?|said|led|"
    r"captain|councillor|judge|justice|mayor|chair|chief|inspector|commissioner|coach|architect|curator|"
    r"sorry|has|had|he|she|they|there|none|null|final|correct|based|both|other|another|several"
)
COUNTED_SOURCES = re.compile(rf"one (?:of|says?|claims?|gives?)\b|\S+ (?:of \S+ |[a-z]+ )?{_SOURCE}(?!\S)")
DATELINE = re.compile(r"\b(?:as of|dated|(?:published|posted|updated|amended|corrected)(?: on| in)?|a|its)$")
WHEN = re.compile(r"\b(?:in|of|since|by|until|for|the|a|its|from)$")

DENIED_BEFORE = _before(
    rf"not|never|neither|nor|no longer|rather than|instead of|opposed to|other than|except|{_WRONG}|"
    r"(?:wrongly|falsely|incorrectly|mistakenly|erroneously) \w+|(?:false|incorrect) (?:claim|report)s?"
)
BOUND_BEFORE = re.compile(r"\b(?:(?:more|less|fewer|greater|later|earlier) than|before|after|under|below)$")
DENIED_AFTER = re.compile(
    rf"(?>(?:{_GLUE}|but|which|though|however|claim|has|now|since|later|clearly|\w+s(?= is)) )*"
    rf"(?:{_WRONG}|not (?:the |a )?(?:right|correct|true|accurate|answer)|(?:is|was) not$)(?!\S)"
)
PAST_BEFORE = _before(rf"(?:{_REVISED}|up|down)(?: \w+)? from|replac\w+|supersed\w+|correcting|succeed\w+")
PAST = _any(r"originally|initially|previously|formerly|earlier|original|initial|previous|former|old|at first")
REVISED_TO = re.compile(rf"\b(?:{_REVISED})\b.{{0,60}} to$|\b(?:replaced|superseded|succeeded) by$")
CONCLUDED = _before(
    r"actually|in fact|is now|really|(?:final|correct|true|actual|right|real) (?:\w+ )?(?:is|was|:)|"
    r"(?:final|my) answer|answer is|(?:go|going) with|i (?:choose|conclude|trust)"
)
THEREFORE = _before(r"so|therefore|thus|hence")
RESULT_BEFORE = _before(r"=|equals|difference|gap|giving|making|leaving|differ(?:s|ed)? by|\w+er by|so")
RESULT_AFTER = re.compile(r"(?:more|less|fewer|apart|elapsed|passed|(?!p|aft|und|ov)\w+er)(?!\S)")
OPERAND = re.compile(r"\b(?:between|minus)$")

ALTERNATIVE = _before(r"or|alternatively|otherwise|(?:could|might|may) (?:also )?be")
GUESSED = _before(r"possibly|perhaps|maybe")
LIST_GAP = _only(rf"[,;/|\n-]|to|and|vs|versus|{_ABOUT}")
COPULA = _before(rf"is|was|by|in|now|to|{_GUESS}")
QUOTED = _before(r"says?|states?|gives?|lists?|names|shows?")

AUTHORITY = _any(rf"(?<!not )(?<!no )(?:{_AUTHORITY})")
DOUBTED = _any(
    rf"(?:one|a|an|some|another|other|single|top|first|few)(?: (?!(?:{_AUTHORITY}) )\S+){{0,3}} {_SOURCE}|"
    r"others|another|elsewhere|(?:one|some) (?:says?|gives?)|claim(?:s|ed|ing)?|alleg\w+|rumou?r\w*|"
    r"purported\w*|supposed\w*|unverified|unconfirmed|unsupported|unofficial\w*|unreliable|uncorroborated|"
    r"dubious|disputed|conflicting|circulat\w+|speculat\w+|"
    r"not (?:\w+ )?(?:backed|supported|confirmed|corroborated|verified)"
)
REPORTED = _any(
    rf"{_SOURCE}|according|per|says?|said|states?|stated|report(?:ed|edly|ing)|gives?|gave|lists?|listed|"
    r"cites?|cited|puts?|suggests?|mentions?|mentioned|names|shows?"
)
CREDIT = re.compile(r"\b(?:according to|per|source :|based on|by the|from the|via)(?: (?!is|was)\w+){0,3}$")
SPEAKER = re.compile(r"(?:says?|said|states?|reports?|gives?|lists?|claims?|names|records?|confirms?)(?!\S)")

DECLINED = _any(
    r"unknown|undisclosed|unpublished|unreleased|unavailable|undetermined|indeterminate|unanswerable|"
    r"uncertain|unsure|unspecified|unverifiable|inconclusive|withh[eo]ld\w*|confidential|abstain\w*|idk|"
    r"unclear|"
    rf"(?:not|never|yet to)(?: (?:yet|been|be|being|made|\w+ly))* (?:{_TOLD}|sure|certain|on record|enough)|"
    r"(?:not|unable to|impossible to|not able to|not possible to|failed to|declined? to|refused? to|"
    r"no way to)(?: \w+ly)? (?:know|determine|find|answer|answered|say|tell|verify|confirm|establish|"
    r"identify|locate|provide|disclose|publish|release|state|specify|be answered)|"
    r"not have(?: \w+){0,3} (?:information|data)|not (?:help|assist)|not give(?: an?| any| the)|"
    r"not (?:make|made)(?: \w+){1,3} public|(?:kept|is|remains?) (?:secret|private|sealed)|"
    r"(?:no|insufficient)(?: \w+){0,3} "
    r"(?:information|evidence|data|answer|idea|figure|value|record|results?)|"
    rf"no(?: \w+){{1,4}} (?:{_TOLD})"
)
CONFLICT = _any(r"sources (?:conflict|disagree|differ)")
NOTHING = _only(r"none|null|nil|nan|na|no comment|pass|[-.?!/]")
