"""Rule on what may be public, from the allow-list in params.yaml and from screens over the text."""

from synthweb._build.gate.decide import Gate
from synthweb._build.gate.rulings import OFF_ALLOW_LIST, rulings_file
from synthweb._build.pipeline.stage_settings import BuildSettings
from synthweb._build.pipeline.workspace import Workspace
from synthweb._errors import tell
from synthweb._format.arrow import to_table, write_parquet
from synthweb._format.records import Ruling
from synthweb._workers.pool import map_tasks


def run(settings: BuildSettings, workspace: Workspace) -> None:
    worlds = settings.params.worlds
    gates = [Gate(workspace, name, world.split, settings.params.gate) for name, world in worlds.items()]
    with workspace.replacing(workspace.folder("gate")) as folder:
        for name, rulings in zip(
            worlds, map_tasks(Gate.rulings, gates, "gate", settings.articles), strict=True
        ):
            write_parquet(to_table(Ruling, rulings), rulings_file(folder, name))
            withheld = {r.subject_id for r in rulings if r.tier == "gated" and r.rule != OFF_ALLOW_LIST}
            if withheld:
                tell(
                    f"gate: {name}: {len(withheld):,} question(s) or verdict(s) withheld from the public "
                    "tier; `rulings` in the gated tier says why"
                )
