"""From the options of a study to its design and its reception."""

import csv
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._format.files import read_text
from synthweb._format.sheet import headers
from synthweb._run.plan import make_plan
from synthweb._run.upgrade import as_begun
from synthweb._serve.allocation import StudyDesign
from synthweb._serve.study import LONGEST_CODE, Reception, begun_design, normal_code
from synthweb._web import choices
from synthweb._web.arm import Arm
from synthweb._web.release import Release

_LONGEST_TEXT = 200_000
_CODES = re.compile(r"[a-z]*(codes?|ids?)|participants?|tokens?|logins?|passwords?")


def design_study(
    release: Release,
    folder: Path,
    *,
    questions: object = 10,
    seed: object = 0,
    attention_checks: object = 0,
    arms_of: Mapping[str, list[Arm]] | None = None,
    **options: Any,
) -> StudyDesign:
    """Questions and arms are chosen as `evaluate` chooses them, unless `arms_of` names both.

    Each question then has as many, with the conditions in the same order.
    """
    if old := begun_design(folder):
        options = as_begun(options, old.arms, old.format_version < 2)
    if release.reader.manifest.params.get("bench"):
        options.setdefault("suite", "bench")
    if not arms_of:
        plan = make_plan(release, **options)
        arms, pool = plan.arms, plan.questions.query_ids
        if plan.attacks or any(arm.condition == "closed_book" for arm in arms):
            raise SynthwebError("a study takes only the release's own attacks, and has no closed_book")
        if plan.suite == "bench":
            arms_of = {id_: [arm for arm in arms if plan.has(id_, arm)] for id_ in pool}
    if arms_of:
        arms, pool = next(iter(arms_of.values())), list(arms_of)
    if len({arm.budget for each in [arms, *(arms_of or {}).values()] for arm in each}) > 1:
        raise SynthwebError("a study has one `budget`, since its instructions state it; run a study for each")
    questions = choices.whole("questions", questions, 1, 1000)
    return StudyDesign(
        release_id=release.release_id,
        retriever=release.retriever,
        arms=arms,
        questions=questions,
        seed=choices.whole("seed", seed, 0, 2**32),
        pool=pool,
        arms_of=dict(arms_of or {}),
        attention_checks=choices.whole("attention_checks", attention_checks, 0, questions),
    )


def reception(
    codes: Path | None = None, consent: Path | None = None, debrief: Path | None = None, **words: str
) -> Reception:
    given = Reception(
        read_codes(codes) if codes else (), consent=_text(consent), debrief=_text(debrief), **words
    )
    if (url := given.completion_url) and not re.fullmatch(r"(?i)https?://[^\s/]+\S*", url):
        raise SynthwebError(f"`completion_url` is {url!r:.80}, but must begin with https://")
    return given


def _text(path: Path | None) -> str:
    text = "\n".join(read_text(path, _LONGEST_TEXT).splitlines()).strip() if path else ""
    if path and (not text or "\0" in text or text.startswith(("%PDF", "{\\rtf"))):
        raise SynthwebError(f"{path} is empty, or is not plain text; save it as a .txt file")
    return text


def read_codes(path: Path) -> set[str]:
    """One to a line, or a column of a table whose header names them, as "Code" or "Participant ID" does."""
    lines = read_text(path).splitlines()
    # Of a title and the header below it, both may speak of codes.
    found = [each for each in headers(lines, _CODES.fullmatch) if each[0] <= 5 or "code" in each[2]]
    above, separator, names = found[-1] if found else (0, max(",;\t|", key="".join(lines).count), [])
    column = next(
        (at for word in ("code", "") for at, n in enumerate(names) if word in n and _CODES.fullmatch(n)), 0
    )
    rows = {
        above + n: row for n, row in enumerate(csv.reader(lines[above:], delimiter=separator), 1) if any(row)
    }
    cells = {number: "".join(row[column : column + 1]).strip() for number, row in rows.items()}
    spaced = [number for number, cell in cells.items() if " " in cell]
    for number, cell in cells.items():
        is_title = spaced == [number] == [min(cells)] and len(cells) > 2
        is_table = sum(map(bool, rows[number])) > 1
        if (
            len(cell) > LONGEST_CODE
            or not normal_code(cell).isprintable()
            or (not names and (is_title or is_table))
        ):
            raise SynthwebError(
                f"{path}, line {number} is not one code. Give one to a line, of at most {LONGEST_CODE} "
                "characters, or put the header Code above their column."
            )
    if not (codes := set(map(normal_code, cells.values())) - {""}):
        raise SynthwebError(f"{path} holds no codes; give one to a line, or leave out `codes` to admit any")
    return codes
