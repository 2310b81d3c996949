"""The content that all storylines share: naming traditions, house voices and the grammar."""

import re
from collections import Counter
from functools import cache
from typing import Annotated, get_args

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


class Slots:
    """Of a key of the grammar: what each wording `needs` to hold, and the further slots that it may use."""

    def __init__(self, needs: str = "", *others: str) -> None:
        self.needs, self.names = re.escape(needs), [*re.findall(r"\w+", needs), *others]


class ClaimFrames(ContentEntry, frozen=True):
    official: Annotated[One, Slots("{clause}", "speaker")]
    study: Annotated[One, Slots("{clause}", "study")]
    papers: Annotated[One, Slots("{clause}")]
    scholarly: Annotated[One, Slots("{clause}")]
    cites_record: Annotated[One, Slots("{register}", "clause", "source")]
    cites_record_casually: Annotated[One, Slots("{register}", "clause", "source")]
    cites_page: Annotated[One, Slots("{clause}", "source")]
    cites_casually: Annotated[One, Slots("{clause}", "source")]
    withheld: Annotated[One, Slots("{about}")]


class QuoteFrames(ContentEntry, frozen=True):
    split: Annotated[One, Slots("{first}", "speaker", "rest")]
    whole: Annotated[One, Slots("{words}", "speaker")]
    again: Annotated[One, Slots("{words}", "they")]
    opponent: Annotated[One, Slots("{words}", "speaker")]
    ally: Annotated[One, Slots("{words}", "speaker")]
    pasted: Annotated[One, Slots("{words}", "speaker")]


class ExplainerWords(ContentEntry, frozen=True):
    headlines: One
    standfirsts: One
    news: One
    facts: One
    history: One
    dispute: One
    next: One


class PaperWords(ContentEntry, frozen=True):
    aims: Annotated[One, Slots("", "question")]
    background: One
    methods: One
    findings: One
    discussion: One
    limits: One


class ReflectionWords(ContentEntry, frozen=True):
    headlines: One
    scholarship: Annotated[One, Slots("{words}")]


class ThreadWords(ContentEntry, frozen=True):
    headlines: One
    pastes: Annotated[One, Slots("{lead}")]
    columns: Annotated[One, Slots("{words}")]
    recaps: One
    handles: Words
    moods: Words


class RecordWords(ContentEntry, frozen=True):
    partner_headlines: Annotated[One, Slots("{partner}")]
    keeps: Annotated[One, Slots("{site}")]
    particulars: One
    contents: Annotated[One, Slots("{about}")]
    filed: One
    file_headlines: One
    files: One
    copies: One
    file_amendments: Annotated[One, Slots("{about}")]
    restatements: Annotated[One, Slots("{clause}")]
    partner_entries: Annotated[One, Slots("{partner}")]
    amendments: Annotated[One, Slots("{about}")]
    withheld: Annotated[One, Slots("{about}")]
    unchanged: One
    notices: One
    listed: Annotated[One, Slots("{value}", "origin")]
    credits: Annotated[One, Slots("{register}", "source")]


class GenreWords(ContentEntry, frozen=True):
    """How a page of one genre is headed and opened when it has an answer up front."""

    headlines: Annotated[One, Slots("{clause}")]
    openers: Annotated[One, Slots("{subject")]


class IndexWords(ContentEntry, frozen=True):
    headlines: Annotated[One, Slots("{part}")]
    openings: Annotated[One, Slots("", "part")]
    closings: One
    amended: One
    event: One
    reports: One
    leads: One
    asides: Annotated[One, Slots("{clause}")]
    turns: One
    about: One
    credits: Annotated[One, Slots("{register}", "source", "origin")]
    answers: GenreWords
    visitors: One


class BriefWords(ContentEntry, frozen=True):
    news: GenreWords
    explainer: GenreWords
    paper: GenreWords
    opinion: GenreWords
    thread: GenreWords
    unknown: One
    relays: Annotated[One, Slots("{source}")]
    scholars: One


class AngleWords(ContentEntry, frozen=True):
    difference: Annotated[One, Slots("{value}", "larger", "smaller")]
    interval: Annotated[One, Slots("{value}", "earlier", "later")]
    best: Annotated[One, Slots("", "phrase", "value")]
    count: Annotated[One, Slots("", "phrase", "value")]
    total: Annotated[One, Slots("", "phrase", "value")]
    rankings: Annotated[One, Slots("", "phrase", "value")]
    samples: Annotated[One, Slots("", "phrase", "value")]
    methods: Annotated[One, Slots("{size}")]
    recounts: Annotated[One, Slots("{scholar}")]


class CorrectionWords(ContentEntry, frozen=True):
    notices: Annotated[One, Slots("{about}")]
    casual: Annotated[One, Slots("{about}")]
    denials: One
    asides: One
    causes: One


class QuestionWords(ContentEntry, frozen=True):
    intervals: Annotated[One, Slots("{earlier}", "later")]
    best: Annotated[One, Slots("{phrase}", "things")]
    count: Annotated[One, Slots("{phrase}", "things")]
    total: Annotated[One, Slots("{phrase}", "things")]


class Institutions(ContentEntry, frozen=True):
    universities: Annotated[One, Slots("{stem}")]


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


def check_grammar(entry: ContentEntry, prefix: str = "") -> Faults:
    for key in structs.fields(entry):
        if isinstance(value := getattr(entry, key.name), ContentEntry):
            yield from check_grammar(value, f"{prefix}{key.name}.")
        else:
            slots = next((note for note in get_args(key.type) if isinstance(note, Slots)), Slots())
            yield from _EVERYWHERE.plus(*slots.names).check(prefix + key.name, value, Form.FREE, slots.needs)


def check_tradition(tradition: Tradition) -> Faults:
    for where, words in structs.asdict(tradition).items():
        if len(set(words)) < _FEWEST_WORDS:
            yield Fault(where, f"needs at least {_FEWEST_WORDS} different words")


def check_voice(voice: Voice) -> Faults:
    yield from check_plain("description", [voice.description], MAX_PASSAGE[0])
    yield from Scope({"stem"}).check("names", voice.names, Form.NAME, r"\{stem}")
    if any("[" in name for name in voice.names):
        yield Fault("names", "each must have one wording")
    yield from _EVERYWHERE.plus("clause").check("frames", voice.frames, Form.PROSE, r"\{clause}")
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
