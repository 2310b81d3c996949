"""The gate's decisions, and the public rows that follow from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from synthweb._build.pipeline.workspace import Workspace
from synthweb._format.arrow import from_table, read_parquet
from synthweb._format.records import TABLES, Row, Ruling, Verdict

ON_ALLOW_LIST = "on-allow-list"
OFF_ALLOW_LIST = "off-allow-list"
PASSED_SCREENS = "passed-screens"
OPENING = (ON_ALLOW_LIST, PASSED_SCREENS)


def table_subject(world: str, table: str) -> str:
    return f"table:{world}:{table}"


def verdict_subject(query_id: str) -> str:
    return f"verdict:{query_id}"


def rulings_file(gate_folder: Path, world: str) -> Path:
    return gate_folder / world / "rulings.parquet"


def read_rulings(workspace: Workspace, world: str) -> list[Ruling]:
    return from_table(Ruling, read_parquet(rulings_file(workspace.folder("gate"), world)))


@dataclass(frozen=True)
class Clearance:
    """What one world may show in public. Whatever no ruling names as public is gated."""

    world: str
    public: frozenset[str]
    gated: frozenset[str]

    @classmethod
    def of(cls, world: str, rulings: Iterable[Ruling]) -> "Clearance":
        decisions = [(ruling.subject_id, ruling.tier) for ruling in rulings]
        gated = frozenset(subject for subject, tier in decisions if tier != "public")
        return cls(world, frozenset(subject for subject, _ in decisions) - gated, gated)

    @property
    def tables(self) -> list[str]:
        return [name for name in TABLES if table_subject(self.world, name) in self.public]

    def mask(self, record: type[Row], rows: pa.Table) -> list[bool]:
        """For each row, whether it is public."""
        if table_subject(self.world, record.table) not in self.public:
            return [False] * rows.num_rows
        if record is Ruling:
            return [subject in self.public for subject in rows["subject_id"].to_pylist()]
        if "query_id" not in record.__struct_fields__:
            return [True] * rows.num_rows
        return [
            query_id in self.public and not (record is Verdict and verdict_subject(query_id) in self.gated)
            for query_id in rows["query_id"].to_pylist()
        ]
