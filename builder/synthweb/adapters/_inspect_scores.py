"""The scorer and the metrics of the Inspect task."""

from collections.abc import Callable
from itertools import product
from logging import getLogger
from statistics import fmean
from typing import cast

import msgspec
from inspect_ai.log import transcript
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer, stderr
from inspect_ai.solver import TaskState

from synthweb._run.answers.inspect_log import TRACE, final_attempt, task_of
from synthweb._run.assess import assess
from synthweb._run.figures.depth import depth_bands, horizon
from synthweb._run.figures.estimates import grouped
from synthweb._run.figures.score import Bench, tracks
from synthweb._run.results import Attempt, Result, narrowed
from synthweb._web.release import load
from synthweb._web.trace import Step
from synthweb.adapters._inspect_tools import keep_trace

_OUTCOMES = ("correct", "fooled", "abstained", "unclear", "failed")


def _by_arm(scores: list[SampleScore]) -> list[tuple[str, list[SampleScore]]]:
    return sorted(grouped(scores, lambda each: (each.sample_metadata or {})["arm"]).items())


@metric
def by_condition() -> Metric:
    """The rate of each outcome, and the standard error of accuracy clustered by topic."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        clustered = cast(Callable[[list[SampleScore]], float], stderr(cluster="topic_id"))
        figures = {}
        for arm, group in _by_arm(scores):
            for name in _OUTCOMES:
                figures[f"{arm}_{name}"] = fmean(_only(each, name).score.as_float() for each in group)
            figures[f"{arm}_stderr"] = clustered([_only(each, "correct") for each in group])
        return figures

    return compute


def _only(sample: SampleScore, name: str) -> SampleScore:
    return sample.model_copy(update={"score": Score(value=sample.score.as_dict()[name] or 0)})


@metric(scores="unreduced")
def by_depth() -> Metric:
    """Accuracy, confidence and calls in each band of depth, and the verification horizon."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        figures = {}
        for arm, group in _by_arm(scores):
            rows = [msgspec.convert(each.score.metadata, Result) for each in group]
            for band, name in product(depth_bands(rows), ("accuracy", "confidence", "tool_calls")):
                if (value := getattr(band, name)) is not None:
                    figures[f"{arm}_depths_{band.low}_to_{band.high}_{name}"] = value
            if found := horizon(rows):
                # A metric is a number, so one beyond the depths tried is named `_above` or `_below` the last.
                for end, at in zip(("", "_low", "_high"), found.crossings, strict=False):
                    side = f"_{at}" if isinstance(at, str) else ""
                    figures[f"{arm}_horizon{end}{side}"] = found.nearest(at)
                figures |= {f"{arm}_horizon_budget": found.budget} if found.budget else {}
        return figures

    return compute


@metric(scores="unreduced")
def by_level() -> Metric:
    """The benchmark's score, that of each level, and the calls used. Of several budgets, each is named."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        figures: dict[str, float] = {}
        found = tracks([msgspec.convert(each.score.metadata, Result) for each in scores], Bench(0, []))
        for track in found:
            named = {"score": track.score, "tool_calls": track.tool_calls}
            named |= zip(("score_low", "score_high"), track.score_interval or (), strict=False)
            named |= {name: each.score for name, each in track.levels.items()}
            end = f"_budget_{track.budget or 'none'}" if found[1:] else ""
            figures |= {name + end: value for name, value in named.items() if value is not None}
        return figures

    return compute


async def _attempt(state: TaskState) -> Attempt:
    await keep_trace(state)
    attempt = final_attempt(state.output, state.messages)
    for event in transcript().events:
        # What a sample said before it crashed is not its answer.
        if event.event == "error":
            attempt.status, attempt.detail = "error", event.error.message[:500]
    attempt.trace = msgspec.convert(state.store.get(TRACE, []), list[Step])
    attempt.tool_calls = len(attempt.trace)
    return attempt


@scorer(metrics=[by_condition()])
def outcome(tier: str) -> Scorer:
    release = load(tier)

    async def score(state: TaskState, target: Target) -> Score:
        task = task_of(state.metadata, state.epoch)
        try:
            row = assess(release, task, await _attempt(state))
        except Exception as error:  # Inspect leaves out a sample whose scorer raises, whatever it is told.
            detail = f"it could not be scored: {error!r:.500}"
            getLogger(__name__).warning(detail)
            row = assess(release, task, Attempt(status="error", detail=detail))
        return Score(
            value={name: int((row.outcome or "failed") == name) for name in _OUTCOMES},
            answer=row.answer,
            explanation=row.detail or row.reply,
            metadata=msgspec.to_builtins(narrowed(row, Result)),
        )

    return score
