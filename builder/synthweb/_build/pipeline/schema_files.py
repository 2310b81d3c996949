"""The files of schemas/. `make schemas` runs this module to write them."""

import sys
from pathlib import Path

from synthweb._format.files import json_bytes
from synthweb._format.manifest import Manifest
from synthweb._format.params import Params
from synthweb._format.records import TABLES
from synthweb._format.schemas import json_schema


def schema_files() -> dict[str, bytes]:
    kinds: dict[str, type] = {"params": Params, "manifest": Manifest, **TABLES}
    return {f"{name}.schema.json": json_bytes(json_schema(kind), 2) for name, kind in kinds.items()}


if __name__ == "__main__":
    for stale in Path(sys.argv[1]).glob("*.schema.json"):
        stale.unlink()
    for name, content in schema_files().items():
        Path(sys.argv[1], name).write_bytes(content)
