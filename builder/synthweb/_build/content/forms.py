"""What a template must look like for the writer to fit it into a page."""

import re
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from synthweb._build.content.template import SLOT, check_template, wordings

# Characters and slots. Phrases are put into one another and into passages, so their sizes multiply.
MAX_PASSAGE = (10_000, 32)
MAX_PHRASE = (400, 8)


class Fault(NamedTuple):
    """Something wrong in a content file, at the key `where`."""

    where: str
    problem: str


Faults = Iterator[Fault]


class Form(Enum):
    PROSE = (r'[A-Z{“‘].*[.?!]["”’]?', "whole sentences, with a capital and a full stop")
    CLAUSE = (r"[a-z{].*[^.?!,]", "a clause or phrase, with no capital and no full stop")
    HEADLINE = (r"[A-Z{‘].*[^.]", "a headline, with a capital and no full stop")
    QUESTION = (r"[A-Z{].*[?.]", "a question or a request")
    NAME = (r"\S.*", "a name or a few words")
    FREE = (r".+", "some text")


_FAULTS = [
    (re.compile(r"\d"), "holds a digit; every figure must be a fact, so that it is labelled"),
    (re.compile('"'), "holds a straight double quote"),
    (re.compile(r"  | [,.;?]|^ | $"), "has a space too many"),
    (re.compile(r"\b[Aa]n? \0"), "has `a` or `an` before a slot, whose first sound is unknown"),
    (
        re.compile(
            r"\b(January|February|March|April|June|July|August|September|October|November|December"
            r"|(Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|[Yy]esterday|[Tt]onight|[Tt]his (morning|week))\b"
        ),
        "names a day or month, but the seed draws the dates",
    ),
]
_NAMING = re.compile(r"\b(calling it|called it|known as|dubbed|christened|the name) $")
_PRONOUNS = {"they", "them", "their"}
# How much of the text before a slot can matter to a rule.
_LOOK_BACK = 20
# The writer marks its drafts with control characters.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Slots that are filled with words, and not with something that has a name.
_WORDS = frozenset({"value", "clause", "stem", "threshold", "event", "site", "register"})


def check_plain(where: str, texts: Iterable[str], most: int = MAX_PHRASE[0]) -> Faults:
    """Of text that is no template, but is put into templates as it stands."""
    for text in texts:
        if len(text) > most:
            yield Fault(where, f"is longer than {most:,} characters, which is the limit")
        elif not text.strip() or re.search(r"[][|{}]", text) or _CONTROL.search(text):
            yield Fault(where, f"{text[:50]!r} must be plain words, with no slot or alternatives")


@dataclass(frozen=True)
class Scope:
    """The slots that a template may use. `named` ones bring their own article.

    `described` ones may be filled with a description, and so have no `.name` or pronouns.
    """

    slots: Set[str]
    people: Set[str] = frozenset()
    named: Set[str] = frozenset()
    described: Set[str] = frozenset()

    def plus(self, *slots: str) -> "Scope":
        return replace(self, slots={*self.slots, *slots})

    def check(self, where: str, templates: Iterable[str], form: Form, needs: str = "") -> Faults:
        """`needs` is a pattern that every wording must hold, such as a slot."""
        for index, template in enumerate(templates):
            try:
                check_template(template, *(MAX_PASSAGE if form in (Form.PROSE, Form.FREE) else MAX_PHRASE))
                if _CONTROL.search(template):
                    raise ValueError("holds a line break or another control character")
                for wording in wordings(template):
                    self._check(wording, form, needs)
            except ValueError as error:
                yield Fault(f"{where}[{index}]", f"{template[:50]!r} {error}")

    def _check(self, wording: str, form: Form, needs: str) -> None:
        for match in SLOT.finditer(wording):
            slot, part = match.groups()
            if slot not in self.slots:
                raise ValueError(f"uses {{{slot}}}; allowed here: {', '.join(sorted(self.slots))}")
            if part not in (None, "name") and not (part in _PRONOUNS and slot in self.people):
                raise ValueError(f"uses {match[0]}; there are .name and, for people, .they .them .their")
            if part and (slot in _WORDS or slot in self.described or form is Form.NAME):
                raise ValueError(f"uses {match[0]}; here there is only {{{slot}}}")
            before = wording[max(0, match.start() - _LOOK_BACK) : match.start()]
            if not part and slot in self.named and before.lower().endswith("the "):
                raise ValueError(f"has `the` before {match[0]}, which brings its own article")
            if not part and slot in self.named and _NAMING.search(before):
                raise ValueError(f"gives {match[0]} as a name, but it may be shortened; use {{{slot}.name}}")
        bare = SLOT.sub("\0", wording)
        for pattern, problem in _FAULTS:
            if pattern.search(bare):
                raise ValueError(problem)
        shape, description = form.value
        if not re.fullmatch(shape, wording):
            raise ValueError(f"must be {description}")
        if not re.search(needs, wording):
            raise ValueError("must hold " + needs.replace("\\", "").replace("|", " or "))
