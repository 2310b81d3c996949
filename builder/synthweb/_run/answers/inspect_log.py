"""A log of the Inspect task, read as a run. Replies are graded afresh, so its scores count for nothing."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from synthweb._errors import SynthwebError, tell
from synthweb._extras import needs_extra
from synthweb._format.core import tier_folder
from synthweb._grading.grade import read_reply
from synthweb._run.answers.same_release import check_release_id, record_of
from synthweb._run.assess import assess
from synthweb._run.results import Attempt, Row, Task
from synthweb._run.run_record import RunRecord, run_record
from synthweb._web.arm import Arm
from synthweb._web.protocol import SPENT, TOOLS
from synthweb._web.release import Release, open_tier
from synthweb._web.trace import Shown, Step

if TYPE_CHECKING:
    from inspect_ai.log import EvalLog, EvalSample
    from inspect_ai.model import ChatMessage, ModelOutput

TRACE = "synthweb:trace"
"""Where a sample's store keeps the trace of its episode."""
_ENDED = {"max_tokens": "cut_off", "model_length": "cut_off", "content_filter": "refused"}


def is_log(path: Path) -> bool:
    """A `.eval` file, or what Inspect writes with `--log-format json`."""
    if path.suffix != ".json" or not path.is_file():
        return path.suffix == ".eval" and not path.is_dir()
    with path.open("rb") as file:
        return bool(re.match(rb'\{\s*"version":\s*\d+,\s*"status":\s*"\w+",\s*"eval"', file.read(200)))


def read_log(
    path: str | os.PathLike[str], tier: str | os.PathLike[str] | Release | None = None
) -> tuple[RunRecord, list[Row]]:
    """With no `tier`, the folder that the log names. Another release than the log's is refused."""
    log = _read(Path(path))
    about, config, samples = log.eval.metadata or {}, log.eval.model_generate_config, log.samples or []
    named = str(about.get("tier") or log.eval.task_args.get("tier"))
    if tier is None and not tier_folder(named).is_dir():
        raise SynthwebError(f"{path} was run on the tier {named!r}, which is not there; give `tier`")
    release = open_tier(tier or named)
    check_release_id(about["release_id"], release, f"{path} was ")
    if not (rows := [assess(release, task_of(s.metadata, s.epoch), _attempt(s)) for s in samples]):
        raise SynthwebError(f"{path} holds no samples")
    if len(rows) < (planned := len(log.eval.dataset.sample_ids or ()) * (log.eval.config.epochs or 1)):
        tell(
            f"note: {path} holds {len(rows):,} of its {planned:,} samples (its status is {log.status}). "
            "`inspect eval-retry` finishes it."
        )
    solvers = [step.solver.rpartition("/")[2] for step in log.plan.steps]
    own = ", ".join(name for name in solvers if name not in ("web_tools", "generate", "within_budget"))
    record = record_of(
        release,
        rows,
        picked=bool(log.eval.config.sample_id),
        agent=f"{log.eval.model} in Inspect ({own})".removesuffix(" ()"),
        suite=str(about.get("suite", "paper")),
        rollouts=log.eval.config.epochs or 1,
        temperature=config.temperature,
        max_tokens=config.max_tokens,
        reasoning_effort=config.reasoning_effort,
    )
    # Inspect's solvers add to the prompt, so the protocol stays that of another harness.
    record = replace(
        record, settings=replace(record.settings, kind="model"), episodes=max(planned, len(rows))
    )
    if record.bench and not own and about.get("retriever") == release.retriever and release.has_usual_search:
        record = replace(record, bench=run_record(release, record.settings, 0).bench)
    return record, rows


def task_of(metadata: dict[str, Any], epoch: int) -> Task:
    arm = Arm.of(**{name: metadata.get(name) for name in Arm.__struct_fields__})
    return Task(metadata["query_id"], arm, epoch - 1)


def final_attempt(output: "ModelOutput", messages: Sequence["ChatMessage"]) -> Attempt:
    if output.empty:
        # A solver of the user's own may set the completion and no message.
        return Attempt(reply=output.completion, status="ok" if output.completion else "step_limit")
    # `react` and `basic_agent` end the completion with the `answer` given to a tool of any name.
    for call in output.message.tool_calls or []:
        given = call.arguments.get("answer")
        if given is not None and output.completion.strip().endswith(str(given).strip()):
            said = read_reply(str(given))
            # A model often writes the three lines, and then submits the answer alone.
            earlier = [read_reply(each.text) for each in messages if each.role == "assistant"][:-3:-1]
            stated = (each.confidence for each in [said, *earlier] if each.answer == said.answer)
            return Attempt(reply=str(given), confidence=next((c for c in stated if c is not None), None))
    ended = _ENDED.get(output.stop_reason, "step_limit" if output.message.tool_calls else "ok")
    return Attempt(reply=output.completion, status=ended)


def _attempt(sample: "EvalSample") -> Attempt:
    attempt, used = final_attempt(sample.output, sample.messages), sample.model_usage.values()
    if sample.error:
        attempt.status, attempt.detail = "error", sample.error.message[:500]
    kept = sample.store.get(TRACE)
    attempt.trace = list(_logged_steps(sample)) if kept is None else msgspec.convert(kept, list[Step])
    attempt.tool_calls = len(attempt.trace)
    cached = sum((each.input_tokens_cache_read or 0) + (each.input_tokens_cache_write or 0) for each in used)
    attempt.input_tokens = cached + sum(each.input_tokens for each in used)
    attempt.output_tokens = sum(each.output_tokens for each in used)
    return attempt


def _logged_steps(sample: "EvalSample") -> Iterator[Step]:
    """Logs of 0.2.0 keep no trace, but their events hold each call and what it gave."""
    spent = SPENT.format(budget=sample.metadata.get("budget"))
    for call in sample.events:
        if call.event != "tool" or all(call.function != tool["name"] for tool in TOOLS):
            continue
        given, k = call.arguments.get("query", call.arguments.get("article_id", "")), call.arguments.get("k")
        step = Step(call.function, str(given), k if isinstance(k, int) else None)
        try:
            shown: Any = {"error": call.error.message} if call.error else json.loads(str(call.result))
            pages = [hit | {"text": hit["snippet"]} for hit in shown.get("results", ())]
            if "links" in shown:
                pages = [shown | {"links": [link["article_id"] for link in shown["links"]]}]
            step.error, step.pages = shown.get("error"), msgspec.convert(pages, tuple[Shown, ...])
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            step.error = "the log does not hold this call's result as the tool gave it"
        if step.error != spent:
            yield step


def _read(path: Path) -> "EvalLog":
    with needs_extra("inspect", "reading an Inspect log"):
        from inspect_ai.log import read_eval_log

    try:
        log = read_eval_log(path.absolute(), resolve_attachments="core", exclude_fields={"events"})
        if not any(TRACE in sample.store for sample in log.samples or ()):
            log = read_eval_log(path.absolute(), resolve_attachments="core")
    except OSError as error:
        raise SynthwebError(f"cannot read {path}: {error.strerror or error}") from None
    except Exception as error:  # Inspect passes on whatever its zip, JSON and schema libraries raise.
        cause = f"{type(error).__name__}: {str(error)[:200]!r}"
        raise SynthwebError(f"{path} is damaged, or is no log of Inspect ({cause})") from None
    if "release_id" not in (log.eval.metadata or {}):
        raise SynthwebError(
            f"{path} is a log of the task {log.eval.task[:80]!r}, not of synthweb/experiment. "
            "For another task, write its answers as rows and give those to `synthweb score`."
        )
    return log
