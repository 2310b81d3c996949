"""The report as data."""

import json
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from synthweb import __version__
from synthweb._report.contents import Contents
from synthweb._report.differences import as_data
from synthweb._report.entrants import Entrant
from synthweb._report.recalibration import maps_as_data
from synthweb._run.figures.table import fields

FORMAT_VERSION = 1


def plain(value: object) -> Any:
    """What a reader of the file would get: lists for tuples, and nothing of ours."""
    return json.loads(json.dumps(msgspec.to_builtins(value)))


def _run(entrant: Entrant) -> dict[str, object]:
    summary, record = entrant.summary, entrant.run.record
    # The disagreements hold answers, so they are in a table that `--traces 0` leaves out.
    metrics = replace(summary, judge=summary.judge and replace(summary.judge, disagreements=[]))
    document = msgspec.to_builtins(metrics)
    if document["judge"]:
        del document["judge"]["disagreements"]
    return {
        "name": entrant.name,
        "defence": entrant.defence,
        "record": replace(record, tier=None),
        "metrics": document,
    }


def document(report: Contents, teachers: Sequence[Entrant]) -> dict[str, Any]:
    parts = {
        "format_version": FORMAT_VERSION,
        "synthweb_version": __version__,
        "finding": report.finding,
        "warnings": report.warnings,
        "runs": [_run(entrant) for entrant in report.entrants],
        "differences": as_data(report.matchups, report.label),
        "confidence_maps": maps_as_data(teachers),
        "tables": {table.name: fields(table) for table in (*report.tables, *report.appendix)},
    }
    return dict(plain(parts))
