"""From the options of `--study` to its design. Questions and arms are chosen as `eval` chooses them."""

from pathlib import Path
from typing import cast

from synthweb._errors import SynthwebError
from synthweb._run import choices
from synthweb._run.arms import sweep
from synthweb._run.results import Condition
from synthweb._run.suites import SUITES, select
from synthweb._serve.allocation import StudyDesign
from synthweb._serve.study import LONGEST_CODE, normal_code
from synthweb._web.episode import CONDITIONS
from synthweb._web.release import Release


def design_study(
    release: Release,
    *,
    questions: str | int = 10,
    seed: str | int = 0,
    suite: str = "paper",
    split: str | None = None,
    world: str | None = None,
    type: str | None = None,
    limit: str | int | None = None,
    conditions: str | None = None,
    attack: str = "single",
    rank: str | int = 0,
    dose: str | int | None = None,
    budget: str | int | None = None,
    every_search: bool = False,
) -> StudyDesign:
    plan = SUITES[choices.named("suite", suite, list(SUITES), "")]
    worlds = [] if world is None else list(map(str, choices.listed("world", world)))
    most = None if limit is None else choices.whole("limit", limit, 1, 10**9)
    pool = select(release, plan, split, worlds, type, most).query_ids
    budgets = [plan.budget] if budget is None else choices.counts("budget", budget, 10**5, choices.NONE)
    if len(budgets) > 1:
        raise SynthwebError("a study has one --budget, since its instructions state it; run a study for each")
    named = choices.names("conditions", plan.conditions if conditions is None else conditions, CONDITIONS)
    attacks = choices.names("attack", attack, list(release.attacks))
    return StudyDesign(
        release_id=release.release_id,
        retriever=release.retriever,
        arms=sweep(cast(list[Condition], named), attacks, rank, every_search, dose, budgets, []),
        questions=choices.whole("questions", questions, 1, 1000),
        seed=choices.whole("seed", seed, 0, 2**32),
        pool=pool,
    )


def read_codes(path: Path) -> set[str]:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise SynthwebError(f"{path} is not UTF-8 text; save it as UTF-8, one code to a line") from None
    for number, code in enumerate(map(normal_code, lines), 1):
        if len(code) > LONGEST_CODE or not code.isprintable() or set(code) & set(',;"'):
            raise SynthwebError(
                f"{path}, line {number} is not one code. Give one to a line, of at most {LONGEST_CODE} "
                "characters, with no commas, semicolons or quotes, in UTF-8."
            )
    if not (codes := set(map(normal_code, lines)) - {""}):
        raise SynthwebError(f"{path} holds no codes; give one to a line, or leave out --codes to admit any")
    return codes
