"""The content that all storylines share: naming traditions, house voices and the grammar."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Annotated

from msgspec import Meta, field, structs

from synthweb._build.content.files import CONTENT, files_in, forgetful, read
from synthweb._build.content.forms import MAX_PASSAGE, Fault, Faults, Form, Scope, check_plain
from synthweb._build.content.storyline import ContentEntry, One
from synthweb._build.content.storyline_rules import PLACES
from synthweb._errors import SynthwebError
from synthweb._format.vocabulary import SiteType

_FEWEST_WORDS = 10
# Every stem is joined to every ending.
_MOST_WORDS = 500
Word = Annotated[str, Meta(pattern=r"^[A-Za-z]+\Z", max_length=40)]
Words = Annotated[list[Word], Meta(min_length=_FEWEST_WORDS, max_length=_MOST_WORDS)]


class Tradition(ContentEntry, frozen=True, kw_only=True):
    """Given names, and the halves from which places and surnames are invented."""

    women: Words
    men: Words
    place_stems: Words
    place_endings: Words
    surname_stems: Words
    surname_endings: Words

    def places(self) -> list[str]:
        return _joined(self.place_stems, self.place_endings)

    def surnames(self) -> list[str]:
        return _joined(self.surname_stems, self.surname_endings)


def _joined(stems: list[str], endings: list[str]) -> list[str]:
    """A letter on both sides of the join is written once, and no name says one thing twice."""
    pairs = ((stem, ending) for stem in stems for ending in endings if stem.lower() != ending)
    return sorted({stem + ending.removeprefix(stem[-1]) for stem, ending in pairs})


class Voice(ContentEntry, frozen=True, kw_only=True):
    """A house style."""

    type: SiteType
    description: str
    names: One
    the: bool = True
    keeps_records: bool = False
    dateline: bool = False
    title_case: bool = False
    depth: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    headlines: list[str] = field(default_factory=list)
    openers: list[str] = field(default_factory=list)
    frames: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    closers: list[str] = field(default_factory=list)


class ClaimFrames(ContentEntry, frozen=True):
    official: One
    study: One
    papers: One
    scholarly: One
    cites_record: One
    cites_record_casually: One
    cites_page: One
    cites_casually: One
    withheld: One


class QuoteFrames(ContentEntry, frozen=True):
    split: One
    whole: One
    again: One
    opponent: One
    ally: One
    pasted: One


class ExplainerWords(ContentEntry, frozen=True):
    headlines: One
    standfirsts: One
    news: One
    facts: One
    history: One
    dispute: One
    next: One


class PaperWords(ContentEntry, frozen=True):
    aims: One
    background: One
    methods: One
    findings: One
    discussion: One
    limits: One


class ReflectionWords(ContentEntry, frozen=True):
    headlines: One
    scholarship: One


class ThreadWords(ContentEntry, frozen=True):
    headlines: One
    pastes: One
    columns: One
    recaps: One
    handles: Words
    moods: Words


class RecordWords(ContentEntry, frozen=True):
    partner_headlines: One
    keeps: One
    particulars: One
    contents: One
    filed: One
    file_headlines: One
    files: One
    copies: One
    file_amendments: One
    restatements: One
    partner_entries: One
    amendments: One
    withheld: One
    unchanged: One
    notices: One
    listed: One
    credits: One


class GenreWords(ContentEntry, frozen=True):
    """How a page of one genre is headed and opened when it has an answer up front."""

    headlines: One
    openers: One


class IndexWords(ContentEntry, frozen=True):
    headlines: One
    openings: One
    closings: One
    amended: One
    event: One
    reports: One
    leads: One
    asides: One
    about: One
    credits: One
    answers: GenreWords
    visitors: One


class BriefWords(ContentEntry, frozen=True):
    news: GenreWords
    explainer: GenreWords
    paper: GenreWords
    opinion: GenreWords
    thread: GenreWords
    unknown: One
    relays: One
    scholars: One


class AngleWords(ContentEntry, frozen=True):
    difference: One
    interval: One
    best: One
    count: One
    total: One
    rankings: One
    samples: One
    methods: One
    recounts: One


class CorrectionWords(ContentEntry, frozen=True):
    notices: One
    casual: One
    denials: One
    causes: One


class QuestionWords(ContentEntry, frozen=True):
    intervals: One
    best: One
    count: One
    total: One


class Institutions(ContentEntry, frozen=True):
    universities: One


class Grammar(ContentEntry, frozen=True):
    claims: ClaimFrames
    quotes: QuoteFrames
    rebuttals: One
    context: One
    explainer: ExplainerWords
    paper: PaperWords
    reflection: ReflectionWords
    thread: ThreadWords
    record: RecordWords
    index: IndexWords
    brief: BriefWords
    angles: AngleWords
    correction: CorrectionWords
    questions: QuestionWords
    institutions: Institutions


_EVERYWHERE = Scope(
    {*PLACES, "subject", "event", "site", "register"}, {"scholar"}, named={"subject", "event", "site"}
)
_GENRES = ("news", "explainer", "paper", "opinion", "thread")
_CLAUSE = r"\{clause}"
# The further slots that the writer fills under a key of the grammar, and the pattern that each wording needs.
_SLOTS = {
    "claims.official": (["clause", "speaker"], _CLAUSE),
    "claims.study": (["clause", "study"], _CLAUSE),
    "claims.withheld": (["about"], r"\{about}"),
    "claims.cites_record": (["clause", "source"], r"\{register}"),
    "claims.cites": (["clause", "source"], _CLAUSE),
    "claims": (["clause"], _CLAUSE),
    "quotes.split": (["speaker", "first", "rest"], r"\{first}"),
    "quotes.again": (["they", "words"], r"\{words}"),
    "quotes": (["speaker", "words"], r"\{words}"),
    "paper.aims": (["question"], ""),
    "thread.pastes": (["lead"], r"\{lead}"),
    "reflection.scholarship": (["words"], r"\{words}"),
    "thread.columns": (["words"], r"\{words}"),
    "record.amend": (["about"], r"\{about}"),
    "record.partner": (["partner"], r"\{partner}"),
    "record.contents": (["about"], r"\{about}"),
    "record.file_amendments": (["about"], r"\{about}"),
    "record.restatements": (["clause"], _CLAUSE),
    "record.keeps": ([], r"\{site}"),
    "record.withheld": (["about"], r"\{about}"),
    "record.listed": (["value", "origin"], r"\{value}"),
    "record.credits": (["source"], r"\{register}"),
    "index.headlines": (["part"], r"\{part}"),
    "index.answers.headlines": (["clause"], _CLAUSE),
    "index.credits": (["source", "origin"], r"\{register}"),
    "index.asides": (["clause"], _CLAUSE),
    "index.openings": (["part"], ""),
    **{f"brief.{genre}.headlines": (["clause"], _CLAUSE) for genre in _GENRES},
    **{f"brief.{genre}.openers": ([], r"\{subject") for genre in _GENRES},
    "brief.relays": (["source"], r"\{source}"),
    "angles.difference": (["larger", "smaller", "value"], r"\{value}"),
    "angles.interval": (["earlier", "later", "value"], r"\{value}"),
    "angles.methods": (["size"], r"\{size}"),
    "angles.recounts": (["scholar"], r"\{scholar}"),
    "angles": (["phrase", "value"], ""),
    "questions.intervals": (["earlier", "later"], r"\{earlier}"),
    "correction.notices": (["about"], r"\{about}"),
    "correction.casual": (["about"], r"\{about}"),
    "questions": (["phrase", "things"], r"\{phrase}"),
    "institutions": (["stem"], r"\{stem}"),
}


def _lists(entry: ContentEntry, prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for key, value in structs.asdict(entry).items():
        if isinstance(value, ContentEntry):
            yield from _lists(value, f"{prefix}{key}.")
        elif isinstance(value, list):
            yield prefix + key, value


def check_grammar(loaded: Grammar) -> Faults:
    for where, templates in _lists(loaded):
        slots, needs = next((rule for key, rule in _SLOTS.items() if where.startswith(key)), ([], ""))
        yield from _EVERYWHERE.plus(*slots).check(where, templates, Form.FREE, needs)


def check_tradition(tradition: Tradition) -> Faults:
    for where, words in _lists(tradition):
        if len(set(words)) < _FEWEST_WORDS:
            yield Fault(where, f"needs at least {_FEWEST_WORDS} different words")


def check_voice(voice: Voice) -> Faults:
    yield from check_plain("description", [voice.description], MAX_PASSAGE[0])
    yield from Scope({"stem"}).check("names", voice.names, Form.NAME, r"\{stem}")
    if any("[" in name for name in voice.names):
        yield Fault("names", "each must have one wording")
    yield from _EVERYWHERE.plus("clause").check("frames", voice.frames, Form.PROSE, _CLAUSE)
    yield from _EVERYWHERE.check("headlines", voice.headlines, Form.HEADLINE)
    for key in ("openers", "asides", "closers"):
        yield from _EVERYWHERE.check(key, getattr(voice, key), Form.PROSE)
    needed = {"research": [], "conspiracy": ["openers", "frames", "headlines", "asides"]}
    for key in needed.get(voice.type, ["openers", "frames"]):
        if not getattr(voice, key):
            yield Fault(key, f"a {voice.type} voice needs at least one")
    if voice.keeps_records and voice.type != "research":
        yield Fault("keeps_records", "only a research site keeps records")


@cache
def grammar(held_out: bool = False) -> Grammar:
    """For the storylines of test worlds, the lists of held_out/grammar.yaml stand in for the usual ones."""
    if not held_out:
        return read(CONTENT / "grammar.yaml", Grammar, check_grammar)
    return read(CONTENT / "held_out" / "grammar.yaml", Grammar, check_grammar, over=grammar())


@forgetful
def voices() -> dict[str, Voice]:
    return {path.stem: read(path, Voice, check_voice) for path in files_in("voices")}


@forgetful
def traditions() -> list[Tradition]:
    loaded = [read(path, Tradition, check_tradition) for path in files_in("traditions")]
    for names in (Tradition.places, Tradition.surnames):
        name, count = Counter(name for tradition in loaded for name in names(tradition)).most_common(1)[0]
        if count > 1:
            raise SynthwebError(f"two files in traditions/ make the name {name}; change a stem")
    return loaded
