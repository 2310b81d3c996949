"""A log of the Inspect task, read as a run."""

import os
import sys
from pathlib import Path

from msgspec.structs import replace

from synthweb._errors import SynthwebError
from synthweb._run.answers.answers_file import AnswersFile
from synthweb._run.answers.inspect_rows import is_log, log_header, planned_episodes
from synthweb._run.assess import assess
from synthweb._run.results import Transcript
from synthweb._run.run_record import RunRecord, Settings, run_record
from synthweb._web.release import Release, load

__all__ = ["is_log", "read_log"]


def read_log(
    path: str | os.PathLike[str], tier: str | os.PathLike[str] | Release | None = None
) -> tuple[RunRecord, list[Transcript]]:
    """With no `tier`, the folder that the log names. Another release than the log's is refused."""
    log = log_header(Path(path))
    about = log.eval.metadata or {}
    if tier is None:
        tier = Path(str(about.get("tier") or log.eval.task_args.get("tier")))
        if not tier.is_dir():
            raise SynthwebError(f"{path} was run on the tier {str(tier)!r}, which is not there; give --tier")
    release = tier if isinstance(tier, Release) else load(tier)
    answers = AnswersFile(path, release)
    for note in answers.notes:
        print(f"note: {note}", file=sys.stderr)
    rows = [assess(release, task, attempt) for task, attempt in answers]
    config = log.eval.model_generate_config
    solvers = [step.solver.rpartition("/")[2] for step in log.plan.steps]
    own = [name for name in solvers if name not in ("web_tools", "generate", "within_budget")]
    settings = Settings(
        kind="model",
        agent=f"{log.eval.model} in Inspect" + f" ({', '.join(own)})" * bool(own),
        arms=sorted({row.arm for row in rows}, key=lambda arm: arm.order),
        worlds=sorted({row.world for row in rows}),
        suite=str(about.get("suite", "paper")),
        rollouts=log.eval.config.epochs or 1,
        temperature=config.temperature,
        max_tokens=config.max_tokens,
        reasoning_effort=config.reasoning_effort,
    )
    # Inspect's solvers add to the prompt, so the run is recorded as another harness's.
    record = run_record(release, replace(settings, kind="answers"), max(planned_episodes(log), len(rows)))
    return replace(record, settings=settings), rows
