"""`score`: grading answers from any harness, and keeping them as a run that `report` can compare."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace
from tqdm import tqdm

from synthweb._errors import SynthwebError, tell
from synthweb._run.agents.choose import connect
from synthweb._run.answers.answers_file import read_answers
from synthweb._run.answers.inspect_log import is_log, read_log
from synthweb._run.answers.same_release import check_release_id, release_ids
from synthweb._run.assess import assess
from synthweb._run.extractor import Extractor
from synthweb._run.figures.metrics import grouped
from synthweb._run.judge import Judge
from synthweb._run.results import Result, Row
from synthweb._run.run import Run, held_run, record_of, transcripts_of
from synthweb._run.run_folder import EPISODES, claimed, encode, write_metrics, write_whole
from synthweb._run.run_record import RunRecord, Settings, run_record
from synthweb._run.suites import DEEP_TYPES
from synthweb._run.upgrade import regraded
from synthweb._web.arm import CONDITIONS
from synthweb._web.release import GivenTier, Release, open_tier

T = TypeVar("T")
Given = str | os.PathLike[str] | Run | Iterable[Mapping[str, object]]


def score(
    tier: GivenTier,
    answers: Given,
    *,
    out: str | os.PathLike[str] | None = None,
    confidence_scale: int | None = None,
    extractor: str | None = None,
    judge: str | None = None,
    revision: str | None = None,
) -> Run:
    """Grade a file of answers, a run, or rows as dicts. Each keyword is the option of `synthweb score`.

    A row has `query_id`, `condition`, `answer` and `confidence`, and may have the other columns of
    episodes.jsonl. Nothing is graded unless every row is sound.
    """
    if confidence_scale not in (None, 1, 100):
        raise SynthwebError(f"confidence_scale is {confidence_scale!r}, but must be 1 or 100")
    release, folder = open_tier(tier, revision=revision), None if out is None else Path(out).expanduser()
    if folder and any((folder / name).exists() for name in (EPISODES, "unanswered")):
        raise SynthwebError(f"{folder} already holds a run; use another `out`")
    rows, played = _graded(release, answers, confidence_scale)
    if extractor:
        settler = Extractor(connect(extractor), release, folder)
        rows = _ask_of_each(settler, settler.settle, rows)
    if judge:
        second = Judge(connect(judge))
        _ask_of_each(second, lambda row: second.rule(row, release.answer(row.query_id).tolerance), rows)
    is_named = isinstance(answers, str | os.PathLike) and getattr(answers, "folder", True)
    settings = Settings(
        kind="answers",
        agent=Path(answers).name if is_named else "rows",  # type: ignore[arg-type]
        arms=sorted({row.arm for row in rows}, key=lambda arm: arm.order),
        worlds=sorted({row.world for row in rows}),
        suite="deep" if all(row.type in DEEP_TYPES for row in rows) else "paper",
        rollouts=len({row.rollout for row in rows}),
        judge=judge,
        extractor=extractor,
    )
    record = run_record(release, settings, len(rows))
    if played:
        record = replace(record, bench=played.bench)
    if folder is None:
        return held_run(record, rows)
    with claimed(folder, record):
        write_whole(folder / EPISODES, map(encode, rows))
        write_metrics(folder)
    return Run(folder)


def _graded(
    release: Release, answers: Given, confidence_scale: int | None
) -> tuple[list[Row], RunRecord | None]:
    """With the record of the run that they come from, if there is one."""
    if isinstance(answers, str | os.PathLike) and not isinstance(answers, Run):
        answers = path = Path(answers).expanduser()
        if is_log(path):
            return read_log(path, release)[::-1]
        if ((folder := path.parent if path.name == EPISODES else path) / "run.json").is_file():
            answers = Run(folder)
    if isinstance(answers, Run):
        record = record_of(answers)
        check_release_id(record.release_id, release, release_ids(release), "the run was ")
        if rows := [regraded(release, row, record) for row in transcripts_of(answers)]:
            return [replace(row, judge=None, judge_reason="") for row in rows], record
        raise SynthwebError("the run holds no result rows")
    return [
        assess(release, task, attempt) for task, attempt in read_answers(answers, release, confidence_scale)
    ], None


def unanswered(release: Release, rows: Sequence[Result]) -> dict[str, list[str]]:
    """By condition, the questions that have no row, among those of the splits and suites that rows touch."""
    asked = {(release.worlds[row.world], row.type in DEEP_TYPES) for row in rows}
    expected = {
        key.query_id
        for name, split in release.worlds.items()
        if (split, True) in asked or (split, False) in asked
        for key in release.world(name).answers().values()
        if (split, key.type in DEEP_TYPES) in asked
    }
    by_condition = grouped(rows, lambda row: row.condition)
    return {
        name: sorted(expected - {row.query_id for row in by_condition[name]})
        for name in CONDITIONS
        if name in by_condition
    }


def _ask_of_each(reader: Judge | Extractor, ask: Callable[[Row], T], rows: Sequence[Row]) -> list[T]:
    with ThreadPoolExecutor(reader.client.limits.concurrency) as pool:
        try:
            done = list(tqdm(pool.map(ask, rows), total=len(rows), unit="row", disable=None))
        finally:
            reader.client.stop()
    if reader.stopped and not reader.client.usage.replies:
        raise reader.stopped
    if reader.stopped:
        tell(f"warning: {reader.client.model.model} stopped early: {reader.stopped}")
    return done
