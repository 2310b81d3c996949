"""The outcome of a comparison. Its JSON form is what `synthweb diff --json` prints."""

from typing import Any, Literal

from msgspec import Struct, field


class Change(Struct, frozen=True):
    """Null stands for absent."""

    before: Any
    after: Any


class Counts(Struct):
    """Null where only the manifests were compared, and they show that rows differ but not which."""

    added: int | None = 0
    removed: int | None = 0
    changed: int | None = 0

    @property
    def differs(self) -> bool:
        return (self.added, self.removed, self.changed) != (0, 0, 0)


class Example(Struct, frozen=True):
    world: str
    key: dict[str, str]
    before: Any
    after: Any


class ColumnDiff(Struct, frozen=True):
    changed: int
    examples: list[Example]


class TableDiff(Counts):
    """`worlds` and `columns` hold only those that differ."""

    worlds: dict[str, Counts] = field(default_factory=dict)
    columns: dict[str, ColumnDiff] = field(default_factory=dict)

    @classmethod
    def of(cls, worlds: dict[str, Counts], columns: dict[str, ColumnDiff]) -> "TableDiff":
        differing = {name: counts for name, counts in sorted(worlds.items()) if counts.differs}
        totals = (
            [getattr(counts, kind) for counts in differing.values()] for kind in Counts.__struct_fields__
        )
        added, removed, changed = (None if None in each else sum(each) for each in totals)
        return cls(added, removed, changed, differing, columns)


class Flip(Struct, frozen=True):
    """A candidate question whose verdict is another. `reason` is the new one."""

    world: str
    query_id: str
    before: str
    after: str
    reason: str


class Move(Struct, frozen=True):
    """Something that went to another tier or, for a world, to another split."""

    world: str
    what: str
    before: str
    after: str


class Comparability(Struct, frozen=True):
    """`comparable` is null where the tier lacks a table that would have to be compared."""

    comparable: bool | None
    reason: str


class TierSummary(Struct, frozen=True):
    """`release_id` is as the manifest gives it."""

    name: str
    tier: str
    release_id: str


class Diff(Struct, frozen=True, kw_only=True):
    """`same` speaks of rows, splits, tiers and protocol. Parameters, code and models only explain."""

    format_version: Literal[1] = 1
    same: bool
    compared: Literal["rows", "manifests"]
    before: TierSummary
    after: TierSummary
    notes: list[str]
    tables: dict[str, TableDiff]
    flipped_verdicts: list[Flip]
    moved: list[Move]
    protocol_changed: bool
    params: dict[str, Change]
    code: dict[str, Change]
    models: dict[str, Change]
    worlds: dict[str, Comparability]
