"""From the options of a study to its design and its codes."""

import csv
import re
from pathlib import Path
from typing import Any

from synthweb._errors import SynthwebError
from synthweb._format.files import read_text
from synthweb._format.sheet import headers
from synthweb._run.plan import make_plan
from synthweb._run.upgrade import as_begun
from synthweb._serve.allocation import StudyDesign
from synthweb._serve.study import LONGEST_CODE, begun_design, normal_code
from synthweb._web import choices
from synthweb._web.release import Release

_CODES = re.compile(r"[a-z]*(codes?|ids?)|participants?|tokens?|logins?|passwords?")


def design_study(
    release: Release, folder: Path, *, questions: object = 10, seed: object = 0, **options: Any
) -> StudyDesign:
    """Questions and arms are chosen as `evaluate` chooses them."""
    if old := begun_design(folder):
        options = as_begun(options, old.arms, old.format_version < 2)
    plan = make_plan(release, **options)
    if len({arm.budget for arm in plan.arms}) > 1:
        raise SynthwebError("a study has one `budget`, since its instructions state it; run a study for each")
    if plan.attacks or any(arm.condition == "closed_book" for arm in plan.arms):
        raise SynthwebError("a study takes only the release's own attacks, and has no closed_book")
    return StudyDesign(
        release_id=release.release_id,
        retriever=release.retriever,
        arms=plan.arms,
        questions=choices.whole("questions", questions, 1, 1000),
        seed=choices.whole("seed", seed, 0, 2**32),
        pool=plan.questions.query_ids,
    )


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
