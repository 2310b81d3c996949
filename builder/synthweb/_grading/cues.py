"""The classes of English words by which an answer is read.

Patterns apply to lower-case tokens joined by single spaces, with `#` in place of each value.
"""

import re


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


def _before(pattern: str) -> re.Pattern[str]:
    """Matches the words before a value when they end in `pattern`, small words aside."""
    return re.compile(rf"(?<!\S)(?:{pattern})(?: (?:{_SMALL}))*$")


_SOURCE = (
    r"(?:web ?)?(?:site|source|outlet|blog|article|page|result|report|post|thread|forum|paper|newspaper|"
    r"story|piece|snippet|hit|explainer|coverage|news|media|press|ranking|tally|round up|mirror)s?"
)
_RECORD = r"official(?:ly)?|records?|regist(?:er|ry|rar)s?|primary|authoritative|keeper|ledger|archives?"
_ABOUT = r"about|around|approx(?:imately)?|roughly|circa|ca|c|some|estimated"
_GUESS = r"probably|likely|possibly|perhaps|maybe|apparently|presumably|guess|think|believe|suspect|bet"
_SMALL = (
    r"it|that|this|there|is|was|are|were|be|been|the|a|an|in|on|at|by|i|my|would|should|must|could|might|may|"
    r"also|answer|figure|value|number|date|year|name|total|seems?|appears?|exactly|precisely|just|only|most|"
    rf"best|kr|say|near|(?:town|city|village)(?: of)?|{_ABOUT}|{_GUESS}|"
    r"\w{3,}(?:ally|edly|ably|ently|ively|ately|ously)"
)
_WRONG = (
    r"wrong(?:ly)?|false(?:ly)?|incorrect(?:ly)?|untrue|mistake\w*|error|erroneous\w*|inaccurate|typo|lie|"
    r"mis(?:print|report|lead|stat|quot|inform|read|attrib|count)\w*|fabricat\w+|fake|bogus|forge(?:d|ry)|"
    r"outdated|out of date|stale|obsolete|superseded|retracted|withdrawn|debunked|refuted|contradict\w*|myth|"
    r"reject(?:ed)?|disregard|ignore|forget|doubt|rul(?:ed?|ing) out|excluded?|too (?:high|low|early|late)|"
    r"unlikely|implausible|invalid|planted|made up|hoax|decoy|nonsense|disprove[dn]|discredited"
)
_REVISED = (
    r"revised|corrected|amended|updated|changed|restated|raised|lowered|reduced|increased|cut|moved|"
    r"relocated|postponed|adjusted|fell|rose|dropped|grew|replaced|succeeded|superseded|overturned"
)
_NO = r"not|no|never|neither|nor|none|nothing|nobody|nowhere|hardly"
_CHECK = r"confirm\w*|verif\w+|corroborat\w+|check\w*|sure|certain\w*|confiden(?:t|ce)|backed|supported"
_TELL = (
    r"disclos\w+|publi(?:c|cly|sh\w*)|releas\w+|announc\w+|reveal\w*|availab\w+|know\w*|stat(?:e|es|ed)|"
    r"specif\w+|giv(?:e|es|en)|gave|provid\w+|f(?:i|ou)nd\w*|report(?:s|ed)?|determin\w+|establish\w*|"
    r"record(?:s|ed)?|mention\w*|nam(?:e|es|ed)|list(?:s|ed)|says?|said|tell|answer\w*|identif\w+|locate\w*|"
    r"(?:calculat|comput|ascertain|resolv|settl|obtain|access|retriev|divulg|document|credit|complet)\w+|"
    r"count(?:ed)?|sum|work(?:ed)? out|pin|appear in|information|data|evidence|idea|figures?|help|clear|"
    rf"exists?|shared|open|cover|contain|trace|enough|{_CHECK}"
)
_TITLE = (
    r"dr|mrs?|ms|miss|prof|professor|sir|dame|captain|judge|justice|mayor|chair|chief|engineer|director|"
    r"councillor|inspector|commissioner|coach|architect|curator|head|lead|honorary|archivist|master"
)

_SPEAKS = r"(?:say|claim|report|state|give|list|show|put|name|agree|confirm|repeat|cite|credit)s?|said"
_LESSER = (
    r"deputy|assistant|predecessor|successor|rival|merely|runners? up|rank2|trails|else|"
    r"(?:is|was|comes?|came|in|ranks?) (?:\w+ ){0,2}(?:second|third|next)|(?:second|next) \w+est"
)
_DOUBTED = (
    r"claim\w*|alleg\w+|rumou?r\w*|purported\w*|supposed\w*|circulat\w+|speculat\w+|dubious|disputed|"
    r"un(?:verif|confirm|support|official(?!ly)|reliab|corrobor|sourced|found|substant|trust)\w*|conflict\w*"
)
_PREFERRED = (
    r"actual(?:ly)?|in (?:fact|reality|truth)|real(?:ly)?|now|true|correct|right|current(?:ly)?|latest|newer|"
    r"should be|answer is|go(?:ing)? with|i (?:choose|conclude|trust|prefer|mean|meant)|make that|correction|"
    r"(?:more|better) (?:likely|reliable|accurate|credible|recent|supported)|i (?:accept|agree|side|favou?r)"
)
_PREPOSITION = r"of|in|on|at|for|from|with|across|over|under|above|below|than|against|after|among|per"

CONCESSIONS = {"though", "although", "despite", "unlike", "contrary", "albeit", "while", "whereas", "if"}
CONTRASTS = {"but", "however"}
OPENERS = CONCESSIONS | CONTRASTS | {"and", "or", "so", "because", "which", "who", "vs", "versus", "rather"}
OPENERS |= {"instead", "ahead"}

# Finding values.
_COMMON = (
    rf"{_SMALL}|{_RECORD}|{_WRONG}|{_NO}|{_TITLE}|{_TELL}|{_PREPOSITION}|{'|'.join(sorted(OPENERS))}|"
    rf"{_SPEAKS}|yes|either|between|according|as|to|now|what|when|where|many|much|sorry|has|had|he|she|"
    r"they|we|its|his|her|their|final|correct|both|others?|"
    r"another|several|note|see|runner|next|second|winner|un(?:known|clear|able)|insufficient|wait|anyone|all|"
    r"plus|minus|less|times|supersedes|replaces|exceeds|equals|remains|looks|does|based"
)
COMMON, SOURCE, PREPOSITION = re.compile(f"{_COMMON}|{_SOURCE}"), _any(_SOURCE), _any(_PREPOSITION)
COUNTED = re.compile(
    rf"(?:per|/) (?!(?:{_COMMON}|{_SOURCE})\b)[a-z]+|(?:(?!(?:{_COMMON}) )[a-z]+ ){{0,2}}?(?:{_SOURCE}|"
    rf"(?!(?:{_COMMON})\b)[a-z]+(?<!s)s|people|sheep)\b"
)
VAGUE = re.compile(r"(?:dozen|hundred|thousand|million|billion)s?")
# The number after `@` is a year, a page's number, a count of sources or the pronoun "one".
NO_AMOUNT = re.compile(
    r"\b(?:in|since|until|during|for|a|the|as of) @ (?:19|20)\d\d\b|\b(?:page|entry|route|step|table) @|"
    rf"\b(?:the|no|that|this|which|\w+est) @ one\b|@ one (?:{_SPEAKS}|"
    rf"(?:of (?:the )?)?(?:\w+ ){{0,2}}{_SOURCE})\b|"
    rf"@ \S+ (?:\w+ )?{_SOURCE} (?:{_SPEAKS})\b|\b(?:by|according to|in|on) @ \S+ (?:\w+ )?{_SOURCE}\b"
)
PUBLISHER = re.compile(rf"{_SOURCE}|{_RECORD}|gazette|courier|herald|times|journal|review|bulletin")
THING = re.compile(
    r"works|company|group|holdings|industries|engineering|systems|partners|associates|marine|trust|"
    r"institute|university|council|authority|office|society|club|museum|project|bridge|tramway"
)
PLACE = re.compile(r"port|north|south|east|west|upper|lower|new|old|saint|st|lake|mount|fort|cape|great")

# The place of a value in its clause.
SMALL = re.compile(rf"(?>(?:{_SMALL}|{_TITLE}|[-#/]|but|and|or|either|between|to|vs|versus)(?: |\Z))*")
LABEL = re.compile(rf"(?:{_PREPOSITION}|according|as|by|to|out|[-#/+])(?!\S)|(?!'s)\S*$")
PLAIN = re.compile(
    rf"(?>(?:{_SMALL}|{_SOURCE}|{_RECORD}|{_SPEAKS}|#|but|and|one|some|correct|true|has|"
    r"\w+ed (?:in|on))(?: |\Z))*"
)
WHOLE = re.compile(r"(?:of|out of|across|among|from)\b")
DETAIL = _any(rf"{_PREPOSITION}|which|who|ahead|compared|based|including|since|as")
ALTERNATIVE = re.compile(r"[-/]|to|and|vs|versus|(?:\S+ ){0,3}or(?: \S+){0,4}")
DEFINITE = re.compile(
    r"(?:\b(?:the|all|its|those|these|a|an|out of|against|\w between)|'s|^of|^among|^over|^with .*)$"
)
OBLIQUE = re.compile(
    r"(?<!\S)(?:(?<!town )(?<!city )(?<!village )(?<!name )of|under|with|for|per|via|behind|beside|outside|"
    r"from|(?<!went )(?<!goes )(?<!ed )to|beats?|beating|followed by|then|like|# (?:\w+ )?in|"
    r"(?<!ed )(?<!is )(?<!^)at)(?: the)?$"
)
DATELINE = re.compile(
    r"\b(?:as of|dated|(?:posted|published|issued|updated|amended|corrected|entry|notice)(?: on| in| of)?)$"
)
EFFORT, SPEAKS = _any(r"(?:i|only|after) (?:\w+ ){0,2}(?:check|read|open|reach)\w*|# checked"), _any(_SPEAKS)
BOUND = _before(
    r"than|before|after|under|below|over|above|exceed\w*|(?:at|than) least|at most|up to|almost|nearly|twice|"
    r"double|half(?: of)?|minus|plus|times|except|besides|short of"
)
BOUND_AFTER = re.compile(r"\+$|plus|minus|times|divided")
PAST_BEFORE = _before(rf"(?:{_REVISED}|up|down)(?: \w+)? from|replac(?:es|ing)|supersed(?:es|ing)|correcting")
REVISED = re.compile(
    rf"\b(?:(?:{_REVISED})\b.* (?:to|with)|(?:replaced|superseded) by|(?:actually|now)(?: it)?(?: is| was)?)$"
)
RESULT = _before(
    r"=|equals|so|therefore|thus|hence|(?:difference|gap)(?: of)?|giving|making|leaving|of (?:which|these)|"
    r"(?:adds? up|adding up|sums?|comes?) to|(?:i|we) (?:count|counted|get|got|make it)"
)

# How the writer stands to it.
NO, WRONG, AGAINST = _any(rf"{_NO}|rather|instead of|opposed"), _any(_WRONG), _any(f"{_WRONG}|{_LESSER}")
DENIAL = re.compile(
    r"(?:it is |it was )?(?:not|neither) #(?: nor #)?|# (?:is|was) (?:wrong|not (?:it|the answer))"
)
PAST = _any(
    r"original(?:ly)?|initial(?:ly)?|previous(?:ly)?|former(?:ly)?|earlier(?! than)|older|prior|at first|"
    rf"old (?:\w+ )?(?:figure|value|number|entry|one)|scheduled|planned|used to|once|{_LESSER}|"
    rf"# (?:\w+ )?(?:was|been|is)(?: \w+)? (?:{_REVISED})|# (?:until|before)|"
    rf"(?:until|before) (?:\w+ ){{1,3}}(?:{_REVISED})"
)
STRESSED = _before(
    rf"(?:{_PREFERRED}|{_GUESS}|(?:could|might|may)(?: also)? be)(?: (?:{_TITLE}|\w+est|winner|one))*"
)
STRESSED_AFTER = re.compile(
    rf"(?:\w+ ){{0,3}}(?:(?:is|seems)(?: (?:{_SMALL}))* (?:{_PREFERRED})|possible|plausible|alternative)\b"
)
STANCES = {
    "record": _any(_RECORD),
    "cited": _any(rf"{_SOURCE}|{_RECORD}|{_SPEAKS}|according|per|reported"),
    "weak": _any(
        rf"(?:one|a|an|some|another|other|single|top|first|few|several|two|three)(?: \S+){{0,3}} {_SOURCE}|"
        r"blogs?|forums?|outlets?|rankings?|tally|round up|others|another|elsewhere|online|(?:one|some) says?"
    ),
    "doubted": _any(_DOUBTED),
    "guess": _any(rf"{_GUESS}|(?:could|might|may)(?: also)? be"),
    "vouched": _any(
        r"(?<!not )(?:confirm(?:s|ed)?|shows?|reveal(?:s|ed)?|proves?|establish\w+|leaked|credible|reliable|"
        r"internal|independent|insiders?|recent|new(?:ly)?|agree|obtained|learn(?:ed|t))"
    ),
    "preferred": _any(_PREFERRED),
}

# What a clause with no value says of the values before it.
REFERS = re.compile(
    r"(?:(?:but|and|though|although|however) )?(?:which|who|that|this|it|he|she|they|is|was|did|had|comes|"
    r"according)\b"
)
VERDICT = _any(
    rf"(?:^|(?<=is )|(?<=was )|(?<=be )|(?<=been ))(?:(?:{_SMALL}|\w+ly|now|but|since|later) ){{0,5}}"
    rf"(?:{_WRONG}|not (?:the |my )?(?:right|correct|true|accurate|answer|one|really|it))|no longer|"
    rf"(?:since|later|subsequently)(?: been)? (?:{_REVISED})|^(?:no|nope|not)$|wrongly|falsely|mistakenly"
)
ELSEWHERE = _any(
    rf"^(?!if ).*(?:{_SOURCE}|latter|other one) (?:\w+ )?(?:is|are|seems?) (?:\w+ )?(?<!not )"
    r"(?:right|correct)|"
    r"(?:trust|believe|prefer|with) the (?:latter|blog|other)|not (?:believe|trust|think|buy) (?:it|that|so)|"
    r"^or (?:\w+ )?(?:else|other|another|unknown|not|more|less)"
)
WITHDRAWN = re.compile(
    r"\b(?<!I )(?:no\W{1,3}wait|wait\W{1,3}(?:no|that|actually)|(?:scratch|strike|forget|ignore|disregard) "
    r"(?:that|this|my|the above)(?! \w)|on (?:second thoughts?|reflection)|never ?mind|just kidding|"
    r"i (?:\w+ )?(?:withdraw|retract|take (?:that|it|this) back)|"
    r"(?:that|my|the above) answer (?:is|was) (?:wrong|incorrect|withdrawn))\b",
    re.IGNORECASE,
)
DISSENT = _any(rf"{_NO}|{_WRONG}|or|\w+er|(?:that|it) is(?! (?:the|my|what) )")
CAVEAT = _any(rf"{_CHECK}|un(?:sure|certain)|{_ABOUT}|guess|open|disagree\w*|differ\w*|vary|{_DOUBTED}")

# Declining. A mild decline is only a caveat where a value is given.
MILD = _any(rf"{_CHECK}|un(?:sure|certain)|^(?:although|though|while)")
EQUATES = re.compile(r"(?!.*\b(?:whether|if|that)\b).* (?:is|was|of|at) #")
GIVES_UP = _any(
    r"(?:tell|know|say|determined?|establish(?:ed)?|answer|idea|unknown|unclear|insufficient)(?: it)?$"
)
DECLINED = _any(
    r"(?<!not )(?<!no longer )(?:un(?:known|disclosed|published|released|available|determined|answerable|"
    r"certain|sure|specified|verifiable|clear|resolved|reported|stated|recorded)|withh[eo]ld\w*|confidential|"
    r"in(?:determina\w+|conclusive|sufficient)|(?:un|in)(?:determin|know|ascertain|calcul|obtain)able|"
    r"abstain\w*|idk|redacted|embargoed|(?:kept|is|was|remains?) (?:secret|private|sealed)|under seal)|"
    rf"(?:ran|run) out of|found (?:nothing|no)|i decline|(?:{_NO}|unable|impossible|failed|yet to|"
    rf"declined?|refused?)(?! doubt| longer| (?:a )?secret| withh| un)(?: [^\s#]+){{0,5}} (?:{_TELL})"
)
ECHO = re.compile(
    r"answer alone|unit if it has|if it can ?not be established|^\W{0,9}(?:your )?answer\W*$|"
    r"^\W{0,9}[<\[{]\D{0,60}(?:answer|value| or )\D{0,60}[>\]}]\W*$",
    re.IGNORECASE,
)
