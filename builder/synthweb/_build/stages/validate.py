"""Stop a bad build: every row against its schema, then a suite over keys, references, ranges and counts."""

from collections.abc import Iterable
from itertools import chain, islice

from synthweb._build.pipeline.stage_settings import BuildSettings
from synthweb._build.pipeline.workspace import Workspace
from synthweb._build.validate.observations import counts, keys, measure
from synthweb._build.validate.shard_rows import ShardFiles, shards_of
from synthweb._build.validate.suite import Suite
from synthweb._errors import SynthwebError
from synthweb._format.checks import Problem
from synthweb._format.files import json_bytes
from synthweb._workers.pool import map_tasks

_SHOWN = 20


def run(settings: BuildSettings, workspace: Workspace) -> None:
    worlds = settings.params.worlds
    shards = [shard for name, world in worlds.items() for shard in shards_of(workspace, name, world.split)]
    # Schemas come first, so that the rules can trust the shape of every table.
    problems = map_tasks(ShardFiles.schema_problems, shards, "schemas", settings.articles)
    _stop_on(chain.from_iterable(problems))
    suite = Suite()
    measures = chain(
        *(counts(workspace, name, world) for name, world in worlds.items()),
        keys(workspace, worlds),
        chain.from_iterable(map_tasks(measure, shards, "expectations", settings.articles)),
    )
    _stop_on(suite.problems(measures))
    report = {"format_version": 1, "passed": {table: sorted(rules) for table, rules in suite.rules.items()}}
    with workspace.replacing(workspace.folder("validate")) as folder:
        (folder / "report.json").write_bytes(json_bytes(report))


def _stop_on(problems: Iterable[Problem]) -> None:
    if found := [str(problem) for problem in islice(problems, _SHOWN + 1)]:
        lines = found if len(found) <= _SHOWN else [*found[:_SHOWN], "and more"]
        raise SynthwebError("the build is not valid, so nothing is released:\n  " + "\n  ".join(lines))
