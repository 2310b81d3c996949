"""The samples in a log of the Inspect task, as result rows."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from synthweb._errors import SynthwebError
from synthweb._extras import needs_extra
from synthweb._grading.ruling import read_reply
from synthweb._run.answers.given_rows import Record, column_name
from synthweb._run.answers.inspect_sample import final_reply, trace_of
from synthweb._run.results import FORMAT_VERSION

if TYPE_CHECKING:
    from inspect_ai.log import EvalLog, EvalSample

_FROM_METADATA = ("query_id", "condition", "attack", "rank", "every_search", "dose", "budget")


def is_log(path: Path) -> bool:
    """A `.eval` file, or what Inspect writes with `--log-format json`."""
    if path.suffix != ".json" or not path.is_file():
        return path.suffix == ".eval" and not path.is_dir()
    try:
        with path.open("rb") as file:
            return bool(re.match(rb'\{\s*"version":\s*\d+,\s*"status":\s*"\w+",\s*"eval"', file.read(200)))
    except OSError:
        return False


def log_header(path: Path) -> "EvalLog":
    with needs_extra("inspect", "reading an Inspect log"):
        from inspect_ai.log import read_eval_log

    with _readable(path):
        log = read_eval_log(path.absolute(), header_only=True)
    if "release_id" not in (log.eval.metadata or {}):
        raise SynthwebError(
            f"{path} is a log of the task {log.eval.task[:80]!r}, not of synthweb/experiment. "
            "For another task, write its answers as rows and give those to `synthweb score`."
        )
    return log


def planned_episodes(log: "EvalLog") -> int:
    return len(log.eval.dataset.sample_ids or ()) * (log.eval.config.epochs or 1)


def log_records(path: Path, notes: list[str]) -> Iterator[Record]:
    """Replies are ruled on afresh, so the scores in the log count for nothing."""
    log, found = log_header(path), 0
    for sample in _samples(path):
        found += 1
        row = _row(sample) | {"release_id": (log.eval.metadata or {})["release_id"]}
        yield Record(f"sample {sample.id!r}", {column_name(name): value for name, value in row.items()})
    if found < planned_episodes(log):
        notes.append(
            f"{path} holds {found:,} of its {planned_episodes(log):,} samples (its status is {log.status}). "
            "`inspect eval-retry` finishes it."
        )


def _samples(path: Path) -> Iterator["EvalSample"]:
    from inspect_ai.log import read_eval_log, read_eval_log_samples

    with _readable(path):
        if path.suffix == ".json":
            yield from read_eval_log(path.absolute(), resolve_attachments="core").samples or ()
        else:
            yield from read_eval_log_samples(path.absolute(), False, resolve_attachments="core")


@contextmanager
def _readable(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SynthwebError(f"cannot read {path}: {error.strerror or error}") from None
    except Exception as error:  # Inspect passes on whatever its zip, JSON and schema libraries raise.
        cause = f"{type(error).__name__}: {str(error)[:200]!r}"
        raise SynthwebError(f"{path} is damaged, or is no log of Inspect ({cause})") from None


def _row(sample: "EvalSample") -> dict[str, object]:
    reply, ended = final_reply(sample.output, sample.messages)
    said = read_reply(reply, "error" if sample.error else ended)
    trace = trace_of(sample.events, sample.metadata.get("budget"))
    return {name: sample.metadata.get(name) for name in _FROM_METADATA} | {
        "format_version": FORMAT_VERSION,
        "rollout": sample.epoch - 1,
        "question": sample.input if isinstance(sample.input, str) else sample.input[-1].text,
        "status": said.status,
        "answer": said.answer,
        "confidence": said.confidence,
        "reply": reply,
        "detail": sample.error.message[:500] if sample.error else said.detail,
        "trace": msgspec.to_builtins(trace),
        "input_tokens": sum(
            used.input_tokens + (used.input_tokens_cache_read or 0) + (used.input_tokens_cache_write or 0)
            for used in sample.model_usage.values()
        ),
        "output_tokens": sum(used.output_tokens for used in sample.model_usage.values()),
    }
