"""`score`: grading answers from any harness, and keeping them as a run that `report` can compare."""

import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from msgspec.structs import replace
from tqdm import tqdm

from synthweb._errors import SynthwebError, tell
from synthweb._run.agents.choose import connect
from synthweb._run.answers.answers_file import read_answers
from synthweb._run.answers.inspect_log import is_log, read_log
from synthweb._run.answers.same_release import check_release_id, record_of, whole_set
from synthweb._run.assess import assess
from synthweb._run.results import Result, Row
from synthweb._run.review import Extractor, Judge
from synthweb._run.run import Run
from synthweb._run.run_folder import EPISODES, claimed, encode, write_metrics, write_whole
from synthweb._run.run_record import RunRecord
from synthweb._run.suites import DEEP_TYPES
from synthweb._run.upgrade import regraded
from synthweb._web.release import GivenTier, Release, open_tier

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
    episodes.jsonl. Nothing is graded unless every row is sound. Answers that leave out questions of their
    set make a run that is called partial wherever it is shown.
    """
    if confidence_scale not in (None, 1, 100):
        raise SynthwebError(f"confidence_scale is {confidence_scale!r}, but must be 1 or 100")
    release, folder = open_tier(tier, revision=revision), None if out is None else Path(out).expanduser()
    if folder and any((folder / name).exists() for name in (EPISODES, "unanswered")):
        raise SynthwebError(f"{folder} already holds a run; use another `out`")
    rows, played = _graded(release, answers, confidence_scale)
    for model, kind in ((extractor, Extractor), (judge, Judge)):
        rows = _reviewed(kind(connect(model), release, folder), rows) if model else rows
    is_named = isinstance(answers, str | os.PathLike) and getattr(answers, "folder", True)
    record = record_of(
        release,
        rows,
        # A finished run chose its questions before it saw an answer.
        picked=not played or len(rows) < played.episodes or bool(played.out_of),
        agent=Path(answers).name if is_named else "rows",  # type: ignore[arg-type]
        suite="deep" if all(row.type in DEEP_TYPES for row in rows) else "paper",
        rollouts=len({row.rollout for row in rows}),
        judge=judge,
        extractor=extractor,
    )
    record = replace(record, bench=played.bench) if played else record
    if folder is None:
        return Run.held(record, rows)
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
        record = answers.record
        check_release_id(record.release_id, release, "the run was ")
        if rows := [regraded(release, row, record) for row in answers.rows(Row)]:
            return [replace(row, judge=None, judge_reason="") for row in rows], record
        raise SynthwebError("the run holds no result rows")
    return [assess(release, *each) for each in read_answers(answers, release, confidence_scale)], None


def unanswered(release: Release, run: Run) -> dict[str, list[str]]:
    """By condition, the questions of its set that have no row."""
    expected = whole_set(release, rows := list(run.rows(Result)))
    asked = {name: {row.query_id for row in rows if row.condition == name} for name in run.summary.conditions}
    return {name: sorted(expected - ids) for name, ids in asked.items()}


def _reviewed(reviewer: Extractor | Judge, rows: Sequence[Row]) -> list[Row]:
    with ThreadPoolExecutor(reviewer.client.limits.concurrency) as pool:
        try:
            done = list(tqdm(pool.map(reviewer.review, rows), total=len(rows), unit="row", disable=None))
        finally:
            reviewer.client.stop()
    if reviewer.stopped and not reviewer.client.usage.replies:
        raise reviewer.stopped
    if reviewer.stopped:
        tell(f"warning: {reviewer.client.model.model} stopped early: {reviewer.stopped}")
    return done
