"""The stages that follow `settings`, and how one is run from its settings file."""

from importlib import import_module
from pathlib import Path

import msgspec

from synthweb._build.pipeline.stage_settings import PER_WORLD as PER_WORLD
from synthweb._build.pipeline.stage_settings import BuildSettings, PerWorld
from synthweb._build.pipeline.workspace import Workspace
from synthweb._errors import SynthwebError

OVER_ALL = ("validate", "gate", "audit", "release")
STAGES = ("settings", *PER_WORLD, *OVER_ALL)


def settings_file(stage: str, world: str = "") -> Path:
    """Where a stage's settings lie within the output of `settings`."""
    return Path(world, f"{stage}.json")


def read_settings(workspace: Workspace, stage: str, world: str = "") -> PerWorld | BuildSettings:
    path = workspace.folder("settings") / settings_file(stage, world)
    kind: type[PerWorld | BuildSettings] = PER_WORLD.get(stage) or BuildSettings
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except FileNotFoundError:
        hint = f"check that params.yaml has a world named {world}, then " if world else ""
        raise SynthwebError(f"{path} does not exist: {hint}run `dvc repro {stage}`") from None
    except msgspec.DecodeError as error:
        raise SynthwebError(f"{path} is damaged or out of date ({error}): run `dvc repro {stage}`") from None


def run_stage(workspace: Workspace, stage: str, world: str = "") -> None:
    if stage in PER_WORLD and not world:
        raise SynthwebError(f"stage {stage} builds one world: name it, as in `synthweb stage {stage} w1`")
    if stage not in PER_WORLD and world:
        raise SynthwebError(f"stage {stage} covers all worlds: leave out `{world}`")
    if stage == "settings":
        from synthweb._build.pipeline.params_file import read_params

        settings: object = read_params(workspace.root / "params.yaml")
    else:
        settings = read_settings(workspace, stage, world)
    import_module(f"synthweb._build.stages.{stage}").run(settings, workspace)
