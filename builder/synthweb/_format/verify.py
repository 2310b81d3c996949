"""Whether a tier is whole and unaltered."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pyarrow as pa
from tqdm import tqdm

from synthweb._errors import SynthwebError, tell
from synthweb._format.arrow import arrow_schema
from synthweb._format.checks import References, schema_problems
from synthweb._format.digest import (
    entries_of,
    file_hash,
    files_under,
    is_litter,
    release_id,
    row_hashes,
    table_entry,
)
from synthweb._format.manifest import DOCUMENTS, MANIFEST, Manifest, TableEntry, read_manifest, shard_of
from synthweb._format.printable import first_of, printable
from synthweb._format.reader import NotUtf8Error, read_shard, stored_schema
from synthweb._format.records import TABLES

_PER_SHARD = 3
_SHOWN = 20
# What git and the Hub's download tools put beside the files of a repository.
_NOT_OURS = (".git/", ".cache/huggingface/")
# The tables of which a manifest lists one column's values, with that column and the manifest's key.
_LISTED = {"honeypots": ("attack", "attacks"), "answers": ("type", "types")}


def verify(folder: Path, manifest: Manifest, expected_id: str | None = None) -> list[str]:
    """What is wrong, if anything. Rows are read only once every file is as the manifest says.

    So a string that is not UTF-8 was written that way, and is no damage on the road. It raises.
    """
    faults = list(file_faults(folder, manifest)) or list(_row_faults(folder, manifest))
    if expected_id is not None and expected_id != manifest.release_id:
        faults.insert(0, f"release_id is {manifest.release_id}, not the expected {expected_id}")
    return list(map(printable, first_of(faults, _SHOWN)))


def verified(folder: Path, expected_id: str | None = None) -> Manifest:
    """The manifest of a tier that passes, for commands that must not go on with one that does not."""
    manifest = read_manifest(folder)
    if faults := verify(folder, manifest, expected_id):
        raise SynthwebError("\n  ".join(["the tier does not verify; fetch or build it again:", *faults]))
    return manifest


def is_of_tier(name: str, manifest: Manifest) -> bool:
    """Whether a tier may have a file of this name."""
    shard = shard_of(name)
    return name in DOCUMENTS or (shard is not None and shard[0] in manifest.columns)


def file_faults(folder: Path, manifest: Manifest) -> Iterator[str]:
    for name, expected in manifest.files.items():
        if not is_of_tier(name, manifest):
            yield f"{name} is in the manifest, but is no file of a tier"
        elif not (folder / name).is_file():
            yield f"{name} is missing"
        elif file_hash(folder / name) != expected:
            yield f"{name} is altered or truncated: its SHA-256 is not the manifest's"
    known = {*manifest.files, MANIFEST, ".gitattributes"}
    others = [name for name in files_under(folder) if name not in known and not name.startswith(_NOT_OURS)]
    if litter := [name for name in others if is_litter(name)]:
        more = f" and {len(litter) - 1:,} more" if litter[1:] else ""
        note = f"note: passed over {litter[0]}{more}, left by a file manager and no part of the tier"
        tell(printable(note))
    yield from (f"{name} is extra: the manifest does not list it" for name in others if not is_litter(name))
    yield from (f"{name} is missing from the manifest" for name in DOCUMENTS if name not in manifest.files)


def _row_faults(folder: Path, manifest: Manifest) -> Iterator[str]:
    shards = [(name, *shard) for name in manifest.files if (shard := shard_of(name))]
    shards.sort(key=lambda shard: shard[1] != "qrels")
    hashes: dict[tuple[str, str, str], bytearray] = defaultdict(bytearray)
    references = References()
    words: dict[str, set[str]] = defaultdict(set)
    sound = True
    for name, table, split in tqdm(shards, desc="verify", unit="shard", delay=2):
        try:
            stored, rows = _checked(folder, manifest, name, table)
        except NotUtf8Error:
            raise
        except SynthwebError as error:
            sound = False
            yield from error.args
            continue
        for world, digest in zip(stored["world"].to_pylist(), row_hashes(stored), strict=True):
            hashes[table, split, world] += digest
        if table in _LISTED:
            words[table].update(rows[_LISTED[table][0]].to_pylist())
        if record := TABLES.get(table):
            problems = [f"{name}: {each}" for each in references.add(record, rows)]
            yield from problems[:_PER_SHARD]
    if sound:
        yield from _word_faults(manifest, words)
        yield from _digest_faults(manifest, {group: table_entry(rows) for group, rows in hashes.items()})
        yield from map(str, references.dangling(manifest))


def _checked(folder: Path, manifest: Manifest, name: str, table: str) -> tuple[pa.Table, pa.Table]:
    """A shard as it is stored and as this version reads it. Raises with each problem as an argument."""
    stored = read_shard(folder, manifest, name, None, stored_schema(manifest, table), whole=True)
    record = TABLES.get(table)
    if manifest.columns[table].get("world") != "string" or stored["world"].null_count:
        raise SynthwebError(f"{name}: a row names no world")
    if record is None:  # a table of a later version, which only its hashes can vouch for
        return stored, stored
    schema = arrow_schema(record)
    rows = stored if stored.schema == schema else read_shard(folder, manifest, name, record, schema)
    if problems := list(islice(schema_problems(record, rows, released=True), _PER_SHARD)):
        raise SynthwebError(*(f"{name}: {each}" for each in problems))
    return stored, rows


def _word_faults(manifest: Manifest, words: dict[str, set[str]]) -> Iterator[str]:
    for table, (column, key) in _LISTED.items():
        named = set(getattr(manifest, key))
        for word in sorted(words[table] - named):
            yield f"table {table} has the {column} {word!r}, which the manifest does not name"
        for word in sorted(named - words[table]) if manifest.format_version > 1 else ():
            yield f"the manifest names the {column} {word!r}, which table {table} does not have"


def _digest_faults(manifest: Manifest, found: dict[tuple[str, str, str], TableEntry]) -> Iterator[str]:
    computed = release_id((*group, entry) for group, entry in found.items())
    if computed != manifest.release_id:
        yield f"the rows give release_id {computed}, but the manifest says {manifest.release_id}"
    listed = {each[:3]: each[3] for each in entries_of(manifest.worlds)}
    for group in sorted(listed.keys() | found.keys()):
        if listed.get(group) != found.get(group):
            yield "table {}, split {}, world {}: the rows are not those of the manifest".format(*group)
    for name, world in manifest.worlds.items():
        allowed = [] if world.split == "restricted" else world.public_tables
        if manifest.tier == "public" and (gated := [table for table in world.tables if table not in allowed]):
            yield f"this public tier holds gated tables of world {name}: {', '.join(gated)}"
