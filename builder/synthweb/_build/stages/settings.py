"""Turn params.yaml into one small file per world and stage, so that DVC reruns only what changed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from synthweb._build.pipeline.dag import OVER_ALL, PER_WORLD, settings_file
from synthweb._build.pipeline.last_build import check_generator, check_secret
from synthweb._build.pipeline.leftovers import forget_other_worlds
from synthweb._build.pipeline.params_file import world_order
from synthweb._build.pipeline.seeds import reference
from synthweb._build.pipeline.stage_settings import BuildSettings, Content, PerWorld
from synthweb._build.pipeline.workspace import Workspace
from synthweb._build.questions.shaping import check_content, content_fingerprint, shape_of, weights_of
from synthweb._format.files import json_bytes
from synthweb._format.params import AuditParams, Params
from synthweb._workers.fingerprint import Sources
from synthweb._workers.pool import job_count


def run(settings: Params, workspace: Workspace) -> None:
    job_count()  # A bad SYNTHWEB_JOBS stops the build here, before any work.
    check_generator(settings.generator, workspace.root)
    check_secret(settings, workspace.root)
    check_content(settings, workspace.root)
    # The pin changes no row, so it must rerun no stage.
    files = dict(stage_settings(msgspec.structs.replace(settings, generator=None), workspace.root))
    with workspace.replacing(workspace.folder("settings")) as folder:
        for path, values in files.items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_bytes(json_bytes(values, 2))
    forget_other_worlds(workspace, world_order(workspace.root / "params.yaml"))


def stage_settings(params: Params, root: Path) -> Iterator[tuple[Path, PerWorld | BuildSettings]]:
    """Each settings file, by its place in the stage's output."""
    sources = Sources()
    models: dict[str, str | None] = dict.fromkeys(("world", "articles", "honeypots"), params.articles.model)
    models["contamination"] = params.contamination.model
    code = {
        stage: sources.of_stage(stage, with_model=models.get(stage) is not None)
        for stage in (*PER_WORLD, *OVER_ALL)
    }
    seeds = {name: reference(world.seed, name, root) for name, world in params.worlds.items()}
    for name, world in params.worlds.items():
        fingerprint = content_fingerprint(shape := shape_of(world))
        known: dict[str, Any] = {
            "world": name,
            "seed": seeds[name],
            "content": Content(params.content, fingerprint) if fingerprint else Content(),
            "shape": shape,
            "writer": params.articles,
            "queries": world.queries,
            "weights": weights_of(world),
            "filter": params.contamination,
        }
        for stage, kind in PER_WORLD.items():
            values = {key: known[key] for key in kind.__struct_fields__ if key != "code"}
            yield settings_file(stage, name), kind(code=code[stage], **values)
    used = {
        "validate": Params(worlds=params.worlds),
        "gate": msgspec.structs.replace(params, audit=AuditParams()),
        "audit": params,
    }
    for stage, its_params in used.items():
        yield settings_file(stage), BuildSettings(params=its_params, seeds=seeds, code={stage: code[stage]})
    yield settings_file("release"), BuildSettings(params=params, seeds=seeds, code=code)
