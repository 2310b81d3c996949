"""Measure the validity bounds, and stop the build if one is broken."""

import msgspec

from synthweb._audit.findings import METRICS_FILE, REPORT_FILE
from synthweb._audit.run import audit
from synthweb._build.pipeline.stage_settings import BuildSettings
from synthweb._build.pipeline.workspace import Workspace
from synthweb._errors import SynthwebError
from synthweb._format.files import json_bytes


def run(settings: BuildSettings, workspace: Workspace) -> None:
    worlds = settings.params.worlds.items()
    source = Workspace(workspace.root, {name: world.split for name, world in worlds})
    result = audit(source, settings.params.audit.waive, params=msgspec.to_builtins(settings.params.worlds))
    report = result.report
    if report.broken:
        names = ", ".join(dict.fromkeys(name for name, _ in report.broken))
        raise SynthwebError(
            "\n".join(["the audit failed.", *result.failures()])
            + f"\nMend the cause, or release with the flaw named on the card: `audit: {{waive: [{names}]}}` "
            "in params.yaml."
        )
    with workspace.replacing(workspace.folder("audit")) as folder:
        (folder / REPORT_FILE).write_bytes(json_bytes(report))
        (folder / METRICS_FILE).write_bytes(json_bytes(report.metrics()))
