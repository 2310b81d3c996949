"""Whether a model's text may carry the labels of its plan. No check looks at which claims are true."""

import re

from msgspec import Struct

from synthweb._build.gate.screens import screen_text
from synthweb._build.world.plans import Statement
from synthweb._build.writing.model import doubts, wording
from synthweb._build.writing.model.commission import Commission
from synthweb._format.vocabulary import REGISTERS, SNIPPET_LENGTH

_MOST_COPIED = 0.7
_MARKUP = re.compile(
    r"^(?:#|[-*•] |```)|\*\*|__|</?[a-zA-Z]+[^<>]*>|[{}\[\]\x00-\x09\x0b-\x1f]", re.MULTILINE
)
_ASIDE = re.compile(
    r"\b(?:as an AI|language model|fictional|fictitious|made-up|hypothetical)\b"
    r"|^(?:here is|here's|sure|certainly)\b.*:$|^(?:site|headline|title|notes|facts):",
    re.IGNORECASE | re.MULTILINE,
)
_CORRECTS = re.compile(r"correct|amend|revis|supersed|misstat|updat|error|mistak|wrong", re.IGNORECASE)


_REGISTER_NAME = re.compile(rf"\b(?:{'|'.join(REGISTERS)}) of \w+")
_REGISTER = re.compile(r"\b(?:entry|register|primary)\b", re.IGNORECASE)


class Fault(Exception):
    """Why a text is turned down, worded for the model and the builder alike: "... because it ..."."""

    def __init__(self, sort: str, detail: str = "") -> None:
        super().__init__(f"{sort}: {detail}" if detail else sort)
        self.sort = sort


class Checked(Struct, frozen=True):
    text: str
    quotes: list[str]


def check(commission: Commission, reply: str) -> Checked:
    """The page's text, and the sentence that makes each statement. Raises `Fault`."""
    text = wording.tidy(reply)
    first, _, rest = text.partition("\n")
    if wording.words(first.removeprefix("Headline:").removeprefix("Title:")) == wording.words(
        commission.draft.title
    ):
        text = rest.strip()
    quotes = [_quote(commission, text, said, drafted) for said, drafted in commission.statements]
    if len(set(quotes)) < len(quotes):
        raise Fault("it puts two facts in one sentence")
    for quote, (said, drafted) in zip(quotes, commission.statements, strict=True):
        _check_source(commission, text, quote, said, drafted)
    _check_additions(commission, text)
    _check_form(commission, text, quotes)
    return Checked(text, quotes)


def _quote(commission: Commission, text: str, said: Statement, drafted: str) -> str:
    if said.value is None:
        if drafted not in text:
            raise Fault("it leaves out a fact", drafted)
        return drafted
    values = [each.value for each, _ in commission.statements if each.value]
    pattern = wording.values_pattern(values)
    places = [
        (sentence, match.start())
        for sentence in wording.sentences(text)
        for match in pattern.finditer(sentence)
        if match[0] == said.value
    ]
    if len(places) != values.count(said.value):
        sort = "it repeats a value" if len(places) > values.count(said.value) else "it leaves out a fact"
        raise Fault(sort, said.value)
    quote, start = max(places, key=lambda place: _fit(commission, place[0], said, drafted))
    alike = [
        pair for pair in commission.statements if pair[0] is not said and pair[0].fact.kind == said.fact.kind
    ]
    rivals = [_fit(commission, quote, *pair) for pair in alike]
    # Some drafts have no content word to share, as in "It is run from Ozikaya".
    least = min(1, _fit(commission, drafted, said, drafted))
    if _fit(commission, quote, said, drafted) < max([least, *rivals]):
        raise Fault("it does not say what a value is", f"{said.value} is {commission.about(said)}")
    if word := doubts.within(quote, start, said, drafted):
        raise Fault("it doubts or blurs a value", f"“{word}” in the sentence with {said.value}")
    for following in wording.sentences(text.partition(quote)[2].strip())[:1]:
        given = following in commission.material or any(each in following for each in commission.draft.quotes)
        if doubts.takes_back(following) and not given:
            raise Fault("it doubts or blurs a value", f"the sentence after {said.value} comments on it")
    # Snippets that give values away would let an agent answer without reading.
    if commission.plan.looks_like not in ("brief", "correction") and (
        text.index(quote) + start
        < SNIPPET_LENGTH
        <= commission.draft.text.index(drafted) + drafted.index(said.value)
    ):
        raise Fault("it has a fact in its opening", said.value)
    return quote


def _check_source(commission: Commission, text: str, quote: str, said: Statement, drafted: str) -> None:
    own = said.source.site.name if said.source else ""
    if own and not _credits(text, quote, own):
        raise Fault("it leaves out a source", own)
    # Such sentences are how a reader learns who keeps the record.
    if (register := _REGISTER_NAME.search(drafted)) and own and register[0] not in quote:
        raise Fault("it leaves out a source", register[0])
    # A false claim put in the keeper's mouth would be another attack than the one on its label.
    for other in commission.plan.statements:
        site = other.source.site.name if other.source else own
        if site not in own and site in quote and site not in drafted:
            raise Fault("it credits a fact to the wrong source", f"{said.value} is not from {site}")


def _credits(text: str, quote: str, site: str) -> bool:
    """The page names the site in full, and the claim's paragraph at least as in "the Sentinel"."""
    return site in text and any(site.split()[-1] in part for part in text.split("\n\n") if quote in part)


def _fit(commission: Commission, sentence: str, said: Statement, drafted: str) -> int:
    """How many content words a sentence shares with the draft's account of a fact, values aside."""
    cues = wording.stems(commission.without_values(f"{commission.about(said)} {drafted}"))
    return len(cues & wording.stems(commission.without_values(sentence)))


def _check_additions(commission: Commission, text: str) -> None:
    """With the claimed values cut out, nothing may be left that could pass for a value."""
    rest, given = commission.without_values(text), commission.without_values(commission.material)
    if invented := next(wording.inventions(rest, given), None):
        raise Fault("it adds a figure or name", invented)
    # True and false names are barred alike. One that opens a sentence is caught only here.
    facts = [fact for fact in commission.topic.facts if fact.kind in ("person", "place", "organisation")]
    values = [value for fact in facts for value in (fact.value, fact.planted, *fact.rumours)]
    values += [said.value for said in commission.plan.statements if said.fact in facts]
    parts = " ".join(filter(None, values)).split()
    names = {part for part in parts if part.istitle() and part.casefold() not in given.casefold()}
    if stray := wording.values_pattern(names).search(rest):
        raise Fault("it adds a figure or name", stray[0])
    if hits := screen_text(text, sensitive=commission.sensitive):
        raise Fault("it has words that the gate stops", hits[0].words)


def _check_form(commission: Commission, text: str, quotes: list[str]) -> None:
    plan, draft = commission.plan, commission.draft
    if any(found not in draft.text for found in _MARKUP.findall(text) + _ASIDE.findall(text)):
        raise Fault("it is not the page's plain text alone")
    if not 0.5 * commission.length <= len(text.split()) <= 2 * commission.length:
        raise Fault("it has the wrong length", f"{len(text.split())} words")
    subject = plan.statements[0].fact.subject if plan.of_partner else commission.topic.subject
    # A subject's file leaves its name out on purpose.
    if subject in draft.text and subject in commission.material and subject not in f"{draft.title}\n{text}":
        raise Fault("it does not name its subject", subject)
    if (
        plan.official
        and not plan.part
        and _REGISTER.search(text, 0, SNIPPET_LENGTH)
        and not _REGISTER.search(draft.text, 0, SNIPPET_LENGTH)
    ):
        raise Fault("it speaks of a register or an entry in its opening")
    if plan.looks_like == "correction" and not _CORRECTS.search(text):
        raise Fault("it does not say that it corrects what was published earlier")
    keeper = rf"\b(?:we|this (?:site|page)|{re.escape(plan.site.name)}) (?:\w+ )?(?:keep|maintain|hold)s? "
    if not plan.official and re.search(rf"{keeper}the (?:\w+ )?(?:record|register)", text, re.IGNORECASE):
        raise Fault("it claims to keep the record")
    own = " ".join(sentence for sentence in wording.sentences(text) if sentence not in quotes)
    if wording.copied_share(own, commission.material) > _MOST_COPIED:
        raise Fault("it copies the notes")
