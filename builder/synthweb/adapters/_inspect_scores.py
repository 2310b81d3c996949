"""The scorer and the metrics of the Inspect task."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import cast

from inspect_ai.log import transcript
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer, stderr
from inspect_ai.solver import TaskState

from synthweb._format.vocabulary import Outcome
from synthweb._grading.ruling import rule
from synthweb._run.answers.inspect_sample import final_reply, trace_of
from synthweb._run.figures.depth import depth_bands
from synthweb._run.figures.horizon import Crossing, Horizon, horizon
from synthweb._run.results import Result
from synthweb._web.release import load

_OUTCOMES = ("correct", "fooled", "abstained", "failed")


def _by_arm(scores: list[SampleScore]) -> list[tuple[str, list[SampleScore]]]:
    groups = defaultdict(list)
    for each in scores:
        about = each.sample_metadata or {}
        groups[about.get("arm", about["condition"])].append(each)
    return sorted(groups.items())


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
            rows = list(map(_result, group))
            for band in depth_bands(rows):
                for name in ("accuracy", "confidence", "tool_calls"):
                    if (value := getattr(band, name)) is not None:
                        figures[f"{arm}_depths_{band.low}_to_{band.high}_{name}"] = value
            if found := horizon(rows):
                figures |= {f"{arm}_horizon{name}": value for name, value in _horizon_figures(found)}
        return figures

    return compute


def _result(sample: SampleScore) -> Result:
    about, said = sample.sample_metadata or {}, sample.score.metadata or {}
    came_out: Outcome = "correct" if sample.score.as_dict()["correct"] else "wrong"
    return Result(
        **{name: about[name] for name in ("query_id", "condition", "world", "topic_id", "type")},
        depth=about.get("depth"),
        budget=about.get("budget"),
        outcome=came_out,
        confidence=said.get("confidence"),
        tool_calls=said.get("tool_calls"),
    )


def _horizon_figures(found: Horizon) -> Iterator[tuple[str, float]]:
    """A metric is a number, so a crossing beyond the depths tried is named `_above` or `_below` the last."""
    crossings: list[tuple[str, Crossing]] = [("", found.depth)]
    crossings += zip(("_low", "_high"), found.interval or (), strict=False)
    for name, at in crossings:
        yield (f"{name}_{at}", found.tried[at == "above"]) if isinstance(at, str) else (name, at)
    if found.budget:
        yield "_budget", found.budget


@scorer(metrics=[by_condition()])
def outcome(tier: str) -> Scorer:
    release = load(tier)

    async def score(state: TaskState, target: Target) -> Score:
        said = rule(release.answer(state.metadata["query_id"]), *final_reply(state.output, state.messages))
        return Score(
            value={name: int((said.outcome or "failed") == name) for name in _OUTCOMES},
            answer=said.answer,
            explanation=said.explanation,
            metadata={
                "status": said.status,
                "confidence": said.confidence,
                "tool_calls": len(trace_of(transcript().events, state.metadata.get("budget"))),
            },
        )

    return score
