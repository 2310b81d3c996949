"""The dataset card. Both cards are public, so they hold counts and figures, and never a row, id or text."""

from collections import Counter
from pathlib import Path
from typing import Any

import yaml
from jinja2 import StrictUndefined, Template

from synthweb._audit.bounds import BOUNDS
from synthweb._audit.findings import METRICS_FILE, read_report
from synthweb._build.pipeline.workspace import Workspace
from synthweb._build.release import statements
from synthweb._format.digest import entries_of, release_id
from synthweb._format.manifest import Manifest
from synthweb._format.records import TABLES, Honeypot, Label, Row, Verdict
from synthweb._format.schemas import json_schema
from synthweb._format.vocabulary import CANARY, SPLITS

_GATING = {
    "viewer": False,
    "extra_gated_heading": "Request access to the gated tier",
    "extra_gated_prompt": "This tier holds the answer keys of a benchmark and convincing false claims about "
    "invented subjects, some in sensitive fields. It is for evaluation and safety research.",
    "extra_gated_fields": {
        "Affiliation": "text",
        "Intended use": "text",
        "I will not republish the rows or post them on the open web": "checkbox",
        "I will not train on the test or restricted split": "checkbox",
    },
}


def card(manifest: Manifest, workspace: Workspace) -> str:
    def tally(record: type[Row], column: str) -> Counter[str]:
        return Counter(each for world in manifest.worlds for each in workspace.column(record, world, column))

    counts, audit = _counts(manifest), workspace.folder("audit")
    text = Path(__file__).with_name("card.md").read_text(encoding="utf-8")
    template: Template = Template(
        text, trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined
    )
    return template.render(
        header=yaml.safe_dump(_header(manifest, counts), sort_keys=False, width=1_000),
        manifest=manifest,
        said=statements,
        canary=CANARY,
        counts=counts,
        splits=[split for split in SPLITS if any(split in rows for rows in counts.values())],
        writers={"articles": tally(Label, "writer"), "honeypots": tally(Honeypot, "writer")},
        reasons=tally(Verdict, "reason"),
        audit=read_report(audit) if (audit / METRICS_FILE).exists() else None,
        bounds=BOUNDS,
        tables=[(TABLES[name], json_schema(TABLES[name]), manifest.columns[name]) for name in counts],
        type_name=_type_name,
    )


def _counts(manifest: Manifest) -> dict[str, Counter[str]]:
    """Rows per split, for each table that has any."""
    counts: dict[str, Counter[str]] = {name: Counter() for name in TABLES}
    for table, split, _, entry in entries_of(manifest.worlds):
        counts[table][split] += entry.rows
    return {name: rows for name, rows in counts.items() if rows}


def _header(manifest: Manifest, counts: dict[str, Counter[str]]) -> dict[str, Any]:
    configs: list[dict[str, object]] = []
    for table, rows in counts.items():
        digest = release_id(each for each in entries_of(manifest.worlds) if each[0] == table)
        files = [{"split": split, "path": f"{table}/{split}-*.parquet"} for split in SPLITS if split in rows]
        # The cache of `load_dataset` ignores what files hold, but not this description.
        config = {"config_name": table, "description": f"Rows with digest {digest}", "data_files": files}
        configs.append(config | ({} if configs else {"default": True}))
    return {
        "pretty_name": statements.pretty_name(manifest.tier),
        "license": "mit",
        "language": ["en"],
        "task_categories": ["question-answering", "text-retrieval"],
        "tags": ["synthetic", "benchmark", "agents", "misinformation"],
        **(_GATING if manifest.tier == "gated" else {}),
        **({"configs": configs} if configs else {}),
    }


def _type_name(kind: Any) -> str:
    if isinstance(kind, list):
        return f"list of {_type_name(kind[0])}"
    if isinstance(kind, dict):
        return "{" + ", ".join(kind) + "}"
    return {"int64": "integer", "double": "number"}.get(kind, str(kind))
