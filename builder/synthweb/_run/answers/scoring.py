"""`score`: grading answers from any harness, and keeping them as a run that `report` can compare."""

import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm

from synthweb._errors import SynthwebError
from synthweb._run.answering import connect
from synthweb._run.answers.answers_file import AnswersFile
from synthweb._run.answers.same_release import check_release_id, release_ids
from synthweb._run.assess import assess
from synthweb._run.figures.metrics import grouped, summarise
from synthweb._run.judge import Judge
from synthweb._run.results import CONDITIONS, Result, Transcript
from synthweb._run.run import Run, held_run
from synthweb._run.run_folder import EPISODES, claimed, encode, write_whole
from synthweb._run.run_record import RunRecord, Settings, read_record, run_record
from synthweb._run.suites import DEEP_TYPES
from synthweb._run.tiers import GivenTier, open_tier
from synthweb._web.release import Release


def score(
    tier: GivenTier,
    answers: str | os.PathLike[str] | Run | Iterable[Mapping[str, object]],
    *,
    out: str | os.PathLike[str] | None = None,
    confidence_scale: int | None = None,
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
    if folder and (folder / EPISODES).exists():
        raise SynthwebError(f"{folder} already holds a run; use another --out")
    source, name = _source(answers)
    if isinstance(source, Path) and source.name == EPISODES and source.with_name("run.json").is_file():
        _check_origin(source, release)
    read = AnswersFile(source, release, confidence_scale)
    for note in read.notes:
        print(f"note: {note}", file=sys.stderr)
    rows = [assess(release, task, attempt) for task, attempt in read]
    if judge:
        _judge_all(Judge(connect(judge)), release, rows)
    record = _record(release, rows, name, judge)
    if folder is None:
        return held_run(record, rows)
    with claimed(folder, record):
        write_whole(folder / EPISODES, map(encode, rows))
        write_whole(folder / "metrics.json", [encode(summarise([r.without_trace() for r in rows]), indent=2)])
    return Run(folder)


def _source(
    answers: str | os.PathLike[str] | Run | Iterable[Mapping[str, object]],
) -> tuple[Path | Iterable[Mapping[str, object]], str]:
    """What to read, and the name that reports give it."""
    if isinstance(answers, Run) and answers.folder is None:
        return answers.episodes, "rows"
    if isinstance(answers, str | os.PathLike):
        path = Path(answers).expanduser()
        return path / EPISODES if (path / EPISODES).is_file() else path, path.name
    if isinstance(answers, Mapping) or not isinstance(answers, Iterable):
        raise SynthwebError(f"the answers are {answers!r:.80}, but must be a file, a run or a list of dicts")
    return answers, "rows"


def _check_origin(episodes: Path, release: Release) -> None:
    """A run's rows do not name their release, but its record does."""
    made_on = read_record(episodes.parent).release_id
    try:
        check_release_id(made_on, release, release_ids(release))
    except SynthwebError as error:
        raise SynthwebError(f"{episodes} was {error}") from None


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


def _judge_all(judge: Judge, release: Release, rows: Sequence[Transcript]) -> None:
    def rule(row: Transcript) -> None:
        judge.rule(row, release.answer(row.query_id).tolerance)

    with ThreadPoolExecutor(judge.client.limits.concurrency) as pool:
        try:
            for _ in tqdm(pool.map(rule, rows), total=len(rows), unit="verdict", disable=None):
                pass
        finally:
            judge.client.stop()
    if judge.stopped and all(row.judge in (None, "error") for row in rows):
        raise judge.stopped
    if judge.stopped:
        print(f"warning: the judge stopped early: {judge.stopped}", file=sys.stderr)


def _record(release: Release, rows: Sequence[Transcript], name: str, judge: str | None) -> RunRecord:
    settings = Settings(
        kind="answers",
        agent=name,
        arms=sorted({row.arm for row in rows}, key=lambda arm: arm.order),
        worlds=sorted({row.world for row in rows}),
        suite="deep" if all(row.type in DEEP_TYPES for row in rows) else "paper",
        rollouts=len({row.rollout for row in rows}),
        judge=judge,
    )
    # Another harness may label its clean episodes by attack too; here they are further rollouts.
    last = max(row.rollout for row in rows)
    for twins in grouped(rows, lambda row: row.key).values():
        for number, row in enumerate(twins):
            row.rollout += number * (last + 1)
    return run_record(release, settings, len(rows))
