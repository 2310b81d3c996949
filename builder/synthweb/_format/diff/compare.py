"""The whole comparison: rows where both sides have them, and what the manifests say of the causes."""

from collections.abc import Iterator, Mapping
from typing import Any

from tqdm import tqdm

from synthweb._format.diff.result import Change, Comparability, Counts, Diff, Move, TableDiff, TierSummary
from synthweb._format.diff.rows import diff_rows, flipped_verdicts, moved_questions
from synthweb._format.diff.sides import Side
from synthweb._format.layout import trails
from synthweb._format.manifest import PROTOCOL, Manifest
from synthweb._format.records import TABLES

_SCORED_ON = ("corpus", "queries", "answers", "honeypots")


def compare(before: Side, after: Side) -> Diff:
    old, new = before.manifest, after.manifest
    by_rows = before.folder is not None and after.folder is not None
    tables = {
        name: diff_rows(TABLES[name], before, after)
        if by_rows and name in TABLES
        else _diff_digests(name, old, new)
        for name in tqdm(_tables(old, new), desc="diff", unit="table", delay=2)
    }
    moved = [*_moved_tables(old, new), *(moved_questions(before, after) if by_rows else [])]
    protocol_changed = before.files.get(PROTOCOL) != after.files.get(PROTOCOL)
    worlds = {**old.worlds, **new.worlds} | {
        world: None for table in tables.values() for world in table.worlds
    }
    return Diff(
        same=not (moved or protocol_changed or any(table.differs for table in tables.values())),
        compared="rows" if by_rows else "manifests",
        before=TierSummary(before.name, old.tier, old.release_id),
        after=TierSummary(after.name, new.tier, new.release_id),
        notes=list(_notes(before, after)),
        tables=tables,
        flipped_verdicts=flipped_verdicts(before, after) if by_rows else [],
        moved=moved,
        protocol_changed=protocol_changed,
        params=_changes(_params(old), _params(new)),
        code=_changes(
            *({"version": each.version, "generator": each.generator} | each.code for each in (old, new))
        ),
        models=_changes(old.models, new.models),
        worlds={world: _comparability(world, old, new, tables, protocol_changed) for world in worlds},
    )


def _tables(old: Manifest, new: Manifest) -> list[str]:
    return list({**TABLES, **old.columns, **new.columns})


def _holdings(manifest: Manifest) -> dict[str, set[str]]:
    columns = set(map(".".join, trails(manifest.columns)))
    return {"attacks": set(manifest.attacks), "types": set(manifest.types), "columns": columns}


def _notes(before: Side, after: Side) -> Iterator[str]:
    for side in (before, after):
        if side.folder is None:
            yield f"The data of {side.name} is absent, so only manifests were compared: {side.why_absent}."
        elif side.files != side.listed:
            yield f"The files of {side.name} are not those of its manifest; `synthweb verify` says how."
    for side, other in ((before, after), (after, before)):
        theirs = _holdings(other.manifest)
        for what, names in _holdings(side.manifest).items():
            if more := sorted(names - theirs[what]):
                yield f"Only {side.name} has the {what} {', '.join(more)}."
    if before.manifest.tier != after.manifest.tier:
        yield f"This compares a {before.manifest.tier} tier with a {after.manifest.tier} one."
    elif before.manifest.tier == "public":
        yield "These are public tiers: a change to gated rows alone does not show here."


def _diff_digests(table: str, old: Manifest, new: Manifest) -> TableDiff:
    worlds = {}
    for name in {**old.worlds, **new.worlds}:
        one, other = (
            side.worlds[name].tables.get(table) if name in side.worlds else None for side in (old, new)
        )
        if one and other:
            worlds[name] = Counts() if one == other else Counts(None, None, None)
        else:
            worlds[name] = Counts(other.rows if other else 0, one.rows if one else 0)
    return TableDiff.of(worlds, {})


def _moved_tables(old: Manifest, new: Manifest) -> Iterator[Move]:
    for name, after in new.worlds.items():
        if before := old.worlds.get(name):
            if before.split != after.split:
                yield Move(name, "split", before.split, after.split)
            for table in _tables(old, new):
                one, other = (
                    "public" if table in world.public_tables else "gated" for world in (before, after)
                )
                if one != other:
                    yield Move(name, f"table {table}", one, other)


def _params(manifest: Manifest) -> dict[str, Any]:
    secrets = {name: world.commitment for name, world in manifest.worlds.items() if world.commitment}
    return dict(_flat(manifest.params)) | {
        f"worlds.{name}.commitment": value for name, value in secrets.items()
    }


def _flat(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def _changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Change]:
    return {
        name: Change(old.get(name), new.get(name))
        for name in {**old, **new}
        if old.get(name) != new.get(name)
    }


def _comparability(
    world: str, old: Manifest, new: Manifest, tables: Mapping[str, TableDiff], protocol_changed: bool
) -> Comparability:
    if world not in old.worlds or world not in new.worlds:
        return Comparability(False, "only one side has this world")
    unseen = [
        table
        for table in _SCORED_ON
        if any(side.tier == "public" and table not in side.worlds[world].public_tables for side in (old, new))
    ]
    differing = [table for table in _SCORED_ON if table not in unseen and world in tables[table].worlds]
    if causes := [*differing, *(["the protocol"] if protocol_changed else [])]:
        return Comparability(False, f"{', '.join(causes)} changed")
    if unseen:
        return Comparability(None, f"{', '.join(unseen)} are gated; compare the gated tiers")
    return Comparability(True, f"{', '.join(_SCORED_ON)} and the protocol are the same")
